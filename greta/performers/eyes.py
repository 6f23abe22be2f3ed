# cython: boundscheck=False
"""The eyes hold their target whatever the head does, and the lids follow them."""

from math import radians, sqrt

from greta.body.frame import CHEST, HEAD, PELVIS
from greta.geometry.kernel import Floats2, Index, OutRows, Rows, loop
from greta.geometry.rigid import carry, chained, part_at
from greta.geometry.vectors import (
    add,
    add_scaled,
    angle_of,
    clamp,
    cos_sin,
    rotate_back,
    scale,
    subtract,
    vector_at,
)
from greta.model.score import Posture as P
from greta.mpeg4.bap import ANGLE_UNIT_RAD, JOINT_INDEX
from greta.performers.draft import PoseDraft

# The columns of the left eye's FAPs. The right eye's follow each.
_UPPER_LID: Index = 18
_LOWER_LID: Index = 20
_YAW: Index = 22
_PITCH: Index = 24
_LEFT_EYE: Index = JOINT_INDEX["l_eyeball_joint"]
_RIGHT_EYE: Index = JOINT_INDEX["r_eyeball_joint"]
_UNIT_RAD: float = ANGLE_UNIT_RAD
_UNITS_A_RAD: float = 1 / ANGLE_UNIT_RAD
_YAW_RANGE: float = radians(45)
_UP_RANGE: float = radians(30)
_DOWN_RANGE: float = radians(40)
_LID_FOLLOW: float = 520.0  # FAP units for each radian that the eye looks down.


def aim_eyes(draft: PoseDraft) -> None:
    """Adds the eyes' true angles to the FAPs."""
    _aim(draft.fap, draft.posture, draft.skeleton.positions, draft.parts)


@loop
def _aim(fap: OutRows, posture: Rows, joints: Floats2, parts: Rows) -> None:
    between = scale(add(vector_at(joints, _LEFT_EYE), vector_at(joints, _RIGHT_EYE)), 0.5)
    for frame in range(len(fap)):
        chest = chained(part_at(parts, frame, PELVIS), part_at(parts, frame, CHEST))
        head = chained(chest, part_at(parts, frame, HEAD))
        forward, aside = cos_sin(posture[frame, P.GAZE_LEFT])
        level, up = cos_sin(posture[frame, P.GAZE_UP])
        for side in range(2):
            eye = carry(head, vector_at(joints, _RIGHT_EYE if side else _LEFT_EYE))
            sight = add_scaled(
                (aside * level, up, forward * level), subtract(between, eye), posture[frame, P.GAZE_NEARNESS]
            )
            x, y, z = rotate_back(head[0], sight)
            down = clamp(angle_of(-y, sqrt(x * x + z * z)), -_UP_RANGE, _DOWN_RANGE)
            yaw = angle_of(x, z) + fap[frame, _YAW + side] * _UNIT_RAD
            pitch = down + fap[frame, _PITCH + side] * _UNIT_RAD
            fap[frame, _YAW + side] = clamp(yaw, -_YAW_RANGE, _YAW_RANGE) * _UNITS_A_RAD
            fap[frame, _PITCH + side] = clamp(pitch, -_UP_RANGE, _DOWN_RANGE) * _UNITS_A_RAD
            # Lids that an expression has shut have nowhere further to go.
            free = clamp(1.0 - fap[frame, _UPPER_LID + side] / 900.0, 0.0, 1.0)
            fap[frame, _UPPER_LID + side] += _LID_FOLLOW * down * free
            fap[frame, _LOWER_LID + side] -= 0.3 * _LID_FOLLOW * down
