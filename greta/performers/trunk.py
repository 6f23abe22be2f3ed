"""Pelvis, legs, spine and neck from the posture channels."""

from collections.abc import Sequence
from functools import reduce
from operator import matmul

import numpy as np

from greta.body import gait
from greta.body.captured import CAPTURED
from greta.body.frame import Transform
from greta.body.legs import leg_length, place_legs
from greta.body.stride import Stride, stride_of
from greta.geometry.rotation import from_euler, inverse, rotate, unit
from greta.model.arrays import Floats
from greta.model.curve import ramp
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINT_INDEX, NECK, ROOT, SPINE, quantize
from greta.mpeg4.skeleton import BodySkeleton
from greta.performers.draft import PoseDraft, Trunk
from greta.performers.parts import HIPS, BodyPart

X, Y, Z = range(3)
HIP_DROP = 0.075
"""How far the pelvis rolls onto the standing leg."""
CHORD = 0.6
"""The share of a lean or a tilt that the line from the hips to the shoulders shows."""

# Each channel's share in each joint. Greta's own rigs have these joints, and so play it too.
_SPINE = ("vl5", "vl3", "vt12", "vt6")
_NECK = ("vc7", "vc5", "skullbase")
_SHARES: dict[tuple[P, int], tuple[float, ...]] = {
    (P.LEAN, X): (0.4, 0.3, 0.2, 0.1, 0, 0, 0),
    (P.TURN, Y): (0.12, 0.18, 0.35, 0.35, 0, 0, 0),
    (P.TILT, Z): (0.25, 0.3, 0.25, 0.2, 0, 0, 0),
    (P.SLUMP, X): (-0.35, 0.0, 0.6, 0.75, 0.2, -0.3, -0.5),
    (P.WEIGHT, Z): tuple(HIP_DROP * share for share in (-0.6, -0.4, 0, 0, 0, 0, 0)),
    (P.BREATH, X): (0.005, 0.0, -0.008, -0.012, 0.006, 0.004, 0.004),
    (P.HEAD_DOWN, X): (0, 0, 0, 0, 0.22, 0.3, 0.48),
    (P.HEAD_LEFT, Y): (0, 0, 0, 0, 0.2, 0.3, 0.5),
    (P.HEAD_TILT, Z): (0, 0, 0, 0, 0.3, 0.35, 0.35),
    (P.HEAD_FORWARD, X): (0, 0, 0, 0, 1.0, 0.0, -1.0),
}
_CHAIN = [JOINT_INDEX[joint] for joint in (*_SPINE, *_NECK)]
_TOES = [JOINT_INDEX["l_metatarsal"], JOINT_INDEX["r_metatarsal"]]
_MIX = np.zeros((len(P), len(_CHAIN), 3))
for (_channel, _axis), _shares in _SHARES.items():
    _MIX[_channel, :, _axis] = _shares

# Ranges of motion, however many signals add up.
_RANGES_DEG = {
    P.HEAD_DOWN: (-45, 50),
    P.HEAD_LEFT: (-75, 75),
    P.HEAD_TILT: (-38, 38),
    P.HEAD_FORWARD: (-20, 30),
    P.LEAN: (-25, 60),
    P.TURN: (-55, 55),
    P.TILT: (-30, 30),
    P.SLUMP: (-15, 35),
    **dict.fromkeys((P.LEFT_SHOULDER_UP, P.RIGHT_SHOULDER_UP), (-10, 30)),
    **dict.fromkeys((P.LEFT_SHOULDER_FORWARD, P.RIGHT_SHOULDER_FORWARD), (-22, 22)),
}
_LOW, _HIGH = np.radians([_RANGES_DEG.get(channel, (-np.inf, np.inf)) for channel in P]).T
_SWAY = CAPTURED["stance"]["hips_aside"]  # The pelvis's travel onto one leg, in leg lengths.
_COUNTERWEIGHT = 0.15  # Its travel back for each radian of lean.
_TILT_SHARES = (0.5, -0.5, 0.6, -0.6)
_FACING_AHEAD = 0.1  # Radians of heading.
_SOFT_KNEE = 0.003  # How far a living body stands below its locked height, in leg lengths.


def within_range(posture: Floats) -> Floats:
    limited: Floats = np.minimum(np.maximum(posture, _LOW), _HIGH)
    return limited


def bend_spine(skeleton: BodySkeleton, posture: Floats) -> tuple[Floats, Transform, Transform]:
    """The spine's and neck's Euler angles, the chest on the pelvis, and the head on the chest."""
    euler = (_MIX.T.reshape(-1, len(P)) @ posture.T).reshape(3, len(_CHAIN), len(posture)).T
    turns = from_euler(euler)
    joints = [
        Transform.about(skeleton.points[name], turns[:, index])
        for index, name in enumerate((*_SPINE, *_NECK))
    ]
    return euler, joints[0] @ joints[1] @ joints[2] @ joints[3], joints[4] @ joints[5] @ joints[6]


def upright_share(skeleton: BodySkeleton, walk: Floats) -> Floats:
    """1 where the body stands on its feet, and 0 where it steps or is down."""
    down = ramp(walk[:, gait.DIP] / skeleton.points["l_hip"][1], 0.05, 0.3)
    share: Floats = (1 - down) * _on_still_feet(walk)
    return share


def _on_still_feet(walk: Floats) -> Floats:
    share: Floats = (1 - np.minimum(walk[:, gait.BUSY], 1.0)) * (1 - walk[:, gait.SEATED])
    return share


def lying_share(walk: Floats) -> Floats:
    return ramp(-walk[:, gait.BOW], 0.2, 1.0)


