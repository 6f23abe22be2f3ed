"""Finds the two things that a text compares, with no grammar: by where they stand, and by word lists."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from greta.text.cues import TextCue
from greta.text.phrasing import WrittenWord
from greta.text.rules import Rules

_LONGEST_NAME_WORDS = 2
_MOST_SMALL_WORDS = 2  # Between "or" and its second thing, as in "by train or by the night bus".
_SUBJECT_LASTS_S = 10.0
_COMMAS = (",", "，")


class NamedThing(NamedTuple):
    words: tuple[WrittenWord, ...]
    has_article: bool = False
    followed_by: str = ""
    has_capital: bool = False


class Comparison(NamedTuple):
    first: WrittenWord
    """It may be of an earlier passage."""
    second: WrittenWord
    link: TextCue
    """The "but" or "or"."""


class ComparisonFinder:
    """It remembers the last subjects, since a stream brings the two halves of a comparison apart."""

    def __init__(self, rules: Rules) -> None:
        self._articles, self._text = rules.articles, ""
        self._subjects: list[NamedThing] = []
        self._waiting: TextCue | None = None
        """A "however" whose clause is still to come."""

    def find(self, cues: Sequence[TextCue], words: Sequence[WrittenWord], text: str) -> Iterator[Comparison]:
        self._text = text
        links = {cue.said[0]: cue for cue in cues if cue.rule.compares and cue.said}
        turns = (at for at, link in links.items() if link.rule.compares == "subjects")
        starts = sorted({*turns, *(at for at, word in enumerate(words) if word.opens), len(words)})
        for start, stop in pairwise(starts):
            clause = range(start, stop)
            pairs = [self._subjects_of(clause, links.get(start), words)]
            pairs += [self._around(links[at], clause, words) for at in clause if at in links]
            for first, second, link in filter(None, pairs):
                if differing := _differing(first, second, at_end=link.rule.compares == "neighbours"):
                    yield Comparison(*differing, link)

    def _subjects_of(
        self, clause: range, link: TextCue | None, words: Sequence[WrittenWord]
    ) -> tuple[NamedThing, NamedThing, TextCue] | None:
        """Of "X is cheap, but Y is quick", of "However, Y is quick" and of "Y, however, is quick"."""
        if link and link.rule.compares == "subjects":
            rest = words[link.said[-1] + 1 : clause.stop]
        else:
            link, rest = self._waiting, words[clause.start : clause.stop]
        self._waiting = None
        if not rest:
            last = self._subjects[-1].words[-1] if self._subjects else None
            if not clause.start or last is not words[clause.start - 1] or last.after not in _COMMAS:
                self._waiting = link
                return None
        elif (subject := self._thing(rest, 0)) and (len(rest) > 1 or rest[0].after in _COMMAS):
            self._subjects = [*self._subjects[-1:], subject]
        else:
            return None
        if link and len(self._subjects) == 2 and _are_parallel(*self._subjects):
            return self._subjects[0], self._subjects[1], link
        return None

    def _around(
        self, link: TextCue, clause: range, words: Sequence[WrittenWord]
    ) -> tuple[NamedThing, NamedThing, TextCue] | None:
        """Of "X or Y", and of "X is cheaper than Y"."""
        after, first = words[link.said[-1] + 1 : clause.stop], None
        if link.rule.compares == "neighbours":
            before = words[max(link.said[0] - _LONGEST_NAME_WORDS, 0) : link.said[0]]
            first = NamedThing(tuple(reversed(list(takewhile(_can_name, reversed(before))))))
            second = self._thing(after, _MOST_SMALL_WORDS)
        elif link.rule.compares == "subject":
            first = self._thing(words[clause.start : max(link.said[0] - 1, 0)], 0)
            second = self._thing(after, 0)
            if first and second and not _are_parallel(first, second):
                return None
        return (first, second, link) if first and second else None

    def _thing(self, words: Sequence[WrittenWord], small_words: int) -> NamedThing | None:
        """What these words begin with, after an article or some other function words."""
        has_article = bool(words) and words[0].forms[0] in self._articles
        for start in range(has_article, max(has_article, small_words) + 1):
            if name := tuple(takewhile(_can_name, words[start : start + _LONGEST_NAME_WORDS])):
                following = words[start + 1].forms[0] if start + 1 < len(words) else ""
                if following in self._articles and not has_article and not name[0].after:
                    return self._thing(words[start + 1 :], 0)  # "Take the bus."
                is_elided = name[0].forms[0] != name[0].forms[-1]  # "l'avion"
                return NamedThing(
                    name, has_article or is_elided, following, self._text[name[0].start].isupper()
                )
        return None


def _can_name(word: WrittenWord) -> bool:
    return word.content and not word.forms[0][0].isdigit()


def _are_parallel(first: NamedThing, second: NamedThing) -> bool:
    """Whether the second looks like a subject as the first does: not so in "Tea is cheap, but tastes bad"."""
    one, other = first.words[0], second.words[0]
    if other.time - one.time > _SUBJECT_LASTS_S:
        return False
    if second.has_article or not other.new or second.has_capital or not other.forms[0].islower():
        return True
    same_ending = one.forms[0][-1] == other.forms[0][-1]
    return not first.has_article and (same_ending or first.followed_by == second.followed_by)


def _differing(first: NamedThing, second: NamedThing, at_end: bool) -> tuple[WrittenWord, WrittenWord] | None:
    """The words that tell them apart: "red" and "blue" of "the red car" and "the blue car"."""
    shared = {word.forms[-1] for word in first.words} & {word.forms[-1] for word in second.words}
    ones, others = ([w for w in thing.words if w.forms[-1] not in shared] for thing in (first, second))
    if not ones or not others:
        return None
    return (ones[-1], others[-1] if others[-1].after else others[0]) if at_end else (ones[0], others[0])
