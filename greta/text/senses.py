"""The listed words of a sentence, without the pronouns that are said in passing."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from greta.text.phrasing import Phrase, WrittenWord
from greta.text.rules import Rules
from greta.text.vocabulary import WordMatch

_CONTRAST = "belief-relation-contrast"


def meant_words(
    words: Sequence[WrittenWord], sentence: Sequence[Phrase], stressed: Collection[int], rules: Rules
) -> list[WordMatch]:
    """In the order of the text."""
    starts = [phrase.start for phrase in sentence if words[phrase.start].opens]
    meant: list[WordMatch] = []
    for start, stop in pairwise([*starts, sentence[-1].stop]):
        meant += listed_words(words, range(start, stop), rules)
    contrasted = _contrasted(meant)
    return [
        match
        for match in meant
        if not match.rule.contrastive or match in contrasted or match.words[0] in stressed
    ]


def listed_words(words: Sequence[WrittenWord], clause: range, rules: Rules) -> Iterator[WordMatch]:
    """No word is in two."""
    keys = {index: words[index].keys for index in clause}
    for index in clause:
        if found := rules.vocabulary.match(keys, index, clause):
            keys.update((used, {}) for used in found.words)
            yield found


def _contrasted(sentence: Sequence[WordMatch]) -> list[WordMatch]:
    """The two pronouns of "I cook, but you choose", if they stand for different people."""
    for at, match in enumerate(sentence[:-1]):
        following = sentence[at + 1]
        if _CONTRAST in match.rule.intentions and following.rule.contrastive:
            earlier = next((other for other in sentence[:at] if other.rule.contrastive), None)
            if earlier and (earlier.rule.name == "you") != (following.rule.name == "you"):
                return [earlier, following]
    return []
