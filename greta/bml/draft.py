"""A document while it is being read: its parts so far, its ids and its warnings."""

from functools import cached_property
from typing import Literal

from greta.model.diagnostics import Diagnostic, quoted
from greta.model.document import Document, Intention, Signal, TimingConstraint
from greta.model.speech import Speech
from greta.model.xml_elements import XmlElement
from greta.model.xml_tree import Tag

_COMPOSITIONS: dict[str, Literal["blend", "append", "replace"] | None] = {
    "blend": "blend",
    "merge": "blend",  # BML 1.0's word.
    "append": "append",
    "replace": "replace",
}
ROOT_ATTRIBUTES = (
    *("id", "composition", "character", "characterid", "version", "lang"),
    *("reaction_type", "reaction_duration", "social_attitude"),
)


class DocumentDraft:
    """With `prosody_intends`, as in FML, boundaries and pitch accents are intentions too."""

    def __init__(self, root: XmlElement, name: str, end_as_duration: bool, prosody_intends: bool) -> None:
        self.warnings: list[Diagnostic] = []
        self.root = Tag(root, name, self.warnings)
        self.end_as_duration = end_as_duration
        self.prosody_intends = prosody_intends
        self.speeches: list[Speech] = []
        self.intentions: list[Intention] = []
        self.signals: list[Signal] = []
        self.constraints: list[TimingConstraint] = []
        self._lines: dict[str, int | None] = {}
        self._generated: dict[str, int] = {}

    @cached_property
    def written_ids(self) -> frozenset[str]:
        """Every id in the document, those still to be read too."""
        attributes = (each for element in self.root.element.iter() for each in element.attrib.items())
        return frozenset(value.strip() for key, value in attributes if key.rpartition("}")[2].lower() == "id")

    def identify(self, tag: Tag) -> str:
        """The element's id, or a new one."""
        name = tag.text("id")
        if not name:
            return self.new_id(tag.name)
        if name in self._lines:
            message = f"id {quoted(name)} is already used on line {self._lines[name]}."
            tag.warn("duplicate-id", f"{message} Both play, and references reach the first.", "id")
        self._lines.setdefault(name, tag.source.at("id").line)
        return name

    def new_id(self, stem: str) -> str:
        while True:
            self._generated[stem] = count = self._generated.get(stem, 0) + 1
            name = f"{stem}_{count}"
            if name not in self.written_ids:
                return name

    def finish(self) -> Document:
        root = self.root
        default = _COMPOSITIONS["blend"] if "composition" in root.attributes else None
        composition = root.choice("composition", _COMPOSITIONS, default)
        root.finish(ROOT_ATTRIBUTES)
        return Document(
            name=root.file,
            speeches=tuple(self.speeches),
            intentions=tuple(self.intentions),
            signals=tuple(self.signals),
            id=root.text("id"),
            composition=composition,
            diagnostics=tuple(sorted(self.warnings, key=lambda warning: warning.line or 0)),
        )
