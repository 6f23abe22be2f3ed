"""Action units to FAPs. A FAP gets its largest positive contribution plus its most negative one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from greta.library.entries import UnitShape
from greta.library.libraries import EntryTable
from greta.model.arrays import Floats, Indices
from greta.model.curve import ramp
from greta.model.document import ActionUnit
from greta.model.score import FaceKey
from greta.model.score import Posture as P
from greta.mpeg4.bap import ANGLE_UNIT_RAD
from greta.mpeg4.fap import FAP_COUNT, FAPS
from greta.performers.draft import PoseDraft
from greta.performers.track import Track

_SIDES = np.array([("left", "right", "middle").index(fap.side) for fap in FAPS])
_HEAD_FAPS = slice(47, 50)
_SETTLE_S = 0.35
_KEYS = 256  # At a time, which bounds the memory that any number of faces take.
_NEVER_S = 1e9


@dataclass(frozen=True, eq=False)
class FaceTrack(Track):
    timing: Floats
    """(7, keys): FaceKey's fields from `start` to `lag`."""
    shapes: tuple[Floats, ...]
    """For each key (3, columns): by side, the sizes of its FAP values."""
    raised: Indices
    lowered: Indices
    """The FAPs of the columns: first those that some key makes positive, then those made negative."""

    @classmethod
    def of(cls, keys: Sequence[FaceKey], units: EntryTable[UnitShape]) -> "FaceTrack":
        rows = [(k.start, k.peak, k.relax, k.end, k.strength, k.overshoot, k.lag) for k in keys]
        timing = np.array(rows, float).reshape(-1, 7).T
        timing[2:4] = np.minimum(timing[2:4], [[_NEVER_S], [_NEVER_S + 1]])  # A lasting face has no end.
        wide = {written: _by_side(written, units) for written in {key.units for key in keys}}
        used = np.flatnonzero(np.concatenate([np.zeros((1, 2 * FAP_COUNT)), *wide.values()]).any(axis=0))
        narrow = {written: shape[:, used] for written, shape in wide.items()}
        raised, lowered = used[used < FAP_COUNT], used[used >= FAP_COUNT] - FAP_COUNT
        return cls(timing, tuple(narrow[key.units] for key in keys), raised, lowered)

    def write(self, draft: PoseDraft) -> None:
        times, fap = draft.times, draft.fap
        extremes = np.zeros((len(times), len(self.raised) + len(self.lowered)))
        active = ((self.timing[0] < times[-1]) & (self.timing[3] > times[0])).nonzero()[0]
        for some in (active[first : first + _KEYS] for first in range(0, len(active), _KEYS)):
            # One row for each frame of each key, key after key.
            firsts, lasts = (
                times.searchsorted(self.timing[0, some]),
                times.searchsorted(self.timing[3, some]),
            )
            edges = np.append(0, np.cumsum(lasts - firsts))
            keys = np.repeat(np.arange(len(some)), lasts - firsts)
            levels = _levels(
                self.timing[:, some[keys]], times[np.arange(edges[-1]) + (firsts - edges[:-1])[keys]]
            )
            for key, first, last, row in zip(
                *(a.tolist() for a in (some, firsts, lasts, edges)), strict=False
            ):
                part = extremes[first:last]
                np.maximum(part, levels[row : row + last - first] @ self.shapes[key], out=part)
        fap.T[self.raised] += extremes.T[: len(self.raised)]
        fap.T[self.lowered] -= extremes.T[len(self.raised) :]
        # Most rigs ignore the head's FAPs, so action units that turn the head go to the neck.
        draft.posture[:, [P.HEAD_DOWN, P.HEAD_LEFT, P.HEAD_TILT]] += fap[:, _HEAD_FAPS] * ANGLE_UNIT_RAD
        fap[:, _HEAD_FAPS] = 0.0


def _levels(timing: Floats, times: Floats) -> Floats:
    """Each key's strength at its time, (rows, 3), on the left, the right and the middle."""
    start, peak, relax, end, strength, overshoot, lag = timing
    late = np.maximum(lag * [[-1], [1], [0]], 0.0)
    held = strength * (1 - ramp(times, relax, end + 1e-6))
    held *= 1 + overshoot * (1 - ramp(times, peak, peak + _SETTLE_S))
    # The side that starts later is a little weaker too.
    levels: Floats = ramp(times, start + late * (peak - start), peak + 1e-6) * held * (1 - 0.3 * late)
    return np.ascontiguousarray(levels.T)


@lru_cache(maxsize=1024)
def _by_side(units: tuple[ActionUnit, ...], library: EntryTable[UnitShape]) -> Floats:
    sided: Floats = shape_of(units, library) * (np.arange(3)[:, None, None] == _SIDES)
    return sided.reshape(3, -1)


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
