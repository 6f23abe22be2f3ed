"""What became of a BML 1.0 block, in the standard's terms."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from greta.model.diagnostics import Diagnostic
from greta.model.document import BlockWarning, Document, block_warning
from greta.model.result import SignalRecord
from greta.realizer.behaviour import Behaviour
from greta.timing.block import IMPOSSIBLE, TOLERANCE_S
from greta.timing.timeline import Timeline


def speech_records(timeline: Timeline, offset: float) -> Iterator[SignalRecord]:
    """The standard counts speech as a behaviour, whose marks are its sync points."""
    spoken = zip(timeline.document.speeches, timeline.utterances, timeline.speeches, strict=True)
    for speech, utterance, timed in spoken:
        start, end = timed.times["start"] + offset, timed.times["end"] + offset
        marks = {name: min(start + time, end) for name, time in utterance.markers.items()}
        sync = {"start": start, **marks, "end": end}
        record = SignalRecord(
            speech.id, "speech", speech.text, None, sync, "played", "Written in the document."
        )
        yield replace(record, status="dropped", reason=f"It {timed.fault}.") if timed.fault else record


def behaviour_warnings(
    items: Sequence[Behaviour], timeline: Timeline, without: frozenset[str]
) -> Iterator[Diagnostic]:
    """One for each behaviour that is lost or misses a time, unless reading or timing has already told."""
    for item, timed in zip(items, timeline.signals, strict=True):
        name, source = item.signal.id, item.signal.source
        for code, message in item.faults:
            kind = "NO_SUCH_TARGET" if code == "unknown-target" else "CANNOT_CREATE_BEHAVIOR"
            yield block_warning(item.place_of(code), kind, f'"{name}": {message}', name)
        if item.signal.intention or item.signal.skipped or timed.fault or item.signal.modality in without:
            continue
        point, missed = item.missed()
        if not item.plays and not item.faults:
            yield block_warning(source, IMPOSSIBLE, f'"{name}" is dropped. {" ".join(item.notes)}', name)
        elif item.plays and abs(missed) > TOLERANCE_S:
            way = "late" if missed > 0 else "early"
            message = f'"{name}" plays, but its {point} is {abs(missed):.2f} s {way}. {" ".join(item.notes)}'
            yield block_warning(source, IMPOSSIBLE, message, name)


def refusal(
    document: Document, warnings: Sequence[Diagnostic], records: Sequence[SignalRecord]
) -> BlockWarning | None:
    """The warning about something required, if there is one. It costs the whole block."""
    needed = set(document.required)
    for constraint in document.constraints:
        refs = (constraint.ref, *constraint.others) if constraint.required else ()
        needed.update(ref.owner.removeprefix(f"{document.id}:") for ref in refs if ref.owner)
    lost = {record.id for record in records if record.status == "dropped"}
    fatal = (
        warning
        for warning in warnings
        if isinstance(warning, BlockWarning)
        and (
            warning.refuses
            or (warning.behaviour in needed and (warning.code == IMPOSSIBLE or warning.behaviour in lost))
        )
    )
    return min(fatal, key=lambda warning: warning.code == "CUSTOM_ATTRIBUTE_NOT_SUPPORTED", default=None)
