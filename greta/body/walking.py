"""Plans a walk: to a place or up to an object, around what is in the way."""

from collections.abc import Sequence
from math import atan2, radians

import numpy as np

from greta.body.floor import Floor, floor_of
from greta.body.footsteps import Footsteps, Placement, step_along
from greta.body.paths import NoWayError, find_path, path_through
from greta.model.arrays import Floats
from greta.model.duration_limit import longest_in_words, longest_s

SPEED_M_S = 1.0
TURN_RAD_S = radians(120)

_ROOM_M = 0.27  # From the body's middle to what it faces: the toes and a little more.
_DISTANCE_M = 0.44  # To the middle of a small thing, for an easy reach.
_LOW_M, _HIGH_M = 0.62, 1.0
_SMALL_M = 0.11
_DISTANCES_M = np.arange(0.0, 1.6, 0.04)
_DIRECTIONS = np.radians(np.arange(0, 360, 15))
_TRIES = 4


def plan_walk(
    walk: Footsteps,
    time: float,
    goal: Floats,
    heading: float | None = None,
    floor: Floor | None = None,
    *,
    via: Sequence[Floats] = (),
    speed: float = SPEED_M_S,
    turn_rate: float = TURN_RAD_S,
) -> Footsteps:
    """`walk` up to `time`, and from there to `goal` (x, z). Raises NoWayError."""
    walk = walk.until(time)
    path = path_through(floor or floor_of(), np.array([walk.goal[:2], *via, goal]))
    if np.hypot(*np.diff(path, axis=0).T).sum() > speed * longest_s():
        raise NoWayError(f"the walk would be over the limit of {longest_in_words()}")
    return step_along(walk, time, path, heading, speed, turn_rate)


def stop_walk(walk: Footsteps, time: float, speed: float = SPEED_M_S) -> Footsteps:
    """Finish the steps that have begun, and stand."""
    walk = walk.until(time)
    return step_along(walk, time, np.array([walk.goal[:2]]), None, speed, TURN_RAD_S)


def place_before(
    floor: Floor, start: Floats, bounds: Floats, turn: float = 0.0, load: float = 0.0
) -> Placement:
    """Where to stand, facing an object with these corners (2, 3).

    It is the place nearest to the object that can be walked to from `start` (x, z). `turn` is the heading
    of one of its sides, and `load` the further room that something carried takes. Raises NoWayError.
    """
    # A low shelf is crouched before, and the knees need room too; a high one needs room for the forearm.
    room = (
        _ROOM_M
        + 0.12 * (bounds[1, 1] < _LOW_M and bounds[0, 1] > 0.02)
        + 0.06 * (bounds[1, 1] > _HIGH_M)
        + load * (bounds[1, 1] > _LOW_M)
    )
    centre = bounds.mean(axis=0)[::2]
    ways = np.stack([np.sin(_DIRECTIONS + turn), np.cos(_DIRECTIONS + turn)], axis=1)
    half = (bounds[1] - bounds[0])[::2] / 2
    edge = (half / np.maximum(np.abs(ways), 1e-9)).min(axis=1)
    reach = np.maximum(edge.clip(max=edge.min() + 2.0), _DISTANCE_M)[:, None] + _DISTANCES_M
    spots = centre + reach[..., None] * ways[:, None]
    near = floor.near(spots.min(axis=(0, 1)) - room, spots.max(axis=(0, 1)) + room)
    costs = reach + 0.12 * np.linalg.norm(spots - start, axis=-1)
    if half.max() > _SMALL_M:  # A large thing is faced squarely, and a door from its broad side.
        costs += 0.6 * np.abs(np.sin(2 * _DIRECTIONS))[:, None]
    if half.max() > max(0.3, 2.5 * half.min()):
        costs += (1 - np.abs(ways[:, half.argmin()]))[:, None]
    order = np.argsort(costs, axis=None, kind="stable")
    spots, failure = spots.reshape(-1, 2)[order], NoWayError("there is no room to stand near it")
    tried: list[Floats] = []
    for batch in np.array_split(spots, 8):  # The best places come first, and one of them mostly serves.
        for spot in batch[near.clearance(batch, room) >= room]:
            if any(np.linalg.norm(spot - other) < 0.5 for other in tried) or near.covers(spot):
                continue
            if near.hides(spot, centre, float(bounds[1, 1]) + 0.02):
                continue
            try:
                find_path(floor, start, spot)
            except NoWayError as error:
                failure = error if not tried else failure
                tried.append(spot)
                if len(tried) == _TRIES:
                    raise failure from None
            else:
                x, z = spot.tolist()
                return Placement(x, z, atan2(*(centre - spot)))
    raise failure
