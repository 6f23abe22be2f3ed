"""The tracks that nothing asks for, as a character and the options of a run set them."""

from collections.abc import Iterator
from functools import partial
from math import inf
from weakref import WeakKeyDictionary

from greta.body.arm import arm_of
from greta.body.sides import SIDES
from greta.model.bout import BoutKind
from greta.model.curve import Curve
from greta.performers.idle_steps import IdleSteps
from greta.performers.parts import BodyPart
from greta.performers.track import Track
from greta.performers.tracks.follow import FollowTrack, followed_wrists
from greta.performers.tracks.idle import RESUME_S, Claim, IdleTrack
from greta.performers.tracks.life import LifeTrack
from greta.performers.tracks.stance import LEGS_FADE_S, StanceTrack
from greta.realizer.gestures import home_key
from greta.realizer.idle.plan import Periods, bouts_in, own_periods
from greta.realizer.schedule import Schedule
from greta.realizer.situation import Situation
from greta.world.claims import Claims

_LAST_FADE_S = 1.5
_PARTS_OF = {
    "head": BodyPart.HEAD,
    "torso": BodyPart.TORSO | BodyPart.LEGS,
    "shoulder": BodyPart.SHOULDER,
    "gaze": BodyPart.GAZE,
}

_PERIODS: "WeakKeyDictionary[LifeTrack, Periods]" = WeakKeyDictionary()


def mask_in(situation: Situation) -> BodyPart:
    """All but the modalities that are left out."""
    mask = BodyPart.ALL
    for modality in situation.without & _PARTS_OF.keys():
        mask &= ~_PARTS_OF[modality]
    return mask


def life_in(situation: Situation, start: float) -> LifeTrack:
    return LifeTrack(situation.seed, 1 - situation.character.manner.stillness, start, mask=mask_in(situation))


def wrists_in(situation: Situation, schedule: Schedule) -> Curve:
    """What the body follows."""
    hands = [schedule.hands[side].curve for side in SIDES]
    character = situation.character
    rests = [home_key(character, side).values for side in SIDES]
    return followed_wrists(arm_of(character.body), hands, rests)


def steps_in(situation: Situation, now: float) -> IdleSteps | None:
    if not situation.idle or situation.clip or "torso" in situation.without:
        return None
    skeleton, size = situation.character.body.skeleton, _liveliness(situation)
    steps = IdleSteps.standing(skeleton, situation.seed, size, now, _standing_leg(situation))
    return steps if situation.stance.footing.plain else steps.held(now)


def idle_track(situation: Situation, life: LifeTrack, claims: Claims, wrists: Curve) -> IdleTrack:
    ends = life.end - LEGS_FADE_S
    before = Claim("life", BoutKind.ALL, -inf, -inf, life.start - RESUME_S)
    after = Claim("life", BoutKind.ALL, ends, ends, inf, _LAST_FADE_S)
    stilled = BodyPart.LEFT_ARM | BodyPart.RIGHT_ARM if "gesture" in situation.without else BodyPart(0)
    period = _PERIODS.get(life) or _PERIODS.setdefault(life, own_periods())
    bouts = partial(bouts_in, situation.character, situation.seed, period=period)
    follow = FollowTrack(wrists, situation.seed, _liveliness(situation))
    return IdleTrack(bouts, (before, *claims.each, after), follow, mask=life.mask & ~stilled)


def over_gait(
    situation: Situation, life: LifeTrack, wrists: Curve, steps: IdleSteps | None
) -> Iterator[Track]:
    """The body's answer to its hands, and its stance."""
    seed, size = situation.seed, _liveliness(situation)
    if situation.idle:
        yield FollowTrack(wrists, seed, size, life.end, mask=life.mask)
    if not situation.clip:
        yield StanceTrack(seed, size, _standing_leg(situation), steps, life.start, life.end, mask=life.mask)


def _liveliness(situation: Situation) -> float:
    """Of the trunk and legs: 1 at the default STILLNESS."""
    character = situation.character
    return float(character.manner.liveliness**0.7) * (1 + 0.3 * character.expressivity("torso", {}).extent)


def _standing_leg(situation: Situation) -> int:
    return 1 if situation.character.manner.handedness == "right" else -1
