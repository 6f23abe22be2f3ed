# cython: boundscheck=False
"""Places the legs so that the feet are where they are asked to be."""

from functools import lru_cache
from math import sqrt

import numpy as np

from greta.body.frame import FEET, HIPS, PART_COLUMNS
from greta.geometry.kernel import Index, Indices2, OutFloats3, Rows, Vec3, kernel, kernel_class, loop
from greta.geometry.limb import Limb, LimbSolver
from greta.geometry.rigid import carry_back, compose_back, part_at
from greta.geometry.vectors import add, angle_of, subtract, to_euler
from greta.model.arrays import Floats, check_shape
from greta.mpeg4.bap import JOINT_INDEX, JOINTS, ROOT
from greta.mpeg4.skeleton import BodySkeleton

_KNEE_RANGE = (0.0, np.radians(150))
_JOINTS: Indices2 = np.array(
    [[JOINT_INDEX[f"{side}_{joint}"] for joint in ("hip", "knee", "ankle", "subtalar")] for side in "lr"],
    np.intp,
)


def leg_of(skeleton: BodySkeleton) -> Limb:
    hip, knee, ankle = (float(skeleton.points[f"l_{joint}"][1]) for joint in ("hip", "knee", "ankle"))
    return Limb(hip - knee, knee - ankle, *_KNEE_RANGE, hinge_sign=1.0)


def leg_length(skeleton: BodySkeleton) -> float:
    """From the hip to the ankle."""
    return float(skeleton.points["l_hip"][1] - skeleton.points["l_ankle"][1])


@kernel_class
class LegSolver:
    """A skeleton's lower body, for kernels. Its points are those of the zero pose."""

    limb: LimbSolver
    length: float
    root: Vec3
    sacroiliac: Vec3
    left_hip: Vec3
    right_hip: Vec3
    ankle_height: float
    heel: Vec3
    ball: Vec3
    tip: Vec3
    """These three are from the ankle."""

    def __init__(self, skeleton: BodySkeleton) -> None:
        points, ankle = skeleton.points, skeleton.points["l_ankle"]
        self.limb = LimbSolver(leg_of(skeleton))
        self.length, self.ankle_height = leg_length(skeleton), ankle[1]
        self.root, self.sacroiliac = tuple(points[ROOT]), tuple(points["sacroiliac"])
        self.left_hip, self.right_hip = tuple(points["l_hip"]), tuple(points["r_hip"])
        self.heel, self.ball = tuple(points["l_heel"] - ankle), tuple(points["l_metatarsal"] - ankle)
        self.tip = tuple(points["l_toe_tip"] - ankle)

    @kernel
    def hip(self, side: Index) -> Vec3:
        return self.right_hip if side else self.left_hip


@lru_cache(maxsize=64)
def legs_of(skeleton: BodySkeleton) -> LegSolver:
    return LegSolver(skeleton)


def place_legs(skeleton: BodySkeleton, parts: Floats, angles: Floats) -> None:
    """Write both legs into `angles` (frames, joints, 3), for the hips and the feet in `parts`."""
    check_shape(parts, len(parts), PART_COLUMNS)
    check_shape(angles, len(parts), len(JOINTS), 3)
    _place_legs(angles, parts, legs_of(skeleton))


@loop
def _place_legs(angles: OutFloats3, parts: Rows, legs: LegSolver) -> None:
    for frame in range(len(angles)):
        pelvis = part_at(parts, frame, HIPS)
        for side in range(2):
            turned, place = part_at(parts, frame, FEET + 12 * side)
            foot = compose_back(pelvis[0], turned)
            target = subtract(carry_back(pelvis, place), legs.hip(side))
            # The knee points between the way the pelvis faces and the way the foot does.
            thigh, shin, _, _ = legs.limb.place(target, add(foot[2], (0.0, 0.3, 1.0)))
            hip, knee = _JOINTS[side, 0], _JOINTS[side, 1]
            ankle, subtalar = _JOINTS[side, 2], _JOINTS[side, 3]
            angles[frame, hip, 0], angles[frame, hip, 1], angles[frame, hip, 2] = to_euler(thigh)
            angles[frame, knee, 0] = legs.limb.hinge(thigh, shin)
            # The ankle turns by Ry·Rx and the subtalar joint, in the same place, by Rz.
            x, y, z = compose_back(shin, foot)
            angles[frame, ankle, 0] = angle_of(-z[1], sqrt(z[0] * z[0] + z[2] * z[2]))
            angles[frame, ankle, 1] = angle_of(z[0], z[2])
            angles[frame, subtalar, 2] = angle_of(x[1], y[1])
