"""All that a body is set to do, as functions of time, and the frames that it gives.

Units replace parts of a `Motion`; none is ever changed. So frames can be made one at a time or in long
windows with the same result, and keeping a `Motion` is a checkpoint.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import radians
from typing import NamedTuple

import numpy as np

from greta.body import arm as channel
from greta.body import gait
from greta.body.arm import Arm, wrist_angles
from greta.body.footsteps import Walk
from greta.body.frame import MIRROR, Frame
from greta.body.gait import Stride, swing_arms
from greta.body.grips import SIDES, Side
from greta.body.hand_track import HandPoses, Leg, follow
from greta.geometry.rotation import from_euler, inverse, length, rotate, slerp
from greta.model.arrays import Floats, Ints
from greta.model.curve import Curve, ramp
from greta.model.score import Life
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINT_INDEX, JOINTS, NECK, ROOT, SPINE, encode_bap
from greta.mpeg4.skeleton import Skeleton
from greta.performers.arms import place_arms
from greta.performers.ensemble import PerformerState, draft_of, finish_face
from greta.performers.trunk import Trunk, bend_spine, place_walking_trunk, stand, within_range

FINGER_CHANNELS = slice(channel.FINGER_ANGLES.start, channel.CHANNELS)
_STEADIED = [P.LEAN, P.TURN, P.TILT, P.SLUMP, P.WEIGHT]
_SHRUGS = ([P.LEFT_SHOULDER_UP, P.LEFT_SHOULDER_FORWARD], [P.RIGHT_SHOULDER_UP, P.RIGHT_SHOULDER_FORWARD])
_ARM_PARTS = ("sternoclavicular", "acromioclavicular", "shoulder", "elbow", "wrist")
_ARMS = [[JOINT_INDEX[f"{side}_{part}"] for part in _ARM_PARTS] for side in "lr"]
_AXIAL = [JOINT_INDEX[joint] for joint in (*SPINE, *NECK, "skullbase")]
_LEGS = slice(JOINT_INDEX["l_hip"], JOINT_INDEX["l_metatarsal"] + 1)
_SOLES = ("l_heel", "r_heel", "l_toe_tip", "r_toe_tip")


class Look(NamedTuple):
    curve: Curve
    """A point in the world and a weight, for the eyes and then for the head."""
    pitch: tuple[float, float] = (radians(-38), radians(30))
    """The head's range, down to up."""
    share: float = 1.0
    """The head's part in the turn."""


class Hold(NamedTuple):
    grips: Mapping[Side, Floats]
    """The object's pose (4, 4) in each wrist's frame."""
    family: Mapping[str, Floats]
    """The pose of the object, and of each named part of it, in its own frame."""
    slip: tuple[float, float, Mapping[Side, Floats]] | None = None
    """From when to when the hands slide round on it, and the grips that they come from."""

    def grip(self, side: Side, times: Floats) -> Floats:
        if self.slip is None:
            return self.grips[side]
        share, before, after = ramp(times, *self.slip[:2]), self.slip[2][side], self.grips[side]
        position = before[:3, 3] + share[:, None] * (after - before)[:3, 3]
        return poses_of(position, slerp(before[:3, :3], after[:3, :3], share))


@dataclass(frozen=True, slots=True, eq=False)
class Motion:
    talk: PerformerState
    """Speech, gestures and the rest pose, which the others are laid over."""
    walk: Walk
    gait: Curve
    stoop: Curve = field(default_factory=lambda: Curve(np.zeros(4)))
    """The crouch in metres, the bow at the hips, and the spine's lean and turn."""
    hands: Mapping[Side, tuple[Leg, ...]] = field(default_factory=lambda: dict.fromkeys(SIDES, ()))
    fingers: Mapping[Side, Curve] = field(default_factory=dict)
    """An arm's finger channels times a weight, then the weight."""
    looks: Mapping[str, Look] = field(default_factory=dict)
    posture: Curve | None = None
    """For each joint, its three angles times a weight, and the weight."""
    joints: Mapping[str, Floats] = field(default_factory=dict)
    """Euler angles that units have set for this frame alone."""
    holds: Mapping[str, Hold] = field(default_factory=dict)
    life: Life | None = None
    """For a body that has none of its own."""


