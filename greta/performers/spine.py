# cython: boundscheck=False
"""Spine and neck from the posture channels."""

import numpy as np

from greta.body.frame import CHEST, HEAD, PART_COLUMNS, Transform
from greta.geometry.kernel import Floats1, Floats2, Index, Indices1, OutRows, Rows, loop
from greta.geometry.rigid import set_part
from greta.geometry.vectors import add, clamp, compose, from_euler, rotate, subtract, triple_at, vector_at
from greta.model.arrays import Floats, check_shape
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINT_INDEX, JOINTS, NECK, SPINE
from greta.mpeg4.skeleton import BodySkeleton
from greta.performers.draft import PoseDraft
from greta.performers.parts import BodyPart

X, Y, Z = range(3)
HIP_DROP: float = 0.075
"""How far the pelvis rolls onto the standing leg."""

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
_BENT_SPINE, _BENT_NECK, _WHOLE_SPINE, _WHOLE_NECK = (
    np.array([JOINT_INDEX[joint] for joint in joints], np.intp)
    for joints in (_SPINE, _NECK, SPINE, (*NECK, "skullbase"))
)
_MIX = np.zeros((len(JOINTS), 3, len(P)))
for (_channel, _axis), _shares in _SHARES.items():
    _MIX[[*_BENT_SPINE, *_BENT_NECK], _axis, _channel] = _shares
# Each share that is not zero, with its place among all joints' angles, and its channel.
_TERMS: Floats1 = _MIX[_MIX != 0]
_TERM_SLOTS: Indices1 = np.flatnonzero(_MIX) // len(P)
_TERM_CHANNELS: Indices1 = np.flatnonzero(_MIX) % len(P)
_UPPER_BODY = BodyPart.TORSO | BodyPart.HEAD
_CHANNELS, _ANGLES = len(P), 3 * len(JOINTS)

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
RANGES: Rows = np.radians([_RANGES_DEG.get(channel, (-np.inf, np.inf)) for channel in P]).T.copy()
"""The lowest value of each channel, and then the highest."""


def place_spine(draft: PoseDraft) -> None:
    pivots, angles, parts = draft.skeleton.positions, draft.angles.reshape(-1, _ANGLES), draft.parts
    _limit(draft.posture)
    _bend(draft.posture, angles)
    whole = draft.take_given(_UPPER_BODY)
    _carry(angles, _WHOLE_SPINE if whole else _BENT_SPINE, pivots, parts, CHEST)
    _carry(angles, _WHOLE_NECK if whole else _BENT_NECK, pivots, parts, HEAD)


def limited(posture: Floats) -> Floats:
    check_shape(posture, len(posture), _CHANNELS)
    result = posture.copy()
    _limit(result)
    return result


def place_chest(skeleton: BodySkeleton, posture: Floats, parts: Floats) -> None:
    """Where this posture, as it is, has the chest on the pelvis."""
    check_shape(posture, len(posture), _CHANNELS)
    check_shape(parts, len(posture), PART_COLUMNS)
    angles = np.zeros((len(posture), _ANGLES))
    _bend(posture, angles)
    _carry(angles, _BENT_SPINE, skeleton.positions, parts, CHEST)


def chest_on_pelvis(skeleton: BodySkeleton, posture: Floats) -> Transform:
    parts = np.empty((len(posture), PART_COLUMNS))
    place_chest(skeleton, posture, parts)
    return Transform.in_parts(parts, CHEST)


@loop
def _limit(posture: OutRows) -> None:
    for frame in range(len(posture)):
        for channel in range(posture.shape[1]):
            posture[frame, channel] = clamp(posture[frame, channel], RANGES[0, channel], RANGES[1, channel])


@loop
def _bend(posture: Rows, angles: OutRows) -> None:
    for frame in range(len(posture)):
        for term in range(len(_TERMS)):
            angles[frame, _TERM_SLOTS[term]] += _TERMS[term] * posture[frame, _TERM_CHANNELS[term]]


@loop
def _carry(angles: Rows, joints: Indices1, pivots: Floats2, parts: OutRows, part: Index) -> None:
    for frame in range(len(angles)):
        turned, pivot = from_euler(triple_at(angles, frame, 3 * joints[0])), vector_at(pivots, joints[0])
        place = pivot
        for link in range(1, len(joints)):
            below, pivot = pivot, vector_at(pivots, joints[link])
            place = add(place, rotate(turned, subtract(pivot, below)))
            turned = compose(turned, from_euler(triple_at(angles, frame, 3 * joints[link])))
        set_part(parts, frame, part, (turned, subtract(place, rotate(turned, pivot))))
