"""IPA as engines write it, and which token each timed phoneme belongs to."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import numpy as np

from greta.model.arrays import Indices
from greta.model.cancellation import check_cancelled
from greta.model.speech import Phoneme
from greta.speech.edit_distance import trace_edit

VOWELS = frozenset("aeiouyæøœɐɑɒɔɘəɚɛɜɝɞɤɨɪɯɵɶʉʊʌʏᵻᵿε")
_LANGUAGE_SWITCH = re.compile(r"\([^)]*\)?")
_STRESS = {"ˈ": 2, "ˌ": 1}
_WINDOW = 800  # Letters matched at once.
_BORROWED = 1 / 3  # Of a vowel's time, for a sound that is only the glide into or out of it.
CLOSURE_S = 0.04  # The median silence before eSpeak's bursts.


@lru_cache(maxsize=512)
def is_vowel(symbol: str) -> bool:
    return any(letter in VOWELS for letter in unicodedata.normalize("NFD", symbol)) or "\u0329" in symbol


@lru_cache(maxsize=512)
def parse_symbol(name: str) -> tuple[str, int]:
    """The sound and its stress. Tone numbers and eSpeak's own signs go; a silence gives ""."""
    name = _LANGUAGE_SWITCH.sub("", name)
    stress = max((level for mark, level in _STRESS.items() if mark in name), default=0)
    symbol = "".join(c for c in name if c not in _STRESS and unicodedata.category(c)[0] in "LM")
    return symbol, stress


@lru_cache(maxsize=512)
def letters(ipa: str) -> str:
    """Only the base letters, on which two transcriptions of one word mostly agree."""
    ipa = _LANGUAGE_SWITCH.sub("", ipa)
    return "".join(c for c in ipa if unicodedata.category(c) in ("Ll", "Lu", "Lo"))


def is_modifier(symbol: str) -> bool:
    """Whether it only colours the sound before it, as "ʲ" and "ː" do."""
    return bool(symbol) and not letters(symbol)


def with_time_for_all(phonemes: Sequence[Phoneme]) -> list[Phoneme]:
    """Sounds that were stamped with no length share a neighbour's: eSpeak says a dark l inside its vowel."""
    result: list[Phoneme] = []
    waiting: list[Phoneme] = []
    for following in (*phonemes, None):
        if following and following.end <= following.start:
            waiting.append(following)
            continue
        if waiting:
            before = result[-1] if result and result[-1].end == waiting[0].start else None
            after = following if following and following.start == waiting[-1].end else None
            if after and (not before or is_vowel(after.symbol)):
                cut = after.start + _BORROWED * (after.end - after.start)
                result += _spread(waiting, after.start, cut)
                following = replace(after, start=cut)
            elif before:
                cut = before.end - _BORROWED * (before.end - before.start)
                result[-1:] = [replace(before, end=cut), *_spread(waiting, cut, before.end)]
            waiting = []
        if following:
            result.append(following)
    return result


def _spread(phonemes: Sequence[Phoneme], start: float, end: float) -> list[Phoneme]:
    spans = pairwise(np.linspace(start, end, len(phonemes) + 1).tolist())
    return [replace(p, start=first, end=last) for p, (first, last) in zip(phonemes, spans, strict=True)]


def with_modifiers(phonemes: Sequence[Phoneme], ipa: str) -> list[Phoneme]:
    """Spelt as in `ipa`, their transcription. eSpeak's events lack added length, and end after 8 bytes."""
    written = parse_symbol(ipa)[0]
    if written == "".join(phoneme.symbol for phoneme in phonemes):
        return list(phonemes)
    starts = [offset for offset, sign in enumerate(written) if letters(sign)]
    marked = [written[start:end] for start, end in pairwise([*starts, len(written)])]
    heard = [(c, index) for index, phoneme in enumerate(phonemes) for c in letters(phoneme.symbol)]
    partners = dict(match("".join(c for c, _ in heard), letters(written)))
    symbols = [""] * len(phonemes)
    for offset, (letter, index) in enumerate(heard):
        partner = marked[partners[offset]] if offset in partners else ""
        symbols[index] += partner if partner.startswith(letter) else letter
    return [replace(p, symbol=max(p.symbol, s, key=len)) for p, s in zip(phonemes, symbols, strict=True)]


def with_closures(phonemes: Sequence[Phoneme]) -> list[Phoneme]:
    """For engines that stamp a stop at its burst: start it at the silent closure, when the lips meet."""
    result: list[Phoneme] = []
    for phoneme in phonemes:
        before = result[-1] if result else None
        after_silence = before is None or before.end < phoneme.start
        if phoneme.symbol[0] in ("ptkbdɡ" if after_silence else "ptk"):
            start = max(phoneme.start - CLOSURE_S, (before.start + before.end) / 2 if before else 0.0)
            phoneme = replace(phoneme, start=start)
            if before and before.end > start:
                result[-1] = replace(before, end=start)
        result.append(phoneme)
    return result


def find_owners(phonemes: Sequence[Phoneme], transcriptions: Sequence[str]) -> tuple[int, ...]:
    """For each phoneme, the index of the word that it belongs to, given each word's IPA said alone.

    Engines merge words and expand numbers, so their own word events cannot be trusted.
    """
    heard = [(c, index) for index, phoneme in enumerate(phonemes) for c in letters(phoneme.symbol)]
    expected = [(c, index) for index, ipa in enumerate(transcriptions) for c in letters(ipa)]
    partners: dict[int, int] = {}
    for i, j in match("".join(c for c, _ in heard), "".join(c for c, _ in expected)):
        partners.setdefault(heard[i][1], expected[j][1])
    owners = []
    owner = expected[0][1] if expected else 0
    for index in range(len(phonemes)):
        owner = partners.get(index, owner)  # A sound with no partner, as in a liaison, ends the last word.
        owners.append(owner)
    return tuple(owners)


def match(first: str, second: str) -> list[tuple[int, int]]:
    """The pairs of offsets that the cheapest edit from one string to the other keeps or substitutes."""
    pairs: list[tuple[int, int]] = []
    i = j = 0
    # Long strings go window by window. Only a window's first half is kept, as its end is forced.
    while min(len(first) - i, len(second) - j) > _WINDOW:
        found = _match_whole(first[i : i + _WINDOW], second[j : j + _WINDOW])
        pairs += [(i + a, j + b) for a, b in found[: len(found) // 2 + 1]]
        i, j = pairs[-1][0] + 1, pairs[-1][1] + 1
    rest = _match_whole(first[i : i + 4 * _WINDOW], second[j : j + 4 * _WINDOW])
    return pairs + [(i + a, j + b) for a, b in rest]


def _match_whole(first: str, second: str) -> list[tuple[int, int]]:
    if first == second:
        return [(i, i) for i in range(len(first))]
    check_cancelled()
    partners = np.full(len(first), -1, np.intp)
    trace_edit(_codes(first), _codes(second), np.empty((len(first) + 1, len(second) + 1)), partners)
    return [(i, j) for i, j in enumerate(partners.tolist()) if j >= 0]


def _codes(text: str) -> Indices:
    return np.array([-ord(c) if c in VOWELS else ord(c) for c in text], np.intp)
