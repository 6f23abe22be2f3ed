"""What a tree needs beyond splicing: names changed in place, comments that travel, aliases written out."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import yaml

from greta.model.yaml_tree import Node
from greta.studio.splicing.edits import Edit, applied
from greta.studio.splicing.yaml_text import inline, key_text, load

_Lines = Mapping[str, Mapping[str, int]]
"""For each object, the line of each of its keys, and under "" its first."""


@dataclass(frozen=True, slots=True)
class Comment:
    field: str
    text: str
    above: bool


def _tokens(text: str) -> list[yaml.Token]:
    return list(yaml.scan(text, yaml.SafeLoader))  # Its marks count characters; the C parser's vary.


def renamed(text: str, names: Iterable[tuple[Node, str, str]]) -> str:
    """Each is a mapping's value with its old and new key."""
    wanted = {(node.line, old): new for node, old, new in names if old != new}
    edits = []
    for before, token in pairwise(_tokens(text) if wanted else ()):
        if isinstance(before, yaml.KeyToken) and isinstance(token, yaml.ScalarToken):
            new = wanted.pop((token.start_mark.line + 1, token.value.strip()), None)
            edits += [(token.start_mark.index, token.end_mark.index, key_text(new))] if new else []
    return applied(text, edits)


def unshared(text: str) -> Iterator[str]:
    """The text; then with the uses of one anchor written out, for each anchor; then with all written out."""
    yield text
    edits = list(_written_out(text))
    for anchor in dict.fromkeys(name for name, _ in edits):
        yield applied(text, (edit for name, edit in edits if name == anchor))
    yield applied(text, (edit for _, edit in edits))


def _written_out(text: str) -> Iterator[tuple[str, Edit]]:
    """For each alias, its anchor and the change that puts its value there. A merge stays a merge."""
    anchors: dict[str, Any] = {}
    open_nodes: list[tuple[Any, list[Any]]] = [(None, [])]
    for event in yaml.parse(text, yaml.SafeLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event, []))
            continue
        if isinstance(event, yaml.AliasEvent) and event.start_mark and event.end_mark:
            place = event.start_mark.index, event.end_mark.index
            value = anchors[str(event.anchor)]
            yield str(event.anchor), (*place, _flow(value))
            open_nodes[-1][1].append(value)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            start, parts = open_nodes.pop()
            is_mapping = isinstance(start, yaml.MappingStartEvent)
            anchor, value = (
                start.anchor,
                dict(zip(parts[::2], parts[1::2], strict=True)) if is_mapping else parts,
            )
        elif isinstance(event, yaml.ScalarEvent):
            anchor, value = event.anchor, event.value
        else:
            continue
        anchors[str(anchor)] = value
        open_nodes[-1][1].append(value)


def _flow(value: Any) -> str:
    return inline(load(yaml.safe_dump([value]), "")[0], True)


class Comments:
    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self._columns: dict[int, int] = {}
        """Where each line's comment starts. Lines count from 1."""
        end = 0
        for token in _tokens(text):
            for found in re.compile(r"#.*").finditer(text, end, max(token.start_mark.index, end)):
                start = found.start()
                self._columns[text.count("\n", 0, start) + 1] = start - text.rfind("\n", 0, start) - 1
            end = max(end, token.end_mark.index)

    def lift(self, objects: _Lines) -> tuple[str, dict[str, list[Comment]]]:
        """The text without the comments on and just above these lines, and those comments."""
        lines, columns = dict(enumerate(self._lines, 1)), dict(self._columns)
        lifted: dict[str, list[Comment]] = {}
        for key, fields in objects.items():
            for field, line in fields.items():
                first = line
                while first - 1 in columns and not lines[first - 1][: columns[first - 1]].strip():
                    first -= 1
                found = [Comment(field, lines.pop(n)[columns.pop(n) :], True) for n in range(first, line)]
                if (column := columns.pop(line, None)) is not None:
                    found.append(Comment(field, lines[line][column:], False))
                    lines[line] = lines[line][:column].rstrip()
                if found:
                    lifted.setdefault(key, []).extend(found)
        return "\n".join(lines.values()), lifted

    def put(self, lifted: Mapping[str, list[Comment]], objects: _Lines) -> str:
        lines, above = dict(enumerate(self._lines, 1)), dict[int, str]()
        for key, comments in lifted.items():
            for comment in comments:
                line = objects[key].get(comment.field, objects[key][""])
                margin = lines[line][: -len(lines[line].lstrip())]
                if comment.above or lines[line] != self._lines[line - 1] or line in self._columns:
                    above[line] = f"{above.get(line, '')}{margin}{comment.text}\n"
                else:
                    lines[line] += f"  {comment.text}"
        return "\n".join(above.get(number, "") + line for number, line in lines.items())
