"""`.fap` and `.bap` files to and from arrays that hold every parameter in every frame."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from greta.model.arrays import Indices, Ints
from greta.model.diagnostics import Diagnostic, Source
from greta.model.frozen import frozen
from greta.model.limits import MAX_DURATION_S
from greta.model.two_cores import map_on_two_cores
from greta.mpeg4.bap import BAP_COUNT, BAPS
from greta.mpeg4.fap import FAP_COUNT
from greta.mpeg4.numbers import columns_in_use, frame_lines
from greta.mpeg4.records import Record, RecordFile, encode_header, encode_mask, read_records

_BAP_FLAGS = 295  # Greta rejects the standard's 296.
_OLD_BAP_FLAGS = 169
_MAX_FRAMES = 1_000_000
_FRAMES_A_CHUNK = 256  # Few enough to stay in the processor's cache.
_CHUNKS_AT_ONCE = 8  # Some 2 MB of text.
# FAP 1 is two visemes, a blend and a bit; FAP 2 is two expressions with their intensities, and two bits.
_VISEME_TOKENS, _EXPRESSION_TOKENS = 4, 6
_VISEME_LIMITS, _EXPRESSION_LIMITS = (14, 14, 63), (6, 63, 6, 63)

_Layout = Callable[[tuple[bool, ...], int, Source, list[Diagnostic]], Indices]


@frozen(eq=False)
class Animation:
    """A file's frames from frame 0, without gaps: a parameter keeps its value until it is set again."""

    name: str
    fps: float
    frames: Ints
    """(frames, 68), with FAPs 1 and 2 at zero, or (frames, 186)."""
    visemes: Ints | None = None
    """FAP 1, if used, (frames, 3): visemes A and B (0 to 14), and the share of A (0 to 63)."""
    expressions: Ints | None = None
    """FAP 2, if used, (frames, 4): expression A (0 to 6), its intensity (0 to 63), then B and its."""
    diagnostics: tuple[Diagnostic, ...] = ()


def encode_fap(frames: Ints, name: str, fps: float) -> Iterator[bytes]:
    """The file for (frames, 68), in chunks. FAPs 1 and 2 stay unset, since readers disagree on them."""
    return _encode(frames, columns_in_use(frames[:, 2:]) + 2, FAP_COUNT, name, fps)


def encode_bap(frames: Ints, name: str, fps: float) -> Iterator[bytes]:
    """The file for (frames, 186), in chunks."""
    return _encode(frames, columns_in_use(frames), _BAP_FLAGS, name, fps)


def _encode(frames: Ints, columns: Indices, flags: int, name: str, fps: float) -> Iterator[bytes]:
    """Every parameter in use is set in every frame, since readers disagree on what an unset one means."""
    used = np.zeros(flags, dtype=bool)
    used[columns] = True
    mask, word = encode_mask(used), "_".join(name.split()) or "animation"
    if not word.isprintable():
        word = "".join(c if c.isprintable() else "_" for c in word)
    yield encode_header(word, fps, len(frames))

    def chunk(first: int) -> bytes:
        return frame_lines(frames[first : first + _FRAMES_A_CHUNK], columns, first, mask)

    firsts = range(0, len(frames), _FRAMES_A_CHUNK)
    # A thread takes as long to start as a chunk or two to write.
    for number in range(0, len(firsts), _CHUNKS_AT_ONCE):
        batch = firsts[number : number + _CHUNKS_AT_ONCE]
        yield from map_on_two_cores(chunk, batch) if len(batch) > 3 else map(chunk, batch)


def read_fap(path: Path) -> Animation:
    """Greta's or Xface's dialect. Greta's one-token FAP 1 is a lip weight, not a viseme, and is dropped."""
    file = read_records(path)
    width = FAP_COUNT + _VISEME_TOKENS + _EXPRESSION_TOKENS
    table, warnings = _fill(file, str(path), width, _fap_columns)
    frames, viseme, expression = np.split(table, [FAP_COUNT, FAP_COUNT + _VISEME_TOKENS], axis=1)
    visemes = _high_level(viseme, _VISEME_LIMITS, "FAP 1", path, warnings)
    expressions = _high_level(expression, _EXPRESSION_LIMITS, "FAP 2", path, warnings)
    return Animation(file.name, file.fps, frames.copy(), visemes, expressions, tuple(warnings))


def read_bap(path: Path) -> Animation:
    file = read_records(path)
    frames, warnings = _fill(file, str(path), BAP_COUNT, _bap_columns)
    return Animation(file.name, file.fps, frames, diagnostics=tuple(warnings))


