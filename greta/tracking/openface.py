"""OpenFace's columns. Its axes are the camera's: x to the right of the picture, y down and z away.

A person who faces the camera has their left at +x, as a character does, so y and z change sign.
"""

from collections import defaultdict

import numpy as np

from greta.geometry.rotation import about
from greta.library.entries import UnitShape
from greta.library.libraries import EntryTable
from greta.model.curve import ramp
from greta.model.document import ActionUnit
from greta.model.tracked import BLINKS, FACE, GAZE, HEAD
from greta.performers.tracks.face import shape_of
from greta.tracking.channels import Columns, TrackedChannels

_UNITS = (1, 2, 4, 5, 6, 7, 9, 10, 12, 14, 15, 17, 20, 23, 25, 26, 28, 45)
_POSE = ("pose_Rx", "pose_Ry", "pose_Rz")
_GAZE_ANGLES = ("gaze_angle_x", "gaze_angle_y")
_GAZE_VECTORS = tuple(f"gaze_{eye}_{axis}" for eye in "01" for axis in "xyz")
NAMES = (*(f"AU{unit:02}_{kind}" for kind in "rc" for unit in _UNITS), *_POSE, *_GAZE_ANGLES, *_GAZE_VECTORS)

_BLINK = 45
_FULL, _MOST = 4.0, 5.0  # Its scale ends at 5, which real faces seldom reach.
_BLINK_RANGE = (0.3, 2.0)  # Open eyes waver below the first, and a blink peaks at about the second.
_PRESENT = 0.6  # The strength of a unit that has no intensity.
_UPPER_LIDS = slice(18, 20)


def add_openface(channels: TrackedChannels, columns: Columns, units: EntryTable[UnitShape]) -> None:
    column = defaultdict(lambda: np.zeros(len(channels.values)), columns)
    _add_units(channels, columns, units)
    if columns.keys() & _POSE:
        x, y, z = (column[name] for name in _POSE)
        channels.turn_head(about(0, x) @ about(1, -y) @ about(2, -z))
        channels.noise_s[HEAD] = 0.06
    if columns.keys() & _GAZE_ANGLES:
        left, down = (np.tan(column[name].clip(-1.5, 1.5)) for name in _GAZE_ANGLES)
        channels.look_along(np.column_stack([left, -down, np.ones(len(left))]))
        channels.noise_s[GAZE] = 0.06
    elif eyes := [eye for eye in "01" if columns.keys() & {f"gaze_{eye}_x", f"gaze_{eye}_y"}]:
        left, down = (np.mean([column[f"gaze_{eye}_{axis}"] for eye in eyes], axis=0) for axis in "xy")
        # They are unit vectors towards the camera, so z need not be among the columns.
        channels.look_along(np.column_stack([left, -down, np.sqrt(np.maximum(1 - left**2 - down**2, 0))]))
        channels.noise_s[GAZE] = 0.06


def _add_units(channels: TrackedChannels, columns: Columns, units: EntryTable[UnitShape]) -> None:
    """As in any face, a FAP gets its largest positive share plus its most negative one."""
    extremes = np.zeros((len(channels.values), 2, FACE.stop))
    for number in _UNITS:
        intensity, presence = (columns.get(f"AU{number:02}_{kind}") for kind in "rc")
        if intensity is not None:
            strength = (
                ramp(intensity, *_BLINK_RANGE) if number == _BLINK else intensity.clip(0, _MOST) / _FULL
            )
        elif presence is not None:
            strength = presence.clip(0, 1) * (1.0 if number == _BLINK else _PRESENT)
        else:
            continue
        shape = shape_of((ActionUnit(number),), units)
        np.maximum(extremes, strength[:, None, None] * shape, out=extremes)
        channels.given[FACE] |= shape.any(axis=0)
        channels.given[BLINKS] |= number == _BLINK
        channels.noise_s[FACE] = 0.05
        channels.noise_s[_UPPER_LIDS] = 0.015
    channels.values[:, FACE] += extremes[:, 0] - extremes[:, 1]
