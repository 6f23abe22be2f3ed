# cython: boundscheck=False
"""Parameters' values as whole numbers, and those as text."""

from collections.abc import Sequence

import numpy as np

from greta.geometry.kernel import (
    Bits,
    Bytes1,
    Flag,
    Floats2,
    Index,
    Indices1,
    Ints2,
    OutBytes1,
    OutInts2,
    Rows,
    kernel,
    loop,
)
from greta.model.arrays import Floats, Indices, Ints
from greta.model.diagnostics import Source

_LARGEST: float = 2147483646.0
_ABOVE_ZERO: float = 2147483648.0
# The three characters of each number under 1000, as the bytes of one integer.
_DIGITS: Indices1 = np.array([int.from_bytes(b"%03d" % number) for number in range(1000)], np.intp)
# Four bytes for each again, the first of which is its length. Then the same for so many thousands.
_GROUPS = np.zeros((2, 1000, 4), np.uint8)
_GROUPS[..., 1:] = np.arange(1000)[:, None] // (100, 10, 1) % 10 + ord("0")
_GROUPS[..., 0] = np.repeat([1, 2, 3, 0, 4, 5, 6], [10, 90, 900, 1, 9, 90, 900]).reshape(2, 1000)
_MOST_CHARACTERS = len(str(-(2**31))) + 1


@kernel
def nearest(value: float) -> Index:
    """The tie is set off the half, where noise would decide it. 0 for what is too large, or no number."""
    return _nearest_of_small(value) if abs(value) < _LARGEST else 0


@kernel
def _nearest_of_small(value: float) -> Index:
    """C rounds towards zero, which is down for a number that has been raised above it."""
    raised: Index = int(value + (_ABOVE_ZERO + 0.500001237))
    by: Index = int(_ABOVE_ZERO)
    return raised - by


def quantize(values: Floats) -> Ints:
    """The nearest integers."""
    if values.ndim != 2:
        return quantize(values.reshape(-1, 1)).reshape(values.shape)
    return quantize_columns(values, np.arange(values.shape[1], dtype=np.intp), 1.0)


def quantize_columns(values: Floats, columns: Indices, factor: float) -> Ints:
    """The nearest integers to `factor * values[:, columns]`."""
    _check_columns(columns, values.shape[1])
    whole = np.empty((len(values), len(columns)), np.int32)
    if not _quantize_columns(np.ascontiguousarray(values, np.float64), columns, factor, whole):
        raise Source().error(
            "limit", "the motion has a value that is not a number, or too large for a frame."
        )
    return whole


def _check_columns(columns: Indices, count: Index) -> None:
    """The loops check no index."""
    if not _are_within(columns, count):
        raise ValueError(f"frames of {count} values lack some of the columns {columns.tolist()}.")


@loop
def _are_within(columns: Indices1, count: Index) -> Flag:
    for index in range(len(columns)):  # noqa: SIM110 (a kernel has no generators)
        if not 0 <= columns[index] < count:
            return False
    return True


@loop
def _quantize_columns(values: Rows, columns: Indices1, factor: float, out: OutInts2) -> Flag:
    for row in range(len(values)):
        for index in range(len(columns)):
            value = values[row, columns[index]] * factor
            if not abs(value) < _LARGEST:
                return False
            out[row, index] = _nearest_of_small(value)
    return True


def columns_in_use(frames: Ints) -> Indices:
    """Those that are not zero throughout."""
    return np.flatnonzero(np.bitwise_or.reduce(frames, axis=0))


def frame_lines(frames: Ints, columns: Indices, first: Index, mask: bytes) -> bytes:
    """For each frame the mask, and a line of its number and these columns. The numbers begin at `first`."""
    _check_columns(columns, frames.shape[1])
    if not 0 <= first < _LARGEST:
        raise ValueError(f"a frame cannot have the number {first}.")
    text = np.empty(len(frames) * (len(mask) + _MOST_CHARACTERS * (len(columns) + 2)) + 8, np.uint8)
    flags = np.frombuffer(mask, np.uint8)
    start = _write_lines(np.asarray(frames, np.int32), columns, first, flags, _GROUPS.ravel(), text)
    return text[start:].tobytes()


