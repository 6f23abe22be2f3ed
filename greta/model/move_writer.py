"""Moves written straight into the arrays that a curve is sampled from, with no object for each."""

from collections.abc import Sequence
from math import inf

import numpy as np

from greta.geometry.kernel import Floats1, Index, OutRows, Vec3, direct, kernel, kernel_class
from greta.model.curve import CurveMove, MoveTable

_NEVER: float = inf


@kernel_class
class MoveWriter:
    """Compiled code calls `begin`, and then `put`s in what that move changes. The terms are CurveMove's."""

    arrays: MoveTable
    """With room for more than has been written."""
    timing: OutRows
    changes: OutRows
    count: Index

    def __init__(self, channels: Index, room: Index = 16) -> None:
        self.count = 0
        self._allocate(channels, room)

    def __len__(self) -> int:
        return self.count

    def table(self) -> MoveTable:
        """The moves so far."""
        return MoveTable(self.arrays.timing[:, : self.count], self.arrays.changes[: self.count])

    @direct
    def end_from(self, first: Index) -> float:
        """When the move of this number and all later ones are over."""
        end: float = -_NEVER
        for move in range(first, self.count):
            end = max(end, self.timing[1, move])
        return end

    @direct
    def add(self, start: float, end: float, channel: Index, change: float, sharpness: float = 1.0) -> None:
        """A move of one channel."""
        self.begin(start, end, sharpness)
        self.put(channel, change)

    def extend(self, moves: Sequence[CurveMove]) -> None:
        if not moves:
            return
        table, stop = MoveTable.of(moves, self.changes.shape[1]), self.count + len(moves)
        if stop > len(self.changes):
            self._grow(stop)
        self.arrays.timing[:, self.count : stop] = table.timing
        self.arrays.changes[self.count : stop] = table.changes
        self.count = stop

    @direct
    def begin(
        self, start: float, end: float, sharpness: float = 1.0, cycles: float = 0.0, growth: float = 0.0
    ) -> None:
        """A move that changes nothing yet."""
        move = self.count
        if move == len(self.changes):
            self._grow(move)
        self.timing[0, move], self.timing[1, move], self.timing[2, move] = start, end, sharpness
        self.timing[3, move], self.timing[4, move], self.timing[5, move] = cycles, 0.0, growth
        for channel in range(self.changes.shape[1]):
            self.changes[move, channel] = 0.0
        self.count += 1

    @kernel
    def put(self, channel: Index, change: float) -> None:
        self.changes[self.count - 1, channel] += change

    @kernel
    def put_vector(self, first: Index, change: Vec3) -> None:
        self.put(first, change[0])
        self.put(first + 1, change[1])
        self.put(first + 2, change[2])

    @kernel
    def put_all(self, change: Floats1, size: float) -> None:
        self.put_part(change, 0, len(change), size)

    @kernel
    def put_part(self, change: Floats1, first: Index, stop: Index, size: float) -> None:
        move = self.count - 1
        for channel in range(first, stop):
            self.changes[move, channel] += size * change[channel]

    @kernel
    def take_back(self, move: Index) -> None:
        """Puts in the opposite of an earlier move."""
        for channel in range(self.changes.shape[1]):
            self.put(channel, -self.changes[move, channel])

    @kernel
    def delay_from(self, first: Index, seconds: float) -> None:
        for move in range(first, self.count):
            self.timing[0, move] += seconds
            self.timing[1, move] += seconds

    @kernel
    def scale_from(self, first: Index, size: float) -> None:
        for move in range(first, self.count):
            for channel in range(self.changes.shape[1]):
                self.changes[move, channel] *= size

    def _grow(self, needed: Index) -> None:
        written = self.table()
        self._allocate(self.changes.shape[1], 2 * needed + 8)
        self.arrays.timing[:, : self.count] = written.timing
        self.arrays.changes[: self.count] = written.changes

    def _allocate(self, channels: Index, room: Index) -> None:
        self.arrays = MoveTable(np.empty((6, room)), np.empty((room, channels)))
        self.timing, self.changes = self.arrays.timing, self.arrays.changes
