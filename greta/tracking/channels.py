"""What the trackers' columns become, and the steps that both kinds share."""

from collections.abc import Mapping

import numpy as np

from greta.geometry.rotation import from_euler, length, to_rotvec
from greta.model.arrays import Floats
from greta.model.limits import MAX_HEAD_RAD_S
from greta.model.tracked import CHANNELS, GAZE, HEAD

Columns = Mapping[str, Floats]
"""Each (frames,), by the name that its tracker gives it."""

_HEAD_RAD_S = 0.75 * MAX_HEAD_RAD_S  # The rest is for the character's own motion during a fade.


class TrackedChannels:
    """In the channels of `greta.model.tracked`."""

    def __init__(self, frames: int) -> None:
        self.values = np.zeros((frames, CHANNELS))
        self.given = np.zeros(CHANNELS, bool)
        """The channels that some column speaks of."""
        self.noise_s = np.zeros(CHANNELS)
        """Changes quicker than this are the tracker's, and not the person's."""

    def turn_head(self, rotation: Floats) -> None:
        """(frames, 3, 3), in the character's axes."""
        wanted = to_rotvec(rotation)
        # Three joints share the angles, and their turns do not quite add up.
        third = from_euler(wanted / 3)
        self.values[:, HEAD] = 2 * wanted - to_rotvec(third @ third @ third)
        self.given[HEAD] = True

    def look_along(self, sight: Floats) -> None:
        """(frames, 3), in the character's axes."""
        x, y, z = sight.T
        self.values[:, GAZE] = np.column_stack([np.arctan2(x, z), np.arctan2(y, np.hypot(x, z))])
        self.given[GAZE] = True


def head_towards(now: Floats, wanted: Floats, seconds: float) -> Floats:
    """As far as a head gets in that time. Both are its three channels."""
    change, most = wanted - now, _HEAD_RAD_S * seconds
    reached: Floats = now + change * (most / max(float(length(change)), most))
    return reached
