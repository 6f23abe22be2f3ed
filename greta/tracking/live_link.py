"""ARKit's blend shapes and angles, as Live Link Face and our own `arkit` format name them."""

from collections import defaultdict
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from greta.avatar.shape_names import ARKIT_ANGLES, ARKIT_SHAPES
from greta.avatar.shapes import LOOK_ASIDE, LOOK_DOWN, LOOK_UP
from greta.geometry.rotation import about
from greta.model.arrays import Floats
from greta.model.tracked import BLINKS, FACE, HEAD
from greta.mpeg4.bap import ANGLE_UNIT_RAD
from greta.tracking.channels import Columns, TrackedChannels
from greta.tracking.shape_faps import shape_faps

NAMES = (*ARKIT_SHAPES, *ARKIT_ANGLES)
HEAD_ANGLES = ARKIT_ANGLES[:3]

_NOISE_S, _HEAD_NOISE_S = 0.012, 0.03  # ARKit has smoothed its values already.


def add_arkit(channels: TrackedChannels, columns: Columns) -> None:
    column = defaultdict(lambda: np.zeros(len(channels.values)), columns)
    channels.values[:, FACE] += shape_faps({name: column[name].clip(0, 1) for name in ARKIT_SHAPES})
    channels.given[FACE] |= _moved_by(frozenset(columns))
    channels.given[BLINKS] |= any(name.startswith("eyeBlink") for name in columns)
    channels.noise_s[:], channels.noise_s[HEAD] = _NOISE_S, _HEAD_NOISE_S
    right, up, roll = (column[name] for name in HEAD_ANGLES)
    head = about(1, -right) @ about(0, -up) @ about(2, roll)
    if columns.keys() & HEAD_ANGLES:
        channels.turn_head(head)
    if any(name.startswith(("eyeLook", "LeftEye", "RightEye")) for name in columns):
        left, down = _eyes(columns, len(head))
        channels.look_along((head @ about(1, left) @ about(0, down))[..., 2])


def _eyes(columns: Columns, frames: int) -> tuple[Floats, Floats]:
    """Radians to the left and down in the head, as the mean of both."""

    def mean(*names: str) -> Floats:
        found = [columns[name] for name in names if name in columns]
        return np.mean(found, axis=0) if found else np.zeros(frames)

    aside, upward, downward = (fap * ANGLE_UNIT_RAD for fap in (LOOK_ASIDE, LOOK_UP, LOOK_DOWN))
    left = aside * (mean("eyeLookOutLeft", "eyeLookInRight") - mean("eyeLookInLeft", "eyeLookOutRight"))
    down = downward * mean("eyeLookDownLeft", "eyeLookDownRight")
    down -= upward * mean("eyeLookUpLeft", "eyeLookUpRight")
    yaw, pitch = mean("LeftEyeYaw", "RightEyeYaw"), mean("LeftEyePitch", "RightEyePitch")
    # Eye pitch is positive downward, but our earlier releases wrote it upward. The shapes tell which.
    if any(name.startswith(("eyeLookUp", "eyeLookDown")) for name in columns):
        pitch = np.sign(down) * np.abs(pitch)
    return np.where(yaw != 0, -yaw, left), np.where(pitch != 0, pitch, down)


@lru_cache(maxsize=16)
def _moved_by(names: frozenset[str]) -> NDArray[np.bool_]:
    each_alone = np.diag([float(name in names) for name in ARKIT_SHAPES])
    return np.asarray(shape_faps(dict(zip(ARKIT_SHAPES, each_alone, strict=True))).any(axis=0))
