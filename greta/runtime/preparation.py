"""A request made ready to perform: everything but the frames."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

from greta.characters.character import Character
from greta.model.cancellation import check_cancelled
from greta.model.diagnostics import Diagnostic, Source
from greta.model.document import ASKED_FOR, BlockWarning, Document
from greta.model.duration_limit import longest_in_words, longest_s
from greta.model.replacing import replace
from greta.model.result import IntentionRecord, Report, Spoken
from greta.model.speech import Utterance
from greta.planner.plan import plan
from greta.realizer.lead_in import lead_in
from greta.realizer.realize import Realization, realize
from greta.realizer.situation import Situation
from greta.timing.timeline import Timeline, lay_out


class Prepared(NamedTuple):
    report: Report
    realization: Realization


def prepare_request(
    document: Document,
    utterances: Sequence[Utterance],
    situation: Situation,
    fps: float,
    guests: Mapping[str, Character],
    settings: Mapping[str, Any],
    start: Callable[[float], float] | None = None,
) -> Prepared:
    """`settings` goes into the report. `start` turns the lead-in that is wanted into the one given."""
    character = situation.character
    timeline = lay_out(document, utterances)
    _refuse_early(timeline)
    planned = plan(timeline, character, situation.seed, guests)
    check_cancelled()
    offset = lead_in(timeline, planned.earliest)
    offset = start(offset) if start else offset
    result = _realize_wanted(
        replace(document, signals=document.signals + planned.signals), utterances, situation, offset
    )
    check_cancelled()
    frames = ceil(result.duration * fps - 1e-6) + 1
    diagnostics: list[Diagnostic] = [*document.diagnostics, *planned.diagnostics, *result.diagnostics]
    diagnostics += [warning for utterance in utterances for warning in utterance.diagnostics]
    spoken = sorted(result.score.speech, key=lambda key: key.start)
    report = Report(
        duration=frames / fps,
        fps=fps,
        offset=offset,
        character=character.name,
        seed=situation.seed,
        words=Spoken(tuple((key.start, key.utterance.words) for key in spoken)),
        phonemes=Spoken(tuple((key.start, key.utterance.phonemes) for key in spoken)),
        markers={name: time + offset for name, time in result.timeline.markers.items()},
        intentions=tuple(
            IntentionRecord(
                i.id,
                i.key,
                timed.times["start"] + offset,
                timed.times["end"] + offset,
                served,
                *((i.cause.word, i.cause.concept, i.cause.confidence) if i.cause else ()),
            )
            for i, timed, served in zip(
                document.intentions, timeline.intentions, planned.served_by, strict=True
            )
        ),
        signals=result.signals,
        diagnostics=tuple(
            sorted(dict.fromkeys(diagnostics), key=lambda warning: (warning.file, warning.line or 0))
        ),
        settings=settings,
        movements=result.movements,
    )
    if document.dialect != "standard" or not report.signals:
        return Prepared(report, result)
    from greta.realizer.feedback import refusal

    if cause := refusal(document, report.diagnostics, report.signals):
        return _refused(
            document, cause, report, lambda empty: prepare_request(empty, (), situation, fps, {}, settings)
        )
    return Prepared(report, result)


def _realize_wanted(
    document: Document, utterances: Sequence[Utterance], situation: Situation, offset: float
) -> Realization:
    """Signals that are turned off still count for the length, which an experiment's conditions share."""
    manner, full = situation.character.manner, realize(document, utterances, situation, offset)
    if manner.automatic_faces and manner.automatic_gestures:
        return full
    wanted = {"face": manner.automatic_faces, "gesture": manner.automatic_gestures}
    kept = tuple(s for s in document.signals if wanted.get(s.modality, True) or s.importance >= ASKED_FOR)
    if len(kept) == len(document.signals):
        return full
    result = realize(replace(document, signals=kept), utterances, situation, offset)
    records = {record.id: record for record in result.signals}
    reported = tuple(
        records.get(record.id)
        or replace(record, status="dropped", reason=f"AUTOMATIC_{record.modality.upper()}S is off.")
        for record in full.signals
    )
    return replace(result, duration=max(full.duration, result.duration), signals=reported)


def _refused(
    document: Document, cause: BlockWarning, report: Report, stage: Callable[[Document], Prepared]
) -> Prepared:
    """Nothing plays, and the warning that caused it says so."""
    message = f"{cause.message.rstrip()} As it is required, the whole block is dropped."
    warnings = (
        replace(cause, message=message, refuses=True) if w is cause else w for w in report.diagnostics
    )
    empty = stage(
        Document(document.name, id=document.id, composition=document.composition, dialect="standard")
    )
    reason = "Something that the block requires cannot be realized."
    records = tuple(replace(record, status="dropped", reason=reason) for record in report.signals)
    return empty._replace(report=replace(empty.report, signals=records, diagnostics=tuple(warnings)))


def _refuse_early(timeline: Timeline) -> None:
    """What is surely too long is refused before it is planned."""
    timed = (*timeline.speeches, *timeline.intentions, *timeline.signals)
    times = [time for each in timed if not each.fault for time in each.asked.values()]
    if times and max(times) - min(0.0, *times) > longest_s():
        raise Source(timeline.document.name).error(
            "limit", f"the performance is over the limit of {longest_in_words()}."
        )
