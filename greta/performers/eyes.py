"""The eyes hold their target whatever the head does, and the lids follow them."""

from math import radians

import numpy as np

from greta.body.frame import turn_all
from greta.geometry.rotation import inverse
from greta.model.score import Posture as P
from greta.mpeg4.bap import ANGLE_UNIT_RAD
from greta.performers.draft import PoseDraft

_UPPER_LIDS, _LOWER_LIDS = slice(18, 20), slice(20, 22)
_YAW, _PITCH = slice(22, 24), slice(24, 26)
_YAW_RANGE, _UP_RANGE, _DOWN_RANGE = radians(45), radians(30), radians(40)
_LID_FOLLOW = 520.0  # FAP units for each radian that the eye looks down.


def aim_eyes(draft: PoseDraft) -> None:
    """Adds the eyes' true angles to the FAPs."""
    skeleton, posture, fap = draft.skeleton, draft.posture, draft.fap
    head = draft.trunk.pelvis @ draft.trunk.chest @ draft.trunk.head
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
