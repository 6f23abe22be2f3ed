"""How long a hand takes from one pose to another, and the way that it goes."""

from functools import lru_cache
from math import hypot, sqrt
from typing import NamedTuple

import numpy as np

from greta.body import arm as channel
from greta.body.arm import Arm
from greta.body.hand import FINGER_AXES
from greta.body.reaching import ArmKey
from greta.geometry.rotation import angle_between
from greta.model.arrays import Floats
from greta.model.curve import PEAK_SPEED
from greta.model.limits import MAX_ARM_JOINT_RAD_S, MAX_WRIST_M_S, MAX_WRIST_M_S2

# One movement may use this much of each limit. The rest is for its curve, and for what overlaps it.
WRIST_M_S = 0.72 * MAX_WRIST_M_S
WRIST_M_S2 = 0.5 * MAX_WRIST_M_S2
_JOINT_RAD_S = 0.6 * MAX_ARM_JOINT_RAD_S
_TYPICAL_ARM_M = 0.46  # From shoulder to wrist.
_PEAK_ACCELERATION = 5.77  # Of a minimum-jerk movement over unit distance in unit time.

Keys = tuple[ArmKey, ...]
"""A pose, with a key for each hand."""


def at(part: slice | int | list[int], values: Floats | tuple[float, ...] | float) -> Floats:
    """A change to some of the arm's channels."""
    change = np.zeros(channel.CHANNELS)
    change[part] = values
    return change


_BENDS = [
    channel.FINGER_ANGLES.start + index
    for index, (joint, axis) in enumerate(FINGER_AXES)
    if axis == 2 and joint[-1] in "123" and not joint.startswith("thumb")
]
_LOOSE_RAD = 0.7  # A finger that is bent further than this is part of a shape with a meaning.

OPENING = at(_BENDS, 1.0)
"""Every joint of the four fingers straightens by a radian."""


@lru_cache(maxsize=512)
def is_loose(key: ArmKey) -> bool:
    """Whether the fingers may give a little: they neither touch nor hold a sign."""
    return not key.touches and float(key.values[_BENDS].min()) > -_LOOSE_RAD


class Travel(NamedTuple):
    distance: float
    """Of the wrist, in arm lengths."""
    effort: float
    """The same, or what turning the hand or changing its shape is worth, if that is more."""
    shortest: float
    """The seconds that the limits on motion demand."""
    transport_seconds: float
    """Of an unhurried preparation."""


@lru_cache(maxsize=1024)
def travel(arm: Arm, start: ArmKey, goal: ArmKey) -> Travel:
    change = goal.values - start.values
    metres, turn = hypot(*change[channel.POSITION].tolist()), hypot(*change[channel.WRIST].tolist())
    bend = abs(goal.elbow_angle - start.elbow_angle)
    joints = max(float(angle_between(start.upper_arm, goal.upper_arm)), bend, turn)
    shortest = max(
        PEAK_SPEED * metres / WRIST_M_S,
        sqrt(_PEAK_ACCELERATION * metres / WRIST_M_S2),
        PEAK_SPEED * joints / _JOINT_RAD_S,
        0.12,
    )
    fingers = float(np.abs(change[channel.FINGER_ANGLES]).max())
    effort = max(metres / arm.length, 0.2 * turn, 0.15 * fingers)
    # Time grows less than in proportion to the way, and with the arm as a pendulum's does.
    unhurried = (0.34 + 0.62 * effort) * sqrt(arm.length / _TYPICAL_ARM_M)
    return Travel(metres / arm.length, effort, shortest, max(unhurried, 1.15 * shortest))


def curvature(arm: Arm, start: ArmKey, goal: ArmKey) -> Floats:
    """How the middle of the way leaves the straight line: a hand swings round its shoulder and the trunk."""
    a, b = start.values[channel.POSITION], goal.values[channel.POSITION]
    middle = (a + b) / 2
    bulge = np.zeros(3)
    for pivot, weights, share in ((arm.shoulder, (1, 1, 1), 0.6), (arm.origin, (1, 0, 1), 1.0)):
        radii = [(point - pivot) * weights for point in (a, b, middle + bulge)]
        first, last, now = (hypot(*radius.tolist()) for radius in radii)
        # Where the line runs through the pivot, the hand passes in front.
        away = radii[2] + (0, 0, 0.05)
        bulge += away * (share * max((first + last) / 2 - now, 0.0) / hypot(*away.tolist()))
    return bulge + start.detour + goal.detour


def drag_between(arm: Arm, start: ArmKey, goal: ArmKey) -> Floats:
    """The hand trails its wrist on the way, and so arrives after it. Loose fingers trail the hand."""
    x, _, z = ((goal.values - start.values)[channel.POSITION] @ goal.hand / arm.length).tolist()
    extension, deviation = min(max(-0.6 * x, -0.2), 0.2), min(max(0.5 * z, -0.14), 0.14)
    fingers = 0.5 * extension * (is_loose(start) and is_loose(goal))
    return at(channel.WRIST, (0.0, extension, deviation)) + fingers * OPENING
