"""Arms and legs in closed form. Where the wanted swivel breaks a limit, the nearest one that does not."""

from itertools import permutations

import numpy as np

from greta.geometry.rotation import Floats, cross, length, unit
from greta.ik.checks import IKError
from greta.ik.goals import GoalKind
from greta.ik.problem import Aim, Attempt, IKProblem
from greta.ik.solvers.arm import TwoBoneChain
from greta.ik.solvers.base import Method

SWIVELS = 24
"""Tried at once round the circle, then as many again between the best one's neighbours."""
SCANS = 4
BREACH_COST, DETOUR_COST = 1e4, 0.05
"""A radian past a limit, and one from the start, in radians of swivel from the wanted one."""

_SPREAD = np.arange(-SWIVELS // 2, SWIVELS // 2) * (2 * np.pi / SWIVELS)


class TwoBone(Method):
    """Turns only the limbs. With `steered`, only those with a pole or a swivel, whatever else there is."""

    def __init__(self, problem: IKProblem, steered: bool = False) -> None:
        super().__init__(problem)
        goals = list(enumerate(problem.goals))
        chosen = [n for n, goal in goals if goal.kind is GoalKind.POSITION and (goal.steering or not steered)]
        self.arms = [TwoBoneChain(problem, number) for number in chosen]
        self.columns = [column for arm in self.arms for column in arm.columns]
        if steered:
            return
        served = {number for arm in self.arms for number in (arm.goal, arm.turn)}
        if problem.floating or any(number not in served for number, _ in goals):
            raise IKError("two_bone needs a position in each target, no look_at and a fixed root; use dls.")
        for arm, other in permutations(self.arms, 2):
            if arm.shoulder.links[0] in problem.linkage.path(problem.links[other.goal]):
                raise IKError(f'two_bone cannot move "{arm.name}" without "{other.name}"; use dls.')

    def run(self, q: Floats, values: Floats, aim: Aim, rivals: int = 1, rough: bool = False) -> Attempt:
        """With `rough`, any swivel that keeps the limits is near enough."""
        frames = self.problem.linkage.forward(q)[0]
        for arm in self.arms:
            if aim.weights[arm.goal]:
                q = self._place(arm, q, *arm.aim(frames, values), rough)
        return Attempt(q, self.problem.errors(q, values), np.ones(len(q), int))

    def _place(
        self, arm: TwoBoneChain, q: Floats, target: Floats, pole: Floats, hand: Floats | None, rough: bool
    ) -> Floats:
        space, across = self.problem.space, cross(unit(target), pole)
        best, least = q.copy(), np.full(len(q), np.inf)
        for limb in arm.limbs:
            rows, center, spread = np.arange(len(q)), np.zeros((len(q), 1)), _SPREAD
            for _ in range(SCANS):
                swivel = center + spread
                poles = pole[rows, None] * np.cos(swivel)[..., None]
                poles += across[rows, None] * np.sin(swivel)[..., None]
                turn = None if hand is None else hand[rows]
                free, miss = arm.place(limb, q[rows], target[rows], poles, turn)
                allowed = space.clamp(free.reshape(-1, space.size)).reshape(free.shape)
                breach = length(free - allowed)
                score = np.abs(swivel) + BREACH_COST * (breach + miss / space.scale)
                pick = np.arange(len(rows)), score.argmin(-1)
                found, score, center = allowed[pick], score[pick], swivel[pick][:, None]
                if len(arm.limbs) > 1:
                    score += DETOUR_COST * length(space.difference(found, q[rows]))
                better = score < least[rows]
                best[rows[better]], least[rows[better]] = found[better], score[better]
                again = (breach[pick] > 1e-9) | (False if rough else center[:, 0] != 0)
                if not again.any():
                    break
                rows, center, spread = rows[again], center[again], spread * (2 / SWIVELS)
        return best
