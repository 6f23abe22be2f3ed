"""Closed-form placement of a ball joint and a hinge: an arm or a leg, for a batch of targets.

The limb hangs from the origin along -Y when both joints are at zero, and its hinge turns about X.
"""

from dataclasses import dataclass
from math import cos, hypot, sin

import numpy as np

from greta.geometry.rotation import Floats, cross, dot, empty_like_batch, length, unit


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


def place_limb(limb: Limb, target: Floats, pole: Floats) -> LimbPose:
    """Put the tip as near `target` (..., 3) as the hinge allows, the hinge pointing along `pole`.

    The target must not be the origin, nor the pole parallel to it.
    """
    reach = length(target)
    axis = target / reach[..., None]
    reach = np.minimum(np.maximum(reach, max(limb.span(limb.max_bend), 1e-9)), limb.span(limb.min_bend))
    outward = unit(pole - axis * dot(pole, axis)[..., None])
    along = (limb.upper**2 - limb.lower**2 + reach**2) / (2 * reach)
    across = np.sqrt(np.maximum(limb.upper**2 - along**2, 0.0))
    middle = axis * along[..., None] + outward * across[..., None]
    tip = axis * reach[..., None]
    rotation, lower = empty_like_batch(middle, 3), empty_like_batch(middle, 3)
    lower[..., 0] = rotation[..., 0] = cross(outward, axis) * limb.hinge_sign
    # Each bone lies along its -Y, in the plane of `axis` and `outward`, and has its Z in that plane too.
    rest, aside = reach - along, axis * across[..., None]
    rotation[..., 1], lower[..., 1] = middle * (-1 / limb.upper), (middle - tip) * (1 / limb.lower)
    rotation[..., 2] = (outward * along[..., None] - aside) * (limb.hinge_sign / limb.upper)
    lower[..., 2] = (outward * rest[..., None] + aside) * (limb.hinge_sign / limb.lower)
    bend = np.arctan2(across * reach, along * rest - across**2)
    return LimbPose(rotation, bend * limb.hinge_sign, middle, tip, lower)


def swivel_pole(target: Floats, swivel: Floats) -> Floats:
    """An elbow's direction for a target (..., 3), turned by `swivel` towards +X about the line to it.

    At zero swivel an arm that reaches forward has its elbow down. That direction is carried along the
    shortest arc to any other target, so it is continuous everywhere but straight behind the shoulder.
    """
    axis = unit(target)
    x, y, z = axis[..., 0], axis[..., 1], axis[..., 2]
    k = y / np.maximum(1 + z, 1e-9)
    down = empty_like_batch(axis)
    down[..., 0], down[..., 1], down[..., 2] = k * x, k * y - 1, y
    return down * np.cos(swivel)[..., None] + cross(axis, down) * np.sin(swivel)[..., None]
