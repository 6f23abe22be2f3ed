"""Makes a gesture signal ready for timing: its hands, its stroke and its phases."""

from functools import lru_cache
from math import atan2, radians

from greta.body.arm import Arm, arm_of
from greta.body.frame import MIRROR
from greta.body.reaching import ArmKey
from greta.characters.character import Character
from greta.characters.manner import Expressivity
from greta.library.entries import Gesture, HandShape
from greta.library.libraries import EntryTable
from greta.model.arrays import Floats
from greta.realizer.behaviour import Behaviour
from greta.realizer.gesture_keys import HandTrack, gesture_tracks, hand_named, sharing
from greta.realizer.poses import Rest, leading_side, rest_of
from greta.realizer.situation import Situation
from greta.realizer.stroke import Stroke, build_stroke, flowing_stroke, gesture_phases
from greta.realizer.transport import least_transport
from greta.realizer.travel import travel
from greta.timing.phases import span_phases

OTHER_SIDE = {"left": "right", "right": "left"}

_POINTING_RANGE = radians(115)


def rest_in(situation: Situation, side: str) -> Rest:
    """Where a hand rests as the request begins."""
    character = situation.character
    return situation.stance.rests.get(side) or rest_of(character.manner.rest, side, character)


def hangs(situation: Situation, side: str) -> bool:
    """Whether the hand has no rest that anyone asked for: it hangs at the side of a standing body."""
    character, given = situation.character, situation.stance.rests.get(side)
    usual = _is_along(given[0] if given else character.manner.rest, character.libraries.gestures)
    return usual and situation.stance.pose.stance == "standing" and not situation.clip


@lru_cache(maxsize=64)
def _is_along(rest: Gesture, gestures: EntryTable[Gesture]) -> bool:
    return rest is gestures.get("rest_along") or rest is gestures.get("along")


def rest_key(situation: Situation, side: str) -> ArmKey:
    given = situation.stance.rests.get(side)
    return resting_key(situation.character, *given) if given else home_key(situation.character, side)


@lru_cache(maxsize=64)
def home_key(character: Character, side: str) -> ArmKey:
    """In the character's own REST, whatever a stance has set."""
    return resting_key(character, *rest_of(character.manner.rest, side, character))


def resting_key(character: Character, gesture: Gesture, role: int) -> ArmKey:
    tracks = gesture_tracks(gesture, character.libraries.hands, arm_of(character.body), 0.0, True)
    return tracks[role].keys[-1]


def prepare_gesture(item: Behaviour, gesture: Gesture, situation: Situation, main: Gesture | None) -> None:
    """`main` is the gesture whose idea this one shares."""
    character, manner = situation.character, item.expressivity
    arm, first = arm_of(character.body), leading_side(gesture, character)
    two_handed = item.side == "both" or (item.side is None and gesture.hands == "both")
    item.sides = (first, OTHER_SIDE[first]) if two_handed else (item.side or first,)
    extent = 0.0 if item.lasting else min(max(manner.extent + item.signal.amount - 1, -1.0), 1.0)
    extent = round(extent * 20) / 20  # Finer steps than the eye can tell would only defeat the caches.
    form, hands = sharing(gesture, main) if main else gesture, character.libraries.hands
    if not item.lasting:
        item.stroke = _stroke_of(form, hands, arm, extent, two_handed, manner, item.signal.repetition)
        item.phases = gesture_phases(arm, item.stroke, _rests(item, situation), manner)
        return
    tracks = gesture_tracks(form, hands, arm, extent, two_handed)
    item.stroke = build_stroke(arm, tuple(HandTrack(track.keys[-1:], ((),)) for track in tracks), manner)
    rests, goals = _rests(item, situation), item.stroke.opening
    unhurried = max(travel(arm, *ends).transport_seconds for ends in zip(rests, goals, strict=True))
    shortest = least_transport(arm, rests, goals)
    item.phases = span_phases(max(1.2 * manner.slowness * unhurried, shortest), shortest)


@lru_cache(maxsize=1024)
def _stroke_of(
    gesture: Gesture,
    hands: EntryTable[HandShape],
    arm: Arm,
    extent: float,
    two_handed: bool,
    manner: Expressivity,
    repetition: float | None,
) -> Stroke:
    tracks = gesture_tracks(gesture, hands, arm, extent, two_handed)
    repeats = min(repetition or manner.repeats(gesture.repeat), 20)
    seconds_by_pose = _seconds_by_pose(gesture) if len(gesture.poses) > 1 else ()
    if gesture.flowing and len(seconds_by_pose) > 2 and all(seconds_by_pose[1:]):
        return flowing_stroke(arm, tracks, manner, [seconds or 0.0 for seconds in seconds_by_pose])
    return build_stroke(arm, tracks, manner, repeats, gesture.accent, seconds_by_pose)


def _seconds_by_pose(gesture: Gesture) -> tuple[float | None, ...]:
    """The hands move in step, so a way takes as long as the slower hand's."""
    pairs = zip(gesture.poses, gesture.other or gesture.poses, strict=True)
    return tuple(max(first.seconds or 0.0, second.seconds or 0.0) or None for first, second in pairs)


def prepare_pointing(item: Behaviour, target: Floats, situation: Situation) -> bool:
    """False for a target behind the character, or too near its body to aim at."""
    character, bearing = situation.character, atan2(target[0], target[2])
    if abs(bearing) > _POINTING_RANGE:
        return False
    arm, manner = arm_of(character.body), item.expressivity
    hand = hand_named(item.signal.name.rpartition("=")[2] or "point", character.libraries.hands, arm)
    nearer = character.manner.handedness if abs(bearing) < 0.15 else "left" if bearing > 0 else "right"
    order = [nearer, OTHER_SIDE[nearer]]
    # The far hand cannot reach across the body to something well out at the side.
    if abs(bearing) < 0.9:
        order.sort(key=lambda side: (side != item.side, bool(situation.busy_hands.get(side))))
    from greta.body.pointing import point_at

    tracks: dict[str, HandTrack] = {}
    for side in order:
        if not tracks or (item.side == "both" and abs(bearing) < 0.9):
            keys = point_at(arm, hand, target if side == "left" else target * MIRROR, manner.extent)
            tracks |= {side: HandTrack(tuple(keys), ((), ()))} if keys else {}
    if tracks:
        item.sides = tuple(tracks)
        item.stroke = build_stroke(arm, tuple(tracks.values()), manner, manner.repeats(1))
        item.phases = gesture_phases(arm, item.stroke, _rests(item, situation), manner)
    return bool(tracks)


def _rests(item: Behaviour, situation: Situation) -> tuple[ArmKey, ...]:
    return tuple([rest_key(situation, side) for side in item.sides])
