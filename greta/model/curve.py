"""Motion as a sum of overlapping submovements, each with a bell-shaped speed (Flash and Hogan, 1985).

A curve is a function of time in closed form, so any window of it can be sampled alone. Overlap rounds
a path's corners, and a movement added later starts from the position and velocity of that moment.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from greta.model.arrays import Floats

PEAK_SPEED = 1.875
"""A minimum-jerk movement's peak speed over its mean speed."""

BLOCK = 32
"""Long windows are sampled in blocks of this many frames, and most quickly if they are whole blocks."""

_DENSE = 16_000  # Frames times moves, up to which one table of all weights is quickest.
_LONG = 512  # Frames, from which bands are worth sampling apart.
_AT_ONCE = 4096  # Moves that are copied in one call, during which no other thread runs.
_TOTALS_STEP = 32  # Moves between the running totals that a curve keeps.
_STEPS = np.triu(np.ones((BLOCK + 1, BLOCK)))  # Row n is 0 for n frames, and then 1.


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


@dataclass(frozen=True, slots=True, eq=False)
class MoveTable(Sequence[CurveMove]):
    """Many moves as arrays, for those who make them by the thousand."""

    timing: Floats
    """(6, moves): CurveMove's fields but for `change`."""
    changes: Floats

    @classmethod
    def of(cls, moves: Sequence[CurveMove], channels: int) -> "MoveTable":
        if isinstance(moves, MoveTable):
            return moves
        if len(moves) > _AT_ONCE:
            parts = [cls.of(moves[n : n + _AT_ONCE], channels) for n in range(0, len(moves), _AT_ONCE)]
            return cls(
                np.hstack([part.timing for part in parts]), np.vstack([part.changes for part in parts])
            )
        columns = zip(*moves, strict=True) if moves else [()] * len(CurveMove._fields)
        start, end, change, *shape = columns
        changes = np.concatenate(change or [()], dtype=float).reshape(len(start), channels)
        return cls(np.array([start, end, *shape], float), changes)

    def __len__(self) -> int:
        return len(self.changes)

    def __getitem__(self, index: Any) -> Any:
        start, end, *shape = self.timing[:, index].tolist()
        return CurveMove(start, end, self.changes[index], *shape)


@dataclass(frozen=True, eq=False)
class Curve:
    base: Floats
    """The channels' values before the first move."""
    moves: Sequence[CurveMove] = ()

    @property
    def end(self) -> float:
        return max((move.end for move in self.moves), default=0.0)

    @property
    def final(self) -> Floats:
        """The values once every move is over."""
        return self._sorted.settled(len(self.moves)) if self.moves else self.base + 0.0

    @property
    def table(self) -> MoveTable:
        return MoveTable(self._sorted.timing, self._sorted.changes)

    def plus(self, moves: Iterable[CurveMove]) -> "Curve":
        return Curve(self.base, (*self.moves, *moves))

    def shifted(self, seconds: float) -> "Curve":
        if not seconds:
            return self
        return Curve(self.base, [CurveMove(m.start + seconds, m.end + seconds, *m[2:]) for m in self.moves])

    def begun_before(self, time: float) -> "Curve":
        """Without the moves that start at `time` or later; the same up to then."""
        return Curve(self.base, [move for move in self.moves if move.start < time - 1e-9])

    def since(self, time: float) -> "Curve":
        """With the moves that are over folded into the base; the same from `time` on."""
        over = (move.change for move in self.moves if move.end <= time and not move.cycles)
        return Curve(sum(over, self.base), [move for move in self.moves if move.end > time])

    def sample(self, times: Floats, out: Floats | None = None, bands: Sequence[slice] = ()) -> Floats:
        """Values (frames, channels) at rising times. Frames run fastest in memory, in `out` too.

        It saves time to part the channels into `bands` if most moves change one band alone.
        """
        out = np.empty((len(times), len(self.base)), order="F") if out is None else out
        if not self.moves:
            out[:] = self.base
            return out
        moves = self._sorted
        starts, ends = moves.timing[0], moves.timing[1]
        first = int(ends.searchsorted(times[0], "right"))
        last = int(moves.earliest.searchsorted(times[-1]))
        settled = moves.settled(first)
        if first >= last:
            out[:] = settled
            return out
        active = first + (starts[first:last] < times[-1]).nonzero()[0]
        timing, changes = moves.timing.take(active, axis=1), moves.changes.take(active, axis=0)
        if len(times) * len(active) <= _DENSE:
            weights = _weights(timing[..., None], times)
            np.add(changes.T @ weights, settled[:, None], out=out.T)
        elif not bands or len(times) < _LONG:
            _sample_in_blocks(timing, changes, settled, times, out.T)
        else:
            for band in bands:
                own = changes[:, band].any(axis=1).nonzero()[0]
                _sample_in_blocks(timing[:, own], changes[own, band], settled[band], times, out.T[band])
        return out

    @cached_property
    def _sorted(self) -> "_SortedMoves":
        table = MoveTable.of(self.moves, len(self.base))
        order = np.argsort(table.timing[1], kind="stable")
        timing, changes = table.timing.take(order, axis=1), table.changes.take(order, axis=0)
        timing[0] = np.minimum(timing[0], timing[1] - 1e-6)
        lasting = (timing[3] == 0) * 1.0
        whole = len(order) - len(order) % _TOTALS_STEP
        totals = self.base[None]
        if whole:
            groups = changes[:whole].reshape(-1, _TOTALS_STEP, len(self.base))
            group_sums = (lasting[:whole].reshape(-1, 1, _TOTALS_STEP) @ groups)[:, 0]
            totals = np.concatenate([totals, group_sums]).cumsum(axis=0)
        earliest = np.minimum.accumulate(timing[0, ::-1])[::-1]
        return _SortedMoves(timing, changes, lasting, totals, earliest)


