"""Moving aligned phonemes to the times that a service or a subtitle file gives for their words."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, groupby
from statistics import mode

import numpy as np

from greta.model.arrays import Floats
from greta.model.speech import Word
from greta.speech.phonemes import match
from greta.speech.recordings.aligner import Aligner
from greta.speech.recordings.times import Timed, Times

_LINGER_S = 0.3  # A cue of one word that outlasts it by more has silence in it.
_NUDGE_S = 1e-7  # Where one word ends as the next starts, this tells the two anchors apart.

Partners = Mapping[int, Sequence[int]]
"""By word of the text, the indices of the given entries that spell it."""


def find_partners(words: Sequence[Word], times: Times) -> Partners:
    ours, theirs = _spelling(words), _spelling(times.words)
    partners: dict[int, list[int]] = defaultdict(list)
    for i, j in match("".join(c for c, _ in ours), "".join(c for c, _ in theirs)):
        (our_letter, word), (their_letter, entry) = ours[i], theirs[j]
        # One side may write a number in digits, and the other in words.
        if our_letter == their_letter or our_letter.isdigit() != their_letter.isdigit():
            partners[word].append(entry)
    if not partners or sum(map(len, partners.values())) < len(ours) / 2:
        raise times.source.error("times", "the timed words are not those of the text. Check both.")
    sizes, used = Counter(entry for _, entry in theirs), Counter(chain(*partners.values()))
    for word, entries in partners.items():
        # A stray letter may have been paired with a word that the text lacks, such as "um".
        main = mode(entries)
        others = [] if times.words[main].is_cue else [e for e in entries if 2 * used[e] > sizes[e]]
        partners[word] = sorted({main, *others})
    return partners


def stretched(spans: Floats, words: Sequence[Word], given: Sequence[Timed], partners: Partners) -> Floats:
    """The phonemes' (start, end) rows, moved so that the aligned `words` start and end as given."""
    starts: list[tuple[float, float]] = []  # Our time, and theirs.
    ends: list[tuple[float, float]] = []
    previous: Timed | None = None
    for index, entries in partners.items():
        word, first = words[index], given[entries[0]]
        if first is previous:  # One entry covers both words, as a cue does, or a word in Chinese.
            ends.pop()
        else:
            if ends and ends[-1][1] > first.start:
                ends[-1] = (ends[-1][0], first.start)
            starts.append((word.start, first.start))
        previous = given[entries[-1]]
        since = starts[-1][0] if previous is first else word.start
        ends.append((word.end, previous.start + word.end - since if previous.end is None else previous.end))
    anchors = np.array(sorted([(a + _NUDGE_S, b) for a, b in starts] + [(a - _NUDGE_S, b) for a, b in ends]))
    spans = spans + (_NUDGE_S, -_NUDGE_S)
    return np.asarray(spans + np.interp(spans, anchors[:, 0], anchors[:, 1] - anchors[:, 0]))


def aligned_in_cues(
    spans: Floats, owners: Sequence[int], given: Sequence[Timed], partners: Partners, aligner: Aligner
) -> Floats:
    """The rows again, with each cue's phonemes aligned to the sound of that cue alone."""
    spans = spans.copy()
    for entry, group in groupby(partners, key=lambda word: partners[word][0]):
        cue, words = given[entry], list(group)
        if not cue.is_cue:
            continue
        phonemes = slice(bisect_left(owners, words[0]), bisect_left(owners, words[-1] + 1))
        following = given[entry + 1].start if entry + 1 < len(given) else np.inf
        end = following if cue.end is None else cue.end
        if len(words) > 1 or end - cue.start > aligner.reference_length(phonemes) + _LINGER_S:
            if cue.start < following < end:  # A subtitle may stay on show while the next is said.
                end = following
            spans[phonemes] = aligner.spans_within(phonemes, cue.start, end)
    return spans


def _spelling(words: Sequence[Word | Timed]) -> list[tuple[str, int]]:
    return [(c, index) for index, word in enumerate(words) for c in word.text.casefold() if c.isalnum()]
