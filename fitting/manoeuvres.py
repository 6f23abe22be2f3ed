"""Finds a walker's starts, stops and turns, captured or ours, and measures each the same way."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter1d

from fitting.capture import FPS, Person
from fitting.strides import Features, leg_length, yaw
from greta.geometry.rotation import length
from greta.model.arrays import Floats

_STANDING_M_S, _WALKING_M_S = 0.15, 0.6
_SETTLED_S = 2.5  # A start is over by then.
_STRAIGHT = np.radians(35)
_TURNING_RAD_S, _TURN_RANGE = np.radians(20), np.radians([60, 200])
_ABOUT_TURN = np.radians(120)  # The larger a turn, the faster it is.
_IN_PLACE_M_S = 0.35


def manoeuvres(person: Person) -> Iterator[Features]:
    """The features of each. Their names tell the kinds apart."""
    for seconds, steps in _starts(person):
        yield {"start_seconds": seconds, "start_steps": steps}
    for seconds, steps in _starts(person[::-1]):
        yield {"stop_seconds": seconds, "stop_steps": steps}
    yield from _turns(person)


def _rate(path: Floats, blur_s: float) -> Floats:
    rate: Floats = gaussian_filter1d(np.gradient(path, axis=0), blur_s * FPS, axis=0, mode="nearest") * FPS
    return rate


def _speed(person: Person) -> Floats:
    return length(_rate(person.middle("hip") * (1, 0, 1), 0.12))


def _steps(person: Person, first: int, last: int) -> float:
    """How many swings of a foot lie between these frames. One that lies partly there counts by its way."""
    count = 0.0
    for side in "lr":
        speed = length(_rate(person.joints[f"{side}_ankle"], 0.04)) / leg_length(person)
        for swing in _runs(speed > 0.4):
            if speed[swing].sum() / FPS > 0.1:
                count += speed[swing[(swing >= first) & (swing <= last)]].sum() / speed[swing].sum()
    return count


def _runs(holds: NDArray[np.bool_]) -> list[NDArray[np.intp]]:
    runs = np.split(np.arange(len(holds)), np.diff(holds).nonzero()[0] + 1)
    return [run for run in runs if holds[run[0]]]


def _starts(person: Person) -> Iterator[tuple[float, float]]:
    """Seconds and steps from standing to four fifths of the speed that follows, straight ahead."""
    speed, heading = _speed(person), yaw(person.across("hip"))
    for moving in _runs(speed > _STANDING_M_S):
        frames = moving[: round(_SETTLED_S * FPS)]
        cruise = speed[frames].max()
        if frames[0] > 0 and cruise > _WALKING_M_S and np.ptp(heading[frames]) < _STRAIGHT:
            first, last = frames[0], frames[(speed[frames] > 0.8 * cruise).argmax()]
            yield (last - first) / FPS, _steps(person, first, last)


def _turns(person: Person) -> Iterator[Features]:
    """The rate is the pelvis's peak. The head's lead is how long before the pelvis it is half way round."""
    speed, pelvis = _speed(person), yaw(person.across("hip"))
    head = yaw(np.cross((0, 1, 0), person.face))
    head -= np.median(head - pelvis)
    rate = _rate(pelvis, 0.25)
    for way in (1, -1):
        for frames in _runs(way * rate > _TURNING_RAD_S):
            angle = way * (pelvis[frames[-1]] - pelvis[frames[0]])
            if not _TURN_RANGE[0] < angle < _TURN_RANGE[1]:
                continue
            half = pelvis[frames[0]] + way * angle / 2
            lead = (way * (head[frames] - half) > 0).sum() - (way * (pelvis[frames] - half) > 0).sum()
            kind = "pivot" if speed[frames].mean() < _IN_PLACE_M_S else "corner"
            size = 90 if angle < _ABOUT_TURN else 180
            yield {f"{kind}_{size}_rate": (way * rate[frames]).max(), f"{kind}_head_lead": lead / FPS}
