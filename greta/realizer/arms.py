"""Both arms' curves for a request's gestures."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from greta.body.arm import arm_of
from greta.library.entries import Gesture
from greta.model.curve import CurveMove
from greta.realizer.behaviour import Behaviour
from greta.realizer.gestures import rest_key, resting_key
from greta.realizer.hand_conflicts import HandUse, share_hands
from greta.realizer.hand_path import HandPath
from greta.realizer.poses import Rest
from greta.realizer.situation import Situation
from greta.realizer.stroke import Stroke
from greta.realizer.stroke_moves import trunk_moves
from greta.realizer.underway import HandUnderway
from greta.timing.timeline import Accent


@dataclass(frozen=True, slots=True)
class Arms:
    hands: dict[str, HandUnderway]
    trunk: list[CurveMove]
    rests: dict[str, Rest]
    """Where the hands rest afterwards, as a Stance has it."""


class RestChange(NamedTuple):
    """One arm's part in a posture. The item is a copy, whose `start` and `end` are when the arm moves."""

    item: Behaviour
    side: str
    rest: Rest


def realize_arms(
    items: Sequence[Behaviour],
    postures: Sequence[RestChange],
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
    paths = {side: HandPath(arm, rest_key(situation, side), changes[side], accents) for side in uses}
    hands = {
        side: path.through(uses[side], situation.underway.hands.get(side)) for side, path in paths.items()
    }
    for path in paths.values():
        path.correct_times()
    return Arms(hands, [move for item in gestures if item.plays for move in trunk_moves(item)], rests)
