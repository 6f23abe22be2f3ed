"""Finds the steady strides of a walker, captured or ours, and measures each the same way.

Lengths are in leg lengths and times in units of √(leg / g), in which walkers of all sizes are alike
(Hof, 1996). Angles are in radians.
"""

from collections.abc import Iterable, Iterator
from math import sqrt

import numpy as np
from scipy.interpolate import CubicSpline

from fitting.capture import FPS, Person, captured
from greta.body.gait_style import GRAVITY
from greta.geometry.rotation import length, unit
from greta.model.arrays import Floats

Features = dict[str, float]

_ACTED = ("cool", "self-assured", "stroll")
_REPEATS = ("walk_neutral_04", "rocketbox__m walk_neutral_03")  # The same loops under second names.
_STILL_M_S = 0.05
_SAMPLES = 48  # In a stride.
_MAX_VEER, _MAX_SPEED_CHANGE = np.radians(15), 0.15
_MAX_SLIDE = 0.15  # Of the body's speed, for a foot at its slowest.


def walkers() -> Iterator[Person]:
    """The captured walks that are not acted in a style. A loop of one stride is played four times."""
    for person in captured("walk"):
        if f"{person.performer} {person.take}".endswith(_REPEATS) or any(s in person.take for s in _ACTED):
            continue
        yield _repeated(person, 4) if is_loop(person) else person


def is_loop(person: Person) -> bool:
    cycles = ("walk_slow", "walk_neutral", "walk_fast")
    return person.performer.startswith("rocketbox") and person.take.startswith(cycles)


def _repeated(loop: Person, times: int) -> Person:
    """The cycle's last frame is about its first, but for the way that it has come."""
    advance = (loop.joints["hips"][-1] - loop.joints["hips"][0]) * (1, 0, 1)
    share = np.linspace(0, 1, len(loop))[:-1, None]
    joints = {}
    for name, path in loop.joints.items():
        closed = path[:-1] - share * (path[-1] - path[0] - advance)
        joints[name] = np.concatenate([closed + turn * advance for turn in range(times)])
    return Person(loop.performer, loop.take, joints, np.tile(loop.face[:-1], (times, 1)))


def leg_length(person: Person) -> float:
    return person.span("hip", "knee", "ankle")


def yaw(left: Floats) -> Floats:
    """The heading of something whose left side points this way."""
    return np.unwrap(np.arctan2(-left[:, 2], left[:, 0]))


def passings(person: Person) -> Floats:
    """The frames, with fractions, at which one foot passes the other."""
    ahead = np.cross(person.across("hip"), (0, 1, 0))
    lead = ((person.joints["l_ankle"] - person.joints["r_ankle"]) * ahead).sum(axis=1)
    before = (lead[:-1] * lead[1:] < 0).nonzero()[0]
    frames: Floats = before + lead[before] / (lead[before] - lead[before + 1])
    return frames


