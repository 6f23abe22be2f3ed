"""The motion units by which the avatars of a dialogue speak their lines and listen to each other."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from greta.mmu.instruction import Instruction
from greta.mmu.unit import Unit
from greta.model.document import Document
from greta.model.result import MovementRecord, Report
from greta.model.score import SpeechKey
from greta.model.speech import Utterance
from greta.runtime.facing import facing
from greta.runtime.murmurs import with_murmur
from greta.runtime.requests.listening import Listener
from greta.runtime.requests.participant import Participant
from greta.runtime.session import Said, Session
from greta.runtime.talk import Talk, fall_silent, sound_span
from greta.world.body import Body

_TURNS_BEFORE_S = 0.7  # A speaker faces the addressee before the first word.
_ANSWERED_S = 1.8  # After a line, for the listeners' last nod and smile.
_ON_TIME_S = 1e-6


class TimedLine(NamedTuple):
    document: Document
    utterances: Sequence[Utterance]
    to: str
    sounds_in: float
    """The seconds from the instruction's start to the first sound."""
    offset: float
    """From the document's time 0 to the same."""
    seconds: float
    """From the first sound to the last."""
    settles_in: float
    """From then until the body is at rest."""

    def __deepcopy__(self, _memo: Any) -> "TimedLine":
        return self


class ScriptedLine(Talk):
    """It starts as its speaker prepares, raises `speechStart` at the first sound, and ends with the last."""

    @classmethod
    def validate(cls, instruction: Instruction, body: Body) -> None:
        if "Line" not in instruction.values:
            raise instruction.source.error("invalid", 'write a line under "dialogue".')

    def claims(self, instruction: Instruction) -> tuple[str, ...]:
        return ()  # The speaker's last line may still be sounding.

    def assign(self, instruction: Instruction, body: Body) -> None:
        assert isinstance(body, Session)
        line: TimedLine = instruction["Line"]
        sounds = body.time + line.sounds_in
        if line.utterances and _sounds_until(body) > sounds + 0.02:
            fall_silent(body)
        free_from = max([body.time, *(turn.end for turn in body.turns if turn.end < sounds + 0.1)])
        turns_at = max(sounds - _TURNS_BEFORE_S, free_from - 0.2, body.time)
        motion, turning = facing(body, line.to, turns_at, "A speaker turns to the addressee.")
        body.play(motion)
        self._free_hands(body, line.document)
        lead_in = line.sounds_in - line.offset
        for _ in range(3):  # BML 1.0 lets speech wait for a gesture, by a time that only a plan shows.
            given = partial(_given, max(lead_in, 0.0))
            plan = body.plan(line.document, line.utterances, body.time, body.motion, given)
            late = (sound_span(plan.realization.score.speech) or (line.sounds_in,))[0] - line.sounds_in
            if abs(late) < _ON_TIME_S:
                break
            lead_in -= late
        self._ends = sounds + line.seconds
        report = replace(plan.report, movements=(*turning, *plan.report.movements))
        self._play(body, plan._replace(report=report), self._ends + max(line.settles_in, _ANSWERED_S))
        self._markers = sorted([*self._markers, (sounds, "speechStart", line.to and f'to "{line.to}"')])
        self._markers = [(min(time, self._ends), name, why) for time, name, why in self._markers]

    def document_of(self, instruction: Instruction) -> Document:
        document: Document = instruction["Line"].document
        return document


class ScriptedListener(Unit):
    motion_type = "Talk"
    priority = 6  # It hears of a line on the frame in which that is planned.
    settled = True

    def assign(self, instruction: Instruction, body: Body) -> None:
        if not hasattr(self, "_participant"):
            self._participant = Participant(Listener(body.motion.situation.seed))

    def step(self, body: Body) -> None:
        assert isinstance(body, Session)
        now, participant = body.time, self._participant
        motion, turning = participant.attend(body, body.company)
        if motion is not body.motion:
            body.play(motion)
        if turning:
            body.said += (Said(self.instruction.id, now, Report(0.0, body.fps, movements=turning), ()),)
        if answer := participant.answer(body):
            response, murmur = answer
            document = participant.listener.document_for(response)
            plan = body.plan(document, (), now, body.motion, partial(_given, 0.0), asked=False)
            plan = with_murmur(plan, murmur) if murmur else plan
            body.play(plan.motion)
            speech = plan.motion.schedule.score.speech[-1:] if murmur else ()
            records = [
                MovementRecord(k.start - now, k.end - now, "face", "murmur", response.why) for k in speech
            ]
            if any(signal.status != "dropped" for signal in plan.report.signals):
                records.append(response.record(plan.report.duration))
            report = replace(plan.report, movements=tuple(records))
            body.said += (Said(self.instruction.id, now, report, speech),)
        self.rests_until = participant.due


def _given(seconds: float, _wanted: float) -> float:
    return seconds


def _sounds_until(session: Session) -> float:
    speech: Sequence[SpeechKey] = [key for key in session.speech if key.end > session.time]
    return (sound_span(speech) or (0.0, 0.0))[1]
