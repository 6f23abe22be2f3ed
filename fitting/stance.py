"""How people stand: where the feet are, how the weight shifts, and how they sway in between."""

from collections.abc import Iterator
from math import dist

import numpy as np
from scipy.ndimage import binary_closing, find_objects, label

from fitting.capture import FPS, Person, captured
from fitting.figures import Figures
from fitting.posture import equal_weights, feet_travel, measures, quantiles
from greta.geometry.rotation import length
from greta.model.arrays import Floats

_SPREAD = ("hips_forward", "hips_turn", "turn", "lean", "tilt")
_PLANTED_M, _WALKING_M = 0.05, 0.3
_MOVING_M_S, _LEAST_SHIFT_M, _LEAST_STEP_M = 0.015, 0.012, 0.06
_LEAST_TAKE_S = 20
_HESITATION = 9  # Frames. A shorter stop does not end a movement.


def fit() -> Figures:
    people = [person.smoothed(1.0) for person in captured("idle", "listen") if len(person) > 4 * FPS]
    return _standing(people) | _shifts(people) | _steps(people)


def _standing(people: list[Person]) -> Figures:
    parts = [part for p in people for part in p.windows(4.0, 2.0) if feet_travel(part) < _PLANTED_M]
    weights, poses = equal_weights([part.performer for part in parts]), [measures(part) for part in parts]

    def spread_of(values: list[float], *shares: float) -> Floats:
        return quantiles(values, weights, shares).squeeze()

    apart = [
        length(p.joints["l_ankle"] - p.joints["r_ankle"]).mean() / p.span("ankle", "knee", "hip")
        for p in parts
    ]
    aside = [abs(pose["hips_left"].mean()) for pose in poses]
    ahead, lean = ([pose[name].mean() for pose in poses] for name in ("hips_forward", "lean"))
    sway = [spread_of([pose[name].std() for pose in poses], 0.5) for name in ("hips_left", *_SPREAD)]
    return {
        "feet_apart": (spread_of(apart, 0.3), "Leg lengths between the ankles; 30th percentile."),
        "hips_ahead": (spread_of(ahead, 0.3), "Leg lengths from the ankles to the hips; 30th percentile."),
        "lean": (spread_of(lean, 0.7), "Of the line from hips to shoulders; 70th percentile."),
        "hips_aside": (spread_of(aside, 0.85), "Leg lengths from the middle on one leg; 85th percentile."),
        "sway": (sway, f"Standard deviation within 4 s of quiet standing: hips_left, {', '.join(_SPREAD)}."),
    }


def _shifts(people: list[Person]) -> Figures:
    performers, gaps, seconds, changes = [], [], [], []
    for person in people:
        ended = 0
        for span in _movements(person.middle("hip"), _LEAST_SHIFT_M):
            if feet_travel(person[span]) < _WALKING_M:
                pose = measures(person[span].facing_ahead())
                performers.append(person.performer)
                gaps.append((span.start - ended) / FPS)
                seconds.append((span.stop - span.start) / FPS)
                changes.append([abs(pose[name][-1] - pose[name][0]) for name in ("hips_left", *_SPREAD)])
            ended = span.stop
    weights, (aside, *others) = equal_weights(performers), np.transpose(changes)
    usual = [quantiles(values, weights, [0.5])[0] for values in others]
    percentiles = "10th, 30th, 50th, 70th and 90th percentile"
    return {
        "shift_gap": (quantiles(gaps, weights), f"Stillness before the pelvis moves again: {percentiles}."),
        "shift_seconds": (quantiles(seconds, weights), "How long it then moves, likewise."),
        "shift_aside": (quantiles(aside, weights), "How far sideways in leg lengths, likewise."),
        "shift_brings": (usual, f"The median change in {', '.join(_SPREAD)}."),
    }


def _steps(people: list[Person]) -> Figures:
    takes = [person for person in people if len(person) > _LEAST_TAKE_S * FPS]
    takes = [person for person in takes if feet_travel(person) < 2 * _WALKING_M]
    steps: dict[str, list[float]] = {person.performer: [] for person in takes}
    for person in takes:
        leg = person.span("ankle", "knee", "hip")
        for ankle in (person.joints[f"{side}_ankle"] for side in "lr"):
            spans = _movements(ankle, _LEAST_STEP_M)
            steps[person.performer] += [dist(ankle[s.stop - 1], ankle[s.start]) / leg for s in spans]
    minutes = {name: sum(len(p) for p in takes if p.performer == name) / FPS / 60 for name in steps}
    rates = [len(steps[name]) / minutes[name] for name in steps]
    return {
        "steps_a_minute": (np.mean(rates), "Moves of a foot, as the mean of the performers."),
        "step": (
            np.median([np.median(own) for own in steps.values() if own]),
            "Their median length, in leg lengths.",
        ),
    }


def _movements(path: Floats, least_m: float) -> Iterator[slice]:
    """The spans in which a point moves over the floor, and ends at least so far away."""
    level = path[:, ::2]
    speed = np.linalg.norm(np.gradient(level, axis=0), axis=1) * FPS
    for (span,) in find_objects(label(binary_closing(speed > _MOVING_M_S, np.ones(_HESITATION)))[0]):
        if dist(level[span.stop - 1], level[span.start]) > least_m:
            yield span
