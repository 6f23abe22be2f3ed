"""A BML 1.0 block as a Document. A behaviour that cannot be read fails alone, under the standard's name."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from greta.bml.behaviours import BEHAVIOUR_READERS
from greta.bml.dialect import CORE, CORE_EXTENSIONS
from greta.bml.draft import DocumentDraft
from greta.bml.times import read_sync, read_time
from greta.model.diagnostics import GretaError, Source, did_you_mean, quoted
from greta.model.document import BlockWarning, Document, Signal, TimingConstraint, block_warning
from greta.model.sync import SPAN_POINTS, TimeRef
from greta.model.xml_elements import XmlElement
from greta.model.xml_tree import Tag, local_name, source_of

_KINDS: tuple[Literal["synchronize", "before", "after"], ...] = ("synchronize", "before", "after")
_HARMLESS = ("http://www.w3.org/XML/1998/namespace", "http://www.w3.org/2001/XMLSchema-instance")
_REQUIRED = 2.0  # An importance above the usual 1, so that it keeps a body part that another wants.
_TYPES = {
    "unknown-attribute": "CUSTOM_ATTRIBUTE_NOT_SUPPORTED",
    "missing-attribute": "CANNOT_CREATE_BEHAVIOR",
    "unsupported": "CANNOT_CREATE_BEHAVIOR",
}


def read_block(root: XmlElement, name: str) -> Document:
    return _Block(root, name).read()


class _Block:
    def __init__(self, root: XmlElement, name: str) -> None:
        self._file, self._namespaces = name, {"", CORE, CORE_EXTENSIONS, _namespace(root.tag)}
        custom = self._take_custom_attributes([root], "")
        self._draft = DocumentDraft(root, name, end_as_duration=False, prosody_intends=False)
        self._draft.warnings += custom
        self._required: set[str] = set()

    def read(self) -> Document:
        draft, root = self._draft, self._draft.root
        # Without the namespace it only looks like BML 1.0, and its author may never have heard of the rule.
        if "id" not in root.attributes and _namespace(root.element.tag) == CORE:
            message = 'the block has no id, and is dropped. Write <bml id="bml1">.'
            refusal = block_warning(root.source, "PARSING_FAILURE", message, refuses=True)
            return Document(root.file, diagnostics=(refusal,), dialect="standard")
        self._read_children(root, required=False)
        document = draft.finish()
        self._name_warnings(0, "")
        return replace(
            document,
            composition=document.composition or "blend",
            diagnostics=tuple(sorted(draft.warnings, key=lambda warning: warning.line or 0)),
            dialect="standard",
            constraints=tuple(draft.constraints),
            required=frozenset(self._required),
        )

    def _read_children(self, parent: Tag, required: bool) -> None:
        for tag in parent.children():
            ours = _namespace(tag.element.tag) in self._namespaces
            if ours and tag.name == "required":
                self._read_children(tag, required=True)
            elif ours and tag.name == "constraint":
                self._read_constraint(tag, required)
            else:
                self._read_behaviour(tag, ours, required)

    def _read_behaviour(self, tag: Tag, ours: bool, required: bool) -> None:
        draft, first = self._draft, len(self._draft.warnings)
        name, count = tag.text("id") or draft.new_id(tag.name), len(draft.signals) + len(draft.speeches)
        if required:
            self._required.add(name)
        if ours and tag.name in BEHAVIOUR_READERS:
            parts = [child for child in tag.element if local_name(child) != "description"]
            if custom := self._take_custom_attributes([tag.element, *parts], name):
                draft.warnings += custom
                tag = Tag(tag.element, tag.file, tag.warnings)
            tag.attributes["id"] = name
            try:
                signals = BEHAVIOUR_READERS[tag.name](tag, draft)
                draft.signals += [replace(s, importance=_REQUIRED) for s in signals] if required else signals
            except GretaError as error:
                self._survive(error, f'"{name}" is dropped', name)
        elif ours and ":" not in tag.element.tag.rpartition("}")[2]:
            message = f"<{tag.name}> is no behaviour of BML 1.0.{did_you_mean(tag.name, BEHAVIOUR_READERS)}"
            draft.warnings.append(block_warning(tag.source, "BEHAVIOR_TYPE_NOT_SUPPORTED", message, name))
        else:
            message = f'the extension <{tag.name}> is not supported, so "{name}" is dropped.'
            draft.warnings.append(block_warning(tag.source, "CUSTOM_BEHAVIOR_NOT_SUPPORTED", message, name))
        if len(draft.signals) + len(draft.speeches) == count:
            draft.signals.append(_stand_in(tag, name))
        self._name_warnings(first, name)

    def _read_constraint(self, constraint: Tag, required: bool) -> None:
        for tag in constraint.children():
            if tag.name not in _KINDS:
                tag.skip(constraint, _KINDS)
                continue
            try:
                refs = _references(tag)
            except GretaError as error:
                self._survive(error, f"<{tag.name}> is dropped", "", refuses=required)
            else:
                found = TimingConstraint(tag.name, refs[0], tuple(refs[1:]), required, tag.source)
                self._draft.constraints.append(found)

    def _survive(self, error: GretaError, outcome: str, name: str, refuses: bool = False) -> None:
        fault = error.diagnostic
        if fault.code == "limit":
            raise error
        source, message = Source(fault.file, fault.line), f"{outcome}: {fault.message}"
        self._draft.warnings.append(block_warning(source, "PARSING_FAILURE", message, name, refuses))

    def _take_custom_attributes(self, elements: Iterable[XmlElement], name: str) -> list[BlockWarning]:
        """A warning for each. They are removed, since the readers take no notice of namespaces."""
        warnings = []
        for element in elements:
            for key in list(element.attrib):
                bare = key.rpartition("}")[2]
                undeclared = ":" in bare
                if undeclared or _namespace(key) not in (*self._namespaces, *_HARMLESS):
                    message = f"the extension attribute {quoted(bare)} is not supported, and is ignored."
                    source = source_of(element, self._file)
                    warnings.append(block_warning(source, "CUSTOM_ATTRIBUTE_NOT_SUPPORTED", message, name))
                    if not undeclared:
                        del element.attrib[key]
        return warnings

    def _name_warnings(self, first: int, name: str) -> None:
        """Give the warnings of the shared readers the standard's types."""
        warnings = self._draft.warnings
        for index, plain in enumerate(warnings[first:], first):
            if not isinstance(plain, BlockWarning):
                kind = _TYPES.get(plain.code, "PARSING_FAILURE")
                warnings[index] = block_warning(Source(plain.file, plain.line), kind, plain.message, name)


def _namespace(name: str) -> str:
    return name[1:].partition("}")[0] if name.startswith("{") else ""


def _references(rule: Tag) -> list[TimeRef]:
    """The rule's own, then its children's."""
    holders = [rule] if "ref" in rule.attributes or rule.name != "synchronize" else []
    for child in rule.children():
        if child.name == "sync":
            holders.append(child)
        else:
            child.skip(rule, ("sync",))
    if len(holders) < 2 or any("ref" not in holder.attributes for holder in holders):
        raise rule.error("invalid", 'it needs two times or more, each written as ref="s1:end".')
    return [read_time(holder, "ref", blocks=True) for holder in holders]


def _stand_in(tag: Tag, name: str) -> Signal:
    """What is left of a dropped behaviour: its place in time, for the others that refer to it."""
    try:
        sync = read_sync(Tag(tag.element, tag.file, []), SPAN_POINTS, blocks=True)
    except GretaError:
        sync = {}
    return Signal(name, "wait", tag.name, sync, skipped=True, source=tag.source)
