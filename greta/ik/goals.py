"""Targets taken apart: goals, which fix a problem's form, and their values, which change from call to call.

Values are one array (batch, goals, 3, 4). Column 3 is a goal's point, and columns 0 to 2 its orientation.
A position has no orientation, and keeps its pole in column 0, or its swivel all down that column.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from greta.geometry.rotation import Floats
from greta.ik.checks import common_batch
from greta.ik.skeleton import Joint, Pose, Skeleton
from greta.ik.target import Target


class GoalKind(IntEnum):
    POSITION = 0
    ORIENTATION = 1
    LOOK = 2


class JointGoal(NamedTuple):
    """Three equations on one joint. Goals sort by kind, so that each kind is a slice of the arrays."""

    kind: GoalKind
    target: int
    joint: int
    offset: tuple[float, ...]
    forward: tuple[float, ...]
    chain: int | None
    steering: str
    """For a position: "pole", "swivel" or nothing."""


Form = tuple[Joint, tuple[float, ...], tuple[float, ...], int | None, str, tuple[bool, bool, bool]]
"""All of a target but its values, its weight and its priority."""


def form_of(t: Target) -> Form:
    steering = "pole" if t.pole is not None else "swivel" if t.swivel is not None else ""
    kinds = t.position is not None, t.orientation is not None, t.look_at is not None
    return t.joint, t.offset, t.forward, t.chain, steering, kinds


def goals_of(skeleton: Skeleton, forms: Sequence[Form]) -> list[JointGoal]:
    goals = []
    for kind in GoalKind:
        for number, (joint, offset, forward, chain, steering, kinds) in enumerate(forms):
            if kinds[kind]:
                steered = steering if kind is GoalKind.POSITION else ""
                goals.append(JointGoal(kind, number, skeleton.index(joint), offset, forward, chain, steered))
    return goals


def batch_of(targets: Sequence[Target], *poses: Pose | None) -> tuple[int, ...]:
    """The batch shape that the targets and the poses broadcast to."""
    shapes = []
    for pose in poses:
        if pose is not None:
            shapes += [pose.rotations.shape[:-3], pose.translation.shape[:-1]]
    for t in targets:
        for value, tail in ((t.position, 1), (t.orientation, 2), (t.look_at, 1), (t.pole, 1), (t.swivel, 0)):
            if value is not None:
                shapes.append(value.shape[: value.ndim - tail])
    return common_batch(shapes)


def values_of(goals: Sequence[JointGoal], targets: Sequence[Target], batch: tuple[int, ...]) -> Floats:
    values = np.zeros((*batch, len(goals), 3, 4))
    for number, goal in enumerate(goals):
        target, value = targets[goal.target], values[..., number, :, :]
        if goal.kind is GoalKind.ORIENTATION:
            value[..., :3] = target.orientation
        elif goal.kind is GoalKind.LOOK:
            value[..., 3] = target.look_at
        else:
            value[..., 3] = target.position
            if target.pole is not None:
                value[..., 0] = target.pole
            elif target.swivel is not None:
                value[..., 0] = target.swivel[..., None]
    return values.reshape(-1, len(goals), 3, 4)
