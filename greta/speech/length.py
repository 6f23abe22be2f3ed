"""Refuses speech that would pass the limit on a performance, from a sample of its phrases.

Only saying a phrase tells how long it is, and two hours of them take eSpeak seconds. So phrases are drawn at
random until the verdict is sure: a few if the speech is far from the limit, and most if it is near.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from math import sqrt
from typing import NamedTuple

import numpy as np

from greta.model.cancellation import check_cancelled
from greta.model.limits import MAX_DURATION_S
from greta.model.speech import Phoneme, Speech
from greta.speech.script import Phrase, write_script

Timer = Callable[[Phrase, str], float]
"""The seconds from the first sound of a phrase in a language to its last."""

_MAX_WORDS = 100_000  # Twice what two hours hold at the top rate. Silent signs are bound by nothing else.
_SLOWEST_CHARACTER_S = 3.0  # A symbol read out by its name.
_FIRST_CHARS = 40_000  # A text is judged from ever more of its start, since a script of all takes seconds.
_DIGIT_LETTERS, _EDGE_LETTERS = 6, 6.0  # About as long as a digit, and as the slowing at a phrase's end.
_MAX_REPEATS = 16  # Of one phrase, to be said. Its length wavers by some milliseconds from time to time.
_WAVER = 0.001  # What that leaves in a sum, with room to spare.
_ODDS = 1e6  # Against a wrong refusal, whatever the text.
_STAKES = np.array([0.2, 0.6, 0.99])
_MIN_DRAWS = 6


class _PhraseGroup(NamedTuple):
    """Phrases that are said alike."""

    phrase: Phrase
    language: str
    repeats: int
    gaps: float
    """The seconds of natural silence after them."""
    size: float
    """A guess in letters. A poor one only makes the verdict take longer."""


def spoken_seconds(phonemes: Sequence[Phoneme]) -> float:
    return phonemes[-1].end - phonemes[0].start if phonemes else 0.0


def is_too_long(speeches: Sequence[Speech], languages: Sequence[str], rate: float, timer: Timer) -> bool:
    """Of all speeches together. False promises nothing. `rate` is the voice's own, as `timer` has it."""
    left = MAX_DURATION_S - sum(max(pause.seconds, 0.0) for speech in speeches for pause in speech.pauses)
    if not left >= 0:
        return True
    if sum(len(speech.text.split(None, _MAX_WORDS)) for speech in speeches) > _MAX_WORDS:
        message = f"the speech is over the limit of 2 hours or {_MAX_WORDS:,} words. Split it."
        raise speeches[0].source.error("limit", message)
    total, chars = sum(len(speech.text) for speech in speeches), _FIRST_CHARS
    if total * _SLOWEST_CHARACTER_S / rate <= left:
        return False
    while not _passes(_groups(speeches, languages, chars), left * (1 + _WAVER), timer):
        if chars >= total:
            return False
        chars *= 4
    return True


def _phrases(
    speeches: Sequence[Speech], languages: Sequence[str], chars: int
) -> Iterator[tuple[Phrase, str, float]]:
    """Those within the first `chars` of text, each with its language and the natural silence after it."""
    for speech, language in zip(speeches, languages, strict=True):
        if chars <= 0:
            return
        if len(speech.text) > chars:
            pauses = tuple(pause for pause in speech.pauses if pause.position < chars)
            readings = tuple(reading for reading in speech.readings if reading.start < chars)
            start = replace(speech, text=speech.text[:chars], pauses=pauses, readings=readings)
            phrases = write_script(start, language).phrases[:-1]
        else:
            phrases = write_script(speech, language).phrases
        for phrase, following in zip_longest(phrases, phrases[1:]):
            goes_on = phrase.pause is None and following and any(map(str.isalnum, following.text))
            yield phrase, phrase.language, phrase.gap if goes_on else 0.0
        chars -= len(speech.text)


def _groups(speeches: Sequence[Speech], languages: Sequence[str], chars: int) -> list[_PhraseGroup]:
    seen: Counter[object] = Counter()
    alike: dict[object, list[tuple[Phrase, str, float]]] = defaultdict(list)
    for phrase, language, gap in _phrases(speeches, languages, chars):
        check_cancelled()
        key = language, *((token.say, token.ipa, token.delivery) for token in phrase.tokens)
        seen[key] += 1
        alike[key, seen[key] % _MAX_REPEATS].append((phrase, language, gap))
    return [
        _PhraseGroup(*same[0][:2], len(same), sum(gap for _, _, gap in same), len(same) * _size(same[0][0]))
        for same in alike.values()
    ]


def _size(phrase: Phrase) -> float:
    check_cancelled()
    size = _EDGE_LETTERS
    for token in phrase.tokens:
        letters = 1 + sum(_DIGIT_LETTERS if sign.isdigit() else 1 for sign in token.say)
        size += letters / min(max(token.delivery[0], 0.3), 3.0)
    return size


def _passes(groups: Sequence[_PhraseGroup], left: float, timer: Timer) -> bool:
    """Whether the groups take more seconds than are left, by a sequential test by betting.

    Each draw is an unbiased estimate of the share of the time left that the groups still unsaid need. If they
    fit, a bet that this is over 1 cannot expect to gain, and wins `_ODDS` times its stake at most once in
    `_ODDS` (Ville's inequality).
    """
    import random

    draw = random.Random(0)
    unsaid, wealth = sum(group.size for group in groups), np.ones(len(_STAKES))
    paces = squares = 0.0
    for count, group in enumerate(sorted(groups, key=lambda group: draw.expovariate(group.size)), 1):
        sound = timer(group.phrase, group.language)
        seconds = sound * group.repeats + group.gaps if sound else 0.0
        if seconds >= left:
            return True
        pace = seconds / group.size
        wealth *= 1 + _STAKES * (pace * unsaid / left - 1)
        if wealth.mean() >= _ODDS:
            return True
        left, unsaid, paces, squares = left - seconds, unsaid - group.size, paces + pace, squares + pace**2
        mean = paces / count
        doubt = 3 * sqrt(max(squares / count - mean**2, 0.0) / count) + mean / count
        if count >= _MIN_DRAWS and (mean + doubt) * unsaid < left:  # It most likely fits.
            break
    return False
