"""The one way in to every method."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from greta.geometry.rotation import Floats
from greta.ik import checks
from greta.ik.checks import IKError
from greta.ik.goals import Form, batch_of, form_of, goals_of, values_of
from greta.ik.problem import Aim, Attempt, IKProblem, aims_of
from greta.ik.search import Search
from greta.ik.skeleton import Joint, Pose, Skeleton, within_limits
from greta.ik.solution import Solution
from greta.ik.solvers import METHODS
from greta.ik.target import Target
from greta.ik.tracking import track

AUTO_RESTARTS = 48
CHUNK = 512
"""Targets solved at once. More would only take memory."""
MAX_SPEED = math.radians(800)
"""Radians a second: about the fastest that a captured human arm gestures."""

Targets = Target | Iterable[Target]
Joints = Joint | Iterable[Joint]


class Solver:
    """Solves one skeleton again and again. It prepares each form of targets once, and keeps no other state.

    `pinned` joints keep their place in the start pose, and `planted` ones their orientation too, before
    any target. `locked` joints keep their local rotation. With `floating`, the root may move.
    """

    def __init__(
        self,
        skeleton: Skeleton,
        method: str = "auto",
        *,
        pinned: Joints = (),
        planted: Joints = (),
        locked: Joints = (),
        floating: bool = False,
        tolerance: float = 1e-3,
        angle_tolerance: float = math.radians(1),
        iterations: int | None = None,
        restarts: int | None = None,
        seed: int = 0,
    ) -> None:
        if method != "auto" and method not in METHODS:
            raise checks.unknown("method", method, ["auto", *METHODS])
        self.skeleton = skeleton
        self._pins = [(joint, False) for joint in self._indices(pinned)]
        self._pins += [(joint, True) for joint in self._indices(planted)]
        self._tolerances = (
            checks.positive(tolerance, "tolerance"),
            checks.positive(angle_tolerance, "angle_tolerance"),
        )
        self._iterations = None if iterations is None else checks.count(iterations, "iterations")
        tries = AUTO_RESTARTS * (method == "auto") if restarts is None else checks.count(restarts, "restarts")
        held, seed = frozenset(self._indices(locked)), checks.count(seed, "seed")
        self._floating = floating
        self._rest = Pose(skeleton.project(skeleton.rest), np.zeros(3))

        @lru_cache(maxsize=64)
        def prepare(forms: tuple[Form, ...]) -> Search:
            return Search(IKProblem(skeleton, goals_of(skeleton, forms), held, floating), method, tries, seed)

        self._search, self._aims = prepare, lru_cache(maxsize=64)(aims_of)

    def solve(self, targets: Targets, start: Pose | None = None, posture: Pose | None = None) -> Solution:
        """The pose that meets the targets, found from `start`; of several, the one nearest to `posture`.

        Targets and poses may have batch axes, which broadcast. `start` is by default the posture, or rest.
        """
        posture = self._checked(posture, "posture")
        base = self._checked(start, "start") or posture or self._rest
        listed = self._with_pins(targets, base)
        search, aims = self._prepare(listed)
        problem = search.problem
        batch = batch_of(listed, base, posture)
        values = values_of(problem.goals, listed, batch)
        q = self._coordinates(problem, base, batch)
        preferred = None if posture is None else self._coordinates(problem, posture, batch)
        parts = [] if len(q) else [Attempt(q, np.empty(values.shape[:2]), np.empty(0, int))]
        for first in range(0, len(q), CHUNK):
            rows = slice(first, first + CHUNK)
            parts.append(search.solve(q[rows], values[rows], aims, cold=base is self._rest))
            if preferred is not None:
                search.relax(parts[-1], preferred[rows], values[rows], aims)
        found = parts[0] if len(parts) == 1 else Attempt(*map(np.concatenate, zip(*parts, strict=True)))
        return self._solution(problem, found, base, batch)

    def follow(
        self,
        targets: Targets,
        fps: float,
        start: Pose | None = None,
        posture: Pose | None = None,
        max_speed: float = MAX_SPEED,
    ) -> Solution:
        """Smooth motion through targets whose first axis is time. No joint turns faster than `max_speed`.

        `start` is one frame. `posture` may have frames too: an animation that the targets then correct.
        """
        fps, max_speed = checks.positive(fps, "fps"), checks.positive(max_speed, "max_speed")
        start, posture = self._checked(start, "start"), self._checked(posture, "posture")
        base = posture or start or self._rest
        listed = self._with_pins(targets, start or base)
        search, aims = self._prepare(listed)
        problem = search.problem
        batch = batch_of(listed, base, start)
        if not batch or 0 in batch:
            raise IKError("to follow targets, give them a first axis with one frame or more.")
        if start and len(batch_of([], start)) == len(batch):
            raise IKError("the start is one frame; give an animation as the posture.")
        values = values_of(problem.goals, listed, batch).reshape(batch[0], -1, len(problem.goals), 3, 4)
        postures = self._coordinates(problem, base, batch).reshape(batch[0], -1, problem.space.size)
        q = postures[0] if start is None else self._coordinates(problem, start, batch[1:])
        first = search.solve(np.where(problem.free, q, postures[0]), values[0], aims)
        roaming = self._floating and posture is None and not self._pins
        if start is None:  # Otherwise the motion would open with a drift towards the posture.
            search.relax(first, first.q if roaming else postures[0], values[0], aims)
        found = track(search, first, postures, values, aims, fps, max_speed, roaming)
        flat = Attempt(np.concatenate(found.q), np.concatenate(found.errors), found.iterations.ravel())
        return self._solution(problem, flat, base, batch)

    def _indices(self, joints: Joints) -> list[int]:
        if isinstance(joints, str) or not isinstance(joints, Iterable):
            return [self.skeleton.index(joints)]
        return [self.skeleton.index(joint) for joint in joints]

    def _checked(self, pose: Pose | None, what: str) -> Pose | None:
        if pose is None:
            return None
        if not isinstance(pose, Pose):
            raise IKError(f"the {what} must be a Pose or a Solution; wrap rotations as Pose(rotations).")
        rotations = checks.rotations(pose.rotations, (len(self.skeleton),), f"the {what}'s rotations")
        checked = Pose(rotations, checks.numbers(pose.translation, (3,), f"the {what}'s translation"))
        batch_of([], checked)
        return checked

    def _with_pins(self, targets: Targets, start: Pose) -> list[Target]:
        listed = list(targets) if isinstance(targets, Iterable) else [targets]
        if not listed or not all(isinstance(target, Target) for target in listed):
            raise IKError("give one Target, or a list with at least one.")
        if self._pins:
            places, turns = self.skeleton.forward(self.skeleton.project(start.rotations), start.translation)
            top = max(target.priority for target in listed) + 1
            for joint, planted in self._pins:
                turn = turns[..., joint, :, :] if planted else None
                listed.append(Target(joint, places[..., joint, :], turn, priority=top))
        return listed

    def _coordinates(self, problem: IKProblem, pose: Pose, batch: tuple[int, ...]) -> Floats:
        space = problem.space
        q = np.empty((*batch, space.size))
        if pose is self._rest:
            q[:] = problem.rest[0]
        else:
            local = pose.rotations[..., space.joints, :, :]
            flat = space.coordinates(local.reshape(-1, *local.shape[-3:]), np.zeros(3))
            q[:] = flat.reshape(*local.shape[:-3], space.size)
            q[..., -3:] = pose.translation / space.scale
        return q.reshape(-1, space.size)

    def _prepare(self, targets: Sequence[Target]) -> tuple[Search, list[Aim]]:
        search = self._search(tuple(map(form_of, targets)))
        ranking = tuple([(target.weight, target.priority) for target in targets])
        return search, self._aims(search.problem, ranking, self._tolerances, self._iterations)

    def _solution(self, problem: IKProblem, found: Attempt, base: Pose, batch: tuple[int, ...]) -> Solution:
        skeleton, space = self.skeleton, problem.space
        rotations = np.empty((*batch, len(skeleton), 3, 3))
        at_rest = base is self._rest
        rotations[:] = base.rotations if at_rest else within_limits(skeleton, base.rotations, space.joints)
        rotations.reshape(-1, len(skeleton), 3, 3)[:, space.indices] = space.rotations(found.q)
        return Solution(
            rotations,
            space.translation(found.q).reshape(*batch, 3),
            skeleton=skeleton,
            iterations=found.iterations.reshape(batch)[()],
            _problem=problem,
            _q=found.q.reshape(*batch, space.size),
            _errors=found.errors.reshape(*batch, len(problem.goals)),
            _tolerances=self._tolerances,
        )


def solve(
    skeleton: Skeleton,
    targets: Targets,
    method: str = "auto",
    *,
    start: Pose | None = None,
    posture: Pose | None = None,
    **options: Any,
) -> Solution:
    """Solve once, with any of `Solver`'s options. In a loop, keep a `Solver`: it is several times faster."""
    return Solver(skeleton, method, **options).solve(targets, start, posture)
