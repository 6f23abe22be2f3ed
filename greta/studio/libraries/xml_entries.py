"""One entry in one of Greta's XML libraries."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Any

from greta.characters.character import Character
from greta.characters.file_store import LoadPass
from greta.characters.loading import read_intervals
from greta.library.entries import BehaviorSet, Entry, GazeDirection, Gesture, Movement
from greta.library.xml_output import LOST_MEANING, MinorLoss
from greta.library.xml_reader import read_xml_library
from greta.library.xml_writer import write_xml
from greta.model.lxml_tree import Element
from greta.model.xml_tree import parse_xml
from greta.studio.common.refusals import Conflict, Refusal
from greta.studio.common.saving import TextFile, back_up
from greta.studio.common.workspace import Workspace
from greta.studio.libraries.kind import EntryKind
from greta.studio.splicing.edits import applied
from greta.studio.splicing.xml_splice import XmlSpan, XmlSplicer
from greta.studio.splicing.yaml_data import same

_ROUNDING = 0.011  # Greta's angles are read to a hundredth of a degree.


class XmlLibrary:
    def __init__(self, file: TextFile, kind: EntryKind[Any], character: Character) -> None:
        self._file, self._kind, self._libraries = file, kind, character.libraries
        self._intervals = read_intervals(character.settings, LoadPass({}))
        self._root = parse_xml(file.text, str(file.path))
        self._splicer = XmlSplicer(file.text)

    def cannot_hold(self, entry: Entry, old: Entry | None) -> str:
        """What would be lost of the entry, in words."""
        written, losses = self._element(entry, old)
        lost = [loss for loss in losses if not isinstance(loss, MinorLoss)]
        back = self._read(self._splicer.written(written, ""))
        if isinstance(entry, Gesture) and isinstance(back, Gesture) and back.kind != entry.kind:
            lost.append('a kind other than the one before "=" in the name')
        if isinstance(entry, Movement | GazeDirection) and not lost and not self._moves_alike(entry, back):
            lost.append("these poses" if isinstance(entry, Movement) else "such an angle")
        return " or ".join(lost)

    def _moves_alike(self, entry: Entry, back: Entry | None) -> bool:
        """Greta tells by a movement's lexeme and poses whether it holds, and its eyes turn only so far."""
        if back is None:
            return False
        meant, found = (self._kind.form_of(e).model_dump(exclude={"means", "also"}) for e in (entry, back))
        return same(meant, found, _ROUNDING)

    def name_of(self, entry: Entry) -> str:
        """Greta puts a category in front of a gesture's name."""
        return (self._read(self._splicer.written(self._element(entry, None)[0], "")) or entry).name

    def put(self, workspace: Workspace, entry: Entry, old: Entry | None) -> tuple[str, list[str]]:
        """The new text, and notes."""
        splicer, (new, losses) = self._splicer, self._element(entry, old)
        notes = [f"Greta's XML cannot hold {loss}." for loss in losses if loss != LOST_MEANING]
        comment = [f"<!-- {' '.join(re.sub('-+', '-', entry.means).split())} -->"] * bool(entry.means)
        notes += ["Greta's XML has no place for the meaning, so it is written as a comment."] * bool(comment)
        if any(not part.isprintable() for part in comment):
            raise Refusal("XML allows no control character.", "means")
        if old is None:
            element = splicer.written(new, splicer.inner_margin(splicer.root))
            text = applied(splicer.text, [splicer.appended(splicer.root, [*comment, element])])
        else:
            span = self._span(old)
            changed = next(self._changed(span, old, new), None)
            if changed is None:
                changed = splicer.written(new, splicer.margin(span))
                notes += ["The entry had to be written anew.", back_up(workspace, self._file)]
            lines = f"\n{splicer.margin(span)}".join([*comment, changed])
            text = applied(splicer.text, [(span.start, span.end, lines)])
        return text, notes

    def without(self, entry: Entry) -> str:
        return applied(self._splicer.text, [self._splicer.removal(self._span(entry))])

    def _changed(self, span: XmlSpan, old: Entry, new: Element) -> Iterator[str]:
        """Ways to write the element that read as `new` does, the least changed first."""
        kind, splicer = self._kind, self._splicer
        # Through the form, as the new entry came, so that rounding is no difference.
        before = self._element(kind.read(old.name, kind.data_of(kind.form_of(old))), old)[0]
        meant = self._read(splicer.written(new, ""))
        for thorough in (False, True):
            text = applied(splicer.text, splicer.change(span, before, new, thorough))
            element = text[span.start : span.end + len(text) - len(splicer.text)]
            found = self._read(element)
            if found and meant and found.name == meant.name:
                forms = (kind.form_of(each).model_dump() for each in (found, meant))
                if same(next(forms), next(forms), _ROUNDING):
                    yield element

    def _element(self, entry: Entry, old: Entry | None) -> tuple[Element, list[str]]:
        # A gesture's id is no other name of it, but a part of the name that may be changing.
        if old and not isinstance(entry, Movement):
            entry = replace(entry, also=tuple(name for name in entry.also if name not in old.also))
        entry = replace(entry, greta=old is not None and old.greta and not self._has_new_names(entry, old))
        roots, losses = write_xml({self._kind.section: [entry]}, self._libraries, self._intervals)
        element = next(iter(roots.values()))[0]
        if isinstance(entry, BehaviorSet):
            self._keep_ids(element, entry, old)
        return element, list(losses.entries)

    @staticmethod
    def _has_new_names(entry: Entry, old: Entry) -> bool:
        """Names that Greta's own lexicon has stay as they are; new ones need their category."""
        if not (isinstance(entry, BehaviorSet) and isinstance(old, BehaviorSet)):
            return False
        names, known = ({c.name for slot in each.slots for c in slot.choices} for each in (entry, old))
        return any("=" not in name for name in names - known)

    def _keep_ids(self, element: Element, entry: BehaviorSet, old: Entry | None) -> None:
        """The writer numbers signals afresh, but the file has its own ids, also on signals that we skip."""
        span = old and self._span(old)
        taken = set(
            re.findall(r"""\bid\s*=\s*["'](\d+)""", self._file.text[span.start : span.end] if span else "")
        )
        free = (str(number) for number in count(1) if str(number) not in taken)
        ids = {str(n): slot.id if slot.id in taken else next(free) for n, slot in enumerate(entry.slots, 1)}
        for each in element.iterfind(".//*[@id]"):
            each.set("id", ids[each.get("id", "")])

    def _span(self, entry: Entry) -> XmlSpan:
        for element, span in reversed(list(zip(self._root, self._splicer.root.children, strict=True))):
            if element.sourceline == entry.source.line:
                found = self._read(self._splicer.text[span.start : span.end])
                if found and found.name == entry.name:
                    return span
        raise Conflict(f"{self._file.path.name} changed on disk during the save.")

    def _read(self, element: str) -> Entry | None:
        tag = self._splicer.root.tag
        file = read_xml_library(f"<{tag}>{element}</{tag}>".encode(), str(self._file.path), self._intervals)
        return next(iter(file.sections.get(self._kind.section, ())), None)
