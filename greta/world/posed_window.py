"""Frames of one motion that were posed together, for a body that is asked for them one at a time."""

from functools import cached_property

import numpy as np

from greta.body.sides import Side
from greta.model.arrays import Floats
from greta.world.motion import Motion
from greta.world.poses import held_poses, wrists_of


class PosedWindow:
    def __init__(self, motion: Motion, first: float, count: int, fps: float) -> None:
        self.motion, self._fps = motion, fps
        self.first, self.fap, self.bap = motion.frames(first, count, fps)

    def row_of(self, frame: float) -> int | None:
        row = frame - self.first
        return int(row) if 0 <= row < len(self.bap) and not row % 1 else None

    @cached_property
    def wrists(self) -> dict[Side, Floats]:
        """(frames, 4, 4), as are the poses of what is `held`."""
        return wrists_of(self.motion.situation.character.body.skeleton, self.bap)

    @cached_property
    def held(self) -> dict[str, Floats]:
        times = (self.first + np.arange(len(self.bap))) / self._fps
        return held_poses(self.motion.holds, self.wrists, times) if self.motion.holds else {}
