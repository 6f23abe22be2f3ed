"""Finds the words that carry a tone, that deny, wish or forbid, and that make a number a name."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from greta.characters.text_rules import SCOPE_KINDS, TONE_KINDS, Rule, RuleFile
from greta.text.inflections import Lemmatizer
from greta.text.syntax import han_range
from greta.text.vocabulary import CLOSES, OPENS, ListedPhrase, Vocabulary, WordKeys

DENIALS, GLAD = ("denial", "late_denial"), ("good", "pleasant")

# Each group is matched by itself, as one word may be in several: "unable" is bad news and a denial.
_GROUPS = ((*TONE_KINDS, "plain"), (*SCOPE_KINDS, "plain"), ("label",), ("measure",))
_WEAK = ("trouble", "wanted")  # Within a file, their "cancel*" gives way to the "cancelled" of another kind.


class ToneWord(NamedTuple):
    kind: str
    words: range
    is_negative: bool = False
    """A denial is a part of the listed phrase, as in "can't wait" and "did not survive"."""


class ToneVocabulary:
    """Chinese is matched by characters, as "不" denies whether or not it is cut from its word."""

    def __init__(self, language: str, files: Sequence[RuleFile], lemmatizer: Lemmatizer) -> None:
        """`files` are lowest first."""
        entries = [
            ListedPhrase(
                tuple(unit for word in phrase for unit in _units(word)),
                rule,
                2 * depth + (rule.name in _WEAK),
            )
            for depth, file in enumerate(reversed(files))
            for rule in (Rule(kind, (), words=phrases) for kind, phrases in file.tone.items())
            for phrase in rule.words
        ]
        self._groups = [
            Vocabulary(language, (e for e in entries if e.rule.name in kinds), lemmatizer)
            for kinds in _GROUPS
        ]

    def find(self, words: Sequence[tuple[tuple[str, ...], WordKeys]]) -> list[ToneWord]:
        """`words` has each word's forms and keys. The result is in the order of the text."""
        keys: list[dict[str, float]] = []
        owners: list[int] = []
        openings: list[int] = []
        for index, (forms, given) in enumerate(words):
            openings += [len(keys)] * (OPENS in given)
            units = _units(forms[0])
            keys += (self._groups[0].keys((unit,) if units[1:] else forms) for unit in units)
            keys[-len(units)] |= {OPENS: 1.0} if OPENS in given else {}
            keys[-1] |= {CLOSES: 1.0} if CLOSES in given else {}
            owners += [index] * len(units)
        matches = [
            match
            for start, stop in pairwise([*openings, len(keys)])
            for vocabulary in self._groups
            for match in _matches(vocabulary, keys, range(start, stop))
        ]
        denying = {at for kind, units in matches if kind in DENIALS for at in units}
        glad = {at for kind, units in matches if kind in GLAD and units[1:] for at in units}
        found = (
            ToneWord(
                kind,
                range(owners[units[0]], owners[units[-1]] + 1),
                len(units) > 1 and bool(denying & {*units}),
            )
            for kind, units in matches
            if kind not in DENIALS or units[0] not in glad
        )
        return sorted(found, key=lambda each: each.words.start)


def _units(word: str) -> tuple[str, ...]:
    return tuple(word) if not word.isascii() and re.fullmatch(f"[{han_range(word)}]+", word) else (word,)


def _matches(
    vocabulary: Vocabulary, keys: Sequence[WordKeys], clause: range
) -> Iterator[tuple[str, tuple[int, ...]]]:
    taken: set[int] = set()
    for index in clause:
        if index not in taken and (found := vocabulary.match(keys, index, clause)):
            taken.update(found.words)
            if found.rule.name != "plain":
                yield found.rule.name, found.words