def _fill(file: RecordFile, name: str, width: int, layout: _Layout) -> tuple[Ints, list[Diagnostic]]:
    """`layout` gives the column for each value of a record, or -1 for a value to drop."""
    warnings = list(file.diagnostics)
    records = sorted(file.records, key=lambda record: record.number)
    if not records:
        warnings.append(Source(name, 1).warning("empty", "the file has no frames; using one at rest."))
        return np.zeros((1, width), dtype=np.int32), warnings
    first = min(records[0].number, 0)
    if first < 0:
        message = f"frames start at {first}, so all are delayed by {-first}."
        warnings.append(Source(name, records[0].line).warning("negative-frame", message))
    table = np.zeros((_length(records[-1], first, file.fps, name), width), dtype=np.int32)
    state = np.zeros(width + 1, dtype=np.int32)
    layouts: dict[tuple[tuple[bool, ...], int], Indices] = {}
    ends = [record.number - first for record in records[1:]] + [len(table)]
    for record, end in zip(records, ends, strict=True):
        key = (record.mask, len(record.values))
        if (columns := layouts.get(key)) is None:
            columns = layouts[key] = layout(*key, Source(name, record.line), warnings)
        state[columns] = record.values
        table[record.number - first : end] = state[:width]
    once = {warning.code: warning for warning in reversed(warnings)}
    return table, list(reversed(once.values()))


def _length(last: Record, first: int, fps: float, name: str) -> int:
    count = last.number - first + 1
    if count - 1 > MAX_DURATION_S * fps or count > _MAX_FRAMES:
        limit = f"{MAX_DURATION_S / 3600:g} hours or {_MAX_FRAMES:,} frames"
        raise Source(name, last.line).error("limit", f"frame {last.number} is over the limit of {limit}.")
    return count


def _fap_columns(mask: tuple[bool, ...], count: int, source: Source, warnings: list[Diagnostic]) -> Indices:
    if len(mask) > FAP_COUNT + 1:
        message = f"the mask has {len(mask)} flags, but a FAP file has 68 or 69. Is this a BAP file?"
        raise source.error("syntax", message)
    flagged = [index for index, flag in enumerate(mask) if flag and index >= 2]
    low = _within(flagged, FAP_COUNT, source, warnings)
    viseme, expression = (*mask, False)[:2]
    if not (viseme or expression):
        return _fit(low, count, source, warnings)
    # Only the count of values tells the long forms of FAPs 1 and 2 from Greta's single token.
    middle = FAP_COUNT + _VISEME_TOKENS
    for one in (range(FAP_COUNT, middle), [-1]) if viseme else ([],):
        for two in (range(middle, middle + _EXPRESSION_TOKENS), [-1]) if expression else ([],):
            if len(one) + len(two) + len(low) == count:
                return np.array([*one, *two, *low], dtype=np.intp)
    raise source.error("syntax", f"{count} values do not fit the mask: FAP 1 takes 1 or 4, and FAP 2 1 or 6.")


def _bap_columns(mask: tuple[bool, ...], count: int, source: Source, warnings: list[Diagnostic]) -> Indices:
    if len(mask) > _BAP_FLAGS + 1:
        raise source.error("syntax", f"the mask has {len(mask)} flags, but a BAP file has at most 296.")
    if len(mask) in (FAP_COUNT, FAP_COUNT + 1):
        warnings.append(source.warning("short-mask", f"the mask has {len(mask)} flags. Is this a FAP file?"))
    columns = [index for index, flag in enumerate(mask) if flag]
    if len(mask) == _OLD_BAP_FLAGS:
        warnings.append(source.warning("old-format", "169 flags: read in the order of early Greta versions."))
        fingers = [bap.number - 1 for bap in BAPS[122:180] if not bap.joint.endswith("0")]
        order = [*range(47), *fingers, *range(50, 122)]
        columns = [order[column] for column in columns]
    return _fit(_within(columns, BAP_COUNT, source, warnings), count, source, warnings)


def _within(columns: list[int], count: int, source: Source, warnings: list[Diagnostic]) -> list[int]:
    if columns and max(columns) >= count:
        message = f"parameters past {count} have no meaning, and are ignored."
        warnings.append(source.warning("unknown-parameter", message))
    return [column if column < count else -1 for column in columns]


def _fit(columns: list[int], count: int, source: Source, warnings: list[Diagnostic]) -> Indices:
    fault = f"the mask sets {len(columns)} parameters, but {count} values follow the frame number"
    if count < len(columns):
        raise source.error("syntax", f"{fault}. The line may be cut off.")
    if count > len(columns):
        warnings.append(source.warning("surplus-values", f"{fault}; the last are ignored."))
    return np.array(columns + [-1] * (count - len(columns)), dtype=np.intp)


def _high_level(
    tokens: Ints, limits: tuple[int, ...], name: str, path: Path, warnings: list[Diagnostic]
) -> Ints | None:
    written = tokens[:, : len(limits)]
    values: Ints = written.clip(0, limits).astype(np.int32)
    if (wrong := np.flatnonzero((values != written).any(axis=1))).size:
        message = f"{name} is out of range, first in frame {wrong[0]}; using the nearest valid values."
        warnings.append(Source(str(path)).warning("out-of-range", message))
    return values if values.any() else None
