"""Places both arms for any number of frames, with the hands clear of the body and of each other.

The two arms are one batch: the left arm's frames, then the right arm's as its mirror image.
"""

import numpy as np

from greta.body import arm as channel
from greta.body.arm import Arm, ArmPose, limit_wrist, wrist_angles, wrist_rotation
from greta.body.clearance import Clearance
from greta.body.frame import Transform, rows_of
from greta.body.jolts import softening
from greta.geometry.rotation import compose, inverse, length, rotate, to_euler
from greta.model.arrays import Floats, Indices

JOINT_AXES = (
    *((joint, axis) for joint in ("sternoclavicular", "shoulder") for axis in range(3)),
    ("elbow", 0),
    *(("wrist", axis) for axis in range(3)),
)
SHOULDER, ELBOW = slice(3, 6), 6

_UPPER, _HAND = slice(0, 7), slice(7, 10)
_PASSES, _SMALL_M = 3, 0.003


def solve_arms(
    arm: Arm,
    values: Floats,
    shrug: Floats,
    chest: Transform,
    head: Transform,
    fps: float | None = None,
    sway: Transform | None = None,
) -> Floats:
    """The Euler angles of JOINT_AXES for each row of the arms' channels; the other arguments have as many.

    With `fps` the frames are consecutive, and hands that meet are spared a jolt. The `jolts.margin` at
    either end then lacks neighbours, and differs from the same frames in a longer batch.
    Aimed hands make up for `sway`, by which the pelvis has left the place that they were aimed from.
    """
    target, swivel = wrist_targets(arm, values, shrug, chest, head), values[:, channel.SWIVEL]
    wrist = wrist_rotation(limit_wrist(values[:, channel.WRIST]))
    aimed = (values[:, channel.AIMED] > 1e-9).nonzero()[0]
    carried = chest.rotation[aimed]
    if sway is not None and len(aimed):
        place, sway = values[aimed, channel.POSITION], sway.rows(aimed)
        drift = rotate(inverse(carried), sway.inverted().carry(place) - place)
        target[aimed] += values[aimed, channel.AIMED, None] * drift
        carried = sway.rotation @ carried
    pose = arm.place(target, swivel, shrug)
    if len(aimed):
        wrist[aimed] = _keeping_aim(arm, values[aimed], carried @ pose.forearm[aimed])
    joints = np.empty((len(values), len(JOINT_AXES)), order="F")
    joints[:, _UPPER], joints[:, _HAND] = _upper_joints(pose), to_euler(wrist)
    clearance = Clearance(arm, values, chest, head, pose, compose(pose.forearm, wrist))
    rows, push = clearance.first()
    moved = np.zeros(len(values), bool)

    def placed(rows: Indices) -> ArmPose:
        return arm.place(rows_of(target, rows), swivel[rows], rows_of(shrug, rows))

    for count in range(1, _PASSES + 1):
        target[rows] += push
        moved[rows] = True
        if count > 1:  # What is left after a small second push is too small to see.
            rows = rows[length(push) > _SMALL_M]
        if count == _PASSES or not len(rows):
            break
        pose = placed(rows)
        rows, push = clearance.again(rows, pose, compose(pose.forearm, rows_of(wrist, rows)))
    if fps is not None and clearance.parted.any():
        shift = softening(target, clearance.parted, arm.length, fps)
        target += shift
        moved |= shift.any(axis=1)
    if len(rows := moved.nonzero()[0]):
        joints[rows, _UPPER] = _upper_joints(placed(rows))
    return joints


def _upper_joints(pose: ArmPose) -> Floats:
    return np.vstack([pose.collar.T, to_euler(pose.shoulder_rotation).T, pose.elbow_angle]).T


def wrist_targets(arm: Arm, values: Floats, shrug: Floats, chest: Transform, head: Transform) -> Floats:
    """The wrists in the chest's frame, for hands that go with the shoulder, the pelvis or the head."""
    place = values[:, channel.POSITION]
    upright, on_pelvis, on_head = (
        values[:, c, None] for c in (channel.UPRIGHT, channel.ON_PELVIS, channel.ON_HEAD)
    )
    back = inverse(chest.rotation)
    target = place + upright * (arm.shoulder + rotate(back, place - arm.shoulder) - place)
    target += on_pelvis * (rotate(back, place - chest.shift) - place) + on_head * (head.carry(place) - place)
    on_shoulder = (1 - on_pelvis - on_head)[:, 0] - values[:, channel.JOINED]
    target[:, 1] += shrug[:, 0] * (arm.shoulder[0] - arm.collar[0]) * on_shoulder
    return target


def _keeping_aim(arm: Arm, values: Floats, forearm: Floats) -> Floats:
    """The wrist's rotation that makes up for where the trunk has carried the forearm."""
    planned = limit_wrist(values[:, channel.WRIST])
    hand = arm.place(values[:, channel.POSITION], values[:, channel.SWIVEL]).forearm @ wrist_rotation(planned)
    needed = wrist_angles(forearm, -hand[..., 0], -hand[..., 1])
    return wrist_rotation(planned + values[:, channel.AIMED, None] * (needed - planned))
