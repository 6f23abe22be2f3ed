"""One body that performs documents. It has no clock: a driver sets its `time`, and asks for frames."""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from greta.characters.character import Character
from greta.model.document import Document
from greta.model.replacing import replace
from greta.model.result import Report
from greta.model.score import SpeechKey
from greta.model.speech import Utterance
from greta.realizer.realize import Realization
from greta.realizer.situation import Situation, Stance
from greta.runtime.agent_limits import AgentLimits, LimitedJobs
from greta.runtime.character_switch import settled
from greta.runtime.jobs import Jobs
from greta.runtime.preparer import Preparer
from greta.scene.tree import Scene
from greta.speech.voice import VoiceSettings
from greta.world.body import Body
from greta.world.motion import Motion
from greta.world.turns import SpokenTurn, turn_of
from greta.world.view import WorldView
from greta.world.world import NO_SCENE, World

if TYPE_CHECKING:
    from greta.runtime.job import Job
    from greta.runtime.sound_stream import SoundStream
    from greta.tracking.stream import FaceStream

MAIN = "main"

LeadIn = Callable[[float], float]
"""Turns the lead-in that a document wants into the one that it gets."""
Overlay = Callable[[Scene | None], Scene | None]
"""Adds objects that another program keeps to a scene."""


class MotionPlan(NamedTuple):
    """A document joined to a motion. Nothing changes until a session plays that motion."""

    time: float
    """The report's and the realization's times count from it."""
    report: Report
    realization: Realization
    motion: Motion


class Said(NamedTuple):
    """What a Talk instruction performed. Its report's times count from `time`."""

    instruction: str
    time: float
    report: Report
    speech: tuple[SpeechKey, ...]
    until: float = 0.0
    """A run lasts at least to this time, which is the same in all conditions of an experiment."""


