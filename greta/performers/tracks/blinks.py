"""The lids close and open over whatever the face and the gaze have done to them."""

from bisect import bisect
from dataclasses import dataclass

import numpy as np

from greta.model.arrays import Floats
from greta.model.curve import ramp
from greta.performers.draft import PoseDraft
from greta.performers.track import Layer, Track

_LIDS = slice(18, 22)
# A blink closes in under a tenth of a second and opens in twice that (VanderWerf et al., 2003).
_CLOSE_S, _SHUT_S, _OPEN_S = 0.07, 0.04, 0.15


@dataclass(frozen=True, eq=False)
class BlinkTrack(Track):
    layer = Layer.ON_ALL
    starts: tuple[float, ...]
    """In rising order. Other tracks add theirs to the draft."""
    shut: Floats
    """The FAPs (68,) of shut eyes."""

    def write(self, draft: PoseDraft) -> None:
        times, fap = draft.times, draft.fap
        own = self.starts[bisect(self.starts, times[0] - 1) : bisect(self.starts, times[-1])]
        since = times - np.array([*own, *draft.blinks])[:, None]
        during = np.flatnonzero((since > 0) & (since < _CLOSE_S + _SHUT_S + _OPEN_S))
        if len(during):
            since, closed = since.take(during), np.zeros(len(times))
            opened = ramp(since, _CLOSE_S + _SHUT_S, _CLOSE_S + _SHUT_S + _OPEN_S)
            np.maximum.at(closed, during % len(times), ramp(since, 0.0, _CLOSE_S) * (1 - opened))
            fap[:, _LIDS] += closed[:, None] * np.maximum(self.shut[_LIDS] - fap[:, _LIDS], 0.0)
