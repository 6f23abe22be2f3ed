"""Chooses where a body stands to work on something, and steps there.

It takes no step while the other hand stays at a goal, nor within a Turn. During a walk that ends near the
target, it steps after the walk. A Reach with a larger MinDistance walks there itself.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import atan2, hypot, inf, remainder, tau

import numpy as np

from greta.body.blocks import Block, intrusion
from greta.body.captured import CAPTURED
from greta.body.floor import Floor
from greta.body.footsteps import Placement
from greta.body.giving_way import Errand
from greta.body.grips import UP, Wrists
from greta.body.legs import leg_length
from greta.body.paths import NoWayError, find_path
from greta.body.places import facing, is_shut_off, place_before, spots_around
from greta.body.sides import SIDES, Side
from greta.body.walking import stop_walk
from greta.geometry.rotation import length
from greta.mmu.carrying import bring_along, gather_hands
from greta.mmu.properties import TargetRef
from greta.mmu.stoop import Fit, fit_body
from greta.mmu.traffic import floor_for, walk_among_others
from greta.mmu.unit import CannotError
from greta.mmu.wrists import get_up, out_of_reach, serves, wrists_from
from greta.model.arrays import Floats
from greta.world.body import Body
from greta.world.poses import pose_on_floor

NEAR_M = 1.2
"""Work with the hands waits until its target is this near."""

WristsFrom = Callable[[Floats], Mapping[Side, Wrists]]
"""Gives the wrists' choices for a body that stands at a pose (4, 4)."""

_PART_M = 0.3  # Half the width of the largest thing that is walked to in order to take it.
_NEAREST_M, _FURTHEST_M = 0.28, 1.15  # From a body's middle to that of what it takes.
_WRIST_TO_GRIP_M = 0.05  # Along the floor, in a low pick-up.
_LEAST_ROOM_M, _EASY_ROOM_M = 0.2, 0.27  # From a body's middle to furniture.
_OVERHEAD_M = 0.3  # Above the shoulders.
_OVER_TOP_M = 0.04  # For the dip of a step.
_ABOVE_M = 0.5  # What has this much room above it is not shut in.
_OTHER_PLACE_M = 0.11
_CLEAR_M, _TOUCH_M = 0.004, 0.015  # Where no place is clear, clothes and flesh give this much.
_FITS = 8
_STEPPINGS = 4
_WAIT_S = 1.0  # Between two looks at a walk that somebody holds up.
_HAND_LEAD_S = 0.6  # The hand sets off so long before the body has come to rest.


def end_of_walk(body: Body, floor: Floor, start: Floats, target: TargetRef, block: Block) -> Placement:
    """Where a walk from `start` (x, z) up to a target that fills `block` ends. Raises NoWayError.

    Before a part, it is a place from which a hand gets it, if there is one.
    """
    x, _, z = target.pose(body.world)[:3, 2]
    usual = place_before(floor, start, block.bounds, atan2(x, z), _load(body, floor, block))
    free = [side for side in reversed(SIDES) if not body.holding(side)]
    if not free or block.half.max() > _PART_M or body.world.is_moving(target.name):
        return usual
    search = _Search(body, floor, start, target, lambda place: wrists_from(body, place, target, free[:1]))
    # The usual place leaves room to crouch before a shelf, but a bin is stood close to and bent over.
    over_rim = floor.hides(np.array(usual[:2]), block.centre[::2], float(block.bounds[1, 1]) + 0.02)
    if not over_rim and search.depth_at(usual) < _CLEAR_M:
        return usual
    return search.place(block.bounds, free) or search.tight_place() or usual