class Session(Body):
    def __init__(
        self,
        preparer: Preparer,
        situation: Situation | None = None,
        *,
        id: str = MAIN,
        world: World | None = None,
        time: float = 0.0,
        jobs: Jobs | None = None,
        project: Path | None = None,
        limits: AgentLimits | None = None,
    ) -> None:
        """It starts at rest, by default in the preparer's situation and alone in that situation's scene."""
        situation = situation or preparer.situation()
        motion = preparer.at_rest(situation, time)
        super().__init__(id, world or World(situation.scene), motion, preparer.options.fps, time)
        self.preparer, self.limits = preparer, limits or AgentLimits()
        self.jobs = LimitedJobs(jobs or Jobs(), self.limits.seconds)
        self.project = project
        """Instructions can name files only here, unless it is None."""
        self.said: tuple[Said, ...] = ()
        self.sounds: tuple[SoundStream, ...] = ()
        """Speech that grows. It is no part of the motion, since each piece would have the body posed anew."""
        self.murmurs: dict[tuple[VoiceSettings, str], Job[list[Utterance]]] = {}
        self.given_habits: frozenset[str] | None = None
        """In place of the character's CONVERSATION."""
        self.face_stream: FaceStream | None = None
        """A face that is tracked live. It too is laid over the motion as each frame is sent."""
        self.cuts = 0
        """How often its documents have been cut off."""
        self.is_apart = False
        """It was given no place among the others, and may be in a conversation that is none of theirs."""
        self.overlay: Overlay = lambda scene: scene

    @property
    def stance(self) -> Stance:
        return self.motion.schedule.stance

    def first_stance(self, character: Character) -> Stance:
        """With nothing set. A body that began seated keeps the seat that it is on."""
        return Stance.on(self.stance.footing.seat if self.preparer.options.sit else None, character)

    @property
    def speech(self) -> tuple[SpeechKey, ...]:
        return self.motion.schedule.score.speech

    @property
    def spoken_until(self) -> float:
        return max([0.0, *(key.end for key in self.speech), *(sound.end for sound in self.sounds)])

    @property
    def habits(self) -> frozenset[str]:
        """What it does unasked among others."""
        return self.character.habits if self.given_habits is None else self.given_habits

    @property
    def company(self) -> list["Session"]:
        return [body for body in self.home.occupants if body is not self and isinstance(body, Session)]

    @property
    def turns(self) -> tuple[SpokenTurn, ...]:
        """With one for each streamed sound, which grows with it."""
        streamed = (
            SpokenTurn(start, end, (self.time,) if sound.is_quiet(self.time) else (), streamed=True)
            for sound in self.sounds
            for start, end in sound.runs[-1:]
        )
        return (*self.motion.turns, *streamed)

    @property
    def latest_character(self) -> Character:
        """`character` keeps the old proportions for a while after a switch."""
        return self.motion.becoming or self.character

    def scene(self, time: float | None = None, others: Collection[str] | None = None) -> Scene | None:
        """What a document aims in, as `WorldView.scene` with the overlay."""
        return self.overlay(WorldView(self, self.time if time is None else time).scene(others))

    def plan(
        self,
        document: Document,
        utterances: Sequence[Utterance],
        time: float,
        motion: Motion,
        lead_in: LeadIn | None = None,
        asked: bool = True,
        more_to_say: bool = False,
    ) -> MotionPlan:
        """It changes nothing, so it can run on any thread while frames go out."""
        motion = settled(motion, time, self.fps)
        situation = replace(motion.situation_at(time), scene=self.scene(time), more_to_say=more_to_say)
        if any(signal.modality == "posture" for signal in document.signals):
            situation = replace(situation, bystanders=self.world.bystanders())
        has_floor = any(turn.goes_on or turn.start < turn.end > time for turn in motion.turns[-1:])
        if motion.partner and "looking_away" not in self.habits:
            situation = replace(situation, looks_away="never")
        elif motion.partner and not (has_floor or self.sounds):
            situation = replace(situation, looks_away="to begin")
        report, realization = self.preparer.prepare(document, utterances, situation, lead_in)
        lasting = any(signal.lasting for signal in document.signals)
        motion = motion.joined(realization, time, lasting, asked)
        libraries, heard = situation.character.libraries, asked and len(self.home.bodies) > 1
        if heard and (turn := turn_of(realization, time, report.offset, libraries, more_to_say)):
            motion = replace(motion, turns=(*(each for each in motion.turns if each.end > time - 1), turn))
        shown = tuple(movement for movement in report.movements if motion.shows(movement.shifted(time)))
        return MotionPlan(time, replace(report, movements=shown), realization, motion)

    def perform(
        self, document: Document, utterances: Sequence[Utterance] | None = None, lead_in: LeadIn | None = None
    ) -> MotionPlan:
        """Play a document from now on, along with what is running."""
        if utterances is None:
            utterances = self.preparer.speak(document, self.character)
        plan = self.plan(document, utterances, self.time, self.motion, lead_in)
        self.play(plan.motion)
        return plan

    def cut_off(self, stance: Stance | None = None) -> None:
        """Stop speaking and bring the body back, to the stance as it is unless another is given."""
        self.play(self.motion.cut_off(self.time, stance))
        self.stop_sounds()
        self.cuts += 1

    def track_face(self, cells: Mapping[str, object]) -> None:
        from greta.tracking.stream import FaceStream

        self.face_stream = self.face_stream or FaceStream()
        self.face_stream.take(cells, self.latest_character.libraries.action_units, self.time)

    def stop_sounds(self) -> None:
        for sound in self.sounds:
            sound.cut(self.time)

    def enter(self, scene: Scene | None) -> None:
        """Leave what it holds, and go to the world of another scene."""
        if (home := self.home.with_scene(scene)) is not self.home:
            for other in self.company:
                if other.offer and other.offer[0] in self.motion.holds:
                    other.offer = None
            for name in self.motion.holds:
                self.drop(name)
            self.home = home

    def leave(self) -> None:
        self.enter(NO_SCENE)
        self.home.bodies.pop(self.id, None)
