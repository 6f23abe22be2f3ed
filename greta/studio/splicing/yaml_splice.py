"""Changes YAML text so that it holds new data, and leaves every other character where it was."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any

import yaml

from greta.model.diagnostics import GretaError
from greta.studio.common.refusals import Refusal
from greta.studio.splicing.edits import Edit, applied
from greta.studio.splicing.yaml_text import inline, item, key_text, load, pair, same


@dataclass(slots=True)
class _Span:
    """Where a value is written. A mapping's children are its keys and values in turn."""

    start: int
    end: int
    kind: str = "scalar"
    text: str = ""
    flow: bool = True
    children: "list[_Span]" = field(default_factory=list)

    def pairs(self) -> "dict[str, tuple[_Span, _Span]]":
        return {k.text: (k, v) for k, v in zip(self.children[::2], self.children[1::2], strict=True)}


def splice(text: str, data: Mapping[str, Any], name: str) -> str:
    """The text of a document whose content is `data`, as `yaml_text.load` gives it."""
    old = load(text, name)
    if not isinstance(old, dict):
        return _ended(text) + "".join(pair(key, value, 0) for key, value in data.items())
    if same(old, data):
        return text
    text = _ended(text)
    text = applied(text, _Splicer(text).change(_spans(text), old, data, None))
    try:
        if same(load(text, name), data):
            return text
    except GretaError:
        pass
    raise Refusal(
        f"{name} cannot take this change without changing something else, as when a YAML anchor (&) "
        "shares a value. Save a copy under a new name, or edit the file in a text editor."
    )


def rename_key(text: str, path: Sequence[str], new: str) -> str:
    """The key at the end of `path`, in its place and with its comments."""
    key = value = _spans(text)
    for name in path:
        if name not in value.pairs():
            return text
        key, value = value.pairs()[name]
    return text[: key.start] + key_text(new) + text[key.end :]


def _ended(text: str) -> str:
    return text if text.endswith("\n") or not text else text + "\n"


def _spans(text: str) -> _Span:
    stack = [_Span(0, 0)]
    for event in yaml.parse(text, yaml.SafeLoader):  # Its marks count characters; the C parser's vary.
        start, end = (mark.index if mark else 0 for mark in (event.start_mark, event.end_mark))
        if isinstance(event, yaml.CollectionStartEvent):
            kind = "mapping" if isinstance(event, yaml.MappingStartEvent) else "list"
            stack.append(_Span(start, end, kind, flow=bool(event.flow_style)))
        elif isinstance(event, yaml.CollectionEndEvent):
            span = stack.pop()
            span.end = end if span.flow else span.children[-1].end
            stack[-1].children.append(span)
        elif isinstance(event, yaml.NodeEvent):
            end = start + len(text[start:end].rstrip())
            stack[-1].children.append(_Span(start, end, text=getattr(event, "value", "")))
    return next(span for span in stack[0].children if span.kind == "mapping")


