"""A report as the tiers of ELAN and Praat."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath

from greta.annotations.tiers import (
    LENGTH_PROPERTY,
    PHASES,
    SHIFT,
    VERSION,
    VERSION_PROPERTY,
    Annotation,
    Tier,
)
from greta.export.lanes import Bar, lay_out, pack
from greta.export.stage import Staging
from greta.model.diagnostics import printable
from greta.model.result import Recording, Report
from greta.model.sync import SPAN_POINTS, sync_points

_ALWAYS = ("gesture", "head", "torso", "shoulder", "face", "gaze")
"""These have a tier even where it is empty, which tells a reader that nothing was shown."""
_MIME_TYPES = {".wav": "audio/x-wav", ".mp4": "video/mp4", ".webm": "video/webm", ".mov": "video/quicktime"}
_APEX = "apex"
_DATE = "2000-01-01T00:00:00Z"  # ELAN needs one, and the same command must give the same bytes.


def encode_eaf(recording: Recording, stage: Staging) -> bytes:
    from pympi.Elan import Eaf, to_string

    eaf = Eaf(author="greta-agent")
    eaf.adocument["DATE"] = _DATE
    eaf.header["TIME_UNITS"] = "milliseconds"
    eaf.properties = [(VERSION_PROPERTY, VERSION), (LENGTH_PROPERTY, round(1000 * recording.report.duration))]
    eaf.remove_tier("default")
    eaf.add_linguistic_type("part", "Included_In")
    alone = [f"{recording.name}.wav"] if not stage.media and recording.audio else []
    for name in map(printable, stage.media or alone):
        eaf.add_linked_file(f"file:./{name}", f"./{name}", _MIME_TYPES[PurePath(name).suffix])
    for tier in _tiers(recording, stage):
        kind = "part" if tier.parent else "default-lt"
        eaf.add_tier(tier.name, kind, tier.parent or None, part=tier.participant or None)
        for each in tier.annotations:
            start, end = round(1000 * each.start), round(1000 * each.end)
            eaf.add_annotation(tier.name, start, max(end, start + 1), each.label)  # ELAN has no points.
    _number_slots_by_time(eaf.timeslots, [tier[0] for tier in eaf.tiers.values()])
    eaf.add_property("lastUsedAnnotationId", eaf.maxaid)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{to_string(eaf)}'.encode()


def _number_slots_by_time(slots: dict[str, int], tiers: Iterable[dict[str, tuple[str, ...]]]) -> None:
    """As the format asks. pympi lists them in the order in which they were made."""
    names = {old: f"ts{number}" for number, old in enumerate(sorted(slots, key=slots.__getitem__), 1)}
    times = {names[old]: time for old, time in slots.items()}
    slots.clear()
    slots.update(times)
    for annotations in tiers:
        for id, (start, end, *rest) in annotations.items():
            annotations[id] = (names[start], names[end], *rest)


def encode_textgrid(recording: Recording, stage: Staging) -> bytes:
    from praatio.utilities.textgrid_io import getTextgridAsStr

    tiers = _tiers(recording, stage)
    end = max([recording.report.duration, *(each.end for tier in tiers for each in tier.annotations)])
    span, written = {"xmin": 0, "xmax": end}, []
    for tier in tiers:
        points = tier.type == _APEX
        entries = [(a.start, a.label) if points else (a.start, a.end, a.label) for a in tier.annotations]
        written.append(
            {"class": "TextTier" if points else "IntervalTier", "name": tier.name, "entries": entries}
        )
    grid = {**span, "tiers": [tier | span for tier in written]}
    text: str = getTextgridAsStr(grid, "long_textgrid", includeBlankSpaces=True)
    return text.encode()


def _tiers(recording: Recording, stage: Staging) -> list[Tier]:
    """Several avatars' are named as the Montreal Forced Aligner names its speakers'."""
    if not stage.cast:
        return list(_tiers_of(recording.report))
    return [
        replace(
            tier,
            name=f"{who} - {tier.name}",
            parent=tier.parent and f"{who} - {tier.parent}",
            participant=who,
        )
        for id, own in stage.cast.items()
        for who in [printable(id)]
        for tier in _tiers_of(own.recording.report)
    ]


def _tiers_of(report: Report) -> Iterator[Tier]:
    lanes = {name: [bar for row in rows for bar in row] for name, rows in lay_out(report).items()}
    signals = dict.fromkeys([*_ALWAYS, *(signal.modality for signal in report.signals)])
    lanes["phonemes"] = [Bar(sound.symbol, sound.start, sound.end) for sound in report.phonemes]
    lanes["unasked"] = [Bar(f"{each.part}: {each.name}", each.start, each.end) for each in report.movements]
    for lane in ("words", "phonemes", "intentions", *signals, "instructions", "unasked"):
        if lane in ("speech", "wait") or (lane in ("instructions", "unasked") and not lanes.get(lane)):
            continue
        shown = (bar for bar in lanes.get(lane, ()) if lane not in signals or bar.status != "dropped")
        rounded = (replace(bar, start=_ms(bar.start), end=_ms(bar.end)) for bar in shown)
        for number, row in enumerate(pack([bar for bar in rounded if bar.end > bar.start]) or [[]], 1):
            name = lane if number == 1 else f"{lane} {number}"
            yield Tier(name, tuple(Annotation(printable(bar.label), bar.start, bar.end) for bar in row))
            if lane in signals:
                yield from _parts(name, lane, row)


def _parts(name: str, modality: str, row: Sequence[Bar]) -> Iterator[Tier]:
    phases, apexes = [], []
    for bar in row:
        times, points = {point: _ms(time) for point, time in bar.sync.items()}, sync_points(modality)
        lasts = times.keys() == set(SPAN_POINTS) and points != SPAN_POINTS
        for label, first, last in ((SHIFT, *SPAN_POINTS),) if lasts else PHASES[points]:
            if first in times and last in times and times[first] < times[last]:
                phases.append(Annotation(label, times[first], times[last]))
        if "stroke" in times:
            apex = min(times["stroke"], _ms(bar.end - 0.001))
            apexes.append(Annotation(_APEX, apex, apex))
    if phases:
        yield Tier(f"{name} phases", tuple(phases), parent=name)
    if apexes:
        yield Tier(f"{name} {_APEX}", tuple(apexes), parent=name, type=_APEX)
    if sides := tuple(Annotation(bar.side, bar.start, bar.end) for bar in row if bar.side):
        yield Tier(f"{name} side", sides, parent=name)


def _ms(seconds: float) -> float:
    return round(max(float(seconds), 0.0), 3)
