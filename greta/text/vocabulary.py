"""The words and phrases of a language's concepts, and where they stand in a text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from greta.characters.text_rules import Rule
from greta.text.inflections import SEPARABLE_VERB, Lemmatizer
from greta.text.word_forms import guess_bases

WordKeys = Mapping[str, float]
"""Every way in which an entry can name one word of a text, and how sure that reading is."""
_KeysByIndex = Sequence[WordKeys] | Mapping[int, WordKeys]

OPENS, CLOSES = "^", "$"
"""The keys of a word that starts a clause, and of one that ends it or stands before a joiner."""

# These rank the kinds of evidence, and are not measured.
_IN_PHRASE, _AS_LISTED, _INFLECTED, _GUESSED = 0.95, 0.85, 0.75, 0.6
_SHORTEST_STEM = 2
_GAP = "..."
_LONGEST_GAP_WORDS = 8
_NUMBER = "<number>"
_KEPT_WORDS = 1000  # So many make up most of any talk.


class WordMatch(NamedTuple):
    rule: Rule
    words: tuple[int, ...]
    """In order. A gap in the phrase leaves some out."""
    confidence: float


class ListedPhrase(NamedTuple):
    words: tuple[str, ...]
    rule: Rule
    depth: int
    """How many files are laid over its own."""


class Vocabulary:
    def __init__(self, language: str, phrases: Iterable[ListedPhrase], lemmatizer: Lemmatizer) -> None:
        self._language, self._lemmatizer = language, lemmatizer
        self._by_first: dict[str, list[ListedPhrase]] = {}
        self._with_ranks: dict[str, list[tuple[int, ListedPhrase, frozenset[str]]]] = {}
        self._known_keys = lru_cache(_KEPT_WORDS)(self._keys)
        for phrase in phrases:
            self._add(phrase)
            if language == "de" and (verb := SEPARABLE_VERB.fullmatch(" ".join(phrase.words))):
                self._add(phrase._replace(words=(verb[2], _GAP, verb[1] + CLOSES)))

    def __contains__(self, word: object) -> bool:
        return word in self._listed or f"={word}" in self._listed

    def keys(self, forms: Sequence[str], *, is_capital: bool = False) -> dict[str, float]:
        """For a word with these folded forms. A capital counts only within a clause."""
        return self._known_keys(tuple(forms), is_capital).copy()

    def _keys(self, forms: tuple[str, ...], is_capital: bool) -> dict[str, float]:
        lemmas = self._lemmatizer.lemmas(forms)
        guesses = [f"{form[:size]}*" for form in forms for size in range(_SHORTEST_STEM, len(form) + 1)]
        bases = [] if lemmas else list(guess_bases(forms[-1], self._language))
        if bases and forms[-1] not in self:
            guesses += bases + self._lemmatizer.lemmas(bases)
        written = [f"+{forms[0]}"] if is_capital else []
        written += [*forms, *(f"={form}" for form in forms), *[_NUMBER] * forms[0][0].isdigit()]
        keys = dict.fromkeys(guesses, _GUESSED) | dict.fromkeys(lemmas, _INFLECTED)
        return keys | dict.fromkeys(written, _AS_LISTED)

    def match(self, words: _KeysByIndex, index: int, clause: range) -> WordMatch | None:
        """The longest phrase that fits here; then the later file's; then the nearest to what is written."""
        if self._by_first.keys().isdisjoint(words[index]):
            return None
        following = words[index + 1] if index + 1 < clause.stop else None
        options = [
            ((rank, phrase.depth, -sure), phrase)
            for key, sure in words[index].items()
            for rank, phrase, second in self._ranked(key)
            if not second or (following and not following.keys().isdisjoint(second))
        ]
        for _, (wanted, rule, _) in sorted(options, key=lambda option: option[0]):
            if rule.place != "anywhere" and index != clause.start:
                continue
            for found in _places(words, wanted, index, clause.stop):
                if rule.place != "alone" or found[-1] == clause[-1]:
                    return WordMatch(rule, found, _IN_PHRASE if found[1:] else _fit(words[index], wanted[0]))
        return None

    def _ranked(self, first: str) -> Sequence[tuple[int, ListedPhrase, frozenset[str]]]:
        """The phrases that begin so, each with its rank by length and the keys of its second word."""
        if first not in self._by_first:
            return ()
        if first not in self._with_ranks:
            self._with_ranks[first] = [
                (phrase.words.count(_GAP) - len(phrase.words), phrase, _second_keys(phrase.words))
                for phrase in self._by_first[first]
            ]
        return self._with_ranks[first]

    def _add(self, phrase: ListedPhrase) -> None:
        for first in _alternatives(phrase.words[0]):
            self._by_first.setdefault(first, []).append(phrase)

    @cached_property
    def _listed(self) -> set[str]:
        """Every word of every phrase. English never asks, and starts sooner."""
        phrases = chain.from_iterable(self._by_first.values())
        return {word for phrase in phrases for wanted in phrase.words for word in _alternatives(wanted)}


def _second_keys(phrase: Sequence[str]) -> frozenset[str]:
    """Empty if no word has to come straight after the first."""
    return frozenset(_alternatives(phrase[1])) if phrase[1:] and _GAP not in phrase[:2] else frozenset()


def _places(words: _KeysByIndex, phrase: Sequence[str], start: int, stop: int) -> Iterator[tuple[int, ...]]:
    """Each way in which a phrase fits the words from `start`."""
    if not phrase:
        yield ()
        return
    skipped = _LONGEST_GAP_WORDS if phrase[0] == _GAP and phrase[1:] else 0
    wanted, *rest = phrase[1:] if skipped else phrase
    for index in range(start, min(start + skipped + 1, stop)):
        if _fit(words[index], wanted):
            yield from ((index, *others) for others in _places(words, rest, index + 1, stop))


def _fit(word: WordKeys, wanted: str) -> float:
    """How sure it is that the word is the one wanted; 0 if it is not."""
    if (wanted[0] == OPENS and OPENS not in word) or (wanted[-1] == CLOSES and CLOSES not in word):
        return 0.0
    keys = _alternatives(wanted)
    return word.get(keys[0], 0.0) if len(keys) == 1 else max([word.get(key, 0.0) for key in keys])


def _alternatives(wanted: str) -> list[str]:
    return wanted.strip(OPENS + CLOSES).split("|")