class _Splicer:
    def __init__(self, text: str) -> None:
        self.text = text

    def change(self, span: _Span, old: Any, new: Any, key: _Span | None) -> Iterator[Edit]:
        """`key` is the one that this value follows in a block mapping."""
        if same(old, new):
            return
        if span.kind == "mapping" and isinstance(new, Mapping) and new:
            yield from (self._flow_mapping if span.flow else self._block_mapping)(span, old, new)
        elif span.kind == "list" and isinstance(new, list | tuple) and span.flow and len(new) == len(old):
            for child, before, after in zip(span.children, old, new, strict=True):
                yield from self.change(child, before, after, None)
        elif span.kind == "list" and isinstance(new, list | tuple) and new and not span.flow:
            yield from self._block_list(span, old, new)
        elif key is not None:
            indent = self._column(key.start)
            lines = pair(key.text, new, indent)[indent:-1]
            yield from self._replace(key.start, span, lines)
        else:
            yield from self._replace(span.start, span, inline(new, True))

    def _replace(self, start: int, span: _Span, new: str) -> Iterator[Edit]:
        yield from self._lift_comments(span, start, span.end)
        yield start, span.end, new

    def _lift_comments(self, span: _Span, start: int, end: int) -> Iterator[Edit]:
        """Comments inside what is written anew move to the lines above it."""
        gaps, at = [], start
        for leaf in _leaves(span):
            if start <= leaf.start < end:
                gaps.append(self.text[at : leaf.start])
                at = leaf.end
        line = self._line_start(start)
        margin = " " * (len(head := self.text[line:start]) - len(head.lstrip(" ")))
        for comment in re.findall(r"(?<!\S)#.*", "\n".join([*gaps, self.text[at:end]])):
            yield line, line, f"{margin}{comment}\n"

    def _flow_mapping(self, span: _Span, old: Any, new: Mapping[str, Any]) -> Iterator[Edit]:
        pairs = list(span.pairs().items())
        kept = [index for index, (name, _) in enumerate(pairs) if name in new]
        if not kept or "<<" in span.pairs():
            yield from self._replace(span.start, span, inline(new))
            return
        last = pairs[kept[-1]][1][1].end
        for index, (name, (key, value)) in enumerate(pairs):
            if name in new:
                yield from self.change(value, old[name], new[name], None)
            elif index < kept[-1]:
                following = pairs[index + 1][1][0].start
                yield from self._lift_comments(span, key.start, following)
                yield key.start, following, ""
        added = "".join(f", {key_text(k)}: {inline(v, True)}" for k, v in new.items() if k not in old)
        yield from self._lift_comments(span, last, span.children[-1].end)
        yield last, span.children[-1].end, added

    def _block_mapping(self, span: _Span, old: Any, new: Mapping[str, Any]) -> Iterator[Edit]:
        pairs, first = span.pairs(), span.children[0].start
        indent = self._column(first)
        # The first key of a list's item shares its line with the dash.
        shares_line = bool(self.text[self._line_start(first) : first].strip())
        if shares_line and span.children[0].text not in new:
            lines = "".join(pair(name, value, indent) for name, value in new.items())
            yield from self._replace(first, span, lines[indent:-1])
            return
        for name, (key, value) in pairs.items():
            if name in new:
                yield from self.change(value, old[name], new[name], key)
            elif name != "<<":
                yield self._line_start(key.start), self._line_end(value.end), ""
        end = self._line_end(span.end)
        for name, data in new.items():
            if name not in pairs and not (name in old and same(old[name], data)):
                yield end, end, pair(name, data, indent)

    def _block_list(self, span: _Span, old: Any, new: Sequence[Any]) -> Iterator[Edit]:
        dashes = [self._dash_before(child.start) for child in span.children]
        starts = [self._line_start(dash) for dash in dashes]
        ends = [self._line_end(child.end) for child in span.children]
        at = starts[0]
        for before, after in _aligned([inline(each) for each in old], [inline(each) for each in new]):
            if before is None:
                yield at, at, item(new[after or 0], self._column(dashes[0]))
                continue
            at = ends[before]
            if after is None:
                yield starts[before], at, ""
            else:
                yield from self.change(span.children[before], old[before], new[after], None)

    def _dash_before(self, index: int) -> int:
        found = re.compile(r"-(?:\s+|(?<=\s)#.*)*+\Z").search(self.text, max(index - 2000, 0), index)
        return found.start() if found else index

    def _line_start(self, index: int) -> int:
        return self.text.rfind("\n", 0, index) + 1

    def _line_end(self, index: int) -> int:
        return self.text.index("\n", index) + 1

    def _column(self, index: int) -> int:
        return index - self._line_start(index)


def _leaves(span: _Span) -> Iterator[_Span]:
    if span.kind == "scalar":
        yield span
    for child in span.children:
        yield from _leaves(child)


def _aligned(old: list[str], new: list[str]) -> Iterator[tuple[int | None, int | None]]:
    """Indices of items that stay or change, in order; None beside one that is added or removed."""
    for _, first, last, since, until in SequenceMatcher(None, old, new, False).get_opcodes():
        while first < last or since < until:
            spare = (last - first) - (until - since)
            if spare > 0 and (
                since == until or _likeness(old[first + 1], new[since]) > _likeness(old[first], new[since])
            ):
                yield first, None
                first += 1
            elif spare < 0 and (
                first == last or _likeness(old[first], new[since + 1]) > _likeness(old[first], new[since])
            ):
                yield None, since
                since += 1
            else:
                yield first, since
                first, since = first + 1, since + 1


def _likeness(a: str, b: str) -> float:
    return SequenceMatcher(None, a, b).ratio()
