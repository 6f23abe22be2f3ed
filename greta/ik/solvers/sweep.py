"""What CCD and FABRIK share: they visit one joint at a time, and turn it to bring points to their places.

Their pose is (batch, joints, 3, 4): local rotations and offsets, with the translation in the roots'.
"""

import numpy as np

from greta.geometry.rotation import (
    Floats,
    axial,
    dot,
    from_rotvec,
    inverse,
    length,
    perpendicular,
    rotate,
    unit,
)
from greta.geometry.tree import children_of
from greta.ik.goals import GoalKind
from greta.ik.problem import ANGLE_WORTH, Aim, IKProblem
from greta.ik.solvers.base import Iterative, State


class Sweep(Iterative):
    ITERATIONS = 200
    PATIENCE = 8

    def __init__(self, problem: IKProblem) -> None:
        super().__init__(problem)
        skeleton, joints = problem.skeleton, problem.space.joints
        place = {joint: i for i, joint in enumerate(joints)}
        self.parents = [place.get(skeleton.parents[joint], -1) for joint in joints]
        self.roots = children_of(self.parents)[-1]
        self.offsets, self.rest = skeleton.offsets[joints], skeleton.rest[joints]
        self.carriers = [place[goal.joint] for goal in problem.goals]
        self.tools = np.array([problem.tool(goal) for goal in problem.goals])
        self.below: list[list[int]] = [[] for _ in joints]
        """The goals that each joint carries, itself or through its descendants."""
        for number, goal in enumerate(problem.goals):
            for joint in skeleton.path(goal.joint):
                self.below[place[joint]].append(number)

    def begin(self, q: Floats, values: Floats, aim: Aim) -> State:
        space = self.problem.space
        pose = np.empty((len(q), len(self.parents), 3, 4))
        pose[..., :3], pose[..., 3] = space.rotations(q), self.offsets
        pose[..., 3][:, self.roots] += space.translation(q)[:, None]
        return self.measure(pose, values)

    def finish(self, pose: Floats) -> Floats:
        return self.problem.space.coordinates(pose[..., :3], pose[:, 0, :, 3] - self.offsets[0])

    def measure(self, pose: Floats, values: Floats) -> State:
        """The pose, its errors, the joints' world frames (batch, joints, 3, 4) and those of the goals."""
        world = pose.copy()
        for i, parent in enumerate(self.parents):
            if parent >= 0:
                world[:, i] = world[:, parent, :, :3] @ pose[:, i]
                world[:, i, :, 3] += world[:, parent, :, 3]
        effectors = world[:, self.carriers] @ self.tools
        return pose, length(self.problem.residuals(effectors, values)), world, effectors

    def limit(self, i: int, local: Floats) -> Floats:
        """The allowed local rotation nearest to this one."""
        constraint = self.problem.space.constraints[i]
        return local if constraint is None else self.rest[i] @ constraint.project(self.rest[i].T @ local)

    def pull(self, number: int, frame: Floats, value: Floats, pivot: Floats) -> Floats:
        """A goal's sum of wanted ⊗ present directions, seen from `pivot`: what `best_turn` takes."""
        kind = self.problem.goals[number].kind
        if kind is GoalKind.ORIENTATION:
            return value[..., :3] @ inverse(frame[..., :3]) / 2
        if kind is GoalKind.LOOK:
            return outer(unit(value[..., 3] - frame[..., 3]), frame[..., 2])
        return outer(value[..., 3] - pivot, frame[..., 3] - pivot)

    def shares(self, aim: Aim) -> list[float]:
        """Each goal's weight in a sum of pulls, which is about 1 for a goal of full weight."""
        result: list[float] = (aim.weights**2 / ANGLE_WORTH**2).tolist()
        return result


def outer(a: Floats, b: Floats) -> Floats:
    return a[..., :, None] * b[..., None, :]


def best_turn(pull: Floats, axis: Floats | None = None) -> Floats:
    """The rotation vector about `axis`, by default the torque's, that best follows a pull (batch, 3, 3).

    For one pair of directions and no axis, it is the shortest arc.
    """
    torque, trace = axial(pull), np.einsum("bii->b", pull)
    if axis is None:
        size = length(torque)
        axis = torque / np.maximum(size, 1e-300)[:, None]
        balanced = size <= -1e-9 * trace  # Pulled straight backwards, any way round will do.
        if balanced.any():
            axis[balanced] = perpendicular(pull[balanced].sum(-1))
    # The small constant holds still a joint that nothing pulls on but rounding errors.
    cos = trace - dot(axis, rotate(pull, axis)) + 1e-12
    result: Floats = axis * np.arctan2(dot(torque, axis), cos)[:, None]
    return result


def turned(rotation: Floats, pull: Floats, axis: Floats | None = None) -> Floats:
    return from_rotvec(best_turn(pull, axis)) @ rotation
