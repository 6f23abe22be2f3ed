"""How people walk slowly, as usual and fast, and how they start, stop and turn."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

import numpy as np

from fitting.figures import Figures
from fitting.manoeuvres import manoeuvres
from fitting.strides import Features, columns, medians, standing_pose, stride_features, walkers

SPEEDS = {"slow": 0.23, "usual": 0.39, "fast": 0.53}
"""Over √(g · leg). With a leg of 0.82 m they are 0.65, 1.1 and 1.5 m/s."""
_NEAR = 0.06

_MEANINGS = {
    "speed": "The speeds over √(g · leg) of the three columns below. Lengths are in leg lengths.",
    "step_length": "The way that the body goes in one step.",
    "step_width": "Between the ankles' tracks; the upper quartile, as retargeting narrows it.",
    "step_unevenness": "The difference of two steps' lengths over their sum.",
    "pelvis_rise": "From lowest to highest; the upper quartile, as retargeting flattens it.",
    "pelvis_sway": "From side to side.",
    "pelvis_turn": "From side to side.",
    "pelvis_roll": "From side to side.",
    "chest_turn": "Against the pelvis, from side to side.",
    "chest_roll": "Of the shoulders' line, from side to side.",
    "lean": "The trunk's, further forward than in standing.",
    "heel_lift": "How high the ankle rises.",
    "arm_swing": "Of the line from shoulder to wrist, from back to front.",
    "arm_ahead": "That line's mean angle, further forward than in standing.",
    "arm_asymmetry": "The difference of the two arms' swings over their sum.",
    "elbow_bend": "Its mean, more than in standing.",
    "elbow_range": "From straightest to most bent.",
}
_UPPER_QUARTILE = ("step_width", "pelvis_rise")


@cache
def _strides() -> dict[str, list[Features]]:
    """By performer. The clips of one source share a skeleton, and so its standing pose."""
    sources = defaultdict(list)
    for person in walkers():
        sources[person.performer.partition("__")[0]].append(person)
    rows: dict[str, list[Features]] = defaultdict(list)
    for people in sources.values():
        standing = standing_pose(people)
        for person in people:
            rows[person.performer] += stride_features(person, standing)
    return rows


def _by_feature(performers: Iterable[list[Features]]) -> Mapping[str, list[float]]:
    return columns(medians(rows) for rows in performers)


def walking_near(speed: float) -> Mapping[str, list[float]]:
    """For each feature, one value for each performer who walked at about this speed."""
    return _by_feature([r for r in rows if abs(r["speed"] - speed) < _NEAR] for rows in _strides().values())


def manoeuvring() -> Mapping[str, list[float]]:
    """For each feature of starts, stops and turns, one value for each performer who made one."""
    rows: dict[str, list[Features]] = defaultdict(list)
    for person in walkers():
        rows[person.performer] += manoeuvres(person)
    return _by_feature(rows.values())


def fit() -> Figures:
    groups, turns = [walking_near(speed) for speed in SPEEDS.values()], manoeuvring()
    figures: Figures = {}
    for name, meaning in _MEANINGS.items():
        rank = 75 if name in _UPPER_QUARTILE else 50
        figures[name] = [np.percentile(group[name], rank) for group in groups], meaning
    leads = [np.median(turns[f"{kind}_head_lead"]) for kind in ("pivot", "corner")]
    figures["head_lead"] = leads, "How long before the pelvis the head turns: on the spot, and in walking."
    return figures