@loop
def _write_lines(
    frames: Ints2, columns: Indices1, first: Index, mask: Bytes1, groups: Bytes1, text: OutBytes1
) -> Index:
    """Fills the text from its end, and gives the place where it begins."""
    at = len(text)
    for frame in range(len(frames) - 1, -1, -1):
        at -= 1
        text[at] = ord("\n")
        for index in range(len(columns) - 1, -1, -1):
            at = _write_number(int(frames[frame, columns[index]]), groups, text, at)
        at = _write_number(first + frame, groups, text, at) - len(mask)
        for place in range(len(mask)):
            text[at + place] = mask[place]
    return at


class DecimalRows:
    """Writes rows of numbers as JSON has them, to four decimals, with a fixed text around each."""

    def __init__(self, around: Sequence[str]) -> None:
        """`around` is ASCII: what comes before each number, and then what follows the last."""
        self._around = np.frombuffer("".join(around).encode("ascii"), np.uint8)
        self._ends = np.cumsum([len(each) for each in around], dtype=np.intp)

    def write(self, rows: Floats) -> list[str]:
        if rows.shape[1] + 1 != len(self._ends):
            raise ValueError("each number needs a text before it.")
        text = np.empty(len(rows) * (len(self._around) + _MOST_CHARACTERS * 2 * len(self._ends)), np.uint8)
        size = _write_decimals(np.asarray(rows, np.float64), self._around, self._ends, text)
        return text[:size].tobytes().decode("ascii").split("\n")[: len(rows)]


@loop
def _write_decimals(rows: Floats2, around: Bytes1, ends: Indices1, text: OutBytes1) -> Index:
    at: Index = 0
    for row in range(len(rows)):
        for column in range(len(ends)):
            for place in range(ends[column - 1] if column else 0, ends[column]):
                text[at] = around[place]
                at += 1
            if column < rows.shape[1]:
                at = _write_decimal(nearest(rows[row, column] * 10000.0), text, at)
        text[at] = ord("\n")
        at += 1
    return at


@kernel
def _write_decimal(ten_thousandths: Index, text: OutBytes1, at: Index) -> Index:
    """With no zeros at its end, but for one after the point."""
    text[at] = ord("-")
    size: Bits = max(ten_thousandths, -ten_thousandths)
    whole, rest = size // 10000, size % 10000
    at += ten_thousandths < 0
    digits: Index = 1 + (whole > 9) + (whole > 99) + (whole > 999) + (whole > 9999) + (whole > 99999)
    for place in range(at + digits - 1, at - 1, -1):
        text[place] = ord("0") + whole % 10
        whole //= 10
    at += digits
    low = _DIGITS[rest % 1000]
    text[at], text[at + 1] = ord("."), ord("0") + rest // 1000
    text[at + 2], text[at + 3], text[at + 4] = low >> 16, low >> 8 & 255, low & 255
    return at + 2 + (rest % 1000 > 0) + (rest % 100 > 0) + (rest % 10 > 0)


@kernel
def _write_number(number: Index, groups: Bytes1, text: OutBytes1, end: Index) -> Index:
    """Writes it and a space before `end`, and gives the place where it begins.

    Leading zeros and a sign are always written, and the next number covers them. To choose would be slower.
    """
    size: Bits = max(number, -number)
    at: Index = end - 1
    text[at] = ord(" ")
    if size >= 1_000_000:
        _write_six_digits(size % 1_000_000, groups, text, at)
        at, size = at - 6, size // 1_000_000
    at -= _write_six_digits(size, groups, text, at)
    text[at - 1] = ord("-")
    return at - (number < 0)


@kernel
def _write_six_digits(size: Bits, groups: Bytes1, text: OutBytes1, end: Index) -> Index:
    """How many of them are needed."""
    thousands: Bits = size * 4294968 >> 32  # As `// 1000`, for six digits.
    units = _write_group(size - 1000 * thousands, groups, text, end - 4)
    return max(units, _write_group(1000 + thousands, groups, text, end - 7))


@kernel
def _write_group(group: Index, groups: Bytes1, text: OutBytes1, at: Index) -> Index:
    """All four bytes, since the next group or number covers the first. Gives that one."""
    size, a, b, c = groups[4 * group], groups[4 * group + 1], groups[4 * group + 2], groups[4 * group + 3]
    text[at], text[at + 1], text[at + 2], text[at + 3] = size, a, b, c
    return int(size)
