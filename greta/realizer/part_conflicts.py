"""Gives head, torso, shoulders and gaze to one signal at a time; the more important signal wins."""

from collections.abc import Sequence

from greta.library.parts import parts_of
from greta.realizer.behaviour import Behaviour
from greta.timing.bookings import Booking, Bookings


def share_parts(items: Sequence[Behaviour], taken: Sequence[Booking]) -> Bookings:
    """A loser keeps the longest stretch that is left to it, if that is long enough."""
    bookings = Bookings(taken)
    order = sorted(
        items, key=lambda c: (-c.signal.importance, c.signal.intention is not None, c.times["start"])
    )
    for item in order:
        parts = parts_of(item.signal.modality, item.entry, item.side)
        lead, tail = _margins(item)
        wanted = gap = (item.times["start"] + lead, item.times["end"] - tail)
        for part in parts:
            gap = bookings.longest_gap(part, *gap)
        if gap != wanted:
            part, rival = next((p, held[2]) for p in parts for held in bookings.holders(p, *wanted))
            start, end = gap[0] - lead, gap[1] + tail
            if gap[1] <= gap[0] or end - start < sum(item.phases.shortest):
                item.note("dropped", f'"{rival}" has the {part}, and is as important or more.')
                continue
            item.times = item.phases.fill({"start": start, "end": end})
            item.note("shortened", f'Gives way to "{rival}".')
        for part in parts:
            bookings.book(part, *gap, item.signal.id)
    return bookings


def _margins(item: Behaviour) -> tuple[float, float]:
    """The first and last stretch, which may overlap another signal's: one fades as the next rises."""
    start, end, relax = item.times["start"], item.times["end"], item.times.get("relax", item.times["end"])
    return min(0.1, 0.2 * (end - start)), min(0.75 * (end - relax), 0.5 * (end - start))
