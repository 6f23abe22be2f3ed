"""Where the avatars of a dialogue stand and face, if its file does not say."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import atan2, cos, hypot, pi, radians, remainder, sin

import numpy as np

from greta.body.blocks import Block
from greta.body.footsteps import Footsteps, Placement
from greta.runtime.instructions import AvatarEntry
from greta.runtime.session import Session
from greta.world.motion import Motion

_APART_M = 1.3  # Between neighbours who talk.
_ELBOW_ROOM_M = 0.4
_OPENING = radians(40)  # Two stand in a V, which leaves room for a viewer.
_IN_FRONT = radians(46)  # The neighbour on a ring of three is just within it.
_SEEDS_APART = 1009
_HEIGHTS_M = (0.1, 0.4, 0.7, 1.0, 1.4)


def gather(newcomers: Sequence[Session], entries: Mapping[str, AvatarEntry]) -> None:
    """Places those who have no place or seat, and turns those who have no `turn` to the others."""
    if not newcomers:
        return
    everyone = [newcomers[0], *newcomers[0].company]
    places = {body.id: body.motion.schedule.legs.goal for body in everyone}
    standing = {
        body.id: entries.get(body.id, AvatarEntry()) for body in newcomers if body.stance.footing.plain
    }
    unplaced = [name for name, entry in standing.items() if entry.place is None]
    placed = [place for name, place in places.items() if name not in unplaced]
    places |= zip(unplaced, _on_a_ring(len(unplaced), placed, newcomers[0].world.blocks()), strict=True)
    for number, body in enumerate(newcomers, len(everyone) - len(newcomers)):
        # With one seed, they would all blink and sway together.
        situation = replace(body.motion.situation, seed=body.motion.situation.seed + _SEEDS_APART * number)
        body.reset(body.time, Motion.at_rest(situation))
        if entry := standing.get(body.id):
            place, others = places[body.id], [place for name, place in places.items() if name != body.id]
            place = _turned_to(place, others) if entry.place and not entry.is_turned else place
            body.walk(Footsteps.standing(body.skeleton, place))


def _on_a_ring(count: int, placed: Sequence[Placement], furniture: Sequence[Block]) -> list[Placement]:
    """Places on a ring, clear of the furniture. It has any who are `placed` on it, or else opens to +Z."""
    everyone = count + len(placed)
    if everyone < 2:
        return [Placement()] * count
    step = pi - _OPENING if everyone == 2 else 2 * pi / (everyone + 1)
    radius = _APART_M / 2 / sin(step / 2)
    if placed:
        ahead = [(p.x + radius * sin(p.heading), p.z + radius * cos(p.heading)) for p in placed]
        x, z = np.mean(ahead, axis=0).tolist()
        first = atan2(placed[0].x - x, placed[0].z - z)
        angles = [first + step * (len(placed) + number) for number in range(count)]
    else:
        x, z, angles = 0.0, 0.0, [pi - step * (number - (count - 1) / 2) for number in range(count)][::-1]
    found = list(placed)
    for angle in angles:
        turns = sorted((radians(15 * n) for n in range(-11, 13)), key=abs)
        options = [(radius + 0.3 * ring, angle + turn) for ring in range(12) for turn in turns]
        options.sort(key=lambda option: option[0] + 0.6 * abs(option[1] - angle))
        places = [Placement(x + r * sin(a), z + r * cos(a), atan2(-sin(a), -cos(a))) for r, a in options]
        if placed:  # Across a desk rather than at its end, where its sitter would have to twist.
            widest = max(_aside(placed[0], places[0]), _IN_FRONT)
            places = [*(place for place in places if _aside(placed[0], place) <= widest), *places]
        found.append(next((place for place in places if _is_free(place, found, furniture)), places[0]))
    return found[len(placed) :]


def _aside(seer: Placement, place: Placement) -> float:
    """Radians from straight ahead."""
    return abs(remainder(atan2(place.x - seer.x, place.z - seer.z) - seer.heading, 2 * pi))


def _turned_to(place: Placement, others: Sequence[Placement]) -> Placement:
    """Facing the middle of the others."""
    x, z = np.mean([(other.x - place.x, other.z - place.z) for other in others] or [(0, 1)], axis=0).tolist()
    return Placement(place.x, place.z, atan2(x, z))


def _is_free(place: Placement, others: Sequence[Placement], furniture: Sequence[Block]) -> bool:
    if any(hypot(place.x - other.x, place.z - other.z) < 0.75 * _APART_M for other in others):
        return False
    points = np.array([(place.x, height, place.z) for height in _HEIGHTS_M])
    standing = (block for block in furniture if block.bounds[1, 1] > _HEIGHTS_M[0])  # Not a floor or a rug.
    return all(block.distance(points).min() > _ELBOW_ROOM_M for block in standing)
