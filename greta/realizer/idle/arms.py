"""Idle arms: another rest pose for a while, a self-touch, and small adjustments in between."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt

import numpy as np

from greta.body import arm as channel
from greta.body.arm import arm_of
from greta.body.reaching import ArmKey
from greta.body.sides import SIDES
from greta.characters.character import Character
from greta.library.entries import Choice, Gesture
from greta.model.arrays import Floats
from greta.model.bout import Bout, BoutKind
from greta.model.chance import Draws
from greta.model.curve import Curve, CurveMove
from greta.model.score import posture
from greta.realizer.gesture_keys import HandTrack, gesture_tracks, hand_named
from greta.realizer.gestures import home_key
from greta.realizer.idle.habit import IdleHabit, percentile
from greta.realizer.idle.looks import shift_seconds
from greta.realizer.movements import as_posture, mirrored
from greta.realizer.poses import leading_side
from greta.realizer.stroke import swing_moves
from greta.realizer.talking_rests import talking_keys
from greta.realizer.transport import transport
from greta.realizer.travel import at, travel

_OTHER_HAND_LEADS = 0.3
_OUTER_HAND_LAG_S = 0.3  # The hand in front or below comes last and leaves first, round the other.
_ROUND_THE_OTHER = at(channel.POSITION, (0.0, 0.0, 0.2))  # For each metre of its way.
_FLOW = 0.25  # The share of a move that the next one overlaps.
_SWING_S, _SWING_CYCLES = 2.0, 1.5  # A hanging arm swings at about 0.9 Hz (Wagenaar and van Emmerik, 2000).
_HELD_SHARE = 0.25  # Of an adjustment, in hands that lie on each other or on the body.


def choose(character: Character, intention: str, avoid: str, draws: Draws) -> tuple[Gesture, Choice] | None:
    """One of the gestures that the lexicon names for "idle-rest" or "idle-touch"."""
    libraries, behaviors = character.libraries, character.libraries.intentions.get(intention)
    slots = [slot for slot in behaviors.slots if slot.modality == "gesture"] if behaviors else []
    choices = [choice for slot in slots for choice in slot.choices if choice.weight > 0]
    for index in draws.by_weight([choice.weight for choice in choices], intention, 0):
        gesture = libraries.gestures.get(choices[index].name)
        if gesture and (gesture.name != avoid or len(choices) == 1):
            return gesture, choices[index]
    return None


def rest(habit: IdleHabit, gesture: Gesture, start: float, until: float, draws: Draws) -> Bout:
    """The hands set off home at `until`."""
    character, arm = habit.character, arm_of(habit.character.body)
    lead = _leading(character, gesture, draws)
    keys = talking_keys(gesture, character.libraries.hands, arm, False)
    homes, goals = _homes(character), [keys[side != lead] for side in SIDES]
    outer = int(np.argmax([goal.values[channel.POSITION] @ (0, -1, 1) for goal in goals]))
    least = max(travel(arm, home, goal).transport_seconds for home, goal in zip(homes, goals, strict=True))
    there, back = (max(_unhurried(habit, draws.chance("pace", way)), least) for way in range(2))
    hands = []
    for index, (home, goal) in enumerate(zip(homes, goals, strict=True)):
        comes, leaves = (
            start + _OUTER_HAND_LAG_S * (index == outer),
            until + _OUTER_HAND_LAG_S * (index != outer),
        )
        moves = [*transport(arm, home, goal, comes, comes + there, False)]
        moves += transport(arm, goal, home, leaves, leaves + back, True)
        metres = travel(arm, home, goal).distance * arm.length
        if index == outer:
            spans = (comes, comes + there), (leaves, leaves + back)
            moves += [CurveMove(*span, metres * _ROUND_THE_OTHER, 0.0, cycles=0.5) for span in spans]
        if metres > 0.05:
            moves.append(_swing(leaves + 0.6 * back, -0.04 * arm.length))
        hands.append(Curve(home.values, moves))
    body = _body(
        gesture, lead == leading_side(gesture, character), (start, start + there), (until, until + back)
    )
    reason = "The arms have hung for a while, so they rest in another pose."
    return Bout(BoutKind.REST, body, tuple(hands), name=gesture.name, reason=reason)


def touch(habit: IdleHabit, gesture: Gesture, start: float, draws: Draws) -> Bout:
    character, arm = habit.character, arm_of(habit.character.body)
    lead, homes = _leading(character, gesture, draws), _homes(character)
    tracks = gesture_tracks(gesture, character.libraries.hands, arm, 0.0, gesture.hands == "both")
    order = (0, 1) if lead == "left" else (1, 0)
    legs = _legs(habit, gesture, tracks, [homes[index] for index in order], start, draws)
    hands = [Curve(home.values) for home in homes]
    for index, track in zip(order, tracks, strict=False):
        keys = (homes[index], *track.keys, track.keys[0], homes[index])
        swings = (*track.swings, (), ())
        for (before, key), span, path in zip(pairwise(keys), legs, swings, strict=True):
            way = transport(arm, before, key, *span, key is homes[index])
            hands[index] = hands[index].plus([*way, *swing_moves(path, *span)])
        hands[index] = hands[index].plus([_swing(legs[-1][1] - 0.4, -0.05 * arm.length)])
    body = _body(gesture, lead == "right", (start, legs[1][1]), (legs[-2][0], legs[-1][1]))
    reason = "People who wait touch themselves now and then."
    return Bout(BoutKind.TOUCH, body, tuple(hands), name=gesture.name, reason=reason)


def adjustment(habit: IdleHabit, start: float, until: float, hanging: bool, draws: Draws) -> Bout:
    """Elbows, wrists and fingers lie a little differently until the next one. Hanging arms swing out."""
    arm, hands = arm_of(habit.character.body), []
    size = habit.size(habit.arms) * (1.0 if hanging else _HELD_SHARE)
    for index, home in enumerate(_homes(habit.character)):
        reach, way, twist, flex, curl = (draws.chance(SIDES[index], number) for number in range(5))
        metres, forward = size * percentile("adjustment", 0.2 + 0.7 * reach), 2.2 * way - 0.9
        change = at(channel.POSITION, metres * np.array([0.3 * twist, 0.35 * abs(forward), forward]))
        change += at(channel.WRIST, size * np.array([0.4 * (twist - 0.5), 0.25 * (flex - 0.5), 0.0]))
        shape = hand_named("fist_loose" if curl > 0.35 else "open", habit.character.libraries.hands, arm)
        fingers = (shape.values - home.values[channel.HAND_SHAPE]) * min(size * (curl - 0.35) ** 2 * 1.5, 1.0)
        change += at(channel.HAND_SHAPE, fingers)
        moves = []
        for time, sign in ((start, 1), (until, -1)):
            begins = time + 0.15 * index
            moves.append(
                CurveMove(begins, begins + shift_seconds(time) * habit.arms.slowness, sign * change, 0.5)
            )
        moves += [_swing(start + 0.3, 0.8 * metres * forward)] if hanging else []
        hands.append(Curve(home.values, moves))
    return Bout(BoutKind.ADJUSTMENT, Curve(posture()), tuple(hands))


def _legs(
    habit: IdleHabit,
    gesture: Gesture,
    tracks: Sequence[HandTrack],
    homes: Sequence[ArmKey],
    start: float,
    draws: Draws,
) -> list[tuple[float, float]]:
    """When the hand goes to each pose, then back to the first, which is off the body, and home."""
    arm, track = arm_of(habit.character.body), tracks[0]
    ways = [travel(arm, *ends) for ends in pairwise((homes[0], *track.keys, track.keys[0], homes[0]))]
    asked = [pose.seconds or 0.0 for pose in gesture.poses[1:]]
    asked = [0.0] * (len(track.keys) - len(asked)) + asked + [0.0, 0.0]
    pace = sqrt(habit.arms.slowness) * (0.95 + 0.3 * draws.chance("pace"))
    legs, time = [], start
    for index, (way, seconds) in enumerate(zip(ways, asked, strict=True)):
        seconds = max(pace * max(way.transport_seconds, seconds), 1.3 * way.shortest)
        legs.append((time, time + seconds))
        stays = percentile("touch_s", 0.6 * draws.chance("stay")) - sum(asked)
        time += seconds + max(stays, 0.1) if index == len(track.keys) - 1 else (1 - _FLOW) * seconds
    return legs


def _homes(character: Character) -> list[ArmKey]:
    return [home_key(character, side) for side in SIDES]


def _leading(character: Character, gesture: Gesture, draws: Draws) -> str:
    usual = leading_side(gesture, character)
    return SIDES[usual == "left"] if draws.chance("hand") < _OTHER_HAND_LEADS else usual


def _unhurried(habit: IdleHabit, draw: float) -> float:
    return percentile("pose_change_s", 0.2 + 0.3 * draw) * sqrt(habit.arms.slowness)


def _swing(start: float, metres: float) -> CurveMove:
    forward: Floats = at(channel.POSITION, (0.0, 0.0, metres))
    return CurveMove(start, start + _SWING_S, forward, 0.0, _SWING_CYCLES, growth=-1.0)


def _body(gesture: Gesture, as_written: bool, there: tuple[float, float], back: tuple[float, float]) -> Curve:
    pose = as_posture(gesture.body) if as_written else mirrored(as_posture(gesture.body))
    return Curve(posture(), [CurveMove(*there, pose, 0.3), CurveMove(*back, -pose, 0.3)])