def frames_of(motion: Motion, times: Floats) -> tuple[Ints, Ints]:
    """FAPs and BAPs, built in one order: root and legs, torso, arms, gaze."""
    talk, count = motion.talk, len(times)
    arm, skeleton = talk.arm, talk.arm.body.skeleton
    if motion.life and not talk.score.life:
        talk = replace(talk, score=replace(talk.score, life=motion.life))
    draft = draft_of(talk, times)
    posture, walk, stoop = draft.posture, motion.gait.sample(times), motion.stoop.sample(times)
    # Someone whose hand is at work in the room keeps the trunk still.
    posture[:, _STEADIED] *= 1 - 0.9 * _fixed_in_world(motion, times)[:, None]
    walk[:, [gait.CROUCH, gait.BOW]] = stoop[:, :2]
    posture[:, [P.LEAN, P.TURN]] += stoop[:, 2:]
    posture[:, P.HEAD_DOWN] -= 0.4 * (stoop[:, 1] + stoop[:, 2])
    posture[:, P.GAZE_UP] -= 0.6 * (stoop[:, 1] + stoop[:, 2])
    stride = stand(skeleton, walk, posture, draft.presence)
    if motion.looks:
        _look(skeleton, motion.looks, times, stride, posture)
    posture = within_range(posture)
    angles, travel = np.zeros((count, len(JOINTS), 3)), np.zeros((count, 3))
    trunk = place_walking_trunk(skeleton, posture, stride, angles, travel)
    set_joints = _set_joints(motion, times)
    if set_joints is not None:
        _overlay(angles, set_joints, _AXIAL)
        trunk = _trunk_of(skeleton, angles, trunk.pelvis)
    swing_arms(arm, walk, draft.hands)
    nape = arm.shoulder * (0, 1, 1)
    for index, side in enumerate(SIDES):
        values = draft.hands[index * count : (index + 1) * count]
        if motion.hands[side]:
            poses = follow(
                motion.hands[side], times, stride.ground, (trunk.pelvis @ trunk.chest).carry(nape) - nape
            )
            _steer(arm, side, poses, trunk, posture[:, _SHRUGS[index]], values)
            if set_joints is not None:  # A hand's goal has the last word over its arm's joints.
                set_joints[:, _ARMS[index]] *= 1 - poses.weight[:, None, None]
        if side in motion.fingers:
            shaped = motion.fingers[side].sample(times)
            values[:, FINGER_CHANNELS] = values[:, FINGER_CHANNELS] * (1 - shaped[:, -1:]) + shaped[:, :-1]
    place_arms(arm, draft.hands, posture, trunk, angles)
    if set_joints is not None:
        _overlay(angles, set_joints, [joint for joint in range(len(JOINTS)) if joint not in _AXIAL])
        if set_joints[:, _LEGS].any() or set_joints[:, JOINT_INDEX["r_hip"] :][:, :6].any():
            posed = skeleton.pose(encode_bap(angles, travel))
            travel[:, 1] -= np.min([posed.position(point)[:, 1] for point in _SOLES], axis=0)
    return finish_face(talk, draft, posture, trunk), encode_bap(angles, travel)


def wrists_of(skeleton: Skeleton, bap: Ints) -> dict[Side, Floats]:
    """Each wrist's poses (frames, 4, 4) in the world."""
    posed = skeleton.pose(bap)
    return {s: poses_of(posed.position(f"{s[0]}_wrist"), posed.rotation(f"{s[0]}_wrist")) for s in SIDES}


def held_poses(holds: Mapping[str, Hold], wrists: Mapping[Side, Floats], times: Floats) -> dict[str, Floats]:
    """Where the hands have their objects, (frames, 4, 4). Two hands share any disagreement."""
    poses: dict[str, Floats] = {}
    for hold in holds.values():
        pose, *other = (wrists[side] @ hold.grip(side, times) for side in hold.grips)
        for second in other:
            pose = poses_of((pose + second)[:, :3, 3] / 2, slerp(pose[:, :3, :3], second[:, :3, :3], 0.5))
        poses |= {name: pose @ inner for name, inner in hold.family.items()}
    return poses


def poses_of(position: Floats, rotation: Floats) -> Floats:
    """Matrices (..., 4, 4)."""
    pose = np.zeros((*np.broadcast_shapes(position.shape[:-1], rotation.shape[:-2]), 4, 4))
    pose[..., :3, :3], pose[..., :3, 3], pose[..., 3, 3] = rotation, position, 1.0
    return pose


def seen_from(frame: Floats, pose: Floats) -> Floats:
    """A pose (4, 4) in another's frame."""
    return np.linalg.solve(frame, pose).astype(np.float64)


