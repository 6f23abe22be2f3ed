"""What surrounds one run of a method: the choice of it, restarts, priorities and the preferred posture."""

import contextlib
from collections.abc import Callable, Sequence
from functools import cached_property, partial

import numpy as np

from greta.geometry.rotation import Floats, length
from greta.ik.checks import IKError
from greta.ik.problem import Aim, Attempt, Flags, IKProblem
from greta.ik.solvers import METHODS
from greta.ik.solvers.hinged_arm import HingedArm
from greta.ik.solvers.two_bone import TwoBone

RIVALS = 8
"""Restarts run side by side, since eight cost numpy little more than one."""
NUDGE = 0.05
"""The share of the way to a random pose that bends a straight chain, which no method can tell how to fold."""
FIRST_SPREAD = np.geomspace(0.1, 1, RIVALS)[:, None]
"""The first restarts stay near the start, to find a pose like it."""
GAIN = 0.002
"""A pose that still misses replaces another only if it misses by this share less."""
LIMB_SHARE, SUPPLE = 0.25, 0.1
"""An arm is more than this share of the reach, as a finger is not, and more mobile than this."""
POSTURE_ROUNDS, POSTURE_SETTLED = 20, 0.005


class Search:
    def __init__(self, problem: IKProblem, method: str, restarts: int, seed: int) -> None:
        self.problem, self.restarts, self.seed = problem, restarts, seed
        self.method = METHODS["dls" if method == "auto" else method](problem)
        self.exact = isinstance(self.method, TwoBone)
        self.steering = self.shortcut = self.hinged = None
        if not self.exact and any(goal.steering for goal in problem.goals):
            self.steering = TwoBone(problem, steered=True)
        elif method == "auto":
            with contextlib.suppress(IKError):
                limbs = TwoBone(problem)
                if _suffice(limbs):
                    self.shortcut = limbs
                    if len(limbs.arms) == 1 and HingedArm.fits(limbs.arms[0]):
                        self.hinged = HingedArm(limbs.arms[0])

    @cached_property
    def _samples(self) -> Floats:
        """The same for every target, so that no result depends on the batch or on earlier calls."""
        return self.problem.space.sample(self.restarts + 1, np.random.default_rng(self.seed))

    def solve(
        self, q: Floats, values: Floats, aims: Sequence[Aim], *, cold: bool = False, local: bool = False
    ) -> Attempt:
        """`aims` holds all goals first, then stages that favour and at last keep only the top priority.

        With `cold`, the start means nothing to the caller. With `local`, the answer must lie near it.
        """
        if self.exact:
            return self.method.run(q, values, aims[0])
        if self.steering:
            q = self.steering.run(q, values, aims[0]).q
        if cold and self.hinged:
            near, exact = self.hinged.solve(values)
            best = Attempt(near, np.zeros(values.shape[:2]), np.ones(len(q), int))
            if exact.all():
                return best
            polished = self.method.run(self.problem.space.clamp(near[~exact]), values[~exact], aims[0])
            _merge(best, ~exact, polished)
        elif cold and self.shortcut:
            best = self.shortcut.run(q, values, aims[0], rough=True)
            self._retry(best, aims[0], lambda rows: self.method.run(best.q[rows], values[rows], aims[0]))
        else:
            best = self.method.run(q, values, aims[0])
        self._escape(best, q, values, aims[0], local, shortcut=not cold or self.hinged is not None)
        for aim in aims[1:]:
            rows = ~aim.met(best.errors)
            if rows.any():
                _merge(best, rows, self.method.run(best.q[rows], values[rows], aim))
                if not aim.weights.all():
                    self._escape(best, best.q.copy(), values, aim, local, shortcut=False)
        if self.steering:
            steered = self.steering.run(best.q, values, aims[0])
            harmless = (steered.errors <= np.maximum(best.errors * (1 + GAIN), aims[0].tolerances)).all(-1)
            _merge(best, np.ones(len(q), bool), steered, np.asarray(harmless))
        return best

    def relax(self, best: Attempt, posture: Floats, values: Floats, aims: Sequence[Aim]) -> None:
        """Bring a solution as near to a posture as its errors allow, by stepping there and solving again."""
        space, free = self.problem.space, self.problem.free
        stiff = free / np.sqrt(self.problem.mobility)
        rate, rows = np.ones((len(values), 1)), np.ones(len(values), bool)
        for _ in range(POSTURE_ROUNDS):
            way = space.difference(posture[rows], best.q[rows]) * free
            start = space.wrapped(space.clamp(best.q[rows] + rate[rows] * way))
            trial = self.solve(start, values[rows], aims, local=True)
            gain = length(way * stiff) - length(space.difference(posture[rows], trial.q) * stiff)
            kept = (trial.errors <= np.maximum(best.errors[rows], aims[0].tolerances)).all(-1) & (gain > 0)
            _merge(best, rows, trial, kept)
            rate[rows] *= np.where(kept, 1.0, 0.5)[:, None]
            rows[rows] = np.where(kept, gain, rate[rows, 0] * length(way) / 10) > POSTURE_SETTLED
            if not rows.any():
                break

    def _escape(
        self, best: Attempt, start: Floats, values: Floats, aim: Aim, local: bool, shortcut: bool
    ) -> None:
        """Try other starts for the rows that miss."""
        if aim.met(best.errors).all():
            return

        def restart(origin: Floats, samples: Floats, spread: Floats | float) -> bool:
            run = partial(self._best_restart, origin, samples, spread, values, aim)
            return self._retry(best, aim, run)

        if restart(best.q, self._samples[:1], NUDGE) or local:
            return
        if shortcut and (limbs := self.shortcut):
            self._retry(best, aim, lambda rows: limbs.run(start[rows], values[rows], aim))
        for first in range(1, self.restarts + 1, RIVALS):
            samples = self._samples[first : first + RIVALS]
            if restart(start, samples, FIRST_SPREAD[-len(samples) :] if first == 1 else 1.0):
                return

    def _best_restart(
        self, start: Floats, samples: Floats, spread: Floats | float, values: Floats, aim: Aim, rows: Flags
    ) -> Attempt:
        """For these rows, the best of the runs that begin part of the way from the start to each sample."""
        space, count, start, values = self.problem.space, len(samples), start[rows], values[rows]
        way = (samples - start[:, None]) * spread * self.problem.free
        way[..., -3:] = 0
        seeds = space.clamp((start[:, None] + way).reshape(-1, space.size))
        runs = self.method.run(seeds, np.repeat(values, count, axis=0), aim, count)
        score = np.where(aim.met(runs.errors), -1.0, aim.cost(runs.errors)).reshape(-1, count)
        # Of those that are as good as the best, the first is the nearest to the start.
        least = score.min(-1, keepdims=True)
        pick = np.arange(len(start)) * count + (score <= least + GAIN * np.abs(least)).argmax(-1)
        return Attempt(runs.q[pick], runs.errors[pick], runs.iterations.reshape(-1, count).sum(-1))

    @staticmethod
    def _retry(best: Attempt, aim: Aim, run: Callable[[Flags], Attempt]) -> bool:
        """Run again for the rows that miss and keep what is better. Returns whether all are now met."""
        rows = ~aim.met(best.errors)
        if rows.any():
            trial, cost = run(rows), aim.cost(best.errors[rows])
            better = aim.cost(trial.errors) < cost - GAIN * np.minimum(cost, 0.1)
            _merge(best, rows, trial, better | aim.met(trial.errors))
        return bool(aim.met(best.errors).all())


def _suffice(limbs: TwoBone) -> bool:
    """Whether limbs should do what they can alone: they are all that moves, or hang from a stiff trunk."""
    problem = limbs.problem
    others = np.setdiff1d(np.flatnonzero(problem.free), limbs.columns)
    long = all(arm.limbs[0].span(0) > LIMB_SHARE * problem.space.scale for arm in limbs.arms)
    supple = problem.mobility > SUPPLE
    return not len(others) or bool(long and supple[limbs.columns].all() and not supple[others].any())


def _merge(best: Attempt, rows: Flags, trial: Attempt, keep: Flags | slice = slice(None)) -> None:
    """Count a trial on some rows, and take over the results to `keep`, by default all."""
    best.iterations[rows] += trial.iterations
    kept = np.flatnonzero(rows)[keep]
    best.q[kept], best.errors[kept] = trial.q[keep], trial.errors[keep]
