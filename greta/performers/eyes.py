"""The eyes hold their target whatever the head does; the lids follow them, and blink."""

from collections.abc import Sequence
from math import radians

import numpy as np

from greta.body.frame import Frame, turn_all
from greta.geometry.rotation import inverse
from greta.model.arrays import Floats
from greta.model.curve import ramp
from greta.model.score import Posture as P
from greta.mpeg4.bap import ANGLE_UNIT_RAD
from greta.mpeg4.skeleton import Skeleton

_UPPER_LIDS, _LOWER_LIDS, _LIDS = slice(18, 20), slice(20, 22), slice(18, 22)
_YAW, _PITCH = slice(22, 24), slice(24, 26)
_YAW_RANGE, _UP_RANGE, _DOWN_RANGE = radians(45), radians(30), radians(40)
_LID_FOLLOW = 520.0  # FAP units for each radian that the eye looks down.
# A blink closes in under a tenth of a second and opens in twice that (VanderWerf et al., 2003).
_CLOSE_S, _SHUT_S, _OPEN_S = 0.07, 0.04, 0.15


def aim_eyes(skeleton: Skeleton, posture: Floats, head: Frame, fap: Floats) -> None:
    """Adds the eyes' true angles to `fap`. `head` is against the world."""
    left, up = posture[:, P.GAZE_LEFT], posture[:, P.GAZE_UP]
    level = np.cos(up)
    ahead = np.array([np.sin(left) * level, np.sin(up), np.cos(left) * level]).T
    eyes = np.array([skeleton.points["l_eyeball_joint"], skeleton.points["r_eyeball_joint"]])
    sight = ahead[:, None] + posture[:, P.GAZE_NEARNESS, None, None] * (
        eyes.mean(axis=0) - head.carry_all(eyes[None])
    )
    x, y, z = np.moveaxis(turn_all(inverse(head.rotation), sight), -1, 0)
    yaw = np.arctan2(x, z) + fap[:, _YAW] * ANGLE_UNIT_RAD
    down = np.minimum(np.maximum(np.arctan2(-y, np.sqrt(x * x + z * z)), -_UP_RANGE), _DOWN_RANGE)
    fap[:, _YAW] = np.minimum(np.maximum(yaw, -_YAW_RANGE), _YAW_RANGE) / ANGLE_UNIT_RAD
    fap[:, _PITCH] = np.clip(
        down / ANGLE_UNIT_RAD + fap[:, _PITCH], -_UP_RANGE / ANGLE_UNIT_RAD, _DOWN_RANGE / ANGLE_UNIT_RAD
    )
    # Lids that an expression has shut have nowhere further to go.
    fap[:, _UPPER_LIDS] += _LID_FOLLOW * down * np.maximum(1 - np.maximum(fap[:, _UPPER_LIDS], 0) / 900, 0)
    fap[:, _LOWER_LIDS] -= 0.3 * _LID_FOLLOW * down


def blink(starts: Sequence[float], times: Floats, shut: Floats, fap: Floats) -> None:
    """Takes the lids in `fap` to their values in `shut` (68,) and back."""
    if not starts:
        return
    since = times - np.array(starts)[:, None]
    during = np.flatnonzero((since > 0) & (since < _CLOSE_S + _SHUT_S + _OPEN_S))
    if len(during):
        since, closed = since.take(during), np.zeros(len(times))
        opened = ramp(since, _CLOSE_S + _SHUT_S, _CLOSE_S + _SHUT_S + _OPEN_S)
        np.maximum.at(closed, during % len(times), ramp(since, 0.0, _CLOSE_S) * (1 - opened))
        fap[:, _LIDS] += closed[:, None] * np.maximum(shut[_LIDS] - fap[:, _LIDS], 0.0)
