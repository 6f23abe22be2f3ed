"""The one interface of the methods, and the loop that the iterative ones share."""

from abc import ABC, abstractmethod
from typing import ClassVar

import numpy as np

from greta.geometry.rotation import Floats
from greta.ik.problem import Aim, Attempt, IKProblem

State = tuple[Floats, ...]
"""Arrays with a row for each member of the batch: the pose, its errors, then whatever a method keeps."""

PROGRESS = 1e-4
"""An iteration that takes less than this share off the cost has not helped."""


class Method(ABC):
    def __init__(self, problem: IKProblem) -> None:
        self.problem = problem

    @abstractmethod
    def run(self, q: Floats, values: Floats, aim: Aim, rivals: int = 1) -> Attempt:
        """Improve each row of q. Every `rivals` rows are starts for one target, and stop when one wins."""


class Iterative(Method):
    ITERATIONS: ClassVar[int]
    PATIENCE: ClassVar[int]
    """After this many iterations in a row that have not helped, it gives up."""

    @abstractmethod
    def begin(self, q: Floats, values: Floats, aim: Aim) -> State: ...

    @abstractmethod
    def step(self, state: State, values: Floats, aim: Aim) -> State: ...

    def finish(self, pose: Floats) -> Floats:
        """The coordinates of a state's pose."""
        return pose

    def run(self, q: Floats, values: Floats, aim: Aim, rivals: int = 1) -> Attempt:
        state = self.begin(q, values, aim)
        poses, errors = state[0].copy(), state[1].copy()
        rows, spent, idle = np.arange(len(q)), np.zeros(len(q), int), np.zeros(len(q), int)
        least, won = aim.cost(errors), np.zeros(len(q) // rivals, bool)
        met, budget = aim.met(errors), self.ITERATIONS if aim.iterations is None else aim.iterations
        for iteration in range(budget + 1):
            if rivals > 1:
                won[rows[met] // rivals] = True
                met = won[rows // rivals]
            stop = met | (idle >= (self.PATIENCE if iteration < budget else 0))
            if stop.any():
                spent[rows[stop]] = iteration
                if stop.all():
                    break
                go = ~stop
                state = tuple(part[go] for part in state)
                rows, values, least, idle = rows[go], values[go], least[go], idle[go]
            state = self.step(state, values, aim)
            cost, met = aim.cost(state[1]), aim.met(state[1])
            # Far from a target, progress is still judged on the scale of the skeleton.
            idle = (idle + 1) * (cost > least - PROGRESS * np.minimum(least, 0.1))
            better = (cost < least) | met
            improved = rows[better]
            poses[improved], errors[improved] = state[0][better], state[1][better]
            least = np.minimum(cost, least)
        return Attempt(self.finish(poses), errors, spent)
