# cython: boundscheck=False
"""Samples a curve. A MoveTable says what `timing` and `changes` hold."""

from math import inf, pi, sin
from typing import Any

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
from greta.model.arrays import Floats, check_shape

_TOTALS_STEP: Index = 32  # Moves between the running totals that a curve keeps.
_TURN: float = 2 * pi
_NEVER: float = inf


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

    def __init__(self, base: Floats, timing: Floats, changes: Floats) -> None:
        if timing.shape != (6, len(changes)) or changes.shape != (len(changes), len(base)):
            raise ValueError("a curve's moves must have as many channels as its base.")
        self.given, count = (base, timing, changes), len(changes)
        self.timing = np.asarray(timing, np.float64)
        self.changes = np.ascontiguousarray(changes, np.float64)
        self.order = timing[1].argsort(kind="stable")
        self.bands, self.earliest = np.empty((count, 2), np.intp), np.empty(count)
        totals = np.empty((count // _TOTALS_STEP + 2, len(base)))
        totals[:2] = base
        self.totals = totals
        self.tabulate()

    def __reduce__(self) -> tuple[type, Any]:
        return SortedMoves, self.given

    def sample(self, times: Floats, out: Floats) -> None:
        check_shape(out, len(times), self.changes.shape[1])
        _sample(times, out, self)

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
