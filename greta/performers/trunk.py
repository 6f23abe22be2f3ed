"""Pelvis, legs, spine and neck from the posture channels."""

from dataclasses import dataclass

import numpy as np

from greta.body import gait
from greta.body.frame import Frame
from greta.body.gait import Stride
from greta.body.legs import leg_of, place_legs
from greta.geometry.rotation import about, from_euler
from greta.model.arrays import Floats
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINT_INDEX, ROOT
from greta.mpeg4.skeleton import Skeleton

X, Y, Z = range(3)
_HIP_DROP = 0.035  # How far the pelvis rolls onto the standing leg.

# Each channel's share in each joint. Greta's own rigs have these joints, and so play it too.
_SPINE = ("vl5", "vl3", "vt12", "vt6")
_NECK = ("vc7", "vc5", "skullbase")
_SHARES: dict[tuple[P, int], tuple[float, ...]] = {
    (P.LEAN, X): (0.4, 0.3, 0.2, 0.1, 0, 0, 0),
    (P.TURN, Y): (0.12, 0.18, 0.35, 0.35, 0, 0, 0),
    (P.TILT, Z): (0.25, 0.3, 0.25, 0.2, 0, 0, 0),
    (P.SLUMP, X): (-0.35, 0.0, 0.6, 0.75, 0.2, -0.3, -0.5),
    (P.BREATH, X): (0.005, 0.0, -0.008, -0.012, 0.006, 0.004, 0.004),
    (P.WEIGHT, Z): tuple(_HIP_DROP * share for share in (-0.45, -0.45, -0.3, -0.1, 0.1, 0.1, 0.1)),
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
_SWAY = 0.03  # The pelvis's travel onto one leg, in leg lengths.
_COUNTERWEIGHT = 0.15  # Its travel back for each radian of lean.
_SOFT_KNEE = 0.003  # How far a living body stands below its locked height, in leg lengths.


@dataclass(frozen=True, slots=True, eq=False)
class Trunk:
    """How each part has moved against the one that carries it."""

    pelvis: Frame
    chest: Frame
    head: Frame


def within_range(posture: Floats) -> Floats:
    limited: Floats = np.minimum(np.maximum(posture, _LOW), _HIGH)
    return limited


def bend_spine(skeleton: Skeleton, posture: Floats) -> tuple[Floats, Frame, Frame]:
    """The spine's and neck's Euler angles, the chest on the pelvis, and the head on the chest."""
    euler = (_MIX.T.reshape(-1, len(P)) @ posture.T).reshape(3, len(_CHAIN), len(posture)).T
    turns = from_euler(euler)
    joints = [
        Frame.about(skeleton.points[name], turns[:, index]) for index, name in enumerate((*_SPINE, *_NECK))
    ]
    return euler, joints[0] @ joints[1] @ joints[2] @ joints[3], joints[4] @ joints[5] @ joints[6]


def stand(
    skeleton: Skeleton, walk: Floats, posture: Floats, presence: Floats | None, balanced: bool = True
) -> Stride:
    """The lower body for values of a gait curve. `posture` gets the trunk's and the head's part in it.

    A `balanced` pelvis backs away from a lean.
    """
    leg = leg_of(skeleton)
    size, still = leg.upper + leg.lower, 1 - np.minimum(walk[:, gait.BUSY], 1.0)
    weight = posture[:, P.WEIGHT] * still
    shift = _balance(size, weight, posture[:, P.LEAN] * still * balanced)
    soft = _SOFT_KNEE * size * (0 * still if presence is None else presence**2)
    lean, turn = gait.carriage(walk)
    posture[:, P.WEIGHT] = 0.0  # Here the hips roll under the spine, which has nothing to make up for.
    posture[:, P.LEAN] += lean
    posture[:, P.TURN] += turn
    posture[:, P.HEAD_LEFT] += walk[:, gait.LOOK] - turn
    posture[:, P.GAZE_LEFT] += walk[:, gait.LOOK]
    return gait.stride_of(skeleton, walk, shift, _HIP_DROP * weight, soft)


def place_walking_trunk(
    skeleton: Skeleton, posture: Floats, stride: Stride, angles: Floats, travel: Floats
) -> Trunk:
    """As `place_trunk`, on a stride. The result's pelvis is against `stride.ground`, not the world."""
    angles[:, _CHAIN], chest, head = bend_spine(skeleton, posture)
    # The heading is written as it is: taken from a matrix, it would fold over at 90°.
    angles[:, 0, X] = stride.values[:, gait.BOW]
    angles[:, 0, Y] = (stride.values[:, gait.HEADING] + np.pi) % (2 * np.pi) - np.pi
    angles[:, JOINT_INDEX["sacroiliac"]] = stride.hip_angles
    root = skeleton.points[ROOT]
    travel[:] = stride.ground.carry(stride.pelvis.carry(root)) - root
    place_legs(skeleton, stride.hips, stride.ankles, stride.feet, angles)
    angles[:, _TOES, X] = stride.toes.T
    return Trunk(stride.pelvis, chest, head)


def place_trunk(
    skeleton: Skeleton, posture: Floats, presence: Floats | None, angles: Floats, travel: Floats
) -> Trunk:
    """Fills `angles` (frames, joints, 3) and `travel` (frames, 3). The legs move only with `presence`."""
    angles[:, _CHAIN], chest, head = bend_spine(skeleton, posture)
    angles[:, 0, Z] = _HIP_DROP * posture[:, P.WEIGHT]
    pelvis = Frame.about(skeleton.points[ROOT], about(Z, angles[:, 0, Z]))
    if presence is not None:
        travel[:] = _over_the_feet(skeleton, pelvis, posture, presence)
        pelvis = Frame(pelvis.rotation, pelvis.shift + travel)
        ankles = np.array([skeleton.points["l_ankle"], skeleton.points["r_ankle"]])[:, None]
        place_legs(skeleton, pelvis, ankles, np.eye(3), angles)
    return Trunk(pelvis, chest, head)


def _balance(leg_length: float, weight: Floats, lean: Floats) -> Floats:
    """The pelvis's level travel (frames, 3): onto the standing leg, and back from a lean."""
    travel = np.zeros((len(weight), 3), order="F")
    travel[:, X] = _SWAY * leg_length * weight
    travel[:, Z] = -_COUNTERWEIGHT * leg_length * lean
    return travel


def _over_the_feet(skeleton: Skeleton, pelvis: Frame, posture: Floats, presence: Floats) -> Floats:
    """The pelvis keeps the balance, and sinks until both feet reach."""
    leg = leg_of(skeleton)
    size = leg.upper + leg.lower
    travel = _balance(size, posture[:, P.WEIGHT], posture[:, P.LEAN])
    hips = np.array([skeleton.points["l_hip"], skeleton.points["r_hip"]])
    ankles = np.array([skeleton.points["l_ankle"], skeleton.points["r_ankle"]])
    legs = pelvis.carry_all(hips[None]) + travel[:, None] - ankles
    room = np.sqrt(size**2 - legs[..., X] ** 2 - legs[..., Z] ** 2) - legs[..., Y]
    soft = _SOFT_KNEE * size * presence**2
    # The lower of the two, rounded off where the weight passes from one leg to the other.
    travel[:, Y] = room.mean(axis=1) - np.hypot((room[:, 0] - room[:, 1]) / 2, soft)
    return travel
