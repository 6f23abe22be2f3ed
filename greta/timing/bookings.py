"""Who has a body part, and when."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from greta.geometry.kernel import Flag, Index, direct, kernel_class

_Span = tuple[float, float, str]


class Booking(NamedTuple):
    part: str
    start: float
    end: float
    holder: str

    def shifted(self, seconds: float) -> "Booking":
        return Booking(self.part, self.start + seconds, self.end + seconds, self.holder)


@kernel_class
class Bookings:
    """For each part, spans that do not overlap, each with the id of the signal that holds it."""

    spans: dict[str, list[_Span]]

    def __init__(self, bookings: Iterable[Booking] = ()) -> None:
        self.spans = {}
        for booking in bookings:
            self.book(*booking)

    def __iter__(self) -> Iterator[Booking]:
        return iter([Booking(part, *span) for part, spans in self.spans.items() for span in spans])

    @direct
    def is_free(self, part: str, start: float, end: float) -> Flag:
        if not (spans := self.spans.get(part)):
            return True
        first: Index = _over_by(spans, start)
        return first == len(spans) or spans[first][0] > end - 1e-9

    @direct
    def holders(self, part: str, start: float, end: float) -> list[_Span]:
        if not (spans := self.spans.get(part)):
            return []
        first: Index = _over_by(spans, start)
        last = first
        while last < len(spans) and spans[last][0] <= end - 1e-9:
            last += 1
        return spans[first:last]

    @direct
    def gaps(self, part: str, start: float, end: float) -> list[tuple[float, float]]:
        """The free stretches of a span."""
        gaps = []
        for taken, freed, _ in self.holders(part, start, end):
            if taken > start:
                gaps.append((start, taken))
            start = freed
        if end > start:
            gaps.append((start, end))
        return gaps

    @direct
    def longest_gap(self, part: str, start: float, end: float) -> tuple[float, float]:
        first, last = start, start
        for gap in self.gaps(part, start, end):
            if gap[1] - gap[0] > last - first:
                first, last = gap
        return first, last

    @direct
    def book(self, part: str, start: float, end: float, holder: str) -> None:
        """Take what is still free of a span."""
        for first, last in self.gaps(part, start, end):
            spans = self.spans.setdefault(part, [])
            spans.insert(_over_by(spans, first), (first, last, holder))


@direct
def _over_by(spans: list[_Span], time: float) -> Index:
    """How many have ended."""
    low: Index = 0
    high: Index = len(spans)
    while low < high:
        middle = (low + high) // 2
        end: float = spans[middle][1]
        if end <= time:
            low = middle + 1
        else:
            high = middle
    return low
