# cython: boundscheck=False
"""Action units to FAPs. A FAP gets its largest positive contribution plus its most negative one."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

import numpy as np

from greta.geometry.kernel import (
    Floats1,
    Floats2,
    Index,
    Indices1,
    Indices2,
    OutRows,
    Rows,
    Vec3,
    kernel,
    loop,
)
from greta.geometry.vectors import smoothstep, vector_at
from greta.library.entries import UnitShape
from greta.library.libraries import EntryTable
from greta.model.arrays import Floats, Indices
from greta.model.document import ActionUnit
from greta.model.frozen import frozen
from greta.model.score import FaceKey
from greta.model.score import Posture as P
from greta.model.sorted_moves import frames_until
from greta.mpeg4.bap import ANGLE_UNIT_RAD
from greta.mpeg4.fap import FAP_COUNT, FAPS
from greta.performers.draft import PoseDraft
from greta.performers.track import Track

_SIDES = np.array([("left", "right", "middle").index(fap.side) for fap in FAPS])
_HEAD_FAP: Index = 47  # The column of the head's pitch. Its yaw and roll follow.
_HEAD_CHANNELS: Indices1 = np.array([P.HEAD_DOWN, P.HEAD_LEFT, P.HEAD_TILT], np.intp)
_UNIT_RAD: float = ANGLE_UNIT_RAD
_SETTLE_S: float = 0.35
_NEVER_S = np.array([1e9, 1e9 + 1])
_TIMING = attrgetter("start", "peak", "relax", "end", "strength", "overshoot", "lag")
_COLUMNS = np.array([(fap, sign, side) for sign in (1, -1) for fap, side in enumerate(_SIDES)], np.intp)
_BY_SIDE = _COLUMNS[:, 2].argsort(kind="stable")
_BLANK = np.empty((0, 7)), np.empty(0, np.intp), np.empty((0, 0)), _COLUMNS[:0]


@frozen(eq=False, slots=False)
class FaceTrack(Track):
    timing: Floats
    """(keys, 7): FaceKey's fields from `start` to `lag`."""
    shape_rows: Indices
    """Each key's row in `shapes`."""
    shapes: Floats
    """(shapes, columns): the sizes of their FAP values."""
    columns: Indices
    """(columns, 3): the FAP, its sign and its side, by which they are sorted.

    One that keys move both ways has two columns.
    """

    @classmethod
    def of(cls, keys: Sequence[FaceKey], units: EntryTable[UnitShape]) -> "FaceTrack":
        if not keys:
            return cls(*_BLANK)
        timing = np.array([_TIMING(key) for key in keys], np.float64)
        timing[:, 2:4] = np.minimum(timing[:, 2:4], _NEVER_S)  # A lasting face has no end.
        # Most keys share their entry's tuple, which is slow to hash.
        distinct = {id(key.units): key.units for key in keys}
        written: dict[tuple[ActionUnit, ...], int] = {}
        row_of = {identity: written.setdefault(each, len(written)) for identity, each in distinct.items()}
        shape_rows = np.array([row_of[id(key.units)] for key in keys], np.intp)
        shapes = np.array([shape_of(each, units) for each in written]).reshape(-1, 2 * FAP_COUNT)
        used = _BY_SIDE[shapes.take(_BY_SIDE, 1).any(axis=0)]
        return cls(timing, shape_rows, shapes.take(used, 1), _COLUMNS.take(used, 0))

    def write(self, draft: PoseDraft) -> None:
        if len(self.timing):
            extremes = np.zeros((len(draft.times), len(self.columns)))
            _find_extremes(draft.times, self.timing, self.shape_rows, self.shapes, self.columns, extremes)
            _add_extremes(draft.fap, draft.posture, self.columns, extremes)


@loop
def _find_extremes(
    times: Floats1, timing: Floats2, shape_rows: Indices1, shapes: Rows, columns: Indices2, out: OutRows
) -> None:
    first_right: Index = 0
    first_middle: Index = 0
    for column in range(len(columns)):
        first_right += columns[column, 2] < 1
        first_middle += columns[column, 2] < 2
    for key in range(len(timing)):
        if timing[key, 3] <= times[0]:
            continue
        shape = shape_rows[key]
        for frame in range(frames_until(times, timing[key, 0]), len(times)):
            if times[frame] >= timing[key, 3]:
                break
            left, right, middle = _levels(timing, key, times[frame])
            for column in range(first_right):
                out[frame, column] = max(out[frame, column], left * shapes[shape, column])
            for column in range(first_right, first_middle):
                out[frame, column] = max(out[frame, column], right * shapes[shape, column])
            for column in range(first_middle, len(columns)):
                out[frame, column] = max(out[frame, column], middle * shapes[shape, column])


@kernel
def _levels(timing: Floats2, key: Index, time: float) -> Vec3:
    """A key's strength on the left, the right and the middle."""
    start, peak, relax = vector_at(timing, key)
    end, strength, overshoot, lag = timing[key, 3], timing[key, 4], timing[key, 5], timing[key, 6]
    held = strength * (1.0 - smoothstep(time, relax, end + 1e-6))
    held *= 1.0 + overshoot * (1.0 - smoothstep(time, peak, peak + _SETTLE_S))
    level = held * smoothstep(time, start, peak + 1e-6)
    # The side that starts later is a little weaker too.
    late = held * smoothstep(time, start + abs(lag) * (peak - start), peak + 1e-6) * (1.0 - 0.3 * abs(lag))
    return late if lag < 0.0 else level, late if lag > 0.0 else level, level


@loop
def _add_extremes(fap: OutRows, posture: OutRows, columns: Indices2, extremes: Rows) -> None:
    for frame in range(len(fap)):
        for column in range(len(columns)):
            fap[frame, columns[column, 0]] += columns[column, 1] * extremes[frame, column]
        # Most rigs ignore the head's FAPs, so action units that turn the head go to the neck.
        for axis in range(3):
            posture[frame, _HEAD_CHANNELS[axis]] += fap[frame, _HEAD_FAP + axis] * _UNIT_RAD
            fap[frame, _HEAD_FAP + axis] = 0.0


@lru_cache(maxsize=1024)
def shape_of(units: tuple[ActionUnit, ...], library: EntryTable[UnitShape]) -> Floats:
    """The sizes of the largest positive and the most negative value that these units give each FAP."""
    shape = np.zeros((2, FAP_COUNT))
    for unit in units:
        entry = library.get(str(unit.number))
        strengths = (unit.left, unit.right, max(unit.left, unit.right))
        for number, value in entry.faps.items() if entry else ():
            size, sign = abs(value) * strengths[_SIDES[number - 1]], int(value < 0)
            shape[sign, number - 1] = max(shape[sign, number - 1], size)
    return shape
