"""Re-placing the arms and legs of captured motion, whose elbows and knees are seldom true hinges."""

from math import radians

import numpy as np

from greta.geometry.limb import Limb, LimbPose, place_limb
from greta.geometry.rotation import cross, dot, length, unit
from greta.model.arrays import Floats

ELBOW, KNEE = -1.0, 1.0
"""The values of `Limb.hinge_sign`."""

# A limb that is nearly straight does not show its plane, so there the upper bone's twist decides.
_PLANE_SHOWS_FROM, _PLANE_SHOWS_BY = radians(8), radians(30)
_MAX_BEND = radians(178)  # Folded flat, two bones of one length have no direction.


def replace_limb(path: Floats, upper: Floats, sign: float, start: Floats, goal: Floats) -> LimbPose:
    """A hinged limb from `start` to `goal` (frames, 3), bent the way that the captured one is.

    `path` (frames, 3, 3) has the captured top, hinge and end, and `upper` (frames, 3, 3) is the upper
    bone's world rotation from the zero pose. The result's points are relative to `start`.
    """
    first, second = path[:, 1] - path[:, 0], path[:, 2] - path[:, 1]
    axis = unit(first + second)
    square = unit(cross(axis, upper[..., 0])) * sign
    side = cross(axis, square)
    bend = np.arctan2(length(cross(first, second)), dot(first, second))
    trust = smoothstep((bend - _PLANE_SHOWS_FROM) / (_PLANE_SHOWS_BY - _PLANE_SHOWS_FROM))
    ahead, across = dot(first, square), dot(first, side)
    # A limb that is overstretched is mirrored, where following its plane would turn it right round.
    swivel = trust * np.arctan2(across, np.where(trust < 1, np.abs(ahead), ahead))
    pole = square * np.cos(swivel)[:, None] + side * np.sin(swivel)[:, None]
    upper_length, lower_length = float(length(first).mean()), float(length(second).mean())
    limb = Limb(upper_length, lower_length, max_bend=_MAX_BEND, hinge_sign=sign)
    reach = goal - start
    return place_limb(limb, np.where(length(reach)[:, None] > 1e-9, reach, -1e-9 * upper[..., 1]), pole)


def smoothstep(share: Floats) -> Floats:
    share = np.clip(share, 0, 1)
    return share * share * (3 - 2 * share)
