"""Cyclic coordinate descent (Wang and Chen, 1991): from the tips to the root, each joint does its best."""

import numpy as np

from greta.geometry.rotation import Floats, from_rotvec, inverse, length, rotate
from greta.ik.constraints import Hinge
from greta.ik.problem import Aim
from greta.ik.solvers.base import State
from greta.ik.solvers.sweep import Sweep, best_turn

LARGEST_TURN = 0.5
"""Radians a joint and sweep. With no bound, the joints nearest the tip do all the work and curl up."""
OVERSHOOT = 1.4
"""Over-relaxation: each joint turns a little too far, since the next will undo some of its work."""


class CyclicDescent(Sweep):
    def step(self, state: State, values: Floats, aim: Aim) -> State:
        pose, _, world, effectors = state
        problem, shares = self.problem, self.shares(aim)
        # Turning a joint leaves those above it in place, so only the effectors need to be kept up to date.
        for i in reversed(range(len(self.parents))):
            if not problem.moving[i]:
                continue
            below, constraint = self.below[i], problem.space.constraints[i]
            frame, pivot = world[:, i, :, :3], world[:, i, :, 3]
            pull = np.zeros(frame.shape)
            for goal in below:
                pull += shares[goal] * self.pull(goal, effectors[:, goal], values[:, goal], pivot)
            turn = best_turn(pull, frame @ constraint.axis if isinstance(constraint, Hinge) else None)
            turn *= LARGEST_TURN / np.maximum(length(turn), LARGEST_TURN / OVERSHOOT)[:, None]
            old = pose[:, i, :, :3]
            new = self.limit(i, old @ from_rotvec(rotate(inverse(frame), turn)))
            change = frame @ inverse(old) @ new @ inverse(frame)
            pose[:, i, :, :3] = new
            carried = change[:, None] @ effectors[:, below]
            carried[..., 3] += (pivot - rotate(change, pivot))[:, None]
            effectors[:, below] = carried
        weights = np.array(shares) * problem.linear
        if problem.floating and weights.any():
            shift = weights @ (values[..., 3] - effectors[..., 3]) / weights.sum()
            pose[..., 3][:, self.roots] += shift[:, None]
        return self.measure(pose, values)
