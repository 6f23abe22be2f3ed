# cython: boundscheck=False
"""Motion as a sum of overlapping submovements, each with a bell-shaped speed (Flash and Hogan, 1985).

A curve is a function of time in closed form, so any window of it can be sampled alone. Overlap rounds
a path's corners, and a movement added later starts from the position and velocity of that moment.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf, pi, sin
from typing import Any, NamedTuple

import numpy as np

from greta.geometry.kernel import (
    Floats1,
    Floats2,
    Index,
    Indices1,
    OutFloats1,
    OutIndices2,
    OutRows,
    Rows,
    kernel,
    kernel_class,
    loop,
)
from greta.geometry.vectors import smoothstep
from greta.model.arrays import Floats, check_shape
from greta.model.frozen import frozen

PEAK_SPEED = 1.875
"""A minimum-jerk movement's peak speed over its mean speed."""

_AT_ONCE = 4096  # Moves that are copied in one call, during which no other thread runs.
_TOTALS_STEP: Index = 32  # Moves between the running totals that a curve keeps.
_TURN: float = 2 * pi
_NEVER: float = inf
_AT_THE_END = np.array([inf])
_SPAN = np.array([[1.0], [1.0], [0.0], [0.0], [0.0], [0.0]])


class CurveMove(NamedTuple):
    """Adds `change` for good; or, with `cycles`, swings by that much and leaves nothing behind."""

    start: float
    end: float
    change: Floats
    sharpness: float = 1.0
    """1 is minimum jerk; 0 is a cubic, whose peak speed is a fifth lower."""
    cycles: float = 0.0
    """Periods of a sine along the movement. Half a period is one bulge."""
    phase: float = 0.0
    growth: float = 0.0
    """1 makes the swing grow from nothing, -1 makes it die away."""


@frozen(eq=False)
class MoveTable(Sequence[CurveMove]):
    """Many moves as arrays, for those who make them by the thousand."""

    timing: Floats
    """(6, moves): CurveMove's fields but for `change`."""
    changes: Floats

    @classmethod
    def of(cls, moves: Sequence[CurveMove], channels: Index) -> "MoveTable":
        if isinstance(moves, MoveTable):
            return moves
        if len(moves) > _AT_ONCE:
            return cls.joined(
                [cls.of(moves[n : n + _AT_ONCE], channels) for n in range(0, len(moves), _AT_ONCE)]
            )
        columns = zip(*moves, strict=True) if moves else [()] * len(CurveMove._fields)
        start, end, change, *shape = columns
        changes = np.concatenate(change or [()], dtype=float).reshape(len(start), channels)
        return cls(np.array([start, end, *shape], float), changes)

    @classmethod
    def joined(cls, tables: Sequence["MoveTable"]) -> "MoveTable":
        timing = np.concatenate([table.timing for table in tables], 1)
        return cls(timing, np.concatenate([table.changes for table in tables]))

    def only(self, kept: Any) -> "MoveTable":
        """`kept` has a flag for each move."""
        return MoveTable(self.timing.compress(kept, 1), self.changes.compress(kept, 0))

    def __iter__(self) -> Iterator[CurveMove]:
        start, end, *shape = self.timing.tolist()
        return map(CurveMove, start, end, self.changes, *shape)

    def __len__(self) -> int:
        return len(self.changes)

    def __getitem__(self, index: Any) -> Any:
        start, end, *shape = self.timing[:, index].tolist()
        return CurveMove(start, end, self.changes[index], *shape)


