# cython: boundscheck=False
"""Both arms and hands: the wrists follow their curves, and IK places the joints on every frame."""

import numpy as np

from greta.body import arm as channel
from greta.body.both_arms import JOINT_AXES, solve_arms
from greta.body.frame import SWAY
from greta.body.hand import FINGER_AXES, MIRROR_ANGLES
from greta.body.legs import LegSolver, legs_of
from greta.geometry.kernel import Floats1, Indices1, Indices2, OutRows, Rows, loop
from greta.geometry.rigid import set_part
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINT_INDEX
from greta.performers.draft import PoseDraft
from greta.performers.parts import SHRUGS, BodyPart
from greta.performers.trunk import sway_at

# For the arm's angles and then the hand's: the place among all joints' angles, for the left and the right.
_AXES = (*JOINT_AXES, *FINGER_AXES)
_LEFT: Indices1 = np.array([3 * JOINT_INDEX[f"l_{joint}"] + axis for joint, axis in _AXES], np.intp)
_RIGHT: Indices1 = np.array([3 * JOINT_INDEX[f"r_{joint}"] + axis for joint, axis in _AXES], np.intp)
_MIRRORED: Floats1 = MIRROR_ANGLES[[axis for _, axis in _AXES]]
_SHRUGS: Indices2 = np.array(SHRUGS, np.intp)
_BREATH_LIFT: float = 0.012
_ARMS = BodyPart.LEFT_ARM | BodyPart.RIGHT_ARM


def place_arms(draft: PoseDraft, fps: float) -> None:
    shrug = np.empty((len(draft.hands), 2))
    _read_posture(draft.posture, shrug, draft.parts, legs_of(draft.skeleton))
    solved = solve_arms(draft.arm, draft.hands, shrug, draft.parts, fps)
    _write_angles(draft.angles.reshape(len(draft.times), -1), solved, draft.hands)
    draft.take_given(_ARMS)


@loop
def _read_posture(posture: Rows, shrug: OutRows, parts: OutRows, legs: LegSolver) -> None:
    for frame in range(len(posture)):
        set_part(parts, frame, SWAY, sway_at(posture, frame, legs))
        for side in range(2):
            row = side * len(posture) + frame
            shrug[row, 0] = posture[frame, _SHRUGS[side, 0]] + _BREATH_LIFT * posture[frame, P.BREATH]
            shrug[row, 1] = posture[frame, _SHRUGS[side, 1]]


@loop
def _write_angles(angles: OutRows, solved: Rows, hands: Rows) -> None:
    of_arm = solved.shape[1]
    for left in range(len(angles)):
        right = len(angles) + left
        for slot in range(of_arm):
            angles[left, _LEFT[slot]] = solved[left, slot]
            angles[left, _RIGHT[slot]] = _MIRRORED[slot] * solved[right, slot]
        for slot in range(of_arm, len(_LEFT)):
            finger = channel.FINGER_ANGLES.start + slot - of_arm
            angles[left, _LEFT[slot]] = hands[left, finger]
            angles[left, _RIGHT[slot]] = _MIRRORED[slot] * hands[right, finger]