@dataclass(slots=True)
class Approach:
    """The steps that one instruction takes, so that its hands can get to their goal."""

    goal: tuple[float, float] | None = None
    tries: int = 0

    def step_up(
        self, body: Body, target: TargetRef, sides: Sequence[Side], wrists: WristsFrom, failure: CannotError
    ) -> float:
        """After a `failure` to reach. Gives the time to try again, or raises CannotError."""
        walk, plan = body.motion.walk, body.motion.walk_plan
        is_held = plan is not None and bool(plan.held_by)
        if (is_held or body.motion.walks_until > body.time) and not self._has_the_legs(body):
            ends_at = Placement(*plan.errand.goal) if plan and is_held else walk.goal
            if distance_to(body, target, ends_at) > NEAR_M:
                raise failure
            return max(walk.end, body.time + is_held * _WAIT_S)
        others = (body.goal_of(side) for side in SIDES if side not in sides)
        pinned = body.motion.situation.clip or any(goal and not goal.on_body for goal in others)
        if pinned or self.tries == _STEPPINGS or body.world.holder(target.name) is body:
            raise failure
        floor, start = body.world.room().floor(), np.array(walk.goal[:2])
        search = _Search(body, floor, start, target, wrists)
        place = search.place(_bounds(body, target, wrists), sides) or search.tight_place()
        if place is None:
            raise search.failure(failure)
        if hypot(*walk.goal.sees(place)) + abs(remainder(place.heading - walk.goal.heading, tau)) < 0.01:
            raise failure
        for side in sides:
            bring_along(body, side)
        errand = Errand(floor_for(body), np.array(place[:2]), place.heading, set_off(body, 0.0))
        try:
            walk_among_others(body, errand)
        except NoWayError:
            raise failure from None
        self.goal, self.tries = place[:2], self.tries + 1
        return max(body.motion.walk.end - _HAND_LEAD_S, body.time + _HAND_LEAD_S)

    def stop(self, body: Body) -> None:
        if self._has_the_legs(body):
            body.walk(stop_walk(body.motion.walk, body.time))

    def _has_the_legs(self, body: Body) -> bool:
        plan = body.motion.walk_plan
        return plan is not None and tuple(plan.errand.goal) == self.goal


def set_off(body: Body, beyond: float) -> float:
    """The body rises, and hands `beyond` so many metres come along. Gives the time of its first step."""
    gather_hands(body, beyond)
    body.hold_posture({}, 0.6)
    stoop = body.motion.stoop
    stays_low = (abs(stoop.final) > 1e-6).any()
    rising = 0.0 if stays_low else 0.6 * max(stoop.end - body.time, 0.0)
    return max(body.time + rising, get_up(body))


def distance_to(body: Body, target: TargetRef, place: Placement) -> float:
    """Along the floor, to its nearest side."""
    block = target.block(body.world)
    low_high = block.bounds if block else np.tile(target.pose(body.world)[:3, 3], (2, 1))
    return hypot(*(np.clip(place[:2], *low_high[:, ::2]) - place[:2]))


