"""An avatar in a simulation, and the unit by which it talks while it works."""

from dataclasses import replace
from math import atan2, inf
from pathlib import Path
from typing import NamedTuple

from greta.body.footsteps import Placement
from greta.body.grips import SIDES
from greta.export.stage import Staging
from greta.mmu import properties as p
from greta.mmu.body import Body, pose_on_floor
from greta.mmu.instruction import Instruction
from greta.mmu.unit import Unit
from greta.mmu.world import World
from greta.model.diagnostics import GretaError, Source
from greta.model.document import Document
from greta.model.result import Report
from greta.model.score import SpeechKey
from greta.model.yaml_tree import Node
from greta.mpeg4.proportions import Proportions
from greta.mpeg4.skeleton import Skeleton
from greta.performers.ensemble import begin
from greta.realizer.schedule import Schedule
from greta.realizer.situation import Situation
from greta.runtime.instructions import AvatarEntry, file_named
from greta.runtime.preparer import Preparer

_APART_M = 1.0  # Between avatars that are given no place.
_LEAD_IN_S = 0.5


class Said(NamedTuple):
    """A document that was performed. Its report's times count from `time`."""

    instruction: str
    time: float
    report: Report
    speech: tuple[SpeechKey, ...]


class Actor(Body):
    def __init__(
        self, id: str, casting: AvatarEntry, preparer: Preparer, world: World, within: Path | None
    ) -> None:
        try:
            if casting.character:
                preparer = Preparer(preparer.manager, casting.character, preparer.options)
        except GretaError as error:
            raise casting.source.error(error.diagnostic.code, error.diagnostic.message) from None
        character = preparer.character
        if casting.height:
            character = replace(character, body=_scaled(character.body, casting.height))
        self.preparer, self.within = preparer, within
        self.said: tuple[Said, ...] = ()
        self.schedule = Schedule.at_rest(replace(preparer.situation(), character=character))
        place = Placement(_APART_M * len(world.bodies))
        if casting.place:
            pose = world.from_scene @ pose_on_floor(casting.place)
            place = Placement(float(pose[0, 3]), float(pose[2, 3]), atan2(pose[0, 2], pose[2, 2]))
        talk = begin(self.schedule.score, character, preparer.options.fps)
        super().__init__(id, character, world, talk, place, preparer.options.seed)

    @property
    def stage(self) -> Staging:
        stage = self.preparer.stage_of(self._situation())
        return replace(stage, scene=self.world.scene if self.world.scene.nodes else None, camera="full")

    def say(self, instruction: str, document: Document) -> Report:
        """Plays a document from now on, with the hands that are free."""
        now = self.time
        utterances = self.preparer.speak(document, self.character)
        # A score aims from one place. For a walker, that is where the middle of the speech is spoken.
        middle = _LEAD_IN_S + sum(utterance.audio.duration for utterance in utterances) / 2
        scene = self.world.scene_from(
            self, *(pose_on_floor(self.placement(ahead)) for ahead in (middle, 0.0))
        )
        busy: dict[str, tuple[tuple[float, float], ...]] = {
            side: ((0.0, inf if legs[-1].goal else legs[-1].end - now),)
            for side in SIDES
            if (legs := self.motion.hands[side])
        }
        situation = replace(self._situation(), scene=scene, busy_hands=busy)
        staged = self.preparer.prepare(document, utterances, self.schedule.situation_at(now, situation))
        realization, report = staged.realization, staged.report
        if realization.score.walk is not None and realization.score.walk.moves:
            message = "locomotion in a document is left out here. Give a Locomotion/Walk instruction."
            warning = Source(document.name).warning("ignored", message)
            report = replace(report, diagnostics=(*report.diagnostics, warning))
        speech = tuple(replace(key, start=key.start + now) for key in realization.score.speech)
        self.said += (Said(instruction, now, report, speech),)
        self._play(self.schedule.joined(realization, now))
        return report

    def fall_silent(self) -> None:
        self._play(self.schedule.cut_off(self.time, replace(self._situation(), stance=self.schedule.stance)))
        cut = {key.start: key for key in self.schedule.score.speech}
        self.said = tuple(_until(said, self.time, cut) for said in self.said)

    def _situation(self) -> Situation:
        return replace(self.preparer.situation(), character=self.character)

    def _play(self, schedule: Schedule) -> None:
        self.schedule = schedule
        self.change(talk=begin(schedule.score, self.character, self.motion.talk.fps))


def _text(node: Node, _instruction: Instruction, body: Body) -> Document:
    from greta.runtime.plain_text import document_of

    return document_of(node.text(), body.character, scene=body.world.scene, name=str(node.source))


def _document(node: Node, _instruction: Instruction, body: Body) -> Document:
    assert isinstance(body, Actor)
    if "<" in node.text():
        # The blank lines make its line numbers those of the file that it is in.
        lines = "\n" * ((node.line or 1) - ("\n" not in node.text()))
        return body.preparer.read((lines + node.text()).encode(), body.character, node.file)[0]
    return body.preparer.read(file_named(node, body.within), body.character)[0]


class Talk(Unit):
    """Performs FML, BML or plain text. Each of its markers is an event."""

    motion_type = "Talk"
    priority = 5
    properties = p.declare(
        Text=p.Property(_text), Document=p.Property(_document, also=("FML", "BML", "File"))
    )

    @classmethod
    def validate(cls, instruction: Instruction, body: Body) -> None:
        if (instruction["Text"] is None) == (instruction["Document"] is None):
            raise instruction.source.error("invalid", 'Talk needs either "Text" or "Document".')

    def claims(self, instruction: Instruction) -> tuple[str, ...]:
        return ("voice",) if (instruction["Text"] or instruction["Document"]).speeches else ()

    def assign(self, instruction: Instruction, body: Body) -> None:
        assert isinstance(body, Actor)
        speaking = (
            key.start + key.utterance.audio.duration > body.time for key in body.schedule.score.speech
        )
        if self.claims(instruction) and any(speaking):
            body.fall_silent()
        report = body.say(instruction.id, instruction["Text"] or instruction["Document"])
        self._ends = body.time + report.duration
        self._markers = sorted(
            (body.time + at, name.rpartition(":")[2]) for name, at in report.markers.items()
        )

    def step(self, body: Body) -> bool:
        while self._markers and self._markers[0][0] <= body.time:
            name = self._markers.pop(0)[1]
            if name.lower() not in ("start", "end", "abort"):
                body.emit(name)
        return body.time >= self._ends

    def abort(self, body: Body) -> None:
        assert isinstance(body, Actor)
        body.fall_silent()


def _until(said: Said, time: float, cut: dict[float, SpeechKey]) -> Said:
    report, left = said.report, time - said.time
    words, sounds = (
        tuple(w for w in report.words if w.start < left),
        tuple(s for s in report.phonemes if s.start < left),
    )
    speech = tuple(cut.get(key.start, key) for key in said.speech if key.start < time)
    return said._replace(report=replace(report, words=words, phonemes=sounds), speech=speech)


def _scaled(body: Proportions, height: float) -> Proportions:
    scale = height / body.skeleton.height
    skeleton = Skeleton({name: point * scale for name, point in body.skeleton.points.items()})
    return replace(body, skeleton=skeleton, trunk=body.trunk * scale, head=body.head * scale)
