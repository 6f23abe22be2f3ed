"""Who has a body part, and when."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from greta.geometry.kernel import Index, kernel_class

_Id = str  # Under this name, compiled code also takes its subclasses.
_Span = tuple[float, float, _Id]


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

    def is_free(self, part: str, start: float, end: float) -> bool:
        if not (spans := self.spans.get(part)):
            return True
        first: Index = _over_by(spans, start)
        return first == len(spans) or spans[first][0] > end - 1e-9

    def holders(self, part: str, start: float, end: float) -> list[_Span]:
        if not (spans := self.spans.get(part)):
            return []
        first: Index = _over_by(spans, start)
        last = first
        while last < len(spans) and spans[last][0] <= end - 1e-9:
            last += 1
        return spans[first:last]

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

    def longest_gap(self, part: str, start: float, end: float) -> tuple[float, float]:
        first, last = start, start
        for gap in self.gaps(part, start, end):
            if gap[1] - gap[0] > last - first:
                first, last = gap
        return first, last

    def book(self, part: str, start: float, end: float, holder: _Id) -> None:
        """Take what is still free of a span."""
        for first, last in self.gaps(part, start, end):
            spans = self.spans.setdefault(part, [])
            spans.insert(_over_by(spans, first), (first, last, holder))


def _over_by(spans: list[_Span], time: float) -> int:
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
