"""Greta's environment XML, into the editor's form and back into the same text."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import degrees, radians
from pathlib import Path
from typing import Any

from greta.model.xml_tree import Element, Tag, parse_xml
from greta.scene.environment import read_environment
from greta.studio.scenes.form import ObjectForm, SceneForm, children_of, hex_of, matched
from greta.studio.splicing.edits import Edit, applied
from greta.studio.splicing.xml_splice import Span, Splicer, escaped

BLANK = "<environment>\n</environment>\n"
_MEMBERS = ("node", "animatable", "leaf")
_PARTS = {"position": "position", "orientation": "rotation", "scale": "scale", "size": "size"}
"""Elements in the order that Greta writes them, and the field that each holds."""


@dataclass(frozen=True, slots=True)
class _XmlObject:
    thing: ObjectForm
    span: Span
    in_radians: bool


class XmlScene:
    def __init__(self, text: str, path: Path) -> None:
        self._text, self._splicer = text, Splicer(text)
        root = parse_xml(text.encode("utf-8-sig"), str(path))
        scene = read_environment(root, str(path))
        self.warnings = scene.diagnostics
        self._found = {each.thing.key: each for each in _walk(root, self._splicer.root, "")}
        things = [each.thing for each in self._found.values()]
        self.form = SceneForm(format="xml", things=things, background=hex_of(scene.background))

    def text_of(self, form: SceneForm) -> str:
        was = {key: self._found[old.key] for key, old in matched(self.form.things, form.things).items()}
        writer = _Writer(
            self._splicer, children_of(self.form.things), children_of(form.things), self._found, was
        )
        return applied(self._text, writer.members(self._splicer.root, "", "", []))


def _walk(element: Element, span: Span, parent: str) -> Iterator[_XmlObject]:
    children = (child for child in element if isinstance(child.tag, str))
    for index, (child, place) in enumerate(zip(children, span.children, strict=True)):
        tag, key = Tag(child, "", []), f"{parent}/{index}"
        if tag.name not in _MEMBERS:
            continue
        is_leaf, in_radians = tag.name == "leaf", False
        values: dict[str, Any] = {}
        for part in tag.children():
            # Of two sizes the reader takes the last, and of two placements the first.
            if (
                part.name in _PARTS
                and (part.name == "size") == is_leaf
                and (is_leaf or _PARTS[part.name] not in values)
            ):
                numbers = [
                    part.number(axis, float(part.name in ("scale", "size")), -1e5, 1e5) for axis in "xyz"
                ]
                if part.name == "orientation" and part.text("type").lower().startswith("radian"):
                    numbers, in_radians = [round(degrees(number), 4) for number in numbers], True
                values[_PARTS[part.name]] = numbers
        asset = tag.text("reference") if is_leaf else ""
        thing = ObjectForm(
            key=key,
            parent=parent,
            name=tag.text("id"),
            kind="leaf" if is_leaf else "group",
            asset=asset,
            **values,
        )
        yield _XmlObject(thing, place, in_radians)
        yield from () if is_leaf else _walk(child, place, key)


@dataclass(frozen=True, slots=True)
class _Writer:
    splicer: Splicer
    held_before: Mapping[str, list[ObjectForm]]
    held: Mapping[str, list[ObjectForm]]
    found: Mapping[str, _XmlObject]
    was: Mapping[str, _XmlObject]

    def members(self, span: Span, old_key: str, key: str, parts: list[str]) -> Iterator[Edit]:
        """`parts` are other elements to add, before the new members."""
        staying = {self.was[t.key].thing.key: t for t in self.held[key] if t.key in self.was}
        staying = {old: thing for old, thing in staying.items() if self.found[old].thing.parent == old_key}
        for old in self.held_before[old_key]:
            place = self.found[old.key].span
            if old.key in staying:
                yield place.start, place.end, self._written(staying[old.key], self.splicer.margin(place))
            else:
                yield self.splicer.removal(place)
        margin, there = self.splicer.inner_margin(span), {thing.key for thing in staying.values()}
        if added := parts + [self._written(t, margin) for t in self.held[key] if t.key not in there]:
            yield self.splicer.appended(span, added)

    def _written(self, thing: ObjectForm, margin: str) -> str:
        if (old := self.was.get(thing.key)) is None:
            return self._new(thing, margin)
        span, splicer = old.span, self.splicer
        edits = list(_attributes(span, _head(old.thing), _head(thing)))
        appended = []
        for order, (tag, field) in enumerate(_PARTS.items()):
            if getattr(thing, field) == getattr(old.thing, field) or (tag == "size") != (
                thing.kind == "leaf"
            ):
                continue
            before, after = (
                _axes(getattr(t, field), old.in_radians and tag == "orientation") for t in (old.thing, thing)
            )
            if own := [child for child in span.children if _name(child) == tag]:
                edits += _attributes(own[-(tag == "size")], before, after)
            elif later := [child for child in span.children if _name(child) not in list(_PARTS)[:order]]:
                edits.append(
                    (later[0].start, later[0].start, f"{_element(tag, after)}\n{splicer.margin(later[0])}")
                )
            else:
                appended.append(_element(tag, after))
        edits += self.members(span, old.thing.key, thing.key, appended)
        text = applied(splicer.text[: span.end], _apart(edits))[span.start :]
        return text.replace(f"\n{splicer.margin(span)}", f"\n{margin}")

    def _new(self, thing: ObjectForm, margin: str) -> str:
        tag = "leaf" if thing.kind == "leaf" else "node"
        inner = margin + self.splicer.inner_margin(self.splicer.root)
        tags = ["size"] if tag == "leaf" else ["position", "orientation", "scale"]
        parts = [_element(part, _axes(getattr(thing, _PARTS[part]), False)) for part in tags]
        parts += [self._written(child, inner) for child in self.held[thing.key]]
        head = _element(tag, {name: value for name, value in _head(thing).items() if value})[:-2]
        return f"{head}>" + "".join(f"\n{inner}{part}" for part in parts) + f"\n{margin}</{tag}>"


def _apart(edits: list[Edit]) -> list[Edit]:
    """An insertion before an element that is removed with its line goes to the start of that removal."""
    cuts = [(start, end) for start, end, _ in edits if start < end]
    return [
        next(
            ((a, a, f"\n{new.rstrip()}") for a, b in cuts if start == end and a < start < b),
            (start, end, new),
        )
        for start, end, new in edits
    ]


def _name(span: Span) -> str:
    return span.tag.rpartition(":")[2].lower()


def _head(thing: ObjectForm) -> dict[str, str]:
    return {"id": thing.name.strip(), "reference": thing.asset}


def _axes(numbers: tuple[float, ...], in_radians: bool) -> dict[str, str]:
    return {axis: f"{radians(n) if in_radians else n:.10g}" for axis, n in zip("xyz", numbers, strict=True)}


def _element(tag: str, attributes: Mapping[str, str]) -> str:
    return f"<{tag}" + "".join(f' {name}="{escaped(value)}"' for name, value in attributes.items()) + "/>"


def _attributes(span: Span, before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[Edit]:
    for name, value in after.items():
        if value == before[name]:
            continue
        if found := span.attributes.get(name):
            yield *found.span(3), escaped(value)
        else:
            yield span.head_end, span.head_end, f' {name}="{escaped(value)}"'
