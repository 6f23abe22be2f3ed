"""A passage as sentences of phrases of words, with what is new in them and about when each is said."""

import re
from bisect import bisect_right
from collections.abc import Iterator, MutableMapping, Sequence

from greta.characters.text_rules import fold
from greta.model.frozen import frozen
from greta.speech.normalization.numerals import is_german_ordinal
from greta.speech.script import CLAUSE_GAP_S, SENTENCE_GAP_S
from greta.text.clauses import is_abbreviation
from greta.text.markup import Passage
from greta.text.rules import Rules
from greta.text.syntax import CLOSERS, COMMAS, STOPS, han_range
from greta.text.vocabulary import CLOSES, OPENS
from greta.text.word_forms import CHINESE, split_chinese

# A speaker at 165 words a minute. Gestures are spaced before any voice has spoken, so these are estimates.
_LETTER_S, _DIGIT_S, _SYLLABLE_SIGN_S = 0.068, 0.3, 0.24
_GIVEN_FOR_S = 30.0  # How long a word stays given, and so loses its accent (Chafe, 1974).
_STEM_LETTERS = 6
_SHORTEST_CONTENT_WORD = 5  # In a language whose function words we have no list of.
_LONGEST_PHRASE_WORDS = 9

_ANYTHING = re.compile(".+")


@frozen
class WrittenWord:
    """`start` and `end` are offsets in the text, without punctuation."""

    start: int
    end: int
    forms: tuple[str, ...]
    """Folded; "l'idée" is also "idée"."""
    time: float
    content: bool
    new: bool
    opens: bool
    """It is the first of its clause."""
    after: str
    """The punctuation that follows."""
    keys: dict[str, float]
    """Its `WordKeys`, among which are its lemmas if they are listed."""


Phrase = range
"""Indices of words."""


@frozen
class Phrasing:
    words: tuple[WrittenWord, ...]
    sentences: tuple[tuple[Phrase, ...], ...]
    end: float
    """When the next passage starts."""

    def sentence_at(self, word: int) -> tuple[Phrase, ...]:
        return self.sentences[bisect_right(self.sentences, word, key=lambda phrases: phrases[-1].stop)]

    def phrase_at(self, word: int) -> Phrase:
        phrases = self.sentence_at(word)
        return phrases[bisect_right(phrases, word, key=lambda phrase: phrase.stop)]

    def focus(self, stretch: range) -> int:
        """The word to accent: the last that is new, else the last with content (Halliday, 1967)."""
        return max(stretch, key=lambda index: (self.words[index].new, self.words[index].content, index))


def phrase_passage(
    passage: Passage, rules: Rules, start: float, heard: MutableMapping[str, float]
) -> Phrasing:
    """`heard` holds when each stem was last said, and is brought up to date."""
    text, time = passage.text, start
    matches = list(_find_words(text, rules))
    pauses = sorted(passage.pauses, key=lambda pause: -pause.position)
    words: list[WrittenWord] = []
    sentences: list[tuple[Phrase, ...]] = []
    phrases: list[Phrase] = []
    first = 0
    for index, match in enumerate(matches):
        following = matches[index + 1].start() if index + 1 < len(matches) else len(text) + 1
        after = text[match.end() : following].replace(" ", "")
        if after.startswith(".") and _has_own_stop(matches, index, rules):
            after = after[1:]
        forms = _forms(match[0])
        content, stem = _has_content(forms, rules), forms[-1][:_STEM_LETTERS]
        new = content and time - heard.get(stem, -_GIVEN_FOR_S) >= _GIVEN_FOR_S
        heard[stem] = time
        keys = rules.vocabulary.keys(forms, is_capital=index > first and match[0].istitle())
        words.append(WrittenWord(*match.span(), forms, time, content, new, index == first, after, keys))
        if index > first and forms[0] in rules.joiners:
            words[-2].keys[CLOSES] = 1.0
        paused = 0.0
        last_place = following if following > match.end() else following - 1  # Chinese words touch.
        while pauses and pauses[-1].position <= last_place:
            paused += pauses.pop().seconds
        stops = any(c in STOPS for c in after) or paused >= SENTENCE_GAP_S
        breaks = stops or paused > 0 or any(c in COMMAS + "()" for c in after.strip(CLOSERS[:5]))
        time += seconds_to_say(match[0]) + (paused or (SENTENCE_GAP_S if stops else CLAUSE_GAP_S * breaks))
        if breaks or index + 1 == len(matches):
            words[first].keys[OPENS] = keys[CLOSES] = 1.0
            phrases += _breath_groups(words, range(first, index + 1))
            first = index + 1
        if stops or index + 1 == len(matches):
            sentences.append(tuple(phrases))
            phrases = []
    return Phrasing(tuple(words), tuple(sentences), time)


def _find_words(text: str, rules: Rules) -> Iterator[re.Match[str]]:
    han = han_range(text)
    spelled = rf"[^\W_{han}](?:[^\s{han}—…。，、！？；：]{{0,58}}[^\W_{han}])?"
    if rules.language not in CHINESE:
        yield from re.finditer(rf"[{han}]{{1,2}}|{spelled}", text)
        return
    for run in re.finditer(rf"(?P<han>[{han}]+)|{spelled}", text):
        start = run.start()
        for word in split_chinese(run[0], rules.vocabulary) if run["han"] else (run[0],):
            yield from _ANYTHING.finditer(text, start, start + len(word))
            start += len(word)


def _has_own_stop(words: Sequence[re.Match[str]], index: int, rules: Rules) -> bool:
    if rules.language == "de" and words[index][0].isdigit() and index + 1 < len(words):
        return is_german_ordinal(words[index - 1][0] if index else "", words[index + 1][0])
    return is_abbreviation(f"{words[index][0]}.", rules)


def _forms(written: str) -> tuple[str, ...]:
    word = fold(written)
    head, _, tail = word.partition("'")
    if len(tail) > 2 or (tail and len(head) == 1 and head != "i"):
        return word, tail
    return (word, head) if tail == "s" else (word,)


def _has_content(forms: tuple[str, ...], rules: Rules) -> bool:
    if rules.function_words:
        return rules.function_words.isdisjoint((*forms, forms[0].partition("-")[0]))
    return len(forms[-1]) >= _SHORTEST_CONTENT_WORD or (len(forms[0]) > 1 and _is_syllabic(forms[0][0]))


def _is_syllabic(sign: str) -> bool:
    return "\u3040" <= sign <= "\ud7a3"  # Kana, Han and Hangul.


def seconds_to_say(word: str) -> float:
    if _is_syllabic(word[0]):
        return _SYLLABLE_SIGN_S * len(word)
    return _LETTER_S * (len(word) + 1) + (_DIGIT_S - _LETTER_S) * sum(map(str.isdigit, word))


def _breath_groups(words: list[WrittenWord], clause: range) -> Iterator[Phrase]:
    """A long clause breaks where a function word follows a content word (Liberman and Church, 1992)."""
    first = clause.start
    for index in clause:
        size, left = index - first, clause.stop - index
        natural = size >= 4 and left >= 3 and words[index - 1].content and not words[index].content
        if natural or size >= _LONGEST_PHRASE_WORDS:
            yield range(first, index)
            first = index
    yield range(first, clause.stop)
