# cython: boundscheck=False
"""Pelvis and legs from the gait and the posture channels."""

from math import floor, pi

import numpy as np

from greta.body import gait
from greta.body.captured import CAPTURED
from greta.body.frame import FEET, GROUND, PELVIS, TOES
from greta.body.frame import HIPS as HIPS_PART
from greta.body.legs import LegSolver, legs_of, place_legs
from greta.body.stride import Stride, stride_of
from greta.geometry.kernel import (
    Floats1,
    Floats2,
    Index,
    Indices1,
    OutFloats3,
    OutRows,
    Rigid,
    Rows,
    Vec3,
    kernel,
    loop,
)
from greta.geometry.rigid import about_point, carry, part_at
from greta.geometry.vectors import (
    add,
    add_scaled,
    clamp,
    dot,
    from_euler,
    rotate_back,
    scale,
    set_triple,
    smoothstep,
    subtract,
    triple_at,
)
from greta.model.arrays import Floats, check_shape
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINT_INDEX
from greta.mpeg4.numbers import nearest
from greta.mpeg4.skeleton import BodySkeleton
from greta.performers.draft import PoseDraft
from greta.performers.parts import HIPS, BodyPart
from greta.performers.spine import HIP_DROP, RANGES

CHORD = 0.6
"""The share of a lean or a tilt that the line from the hips to the shoulders shows."""

_TOES: Indices1 = np.array([JOINT_INDEX["l_metatarsal"], JOINT_INDEX["r_metatarsal"]], np.intp)
_SACROILIAC: Index = JOINT_INDEX["sacroiliac"]
_HIPS: Indices1 = np.array(HIPS, np.intp)
_CHANNELS = len(P)

_SWAY: float = CAPTURED["stance"]["hips_aside"]  # The pelvis's travel onto one leg, in leg lengths.
_COUNTERWEIGHT: float = 0.15  # Its travel back for each radian of lean.
_FACING_AHEAD: float = 0.1  # Radians of heading.
_SOFT_KNEE: float = 0.003  # How far a living body stands below its locked height, in leg lengths.
_TURN: float = 2 * pi


def upright_share(walk: Floats, frame: Index, legs: LegSolver) -> float:
    """`upright`, for Python code."""
    values = walk[frame : frame + 1]
    check_shape(values, 1, gait.CHANNELS)
    return upright(values, 0, legs)


@kernel
def upright(walk: Floats2, frame: Index, legs: LegSolver) -> float:
    """1 where the body stands on its feet, and 0 where it steps or is down."""
    down = smoothstep(walk[frame, gait.DIP] / legs.left_hip[1], 0.05, 0.3)
    return (1.0 - down) * _on_still_feet(walk, frame)


@kernel
def _on_still_feet(walk: Floats2, frame: Index) -> float:
    return float((1.0 - min(walk[frame, gait.BUSY], 1.0)) * (1.0 - walk[frame, gait.SEATED]))


@kernel
def lying(walk: Floats2, frame: Index) -> float:
    return smoothstep(-walk[frame, gait.BOW], 0.2, 1.0)


@kernel
def wrapped(angle: float) -> float:
    """From -π to π."""
    return angle - _TURN * floor(angle / _TURN + 0.5)


def stand(
    skeleton: BodySkeleton,
    walk: Floats,
    posture: Floats,
    counterweight: Floats,
    soft: Floats,
    parts: Floats | None = None,
) -> Stride:
    """The lower body for values of the gait's channels. `posture` gets the trunk's and the head's part in it.

    The other arrays are as in a PoseDraft.
    """
    frames = len(walk)
    check_shape(walk, frames, gait.CHANNELS)
    check_shape(posture, frames, _CHANNELS)
    check_shape(counterweight, frames)
    check_shape(soft, frames)
    offsets = np.empty((frames, 4))
    _stand(walk, posture, counterweight, soft, offsets, legs_of(skeleton))
    return stride_of(skeleton, walk, offsets, parts)


