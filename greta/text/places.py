"""Gives compared things a side each and the items of a list a row, and remembers them through a talk."""

from collections.abc import Sequence
from dataclasses import replace

from greta.text.comparisons import ComparisonFinder
from greta.text.cues import TextCue
from greta.text.phrasing import Phrasing, WrittenWord
from greta.text.rules import Rules

_OTHER_SIDE = {"former": "latter", "latter": "former"}
_STEPS = ("step1", "step2", "step3", "step4", "step5")
_KEPT_THINGS = 8
_NAMED_AGAIN = 0.8  # The share of its first weight that a thing keeps.
_SHORTEST_STEM, _LONGEST_ENDING = 3, 3
_ROW_LASTS_S = 25.0


class PlaceKeeper:
    """The places are those of the concepts "former", "latter" and "step1" to "step5"."""

    def __init__(self, rules: Rules) -> None:
        self._concepts, self._finder = rules.concepts, ComparisonFinder(rules)
        self._sides: dict[str, str] = {}
        """By the word that names the thing."""
        self._last_side = ""
        self._awaits_latter = False
        self._step, self._step_time = 0, -_ROW_LASTS_S

    def arrange(self, cues: Sequence[TextCue], phrasing: Phrasing, text: str) -> list[TextCue]:
        """The cues with their places, and one more for each thing that has a place."""
        words = phrasing.words
        pictured = {words[at].time for cue in cues if cue.rule.intentions for at in cue.said}
        directed = {phrasing.sentence_at(cue.word) for cue in cues if cue.rule.name in ("left", "right")}
        compared: set[float] = set()
        links: set[TextCue] = set()
        for first, second, link in self._finder.find(cues, words, text):
            if {first.time, words[min(link.said[-1] + 1, len(words) - 1)].time} <= pictured:
                continue  # "Up or down" and "two or three" show themselves.
            if phrasing.sentence_at(link.word) in directed:
                continue  # The sentence says itself on which side things are.
            self._remember(first, second)
            compared |= {first.time, second.time}
            links.add(link)
        ordered = sorted((cue for cue in cues if cue not in links), key=lambda cue: cue.word)
        self._awaits_latter &= not links
        placed = [self._in_row(self._answered(cue), words[cue.word].time) for cue in ordered]
        return self._at_sides(placed, phrasing, compared) if self._sides else placed

    def _side_of(self, word: WrittenWord) -> str:
        known = (side for name, side in self._sides.items() if _is_same_word(name, word.forms[-1]))
        return self._sides.get(word.forms[-1]) or next(known, "") if word.content else ""

    def _remember(self, first: WrittenWord, second: WrittenWord) -> None:
        """A thing that has a side keeps it, and the other goes opposite."""
        side = self._side_of(first) or _OTHER_SIDE[self._side_of(second) or "latter"]
        self._sides |= {first.forms[-1]: side, second.forms[-1]: _OTHER_SIDE[side]}
        self._sides = dict(list(self._sides.items())[-_KEPT_THINGS:])

    def _at_sides(self, cues: list[TextCue], phrasing: Phrasing, compared: set[float]) -> list[TextCue]:
        """What a clause says of a thing is shown on that thing's side. `compared` holds times of words."""
        named: list[TextCue] = []
        places: list[str] = []
        for index, word in enumerate(phrasing.words):
            place = "" if word.opens else places[-1]
            if side := self._side_of(word):
                rule, span = self._concepts[side], range(index, phrasing.phrase_at(index).stop)
                place = rule.lends.place
                if word.time in compared:
                    named.append(TextCue("words", rule, index, span, rule.weight))
                elif side != self._last_side:
                    named.append(TextCue("words", rule, index, span, rule.weight * _NAMED_AGAIN))
                self._last_side = side
            places.append(place)
        for index, cue in enumerate(cues):
            if "place" in cue.rule.takes and not cue.place and places[cue.word]:
                # Where the thing is named by its form, as in "round or plain", the form is what shows.
                weights = (other.weight for other in named if other.word == cue.word)
                cues[index] = replace(cue, place=places[cue.word], weight=max([cue.weight, *weights]))
        return cues + named

    def _answered(self, cue: TextCue) -> TextCue:
        """After "on the one hand", the next contrast is the other hand."""
        if self._awaits_latter and cue.rule.compares == "subjects":
            cue = replace(cue, rule=self._concepts["latter"], weight=self._concepts["latter"].weight)
        if cue.rule.name in _OTHER_SIDE:
            self._awaits_latter = cue.rule.name == "former"
        return cue

    def _in_row(self, cue: TextCue, time: float) -> TextCue:
        steps = [self._concepts[name] for name in _STEPS]
        place, places = cue.rule.lends.place, [rule.lends.place for rule in steps]
        step = self._step if time - self._step_time < _ROW_LASTS_S else 0
        if cue.number:
            step = cue.number
        elif cue.kind == "item" or cue.rule.name == "next":
            step = max(step + 1, 2 if cue.rule.name == "next" else 1)
        elif place and place in places:
            step = places.index(place) + 1
        else:
            return cue
        self._step, self._step_time = step, time
        rule = steps[(step - 1) % len(steps)]
        if place or 0 < cue.number <= len(steps):
            return replace(cue, place=rule.lends.place)
        return (
            replace(cue, rule=replace(cue.rule, intentions=rule.intentions)) if cue.rule.intentions else cue
        )


def _is_same_word(one: str, other: str) -> bool:
    """With another ending, as "cats" and "cat" have; the longer the word, the longer that may be."""
    longest = max(len(one), len(other))
    stem = max(longest - _LONGEST_ENDING, (longest + 3) // 2, _SHORTEST_STEM)
    return one[:stem] == other[:stem]
