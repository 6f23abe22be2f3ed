"""How captured people walk at a speed, for a walker of any size.

Walkers are alike at the same speed over √(g · leg), with lengths in leg lengths (Hof, 1996).
"""

from bisect import bisect
from math import sqrt
from typing import NamedTuple

from greta.body.captured import CAPTURED

GRAVITY = 9.81

_FIGURES = CAPTURED["gait"]


class GaitStyle(NamedTuple):
    """In leg lengths and radians. `captured.json` explains each."""

    speed: float
    step_length: float
    step_width: float
    step_unevenness: float
    pelvis_rise: float
    pelvis_sway: float
    pelvis_turn: float
    pelvis_roll: float
    chest_turn: float
    chest_roll: float
    lean: float
    heel_lift: float
    arm_swing: float
    arm_ahead: float
    arm_asymmetry: float
    elbow_bend: float
    elbow_range: float


def gait_style(speed: float, leg: float) -> GaitStyle:
    """For metres a second and a leg's length in metres. Beyond the measured speeds it stays the same."""
    speeds = _FIGURES["speed"]
    relative = min(max(speed / sqrt(GRAVITY * leg), speeds[0]), speeds[-1])
    above = min(bisect(speeds, relative), len(speeds) - 1)
    share = (relative - speeds[above - 1]) / (speeds[above] - speeds[above - 1])
    pairs = (_FIGURES[name][above - 1 : above + 1] for name in GaitStyle._fields)
    return GaitStyle(*(slower + share * (faster - slower) for slower, faster in pairs))


def usual_step(speed: float, leg: float) -> float:
    """The length in metres of the step that people choose."""
    style = gait_style(speed, leg)
    # Beyond the measured speeds, step length over cadence stays the same (Sekiya and Nagasaki, 1998).
    return leg * style.step_length * sqrt(speed / sqrt(GRAVITY * leg) / style.speed)


def head_lead(walking: float) -> float:
    """Seconds by which the head is ahead in a turn: on the spot at 0, and in full stride at 1."""
    standing, striding = _FIGURES["head_lead"]
    return float(standing + walking * (striding - standing))
