"""The poses that a movement of head, torso or shoulders goes through, and its natural pace."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from math import hypot, radians
from typing import NamedTuple

import numpy as np

from greta.characters.manner import Expressivity
from greta.library.entries import Movement
from greta.model.arrays import Floats
from greta.model.curve import PEAK_SPEED
from greta.model.document import Side
from greta.model.limits import MAX_HEAD_RAD_S
from greta.model.score import Posture as P
from greta.model.score import posture
from greta.model.sync import FACE_POINTS, GESTURE_POINTS
from greta.realizer.behaviour import Behaviour
from greta.timing.phases import Phases, span_phases


class _Pace(NamedTuple):
    """A leg takes `base_s` plus its angle over `rad_s`, and never peaks above `limit_rad_s`."""

    base_s: float
    rad_s: float
    limit_rad_s: float


# By modality, and by whether the pose is held. Nod, pose and gaze add up, so they share the limit.
_PACES = {
    ("head", False): _Pace(0.16, radians(130), 0.5 * MAX_HEAD_RAD_S),
    ("head", True): _Pace(0.36, radians(70), 0.28 * MAX_HEAD_RAD_S),
    ("torso", False): _Pace(0.32, radians(45), radians(70)),
    ("torso", True): _Pace(0.55, radians(28), radians(55)),
    ("shoulder", False): _Pace(0.13, radians(90), radians(160)),
    ("shoulder", True): _Pace(0.26, radians(70), radians(130)),
}
_HOLD_S = 0.8
_PULSE_S = 1.3
_SWAPPED = [P.RIGHT_SHOULDER_UP, P.RIGHT_SHOULDER_FORWARD, P.LEFT_SHOULDER_UP, P.LEFT_SHOULDER_FORWARD]
_SHOULDERS = slice(P.LEFT_SHOULDER_UP, P.RIGHT_SHOULDER_FORWARD + 1)


def as_posture(pose: Mapping[P, float]) -> Floats:
    return posture(*pose.items())


def mirrored(pose: Floats) -> Floats:
    image = pose.copy()
    image[[P.HEAD_LEFT, P.HEAD_TILT, P.TURN, P.TILT, P.GAZE_LEFT, P.WEIGHT, P.HIPS_LEFT, P.HIPS_TURN]] *= -1
    image[_SHOULDERS] = pose[_SWAPPED]
    return image


class _Form(NamedTuple):
    """All that a movement's poses and their natural pace depend on."""

    entry: Movement
    modality: str
    manner: Expressivity
    amount: float
    side: Side | None
    rocks_torso: bool

    @classmethod
    def of(cls, item: Behaviour, entry: Movement) -> "_Form":
        signal = item.signal
        return cls(entry, signal.modality, item.expressivity, signal.amount, item.side, signal.rocks_torso)


class MovementRoute(NamedTuple):
    """The legs from rest through each pose and back to rest."""

    changes: Floats
    """(legs, channels)"""
    angles: tuple[float, ...]
    seconds: tuple[float, ...]
    inner: float
    """The seconds from the first pose to the last."""
    limit_rad_s: float


def _poses(form: _Form) -> list[Floats]:
    size = posture() + form.amount * (1 + 0.5 * form.manner.extent)
    if form.side == "left":
        size[[P.RIGHT_SHOULDER_UP, P.RIGHT_SHOULDER_FORWARD]] = 0
    if form.side == "right":
        size[[P.LEFT_SHOULDER_UP, P.LEFT_SHOULDER_FORWARD]] = 0
    poses = [as_posture(pose) * size for pose in form.entry.poses]
    for pose in poses if form.rocks_torso else ():
        pose[P.SLUMP] += 0.3 * (pose[P.LEFT_SHOULDER_UP] + pose[P.RIGHT_SHOULDER_UP]) / 2
    return poses


def lasting_pose(item: Behaviour, entry: Movement) -> Floats:
    """A movement that passes leaves its widest pose."""
    poses = _poses(_Form.of(item, entry))
    return poses[-1] if entry.holds else max(poses, key=_angle)


def shift_seconds(change: Floats) -> float:
    """The least time for a lasting change of posture."""
    return PEAK_SPEED * _angle(change) / _PACES["head", True].limit_rad_s


