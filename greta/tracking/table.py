"""A tracker's CSV file as columns of numbers, with a time for each row."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from greta.model.arrays import Floats
from greta.model.diagnostics import MAX_HINTS, Diagnostic, Source
from greta.model.files import read_text
from greta.tracking.columns import MOVING, number, require_movement, sort_names, unknown_column

_MAX_BYTES = 1_000_000_000  # With all its landmarks, OpenFace writes about 10 MB a minute.
_TITLE_LINES = 20
_TIMECODE = re.compile(r"(\d{1,2}):(\d\d):(\d\d)[:;](\d{1,2}(?:[.,]\d+)?)")
_TIMECODE_RATES = (24, 25, 30, 60)
_USUAL_FPS = 30
_DAY_S = 86_400


class FaceTable(NamedTuple):
    times: Floats
    """Seconds, from any start."""
    lines: Floats
    columns: dict[str, Floats]
    """A cell with no value is NaN."""
    warnings: list[Diagnostic]


def read_table(path: Path) -> FaceTable:
    file, lines = str(path), read_text(path, _MAX_BYTES).rstrip().split("\n")
    skipped, delimiter = _find_header(lines, file)
    records = _records(lines, skipped, delimiter, file)
    top, header = next(records, (Source(file), []))
    places, unknown = sort_names(tuple(header))
    warnings = [top.warning("unknown-column", unknown_column(name)) for name in unknown[:MAX_HINTS]]
    if len(unknown) > MAX_HINTS:
        warnings.append(
            top.warning("unknown-column", f"{len(unknown) - MAX_HINTS} more columns are unknown.")
        )
    if unknown and MOVING.isdisjoint(places):
        raise top.error("unknown-column", unknown_column(unknown[0]))
    require_movement(places, top)
    for name, place in places.items():
        if name in sort_names(tuple(header[:place])).places:
            raise top.error("duplicate-column", f'there are two columns "{name}". Remove one.')
    numeric = {name: place for name, place in places.items() if name != "Timecode"}
    rows, timecodes, needed = [], [], max(places.values()) + 1
    for source, cells in records:
        # Live Link Face ends the row after its count of shapes when it sees no face.
        is_empty = "BlendShapeCount" in places and [cell.strip() for cell in cells[1:]] == ["0"]
        if is_empty:
            cells += [""] * needed
        elif len(cells) < needed or "".join(cells[len(header) :]).strip():
            message = f"the row has {len(cells)} cells, and the header {len(header)}."
            if source.line != len(lines) or len(cells) > needed:
                raise source.error("bad-row", message)
            warnings.append(source.warning("bad-row", f"{message} It is left out."))
            break
        rows.append(np.array([source.line, *(number(cells[k], name, source) for name, k in numeric.items())]))
        if "Timecode" in places:
            timecodes.append(_timecode(cells[places["Timecode"]], source))
    if not rows:
        raise top.error("no-frames", "there are no frames after the header.")
    numbers, *values = np.array(rows).T
    columns = dict(zip(numeric, values, strict=True))
    empty = [name for name, cells in columns.items() if name in MOVING and np.isnan(cells).all()]
    if len(empty) < len(MOVING & columns.keys()):
        for name in empty:
            del columns[name]
            warnings.append(top.warning("empty-column", f"{name} has no values, and is left out."))
    if timecodes:
        times = _seconds(*np.array(timecodes).T)
    elif "timestamp" in columns and (len(rows) == 1 or np.nan_to_num(columns["timestamp"]).any()):
        times = columns["timestamp"]
    else:  # OpenFace stamps every frame of a folder of pictures with 0.
        times = columns.get("frame", np.arange(len(rows))) / _USUAL_FPS
        message = f"no timestamp or Timecode gives the times, so it plays at {_USUAL_FPS} frames a second."
        warnings.append(top.warning("no-times", message))
    return FaceTable(times, numbers, columns, warnings)


def _find_header(lines: list[str], file: str) -> tuple[int, str]:
    """The lines before it, and what parts its cells. It is the line with the most names that we know."""
    known = {
        (skipped, delimiter): len(sort_names(tuple(line.replace('"', "").split(delimiter))).places)
        for skipped, line in enumerate(lines[:_TITLE_LINES])
        for delimiter in ",;\t"
        if line.strip(",;\t ")
    }
    if not known:
        raise Source(file).error("no-frames", "the file is empty.")
    return max(known, key=known.__getitem__)


def _records(lines: list[str], skipped: int, delimiter: str, file: str) -> Iterator[tuple[Source, list[str]]]:
    reader = csv.reader(islice(lines, skipped, None), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                yield Source(file, skipped + reader.line_num), cells
    except csv.Error as error:
        raise Source(file, skipped + reader.line_num).error("bad-row", f"this is not CSV: {error}.") from None


def _timecode(cell: str, source: Source) -> tuple[float, float]:
    """Whole seconds, and frames."""
    found = _TIMECODE.fullmatch(cell.strip())
    if found is None:
        raise source.error("bad-number", f'the Timecode is "{cell[:40]}", and not HH:MM:SS:FF.')
    hours, minutes, seconds, frames = (float(part.replace(",", ".")) for part in found.groups())
    return 3600 * hours + 60 * minutes + seconds, frames


def _seconds(whole: Floats, frames: Floats) -> Floats:
    """The app counts sixtieths, unless it follows a slower clock, whose frames never reach 30."""
    rate = _TIMECODE_RATES[-1]
    if np.ptp(whole) > 1:
        rate = next((each for each in _TIMECODE_RATES if frames.max() < each), rate)
    past_midnight = whole < whole[0] - _DAY_S / 2
    seconds: Floats = whole - whole[0] + _DAY_S * past_midnight + frames / rate
    return seconds
