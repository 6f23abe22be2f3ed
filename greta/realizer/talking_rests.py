"""Where the hands wait between the gestures of a talk: they come up, part, meet again, and drop at its end.

None of this changes a time of the document, so the conditions of an experiment share those.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import NamedTuple

from greta.body.arm import Arm
from greta.body.clasp import laid_together
from greta.library.entries import Gesture, HandShape
from greta.library.libraries import EntryTable
from greta.model.chance import Draws
from greta.model.result import MovementRecord
from greta.model.score import SpeechKey
from greta.realizer.gesture_keys import gesture_tracks
from greta.realizer.gestures import hangs
from greta.realizer.hand_conflicts import HandUse
from greta.realizer.situation import Situation
from greta.realizer.travel import Keys
from greta.realizer.underway import TalkUnderway

DROP_S = 0.85
"""The hands are down this long after the talk."""

# All by eye.
_EARLY_S = 0.15  # They set off this long before the talk's start, and before its end.
_LEAST_TALK_S = 1.5  # A shorter reply is not worth raising the arms for.
_PAUSE_S = 2.0  # A longer silence ends the talk.
_MOVE_S = 0.9
_PARTING_S = 0.7
_MEETING_S = 1.4  # The hands meet only if both are free for this long.
_KEPT_S = (5.0, 12.0)  # How long one rest is in use.

Span = tuple[float, float]


class RestStop(NamedTuple):
    """A move of whichever hands are free."""

    leave: float
    arrive: float
    rest: Gesture | None
    """None is the end of the talk."""
    alone: bool = False
    """The other hand gestures."""


class TalkPlan(NamedTuple):
    stops: list[RestStop]
    underway: TalkUnderway | None
    end: float
    """When the hands are down again, or would be if they had come up."""


def plan_talk(
    speech: Sequence[SpeechKey],
    uses: Mapping[str, Sequence[HandUse]],
    taken: Sequence[Span],
    situation: Situation,
) -> TalkPlan:
    """`taken` is when the arms have something else to do, such as a walk."""
    earlier = _earlier_talk(situation)
    said = sorted((key.start, key.end) for key in speech)
    talks = _talks(said, earlier, _PAUSE_S * situation.more_to_say)
    long = [(talk.start, talk.end) for talk in talks if talk.spoken >= _LEAST_TALK_S]
    end = max((until + DROP_S for _, until in said if long and until <= long[-1][1]), default=0.0)
    gestures = [use.item.times for own in uses.values() for use in own]
    if not (talks and (said or gestures or taken) and situation.idle):
        return TalkPlan([], talks[-1] if talks else None, end)
    manner = situation.character.manner
    raised = manner.stillness < 1 and manner.talking_rests and all(hangs(situation, side) for side in uses)
    away = [(times["start"], times["relax"]) for times in gestures]
    away += [(-inf, hand.leaves) for hand in situation.underway.hands.values() if hand.leaves > 0]
    choice, stops = _RestChoice(situation, earlier), list[RestStop]()
    for start, last in _outside(taken, long) if raised else ():
        # What an earlier request has planned stands, up to its drop.
        first = max(min(earlier.end, last) if earlier and start < earlier.end else start, _EARLY_S) - _EARLY_S
        first = min([first, *(max(t["start"], 0.0) for t in gestures if t["relax"] > start)])
        lingers = [t["end"] for t in gestures if t["strokeStart"] < last and t["relax"] < last + DROP_S]
        down = max([last + DROP_S, *lingers])
        drop = max(last - _EARLY_S, down - 1.5 * _MOVE_S, 0.0)
        stops += [*_stops(first, drop, sorted(away), choice), RestStop(drop, down, None)]
    if earlier and earlier.rest and not (stops and stops[0].leave <= max(earlier.end, 0.0)):
        stops.insert(0, RestStop(0.0, _MOVE_S, None))
    rest = choice.rest if stops else None
    return TalkPlan(stops, TalkUnderway(*talks[-1][:3], rest, choice.kept_until), end)


def _earlier_talk(situation: Situation) -> TalkUnderway | None:
    """That of earlier requests, unless the hands are mostly down again."""
    for hand in situation.underway.hands.values():
        if hand.talk and hand.talk.end > -DROP_S / 2:
            return hand.talk
    return None


def _talks(said: Sequence[Span], earlier: TalkUnderway | None, wait: float) -> list[TalkUnderway]:
    """The last goes on for `wait` seconds, in which more may be said."""
    talks = [earlier] if earlier else []
    for start, end in said:
        if talks and start - talks[-1].end < _PAUSE_S:
            talk = talks.pop()
            talks.append(talk._replace(end=end, spoken=talk.spoken + end - start))
        else:
            talks.append(TalkUnderway(start, end, end - start))
    if said and wait:
        talks[-1] = talks[-1]._replace(end=talks[-1].end + wait)
    return talks


def _outside(taken: Sequence[Span], talks: Sequence[Span]) -> Iterator[Span]:
    """The parts of the talks that are free, and long enough."""
    for start, end in talks:
        for first, last in (*sorted(taken), (inf, inf)):
            until = min(first + 2 * _EARLY_S, end)
            if until - start >= _LEAST_TALK_S:
                yield start, until
            start = max(start, last + _EARLY_S)


class _RestChoice:
    """The rest in use. Another takes over now and then."""

    def __init__(self, situation: Situation, earlier: TalkUnderway | None) -> None:
        self._seed, self._rests = situation.seed, situation.character.manner.talking_rests
        self.rest, self.kept_until = (earlier.rest, earlier.kept_until) if earlier else (None, -inf)

    def at(self, time: float, event: float) -> Gesture:
        if self.rest is None or time >= self.kept_until:
            others = [rest for rest in self._rests if rest is not self.rest] or self._rests
            draws = Draws(self._seed, round(event, 2))
            which, kept = draws.chance("rest"), draws.chance("rest kept")
            self.rest = others[int(which * len(others))]
            self.kept_until = time + _KEPT_S[0] + kept * (_KEPT_S[1] - _KEPT_S[0])
        return self.rest


def _stops(first: float, drop: float, away: Sequence[Span], choice: _RestChoice) -> Iterator[RestStop]:
    """`away` is when either hand gestures, in order."""
    free, apart = first, False
    for start, relax in (*(span for span in away if span[1] > first and span[0] < drop), (drop, inf)):
        while start - free >= _MEETING_S:
            yield RestStop(free, free + _MOVE_S, choice.at(free, drop - free))
            free, apart = min(max(choice.kept_until, free + _MEETING_S), start), False
        due = not apart or free >= choice.kept_until
        if due and free < drop and (start < drop or free == first):
            yield RestStop(free, free + _PARTING_S, choice.at(free, drop - free), alone=True)
        free, apart = max(free, relax), True


def explained(stops: Sequence[RestStop], situation: Situation) -> Iterator[MovementRecord]:
    """The stops at which the hands come up, change their rest, or drop."""
    rest = (earlier := _earlier_talk(situation)) and earlier.rest
    for stop in stops[: -1 if situation.more_to_say else None]:
        if stop.rest is not rest:
            name, reason = "hands drop", "The talk is over, or the arms are needed for something else."
            if stop.rest:
                name = "hands change rest" if rest else "hands come up"
                reason = f'A speaker\'s hands wait before the body, here in "{stop.rest.name}".'
            yield MovementRecord(stop.leave, stop.arrive, "hands", name, reason)
        rest = stop.rest


@lru_cache(maxsize=64)
def talking_keys(rest: Gesture, hands: EntryTable[HandShape], arm: Arm, alone: bool) -> Keys:
    """A hand that is alone takes the rest's first pose, and else its last."""
    if alone:
        rest = replace(rest, poses=rest.poses[:1], other=rest.other[:1])
    first, second = (track.keys[-1] for track in gesture_tracks(rest, hands, arm, 0.0, True))
    return (first, second) if alone else laid_together(arm, first, second)
