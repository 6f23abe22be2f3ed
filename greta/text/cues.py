"""Finds every place where the words could be shown, before any is chosen."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from greta.characters.text_rules import Rule, fold
from greta.model.frozen import frozen
from greta.text.markup import Passage
from greta.text.phrasing import Phrase, Phrasing, WrittenWord
from greta.text.rules import Rules
from greta.text.senses import meant_words

_SERIES_ITEM_WORDS = 3
_STRESSED_WORDS = 3  # A longer stretch in bold is a heading, and only its focus is stressed.


@frozen
class TextCue:
    """`word` takes the stroke, and `span` holds the words that the meaning covers."""

    kind: str
    """The name of its pattern, or "words"."""
    rule: Rule
    word: int
    span: range
    weight: float
    target: str = ""
    said: tuple[int, ...] = ()
    """The words that it was found by, if not just `word`."""
    confidence: float = 1.0
    number: int = 0
    """Of an item in a numbered list."""
    size: float = 0.0
    speed: float = 0.0
    place: str = ""
    """These three are those of its `Intention`."""

    @property
    def is_feeling(self) -> bool:
        return any(key.startswith("emotion-") for key in self.rule.intentions[:1])


def find_cues(passage: Passage, phrasing: Phrasing, rules: Rules, objects: Sequence[str]) -> list[TextCue]:
    """`objects` are the names of the scene's things. Some cues, such as that of "very", have no intention."""
    starts = [word.start for word in phrasing.words]
    stressed = {
        at
        for start, end in passage.stresses
        for at in range(bisect_left(starts, start), bisect_left(starts, end))
    }
    things = {fold(name).replace("_", " "): name for name in objects}
    cues: list[TextCue] = []

    def add(pattern: str, word: int, span: range, factor: float = 1.0, target: str = "") -> None:
        rule = rules.patterns[pattern]
        cues.append(TextCue(pattern, rule, word, span, rule.weight * factor, target))

    for sentence in phrasing.sentences:
        all_given = not any(word.new for word in phrasing.words[sentence[0].start : sentence[-1].stop])
        cues += _word_cues(phrasing, sentence, stressed, rules)
        for phrase in sentence:
            focus = phrasing.focus(phrase)
            for index in phrase:
                word, rest = phrasing.words[index], range(index, phrase.stop)
                if word.new or (index == focus and all_given):
                    add("beat", index, rest, (0.6 + 0.4 * (index == focus)) * (0.5 + 0.5 * word.new))
                if things and (thing := _thing(phrasing.words, index, things)):
                    add("object", index, rest, target=thing)
        last = sentence[-1]
        ending = phrasing.words[last[-1]].after
        if any(sign in ending for sign in "?？؟!！"):
            focus = phrasing.focus(last)
            asks = any(sign in ending for sign in "?？؟")
            add("question" if asks else "exclamation", focus, range(last.start if asks else focus, last.stop))
        for item in _series(phrasing, sentence, rules):
            add("series", item, range(item, phrasing.phrase_at(item).stop))
    for start, end in passage.stresses:
        if stretch := range(bisect_left(starts, start), bisect_left(starts, end)):
            focus = phrasing.focus(stretch)
            add("stress", focus, stretch if len(stretch) <= _STRESSED_WORDS else range(focus, focus + 1))
    for position, number in passage.items:
        if (first := bisect_left(starts, position)) < len(starts):
            cues.append(_item(phrasing, phrasing.phrase_at(first), first, number, rules))
    return cues


def _item(phrasing: Phrasing, phrase: Phrase, first: int, number: int, rules: Rules) -> TextCue:
    rule = rules.patterns["step" if number else "bullet"]
    if 0 < number <= len(rules.counting) and rule.intentions:
        rule = replace(rule, intentions=(rules.counting[number - 1], *rule.intentions))
    word = first if number else phrasing.focus(range(first, min(phrase.stop, first + _SERIES_ITEM_WORDS)))
    return TextCue("item", rule, word, range(word, phrase.stop), rule.weight, number=number)


def _thing(words: Sequence[WrittenWord], index: int, things: dict[str, str]) -> str:
    """That with the longest name, of up to three words, that ends here."""
    said = [word.forms[-1] for word in words[max(index - 2, 0) : index + 1]]
    for first in range(len(said)):
        if thing := things.get(" ".join(said[first:])):
            return thing
    return ""


def _word_cues(
    phrasing: Phrasing, sentence: Sequence[Phrase], stressed: Collection[int], rules: Rules
) -> Iterator[TextCue]:
    words = phrasing.words
    for found in meant_words(words, sentence, stressed, rules):
        rule, first = found.rule, found.words[0]
        # The particle of a split verb may be far off, and the verb carries the stroke.
        before_gap = sum(index == first + at for at, index in enumerate(found.words))
        word = phrasing.focus(range(first, first + before_gap))
        phrase = phrasing.phrase_at(word)
        if not words[word].content and rule.reach != "word" and not rule.contrastive and word not in stressed:
            # A small word such as "under" or "but" has no stress to carry a stroke; its neighbour has.
            near = range(word + 1, min(word + 3, phrase.stop))
            word = next((other for other in near if words[other].content), word)
        stop = {"word": 0, "phrase": phrase.stop, "sentence": sentence[-1].stop}[rule.reach]
        span = range(first, max(stop, word + 1))
        yield TextCue("words", rule, word, span, rule.weight, said=found.words, confidence=found.confidence)


def _series(phrasing: Phrasing, sentence: Sequence[Phrase], rules: Rules) -> Iterator[int]:
    """The first item of each "apples, pears and plums"."""
    words, inside = phrasing.words, False
    for before, phrase in pairwise(sentence):
        near = range(phrase.start + 1, min(phrase.start + _SERIES_ITEM_WORDS + 2, sentence[-1].stop - 1))
        listed = (
            words[before[-1]].after == ","
            and len(before) + before.start - sentence[0].start > 1
            and words[phrase.start].forms[0] not in rules.joiners
            and any(words[index].content for index in phrase)
            and any(words[index].forms[0] in rules.joiners and _ends_item(words, index) for index in near)
        )
        if listed and not inside:
            yield before[-1]
        inside = listed


def _ends_item(words: Sequence[WrittenWord], joiner: int) -> bool:
    """More than two words from the comma to the "and" are a clause, as in "So, the gas cools and sinks"."""
    return any(word.after == "," for word in words[max(joiner - 3, 0) : joiner - 1])
