"""`greta sheet`: chosen frames of documents, animation files and library entries in one picture."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
import numpy as np

from greta.cli._catalog import find_items
from greta.cli._messages import warn
from greta.cli._options import FILE, scene_option, seed_option, size_option, stage_options
from greta.cli._samples import SamplePerformer
from greta.export.saved import companions, read_recording
from greta.export.sheet import render_sheet
from greta.export.stage import Output
from greta.export.views import check_view
from greta.model.arrays import Ints
from greta.model.diagnostics import Source, did_you_mean
from greta.model.files import write_files
from greta.model.result import Recording, Report
from greta.model.sync import find_point

_FRAMES_OF_A_FILE = 12
_MAX_CELLS = 2000
_USUAL_COLUMNS = 6
_ENTRY = re.compile(r"([a-z]{2,}):(.+)")  # Two letters or more, so that C:\talk.xml is a file.


@click.command()
@click.argument("subjects", metavar="FILE|KIND:NAME...", nargs=-1, required=True)
@click.option(
    "-o", "--output", type=FILE, default="out/sheet.png", show_default=True, metavar="FILE", help="A PNG."
)
@click.option("--view", metavar="VIEW,...", help="As --camera of greta run, such as face or upper:side.")
@click.option("--at", metavar="TIME,...", help="Seconds, markers (s1:tm2) or sync points (stroke, g1:ready).")
@click.option("--frames", type=click.IntRange(1, _MAX_CELLS), metavar="N", help="N evenly spaced frames.")
@click.option("--columns", type=click.IntRange(1), metavar="N", help="Cells in a row.")
@size_option("320x300", "a cell")
@seed_option
@stage_options
@scene_option
def command(
    subjects: Sequence[str],
    output: Path,
    view: str | None,
    at: str | None,
    frames: int | None,
    columns: int | None,
    size: tuple[int, int],
    **options: Any,
) -> None:
    """Draw chosen frames side by side in one PNG. Needs Chromium or Chrome.

    FILE is a document, a .fap or a .bap. KIND:NAME is a library entry, such as gesture:wave, face:joy,
    hand:fist, gesture:emblems or head:all. The other kinds are au, gaze, torso, shoulder, intention and mood.

    Without --at or --frames, a file gives 12 frames and an entry its peak.
    """

    if at and frames:
        raise click.UsageError("give --at or --frames, not both.")
    if output.suffix.lower() != ".png":
        raise click.UsageError("the output is a PNG: end its name with .png.")
    views = [check_view(name) for name in view.split(",")] if view else []
    samples, alone = SamplePerformer(**options), len(subjects) == 1
    faps: list[Ints] = []
    baps, cells, widths = [], [], set()
    for name, recording, usual_view, chosen in _perform(samples, subjects):
        cast = samples.own_stage.cast if samples.own_stage and alone else {}
        if at:
            chosen = _named_frames(name, recording, at)
        elif frames:
            chosen = _spread(recording, frames)
        for each in views or [usual_view]:
            for frame in chosen:
                row = frame if samples.own_stage and alone else len(faps)
                cells.append((row, each, _label(name, recording, frame, cast)))
                faps.append(recording.fap[frame])
                baps.append(recording.bap[frame])
        widths.add(len(chosen) * max(len(views), 1))
        if len(cells) > _MAX_CELLS:
            raise Source().error("limit", f"the sheet is over the limit of {_MAX_CELLS:,} cells.")
    strip = Recording(str(output), np.array(faps), np.array(baps), None, Report(len(faps), 1))
    stage = samples.stage
    if alone and (own := samples.own_stage):
        # Its objects move, which only the whole recording tells.
        strip = recording
        stage = replace(own, avatar=options["avatar"] or own.avatar, background=stage.background)
    picture = render_sheet(strip, stage, cells, columns=columns or _fit_columns(widths), cell_size=size)
    write_files({output: picture})
    click.echo(output)


def _perform(
    samples: SamplePerformer, subjects: Sequence[str]
) -> Iterator[tuple[str, Recording, str, list[int]]]:
    """Each subject's name and recording, with the view and the frames that suit it."""

    for subject in subjects:
        path, entry = Path(subject), _ENTRY.fullmatch(subject)
        if entry and not path.exists():
            for item in find_items(samples.character.libraries, entry[1], entry[2]):
                recording = samples.entry(item)
                yield item.label, recording, item.view, [_peak(recording)]
            continue
        if path.suffix.lower() in (".fap", ".bap"):
            recording, warnings = read_recording(path)
            warn(warnings)
            view = "upper" if ".bap" in companions(path) else "face"
        else:
            recording = samples.document(path)
            view = samples.own_stage.camera if samples.own_stage else "upper"
        yield path.stem, recording, view, _spread(recording, _FRAMES_OF_A_FILE)


def _spread(recording: Recording, count: int) -> list[int]:
    """The middles of equal parts, since the first and last frames are usually at rest."""
    return sorted({int((part + 0.5) / count * len(recording.bap)) for part in range(count)})


def _peak(recording: Recording) -> int:
    """The end of a gesture's stroke; else the frame that differs most from the first."""
    for signal in recording.report.signals:
        if signal.modality == "gesture" and signal.status != "dropped" and "strokeEnd" in signal.sync:
            return _frame_at(recording, signal.sync["strokeEnd"])
    frames = np.hstack([recording.fap, recording.bap]).astype(float)
    return int(np.abs(frames - frames[0]).sum(axis=1).argmax())


def _named_frames(name: str, recording: Recording, written: str) -> list[int]:
    return [
        _frame_at(recording, time)
        for each in written.split(",")
        for time in _times(name, recording.report, each.strip())
    ]


def _times(name: str, report: Report, written: str) -> list[float]:
    """A bare sync point stands for that point of every signal that has it."""
    if re.fullmatch(r"\d*\.?\d+", written):
        if float(written) > report.duration:
            raise Source(name).error("no-frame", f"{written} s is past the end, at {report.duration:g} s.")
        return [float(written)]
    if written in report.markers:
        return [report.markers[written]]
    owner, _, point = written.rpartition(":")
    played = [signal for signal in report.signals if signal.status != "dropped"]
    times = [
        signal.sync[found]
        for signal in played
        if owner in ("", signal.id) and (found := find_point(point, tuple(signal.sync)))
    ]
    if not times:
        points = [f"{signal.id}:{key}" if owner else key for signal in played for key in signal.sync]
        hint = did_you_mean(written, dict.fromkeys([*points, *report.markers]))
        raise Source(name).error("unknown-time", f'no time "{written}".{hint}')
    return sorted(times)


def _frame_at(recording: Recording, time: float) -> int:
    return min(max(round(time * recording.fps), 0), len(recording.bap) - 1)


def _label(name: str, recording: Recording, frame: int, cast: Mapping[str, Output]) -> str:
    time = frame / recording.fps
    speakers = {f" {avatar}:": each.recording for avatar, each in cast.items()} or {"": recording}
    words = (
        f'{speaker} "{word.text}"'
        for speaker, own in speakers.items()
        for word in own.report.words
        if word.start <= time < word.end
    )
    return f"{name} · {time:.2f} s{''.join(words)}"


def _fit_columns(widths: set[int]) -> int:
    """Whole subjects to a row, where each has the same few cells."""
    width = math.lcm(*widths)
    return _USUAL_COLUMNS if width > 10 else width * max(1, _USUAL_COLUMNS // width)
