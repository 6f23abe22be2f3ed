"""The pose in which the index finger's ray passes through a point."""

from dataclasses import replace
from math import radians

import numpy as np

from greta.body import arm as channel
from greta.body.arm import Arm
from greta.body.hand import Hand
from greta.body.reaching import ArmKey, solve_poses
from greta.geometry.rotation import length, unit
from greta.library.entries import HandPose
from greta.model.arrays import Floats

_GOOD, _TOLERABLE = radians(1), radians(4)
_SWAY = radians(8)  # By how much the forearm may be carried off its planned direction.
_STRAIGHT = 0.85  # The cosine of the finger's angle to the hand.
# Ways to hold the arm, the usual one first: how far the wrist is below the line from the shoulder to the
# target, and how much nearer the shoulder. A near or low target needs the wrist higher.
_HOLDS = ((0.3, 1.0), (0.1, 0.9), (0.45, 0.8), (-0.15, 0.85), (0.7, 1.0), (-0.4, 0.8))


def point_at(arm: Arm, hand: Hand, target: Floats, extent: float) -> list[ArmKey] | None:
    """The hand drawn back, then stretched towards `target` (3,), which is given as for a left arm.

    None for a target too near the body for the finger to aim at.
    """
    towards, distance = unit(target - arm.shoulder), float(length(target - arm.shoulder))
    # The fingertip stops short of the object.
    reach = max(0.45, min(0.84 + 0.1 * extent, distance / arm.length - 0.55)) * arm.length
    tries = []
    for drop, share in _HOLDS:
        tries.append(
            _aimed(arm, hand, target, arm.shoulder + unit(towards + (0, -drop, 0.1)) * reach * share)
        )
        if _worst_miss(tries[-1]) < _GOOD:
            break
    error, keys = min(tries, key=lambda found: (found[0] >= _TOLERABLE, _worst_miss(found)))
    for key in keys:
        key.values[[channel.UPRIGHT, channel.ON_PELVIS, channel.AIMED]] = 0.0, 1.0, 1.0
    # Like a touch, it is no pose to overshoot or to beat from.
    return [replace(key, touches=True) for key in keys] if error < _TOLERABLE else None


def _worst_miss(found: tuple[float, list[ArmKey]]) -> float:
    """A wrist at the end of its range cannot make up for a swaying body."""
    error, keys = found
    deviation = keys[-1].values[channel.WRIST][2]
    room = min(deviation - channel.WRIST_LOW[2], channel.WRIST_HIGH[2] - deviation)
    return error + 0.5 * max(_SWAY - float(room), 0.0)


def _aimed(arm: Arm, hand: Hand, target: Floats, wrist: Floats) -> tuple[float, list[ArmKey]]:
    """With the wrist there: by what angle the finger misses, and the poses."""
    fingers = unit(target - wrist)
    drawn_back = wrist + (np.array([0, 0.03, 0]) - 0.27 * unit(fingers * (1, 0.3, 1))) * arm.length
    places = (np.array([drawn_back, wrist]) - arm.origin) / arm.length
    knuckle, tip = hand.point("index1"), hand.point("index_tip")
    # A shape whose index finger is curled points with the whole hand.
    ray = unit(tip - knuckle) if unit(tip - knuckle)[1] < -_STRAIGHT else np.array([0.0, -1.0, 0.0])
    for _ in range(5):
        palm = (-0.75, -0.66, -0.1 * float(fingers[1]))
        poses = [HandPose(tuple(place), palm=palm, fingers=tuple(fingers)) for place in places]
        keys = solve_poses(arm, poses, [hand, hand])
        rotation, position = keys[-1].hand, keys[-1].values[channel.POSITION]
        error = unit(target - position - rotation @ knuckle) - rotation @ ray
        if length(error) < 0.005:
            break
        fingers = unit(fingers + error)
    return float(length(error)), keys
