"""The text that `.fap` and `.bap` files share: a header, then a mask line and a value line a frame."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from greta.model.arrays import Ints
from greta.model.diagnostics import Diagnostic, Source
from greta.model.files import read_text
from greta.model.frozen import frozen

VERSION = "2.1"
USUAL_FPS = 25.0
MAX_FPS = 1000
MAX_FILE_BYTES = 500_000_000  # Two hours of BAPs, all in use, take about 350 MB.
_MAX_VALUE = 2**31 - 1
_FLAGS = frozenset("01")


@frozen(eq=False)
class Record:
    """One frame as written. `number` is a time in frames: numbers may skip, repeat or be negative."""

    number: int
    mask: tuple[bool, ...]
    """Whether each parameter is set, from parameter 1."""
    values: Ints
    line: int | None = None
    """Of the values."""


@frozen
class RecordFile:
    name: str
    fps: float
    records: tuple[Record, ...]
    diagnostics: tuple[Diagnostic, ...] = ()


def encode_header(name: str, fps: float, count: int) -> bytes:
    return f"{VERSION} {name} {fps:.10g} {count}\n".encode(errors="replace")


def encode_mask(mask: ArrayLike) -> bytes:
    return np.where(mask, b"1 ", b"0 ").tobytes() + b"\n"


def read_records(path: Path) -> RecordFile:
    """Blank lines and `#` comments are skipped, and decimal values are rounded."""
    file = str(path)
    text = read_text(path, MAX_FILE_BYTES).rstrip("\0\x1a")
    stripped = (line.strip() for line in text.split("\n"))
    lines = [(number, line) for number, line in enumerate(stripped, 1) if line and line[0] != "#"]
    if not lines:
        raise Source(file, 1).error("empty", "the file is empty.")
    warnings = []
    top = Source(file, lines[0][0])
    if _FLAGS.issuperset(lines[0][1].split()):
        name, fps, count = path.stem, USUAL_FPS, 0
        warnings.append(top.warning("missing-header", f"there is no header; using {fps:g} frames a second."))
    else:
        name, fps, count = _header(lines.pop(0)[1], top)
    masks: dict[str, tuple[bool, ...]] = {}
    records = []
    for (mask_line, mask), (line, values) in zip(lines[::2], lines[1::2], strict=False):
        if mask not in masks:
            masks[mask] = _mask(mask, Source(file, mask_line))
        numbers = _numbers(values, Source(file, line))
        records.append(Record(int(numbers[0]), masks[mask], numbers[1:], line))
    if len(lines) % 2:
        raise Source(file, lines[-1][0]).error(
            "syntax", "the last frame has no values. The file may be cut off."
        )
    # Greta counts records, and other tools count up to the last frame number.
    if max([len(records), *(record.number + 1 for record in records)]) < count:
        message = (
            f"the header promises {count} frames, but there are {len(records)}. The file may be cut off."
        )
        warnings.append(top.warning("frame-count", message))
    return RecordFile(name, fps, tuple(records), tuple(warnings))


def _header(line: str, source: Source) -> tuple[str, float, int]:
    """The name may hold spaces, or be missing."""
    try:
        rest, rate, frames = line.rsplit(None, 2)
        version, *name = rest.split(None, 1)
        _, fps, count = float(version.replace(",", ".")), float(rate.replace(",", ".")), int(frames)
    except ValueError:
        message = f'not a FAP or BAP file: it must start like "{VERSION} NAME 25 FRAMES".'
        raise source.error("syntax", message) from None
    if not 1 <= fps <= MAX_FPS:
        raise source.error("limit", f"{fps:g} frames a second is outside the limits of 1 to {MAX_FPS}.")
    return "".join(name), fps, count


def _mask(line: str, source: Source) -> tuple[bool, ...]:
    flags = line.split()
    if not _FLAGS.issuperset(flags):
        raise source.error("syntax", "expected a mask of 0s and 1s. A line may be missing above this one.")
    return tuple([flag == "1" for flag in flags])


def _numbers(line: str, source: Source) -> Ints:
    try:
        numbers = np.array(line.replace(",", ".").replace("−", "-").split(), dtype=np.float64)
    except ValueError:
        raise source.error("syntax", "expected a frame number and values, parted by spaces.") from None
    if not abs(numbers).max() <= _MAX_VALUE:
        raise source.error("limit", f"values must be finite, and within the limit of ±{_MAX_VALUE:,}.")
    return np.rint(numbers).astype(np.int32)
