"""Both arms and hands: the wrists follow their curves, and IK places the joints on every frame."""

import numpy as np

from greta.body import arm as channel
from greta.body.both_arms import JOINT_AXES, solve_arms
from greta.body.frame import joined
from greta.body.hand import FINGER_AXES, MIRROR_ANGLES
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINT_INDEX
from greta.performers.draft import PoseDraft
from greta.performers.parts import SHRUGS, BodyPart
from greta.performers.trunk import sway_of

# For the arm's angles and for the hand's: the left joints, the right joints, and the axes.
_SLOTS = [
    np.array([(JOINT_INDEX[f"l_{joint}"], JOINT_INDEX[f"r_{joint}"], axis) for joint, axis in slots]).T
    for slots in (JOINT_AXES, FINGER_AXES)
]
_BREATH_LIFT = 0.012


def place_arms(draft: PoseDraft, fps: float) -> None:
    arm, values, posture, trunk, angles = draft.arm, draft.hands, draft.posture, draft.trunk, draft.angles
    frames = len(posture)
    shrug = joined(*(posture[:, columns] for columns in SHRUGS))
    shrug[:, 0] += _BREATH_LIFT * np.tile(posture[:, P.BREATH], 2)
    chest, head = trunk.chest.with_mirror_image(), trunk.head.with_mirror_image()
    sway = sway_of(draft).with_mirror_image() if values[:, channel.AIMED].any() else None
    solved = solve_arms(arm, values, shrug, chest, head, fps, sway)
    for (left, right, axes), part in zip(_SLOTS, (solved, values[:, channel.FINGER_ANGLES]), strict=True):
        angles.T[axes, left] = part.T[:, :frames]
        angles.T[axes, right] = part.T[:, frames:] * MIRROR_ANGLES[axes, None]
    draft.take_given(BodyPart.LEFT_ARM | BodyPart.RIGHT_ARM)