def stand(
    skeleton: BodySkeleton, walk: Floats, posture: Floats, counterweight: Floats, soft: Floats
) -> Stride:
    """The lower body for values of the gait's channels. `posture` gets the trunk's and the head's part in it.

    The other arrays are as in a PoseDraft.
    """
    size, still = leg_length(skeleton), _on_still_feet(walk)
    upright = upright_share(skeleton, walk)
    posture[:, P.TURN] += (1 - upright) * posture[:, P.HIPS_TURN]
    posture[:, HIPS] *= upright[:, None]
    weight = posture[:, P.WEIGHT].copy()
    # The pelvis travels onto the standing leg, and back from a lean.
    posture[:, P.HIPS_LEFT] += _SWAY * weight
    posture[:, P.HIPS_FORWARD] -= _COUNTERWEIGHT * still * np.clip(counterweight, _LOW[P.LEAN], _HIGH[P.LEAN])
    shift = np.zeros((len(weight), 3), order="F")
    shift[:, ::2] = size * posture[:, [P.HIPS_LEFT, P.HIPS_FORWARD]]
    walk[:, gait.DIP] += size * posture[:, P.HIPS_DOWN]
    walk[:, gait.TWIST] += posture[:, P.HIPS_TURN]
    lean, turn, tilt = walk[:, gait.CHEST].T
    posture[:, P.LEAN] += lean
    posture[:, P.TURN] += turn
    # The spine and the collar bones share the tilt, and the head stays level.
    posture[:, [P.TILT, P.HEAD_TILT, P.LEFT_SHOULDER_UP, P.RIGHT_SHOULDER_UP]] += np.outer(tilt, _TILT_SHARES)
    posture[:, P.HEAD_LEFT] += walk[:, gait.LOOK] - turn
    posture[:, P.GAZE_LEFT] += walk[:, gait.LOOK]
    # Greta's rigs have no sacroiliac joint, so the root rolls onto that leg. But the root's roll is
    # about the room's axis, and once the body has turned away the hips must take it over.
    posture[:, P.WEIGHT] = weight * (1 - ramp(np.abs(_heading(walk)), 0.0, _FACING_AHEAD))
    walk[:, gait.ROLL] += HIP_DROP * (weight - posture[:, P.WEIGHT])
    return stride_of(skeleton, walk, shift, HIP_DROP * posture[:, P.WEIGHT], _SOFT_KNEE * size * soft)


def place_lower_body(draft: PoseDraft) -> None:
    skeleton, angles, root = draft.skeleton, draft.angles, draft.skeleton.points[ROOT]
    stride = draft.stride = stand(skeleton, draft.gait, draft.posture, draft.counterweight, draft.soft_knees)
    # The heading is written as it is: taken from a matrix, it would fold over at 90°.
    angles[:, 0, X] = draft.gait[:, gait.BOW]
    angles[:, 0, Y] = _heading(draft.gait) + draft.gait[:, gait.TWIST]
    angles[:, 0, Z] = HIP_DROP * draft.posture[:, P.WEIGHT]
    angles[:, JOINT_INDEX["sacroiliac"]] = stride.hip_angles
    draft.travel[:] = stride.ground.carry(stride.pelvis.carry(root)) - root
    place_legs(skeleton, stride.hips, stride.ankles + _rounding_along_floor(draft), stride.feet, angles)
    angles[:, _TOES, X] = stride.toes.T
    draft.take_given(BodyPart.LEGS)


def _rounding_along_floor(draft: PoseDraft) -> Floats:
    """(2, frames, 3): what the ankles add, so that a root in whole millimetres does not drag them along.

    It is square to each leg, since a nearly straight knee would tremble with a change of length.
    """
    stride, hips = draft.stride, [draft.skeleton.points[f"{side}_hip"] for side in "lr"]
    lost = (draft.travel - quantize(1000 * draft.travel) / 1000) * (1, 0, 1)
    lost = rotate(inverse(stride.ground.rotation), lost)
    along = unit(stride.ankles - stride.hips.shift - np.array(hips)[:, None])
    square: Floats = lost - along * (along * lost).sum(axis=-1, keepdims=True)
    return square


def sway_of(draft: PoseDraft) -> Transform:
    """What the posture has added to the pelvis's place, once the legs are placed."""
    posture = draft.posture
    angles, shift = np.zeros((2, len(posture), 3))
    angles[:, Y], angles[:, Z] = posture[:, P.HIPS_TURN], HIP_DROP * posture[:, P.WEIGHT]
    shift[:, ::2] = leg_length(draft.skeleton) * posture[:, [P.HIPS_LEFT, P.HIPS_FORWARD]]
    turned = Transform.about(draft.skeleton.points[ROOT], from_euler(angles))
    return Transform(turned.rotation, turned.shift + shift)


def place_spine(draft: PoseDraft) -> None:
    draft.posture = within_range(draft.posture)
    draft.angles[:, _CHAIN], chest, head = bend_spine(draft.skeleton, draft.posture)
    if draft.take_given(BodyPart.TORSO | BodyPart.HEAD):
        chest, head = _carried_by(SPINE, draft), _carried_by((*NECK, "skullbase"), draft)
    draft.trunk = Trunk(draft.stride.pelvis, chest, head)


def _heading(walk: Floats) -> Floats:
    """From -π to π."""
    heading: Floats = (walk[:, gait.HEADING] + np.pi) % (2 * np.pi) - np.pi
    return heading


def _carried_by(joints: Sequence[str], draft: PoseDraft) -> Transform:
    turns = from_euler(draft.angles[:, [JOINT_INDEX[joint] for joint in joints]])
    frames = (
        Transform.about(draft.skeleton.points[joint], turns[:, index]) for index, joint in enumerate(joints)
    )
    return reduce(matmul, frames)