@loop
def _stand(
    walk: OutRows, posture: OutRows, counterweight: Floats1, soft: Floats1, offsets: OutRows, legs: LegSolver
) -> None:
    for frame in range(len(walk)):
        standing = upright(walk, frame, legs)
        posture[frame, P.TURN] += (1.0 - standing) * posture[frame, P.HIPS_TURN]
        for index in range(len(_HIPS)):
            posture[frame, _HIPS[index]] *= standing
        # The pelvis travels onto the standing leg, and back from a lean.
        weight = posture[frame, P.WEIGHT]
        lean = clamp(counterweight[frame], RANGES[0, P.LEAN], RANGES[1, P.LEAN])
        posture[frame, P.HIPS_LEFT] += _SWAY * weight
        posture[frame, P.HIPS_FORWARD] -= _COUNTERWEIGHT * _on_still_feet(walk, frame) * lean
        offsets[frame, 0], _, offsets[frame, 1] = _hips_shift(posture, frame, legs)
        walk[frame, gait.DIP] += legs.length * posture[frame, P.HIPS_DOWN]
        walk[frame, gait.TWIST] += posture[frame, P.HIPS_TURN]
        turn, tilt = walk[frame, gait.CHEST.start + 1], walk[frame, gait.CHEST.start + 2]
        posture[frame, P.LEAN] += walk[frame, gait.CHEST.start]
        posture[frame, P.TURN] += turn
        # The spine and the collar bones share the tilt, and the head stays level.
        posture[frame, P.TILT] += 0.5 * tilt
        posture[frame, P.HEAD_TILT] -= 0.5 * tilt
        posture[frame, P.LEFT_SHOULDER_UP] += 0.6 * tilt
        posture[frame, P.RIGHT_SHOULDER_UP] -= 0.6 * tilt
        posture[frame, P.HEAD_LEFT] += walk[frame, gait.LOOK] - turn
        posture[frame, P.GAZE_LEFT] += walk[frame, gait.LOOK]
        # Greta's rigs have no sacroiliac joint, so the root rolls onto that leg. But the root's roll is
        # about the room's axis, and once the body has turned away the hips must take it over.
        turned_away = smoothstep(abs(wrapped(walk[frame, gait.HEADING])), 0.0, _FACING_AHEAD)
        posture[frame, P.WEIGHT] = weight * (1.0 - turned_away)
        walk[frame, gait.ROLL] += HIP_DROP * weight * turned_away
        offsets[frame, 2] = HIP_DROP * posture[frame, P.WEIGHT]
        offsets[frame, 3] = _SOFT_KNEE * legs.length * soft[frame]


@kernel
def _hips_shift(posture: Rows, frame: Index, legs: LegSolver) -> Vec3:
    return scale((posture[frame, P.HIPS_LEFT], 0.0, posture[frame, P.HIPS_FORWARD]), legs.length)


@kernel
def sway_at(posture: Rows, frame: Index, legs: LegSolver) -> Rigid:
    """What the posture has added to the pelvis's place, once the legs are placed."""
    turn = from_euler((0.0, posture[frame, P.HIPS_TURN], HIP_DROP * posture[frame, P.WEIGHT]))
    return turn, add(about_point(legs.root, turn)[1], _hips_shift(posture, frame, legs))


def place_lower_body(draft: PoseDraft) -> None:
    skeleton, parts = draft.skeleton, draft.parts
    stand(skeleton, draft.gait, draft.posture, draft.counterweight, draft.soft_knees, parts)
    _place_root(draft.angles, draft.travel, draft.gait, draft.posture, parts, legs_of(skeleton))
    place_legs(skeleton, parts, draft.angles)
    draft.take_given(BodyPart.LEGS)


@loop
def _place_root(
    angles: OutFloats3, travel: OutRows, walk: Rows, posture: Rows, parts: OutRows, legs: LegSolver
) -> None:
    for frame in range(len(angles)):
        # The heading is written as it is: taken from a matrix, it would fold over at 90°.
        angles[frame, 0, 0] = walk[frame, gait.BOW]
        angles[frame, 0, 1] = wrapped(walk[frame, gait.HEADING]) + walk[frame, gait.TWIST]
        angles[frame, 0, 2] = HIP_DROP * posture[frame, P.WEIGHT]
        angles[frame, _SACROILIAC, 1] = walk[frame, gait.HIP_TURN]
        angles[frame, _SACROILIAC, 2] = walk[frame, gait.ROLL]
        angles[frame, _TOES[0], 0], angles[frame, _TOES[1], 0] = parts[frame, TOES], parts[frame, TOES + 1]
        root = carry(part_at(parts, frame, GROUND), carry(part_at(parts, frame, PELVIS), legs.root))
        set_triple(travel, frame, 0, subtract(root, legs.root))
        _make_up_for_rounding(travel[frame, 0], travel[frame, 2], parts, frame, legs)


@kernel
def _make_up_for_rounding(x: float, z: float, parts: OutRows, frame: Index, legs: LegSolver) -> None:
    """Moves the ankles, so that a root in whole millimetres does not drag them along the floor.

    The move is square to each leg, since a nearly straight knee would tremble with a change of length.
    """
    lost: Vec3 = (x - nearest(1000.0 * x) * 0.001, 0.0, z - nearest(1000.0 * z) * 0.001)
    lost = rotate_back(part_at(parts, frame, GROUND)[0], lost)
    for side in range(2):
        ankle = triple_at(parts, frame, FEET + 12 * side + 9)
        leg = subtract(ankle, add(part_at(parts, frame, HIPS_PART)[1], legs.hip(side)))
        square = add_scaled(lost, leg, -dot(leg, lost) / max(dot(leg, leg), 1e-24))
        set_triple(parts, frame, FEET + 12 * side + 9, add(ankle, square))
