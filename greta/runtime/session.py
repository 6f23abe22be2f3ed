"""Frames without end, which requests join while they run. It has no clock: time is the frames taken."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from math import inf
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from greta.body.gait import BOW, CROUCH
from greta.characters.character import Character
from greta.model.arrays import Floats
from greta.model.curve import Curve, ramp
from greta.model.document import Document
from greta.model.score import SpeechKey
from greta.model.speech import Utterance
from greta.performers.ensemble import Frames, advance, begin
from greta.realizer.schedule import Schedule
from greta.realizer.situation import Situation, Stance
from greta.runtime.preparation import Prepared
from greta.runtime.preparer import Preparer
from greta.scene.tree import Scene

if TYPE_CHECKING:
    from greta.mmu.motion import Motion

_SEAM_S = 1.0


class _Seam(NamedTuple):
    """By how much the frames would have jumped at a change of character. It is let out slowly."""

    time: float
    fap: Floats
    bap: Floats

    def left(self, times: Floats) -> Floats:
        """The share of the jump that is still hidden at these times."""
        return 1 - ramp(times, self.time, self.time + _SEAM_S)


class Flow:
    """All that it holds is frozen, so `at` gives a copy that can be changed and thrown away."""

    def __init__(self, preparer: Preparer, stance: Stance | None = None, frame: int = 0) -> None:
        self._preparer = preparer
        self._situation = preparer.situation(stance)
        self._body = self._situation.character.body
        self._schedule = Schedule.at_rest(self._situation, frame / preparer.options.fps)
        state = begin(self._schedule.score, self._situation.character, preparer.options.fps)
        self._state = replace(state, frame=frame)
        self._seam: _Seam | None = None
        self._settled = True
        self._work: Motion | None = None

    @property
    def frame(self) -> int:
        """The number of the next frame."""
        return self._state.frame

    @property
    def now(self) -> float:
        return self._state.frame / self._state.fps

    @property
    def stance(self) -> Stance:
        return self._schedule.stance

    @property
    def speech(self) -> tuple[SpeechKey, ...]:
        return self._schedule.score.speech

    @property
    def character(self) -> Character:
        return self._situation.character

    @property
    def settles_at(self) -> float | None:
        """When `settle` can take the hand-over to a new character further; None once that is done."""
        return None if self._settled or self._work else self._schedule.limbs_still_from

    @property
    def schedule(self) -> Schedule:
        return self._schedule

    @property
    def work(self) -> "Motion | None":
        """What motion instructions lay over the schedule."""
        return self._work

    def situation(self, stance: Stance | None = None) -> Situation:
        """What it performs in: its character, on the body that it has for now."""
        character = self.character
        character = character if character.body is self._body else replace(character, body=self._body)
        return replace(self._situation, character=character, stance=stance or self.stance)

    def at(self, frame: int) -> "Flow":
        """A copy whose next frame is this one, which must not lie before the latest change."""
        flow = copy(self)
        flow._state = replace(self._state, frame=frame)
        return flow

    def add(
        self,
        document: Document,
        utterances: Sequence[Utterance],
        start: Callable[[float], float] | None = None,
        scene: Scene | None = None,
    ) -> Prepared:
        """Play a document along with what is running. The result's times count from `now`.

        `start` turns the lead-in that the document wants into the one that it gets.
        """
        self.settle()
        situation = self._schedule.situation_at(self.now, self.situation())
        situation = replace(situation, scene=scene) if scene else situation
        if self._work is not None:
            hands = {side: legs[-1] for side, legs in self._work.hands.items() if legs}
            busy = {
                str(side): ((0.0, inf if leg.goal else leg.end - self.now),) for side, leg in hands.items()
            }
            situation = replace(situation, busy_hands=busy)
        staged = self._preparer.prepare(document, utterances, situation, start)
        self._play(self._schedule.joined(staged.realization, self.now))
        return staged

    def cut_off(self, stance: Stance | None = None) -> None:
        """Stop speaking and bring the body back, to the stance as it is unless another is given."""
        self._play(self._schedule.cut_off(self.now, self.situation(stance)))

    def sees(self, point: Floats) -> Floats:
        """A point of the scene, from where the body has got to."""
        return self._schedule.legs.sees(point, self.now)[0]

    def look_at(self, point: Floats | None) -> None:
        """Rest the gaze on a point as it `sees` it, or with None on the listener."""
        self._play(self._schedule.looking_at(point, self.now, self.situation()))

    def become(self, situation: Situation) -> None:
        """Go on as another character, or as this one edited, in the situation's stance.

        What is running goes on. The hands' paths were made for the old body, so it stays until they rest.
        """
        before = self._sample(1)
        self._situation, self._settled = situation, False
        self._play(self._schedule.recast(self.now, self.situation(situation.stance)), anew=True)
        self._hide_jump(before)
        self.settle()

    def settle(self) -> None:
        """If the hands are still, take them to the new character's rest pose, or else take on its body."""
        if self.settles_at is None or self.settles_at > self.now:
            return
        self._play(self._schedule.resting(self.now, self.situation()))
        if self._schedule.limbs_still_from <= self.now:
            before = self._sample(1)
            self._body, self._settled = self.character.body, True
            self._play(self._schedule.refitted(self.situation()), anew=True)
            self._hide_jump(before)

    def under(self, motion: "Motion") -> "Motion":
        """That motion over this flow's speech, gestures and legs."""
        legs = self._schedule.legs
        return replace(motion, talk=self._state, walk=legs.walk, gait=legs.curve or motion.gait)

    def take_work(self, work: "Motion | None", schedule: Schedule) -> None:
        """Go on as motion instructions have left things. With None, they have let go of the body."""
        before = self._sample(1) if (work is None) != (self._work is None) else None
        self._work = work
        self._play(schedule)
        if before is not None:
            self._hide_jump(before)

    def advance(self, frames: int) -> Frames:
        made = self._sample(frames)
        self._state = replace(self._state, frame=self.frame + frames)
        if self._seam is None or made.first / self._state.fps >= self._seam.time + _SEAM_S:
            return made
        left = self._seam.left(np.arange(made.first, self.frame) / self._state.fps)[:, None]
        fap, bap = (np.rint(left * jump).astype(made.fap.dtype) for jump in self._seam[1:])
        return Frames(made.first, made.fap + fap, made.bap + bap)

    def _sample(self, frames: int) -> Frames:
        if self._work is None:
            return advance(self._state, frames)[0]
        from greta.mmu.motion import frames_of  # Loaded late, as only motion instructions need it.

        stoop = _with_stances(self._work.stoop, self._schedule.legs.stances)
        times = np.arange(self.frame, self.frame + frames) / self._state.fps
        return Frames(self.frame, *frames_of(replace(self.under(self._work), stoop=stoop), times))

    def _play(self, schedule: Schedule, anew: bool = False) -> None:
        score, old = schedule.score, self._schedule.score
        if not anew and score.speech is old.speech and score.faces is old.faces:
            state = replace(self._state, score=score)
        else:
            state = replace(begin(score, self.situation().character, self._state.fps), frame=self.frame)
        self._schedule, self._state = schedule, state

    def _hide_jump(self, before: Frames) -> None:
        after = self._sample(1)
        fap, bap = (before.fap - after.fap)[0].astype(float), (before.bap - after.bap)[0].astype(float)
        if self._seam is not None:
            left = self._seam.left(np.array([self.now]))
            fap, bap = fap + left * self._seam.fap, bap + left * self._seam.bap
        self._seam = _Seam(self.now, fap, bap)


def _with_stances(stoop: Curve, stances: Curve) -> Curve:
    """A motion's own crouch and bow, with those of a stance such as sitting added."""
    pick = np.zeros((len(stances.base), len(stoop.base)))
    pick[[CROUCH, BOW], [0, 1]] = 1.0
    moves = (*stoop.moves, *(move._replace(change=move.change @ pick) for move in stances.moves))
    return Curve(stoop.base + stances.base @ pick, moves)
