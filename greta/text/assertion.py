"""Which words of a passage are not said to be so, and which numbers count nothing."""

from bisect import bisect_left
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from greta.text.cues import TextCue
from greta.text.phrasing import Phrasing, WrittenWord
from greta.text.syntax import STOPS
from greta.text.tone_words import DENIALS, ToneWord

_WISHES = ("wish", "regret")
_OPENERS = (*DENIALS, *_WISHES, "forbidding", "condition")
_REACH_BACK = ("late_denial", *_WISHES)
_LONGEST_REACH_WORDS, _NEAR_WORDS = 30, 3
# They say how the speaker means the clause, and so a later "nicht" or "hope" does not undo them.
_ATTITUDES = ("performative-", "certainty-", "emotion-hope", "belief-relation-contrast")
_PICTURES = ("iconic-", "imageschema-", "adjectival-", "deictic-")
_NAMING_SIGNS = "$€£¥#№+"

_Item = TypeVar("_Item")


@dataclass(slots=True)
class Scopes:
    """Of one passage. Each set holds indices of words."""

    found: Sequence[ToneWord]
    openers: set[int] = field(default_factory=set)
    """The words that deny, wish, forbid or suppose."""
    after: set[int] = field(default_factory=set)
    """What an earlier word denies, wishes or forbids."""
    before: set[int] = field(default_factory=set)
    """What a later word does, as in "steigt nicht"."""
    supposed: set[int] = field(default_factory=set)
    silenced: set[int] = field(default_factory=set)
    """The few words after a rule that negates, where not even another denial shows: "don't stop"."""
    just_before: set[int] = field(default_factory=set)
    """The word before a rule that negates its clause: "ça monte pas"."""
    only_pictured: set[int] = field(default_factory=set)
    """The few after a rule that negates claims: "if it does not" denies nothing."""
    just_denied: set[int] = field(default_factory=set)
    """The few words after a denial, whose tone it turns around."""
    denied_later: set[int] = field(default_factory=set)
    """The few before a late one."""
    regretted: set[int] = field(default_factory=set)
    """What is wished because it is not so."""
    open_wish: str = ""
    """The kind of a wish that reaches to the last word."""

    def asserted(self, cues: Iterable[TextCue]) -> list[TextCue]:
        return [cue for cue in cues if cue.kind != "words" or self._asserts(cue)]

    def _asserts(self, cue: TextCue) -> bool:
        start, keys = cue.span.start, cue.rule.intentions
        is_picture = not cue.rule.negates and any(key.startswith(_PICTURES) for key in keys)
        if start in self.silenced or (start in self.only_pictured and keys and not is_picture):
            return False
        if is_picture and start in self.just_before:
            return False
        if cue.rule.negates or not self.openers.isdisjoint(cue.said):
            return True
        is_attitude = all(key.startswith(_ATTITUDES) for key in keys)
        return start not in self.after and (is_attitude or start not in self.before)


def find_scopes(
    phrasing: Phrasing, found: Sequence[ToneWord], cues: Sequence[TextCue], open_wish: str
) -> Scopes:
    """`open_wish` is that of the passage before, whose last sentence may go on here."""
    scopes, words = Scopes(found, open_wish=open_wish), phrasing.words
    negating = [cue for cue in cues if cue.said and cue.rule.negates]
    for phrases in phrasing.sentences:
        sentence = range(phrases[0].start, phrases[-1].stop)
        own = within(sentence, found, lambda each: each.words.start)
        _add_scopes(scopes, words, sentence, own, within(sentence, negating, lambda cue: cue.said[0]))
        if any(sign in STOPS for sign in words[sentence[-1]].after):
            scopes.open_wish = ""
    return scopes


def within(sentence: range, items: Sequence[_Item], word: Callable[[_Item], int]) -> Sequence[_Item]:
    """`items` are in the order of their `word`."""
    return items[bisect_left(items, sentence.start, key=word) : bisect_left(items, sentence.stop, key=word)]


