"""Checks the names by which library entries refer to one another."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from greta.library.entries import Entry
from greta.library.libraries import EntryTable, Libraries
from greta.library.lookup import find_exact
from greta.model.diagnostics import Diagnostic, Source, nearest

_HABITS = re.compile(r".*=|_(?:ges|pos|signal)(?=_|$)")
_SLIP = 0.72


class DanglingName(NamedTuple):
    """A name that finds nothing."""

    kind: str
    name: str
    table: EntryTable[Entry]
    entry: Entry
    """The one that uses the name."""
    source: Source

    def warning(self, owner: str = "") -> Diagnostic:
        """`owner` is the character whose libraries were searched."""
        # A category or suffix that two names share says nothing of whether one was meant for the other.
        names = {_stem(name): name for name in self.table.names}
        meant = self.table.get(names.get(nearest(_stem(self.name), names, _SLIP) or "", ""))
        hint = f'Did you mean "{meant.name}"?' if meant else "Add it, or remove the name."
        place = f"{owner}'s libraries" if owner else "the libraries"
        return self.source.warning("dangling-name", f'no {self.kind} "{self.name}" in {place}. {hint}')


def _stem(name: str) -> str:
    return _HABITS.sub("", name.lower())


def missing_names(libraries: Libraries) -> list[DanglingName]:
    """Each at its first use in a file."""
    found: dict[tuple[str, str, str], DanglingName | None] = {}
    for kind, name, table, entry, source in name_uses(libraries):
        key = kind, name.lower(), source.file
        if key not in found:
            found[key] = None if find_exact(table, name) else DanglingName(kind, name, table, entry, source)
    return list(filter(None, found.values()))


def name_uses(libraries: Libraries) -> Iterator[tuple[str, str, EntryTable[Entry], Entry, Source]]:
    """Each use of a name, as the fields of a DanglingName."""
    for behaviors in libraries.intentions:
        for slot in behaviors.slots:
            for choice in slot.choices:
                yield slot.modality, choice.name, libraries.of(slot.modality), behaviors, slot.source
    hands, units = libraries.of("hands"), libraries.of("action_units")
    for gesture in libraries.gestures:
        for pose in (*gesture.poses, *gesture.other):
            yield "hand shape", pose.shape, hands, gesture, gesture.source
    for face in libraries.faces:
        for unit in face.units:
            yield "action unit", str(unit.number), units, face, face.source
    for mood in libraries.moods:
        if mood.face:
            yield "face", mood.face, libraries.of("face"), mood, mood.source
