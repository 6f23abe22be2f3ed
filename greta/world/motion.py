"""All that a body is set to do, and the tracks and frames that this gives.

A `Motion` never changes; a request or a unit replaces parts of it. So frames can be made one at a time or in
long windows with the same result, a plan can be made beside the clock, and keeping one is a checkpoint.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING

import numpy as np

from greta.body.arm import Arm, arm_of
from greta.body.footsteps import Footsteps
from greta.body.legs import legs_of
from greta.body.sides import SIDES, Side
from greta.characters.character import Character
from greta.model.arrays import Floats
from greta.model.bout import BoutKind
from greta.model.curve import Curve
from greta.model.document import ActionUnit
from greta.model.frozen import frozen
from greta.model.replacing import replace
from greta.model.result import MovementRecord
from greta.model.score import posture
from greta.performers.idle_steps import IdleSteps
from greta.performers.lip_moves import lip_curve
from greta.performers.parts import BodyPart
from greta.performers.pipeline import Frames, pose
from greta.performers.track import Track
from greta.performers.tracks.blinks import BlinkTrack
from greta.performers.tracks.face import FaceTrack, shape_of
from greta.performers.tracks.gait import GaitTrack
from greta.performers.tracks.idle import RESUME_S, IdleTrack
from greta.performers.tracks.life import LifeTrack
from greta.performers.tracks.lips import LipTrack
from greta.performers.tracks.look import LookTrack
from greta.performers.tracks.score import ScoreTrack
from greta.performers.trunk import upright_share
from greta.realizer.gestures import home_key, rest_key
from greta.realizer.realize import Realization
from greta.realizer.schedule import Schedule
from greta.realizer.situation import Situation, Stance
from greta.realizer.whole_body import LEGS
from greta.timing.bookings import Booking
from greta.world.claims import BARRED_WHILE, Claims, document_claims, kept_by, needs_hands
from greta.world.poses import Hold
from greta.world.turns import SpokenTurn
from greta.world.unasked import idle_track, life_in, mask_in, over_gait, steps_in, wrists_in

if TYPE_CHECKING:  # A body that only talks loads nothing of walking, sitting and working.
    from greta.body.giving_way import WalkPlan
    from greta.body.hand_path import HandMove
    from greta.model.tracked import TrackedFrames
    from greta.performers.tracks.offset import OffsetTrack

_BLINK = (ActionUnit(45),)
_UPRIGHT = Curve(np.zeros(4))


@frozen(eq=False, slots=False)
class Motion:
    situation: Situation
    """Its character, and the options that it performs with."""
    schedule: Schedule
    """What documents ask for, and the course of the legs."""
    face: FaceTrack
    lips: tuple[Track, ...]
    """Both follow from the schedule, and are kept since they are slow to make."""
    wrists: Curve
    """What the body follows, as a FollowTrack has it. It too is kept."""
    life: LifeTrack | None = None
    steps: IdleSteps | None = None
    claims: Claims = field(default_factory=Claims)
    """When its idling gives way."""
    listening: str = "idle"
    """The state that a live agent was told."""
    partner: str = ""
    """The body that it talks to or listens to."""
    turns: tuple[SpokenTurn, ...] = ()
    """Its latest, for others to listen to."""
    becoming: Character | None = None
    """One that takes over, and whose proportions the situation's character does not have yet."""
    seam: "OffsetTrack | None" = None
    """What is left of the jump to another character."""
    face_from: float = 0.0
    """When the situation's tracked face begins."""

    # What motion instructions ask for.
    walks_until: float = 0.0
    walk_plan: "WalkPlan | None" = None
    """What its steps are for, if they may be planned anew."""
    stoop: Curve = _UPRIGHT
    """As a StoopTrack has it."""
    hands: "Mapping[Side, tuple[HandMove, ...]]" = field(default_factory=lambda: dict.fromkeys(SIDES, ()))
    fingers: Mapping[Side, Curve] = field(default_factory=dict)
    looks: Mapping[str, LookTrack] = field(default_factory=dict)
    posture: Curve | None = None
    """As a JointTrack has it."""
    joints: Mapping[str, Floats] = field(default_factory=dict)
    """Euler angles that units have set for this frame alone."""
    holds: Mapping[str, Hold] = field(default_factory=dict)

    @classmethod
    def at_rest(cls, situation: Situation, now: float = 0.0) -> "Motion":
        schedule = Schedule.at_rest(situation)
        life = life_in(situation, now) if situation.idle else None
        face, lips = _face(schedule, situation), _lips(schedule, situation)
        wrists, steps = wrists_in(situation, schedule), steps_in(situation, now)
        return cls(situation, schedule, face, lips, wrists, life, steps, face_from=now).claimed(now)

    @property
    def arm(self) -> Arm:
        return arm_of(self.situation.character.body)

    @property
    def walk(self) -> Footsteps:
        return self.schedule.legs.walk

    @property
    def carried(self) -> tuple[str, ...]:
        """The objects in its hands, and all that goes with them."""
        return tuple(name for hold in self.holds.values() for name in hold.family)

    @property
    def at_work(self) -> bool:
        """Whether an instruction has a hand."""
        return (
            any(self.hands.values())
            or bool(self.holds)
            or any(c.final[-1] > 1e-6 for c in self.fingers.values())
        )

    def frames(self, first: float, count: int, fps: float, over: Sequence[Track] = ()) -> Frames:
        return pose(self.arm, (*self._tracks, *over), first, count, fps)

    def tracked(self, frames: "TrackedFrames", streamed: Sequence[tuple[float, float]] = ()) -> Track:
        """The track of a tracked face. `streamed` has the spans of speech that the schedule lacks."""
        from greta.performers.tracks.tracked_face import TrackedFaceTrack

        without, speech = self.situation.without, self.schedule.score.speech
        spans = () if "lips" in without else (*((key.start, key.end) for key in speech), *streamed)
        mask = mask_in(self.situation) & ~(BodyPart.FACE if "face" in without else BodyPart(0))
        return TrackedFaceTrack(frames, self.face_from, spans, mask=mask)

    def explain(self, start: float, end: float) -> list[MovementRecord]:
        """The larger movements that its tracks begin of themselves, from `start` up to `end`."""
        found = (movement for track in self._tracks for movement in track.explain(start, end))
        return [movement for movement in found if start <= movement.start < end and self.shows(movement)]

    def shows(self, movement: MovementRecord) -> bool:
        """Whether a viewer sees it. Legs that walk, sit or work do nothing unasked."""
        if movement.part != "legs":
            return True
        middle, legs = (movement.start + movement.end) / 2, self.schedule.legs
        if self._owner_of_legs()[1] > middle:
            return False
        if legs.at_origin:
            return True
        return upright_share(legs.curve.sample(np.array([middle])), 0, legs_of(legs.walk.skeleton)) > 0.9

    def playing(self, schedule: Schedule, now: float) -> "Motion":
        """With another schedule from now on."""
        old, new = self.schedule.score, schedule.score
        face = self.face if new.faces is old.faces else _face(schedule, self.situation)
        lips = self.lips if new.speech is old.speech else _lips(schedule, self.situation)
        wrists = self.wrists if schedule.hands is self.schedule.hands else wrists_in(self.situation, schedule)
        motion = replace(self, schedule=schedule, face=face, lips=lips, wrists=wrists)
        return motion._stepping(now) if max(schedule.legs.end, self.schedule.legs.end) > now else motion

    def _stepping(self, now: float) -> "Motion":
        """With idle steps that wait until the body stands and has no work."""
        if self.steps is None:
            return self
        legs = self.schedule.legs
        stands_from = max(legs.end, self._works_until()) if legs.footing.plain else inf
        return replace(self, steps=self.steps.under(legs.walk, now, stands_from, hurry=legs.end > now))

    def ending(self, end: float) -> "Motion":
        """With idle motion that dies away, so that the body is as it began by then."""
        life = self.life and replace(self.life, end=end)
        return replace(self, life=life, steps=self.steps and self.steps.ending(end))

    def joined(self, realization: Realization, now: float, lasting: bool, asked: bool) -> "Motion":
        """With a document, which may have `lasting` signals. One that nobody `asked` for takes only hands."""
        kinds = BoutKind.ALL
        if not (lasting or needs_hands(realization)):
            if not asked:
                kinds = BoutKind.NONE
            elif self._idle and self._idle.rests_through(now, now + realization.duration + RESUME_S):
                kinds &= ~BoutKind.REST
        claims = self.claims.plus(list(document_claims(realization, now, lasting, kinds)), now)
        motion = replace(self.playing(self.schedule.joined(realization, now), now), claims=claims)
        if realization.nods and (look := self.looks.get("gaze")):
            added = Curve(posture(), realization.nods).shifted(now)
            nods = look.nods.since(now).plus(added.moves) if look.nods else added
            motion = replace(motion, looks={**self.looks, "gaze": replace(look, nods=nods)})
        return motion.claimed(now)

    def claimed(self, now: float) -> "Motion":
        """With idling that gives way to what its stance, its listening and its instructions now need."""
        if self.life is None:
            return self
        kept = kept_by(self.schedule.stance, self.situation)
        claims = self.claims.holding("stance", kept, now)
        claims = claims.holding("listening", BARRED_WHILE.get(self.listening, BoutKind.NONE), now)
        leaving = self.becoming or self.life.end < inf
        with_work = claims.holding("work", BoutKind.ALL, now, inf if leaving else self._works_until())
        if with_work is not claims:
            return replace(self, claims=with_work)._stepping(now)
        return self if claims is self.claims else replace(self, claims=claims)

    @property
    def _is_steered(self) -> bool:
        """Whether an instruction has given it any move above the legs."""
        has_curves = self.stoop is not _UPRIGHT or self.posture or self.looks or self.fingers
        return bool(has_curves) or any(self.hands.values())

    def _works_until(self) -> float:
        if self.holds or self.joints or self.situation.clip:
            return inf
        if not self._is_steered:
            return self.walks_until
        curves = [*self.fingers.values(), *filter(None, [self.stoop, self.posture])]
        moves = [moves[-1] for moves in self.hands.values() if moves]
        looks = [look.curve for look in self.looks.values()]
        held = any(map(_is_held, curves)) or any(move.goal for move in moves)
        looking = any(look.final[3] > 1e-6 for look in looks)
        if held or looking:
            return inf
        return max(self.walks_until, *(each.end for each in (*curves, *looks)), *(move.end for move in moves))

    def cut_off(self, now: float, stance: Stance | None = None) -> "Motion":
        """What documents ask for ends. The body goes back to the stance as it is, unless another is given."""
        schedule = self.schedule.cut_off(now, replace(self.situation, stance=stance or self.schedule.stance))
        motion = self.playing(schedule.on(self.schedule.legs) if self.walks_until > now else schedule, now)
        turns = tuple(turn._replace(end=min(turn.end, now)) for turn in self.turns if turn.start < now)
        return replace(motion, claims=self.claims.cut_off(now), turns=turns)

    def for_character(self, situation: Situation, schedule: Schedule, now: float) -> "Motion":
        """As another character, with no seam yet."""
        life = self.life and replace(life_in(situation, self.life.start), end=self.life.end)
        face, wrists = _face(schedule, situation), wrists_in(situation, schedule)
        steps, own = self.steps, steps_in(situation, now)
        if steps and own:
            steps = replace(steps.held(now), size=own.size, home=own.home)
        changed = replace(self, situation=situation, schedule=schedule, face=face, wrists=wrists)
        return replace(changed, life=life, steps=steps, seam=None)._stepping(now)

    def situation_at(self, now: float) -> Situation:
        """What a document finds that joins then: what is under way, and the limbs that are at work."""
        situation = self.schedule.situation_at(now, self.situation)
        latest = {side: moves[-1] for side, moves in self.hands.items() if moves}
        busy = {str(side): ((0.0, inf if move.goal else move.end - now),) for side, move in latest.items()}
        underway = situation.underway
        owner, until = self._owner_of_legs()
        if until > now:
            legs = Booking(LEGS, 0.0, until - now, owner)
            underway = replace(underway, bookings=(*underway.bookings, legs))
        return replace(situation, underway=underway, busy_hands=busy)

    def is_free_to_walk(self, now: float) -> bool:
        """Whether it stands, and nothing needs it to stay."""
        legs = self.schedule.legs
        return legs.footing.plain and max(legs.end, self._owner_of_legs()[1]) <= now and not self.posture

    def _owner_of_legs(self) -> tuple[str, float]:
        """What keeps documents from them, and until when."""
        if self.situation.clip:
            return "the clip", inf
        goals = [moves[-1].goal for moves in self.hands.values() if moves]
        if _is_held(self.stoop) or any(goal and not goal.on_body for goal in goals):
            return "the reach", inf
        return "the walk", self.walks_until

    @cached_property
    def _tracks(self) -> tuple[Track, ...]:
        return (*self._from_documents(), *self._from_clip(), *self._from_instructions(), *self._on_top())

    @cached_property
    def _idle(self) -> IdleTrack | None:
        return idle_track(self.situation, self.life, self.claims, self.wrists) if self.life else None

    def _from_documents(self) -> Iterator[Track]:
        arms = tuple(self.schedule.hands[side].curve for side in SIDES)
        if "gesture" in self.situation.without:
            arms = tuple(Curve(rest_key(self.situation, side).values) for side in SIDES)
        yield ScoreTrack(self.schedule.score.posture, arms, self.situation.idle, mask=mask_in(self.situation))
        yield self.face
        if self._idle:
            yield self._idle
        if self.life:
            yield self.life
        yield GaitTrack(self.schedule.legs.curve)
        if self.life:
            yield from over_gait(self.situation, self.life, self.wrists, self.steps)
        if self.schedule.legs.uses_seat:
            from greta.performers.tracks.seated import SeatedArmsTrack, SeatedTrunkTrack

            yield from (SeatedTrunkTrack(self.schedule.legs.stances), SeatedArmsTrack())

    def _from_clip(self) -> Iterator[Track]:
        if clip := self.situation.clip:
            from greta.performers.tracks.clip import ClipTrack, while_at_rest

            yield ClipTrack(clip, mask=~(BodyPart.LEFT_ARM | BodyPart.RIGHT_ARM))
            for side, arm in (("left", BodyPart.LEFT_ARM), ("right", BodyPart.RIGHT_ARM)):
                rest = home_key(self.situation.character, side).values
                yield ClipTrack(clip, mask=arm, weight=while_at_rest(self.schedule.hands[side].curve, rest))

    def _from_instructions(self) -> Iterator[Track]:
        if not (self._is_steered or self.joints):
            return
        from greta.performers.tracks.joints import FloorTrack, JointTrack
        from greta.performers.tracks.reach import FingerTrack, ReachTrack, SteadyTrack
        from greta.performers.tracks.stoop import StoopTrack

        if any(self.hands.values()):
            yield SteadyTrack(tuple(self.hands.values()))
        if self.stoop is not _UPRIGHT:
            yield StoopTrack(self.stoop)
        if self.posture or self.joints:
            yield JointTrack(self.posture, self.joints)
            yield FloorTrack()
        for name in sorted(self.looks, reverse=True):  # "glance" goes under "gaze".
            yield self.looks[name]
        for index, side in enumerate(SIDES):
            if side in self.fingers:
                yield FingerTrack(index, self.fingers[side])
            if self.hands[side]:
                yield ReachTrack(index, self.hands[side])

    def _on_top(self) -> Iterator[Track]:
        if self.situation.face:
            yield self.tracked(self.situation.face)
        shut = shape_of(_BLINK, self.situation.character.libraries.action_units)[0]
        yield BlinkTrack(self.schedule.score.blinks, shut)
        yield from self.lips
        if self.seam:
            yield self.seam


def _is_held(curve: Curve) -> bool:
    """Whether it ends away from rest."""
    return curve is not _UPRIGHT and bool(np.abs(curve.final).max() > 1e-6)


def _face(schedule: Schedule, situation: Situation) -> FaceTrack:
    face = FaceTrack.of(schedule.score.faces, situation.character.libraries.action_units)
    return replace(face, mask=mask_in(situation)) if situation.without else face


def _lips(schedule: Schedule, situation: Situation) -> tuple[Track, ...]:
    speech = () if "lips" in situation.without else schedule.score.speech
    if all(key.utterance.phonemes for key in speech):
        return (LipTrack(lip_curve(speech)),) if speech else ()
    from greta.performers.tracks.heard_lips import HeardLipTrack

    return LipTrack(lip_curve(speech)), HeardLipTrack.of(speech)
