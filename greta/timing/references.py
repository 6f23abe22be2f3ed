"""Finds the point that a time reference names, or the one that its author most likely meant."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from greta.model.diagnostics import MAX_HINTS, Diagnostic, did_you_mean, nearest
from greta.model.sync import TimeRef
from greta.timing.elements import Element

_NUMBER = re.compile(r"\d{1,9}$")


class TimePoint(NamedTuple):
    """A point of the element with this index, or with None the start of the request; plus an offset."""

    element: int | None
    point: str
    offset: float


class References:
    def __init__(self, elements: Sequence[Element]) -> None:
        self._elements = elements
        self._first: dict[str, int] = {}
        for index, element in enumerate(elements):
            self._first.setdefault(element.id, index)
        self._speech = next((i for i, element in enumerate(elements) if element.inner is not None), None)
        self.diagnostics: list[Diagnostic] = []

    def link(self, holder: int, point: str, ref: TimeRef) -> TimePoint | None:
        """Where `point` of the element `holder` is tied to. None leaves the point to its natural time."""
        if ref.point is None:
            return TimePoint(None, "", ref.offset)
        owner = holder if ref.owner is None else self._first.get(ref.owner)
        found = None if owner is None else self._elements[owner].point(ref.point)
        if found is not None:
            return TimePoint(owner, found, ref.offset)
        if owner is None or owner == holder:
            owner = self._speech if self._speech != holder else None
        link = self._guess(owner, point, ref.point, ref.offset)
        if link is not None and link.element is not None:
            outcome = f' "{self._elements[link.element].id}:{link.point}" is used.'
        else:
            hint = did_you_mean(ref.owner or "", self._first) if len(self.diagnostics) < MAX_HINTS else ""
            outcome = f" It is left out.{hint}"
        message = f'{point}="{ref}" names nothing in this document.{outcome}'
        self.diagnostics.append(self._elements[holder].source.at(point).warning("unknown-reference", message))
        return link

    def _guess(self, owner: int | None, point: str, name: str, offset: float) -> TimePoint | None:
        if owner is None:
            return None
        element, closing = self._elements[owner], point in ("relax", "end")
        found = element.point(name)
        if found is None and len(self.diagnostics) < MAX_HINTS:
            found = _nearest_marker(name, element.markers or element.phases.points, closing)
        return TimePoint(owner, found or ("end" if closing else "start"), offset)


def _nearest_marker(name: str, names: Sequence[str], closing: bool) -> str | None:
    """Markers are mostly numbered, so the number counts for more than the spelling."""
    number = _NUMBER.search(name)
    numbered = {int(found[0]): other for other in reversed(names) if (found := _NUMBER.search(other))}
    if number is None or not numbered:
        return nearest(name, names)
    wanted = int(number[0])
    if closing:
        return next((numbered[n] for n in sorted(numbered) if n >= wanted), None)
    return numbered[min(numbered, key=lambda n: (abs(n - wanted), n))]
