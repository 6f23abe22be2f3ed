"""A person's motion on a robot, within its limits on angle and speed."""

from collections.abc import Sequence
from math import ceil, floor, tau

import numpy as np

from greta.geometry.rotation import inverse, rotate
from greta.ik.checks import IKError
from greta.ik.constraints import Hinge
from greta.ik.skeleton import Skeleton
from greta.ik.solution import Solution
from greta.model.arrays import Floats
from greta.rigs._bone_names import DIGITS
from greta.rigs._robot_arm import arm_angles, open_and_closed
from greta.rigs._robot_person import CopiedPerson
from greta.rigs._robot_solving import (
    by_joint,
    for_solving,
    neutral_of,
    ranges_of,
    turned,
    within_ranges,
    world_of,
)
from greta.rigs.bone_map import BoneMap, guess_bone_map
from greta.rigs.clip import Clip
from greta.rigs.rig import Rig, Robot
from greta.rigs.robot_parts import RobotParts, motors
from greta.rigs.trajectory import JointTrajectory

_SPEED_SHARE = 0.9  # A controller's splines between frames are a little faster than the frames.
_ROUNDING = 1e-6
_SMOOTHING_S, _LEAST_SMOOTHING_FRAMES = 0.03, 0.75


def joint_trajectory(clip: Clip, robot: Rig, bone_map: BoneMap | None = None) -> JointTrajectory:
    """A humanoid's clip as the angles of the robot's head, trunk, arms and hands."""
    parts, angles = _perform(clip, robot, bone_map)
    names = tuple(robot.skeleton.names[joint] for joint in parts.driven)
    return JointTrajectory(names, angles[:, parts.driven], clip.fps)


def solved_trajectory(solution: Solution, robot: Robot, fps: float) -> JointTrajectory:
    """Of the joints that follow no other. Raises IKError if one would have to turn through its stop."""
    skeleton, joints = solution.skeleton, motors(solution.skeleton)
    angles, (lows, highs) = by_joint(skeleton, np.atleast_2d(solution.angles)), ranges_of(skeleton)
    stopped = [joint for joint in joints if skeleton.names[joint] not in robot.continuous]
    for joint in joints:
        low, high = lows[joint] - _ROUNDING, highs[joint] + _ROUNDING
        if not isinstance(skeleton.constraints[joint], Hinge) or high - low < tau:
            continue
        # A solver takes such a joint for endless, and gives its angle within one turn.
        angles[:, joint] = path = np.unwrap(angles[:, joint])
        fewest, most = ceil((low - path.min()) / tau), floor((high - path.max()) / tau)
        if joint in stopped and fewest > most:
            spans = np.degrees([(path.min(), path.max()), (low, high)])
            needs, has = (f"{first:.0f}° to {last:.0f}°" for first, last in spans)
            raise IKError(
                f'"{skeleton.names[joint]}" would turn from {needs}, and its range is {has}. '
                "Lead the targets round the other way."
            )
        angles[:, joint] += tau * np.clip(0, fewest, most) * (joint in stopped)
    angles[:, stopped] = within_ranges(skeleton, stopped, angles[:, stopped])
    return JointTrajectory(tuple(skeleton.names[joint] for joint in joints), angles[:, joints], fps)


def robot_clip(clip: Clip, robot: Rig, bone_map: BoneMap | None = None) -> Clip:
    """The same motion to be looked at: the robot stands on y = 0 and faces +Z."""
    parts, angles = _perform(clip, robot, bone_map)
    skeleton = robot.skeleton
    places, turns = Clip.of(skeleton, skeleton.pose(angles[:, skeleton.space.axial])).world()
    standing = world_of(skeleton, neutral_of(skeleton))
    base = parts.trunk[-1] if parts.hangs else 0
    steadying = parts.facing @ standing[1][base] @ inverse(turns[:, base])
    places = rotate(steadying[:, None], places - places[:, [base]]) + parts.facing @ standing[0][base]
    lowest = [skin.deform(*standing)[:, 1].min() for skin in robot.skins] or [standing[0][:, 1].min()]
    places[..., 1] -= min(lowest)
    return Clip.from_world(skeleton, places, steadying[:, None] @ turns, clip.fps, clip.name)


