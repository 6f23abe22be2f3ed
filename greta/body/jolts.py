"""Softens the jolt that hands get when their ways lead through each other.

The way out of the other hand turns about as one passes it, and no function of the pose alone can both part
the hands and turn slowly. So a moment shares what it has too much of acceleration with those around it.
"""

import numpy as np

from greta.geometry.kernel import Floats1, Floats2, Index, OutFloats2, loop
from greta.geometry.vectors import add, add_scaled, length, set_vector, vector_at
from greta.model.arrays import Floats
from greta.model.limits import MAX_WRIST_M_S2

_FPS, _ARM_M = 25, 0.57  # The limits are for frames at this rate, and for an arm of this length.
_GENTLE_M_S2 = 0.5 * MAX_WRIST_M_S2  # The rest is for what a moment takes over from its neighbours.
_SHARES = np.array([1, 2, 3, 4, 3, 2, 1]) / 16  # Of moments a tick apart.
_TICKS: Index = len(_SHARES) // 2
# The shifts whose second differences take 1 from the middle moment and hand it out in those shares.
_DETOUR: Floats1 = (_SHARES - np.eye(len(_SHARES))[_TICKS]).cumsum().cumsum()[: len(_SHARES) - 2]


def margin(fps: float) -> int:
    """How many frames before a frame, and how many after it, its `softening` depends on."""
    return _TICKS * _tick(fps)


def softening(wrists: Floats, parted: Floats, arm_length: float, fps: float) -> Floats:
    """The shifts for one wrist's consecutive places and then the other's, (2 * frames, 3).

    `parted` (frames,) is how far the hands have pushed each other. All lengths are metres.
    """
    tick, shifts = _tick(fps), np.zeros(wrists.shape)
    _soften(wrists, parted, shifts, tick, _GENTLE_M_S2 * arm_length / _ARM_M * (tick / fps) ** 2)
    return shifts


@loop
def _soften(wrists: Floats2, parted: Floats1, shifts: OutFloats2, tick: Index, gentle: float) -> None:
    frames = len(parted)
    for frame in range(tick, frames - tick):
        # No more is taken than the pushes can have caused, so a stroke keeps its own sharpness.
        caused = parted[frame - tick] + 2.0 * parted[frame] + parted[frame + tick]
        for hand in range(2 if caused > 0.0 else 0):
            row = hand * frames + frame
            around = add(vector_at(wrists, row - tick), vector_at(wrists, row + tick))
            bend = add_scaled(around, vector_at(wrists, row), -2.0)
            excess = min(length(bend) - gentle, caused)
            for step in range(len(_DETOUR) if excess > 0.0 else 0):
                later = (step + 1 - _TICKS) * tick
                if 0 <= frame + later < frames:
                    shift = add_scaled(
                        vector_at(shifts, row + later), bend, _DETOUR[step] * excess / length(bend)
                    )
                    set_vector(shifts, row + later, shift)


def _tick(fps: float) -> int:
    """The whole number of frames that is nearest to one of the limits' frames."""
    return max(round(fps / _FPS), 1)
