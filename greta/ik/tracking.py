"""Following targets through time: each frame starts from the last, so the pose never jumps."""

from collections.abc import Sequence

import numpy as np

from greta.geometry.rotation import Floats, angle_between
from greta.ik.problem import Aim, Attempt
from greta.ik.search import Search
from greta.ik.space import Space

RETURN_S = 0.4
"""The time in which joints that the targets leave free go most of the way back to the posture."""
FINER = 0.02
"""Frames are solved to this share of the tolerance, since stopping anywhere within it shows as a tremor."""


def track(
    search: Search,
    first: Attempt,
    postures: Floats,
    values: Floats,
    aims: Sequence[Aim],
    fps: float,
    max_speed: float,
    roaming: bool,
) -> Attempt:
    """Go on from the first frame's solution. Inputs and results are (frames, batch, ...).

    With `roaming`, a root is not drawn back to where the posture has it.
    """
    problem, space = search.problem, search.problem.space
    drawn = problem.free * -np.expm1(-1 / (fps * RETURN_S))
    if roaming:
        roots = [problem.skeleton.parents[joint] < 0 for joint in space.joints]
        drawn[np.array([*roots, True])[space.owner]] = 0
    aims = [aim._replace(tolerances=aim.tolerances * FINER) for aim in aims]
    frames = [search.solve(first.q, values[0], aims, local=True)]
    frames[0].iterations[:] += first.iterations
    held = ~np.array([*problem.moving, problem.floating])[space.owner]
    for before, posture, value in zip(postures, postures[1:], values[1:], strict=False):
        last = np.where(held, posture, frames[-1].q)
        start = last + space.difference(posture, before) * problem.free
        start += space.difference(posture, start) * drawn
        found = search.solve(space.wrapped(space.clamp(start)), value, aims, local=True)
        q = _slowed(space, last, found.q, max_speed / fps)
        frames.append(found if q is found.q else Attempt(q, problem.errors(q, value), found.iterations))
    return Attempt(*(np.stack(part) for part in zip(*frames, strict=True)))


def _slowed(space: Space, last: Floats, q: Floats, largest: float) -> Floats:
    """As far from `last` towards q as no joint turns by more than `largest`."""
    step, before = space.difference(q, last), space.rotations(last)
    # A hinge may turn most of the way round, between two rotations that are nearly the same.
    turn = np.abs(step[:, :-3]).max(-1, initial=0.0)
    for _ in range(4):  # Coordinates are not quite in proportion to the angle turned.
        turn = np.maximum(turn, angle_between(before, space.rotations(q)).max(-1))
        if (turn <= largest * (1 + 1e-4)).all():
            break
        step *= largest / np.maximum(turn, largest)[:, None]
        q, turn = space.wrapped(space.clamp(last + step)), np.zeros(len(q))
    return q
