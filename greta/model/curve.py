"""Motion as a sum of overlapping submovements, each with a bell-shaped speed (Flash and Hogan, 1985).

A curve is a function of time in closed form, so any window of it can be sampled alone. Overlap rounds
a path's corners, and a movement added later starts from the position and velocity of that moment.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

import numpy as np

from greta.geometry.kernel import Floats1, Floats2, Index, OutFloats1, loop
from greta.geometry.vectors import smoothstep
from greta.model.arrays import Floats, check_shape
from greta.model.frozen import frozen
from greta.model.sorted_moves import SortedMoves

PEAK_SPEED = 1.875
"""A minimum-jerk movement's peak speed over its mean speed."""

_AT_ONCE = 4096  # Moves that are copied in one call, during which no other thread runs.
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
        if isinstance(index, slice):
            return MoveTable(self.timing[:, index], self.changes[index])
        start, end, *shape = self.timing[:, index].tolist()
        return CurveMove(start, end, self.changes[index], *shape)


@frozen(eq=False, slots=False)
class Curve:
    base: Floats
    """The channels' values before the first move."""
    moves: Sequence[CurveMove] = ()

    @property
    def end(self) -> float:
        return _latest(self.table.timing[1]) if self.moves else 0.0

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
        check_shape(table.changes, len(table), len(base))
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
            self._sorted.sample(np.asarray(times, np.float64), out)
        else:
            out[:] = self.sample(times)
        return out

    @cached_property
    def _sorted(self) -> SortedMoves:
        return SortedMoves(self.base, self.table.timing, self.table.changes)


@loop
def _latest(times: Floats1) -> float:
    end: float = -_NEVER
    for index in range(len(times)):
        end = max(end, times[index])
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