def _add_scopes(
    scopes: Scopes,
    words: Sequence[WrittenWord],
    sentence: range,
    found: Sequence[ToneWord],
    negating: Sequence[TextCue],
) -> None:
    contrasts = {each.words.start for each in found if each.kind == "contrast"}
    full_breaks = {index for index in sentence if words[index].opens} | contrasts
    breaks = full_breaks | {each.words.start for each in found if each.kind == "link"}
    openers = [ToneWord(scopes.open_wish, range(sentence.start, sentence.start)), *found]
    scopes.open_wish = ""
    listed = {index for each in found if each.kind in _OPENERS for index in each.words}
    for cue in negating:
        first, stop = cue.said[0], cue.said[-1] + 1
        near = _up_to(full_breaks, range(stop, min(stop + _NEAR_WORDS, sentence.stop)))
        (scopes.only_pictured if cue.rule.negates == "claims" else scopes.silenced).update(near)
        if cue.rule.negates == "clause" and listed.isdisjoint(cue.said):
            openers.append(ToneWord("forbidding", range(first, stop)))
        if cue.rule.negates == "clause" and first not in breaks:
            scopes.just_before.add(first - 1)
    for opener in (each for each in openers if each.kind in _OPENERS):
        first, stop = opener.words.start, opener.words.stop
        limit = min(stop + _LONGEST_REACH_WORDS, sentence.stop)
        ends = contrasts if opener.kind in _WISHES else breaks
        ahead = _up_to(ends, range(stop, limit))
        floor = max(first - _LONGEST_REACH_WORDS, sentence.start) if opener.kind in _REACH_BACK else first
        behind = range(next((index for index in range(first, floor, -1) if index in breaks), floor), first)
        if len(opener.words) == 1 and len(words[first].forms) > 1:  # "n'augmente" denies itself.
            ahead = range(first, ahead.stop)
        else:
            scopes.openers.update(opener.words)
        (scopes.supposed if opener.kind == "condition" else scopes.after).update(ahead)
        scopes.before.update(behind)
        if opener.kind == "regret":
            scopes.regretted.update(range(behind.start, ahead.stop))
        if opener.kind in _WISHES and ahead.stop == sentence.stop:
            scopes.open_wish = opener.kind
        if opener.kind in DENIALS:
            scopes.just_denied.update(range(stop - 1, min(stop + _NEAR_WORDS, ahead.stop)))
            scopes.denied_later.update(behind[-_NEAR_WORDS:])


def _up_to(ends: Container[int], words: range) -> range:
    return range(words.start, next((index for index in words if index in ends), words.stop))


def naming_numbers(
    numbers: Sequence[TextCue], words: Sequence[WrittenWord], found: Sequence[ToneWord], text: str
) -> set[int]:
    """The words of those cues whose number is a date, a time, a room, a price or the like."""
    labels = {each.words[-1] for each in found if each.kind == "label"}
    measures = {each.words.start for each in found if each.kind == "measure"}
    spelled = {cue.word for cue in numbers}

    def is_number(index: int) -> bool:
        return index in spelled or words[index].forms[0][0].isdigit()

    def names(first: int, last: int) -> bool:
        before = None if words[first].opens else words[first - 1]
        ends = bool(words[last].after) or last + 1 == len(words)
        if any(index in labels or index in measures for index in range(first, last + 1)):
            return True
        if before and (
            first - 1 in labels or is_number(first - 1) or before.after.endswith(tuple(_NAMING_SIGNS))
        ):
            return True
        if not ends and (last + 1 in measures or is_number(last + 1)):
            return True
        # Digits count only before a thing, and not after a name such as "iPhone".
        is_model = before and not before.opens and any(map(str.isupper, text[before.start : before.end]))
        return words[last].forms[0][0].isdigit() and bool(ends or is_model or not words[last + 1].content)

    return {cue.word for cue in numbers if names(cue.span.start, cue.word)}
