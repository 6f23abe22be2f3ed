"""What writing all of Greta's XML libraries has in common."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lxml import etree

from greta.library.entries import Entry
from greta.model.diagnostics import Diagnostic
from greta.model.lxml_tree import Element


def add(parent: Element, tag: str, attributes: Mapping[str, object] | None = None) -> Element:
    return etree.SubElement(parent, tag, {key: as_text(value) for key, value in (attributes or {}).items()})


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value + 0.0:.12g}" if isinstance(value, float) else str(value)


class MinorLoss(str):
    """One that leaves the movement as it was."""


LOST_MEANING = MinorLoss('"means"')


@dataclass
class Losses:
    """What a conversion cannot carry over."""

    entries: dict[str, list[Entry]] = field(default_factory=dict)

    def note(self, entry: Entry, losses: Mapping[str, object]) -> None:
        """Each of the things whose value is true."""
        for what in (what for what, lost in losses.items() if lost):
            if entry not in (entries := self.entries.setdefault(what, [])):
                entries.append(entry)

    def warnings(self) -> list[Diagnostic]:
        """One for each kind of loss, at its first entry."""
        warnings = []
        for what, entries in self.entries.items():
            names = ", ".join(f'"{entry.name}"' for entry in entries[:3])
            more = f" and {len(entries) - 3} more" if len(entries) > 3 else ""
            message = f"Greta's XML cannot hold {what}: see {names}{more}."
            warnings.append(entries[0].source.warning("not-carried", message))
        return warnings
