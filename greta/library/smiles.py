"""Tells a smile by what it does to the lips, so that a user's own faces and action units are known too."""

from collections.abc import Iterable

from greta.library.entries import Entry, Face
from greta.library.libraries import Libraries
from greta.model.document import ActionUnit

_RAISE_CORNER_FAPS = (12, 13, 59, 60)
_LEAST_SMILE = 30  # A full smile raises the corners by 350, and a dimple by 40.


def is_smile(entry: Entry | None, libraries: Libraries) -> bool:
    return isinstance(entry, Face) and raises_lip_corners(entry.units, libraries)


def raises_lip_corners(units: Iterable[ActionUnit], libraries: Libraries) -> bool:
    for unit in units:
        shape = libraries.action_units.get(str(unit.number))
        raised = max(shape.faps.get(number, 0.0) for number in _RAISE_CORNER_FAPS) if shape else 0.0
        if raised * max(unit.left, unit.right) > _LEAST_SMILE:
            return True
    return False
