"""The words and phrases of a language's concepts, and where they stand in a text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from greta.characters.text_rules import Rule

WordKeys = frozenset[str]
"""Every way in which an entry can name one word of a text."""

_SHORTEST_STEM = 2
_GAP = "..."
_LONGEST_GAP_WORDS = 8
_NUMBER = "<number>"


class WordMatch(NamedTuple):
    rule: Rule
    words: tuple[int, ...]
    """In order. A gap in the phrase leaves some out."""


class Vocabulary:
    """Of two entries that fit equally well, the earlier wins."""

    def __init__(self, entries: Iterable[tuple[tuple[str, ...], Rule]]) -> None:
        self._by_first: dict[str, list[tuple[int, tuple[str, ...], Rule]]] = {}
        for order, (phrase, rule) in enumerate(entries):
            for first in phrase[0].strip("^$").split("|"):
                self._by_first.setdefault(first, []).append((order, phrase, rule))

    def keys(self, forms: Sequence[str]) -> WordKeys:
        keys = set(forms)
        for form in forms:
            keys.add(f"={form}")
            keys.update(f"{form[:size]}*" for size in range(_SHORTEST_STEM, len(form) + 1))
        if forms[0][0].isdigit():
            keys.add(_NUMBER)
        return frozenset(keys)

    def match(self, words: Sequence[WordKeys], index: int, clause: range) -> WordMatch | None:
        """The entry with the most words that fits here."""
        options = {entry for key in words[index] for entry in self._by_first.get(key, ())}
        for _, phrase, rule in sorted(options, key=lambda entry: (-len(entry[1]), entry[0])):
            opens = rule.place != "anywhere" or phrase[0].startswith("^")
            closes = rule.place == "alone" or phrase[-1].endswith("$")
            if opens and index != clause.start:
                continue
            for found in _places(words, phrase[1:], index + 1, clause.stop):
                if not closes or (index, *found)[-1] == clause[-1]:
                    return WordMatch(rule, (index, *found))
        return None


def _places(
    words: Sequence[WordKeys], phrase: tuple[str, ...], start: int, stop: int
) -> Iterator[tuple[int, ...]]:
    """Each way in which the rest of a phrase fits the words from `start`."""
    if not phrase:
        yield ()
        return
    skipped = _LONGEST_GAP_WORDS if phrase[0] == _GAP and phrase[1:] else 0
    wanted, *rest = phrase[1:] if skipped else phrase
    for index in range(start, min(start + skipped + 1, stop)):
        if not words[index].isdisjoint(wanted.strip("$").split("|")):
            yield from ((index, *others) for others in _places(words, tuple(rest), index + 1, stop))