@frozen(eq=False, slots=False)
class Curve:
    base: Floats
    """The channels' values before the first move."""
    moves: Sequence[CurveMove] = ()

    @property
    def end(self) -> float:
        return _last_end(self.table.timing) if self.moves else 0.0

    @property
    def final(self) -> Floats:
        """The values once every move is over."""
        return self.sample(_AT_THE_END)[0] if self.moves else self.base + 0.0

    @property
    def table(self) -> MoveTable:
        return self.moves if type(self.moves) is MoveTable else self._table

    @cached_property
    def _table(self) -> MoveTable:
        return MoveTable.of(self.moves, len(self.base))

    def plus(self, moves: Sequence[CurveMove]) -> "Curve":
        if not moves:
            return self
        added = MoveTable.of(moves, len(self.base))
        return Curve(self.base, MoveTable.joined((self.table, added)) if self.moves else added)

    def shifted(self, seconds: float) -> "Curve":
        if not (seconds and self.moves):
            return self
        return Curve(self.base, MoveTable(self.table.timing + seconds * _SPAN, self.table.changes))

    def begun_before(self, time: float) -> "Curve":
        """Without the moves that start at `time` or later; the same up to then."""
        return Curve(self.base, self.table.only(self.table.timing[0] < time - 1e-9)) if self.moves else self

    def since(self, time: float) -> "Curve":
        """With the moves that are over folded into the base; the same from `time` on."""
        if not self.moves:
            return self
        table, base = self.table, np.array(self.base, np.float64)
        if table.changes.shape != (table.timing.shape[1], len(base)):  # The loop checks no index.
            raise ValueError("a curve's moves must have as many channels as its base.")
        over = _fold(base, table.timing, table.changes, time)
        return Curve(base, table.only(table.timing[1] > time)) if over else self

    def sample(self, times: Floats, out: Floats | None = None) -> Floats:
        """Values (frames, channels) at rising times."""
        if out is None:
            out = np.empty((len(times), len(self.base)))
        else:
            check_shape(out, len(times), len(self.base))
        if not self.moves:
            out[:] = self.base
        elif out.flags.c_contiguous:
            _sample(np.asarray(times, np.float64), out, self._sorted)
        else:
            out[:] = self.sample(times)
        return out

    @cached_property
    def _sorted(self) -> Any:
        return SortedMoves(self.base, self.table)


@loop
def _last_end(timing: Floats2) -> float:
    end: float = -_NEVER
    for move in range(timing.shape[1]):
        end = max(end, timing[1, move])
    return end


@loop
def _fold(base: OutFloats1, timing: Floats2, changes: Floats2, time: float) -> Index:
    """Adds what the moves that are over have left behind, and counts them."""
    over: Index = 0
    for move in range(len(changes)):
        if timing[1, move] <= time:
            over += 1
            for channel in range(len(base) if timing[3, move] == 0.0 else 0):
                base[channel] += changes[move, channel]
    return over