def movement_phases(item: Behaviour, entry: Movement) -> Phases:
    form = _Form.of(item, entry)
    if item.lasting:
        seconds = _seconds(form, _angle(lasting_pose(item, entry)), held=True)
        return span_phases(seconds, 0.6 * seconds)
    return _passing_phases(form, _cycles(item, entry))


@lru_cache(maxsize=256)
def _passing_phases(form: _Form, cycles: int) -> Phases:
    entry, legs = form.entry, _route(form, cycles).seconds
    first, inner, home = legs[0], sum(legs[1:-1]), legs[-1] * 1.25
    hold = _HOLD_S * form.manner.slowness if entry.holds else 0.0
    if form.modality == "shoulder":
        least = 0.6 * first, 0.6 * inner, 0.6 * home
        return Phases(FACE_POINTS, (first, inner + hold, home), least, (0, 1, 0))
    if entry.holds and len(legs) == 2:
        natural, slack = (first, 0.0, 0.0, 0.0, hold, home), (0.0, 0.0, 0.0, 0.0, 1.0, 0.0)
    else:
        natural = (0.0, 0.0, first, inner, hold, home)
        slack = (0.0, 0.0, 0.0, 0.0, 1.0, 0.0) if entry.holds else (0.0, 0.0, 0.0, 1.0, 0.0, 0.0)
    shortest = [0.0 if index == 4 else 0.6 * gap for index, gap in enumerate(natural)]
    return Phases(GESTURE_POINTS, natural, tuple(shortest), slack)


def pulse_size(manner: Expressivity) -> float:
    """By what share a long hold swells and ebbs: just alive at neutral, and plain to see at the most."""
    return 0.03 * (1 + manner.repetition) ** 3


def pulse_count(seconds: float) -> int:
    return int(seconds / _PULSE_S)


def _cycles(item: Behaviour, entry: Movement) -> int:
    if item.signal.repetition:
        return min(max(round(item.signal.repetition), 1), 50)
    return entry.repeat if entry.holds else round(item.expressivity.repeats(entry.repeat))


@lru_cache(maxsize=256)
def _route(form: _Form, cycles: int) -> MovementRoute:
    """Each cycle is a little smaller than the one before."""
    poses = _poses(form)
    passing, held = (poses[:-1], poses[-1:]) if form.entry.holds else (poses, [])
    # Little repetition makes the swings after the first die away.
    passing[1:] = [pose * (1 + 0.6 * min(form.manner.repetition, 0.0)) for pose in passing[1:]]
    again = [posture(), *passing] if len(passing) == 1 else passing
    repeats = [pose * max(0.85**count, 0.4) for count in range(1, cycles) for pose in again]
    changes = [b - a for a, b in pairwise([posture(), *passing, *repeats, *held, posture()])]
    angles = tuple(map(_angle, changes))
    seconds = tuple([_seconds(form, angle) for angle in angles])
    limit = _PACES[form.modality, form.entry.holds].limit_rad_s
    return MovementRoute(np.array(changes), angles, seconds, sum(seconds[1:-1]), limit)


def route_filling(item: Behaviour, entry: Movement, seconds: float) -> MovementRoute:
    """With as many cycles as fit between the first pose and the last."""
    form, cycles = _Form.of(item, entry), _cycles(item, entry)
    if not entry.holds and not item.signal.repetition:
        once, twice = _route(form, cycles).inner, _route(form, cycles + 1).inner
        cycles += min(int(max(seconds - once, 0.0) / (1.15 * (twice - once))), 200)
    return _route(form, cycles)


def _seconds(form: _Form, angle: float, held: bool = False) -> float:
    pace = _PACES[form.modality, held or form.entry.holds]
    natural = (pace.base_s + angle / pace.rad_s) * form.manner.slowness / form.entry.tempo
    return max(natural, 0.1, 0.9 * PEAK_SPEED * angle / pace.limit_rad_s)


def _angle(change: Floats) -> float:
    """The largest turn of any one part: head, torso, or either shoulder."""
    x = change.tolist()
    return max(hypot(*x[:4]), hypot(*x[4:8]), hypot(*x[8:10]), hypot(*x[10:12]))
