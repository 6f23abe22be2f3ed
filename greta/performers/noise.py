# cython: boundscheck=False
"""Smooth noise that depends on the seed and the time alone."""

from math import floor
from typing import SupportsInt

import numpy as np

from greta.geometry.kernel import Bits, Floats1, Index, OutRows, kernel, loop
from greta.geometry.vectors import smoothstep
from greta.model.arrays import Floats, check_shape
from greta.model.frozen import frozen

_SLOTS: Index = 1024  # A power of two. After so many values a noise repeats.
_ALL_BITS: Bits = 0xFFFFFFFFFFFFFFFF
_GAMMA: Bits = 0x9E3779B97F4A7C15
_FIRST_MIX: Bits = 0xBF58476D1CE4E5B9
_SECOND_MIX: Bits = 0x94D049BB133111EB
_STEP: float = 2.0**-52
_THROUGHOUT = np.empty(0)


@frozen(eq=False, slots=False)
class Noise:
    stream: int
    """Noises of different streams have nothing in common."""
    periods: Floats
    """The seconds between new values."""
    changing: Floats | None = None
    """The share of those seconds that is spent changing, if not all."""
    width: int = 1
    """The columns for each period."""

    def sample(self, seed: SupportsInt, times: Floats) -> Floats:
        """(frames, periods · width), from -1 to 1."""
        noise, ends = np.empty((len(times), len(self.periods) * self.width)), np.empty((2, self.width))
        if self.changing is not None:
            check_shape(self.changing, len(self.periods))
        key = (int(seed) * 0x632BE59BD9B4E019 + (self.stream << 32) + 1) & 0xFFFFFFFFFFFFFFFF
        _sample(
            times, noise, ends, self.periods, _THROUGHOUT if self.changing is None else self.changing, key
        )
        return noise


@loop
def _sample(
    times: Floats1, out: OutRows, ends: OutRows, periods: Floats1, changing: Floats1, key: Bits
) -> None:
    """`ends` is room for a period's values at the start of its slot, and for their change."""
    columns, width = out.shape[1], ends.shape[1]
    for own in range(len(periods)):
        share, rate = changing[own] if len(changing) else 1.0, 1.0 / periods[own]
        begins: float = 0.0
        for frame in range(len(times)):
            position = times[frame] * rate
            if not (frame and begins <= position < begins + 1.0):
                begins = floor(position)
                slot: Index = int(begins)
                for column in range(width):
                    first: Bits = key + own * width + column
                    ends[0, column] = _drawn(first + (slot & (_SLOTS - 1)) * columns)
                    ends[1, column] = _drawn(first + ((slot + 1) & (_SLOTS - 1)) * columns) - ends[0, column]
            weight = smoothstep(position - begins, 0.0, share)
            if width == 1:  # A loop would take longer to begin.
                out[frame, own] = ends[0, 0] + ends[1, 0] * weight
            else:
                for column in range(width):
                    out[frame, own * width + column] = ends[0, column] + ends[1, column] * weight


@kernel
def _drawn(z: Bits) -> float:
    """From -1 to 1, by SplitMix64, so that it never changes with numpy's generators."""
    z = z * _GAMMA & _ALL_BITS
    z = (z ^ z >> 30) * _FIRST_MIX & _ALL_BITS
    z = (z ^ z >> 27) * _SECOND_MIX & _ALL_BITS
    return (z >> 11) * _STEP - 1.0
