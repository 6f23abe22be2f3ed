"""Who has a body part, and when."""

from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import NamedTuple

_START, _END = itemgetter(0), itemgetter(1)


class Booking(NamedTuple):
    part: str
    start: float
    end: float
    holder: str

    def shifted(self, seconds: float) -> "Booking":
        return self._replace(start=self.start + seconds, end=self.end + seconds)


class Bookings:
    """For each part, spans that do not overlap, each with the id of the signal that holds it."""

    def __init__(self, bookings: Iterable[Booking] = ()) -> None:
        self._spans: dict[str, list[tuple[float, float, str]]] = defaultdict(list)
        for booking in bookings:
            self.book(*booking)

    def __iter__(self) -> Iterator[Booking]:
        return (Booking(part, *span) for part, spans in self._spans.items() for span in spans)

    def holders(self, part: str, start: float, end: float) -> list[tuple[float, float, str]]:
        spans = self._spans[part]
        first = bisect_right(spans, start, key=_END)
        return spans[first : bisect_right(spans, end - 1e-9, key=_START)]

    def gaps(self, part: str, start: float, end: float) -> list[tuple[float, float]]:
        """The free stretches of a span."""
        gaps = []
        for taken, freed, _ in self.holders(part, start, end):
            if taken > start:
                gaps.append((start, taken))
            start = freed
        return [*gaps, (start, end)] if end > start else gaps

    def longest_gap(self, part: str, start: float, end: float) -> tuple[float, float]:
        gaps = self.gaps(part, start, end) or [(start, start)]
        return gaps[0] if len(gaps) == 1 else max(gaps, key=lambda gap: gap[1] - gap[0])

    def book(self, part: str, start: float, end: float, holder: str) -> None:
        """Take what is still free of a span."""
        for gap in self.gaps(part, start, end):
            insort(self._spans[part], (*gap, holder))