def _fixed_in_world(motion: Motion, times: Floats) -> Floats:
    loose = np.ones(len(times))
    for legs in motion.hands.values():
        fixed = np.zeros(len(times))
        for leg in legs:
            fixed += ramp(times, leg.start, leg.end) * (bool(leg.goal and not leg.goal.on_body) - fixed)
        loose *= 1 - fixed
    return 1 - loose


def _look(
    skeleton: Skeleton, looks: Mapping[str, Look], times: Floats, stride: Stride, posture: Floats
) -> None:
    chest = stride.pelvis @ bend_spine(skeleton, within_range(posture))[1]
    eyes, local = skeleton.points["l_eyeball_joint"] * (0, 1, 1), stride.ground.inverted()
    neck = np.array([0.0, eyes[1], skeleton.points["skullbase"][2]])
    for _, look in sorted(looks.items(), reverse=True):  # "glance" goes under "gaze".
        values = look.curve.sample(times)
        sight = local.carry(values[:, :3]) - eyes
        aim = rotate(inverse(chest.rotation), local.carry(values[:, 4:7]) - chest.carry(neck))
        (left, up), (turn, lift) = (
            (np.arctan2(v[:, 0], v[:, 2]), np.arctan2(v[:, 1], np.hypot(v[:, 0], v[:, 2])))
            for v in (sight, aim)
        )
        # What passes behind the back is let go of, or the head would whip round.
        seen, faced = (1 - ramp(np.abs(angle), radians(110), radians(170)) for angle in (left, turn))
        for column, wanted, weight in (
            (P.GAZE_LEFT, left, values[:, 3] * seen),
            (P.GAZE_UP, up, values[:, 3] * seen),
            (P.GAZE_NEARNESS, 1 / np.maximum(length(sight), 0.05), values[:, 3] * seen),
            (P.HEAD_LEFT, np.clip(look.share * turn, -radians(75), radians(75)), values[:, 7] * faced),
            (P.HEAD_DOWN, -np.clip(look.share * lift, *look.pitch), values[:, 7] * faced),
        ):
            posture[:, column] += weight * (wanted - posture[:, column])


def _steer(arm: Arm, side: Side, poses: HandPoses, trunk: Trunk, shrug: Floats, values: Floats) -> None:
    """Blends an arm's channels towards those that put its wrist at the poses."""
    mirror = np.ones(3) if side == "left" else MIRROR
    pelvis, chest = trunk.pelvis.inverted(), (trunk.pelvis @ trunk.chest).inverted()
    reached = poses.position + poses.weight[:, None] * poses.detour
    forearm = arm.place(chest.carry(reached) * mirror, poses.swivel, shrug).forearm
    hand = chest.rotation @ poses.rotation * np.outer(mirror, mirror)
    wanted = np.zeros((len(values), FINGER_CHANNELS.start))
    wanted[:, channel.POSITION], wanted[:, channel.SWIVEL] = (
        pelvis.carry(poses.position) * mirror,
        poses.swivel,
    )
    wanted[:, channel.ON_PELVIS], wanted[:, channel.WRIST] = (
        1.0,
        wrist_angles(forearm, -hand[..., 0], -hand[..., 1]),
    )
    own = values[:, : FINGER_CHANNELS.start]
    own += poses.weight[:, None] * (wanted - own)
    values[:, channel.POSITION] += rotate(pelvis.rotation, poses.detour) * mirror


def _set_joints(motion: Motion, times: Floats) -> Floats | None:
    """(frames, joints, 4), as `Motion.posture` has them."""
    if motion.posture is None and not motion.joints:
        return None
    shape = (len(times), len(JOINTS), 4)
    values = np.zeros(shape) if motion.posture is None else motion.posture.sample(times).reshape(shape)
    for joint, angles in motion.joints.items():
        values[:, JOINT_INDEX[joint]] = np.append(angles, 1.0)
    return values


def _overlay(angles: Floats, values: Floats, joints: list[int]) -> None:
    angles[:, joints] = angles[:, joints] * (1 - values[:, joints, 3:]) + values[:, joints, :3]


def _trunk_of(skeleton: Skeleton, angles: Floats, pelvis: Frame) -> Trunk:
    parts = []
    for joints in (SPINE, (*NECK, "skullbase")):
        frame = Frame.about(skeleton.points[ROOT], np.eye(3)[None])
        for joint in joints:
            frame = frame @ Frame.about(skeleton.points[joint], from_euler(angles[:, JOINT_INDEX[joint]]))
        parts.append(frame)
    return Trunk(pelvis, *parts)
