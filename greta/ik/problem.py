"""A skeleton and a set of goals, prepared once: which joints move, the errors and their Jacobian."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from greta.geometry.rotation import Floats, cross, dot, inverse, length, perpendicular, skew, to_rotvec, unit
from greta.geometry.transform import to_matrices
from greta.geometry.tree import subtrees
from greta.ik.checks import IKError
from greta.ik.constraints import Fixed, Hinge
from greta.ik.goals import GoalKind, JointGoal
from greta.ik.linkage import Linkage
from greta.ik.skeleton import Skeleton
from greta.ik.space import Space

Flags = NDArray[np.bool_]
Counts = NDArray[np.int_]

ANGLE_WORTH = 0.3
"""A radian of error counts as this much of the skeleton's reach: about a hand's length to an arm's."""
BURDEN = 50.0
"""How much stiffer a joint is for carrying one reach's length of bones that no goal asks to move."""
PRIORITY_RATIOS = (4.0, 20.0)
"""Goals that conflict are solved with each priority's errors worth this much more than the next, in turn."""


class Aim(NamedTuple):
    """What one run of a solver strives for. Arrays have one number a goal."""

    weights: Floats
    """On the errors, which it also makes free of units. Zero leaves a goal out."""
    tolerances: Floats
    iterations: int | None
    """None leaves it to the solver."""

    def cost(self, errors: Floats) -> Floats:
        return length(errors * self.weights)

    def met(self, errors: Floats) -> Flags:
        return np.asarray((errors <= self.tolerances).all(-1))


class Attempt(NamedTuple):
    """Coordinates (batch, size), errors (batch, goals) in metres or radians, and the iterations spent."""

    q: Floats
    errors: Floats
    iterations: Counts


