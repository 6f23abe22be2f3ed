"""Turns a dialogue into instructions, timed so that the gaps between the voices are those asked for."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from math import ceil, floor, inf

from greta.mmu.conditions import Condition, Term
from greta.mmu.instruction import Instruction
from greta.model.diagnostics import Diagnostic
from greta.model.limits import MAX_DURATION_S
from greta.model.score import SpeechKey
from greta.model.yaml_tree import Node
from greta.planner.plan import plan
from greta.realizer.lead_in import lead_in
from greta.runtime.dialogue_script import DialogueLine, addressees
from greta.runtime.dialogue_units import ScriptedLine, ScriptedListener, TimedLine
from greta.runtime.session import Session
from greta.runtime.talk import document_in_node, sound_span, text_in_node
from greta.runtime.usual_length import usual
from greta.timing.timeline import lay_out

_PREPARATION_S = 1.0  # For the breath, the look away and the first gesture's way to its stroke.
_RETRACTION_S = 2.0  # For the hands to come back to rest.
_SLOWEST = 1.8  # BML 1.0 has speech wait for its gesture, which `--set` can make so much slower.
_OWN_PAUSE_S = 0.05
_NOTICEABLE_S = 0.04


def instructions_for(
    lines: Sequence[DialogueLine], bodies: Mapping[str, Session], taken: Collection[str]
) -> list[Instruction]:
    """One for each line, and one by which each avatar listens. `taken` are the IDs that are in use."""
    used = {*taken, *(line.id for line in lines)}
    numbered = (name for number in count(1) if (name := f"line{number}") not in used)
    runs: list[list[DialogueLine]] = []
    for line, to in zip(lines, addressees(lines, bodies), strict=True):
        name = next(numbered)
        if line.after or not runs:
            runs.append([])
        runs[-1].append(line._replace(id=line.id or name, to=Node(to, line.source.file, line.source.line)))
    made: list[Instruction] = []
    for run in runs:
        ended = [Term(each.id, "end", 0.0) for each in made[-len(bodies) :]]
        waits = Condition((*ended, run[0].after), True) if run[0].after else None
        made += _instructions(run, bodies, waits)
    listening = (
        Instruction(f"{name} listens", "Talk", ScriptedListener.__name__, name, source=lines[0].source)
        for name in bodies
    )
    return [*made, *listening]


def _instructions(
    run: Sequence[DialogueLine], bodies: Mapping[str, Session], waits: Condition | None
) -> Iterator[Instruction]:
    """Lines that follow each other. All count from the first's start, so no error adds up."""
    fps, placed = bodies[run[0].speaker].fps, list(_placed(run, bodies))
    earliest = min(begins for begins, _ in placed)
    first = ceil(-earliest * fps - 1e-6) / fps
    for line, (begins, timed) in zip(run, placed, strict=True):
        delay = 0.0 if line is run[0] else floor((first + begins) * fps + 1e-6) / fps
        start = waits if line is run[0] else Condition((Term(run[0].id, "start", delay),), True)
        values = {"Line": timed._replace(sounds_in=first + begins + timed.sounds_in - delay)}
        names = line.id, "Talk", ScriptedLine.__name__, line.speaker
        yield Instruction(*names, start=start, source=line.source, values=values)


def _placed(run: Sequence[DialogueLine], bodies: Mapping[str, Session]) -> Iterator[tuple[float, TimedLine]]:
    """Each line with the time at which its speaker begins to prepare. The first sound is at time 0."""
    started, silent_from = 0.0, -inf
    own: dict[str, tuple[float, float]] = {}
    for line in run:
        timed = _measured(line, bodies[line.speaker])
        wanted = 0.0 if line is run[0] else silent_from + line.gap
        began, ended = own.get(line.speaker, (-inf, -inf))
        # A body takes its documents in order, so none may begin before the one that it follows.
        sounds = max(wanted, started, ended + min(_OWN_PAUSE_S, max(line.gap, 0.0)), began + timed.offset)
        if sounds > wanted + _NOTICEABLE_S:
            warnings = (*timed.document.diagnostics, _too_early(line, sounds - silent_from))
            timed = timed._replace(document=replace(timed.document, diagnostics=warnings))
        if line is run[0]:
            timed = timed._replace(sounds_in=max(timed.sounds_in, line.gap))
        begins = max(sounds - timed.sounds_in, began)
        own[line.speaker] = begins, sounds + timed.seconds
        started, silent_from = sounds, max(silent_from, sounds + timed.seconds)
        if silent_from > MAX_DURATION_S:
            raise line.source.error("limit", "this line ends past the limit of 2 hours. Split the dialogue.")
        yield begins, timed._replace(sounds_in=sounds - begins)


def _measured(line: DialogueLine, body: Session) -> TimedLine:
    """By how it goes without `--set`, so that all conditions of an experiment have the same times."""
    is_document = line.is_file or line.content.text().lstrip().startswith(("<?", "<!", "<fml", "<bml"))
    document = (document_in_node if is_document else text_in_node)(line.content, body)
    utterances = body.preparer.speak(document, body.character)
    timeline = lay_out(document, utterances)
    spoken = zip(timeline.speeches, utterances, strict=True)
    span = sound_span([SpeechKey(timed.times["start"], said) for timed, said in spoken if not timed.fault])
    if span and document.dialect != "standard":
        character = body.character
        if body.preparer.options.changes:
            character = body.preparer.changed(changes={}).character
        earliest = plan(timeline, character, 0, {}).earliest
        elements = (each for each in (*timeline.intentions, *timeline.signals) if not each.fault)
        last_end = max([span[1], document.until, *(each.times["end"] for each in elements)])
        (first, last), offset, rests = span, lead_in(timeline, earliest), last_end + _RETRACTION_S
    else:  # The times depend on how the body can move.
        situation = replace(body.motion.situation_at(body.time), scene=body.scene())
        report, realization = usual(body.preparer, document, utterances, situation)
        offset, rests = report.offset, report.duration - report.offset
        first, last = (
            time - offset for time in sound_span(realization.score.speech) or (offset, report.duration)
        )
    slowest = _SLOWEST if document.dialect == "standard" else 1.0
    sounds_in = max(_PREPARATION_S, slowest * (offset + first) + 0.1)
    return TimedLine(
        document, utterances, line.to.text() if line.to else "", sounds_in, first, last - first, rests - last
    )


def _too_early(line: DialogueLine, gap: float) -> Diagnostic:
    cause = "a line starts after the one before it, and after its speaker's last has ended"
    return line.source.warning("gap", f"the gap is {gap:.2f} s and not {line.gap:g}: {cause}.")
