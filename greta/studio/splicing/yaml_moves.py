"""Splicing where values also get a new key or place, and their comments go with them."""

import contextlib
from collections.abc import Mapping
from itertools import chain
from typing import Any, NamedTuple

from greta.library.yaml_text import inline, key_text
from greta.studio.common.refusals import Refusal
from greta.studio.splicing.edits import Edit, applied, line_of, margin_of
from greta.studio.splicing.yaml_spans import KeyPath, YamlText
from greta.studio.splicing.yaml_splice import splice

Moves = Mapping[KeyPath, KeyPath | None]
"""The new paths of values, or None for those deleted. What is not listed goes with its holder."""


class _Comment(NamedTuple):
    path: KeyPath
    text: str
    above: bool


def moved(text: str, moves: Moves) -> tuple[str, list[_Comment]]:
    """The text with keys renamed in place, and without the comments of what leaves its holder."""
    document = YamlText(text)
    text, edits, lifted = document.text, list[Edit](), list[_Comment]()
    owners: dict[int, KeyPath] = {}  # By the start of each line, the first value on it.
    for path, head in document.root.members():
        owners.setdefault(line_of(text, head.start)[0], path)
        new = moves.get(path)
        if new and isinstance(new[-1], str) and new[-1] != path[-1] and _stays(path, moves):
            edits.append((head.start, head.end, key_text(new[-1])))
    for comment in reversed(document.comments):
        line, following = line_of(text, comment.start())
        before = text[line : comment.start()].rstrip()
        if not before and following in owners:
            owners[line] = owners[following]
        if line in owners and (new := _new_path(owners[line], moves)) and not _stays(owners[line], moves):
            lifted.insert(0, _Comment(new, comment[0], not before))
            edits.append((line + len(before), comment.end() if before else following, ""))
    return applied(text, edits), lifted


def splice_moved(text: str, data: Mapping[str, Any], name: str, moves: Moves) -> str:
    """Where an anchor would spread a change, its aliases are written out; failing that, all aliases."""
    text, comments = moved(text, moves)
    uses = [
        [(alias.start, alias.end, inline(alias.data(), True)) for alias in aliases]
        for aliases in YamlText(text).aliases.values()
    ]
    for edits in ([], *uses):
        with contextlib.suppress(Refusal):
            return _with_comments(splice(applied(text, edits), data, name), comments)
    return _with_comments(splice(applied(text, chain(*uses)), data, name), comments)


def _new_path(path: KeyPath, moves: Moves) -> KeyPath | None:
    if not path or path in moves:
        return moves.get(path, path)
    holder = _new_path(path[:-1], moves)
    return None if holder is None else (*holder, path[-1])


def _stays(path: KeyPath, moves: Moves) -> bool:
    """Whether it, and each value around it, keeps its holder."""
    if not path:
        return True
    new = _new_path(path, moves)
    return new is not None and new[:-1] == _new_path(path[:-1], moves) and _stays(path[:-1], moves)


def _with_comments(text: str, comments: list[_Comment]) -> str:
    """Each at its value, or else at the nearest one around that."""
    document = YamlText(text)
    heads, edits = dict([((), document.root), *document.root.members()]), list[Edit]()
    taken = {comment.end() + 1 for comment in document.comments}
    for path, comment, above in comments:
        while path not in heads:
            path = path[:-1]
        line, following = line_of(document.text, heads[path].start)
        if above or following in taken:
            edits.append((line, line, f"{margin_of(text, heads[path].start)}{comment}\n"))
        else:
            edits.append((following - 1, following - 1, f"  {comment}"))
            taken.add(following)
    return applied(text, edits)
