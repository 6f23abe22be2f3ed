"""Which words of a sentence are not said to be so, and which numbers count nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from greta.text.cues import TextCue
from greta.text.phrasing import WrittenWord
from greta.text.tone_words import DENIALS, ToneWord

_WISHES = ("wish", "regret")
_OPENERS = (*DENIALS, *_WISHES, "forbidding", "condition")
_REACH_BACK = ("late_denial", *_WISHES)
_LONGEST_REACH_WORDS, _NEAR_WORDS = 30, 3
# They say how the speaker means the clause, and so a later "nicht" or "hope" does not undo them.
_ATTITUDES = ("performative-", "certainty-", "emotion-hope", "belief-relation-contrast")
_NAMING_SIGNS = "$€£¥#№+"


@dataclass(slots=True)
class Scopes:
    """Of one sentence. Each set holds indices of words."""

    openers: set[int] = field(default_factory=set)
    """The words that deny, wish, forbid or suppose."""
    after: set[int] = field(default_factory=set)
    """What an earlier word denies, wishes or forbids."""
    before: set[int] = field(default_factory=set)
    """What a later word does, as in "steigt nicht"."""
    supposed: set[int] = field(default_factory=set)
    just_denied: set[int] = field(default_factory=set)
    """The few words after a denial, whose tone it turns around."""
    denied_later: set[int] = field(default_factory=set)
    """The few before a late one."""
    regretted: set[int] = field(default_factory=set)
    """What is wished because it is not so."""
    open_wish: str = ""
    """The kind of a wish that reaches to the last word."""

    def asserts(self, cue: TextCue) -> bool:
        start = cue.span.start
        if cue.kind != "words" or cue.rule.negates or not self.openers.isdisjoint(cue.said):
            return True
        is_attitude = all(key.startswith(_ATTITUDES) for key in cue.rule.intentions)
        return start not in self.after and (is_attitude or start not in self.before)


def find_scopes(
    words: Sequence[WrittenWord], sentence: range, found: Sequence[ToneWord], open_wish: str
) -> Scopes:
    """`open_wish` is that of the passage before, if this sentence began there."""
    contrasts = {each.words.start for each in found if each.kind == "contrast"}
    breaks = {index for index in sentence if words[index].opens} | contrasts
    breaks |= {each.words.start for each in found if each.kind == "link"}
    carried = [ToneWord(open_wish, range(sentence.start, sentence.start))]
    scopes = Scopes()
    for opener in (each for each in (*carried, *found) if each.kind in _OPENERS):
        first, stop = opener.words.start, opener.words.stop
        limit = min(stop + _LONGEST_REACH_WORDS, sentence.stop)
        ends = contrasts if opener.kind in _WISHES else breaks
        ahead = range(stop, next((index for index in range(stop, limit) if index in ends), limit))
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
    return scopes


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