class IKProblem:
    def __init__(
        self, skeleton: Skeleton, goals: Sequence[JointGoal], locked: Collection[int], floating: bool
    ) -> None:
        self.skeleton, self.goals, self.floating = skeleton, goals, floating
        paths = [skeleton.path(goal.joint) for goal in goals]
        bones = length(skeleton.offsets)
        involved, moving, reach = set().union(*paths), set(), 0.0
        for goal, path in zip(goals, paths, strict=True):
            joints, span = self._movers(goal, path, bones, locked)
            moving.update(joints)
            reach = max(reach, span)
        self.space = space = Space(skeleton, [j for j in skeleton.order if j in involved], reach or 1.0)
        self.linkage = linkage = Linkage(skeleton, space)
        self.moving = [joint in moving for joint in space.joints]
        self.free = np.array([*self.moving, floating], dtype=float)[space.owner]
        """1 for each coordinate that a solver may change, else 0."""
        space.vectors_of(self.free[None])[:, space.swings, 2] = 0
        self.rest = space.coordinates(skeleton.rest[None, space.joints], np.zeros(3))

        kinds = [goal.kind for goal in goals]
        first, last = kinds.count(GoalKind.POSITION), len(goals) - kinds.count(GoalKind.LOOK)
        self.positions, self.orientations, self.looks = slice(first), slice(first, last), slice(last, None)
        self.kinds = frozenset(kinds)
        self.linear = np.array(kinds) == GoalKind.POSITION
        self.worth = np.where(self.linear, 1 / space.scale, ANGLE_WORTH)
        self.links = np.array([linkage.anchors[goal.joint][0] for goal in goals])
        self.tools = np.array([linkage.anchors[goal.joint][1] @ self.tool(goal) for goal in goals])
        """Each goal's frame on its link."""
        self._reaches = np.ones((len(goals), 1, space.size)) * self.free
        for number, link in enumerate(self.links):
            self._reaches[number, 0, :-3] *= np.isin(linkage.link_of, linkage.path(link))
        self._slide = np.eye(3) * space.scale

    @cached_property
    def mobility(self) -> Floats:
        """How readily each coordinate gives. So a hand is placed by its arm before the spine bends for it."""
        skeleton, space = self.skeleton, self.space
        carried = subtrees(skeleton.parents, {goal.joint for goal in self.goals})
        bones, burden = length(skeleton.offsets), np.zeros(len(skeleton) + 1)
        bones[[*carried, *space.joints]] = 0
        for joint in reversed(skeleton.order):
            burden[skeleton.parents[joint]] += burden[joint] + bones[joint]
        result: Floats = 1 / (1 + BURDEN * burden[[*space.joints, -1]][space.owner] / space.scale)
        return result

    @cached_property
    def hinge_columns(self) -> Counts | None:
        """The coordinates of all the skeleton's hinges, if each has one that is its angle as it stands."""
        space = self.space
        columns = {space.joints[i]: k for k, i in enumerate(space.angled) if k not in space.endless}
        hinges = [j for j, limit in enumerate(self.skeleton.constraints) if isinstance(limit, Hinge)]
        return np.array([columns[j] for j in hinges], int) if columns.keys() >= set(hinges) else None

    def _movers(
        self, goal: JointGoal, path: list[int], bones: Floats, locked: Collection[int]
    ) -> tuple[list[int], float]:
        """The joints that can help a goal, and the longest lever among them."""
        chain = path[::-1][: None if goal.chain is None else goal.chain + 1]
        levers = np.cumsum([np.linalg.norm(goal.offset), *bones[chain[:-1]]])
        able = {
            joint: float(lever)
            for joint, lever in zip(chain, levers, strict=True)
            if joint not in locked and not isinstance(self.skeleton.constraints[joint], Fixed)
        }
        if goal.kind is GoalKind.POSITION and len(chain) > 1 and levers[-1] == 0 and not self.floating:
            name = self.skeleton.names[goal.joint]
            raise IKError(f'the bones that lead to "{name}" have no length, so no turn can move it.')
        helpful = [joint for joint, lever in able.items() if lever > 0 or goal.kind is not GoalKind.POSITION]
        return helpful, max(able.values(), default=0.0)

    @staticmethod
    def tool(goal: JointGoal) -> Floats:
        """A goal's frame on its joint. One that looks does so along Z."""
        if goal.kind is not GoalKind.LOOK:
            return to_matrices(goal.offset, np.eye(3))
        forward = np.array(goal.forward)
        side = perpendicular(forward)
        return to_matrices(goal.offset, np.stack([side, cross(forward, side), forward], -1))

    def effectors(self, frames: Floats) -> Floats:
        """The goals' frames (batch, goals, 4, 4), from those of the links."""
        return frames.take(self.links, 0).swapaxes(0, 1) @ self.tools

    def residuals(self, effectors: Floats, values: Floats) -> Floats:
        """The move or the turn (batch, goals, 3) that would meet each goal."""
        residuals = values[..., 3] - effectors[..., :3, 3]
        if GoalKind.ORIENTATION in self.kinds:
            at = self.orientations
            residuals[:, at] = to_rotvec(values[:, at, :, :3] @ inverse(effectors[:, at, :3, :3]))
        if GoalKind.LOOK in self.kinds:
            frame, sight = effectors[:, self.looks, :3], residuals[:, self.looks]
            axis = cross(frame[..., 2], sight)
            sin = length(axis)[..., None]
            axis = np.where(sin > 1e-12, unit(axis), frame[..., 0])  # Straight behind, any way round will do.
            residuals[:, self.looks] = axis * np.arctan2(sin, dot(frame[..., 2], sight)[..., None] + 0.0)
        return residuals

    def errors(self, q: Floats, values: Floats) -> Floats:
        return length(self.residuals(self.effectors(self.linkage.forward(q)[0]), values))

    def linearize(self, q: Floats, values: Floats) -> tuple[Floats, Floats]:
        """The residuals, and how the free coordinates lessen them: (batch, goals, 3, size)."""
        frames, axes = self.linkage.forward(q)
        effectors = self.effectors(frames)
        axes = axes.swapaxes(0, 1)[:, None]
        origins = frames[..., :3, 3].take(self.linkage.link_of, 0).swapaxes(0, 1)[:, None]
        jacobian = np.zeros((len(q), len(self.goals), self.space.size, 3))
        for kind, at in ((GoalKind.POSITION, self.positions), (GoalKind.LOOK, self.looks)):
            if kind in self.kinds:
                jacobian[:, at, :-3] = cross(axes, effectors[:, at, None, :3, 3] - origins)
                jacobian[:, at, -3:] = self._slide
        if GoalKind.ORIENTATION in self.kinds:
            jacobian[:, self.orientations, :-3] = axes
        if GoalKind.LOOK in self.kinds:
            at = self.looks
            sight = values[:, at, :, 3] - effectors[:, at, :3, 3]
            across = effectors[:, at, :3, :2]
            parallax = sight / np.maximum(dot(sight, sight), (0.01 * self.space.scale) ** 2)[..., None]
            jacobian[:, at] = jacobian[:, at] @ skew(-parallax)
            jacobian[:, at, :-3] += axes @ across @ inverse(across)
        return self.residuals(effectors, values), inverse(jacobian) * self._reaches


def aims_of(
    problem: IKProblem,
    ranking: Sequence[tuple[float, float]],
    tolerances: tuple[float, float],
    iterations: int | None,
) -> list[Aim]:
    """For targets' weights and priorities: all goals alike, then stages that drop one priority at a time."""
    weights, priorities = np.array([ranking[goal.target] for goal in problem.goals]).T
    ranks = np.unique(-priorities, return_inverse=True)[1]
    stages = [(ratio, last) for last in range(ranks.max(), 0, -1) for ratio in PRIORITY_RATIOS]
    aims = []
    for ratio, last in [(1.0, ranks.max()), *stages, *([(1.0, 0)] if stages else [])]:
        staged = np.sqrt(weights) * ratio**-ranks * (ranks <= last)
        limits = np.where(ranks <= last, np.where(problem.linear, *tolerances), np.inf)
        aims.append(Aim(staged / staged.max() * problem.worth, limits, iterations))
    return aims
