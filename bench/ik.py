"""A 7-hinge arm with human limits and 500 reachable targets, to 1 mm and 1°: greta.ik, ikpy, mink and pink.

Times are CPU time. One judge, written with scipy and not timed, checks everyone's hinge angles.
"""

import logging
from collections.abc import Callable
from functools import partial
from importlib import import_module
from time import process_time

import numpy as np

from bench.ik_models import ARM, PALM, arm
from bench.ik_peers import ANGLE_TOLERANCE, PEERS, TOLERANCE, Peer
from greta.geometry.rotation import Floats, angle_between, length
from greta.ik import Solver, Target

TARGETS = 500
BLOCK = 50
"""Everyone takes turns at this many targets, so that a busy spell of the machine slows all alike."""
PEER_RESTARTS = 100
LEAST_SOLVED, SINGLE_SPEEDUP, BATCH_SPEEDUP = 0.995, 3, 30
LOW, HIGH = np.radians([ends for *_, ends in ARM]).T

Timed = Callable[[Floats, Floats | None], tuple[Floats, float]]


def hand(angles: Floats) -> tuple[Floats, Floats]:
    rotation = import_module("scipy.spatial.transform").Rotation
    position, turn = np.zeros((*angles.shape[:-1], 3)), np.eye(3)
    for (_, offset, axis, _), angle in zip(ARM, angles.T, strict=True):
        position = position + turn @ offset
        turn = turn @ rotation.from_rotvec(np.multiply.outer(angle, axis)).as_matrix()
    return position + turn @ PALM, turn


def solved(angles: Floats, position: Floats, orientation: Floats | None) -> Floats:
    place, turn = hand(angles)
    good = (length(place - position) <= TOLERANCE) & ((angles > LOW - 1e-6) & (angles < HIGH + 1e-6)).all(-1)
    if orientation is not None:
        good &= angle_between(turn, orientation) <= ANGLE_TOLERANCE
    return np.asarray(good, float)


def restarting(peer: Peer, position: Floats, orientation: Floats | None) -> tuple[Floats, float]:
    """From the middle of the ranges, then from random poses until the judge is content."""
    rng, start, spent = np.random.default_rng(0), (LOW + HIGH) / 2, 0.0
    for _ in range(PEER_RESTARTS + 1):
        began = process_time()
        angles = peer(start, position, orientation)
        spent += process_time() - began
        if solved(angles, position, orientation):
            break
        start = rng.uniform(LOW, HIGH)
    return angles, spent


def ours(solver: Solver, position: Floats, orientation: Floats | None) -> tuple[Floats, float]:
    began = process_time()
    angles = solver.solve(Target("hand", position, orientation)).angles
    spent = process_time() - began
    if position.ndim == 1:
        solved(angles, position, orientation)  # As for the peers, the judge empties the caches between calls.
    return angles, spent


def compare(runners: dict[str, Timed], positions: Floats, orientations: Floats | None) -> bool:
    turns = [None] * TARGETS if orientations is None else list(orientations)
    results: dict[str, list[tuple[Floats, float]]] = {name: [] for name in runners}
    batches = []
    for run in runners.values():
        run(positions[0], turns[0])  # Nobody's preparation is timed.
    for first in range(0, TARGETS, BLOCK):
        for name, run in runners.items():
            results[name] += [run(positions[i], turns[i]) for i in range(first, first + BLOCK)]
        batches.append(runners["greta"](positions, orientations))
    rates, means = {}, {}
    for name, result in results.items():
        angles, times = map(np.array, zip(*result, strict=True))
        rates[name], means[name] = solved(angles, positions, orientations).mean(), times.mean()
        print(f"  {name:18}{rates[name]:8.1%}{means[name] * 1e3:10.3f}{np.median(times) * 1e3:10.3f}")
    batch_rate = solved(batches[0][0], positions, orientations).mean()
    batch = np.mean([spent for _, spent in batches]) / TARGETS
    print(f"  {'greta, one batch':18}{batch_rate:8.1%}{batch * 1e3:10.3f}")
    fastest = min(PEERS, key=means.__getitem__)
    single, many = means[fastest] / means["greta"], means[fastest] / batch
    print(
        f"  against {fastest}: {single:.1f}× (target {SINGLE_SPEEDUP}),",
        f"batch {many:.0f}× (target {BATCH_SPEEDUP})",
    )
    return bool(
        min(rates["greta"], batch_rate) >= LEAST_SOLVED and single >= SINGLE_SPEEDUP and many >= BATCH_SPEEDUP
    )


def main() -> bool:
    logging.disable(logging.WARNING)  # The peers log every rounding error past a limit.
    runners: dict[str, Timed] = {}
    try:
        runners |= {name: partial(restarting, build()) for name, build in PEERS.items()}
    except ImportError as error:
        print(f"{error}. Install the peers: pip install ikpy mink pin-pink daqp")
        return False
    runners["greta"] = partial(ours, Solver(arm()))
    positions, orientations = hand(np.random.default_rng(1).uniform(LOW, HIGH, (TARGETS, len(ARM))))
    met = []
    for title, turns in (("Position", None), ("Full pose", orientations)):
        print(f"{title:20}{'solved':>8}{'mean ms':>10}{'median':>10}")
        met.append(compare(runners, positions, turns))
    return all(met)