def within_speeds(angles: Floats, steps: Floats) -> Floats:
    """The nearest motion (frames, joints) that changes by no more than `steps` from the frame before.

    It is midway between the slowest curves above and below. So a move that is too fast begins earlier as
    much as it ends later, and one to and fro gets smaller, but neither comes late.
    """
    ramp = np.cumsum(np.minimum(np.broadcast_to(steps, angles.shape), np.ptp(angles, axis=0)), axis=0)

    def above(values: Floats) -> Floats:
        onward = np.maximum.accumulate(values + ramp) - ramp
        backward = np.maximum.accumulate((values - ramp)[::-1])[::-1] + ramp
        envelope: Floats = np.maximum(onward, backward)
        return envelope

    return (above(angles) - above(-angles)) / 2


def _perform(clip: Clip, robot: Rig, bone_map: BoneMap | None) -> tuple[RobotParts, Floats]:
    """The angles are (frames, joints), with a column for every joint of the skeleton."""
    if not isinstance(clip, Clip) or not isinstance(robot, Robot):
        raise IKError("give a Clip, and a rig that was read from a .urdf file.")
    bone_map, skeleton = bone_map or guess_bone_map(clip.skeleton, robot), robot.skeleton
    parts, person = RobotParts.of(skeleton, bone_map.rig), CopiedPerson.of(clip, bone_map.clip)
    free = for_solving(skeleton, parts.facing)
    angles = np.tile(neutral_of(skeleton), (len(clip), 1))

    def play(joints: Sequence[int], wanted: Floats) -> None:
        angles[:, joints] = _playable(skeleton, joints, wanted, clip.fps)

    chest = np.eye(3)
    if parts.trunk:
        play(
            parts.trunk,
            turned(free, parts.trunk, inverse(person.chest) if parts.hangs else person.chest, clip.fps),
        )
        end = parts.trunk[-1]
        chest = world_of(free, angles)[1][:, end] @ world_of(free, neutral_of(free))[1][end].T
        chest = inverse(chest) if parts.hangs else chest
    person = person.seen_from(chest)  # So head and arms make up for what the trunk cannot do.
    if parts.head:
        play(parts.head, turned(free, parts.head, person.turns["skullbase"], clip.fps))
    for side, arm in parts.arms.items():
        play(arm.joints, within_speeds(arm_angles(free, arm, person, side), person.haste(side)))
        for finger in arm.fingers:
            name = skeleton.names[finger].lower().replace("little", "pinky")
            curl = person.curl(side, [digit for digit in DIGITS[1:] if digit in name] or DIGITS[1:])
            opened, closed = open_and_closed(skeleton, arm, finger)
            play([finger], np.broadcast_to(opened + curl * (closed - opened), len(clip))[:, None])
    return parts, angles


def _playable(skeleton: Skeleton, joints: Sequence[int], angles: Floats, fps: float) -> Floats:
    """Averaging keeps within both limits, and takes the corners off where a joint meets one."""
    angles = within_ranges(skeleton, joints, angles)
    angles = within_speeds(angles, skeleton.paces[list(joints)] * _SPEED_SHARE / fps)
    width = max(_SMOOTHING_S * fps, _LEAST_SMOOTHING_FRAMES)
    reach = int(np.ceil(2 * width))
    weights = np.exp(-0.5 * (np.arange(-reach, reach + 1) / width) ** 2)
    padded = np.pad(angles, ((reach, reach), (0, 0)), "edge")
    return np.column_stack([np.convolve(column, weights / weights.sum(), "valid") for column in padded.T])
