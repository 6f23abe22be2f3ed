"""The listed words of a sentence, without those that a neighbour rules out, and pronouns said in passing."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from greta.text.phrasing import Phrase, WrittenWord
from greta.text.rules import Rules
from greta.text.vocabulary import CLOSES, WordMatch

_CONTRAST = "belief-relation-contrast"
_RULES_OUT_OVER_WORDS = 4


def meant_words(
    words: Sequence[WrittenWord], sentence: Sequence[Phrase], stressed: Collection[int], rules: Rules
) -> list[WordMatch]:
    """In the order of the text."""
    starts = [phrase.start for phrase in sentence if words[phrase.start].opens]
    meant: list[WordMatch] = []
    for start, stop in pairwise([*starts, sentence[-1].stop]):
        clause = list(listed_words(words, range(start, stop), rules))
        meant += (match for at, match in enumerate(clause) if not _is_ruled_out(clause, at, words))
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


def _is_ruled_out(clause: Sequence[WordMatch], at: int, words: Sequence[WrittenWord]) -> bool:
    """As "push" is in "push the meeting", and "growth" in "reduces growth". An "and" keeps two apart."""
    match = clause[at]
    if match.rule.words:  # A user's rule, which is meant to show.
        return False
    for other in clause[max(at - _RULES_OUT_OVER_WORDS - 1, 0) : at + _RULES_OUT_OVER_WORDS + 2]:
        if match.rule.name in other.rule.rules_out:
            first, second = sorted((match.words, other.words))
            gap = words[first[-1] : second[0]]
            if len(gap) <= _RULES_OUT_OVER_WORDS + 1 and not any(CLOSES in word.keys for word in gap):
                return True
    return False


def _contrasted(sentence: Sequence[WordMatch]) -> list[WordMatch]:
    """The two pronouns of "I cook, but you choose", if they stand for different people."""
    for at, match in enumerate(sentence[:-1]):
        following = sentence[at + 1]
        if _CONTRAST in match.rule.intentions and following.rule.contrastive:
            earlier = next((other for other in sentence[:at] if other.rule.contrastive), None)
            if earlier and (earlier.rule.name == "you") != (following.rule.name == "you"):
                return [earlier, following]
    return []
