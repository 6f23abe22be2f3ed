"""Which of a sentence's listed words are meant: not those that are denied, nor pronouns in passing."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, takewhile

from greta.characters.text_rules import Rule
from greta.text.phrasing import Phrase, WrittenWord
from greta.text.rules import Rules
from greta.text.vocabulary import WordMatch

_NEGATED_WORDS = 3  # "not very big" must not be shown as big.
_NEGATED_PICTURE_WORDS = 9  # Nor "don't ever try to lift it" as lifting.
_NEGATED_WORDS_BEFORE = {"fr": 2, "de": 7}  # "ne monte pas", "Öffnen Sie die Tür nicht".
_PICTURES = ("iconic-", "imageschema-", "adjectival-", "deictic-")
_CONTRAST = "belief-relation-contrast"
_NEW_CLAIMS = (_CONTRAST, "belief-relation-cause")  # A denial does not reach past "but" or "because".


def meant_words(
    words: Sequence[WrittenWord], sentence: Sequence[Phrase], stressed: Collection[int], rules: Rules
) -> list[WordMatch]:
    """In the order of the text."""
    starts = [phrase.start for phrase in sentence if words[phrase.start].opens]
    meant: list[WordMatch] = []
    for start, stop in pairwise([*starts, sentence[-1].stop]):
        found = list(listed_words(words, range(start, stop), rules))
        meant += (match for at, match in enumerate(found) if not _is_denied(found, at, rules.language))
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


def _is_denied(clause: Sequence[WordMatch], at: int, language: str) -> bool:
    match = clause[at]
    is_picture = _is_picture(match.rule) and not match.rule.negates
    for other in reversed(clause[max(at - _NEGATED_PICTURE_WORDS, 0) : at]):
        if _starts_claim(other.rule):
            break
        reach = {
            "": 0,
            "words": _NEGATED_WORDS,
            "clause": _NEGATED_PICTURE_WORDS if is_picture else _NEGATED_WORDS,
            "claims": 0 if is_picture else _NEGATED_WORDS,
        }[other.rule.negates]
        if reach and match.words[0] - other.words[-1] <= reach and not _starts_claim(match.rule):
            return True
    reach = _NEGATED_WORDS_BEFORE.get(language, 0) if is_picture else 0
    for other in takewhile(lambda other: not _starts_claim(other.rule), clause[at + 1 : at + 1 + reach]):
        if other.rule.negates == "clause" and other.words[0] - match.words[0] <= reach:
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


def _is_picture(rule: Rule) -> bool:
    return any(key.startswith(_PICTURES) for key in rule.intentions)


def _starts_claim(rule: Rule) -> bool:
    return any(key in _NEW_CLAIMS for key in rule.intentions)
