"""Forward and backward reaching (Aristidou and Lasenby, 2011), on rigid bones that have an orientation.

Inwards, each bone turns to face where its children have gone, keeps within their limits, and slides after
them. Outwards, each goes back to its parent, faces its children again and keeps within its own limit.
Limits can bring the two passes to a standstill short of the target; a sweep of CCD then moves them on.
"""

import numpy as np

from greta.geometry.rotation import Floats, from_rotvec, inverse, rotate, to_rotvec
from greta.geometry.tree import children_of
from greta.ik.constraints import Hinge
from greta.ik.goals import GoalKind
from greta.ik.problem import Aim, IKProblem
from greta.ik.solvers.base import State
from greta.ik.solvers.ccd import CyclicDescent
from greta.ik.solvers.sweep import Sweep, outer, turned

STANDSTILL = 0.95
"""Reaching that leaves more than this share of the error has stalled."""

Tie = tuple[float, Floats, Floats]
"""A weight, a point in a bone's frame (3), and where that point should be (batch, 3)."""


class Fabrik(Sweep):
    def __init__(self, problem: IKProblem) -> None:
        super().__init__(problem)
        self.descent = CyclicDescent(problem)
        count = len(self.parents)
        self.children = children_of(self.parents)
        self.own: list[list[int]] = [[] for _ in range(count)]
        self.loose = [False] * count
        """Whether anything at or above a joint can move."""
        for i, parent in enumerate(self.parents):
            self.loose[i] = problem.moving[i] or (self.loose[parent] if parent >= 0 else problem.floating)
        for number, carrier in enumerate(self.carriers):
            self.own[carrier].append(number)

    def step(self, state: State, values: Floats, aim: Aim) -> State:
        reached = self._reach(state[0].copy(), state[2].copy(), values, aim)
        before, after = aim.cost(state[1]), aim.cost(reached[1])
        if (stalled := after > STANDSTILL * before).any():
            worse = after > before
            for new, old in zip(reached, state, strict=True):
                new[worse] = old[worse]
            descended = self.descent.step(tuple(part[stalled] for part in reached), values[stalled], aim)
            for new, part in zip(reached, descended, strict=True):
                new[stalled] = part
        return reached

    def _reach(self, pose: Floats, world: Floats, values: Floats, aim: Aim) -> State:
        shares = self.shares(aim)
        ties = self._inwards(pose, world, values, shares)
        if self.problem.floating:
            shift = (world[..., 3][:, self.roots] - pose[..., 3][:, self.roots]).mean(1, keepdims=True)
            pose[..., 3][:, self.roots] += shift
        self._outwards(pose, world, values, shares, ties)
        return self.measure(pose, values)

    def _inwards(self, pose: Floats, world: Floats, values: Floats, shares: list[float]) -> list[list[Tie]]:
        problem = self.problem
        ties: list[list[Tie]] = [[] for _ in self.parents]
        for i in reversed(range(len(self.parents))):
            if not self.loose[i]:
                continue
            for goal in self.own[i]:
                if shares[goal] and problem.goals[goal].kind is GoalKind.POSITION:
                    ties[i].append((shares[goal], self.tools[goal, :3, 3], values[:, goal, :, 3]))
            frame = self._face(i, world[:, i, :, :3], world[:, i, :, 3], ties[i], values, shares)
            world[:, i, :, :3] = frame = self._drag(i, frame, pose, world, shares)
            if total := sum(tie[0] for tie in ties[i]):
                world[:, i, :, 3] = sum(w * (place - frame @ point) for w, point, place in ties[i]) / total
                if self.parents[i] >= 0:
                    ties[self.parents[i]].append((total, self.offsets[i], world[:, i, :, 3].copy()))
        return ties

    def _outwards(
        self, pose: Floats, world: Floats, values: Floats, shares: list[float], ties: list[list[Tie]]
    ) -> None:
        identity = np.eye(3)[None]
        for i, parent in enumerate(self.parents):
            above = world[:, parent, :, :3] if parent >= 0 else identity
            pivot = rotate(above, pose[:, i, :, 3]) + (world[:, parent, :, 3] if parent >= 0 else 0)
            if self.problem.moving[i]:
                frame, axis = world[:, i, :, :3], None
                if isinstance(hinge := self.problem.space.constraints[i], Hinge):
                    frame = above @ self.limit(i, inverse(above) @ frame)
                    axis = frame @ hinge.axis
                local = inverse(above) @ self._face(i, frame, pivot, ties[i], values, shares, axis)
                # Rounding errors would otherwise grow from one sweep to the next.
                pose[:, i, :, :3] = self.limit(i, local @ (1.5 * identity - inverse(local) @ local / 2))
            world[:, i, :, :3], world[:, i, :, 3] = above @ pose[:, i, :, :3], pivot

    def _face(
        self,
        i: int,
        frame: Floats,
        pivot: Floats,
        ties: list[Tie],
        values: Floats,
        shares: list[float],
        axis: Floats | None = None,
    ) -> Floats:
        """A bone's rotation after turning about its joint towards its ties and its own goals."""
        pull = np.zeros(frame.shape)
        for weight, point, place in ties:
            pull += weight * outer(place - pivot, frame @ point)
        for goal in self.own[i]:
            if self.problem.goals[goal].kind is not GoalKind.POSITION:
                effector = np.concatenate([frame, pivot[..., None]], -1) @ self.tools[goal]
                pull += shares[goal] * self.pull(goal, effector, values[:, goal], pivot)
        return turned(frame, pull, axis)

    def _drag(self, i: int, frame: Floats, pose: Floats, world: Floats, shares: list[float]) -> Floats:
        """A bone's rotation after its children's limits have turned it with them."""
        turn, total = np.zeros((len(frame), 3)), 0.0
        for child in self.children[i]:
            weight = sum(shares[goal] for goal in self.below[child])
            total += weight
            if self._binds(child):
                held = world[:, child, :, :3]
                moving = self.problem.moving[child]
                local = self.limit(child, inverse(frame) @ held) if moving else pose[:, child, :, :3]
                turn += weight * to_rotvec(held @ inverse(frame @ local))
        return from_rotvec(turn / total) @ frame if turn.any() else frame

    def _binds(self, child: int) -> bool:
        """Whether a joint is limited and its rotation matters, as that of a bare tip does not."""
        goals = [self.problem.goals[goal] for goal in self.own[child]]
        matters = self.children[child] or any(g.kind is not GoalKind.POSITION or any(g.offset) for g in goals)
        limited = self.problem.space.constraints[child] is not None or not self.problem.moving[child]
        return bool(matters) and limited
