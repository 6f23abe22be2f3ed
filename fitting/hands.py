"""How captured arms hang, and how a talker's quieter hand goes along with the other."""

from collections import defaultdict
from collections.abc import Callable, Iterator

import numpy as np

from fitting.capture import FPS, Person, captured
from fitting.figures import Figures
from greta.geometry.rotation import dot, length, unit
from greta.model.arrays import Floats

_HANGING_DROP = 0.88  # In arm lengths: a wrist this far below its shoulder is in no pocket or other hand.
_STROKE_M_S = 0.6
_ONE_HANDED = 0.5  # The quieter hand's share of the busy one's way, up to which a stroke is one-handed.
_AROUND = 10  # Frames on either side of a stroke's peak speed.


def fit() -> Figures:
    bend, abduction, ahead = _median_of_performers(("idle", "listen"), _hanging)
    share, lag = _median_of_performers(("talk",), _echoes)
    return {
        "hanging_elbow_deg": (bend, "The bend of a hanging arm."),
        "hanging_abduction_deg": (abduction, "How far its upper arm stands out to the side."),
        "hanging_wrist_ahead": (ahead, "Its wrist before the shoulder, in arm lengths."),
        "echo_share": (share, "The other hand's way in a one-handed stroke, over the stroking hand's."),
        "echo_lag_s": (lag, "How much later the middle of that way comes."),
    }


def _median_of_performers(kinds: tuple[str, ...], measure: Callable[[Person], Iterator[Floats]]) -> Floats:
    rows = defaultdict(list)
    for person in captured(*kinds):
        for row in measure(person):
            rows[person.performer].append(row)
    medians: Floats = np.median([np.median(own, axis=0) for own in rows.values()], axis=0)
    return medians


def _hanging(person: Person) -> Iterator[Floats]:
    size = person.span("shoulder", "elbow", "wrist")
    for window in person.windows(2.0, 2.0):
        for side, outward in (("l", 1), ("r", -1)):
            shoulder, elbow, wrist = (window.joints[f"{side}_{j}"] for j in ("shoulder", "elbow", "wrist"))
            upper, lower = unit(elbow - shoulder), unit(wrist - elbow)
            _, up, ahead = (wrist - shoulder).mean(axis=0) / size
            if -up > _HANGING_DROP:
                bend, abduction = np.arccos(dot(upper, lower)), np.arcsin(outward * upper[:, 0])
                yield np.array([np.degrees(bend.mean()), np.degrees(abduction.mean()), ahead])


def _echoes(person: Person) -> Iterator[Floats]:
    if len(person) < 2 * FPS:
        return
    person = person.smoothed(3.0)
    wrists = (person.joints[f"{side}_wrist"] - person.middle("shoulder") for side in "lr")
    speeds = [length(np.diff(wrist, axis=0)) * FPS for wrist in wrists]
    times = np.arange(-_AROUND, _AROUND + 1) / FPS
    for busy, other in (speeds, speeds[::-1]):
        for peak in range(_AROUND, len(busy) - _AROUND):
            stroke, echo = (speed[peak - _AROUND : peak + _AROUND + 1] for speed in (busy, other))
            share = echo.sum() / stroke.sum()
            if busy[peak] == stroke.max() > _STROKE_M_S and share < _ONE_HANDED:
                yield np.array([share, np.average(times, weights=echo) - np.average(times, weights=stroke)])
