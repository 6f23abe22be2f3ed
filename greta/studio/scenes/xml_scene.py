"""Greta's environment XML, into the editor's form and back into the same text."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import degrees, radians
from pathlib import Path
from typing import Any

from lxml import etree

from greta.model.xml_tree import Tag, parse_xml
from greta.scene.environment import GROUPS, is_in_radians, read_environment, read_triple
from greta.studio.scenes.form import ObjectForm, SceneForm, children_of, hex_of, matched
from greta.studio.splicing.edits import Edit, applied
from greta.studio.splicing.xml_splice import XmlSpan, XmlSplicer

_GROUP_PARTS = {"position": "position", "orientation": "rotation", "scale": "scale"}
"""Elements in the order that Greta writes them, and the field that each holds."""
_LEAF_PARTS = {"size": "size"}


@dataclass(frozen=True, slots=True)
class _XmlObject:
    thing: ObjectForm
    text: str
    """Its element, with the indent of its first line."""
    in_radians: bool = False


class XmlScene:
    def __init__(self, text: str, path: Path) -> None:
        self._splicer = XmlSplicer(text)
        root = parse_xml(text, str(path))
        scene = read_environment(root, str(path))
        self.warnings = scene.diagnostics
        self._found = {each.thing.key: each for each in self._walk(Tag(root, "", []), self._splicer.root, "")}
        things = [each.thing for each in self._found.values()]
        self.form = SceneForm(format="xml", things=things, background=hex_of(scene.background))

    def _walk(self, holder: Tag, span: XmlSpan, parent: str) -> Iterator[_XmlObject]:
        for index, (tag, place) in enumerate(zip(holder, span.children, strict=True)):
            if tag.name not in (*GROUPS, "leaf"):
                continue
            is_leaf, key = tag.name == "leaf", f"{parent}/{index}"
            # Of two sizes the reader takes the last, and of two placements the first.
            parts = {part.name: part for part in (tag if is_leaf else reversed(list(tag)))}
            in_radians = "orientation" in parts and is_in_radians(parts["orientation"])
            values: dict[str, Any] = {"kind": "leaf", "asset": tag.text("reference")} if is_leaf else {}
            fields = _LEAF_PARTS if is_leaf else _GROUP_PARTS
            values |= {field: read_triple(parts[name]) for name, field in fields.items() if name in parts}
            if in_radians and not is_leaf:
                values["rotation"] = [round(degrees(angle), 4) for angle in values["rotation"]]
            text = self._splicer.margin(place) + self._splicer.text[place.start : place.end]
            yield _XmlObject(
                ObjectForm(key=key, parent=parent, name=tag.text("id"), **values), text, in_radians
            )
            yield from () if is_leaf else self._walk(tag, place, key)

    def text_of(self, form: SceneForm) -> str:
        was = {key: self._found[old.key] for key, old in matched(self.form.things, form.things).items()}
        held, step = children_of(form.things), self._splicer.step

        def with_members(splicer: XmlSplicer, old_key: str | None, key: str) -> str:
            """The element's text, holding what the object of `key` now holds."""
            known = {was[thing.key].thing.key: thing for thing in held[key] if thing.key in was}
            edits, added = list[Edit](), list(held[key])
            for index, span in enumerate(splicer.root.children):
                if thing := known.get(f"{old_key}/{index}"):
                    edits.append((span.start, span.end, written(thing, splicer.margin(span))))
                    added.remove(thing)
                elif f"{old_key}/{index}" in self._found:
                    edits.append(splicer.removal(span))
            if added:
                margin = splicer.inner_margin(splicer.root)
                edits.append(splicer.appended(splicer.root, [written(thing, margin) for thing in added]))
            return applied(splicer.text, edits)

        def written(thing: ObjectForm, margin: str) -> str:
            old = was.get(thing.key)
            blank = "<leaf/>" if thing.kind == "leaf" else "<node/>"
            text = with_members(
                XmlSplicer(old.text if old else blank, step), old.thing.key if old else None, thing.key
            )
            splicer = XmlSplicer(text, step)
            text = applied(text, _own_changes(splicer, old, thing)).lstrip()
            return text.replace(f"\n{splicer.margin(splicer.root)}", f"\n{margin}")

        return with_members(self._splicer, "", "")


def _own_changes(splicer: XmlSplicer, old: _XmlObject | None, thing: ObjectForm) -> Iterator[Edit]:
    """To the name, and the placement or size, of the element that is the splicer's root."""
    span, parts = splicer.root, _LEAF_PARTS if thing.kind == "leaf" else _GROUP_PARTS
    head = {"id": old.thing.name, "reference": old.thing.asset} if old else {"id": "", "reference": ""}
    yield from span.with_attributes(_differing(head, {"id": thing.name.strip(), "reference": thing.asset}))
    missing = []
    for order, (tag, field) in enumerate(parts.items()):
        in_radians = bool(old and old.in_radians and tag == "orientation")
        after = _axes(getattr(thing, field), in_radians)
        changes = _differing(_axes(getattr(old.thing, field), in_radians), after) if old else after
        if not changes:
            continue
        if own := [child for child in span.children if child.name == tag]:
            yield from own[-1 if tag == "size" else 0].with_attributes(changes)
        elif later := [child for child in span.children if child.name not in list(parts)[:order]]:
            yield splicer.inserted(later[0], [etree.Element(tag, after)])
        else:
            missing.append(splicer.written(etree.Element(tag, after), ""))
    if missing:
        yield splicer.appended(span, missing)


def _differing(before: Mapping[str, str], after: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in after.items() if value != before[name]}


def _axes(numbers: tuple[float, ...], in_radians: bool) -> dict[str, str]:
    return {axis: f"{radians(n) if in_radians else n:.10g}" for axis, n in zip("xyz", numbers, strict=True)}
