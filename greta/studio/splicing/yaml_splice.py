"""Changes YAML text so that it holds new data, and leaves every other character where it was.

ruamel.yaml writes the whole document anew: it joins wrapped lines of entries that did not change, and
drops the comment above an entry when the entry before that is deleted.
"""

import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

from greta.library.yaml_text import inline, item, key_text, pair, pairs
from greta.model.diagnostics import GretaError
from greta.studio.common.refusals import Refusal
from greta.studio.splicing.edits import Edit, applied, line_of, margin_of
from greta.studio.splicing.yaml_data import load, same
from greta.studio.splicing.yaml_spans import YamlSpan, YamlText


def splice(text: str, data: Mapping[str, Any], name: str) -> str:
    """The text of a document whose content is `data`, as `yaml_data.load` gives it."""
    old = load(text, name)
    if not isinstance(old, dict):
        return (text and text.removesuffix("\n") + "\n") + pairs(data)
    if same(old, data):
        return text
    document = _YamlSplicer(text)
    text = applied(document.text, document.change(document.root, old, data, None))
    with contextlib.suppress(GretaError):
        if same(load(text, name), data):
            return text
    raise Refusal(
        f"{name} cannot take this change without changing something else, as when a YAML anchor (&) "
        "shares a value. Save a copy under a new name, or edit the file in a text editor."
    )


class _YamlSplicer(YamlText):
    def change(self, span: YamlSpan, old: Any, new: Any, key: YamlSpan | None) -> Iterator[Edit]:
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
            yield from self._replace(key.start, span.end, lines)
        else:
            yield from self._replace(span.start, span.end, inline(new, True))

    def _replace(self, start: int, end: int, new: str) -> Iterator[Edit]:
        """Comments inside what is written anew move to the lines above it."""
        line = line_of(self.text, start)[0]
        for comment in self.comments:
            if start <= comment.start() < end:
                yield line, line, f"{margin_of(self.text, start)}{comment[0]}\n"
        yield start, end, new

    def _flow_mapping(self, span: YamlSpan, old: Any, new: Mapping[str, Any]) -> Iterator[Edit]:
        written = list(span.pairs().items())
        kept = [index for index, (name, _) in enumerate(written) if name in new]
        if not kept or "<<" in span.pairs():
            yield from self._replace(span.start, span.end, inline(new))
            return
        last = written[kept[-1]][1][1].end
        for index, (name, (key, value)) in enumerate(written):
            if name in new:
                yield from self.change(value, old[name], new[name], None)
            elif index < kept[-1]:
                yield from self._replace(key.start, written[index + 1][1][0].start, "")
        added = "".join(f", {key_text(k)}: {inline(v, True)}" for k, v in new.items() if k not in old)
        yield from self._replace(last, span.children[-1].end, added)

    def _block_mapping(self, span: YamlSpan, old: Any, new: Mapping[str, Any]) -> Iterator[Edit]:
        written, first = span.pairs(), span.children[0].start
        indent = self._column(first)
        # The first key of a list's item shares its line with the dash.
        shares_line = bool(self.text[line_of(self.text, first)[0] : first].strip())
        if shares_line and span.children[0].text not in new:
            yield from self._replace(first, span.end, pairs(new, indent)[indent:-1])
            return
        for name, (key, value) in written.items():
            if name in new:
                yield from self.change(value, old[name], new[name], key)
            elif name != "<<":
                yield line_of(self.text, key.start)[0], line_of(self.text, value.end)[1], ""
        end = line_of(self.text, span.end)[1]
        for name, data in new.items():
            if name not in written and not (name in old and same(old[name], data)):
                yield end, end, pair(name, data, indent)

    def _block_list(self, span: YamlSpan, old: Any, new: Sequence[Any]) -> Iterator[Edit]:
        dashes = [self._dash_before(child.start) for child in span.children]
        starts = [line_of(self.text, dash)[0] for dash in dashes]
        ends = [line_of(self.text, child.end)[1] for child in span.children]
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

    def _column(self, index: int) -> int:
        return index - line_of(self.text, index)[0]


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
