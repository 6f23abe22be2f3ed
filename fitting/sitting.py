"""How people sit down and stand up: when the hips travel, and how far and when the trunk leans."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares

from fitting.capture import FPS, Person, captured
from fitting.figures import Figures
from fitting.posture import equal_weights, quantiles
from greta.model.arrays import Floats
from greta.model.curve import ramp

_UP, _DOWN = 0.93, 0.76  # The hips' height over the ankles, in leg lengths.
_AROUND = 22  # Frames on either side of the middle.
_NOT_STRAIGHT = ("table", "left", "right")  # These go round the chair, or move it.


class Transfer(NamedTuple):
    """One sit-down or stand-up. Spans are seconds from the middle of the hips' way down or up."""

    performer: str
    rises: bool
    depth: float
    """In leg lengths."""
    lean: float
    """At its most, beyond the mean of before and after."""
    height_span: Floats
    travel_span: Floats
    lean_span: Floats
    """Its start, peak and end."""


def profile(person: Person) -> Floats:
    """(3, frames): the hips over the ankles and behind them, in leg lengths, and the trunk's lean."""
    hips = (person.middle("hip") - person.middle("ankle")) / person.span("ankle", "knee", "hip")
    ahead, trunk = np.cross(person.across("hip"), (0, 1, 0)), person.middle("shoulder") - person.middle("hip")
    lean = np.arctan2((trunk * ahead).sum(axis=1), trunk[:, 1])
    return np.array([hips[:, 1], -(hips * ahead).sum(axis=1), lean])


def transfers(person: Person) -> Iterator[Transfer]:
    measures = np.pad(profile(person), ((0, 0), (_AROUND, _AROUND)), "edge")
    height, times = measures[0], np.arange(-_AROUND, _AROUND + 1) / FPS
    settled = np.flatnonzero((height > _UP) | (height < _DOWN))
    for change in np.flatnonzero(np.diff(height[settled] > _UP)):
        first, last = settled[change : change + 2]
        rises = bool(height[last] > _UP)
        middle = first if rises else last
        up, back, lean = measures[:, middle - _AROUND : middle + _AROUND + 1]
        if max(back[0], back[-1]) < 0.15 or abs(up[0] - up[-1]) < 0.15:  # A crouch, or a mere bob.
            continue
        span, bow = _span(times, up), _bow(times, lean)
        spans = (each - span.mean() for each in (span, _span(times, back), bow[:3]))
        yield Transfer(person.performer, rises, float(np.ptp(up)), float(bow[3]), *spans)


def _span(times: Floats, values: Floats) -> Floats:
    """Of the one smooth move that comes nearest."""

    def misses(p: Floats) -> Floats:
        return float(p[2]) + float(p[3]) * ramp(times, p[0], p[1]) - values

    return np.sort(least_squares(misses, [-0.5, 0.5, values[0], values[-1] - values[0]]).x[:2])


def _bow(times: Floats, lean: Floats) -> Floats:
    """Start, peak, end and size."""

    def misses(p: Floats) -> Floats:
        start, peak, end, most, before, after = map(float, p)
        return (
            before
            + (most - before) * ramp(times, start, peak)
            + (after - most) * ramp(times, peak, end)
            - lean
        )

    peak = times[lean.argmax()]
    found = least_squares(misses, [peak - 0.7, peak, peak + 0.7, lean.max(), 0, 0], bounds=(-2, 2)).x
    return np.append(found[:3], found[3] - found[4:].mean())


def captured_transfers() -> list[Transfer]:
    takes = (p for p in captured("task") if "sit" in p.take and not any(w in p.take for w in _NOT_STRAIGHT))
    return [transfer for person in takes for transfer in transfers(person)]


def fit() -> Figures:
    figures: Figures = {}
    found = captured_transfers()
    for name, rises in (("down", False), ("up", True)):
        own = [each for each in found if each.rises == rises]
        weights = equal_weights([each.performer for each in own], least=2)
        times = np.array([(*each.height_span, *each.travel_span, *each.lean_span) for each in own])
        usual = np.array([quantiles(column, weights, [0.5])[0] for column in times.T])
        usual -= usual.min()
        lean = quantiles([each.lean / each.depth for each in own], weights, [0.5])[0]
        figures |= {
            f"{name}_height": (usual[:2], f"On the way {name}, of {len(own)}: when the hips change height."),
            f"{name}_travel": (usual[2:4], "When they travel between the feet and the seat."),
            f"{name}_bow": (usual[4:], "When the trunk starts to lean, leans most, and is upright again."),
            f"{name}_lean": (lean, "How far it leans, for each leg length between standing and sitting."),
        }
    return figures