class _SortedMoves(NamedTuple):
    """A curve's moves by rising end."""

    timing: Floats
    changes: Floats
    lasting: Floats
    """1 for a move that leaves its change behind, 0 for a swing."""
    totals: Floats
    """The values before every `_TOTALS_STEP`th move."""
    earliest: Floats
    """The earliest start of this move and those after it."""

    def settled(self, count: int) -> Floats:
        """The values after the first `count` moves."""
        since = slice(count - count % _TOTALS_STEP, count)
        values: Floats = self.totals[count // _TOTALS_STEP] + self.lasting[since] @ self.changes[since]
        return values


def _sample_in_blocks(timing: Floats, changes: Floats, settled: Floats, times: Floats, out: Floats) -> None:
    """Fills `out` (channels, frames). A block takes only its own moves, so work grows in step with time."""
    begins, ends = times.searchsorted(timing[0], "right"), times.searchsorted(timing[1])
    edges, lasting = np.arange(0, len(times), BLOCK)[:, None], timing[3] == 0
    over = ends <= edges  # (blocks, moves)
    under_way = np.flatnonzero((begins < edges + BLOCK) > over)
    block = under_way // len(ends) if len(ends) else under_way
    move = under_way - block * len(ends)

    # Each block has a slot for what is settled, and then one for each move that is under way in it.
    crowds = np.bincount(block, minlength=len(edges))
    depth = int(crowds.max()) + 1
    in_earlier_blocks = crowds.cumsum() - crowds
    rank_in_block = np.arange(len(under_way)) - in_earlier_blocks[block]
    slots = np.empty(over.size, np.intp)
    slots[under_way] = taken = depth * block + 1 + rank_in_block
    rows = np.zeros((len(edges) * depth, len(settled)))
    rows[::depth] = (over & lasting).astype(float) @ changes + settled
    rows[taken] = changes.take(move, axis=0)

    # A weight is a step at its move's end, and is worked out only in the frames between start and end.
    steps = np.zeros(len(rows), np.intp)
    steps[taken] = np.where(lasting[move], ends[move] - BLOCK * block, BLOCK)
    weights = _STEPS.take(steps, axis=0, mode="clip")
    counts = ends - begins
    frame = np.arange(counts.sum()) + (ends - counts.cumsum()).repeat(counts)
    block, move = frame // BLOCK, np.arange(len(counts)).repeat(counts)
    slot = slots[block * len(counts) + move]
    weights.ravel()[(slot - block) * BLOCK + frame] = _weights(timing.repeat(counts, axis=1), times[frame])

    sizes = rows.reshape(len(edges), depth, -1).swapaxes(1, 2)
    shares = weights.reshape(-1, depth, BLOCK)
    whole, spare = divmod(len(times), BLOCK)
    blocks = out[:, : whole * BLOCK].reshape(len(out), whole, BLOCK).swapaxes(0, 1)
    np.matmul(sizes[:whole], shares[:whole], out=blocks)
    if spare:
        out[:, -spare:] = sizes[-1] @ shares[-1, :, :spare]


def _weights(timing: Floats, times: Floats) -> Floats:
    """How far moves have come: each at its time, or with `timing` (6, moves, 1) each at all times."""
    start, end, sharpness, cycles = timing[:4]
    t = (times - start) / (end - start)
    np.minimum(np.maximum(t, 0.0, out=t), 1.0, out=t)
    # The cubic 3t² - 2t³, blended towards the quintic 10t³ - 15t⁴ + 6t⁵.
    weights: Floats = t * (6 * sharpness)
    for coefficient in (-15 * sharpness, 12 * sharpness - 2, 3 - 3 * sharpness):
        weights += coefficient
        weights *= t
    weights *= t
    swings = cycles.nonzero()[0]
    if len(swings):
        weights[swings] = _swing(weights[swings], *timing[3:].take(swings, axis=1))
    return weights


def ramp(value: Floats, low: float | Floats, high: float | Floats) -> Floats:
    """0 up to `low` and 1 from `high` on, with a smooth rise between."""
    t = np.asarray((value - low) * (1 / (high - low)))
    np.minimum(np.maximum(t, 0.0, out=t), 1.0, out=t)
    result: Floats = t * -2.0
    result += 3.0
    result *= t
    result *= t
    return result


def _swing(progress: Floats, cycles: Floats, phase: Floats, growth: Floats) -> Floats:
    angle = 2 * np.pi * cycles
    if phase.any() or growth.any():
        first_size = 1 - np.maximum(growth, 0)
        wave = (first_size + growth * progress) * np.sin(angle * progress + phase)
        before, after = first_size * np.sin(phase), (first_size + growth) * np.sin(angle + phase)
        result: Floats = wave - before - (after - before) * progress
        return result
    result = np.sin(angle * progress)
    # Whole half periods end at nothing of themselves.
    whole_halves = (np.rint(2 * cycles) == 2 * cycles).all()
    return result if whole_halves else result - np.sin(angle) * progress
