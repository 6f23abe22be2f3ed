"""Closed-form placement of a ball joint and a hinge: an arm or a leg, for a batch of targets.

The limb hangs from the origin along -Y when both joints are at zero, and its hinge turns about X.
"""

from dataclasses import dataclass
from math import cos, hypot, sin, sqrt

import numpy as np

from greta.geometry.kernel import (
    Floats1,
    Floats2,
    Mat3,
    OutFloats1,
    OutFloats2,
    OutFloats3,
    Vec3,
    kernel,
    kernel_class,
    loop,
)
from greta.geometry.rotation import MATRIX, NUMBER, VECTOR, Floats, batched
from greta.geometry.vectors import (
    add_scaled,
    angle_of,
    clamp,
    cos_sin,
    cross,
    dot,
    length,
    scale,
    set_matrix,
    set_vector,
    subtract,
    unit,
    vector_at,
)


@dataclass(frozen=True, slots=True)
class Limb:
    """Bone lengths in metres, and the hinge's range in radians from straight."""

    upper: float
    lower: float
    min_bend: float = 0.0
    max_bend: float = np.pi
    hinge_sign: float = -1.0
    """-1 folds the lower bone forward (+Z), as an elbow does; +1 folds it back, as a knee does."""

    def span(self, bend: float) -> float:
        """The distance from root to tip at this bend."""
        return hypot(self.upper + self.lower * cos(bend), self.lower * sin(bend))


@dataclass(frozen=True, slots=True, eq=False)
class LimbPose:
    """The ball joint's rotation (..., 3, 3), the hinge's angle about X, and where hinge and tip are."""

    rotation: Floats
    hinge: Floats
    middle: Floats
    tip: Floats
    lower: Floats
    """The lower bone's rotation: the ball joint's and then the hinge's."""


@kernel_class
class LimbSolver:
    upper: float
    lower: float
    shortest: float
    longest: float
    sign: float

    def __init__(self, limb: Limb) -> None:
        self.upper, self.lower, self.sign = limb.upper, limb.lower, limb.hinge_sign
        self.shortest, self.longest = max(limb.span(limb.max_bend), 1e-9), limb.span(limb.min_bend)

    @kernel
    def place(self, target: Vec3, pole: Vec3) -> tuple[Mat3, Mat3, Vec3, Vec3]:
        """The rotations of the upper and the lower bone, and where hinge and tip are."""
        distance = length(target)
        axis = scale(target, 1.0 / distance)
        return self.place_along(axis, distance, unit(add_scaled(pole, axis, -dot(pole, axis))))

    @kernel
    def place_along(self, axis: Vec3, distance: float, outward: Vec3) -> tuple[Mat3, Mat3, Vec3, Vec3]:
        """The same for the directions of tip and hinge, as unit vectors that are square to each other."""
        reach = clamp(distance, self.shortest, self.longest)
        along = (self.upper * self.upper - self.lower * self.lower + reach * reach) / (2.0 * reach)
        across = sqrt(max(self.upper * self.upper - along * along, 0.0))
        middle, tip = add_scaled(scale(axis, along), outward, across), scale(axis, reach)
        # Each bone lies along its -Y, in the plane of `axis` and `outward`.
        x = scale(cross(outward, axis), self.sign)
        upper_y, lower_y = scale(middle, -1.0 / self.upper), scale(subtract(middle, tip), 1.0 / self.lower)
        return (x, upper_y, cross(x, upper_y)), (x, lower_y, cross(x, lower_y)), middle, tip

    @kernel
    def hinge(self, upper: Mat3, lower: Mat3) -> float:
        """The angle about X between the bones of `place`."""
        return self.sign * angle_of(abs(dot(lower[1], upper[2])), dot(lower[1], upper[1]))


def place_limb(limb: Limb, target: Floats, pole: Floats) -> LimbPose:
    """Put the tip as near `target` (..., 3) as the hinge allows, the hinge pointing along `pole`.

    The target must not be the origin, nor the pole parallel to it.
    """
    gives = [MATRIX, NUMBER, VECTOR, VECTOR, MATRIX]
    return LimbPose(*batched(_place_limb, [target, pole], [VECTOR, VECTOR], gives, LimbSolver(limb)))


@loop
def _place_limb(
    targets: Floats2,
    poles: Floats2,
    uppers: OutFloats3,
    hinges: OutFloats1,
    middles: OutFloats2,
    tips: OutFloats2,
    lowers: OutFloats3,
    limb: LimbSolver,
) -> None:
    for row in range(len(targets)):
        upper, lower, middle, tip = limb.place(vector_at(targets, row), vector_at(poles, row))
        set_matrix(uppers, row, upper)
        set_matrix(lowers, row, lower)
        set_vector(middles, row, middle)
        set_vector(tips, row, tip)
        hinges[row] = limb.hinge(upper, lower)


def swivel_pole(target: Floats, swivel: Floats) -> Floats:
    """`elbow_direction` for targets (..., 3)."""
    return batched(_swivel_pole, [target, swivel], [VECTOR, NUMBER], [VECTOR])[0]


@loop
def _swivel_pole(targets: Floats2, swivels: Floats1, out: OutFloats2) -> None:
    for row in range(len(out)):
        set_vector(out, row, elbow_direction(unit(vector_at(targets, row)), swivels[row]))


@kernel
def elbow_direction(axis: Vec3, swivel: float) -> Vec3:
    """For the unit vector to a wrist's target, turned by `swivel` towards +X about it.

    At zero swivel an arm that reaches forward has its elbow down. That direction is carried along the
    shortest arc to any other target, so it is continuous everywhere but straight behind the shoulder.
    """
    k = axis[1] / max(1.0 + axis[2], 1e-9)
    down: Vec3 = (k * axis[0], k * axis[1] - 1.0, axis[1])
    cosine, sine = cos_sin(swivel)
    return add_scaled(scale(down, cosine), cross(axis, down), sine)
