"""How long the phases between an element's sync points last, and how they give when times are fixed."""

from collections.abc import Mapping, Sequence

from greta.geometry.kernel import Flag, Index, direct
from greta.model.frozen import frozen
from greta.model.sync import SPAN_POINTS


@frozen
class Phases:
    """For each gap between two points, in seconds."""

    points: tuple[str, ...]
    natural: tuple[float, ...]
    shortest: tuple[float, ...]
    slack: tuple[float, ...]
    """Its share of spare time. A gap with a share is a hold, and is also the first to give time up."""

    def fill(self, known: Mapping[str, float]) -> dict[str, float]:
        """Times for all points. Where the known ones are too close, the stroke stays and the others give."""
        points = self.points
        if points is SPAN_POINTS and "start" in known and "end" in known:
            return {"start": known["start"], "end": max(known["end"], known["start"] + self.shortest[0])}
        fixed = [index for index in range(len(points)) if points[index] in known] or [0]
        times = [known.get(point, 0.0) for point in points]
        gaps = list(self.natural)
        if len(fixed) > 1:
            _make_room(times, fixed, self.shortest, points.index("stroke") if "stroke" in known else fixed[0])
        for later in range(1, len(fixed)):
            first: Index = fixed[later - 1]
            last: Index = fixed[later]
            if last > first + 1:
                self._share(gaps, first, last, times[last] - times[first])
        time: float = times[fixed[0]] - _total(gaps, 0, fixed[0])
        filled = {}
        for index in range(len(points)):
            if points[index] in known:
                time = times[index]
            elif index:
                gap: float = gaps[index - 1]
                time += gap
            filled[points[index]] = time
        return filled

    def _share(self, gaps: list[float], first: Index, last: Index, span: float) -> None:
        """Makes these gaps add up to `span`."""
        natural: float = _total(gaps, first, last)
        spare = span - natural
        if spare < 0.0:
            if lack := self._press(gaps, first, last, -spare, True):
                self._press(gaps, first, last, lack, False)
            return
        weights = self.slack if any(self.slack[first:last]) else self.natural if natural else [1.0] * last
        total: float = _total(weights, first, last)
        for index in range(first, last):
            weight: float = weights[index]
            gaps[index] += spare * weight / total

    def _press(self, gaps: list[float], first: Index, last: Index, lack: float, holds: Flag) -> float:
        """Takes time from the holds, or from the other gaps. It gives what is still lacking."""
        giving = [index for index in range(first, last) if (self.slack[index] > 0) == holds]
        total: float = sum([gaps[index] - self.shortest[index] for index in giving])
        if total <= 0.0:
            return lack
        taken = min(lack, total)
        for index in giving:
            gaps[index] -= taken * (gaps[index] - self.shortest[index]) / total
        return lack - taken


@direct
def _make_room(times: list[float], fixed: list[int], shortest: Sequence[float], pivot: Index) -> None:
    """Moves the fixed times away from the pivot until no gap is under its shortest."""
    for later in range(1, len(fixed)):
        first, last = fixed[later - 1], fixed[later]
        if first >= pivot:
            times[last] = max(times[last], times[first] + _total(shortest, first, last))
    for later in range(len(fixed) - 1, 0, -1):
        first, last = fixed[later - 1], fixed[later]
        if last <= pivot:
            times[first] = min(times[first], times[last] - _total(shortest, first, last))


@direct
def _total(values: Sequence[float], first: Index, last: Index) -> float:
    total: float = 0.0
    for index in range(first, last):
        value: float = values[index]
        total += value
    return total


def span_phases(seconds: float, shortest: float = 0.0) -> Phases:
    return Phases(SPAN_POINTS, (seconds,), (shortest,), (1.0,))