class GaitCycle:
    """Two steps, from one passing of the feet to the next but one, as if along +Z."""

    def __init__(self, person: Person, paths: CubicSpline, frames: Floats) -> None:
        leg = leg_length(person)
        first, middle, last = frames
        self.is_loop = is_loop(person)
        self.halves = np.diff(frames) / FPS / sqrt(leg / GRAVITY)
        points = paths(np.linspace(first, last, _SAMPLES + 1)) / leg
        way = (points[-1, 0] - points[0, 0]) * (1, 0, 1)
        self.length = float(length(way))
        ahead = unit(way)
        points = points @ np.stack([np.cross((0, 1, 0), ahead), (0, 1, 0), ahead], axis=1)
        self.body = Person("", "", dict(zip(person.joints, points.swapaxes(0, 1), strict=True)), points[:, 0])
        self.middle = round(_SAMPLES * (middle - first) / (last - first))
        left_first = self.body.joints["l_ankle"][0, 1] < self.body.joints["r_ankle"][0, 1]
        self.standing = "lr" if left_first else "rl"

    @property
    def is_steady(self) -> bool:
        """Straight ahead at an even speed, on feet that do not slide."""
        hips, turn = self.body.middle("hip")[:, 2], yaw(self.body.across("hip"))
        if self.length < 0.6 or abs(turn[-1] - turn[0]) > _MAX_VEER or abs(turn.mean()) > _MAX_VEER:
            return False
        speeds = np.diff(hips[[0, self.middle, -1]]) / self.halves
        ankles = (self.body.joints[f"{side}_ankle"][::6] for side in "lr")
        slide = max(length(np.diff(ankle, axis=0)).min() for ankle in ankles) / (6 * self.length / _SAMPLES)
        return bool(np.ptp(speeds) < _MAX_SPEED_CHANGE * speeds.mean() and slide < _MAX_SLIDE)

    @property
    def features(self) -> Features:
        body, duration = self.body, self.halves.sum()
        pelvis, hips, shoulders = body.middle("hip"), body.across("hip"), body.across("shoulder")
        ankles = np.array([body.joints[f"{side}_ankle"] for side in "lr"])
        first, second = (body.joints[f"{side}_ankle"] for side in self.standing)
        there, back = second[self.middle] - first[0], first[-1] - second[self.middle]
        width = (back[0] - there[0]) / 2 * (1 if self.standing == "lr" else -1)
        arms, elbows = _swing(body, "shoulder", "wrist"), _bend(body, "shoulder", "elbow", "wrist")
        left_swing, right_swing = np.ptp(arms, axis=1)
        features = {
            "speed": self.length / duration,
            "cadence": 2 / duration,
            "step_length": self.length / 2,
            "step_width": width,
            "pelvis_rise": (np.ptp(pelvis[: self.middle + 1, 1]) + np.ptp(pelvis[self.middle :, 1])) / 2,
            "pelvis_sway": np.nan if self.is_loop else np.ptp(pelvis[:, 0]),  # A game's loop has none.
            "pelvis_turn": np.ptp(yaw(hips)),
            "pelvis_roll": np.ptp(np.arcsin(hips[:, 1])),
            "chest_turn": np.ptp(yaw(shoulders) - yaw(hips)),
            "chest_roll": np.ptp(np.arcsin(shoulders[:, 1])),
            "knee_range": np.ptp(_bend(body, "hip", "knee", "ankle"), axis=1).mean(),
            "thigh_range": np.ptp(_swing(body, "hip", "knee"), axis=1).mean(),
            "heel_lift": np.ptp(ankles[..., 1], axis=1).mean(),
            "arm_swing": (left_swing + right_swing) / 2,
            "arm_asymmetry": abs(left_swing - right_swing) / (left_swing + right_swing),
            "elbow_range": np.ptp(elbows, axis=1).mean(),
            "step_unevenness": abs(there[2] - back[2]) / (there[2] + back[2]),
        }
        return {name: float(value) for name, value in features.items()} | _carriage(body)


def standing_pose(people: Iterable[Person]) -> Features:
    """The angles of those who stand still. Skeletons differ in them, by where they have their joints."""
    rows = []
    for person in people:
        moved = length(np.diff(person.middle("hip"), axis=0)) * FPS
        still = (moved < _STILL_M_S).nonzero()[0]
        if len(still):
            joints = {name: path[still] for name, path in person.joints.items()}
            rows.append(_carriage(Person("", "", joints, person.face[still])))
    return medians(rows)


def _carriage(body: Person) -> Features:
    ahead = unit(np.cross(body.across("hip"), (0, 1, 0)))
    trunk = unit(body.middle("shoulder") - body.middle("hip"))
    return {
        "lean": float(np.arcsin((trunk * ahead).sum(-1)).mean()),
        "arm_ahead": float(np.arcsin((_bone(body, "shoulder", "wrist") * ahead).sum(-1)).mean()),
        "elbow_bend": float(_bend(body, "shoulder", "elbow", "wrist").mean()),
    }


def _bone(body: Person, start: str, end: str) -> Floats:
    """Directions (2, frames, 3), left then right."""
    return unit(np.array([body.joints[f"{side}_{end}"] - body.joints[f"{side}_{start}"] for side in "lr"]))


def _bend(body: Person, start: str, joint: str, end: str) -> Floats:
    angles: Floats = np.arccos((_bone(body, start, joint) * _bone(body, joint, end)).sum(-1).clip(-1, 1))
    return angles


def _swing(body: Person, start: str, end: str) -> Floats:
    """How far a hanging bone points along +Z."""
    bone = _bone(body, start, end)
    angles: Floats = np.arctan2(bone[..., 2], -bone[..., 1])
    return angles


def stride_features(person: Person, standing: Features) -> list[Features]:
    """Of each steady stride. The lean and the arms' mean angles count from those in `standing`."""
    rows = (cycle.features for cycle in strides(person))
    return [row | {name: row[name] - angle for name, angle in standing.items()} for row in rows]


def strides(person: Person) -> list[GaitCycle]:
    paths = CubicSpline(np.arange(len(person)), np.stack(list(person.joints.values()), axis=1))
    frames = passings(person)
    cycles = (GaitCycle(person, paths, frames[n : n + 3]) for n in range(len(frames) - 2))
    return [cycle for cycle in cycles if cycle.is_steady]


def medians(rows: Iterable[Features]) -> Features:
    return {name: float(np.median(values)) for name, values in columns(rows).items()}


def columns(rows: Iterable[Features]) -> dict[str, list[float]]:
    """Each feature's values, where they are known."""
    table: dict[str, list[float]] = {}
    for row in rows:
        for name, value in row.items():
            if not np.isnan(value):
                table.setdefault(name, []).append(value)
    return table