@kernel_class
class SortedMoves:
    """A curve's moves by rising end. They are always added in that order, so no window changes a value."""

    given: object
    timing: Floats2
    changes: Rows
    order: Indices1
    bands: OutIndices2
    """For each move, the first channel that it changes, and the one after the last."""
    totals: OutRows
    """The values before every `_TOTALS_STEP`th move."""
    earliest: OutFloats1
    """The earliest start of this move and those after it."""

    def __init__(self, base: Floats, table: MoveTable) -> None:
        count = len(table)
        if table.timing.shape != (6, count) or table.changes.shape != (count, len(base)):
            raise ValueError("a curve's moves must have as many channels as its base.")
        self.given = base, table
        self.timing, self.changes = (
            np.asarray(table.timing, np.float64),
            np.ascontiguousarray(table.changes, np.float64),
        )
        self.order = table.timing[1].argsort(kind="stable")
        self.bands, self.earliest = np.empty((count, 2), np.intp), np.empty(count)
        totals = np.empty((count // _TOTALS_STEP + 2, len(base)))
        totals[:2] = base
        self.totals = totals
        self.tabulate()

    def __reduce__(self) -> tuple[type, Any]:
        return SortedMoves, self.given

    @kernel
    def tabulate(self) -> None:
        count, channels = len(self.order), self.changes.shape[1]
        for rank in range(count):
            move, row = self.order[rank], rank // _TOTALS_STEP + 1
            first: Index = 0
            last = channels
            while first < last and self.changes[move, first] == 0.0:
                first += 1
            while first < last and self.changes[move, last - 1] == 0.0:
                last -= 1
            self.bands[move, 0], self.bands[move, 1] = first, last
            self.settle(move, self.totals, row)
            if (rank + 1) % _TOTALS_STEP == 0:
                _copy_row(self.totals, row, self.totals, row + 1)
        earliest = _NEVER
        for rank in range(count - 1, -1, -1):
            earliest = min(earliest, self.start(self.order[rank]))
            self.earliest[rank] = earliest

    @kernel
    def start(self, move: Index) -> float:
        return min(float(self.timing[0, move]), float(self.timing[1, move]) - 1e-6)

    @kernel
    def over_by(self, time: float) -> Index:
        """How many moves have ended."""
        low: Index = 0
        high = len(self.order)
        while low < high:
            middle = (low + high) // 2
            if self.timing[1, self.order[middle]] <= time:
                low = middle + 1
            else:
                high = middle
        return low

    @kernel
    def settle(self, move: Index, out: OutRows, row: Index) -> None:
        """Adds what a move leaves behind."""
        if self.timing[3, move] == 0.0:
            self.add(move, 1.0, out, row)

    @kernel
    def add(self, move: Index, weight: float, out: OutRows, row: Index) -> None:
        for channel in range(self.bands[move, 0], self.bands[move, 1]):
            out[row, channel] += weight * self.changes[move, channel]

    @kernel
    def play(self, move: Index, times: Floats1, out: OutRows) -> None:
        """Adds a move to the frames in which it is under way."""
        start, end, sharpness = self.start(move), self.timing[1, move], self.timing[2, move]
        angle, phase, growth = _TURN * self.timing[3, move], self.timing[4, move], self.timing[5, move]
        first_size = 1.0 - max(growth, 0.0)
        before = first_size * sin(phase) if angle != 0.0 else 0.0
        after = (first_size + growth) * sin(angle + phase) if angle != 0.0 else 0.0
        for frame in range(frames_until(times, start), len(times)):
            if times[frame] >= end:
                break
            t = (times[frame] - start) / (end - start)
            cubic, quintic = t * t * (3.0 - 2.0 * t), t * t * t * (10.0 + t * (6.0 * t - 15.0))
            weight = cubic + sharpness * (quintic - cubic)
            if angle != 0.0:
                wave = (first_size + growth * weight) * sin(angle * weight + phase)
                weight = wave - before - (after - before) * weight
            self.add(move, weight, out, frame)


@loop
def _sample(times: Floats1, out: OutRows, moves: SortedMoves) -> None:
    frames, count = len(times), len(moves.order)
    if not frames:
        return
    first = moves.over_by(times[0])
    rank = first - first % _TOTALS_STEP
    _copy_row(moves.totals, first // _TOTALS_STEP, out, 0)
    for frame in range(frames):
        if frame:
            _copy_row(out, frame - 1, out, frame)
        while rank < count and moves.timing[1, moves.order[rank]] <= times[frame]:
            moves.settle(moves.order[rank], out, frame)
            rank += 1
    for rank in range(first, count):
        if moves.earliest[rank] >= times[frames - 1]:
            break
        moves.play(moves.order[rank], times, out)


@kernel
def _copy_row(source: Rows, row: Index, out: OutRows, out_row: Index) -> None:
    for channel in range(out.shape[1]):
        out[out_row, channel] = source[row, channel]


@kernel
def frames_until(times: Floats1, time: float) -> Index:
    """How many of the rising `times` are no later than `time`."""
    low: Index = 0
    high = len(times)
    while low < high:
        middle = (low + high) // 2
        if times[middle] <= time:
            low = middle + 1
        else:
            high = middle
    return low


def ramp(value: Floats, low: float | Floats, high: float | Floats) -> Floats:
    """0 up to `low` and 1 from `high` on, with a smooth rise between."""
    if isinstance(low, np.ndarray) or isinstance(high, np.ndarray):
        return ramp((value - low) / (high - low), 0.0, 1.0)
    result = np.array(value, np.float64, order="C")
    _ramp(result.reshape(-1), low, high)
    return result[()]


@loop
def _ramp(values: OutFloats1, low: float, high: float) -> None:
    for index in range(len(values)):
        values[index] = smoothstep(values[index], low, high)
