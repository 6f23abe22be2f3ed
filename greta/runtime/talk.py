"""The motion unit by which a body performs a document while it works."""

from dataclasses import replace
from functools import partial
from math import inf

from greta.mmu import properties as p
from greta.mmu.carrying import gather_hands
from greta.mmu.instruction import Instruction
from greta.mmu.unit import Unit
from greta.model.document import Document
from greta.model.score import SpeechKey
from greta.model.speech import Utterance
from greta.model.yaml_tree import Node
from greta.runtime.instructions import file_named
from greta.runtime.jobs import Job, Urgency
from greta.runtime.session import Said, Session
from greta.runtime.usual_length import changes_times, usual_length
from greta.world.body import Body


def _text(node: Node, _instruction: Instruction, body: Body) -> Document:
    from greta.runtime.plain_text import document_of

    return document_of(node.text(), body.character, scene=body.home.scene, name=str(node.source))


def _document(node: Node, _instruction: Instruction, body: Body) -> Document:
    assert isinstance(body, Session)
    if "<" in node.text():
        # The blank lines make its line numbers those of the file that it is in.
        lines = "\n" * ((node.line or 1) - ("\n" not in node.text()))
        return body.preparer.read((lines + node.text()).encode(), body.character, node.file)[0]
    if body.limits.confined:
        raise node.source.error("outside", "a visitor's agent reads no file. Give the document itself.")
    return body.preparer.read(file_named(node, body.project), body.character)[0]


class Talk(Unit):
    """Performs FML, BML or plain text, with the limbs that are free. Each of its markers is an event."""

    motion_type = "Talk"
    priority = 5
    properties = p.declare(
        Text=p.Property(_text), Document=p.Property(_document, also=("FML", "BML", "File"))
    )

    _synthesis: Job[list[Utterance]] | None = None

    @classmethod
    def validate(cls, instruction: Instruction, body: Body) -> None:
        if (instruction["Text"] is None) == (instruction["Document"] is None):
            raise instruction.source.error("invalid", 'Talk needs either "Text" or "Document".')

    def claims(self, instruction: Instruction) -> tuple[str, ...]:
        return ("voice",) if _document_in(instruction).speeches else ()

    def assign(self, instruction: Instruction, body: Body) -> None:
        assert isinstance(body, Session)
        self._ends, self._markers = inf, list[tuple[float, str]]()
        speak = partial(body.preparer.speak, _document_in(instruction), body.character)
        self._synthesis = body.jobs.start(speak, Urgency.SPEECH)

    def step(self, body: Body) -> bool:
        assert isinstance(body, Session)
        if (synthesis := self._synthesis) and synthesis.done():
            self._synthesis = None
            self._begin(body, synthesis.result())
        while self._markers and self._markers[0][0] <= body.time:
            name = self._markers.pop(0)[1]
            if name.lower() not in ("start", "end", "abort"):
                body.emit(name)
        return body.time >= self._ends

    def abort(self, body: Body) -> None:
        assert isinstance(body, Session)
        if self._synthesis:
            self._synthesis.stop()
        if _document_in(self.instruction).speeches or body.spoken_until <= body.time:
            _fall_silent(body)  # A silent one runs out, where stopping it would cut off another's speech.

    def _begin(self, session: Session, utterances: list[Utterance]) -> None:
        if utterances and session.spoken_until > session.time:
            _fall_silent(session)
        document = _document_in(self.instruction)
        if any(signal.modality == "locomotion" for signal in document.signals):
            gather_hands(session, 0.0)
        situation = replace(session.motion.situation_at(session.time), scene=session.scene())
        now, report, realization, _ = session.perform(document, utterances)
        speech = tuple(replace(key, start=key.start + now) for key in realization.score.speech)
        session.said += (Said(self.instruction.id, now, report, speech),)
        self._ends = now + report.duration
        if changes_times(session.preparer):  # What follows it starts at the same time in all conditions.
            self._ends = now + usual_length(session.preparer, document, utterances, situation)
        self._markers = sorted((now + at, name.rpartition(":")[2]) for name, at in report.markers.items())


def _document_in(instruction: Instruction) -> Document:
    document: Document = instruction["Text"] or instruction["Document"]
    return document


def _fall_silent(session: Session) -> None:
    session.cut_off()
    cut = {key.start: key for key in session.speech}
    session.said = tuple(_until(said, session.time, cut) for said in session.said)


def _until(said: Said, time: float, cut: dict[float, SpeechKey]) -> Said:
    report, left = said.report, time - said.time
    words = tuple(word for word in report.words if word.start < left)
    phonemes = tuple(sound for sound in report.phonemes if sound.start < left)
    movements = tuple(movement for movement in report.movements if movement.start < left)
    speech = tuple(cut.get(key.start, key) for key in said.speech if key.start < time)
    report = replace(report, words=words, phonemes=phonemes, movements=movements)
    return said._replace(report=report, speech=speech)