class _Search:
    """Tries places with the whole body. That is slow, so each failure rules out all that it can."""

    def __init__(
        self, body: Body, floor: Floor, start: Floats, target: TargetRef, wrists: WristsFrom
    ) -> None:
        self._body, self._floor, self._start, self._target, self._wrists = body, floor, start, target, wrists
        self._obstacles = body.world.obstacles()
        self._fits: list[Fit] = []
        self._reaching: list[tuple[float, Placement]] = []

    def depth_at(self, place: Placement) -> float:
        """How far a body that reaches from there gets into things; infinite if it does not reach."""
        pose = pose_on_floor(place)
        fit = fit_body(self._body.arm, pose, self._wrists(pose), self._obstacles)
        self._fits.append(fit)
        if not serves(fit, self._target.slack):
            return inf
        self._reaching.append((fit.blocked, place))
        return fit.blocked

    def place(self, bounds: Floats, sides: Sequence[Side]) -> Placement | None:
        """The handiest that can be walked to and is clear, else one at which the body only touches things."""
        spots, reach = self._spots(bounds)
        best, least = None, _TOUCH_M
        while len(spots) and len(self._fits) < (_FITS if best is None else _FITS // 2) and least > _CLEAR_M:
            spot, apart = spots[0], length(spots - spots[0])
            if is_shut_off(self._floor, spot, bounds):
                left = apart > 0
            elif (depth := self.depth_at(place := self._facing(spot, bounds, sides))) < least:
                try:
                    find_path(self._floor, self._start, spot)
                    best, least, left = place, depth, apart > _OTHER_PLACE_M
                except NoWayError:
                    left = apart > 0.5
            elif (short := self._fits[-1].short - self._target.slack[0]) > 0.01:
                # Only a place that is so much nearer can do. The nearest of all tells what is lacking.
                left = (reach < reach[0] - 0.01) & (reach < max(reach[0] - short, reach.min()) + 0.03)
            else:
                left = apart > _OTHER_PLACE_M * (1 + len(self._fits) // 3)
            spots, reach = spots[left], reach[left]
        return best

    def tight_place(self) -> Placement | None:
        """Of those tried that can be walked to, the one least in things, unless the target is shut in."""
        centre = self._target.pose(self._body.world)[:3, 3]
        others = self._body.world.obstacles((self._target.name,))
        for _, place in sorted(self._reaching):
            ends = np.array([centre + _ABOVE_M * UP, (place.x, centre[1], place.z)])
            if not intrusion(others, np.linspace(centre, ends, 60), _TOUCH_M / 2).any(axis=0).all():
                with suppress(NoWayError):
                    find_path(self._floor, self._start, np.array(place[:2]))
                    return place
        return None

    def failure(self, otherwise: CannotError) -> CannotError:
        """Why no place suits."""
        name = self._target.name
        if self._reaching:
            return CannotError(f'"{name}" is out of reach: other things are in the way from every side')
        nearest = min(self._fits, key=lambda fit: fit.short, default=None)
        return out_of_reach(name, nearest) if nearest else otherwise

    def _facing(self, spot: Floats, bounds: Floats, sides: Sequence[Side]) -> Placement:
        """An arm gets highest straight before its own shoulder."""
        place, (across, height, _) = facing(spot, bounds), self._body.skeleton.points["l_shoulder"]
        if bounds[0, 1] < height + _OVERHEAD_M or len(sides) > 1:
            return place
        turn = atan2(across, float(length(bounds.mean(axis=0)[::2] - spot)))
        return place.beside(0.0, -turn if "left" in sides else turn)

    def _spots(self, bounds: Floats) -> tuple[Floats, Floats]:
        """Those with room to stand, the handiest first, and how far each is from the target's middle."""
        centre, leg = bounds.mean(axis=0)[::2], leg_length(self._body.skeleton)
        x, _, z = self._target.pose(self._body.world)[:3, 2]
        is_point = (bounds[0] == bounds[1]).all()  # For the wrist, which is a hand nearer than what it holds.
        spots, costs = spots_around(self._start, bounds, atan2(x, z), _NEAREST_M - 0.12 * is_point)
        reach, edge = length(spots - centre), float(length((bounds[1] - bounds[0])[::2])) / 2
        spots, costs, reach = (each[reach < _FURTHEST_M + edge] for each in (spots, costs, reach))
        room = self._floor.clearance(spots, _EASY_ROOM_M)
        easy = CAPTURED["picking"]["ahead"] * leg + _WRIST_TO_GRIP_M
        costs += 2 * np.maximum(easy - reach, 0.0) + 3 * (_EASY_ROOM_M - room)
        costs += 0.3 * length(spots - self._start)
        order = np.argsort(costs, kind="stable")
        order = order[room[order] >= _LEAST_ROOM_M]
        return spots[order], reach[order]


def _bounds(body: Body, target: TargetRef, wrists: WristsFrom) -> Floats:
    """What is to be faced: the object that is taken, else the place that the hands go to."""
    wanted, block = wrists(body.stands_at()), target.block(body.world)
    if block and not any(map(body.holding, wanted)):
        return block.bounds
    return np.tile(np.mean([each.positions.mean(axis=0) for each in wanted.values()], axis=0), (2, 1))


def _load(body: Body, floor: Floor, target: Block) -> float:
    """How much further than usual from furniture a body stands, for what it carries and does not clear it."""
    low, high = target.bounds[:, ::2]
    top = floor.near(low - _PART_M, high + _PART_M).spans.max(initial=0.0) + _OVER_TOP_M
    blocks = [b for name in body.motion.holds if (b := body.world.block(name)) and b.bounds[0, 1] < top]
    ahead = pose_on_floor(body.placement())[:3, 2]
    return min(max([0.0, *(2 * float(block.extent(ahead)) - 0.1 for block in blocks)]), 0.18)
