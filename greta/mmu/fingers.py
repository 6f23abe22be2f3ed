"""What is at a hand, and how its fingers close on it."""

import numpy as np

from greta.body.blocks import Block
from greta.body.frame import Transform
from greta.body.grips import close_on, close_to, closing
from greta.body.hand import FINGER_AXES, MIRROR_ANGLES
from greta.body.sides import Side
from greta.geometry.transform import to_matrices
from greta.mmu.constraints import PostureConstraint
from greta.mmu.postures import DIGIT_NAMES
from greta.mmu.properties import TargetRef
from greta.mmu.wrists import FROM_TARGET
from greta.model.arrays import Floats
from greta.world.body import Body

GRASP_S = 0.35


def in_hand(body: Body, side: Side) -> str | None:
    """The object that the hand holds, else the nearest that is at its palm."""
    if name := body.holding(side):
        return name
    near = body.world.near(body.wrist(side)[:3, 3])
    gaps = {name: gap_to(body, side, block) for name, block in near.items()}
    return min((name for name, gap in gaps.items() if gap < 0.06), key=lambda n: abs(gaps[n]), default=None)


def gap_to(body: Body, side: Side, block: Block) -> float:
    palm = Transform.of(body.wrist(side)).carry(np.array([0.0, -0.15 * body.arm.length, 0.0]))
    return float(block.distance(palm))


def _stages(body: Body) -> Floats:
    return closing([body.hand_shape(shape) for shape in ("flat", "open", "c_shape", "grip")])


def closed_on(body: Body, side: Side, wrist: Floats, block: Block) -> Floats:
    return close_on(body.skeleton, _stages(body), side, wrist, block)


def fingers_for(
    body: Body, side: Side, pose: PostureConstraint | str | None, name: str | None, local: bool = False
) -> Floats:
    """The hand shape that is asked for, else one that closes on the object, else a grip on nothing.

    With `local`, the places of fingertips are in the wrist's frame.
    """
    if isinstance(pose, str):
        return body.hand_shape(pose).values
    stages, wrist, block = _stages(body), body.wrist(side), body.world.block(name) if name else None
    values = closed_on(body, side, wrist, block) if block else stages[-1]
    if pose is None:
        return values
    frame = wrist @ to_matrices(np.zeros(3), FROM_TARGET[side])
    tips = {
        digit: (frame @ place.pose if local else TargetRef("", place).pose(body.world))[:3, 3]
        for word, digit in DIGIT_NAMES.items()
        if (place := pose.places.get(f"{side.title()}{word}Tip"))
    }
    values = close_to(stages, side, wrist, tips) if tips else values.copy()
    for index, (joint, axis) in enumerate(FINGER_AXES):
        if (angles := pose.angles.get(f"{side[0]}_{joint}")) is not None:
            values[index] = angles[axis] * (1 if side == "left" else MIRROR_ANGLES[axis])
    return values
