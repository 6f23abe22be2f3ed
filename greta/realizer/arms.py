"""Both arms' curves for a request's gestures."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from greta.body.arm import arm_of
from greta.characters.character import Character
from greta.library.entries import Gesture
from greta.model.frozen import frozen
from greta.model.result import MovementRecord
from greta.model.score import SpeechKey
from greta.realizer.behaviour import Behaviour
from greta.realizer.gestures import rest_key, resting_key
from greta.realizer.hand_conflicts import HandUse, share_hands
from greta.realizer.hand_life import HandLife
from greta.realizer.hand_path import HandPath, HandStop
from greta.realizer.poses import Rest, rest_of
from greta.realizer.situation import Situation
from greta.realizer.stroke import Stroke
from greta.realizer.talking_rests import RestStop, Span, explained, plan_talk, talking_keys
from greta.realizer.underway import HandUnderway
from greta.timing.timeline import Accent

_COVERING_S = 0.3  # The leading hand comes to lie on the other once that is in its place.


@frozen
class Arms:
    hands: dict[str, HandUnderway]
    rests: dict[str, Rest]
    """Where the hands rest afterwards, as a Stance has it."""
    end: float
    """When they are still. Idle motion makes no difference to it."""
    movements: list[MovementRecord]


class RestChange(NamedTuple):
    """One arm's part in a posture. The item is a copy, whose `start` and `end` are when the arm moves."""

    item: Behaviour
    side: str
    rest: Rest


def realize_arms(
    items: Sequence[Behaviour],
    postures: Sequence[RestChange],
    walks: Sequence[Span],
    speech: Sequence[SpeechKey],
    accents: Sequence[Accent],
    situation: Situation,
) -> Arms:
    arm = arm_of(situation.character.body)
    gestures = [item for item in items if not item.lasting]
    uses = share_hands(gestures, situation)
    rests = dict(situation.stance.rests)
    changes: dict[str, list[HandUse]] = {side: [] for side in uses}
    for item in sorted((item for item in items if item.lasting), key=lambda item: item.times["start"]):
        assert isinstance(item.entry, Gesture) and item.stroke is not None
        for role, side in enumerate(item.sides):
            changes[side].append(HandUse(item, item.stroke, role))
            rests[side] = item.entry, role
    for item, side, rest in postures:
        changes[side].append(HandUse(item, Stroke((resting_key(situation.character, *rest),)), 0))
        rests[side] = rest
    talk = plan_talk(speech, uses, _taken(changes, walks, situation), situation)
    life, paths = HandLife(situation, accents), {}
    for side, own in uses.items():
        stops = [_hand_stop(stop, side, situation.character) for stop in talk.stops]
        paths[side] = HandPath(arm, rest_key(situation, side), own, changes[side], stops, accents, life)
        paths[side].write(situation.underway.hands.get(side))
    for path in paths.values():
        path.correct_times()
    beats = life.beats(talk.stops)
    for side, path in paths.items():
        if not changes[side]:
            life.add_echoes(path.moves, side, uses, talk.stops)
        life.add_beats(path.moves, beats)
    return Arms(
        {side: path.underway(talk.underway) for side, path in paths.items()},
        rests,
        max(talk.end, *(path.end for path in paths.values())),
        list(explained(talk.stops, situation)),
    )


def _taken(changes: dict[str, list[HandUse]], walks: Sequence[Span], situation: Situation) -> list[Span]:
    """When the hands are not free to rest as they like."""
    spans = [(use.item.times["start"], inf) for own in changes.values() for use in own]
    spans += [(-inf, end) for own in situation.busy_hands.values() for _, end in own if end > 0]
    return [*spans, *walks]


def _hand_stop(stop: RestStop, side: str, character: Character) -> HandStop:
    if stop.rest is None:
        return HandStop(stop.leave, stop.arrive, None)
    keys = talking_keys(stop.rest, character.libraries.hands, arm_of(character.body), stop.alone)
    role = rest_of(stop.rest, side, character)[1]
    return HandStop(stop.leave, stop.arrive + _COVERING_S * (role == 0 and not stop.alone), keys[role])
