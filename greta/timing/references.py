"""Finds the point that a time reference names, or the one that its author most likely meant."""

import re
from collections.abc import Sequence

from greta.model.diagnostics import MAX_HINTS, Diagnostic, did_you_mean, nearest
from greta.model.sync import TimeRef
from greta.timing.elements import Element

_NUMBER = re.compile(r"\d{1,9}$")


Link = tuple[int | None, str, float]
"""A point of the element with this index, or with None the start of the request; plus an offset."""


class References:
    def __init__(self, elements: Sequence[Element]) -> None:
        self._elements = elements
        self.first: dict[str, int] = {}
        """The index of the element that an id reaches."""
        for index, element in enumerate(elements):
            self.first.setdefault(element.id, index)
        self.diagnostics: list[Diagnostic] = []

    def guess(self, holder: int, point: str, ref: TimeRef) -> Link | None:
        """Where `point` of the element `holder` is tied to by a `ref` that names nothing.

        None leaves the point to its natural time.
        """
        assert ref.point is not None
        owner = holder if ref.owner is None else self.first.get(ref.owner)
        if owner is None or owner == holder:
            owner = 0 if holder and self._elements[0].inner is not None else None  # Speech comes first.
        link = self._nearest(owner, point, ref.point, ref.offset)
        if link is not None and owner is not None:
            outcome = f' "{self._elements[owner].id}:{link[1]}" is used.'
        else:
            hint = did_you_mean(ref.owner or "", self.first) if len(self.diagnostics) < MAX_HINTS else ""
            outcome = f" It is left out.{hint}"
        message = f'{point}="{ref}" names nothing in this document.{outcome}'
        self.diagnostics.append(self._elements[holder].source.at(point).warning("unknown-reference", message))
        return link

    def _nearest(self, owner: int | None, point: str, name: str, offset: float) -> Link | None:
        if owner is None:
            return None
        element, closing = self._elements[owner], point in ("relax", "end")
        found = element.point(name)
        if found is None and len(self.diagnostics) < MAX_HINTS:
            found = _nearest_marker(name, element.markers or element.phases.points, closing)
        return owner, found or ("end" if closing else "start"), offset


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
