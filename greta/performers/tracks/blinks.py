"""The lids close and open over whatever the face and the gaze have done to them."""

from bisect import bisect
from itertools import pairwise
from math import inf

import numpy as np

from greta.geometry.kernel import Floats1, Index, OutFloats2, loop
from greta.geometry.vectors import smoothstep
from greta.model.arrays import Floats
from greta.model.frozen import frozen
from greta.model.score import BLINK_MEMORY_S
from greta.model.sorted_moves import frames_until
from greta.performers.draft import PoseDraft
from greta.performers.track import Layer, Track

_FIRST_LID: Index = 18
# A blink closes in under a tenth of a second and opens in twice that (VanderWerf et al., 2003).
_CLOSED_S: float = 0.07
_OPENS_S: float = 0.11
_OPEN_S: float = 0.26
_LEAST_GAP_S = 0.7
_WETTED_S = 2.0  # For so long after a blink of speech or gaze, the eyes need no other.


@frozen(eq=False, slots=False)
class BlinkTrack(Track):
    layer = Layer.ON_ALL
    starts: tuple[float, ...]
    """In rising order. Other tracks add theirs to the draft, from a second before its times on."""
    shut: Floats
    """The FAPs (68,) of shut eyes."""

    def write(self, draft: PoseDraft) -> None:
        first, last = draft.span
        own = self.starts[bisect(self.starts, first - BLINK_MEMORY_S) : bisect(self.starts, last)]
        needed = [time for time in draft.blinks if bisect(own, time - _WETTED_S) == bisect(own, time)]
        # Only what came before can put a blink off, so one that has begun is never taken back.
        pairs = pairwise([-inf, *sorted([*own, *needed])])
        starts = [start for before, start in pairs if start - before > _LEAST_GAP_S]
        if starts := [start for start in starts if first - _OPEN_S < start < last]:
            _blink(np.array(starts, np.float64), draft.times, draft.blink_depth, self.shut, draft.fap)


@loop
def _blink(starts: Floats1, times: Floats1, depth: Floats1, shut: Floats1, fap: OutFloats2) -> None:
    for blink in range(len(starts)):
        for frame in range(frames_until(times, starts[blink]), frames_until(times, starts[blink] + _OPEN_S)):
            since = times[frame] - starts[blink]
            closed = smoothstep(since, 0.0, _CLOSED_S) * (1.0 - smoothstep(since, _OPENS_S, _OPEN_S))
            for lid in range(_FIRST_LID, _FIRST_LID + 4):
                fap[frame, lid] += closed * depth[frame] * max(shut[lid] - fap[frame, lid], 0.0)
