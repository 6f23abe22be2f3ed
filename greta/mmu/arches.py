"""Chooses a hand's way: clear of the furniture and the body, and with no strain on the arm."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from greta.body.arm import Arm, ArmPose, wrist_angles, wrist_rotation
from greta.body.blocks import Block, intrusion
from greta.body.collision import TRUNK_SQUARENESS, push_out
from greta.body.frame import Transform
from greta.body.grips import MIRRORS, UP
from greta.body.hand_path import curved, drawn_back
from greta.body.sides import Side
from greta.geometry.rotation import angle_between, length, rotate, slerp
from greta.mmu.stoop import chests_in, legs_in
from greta.model.arrays import Floats
from greta.performers.trunk import CHORD
from greta.world.body import Body

THROUGH_M = 0.02
"""What gets deeper than this into something is taken to pass through it."""

_SHARES = np.linspace(0, 1, 11)
_HEIGHTS = 4 * _SHARES * (1 - _SHARES)
# Outwards, up and forward, in metres at the middle of the way.
_ARCHES = np.array(list(product((0.0, 0.12), (0.0, 0.06, 0.13, 0.22), (0.0, -0.07, -0.15, 0.08))))
_PAST_THE_KNEES = np.array(list(product((0.0, 0.12), (0.0, 0.06, 0.13, 0.22), (0.15, 0.22))))
_SQUAT_M = 0.08  # Nobody who stands holds a load out that far.
# For a way into a bin or a rack: from where the hand comes to each end, in the same directions.
_OPENINGS = np.array(
    [(0, 0.2, 0), (0, 0.4, 0), (0, 0.6, 0), (0, 0.1, -0.25), (0, 0.4, -0.25), (0.4, 0.1, -0.35)]
)
_WIDE_OPENINGS = np.array([(0.4, 0.3, -0.7), (-0.3, 0.2, -0.35)])  # Slow, so only if all else fails.
_FINER = np.maximum(1 - np.abs(np.linspace(0, 10, 31)[1:-1, None] - np.arange(11)), 0)  # For thin walls.
_GRAZE_M = 0.006
# A way that still touches is bent further: at its start, its end or both, along each axis, by less and less.
_NUDGES = np.array(
    [np.outer(ends, axis) for ends in product((-1, 0, 1), repeat=2) if any(ends) for axis in np.eye(3)]
)
_NUDGES_M = (0.16, 0.12, 0.08, 0.05)
_COST = attrgetter("cost")
_LIFT_M = 0.04
_FINGERTIP = 0.32  # From the wrist, in arm lengths.
_FOREARM_M, _WRIST_M, _FINGERS_M = 0.03, 0.035, 0.025  # Radii.
_CLEARANCE_M = 0.02  # From the body, for breath and sway.
_CRAMPED = 0.52  # A wrist nearer to its shoulder than this, in arm lengths.
_EASY_SWIVEL = 0.25
_JOINT_RAD_S = 3.5  # A mean. The peak then lies between those of calm and fast captured gesture.
# What a metre of each fault costs at each point of the way, against a metre of arch. Tuned by eye.
_IN_FURNITURE, _IN_BODY, _TOO_NEAR, _TOO_FAR = 30, 12, 10, 6
_SLOW, _EASY_S = 2, 1.3  # A way that takes longer passes a place where the elbow swings round.
_DEEPEST = 150  # Once more for the deepest point, since a thin wall is soon passed.
_ASKEW = 3  # The same for a radian by which a loaded wrist cannot turn.


class Arch(NamedTuple):
    detours: dict[Side, Floats]
    metres: float
    seconds: float
    """The least in which the joints go that way at ease."""
    is_clear: bool
    """Whether it does no more than graze things."""


def find_arch(
    body: Body,
    place: Floats,
    ends: Mapping[Side, tuple[Floats, float] | None],
    stoop: Floats,
    subject: str = "",
    on_body: bool = False,
) -> Arch:
    """`ends` has each wrist's pose (4, 4) in the world and its swivel, or None for its rest.

    The body stands at `place` (4, 4) and goes to `stoop` meanwhile. The hands may touch the `subject`.
    Ends that are `on_body` go with the shoulders, as a `HandGoal` does.
    """
    before = body.motion.stoop.sample(np.array([body.time]))[0]
    stoops = before + _SHARES[:, None] * (stoop - before)
    chests, obstacles = (
        Transform.of(place) @ chests_in(body.skeleton, stoops, body.seat),
        body.world.obstacles((subject,)),
    )
    ways = [_Way(body, place, stoops, chests, side, end, on_body) for side, end in ends.items()]
    loaded = any(map(body.holding, ends))
    together = loaded and len(ends) == 2
    squats = stoops[:, 0].max() > _SQUAT_M
    arches = np.vstack([_ARCHES, _PAST_THE_KNEES]) if loaded and squats else _ARCHES
    bends = {}
    for way in ways:
        sideways = MIRRORS[way.side] * (not together, 1, 1)
        heights = (arches * sideways + UP * _LIFT_M * bool(way.load_name)) @ place[:3, :3].T
        bends[way] = np.stack([heights, heights], axis=1) * 4 / 3
    best = _best(bends, obstacles)
    if best.depth > _GRAZE_M:
        best = min(best, _best(_by_way_of(_OPENINGS, ways, place), obstacles), key=_COST)
    for size in _NUDGES_M:
        if best.depth <= _GRAZE_M:
            break
        nudges = size * _NUDGES @ place[:3, :3].T
        best = min(best, _best({way: best.bends[way] + nudges for way in ways}, obstacles), key=_COST)
    if not best.arch.is_clear:
        best = min(best, _best(_by_way_of(_WIDE_OPENINGS, ways, place), obstacles), key=_COST)
    return best.arch


def _by_way_of(openings: Floats, ways: Sequence["_Way"], place: Floats) -> dict["_Way", Floats]:
    """The bends that leave the start and come to the end through any two of these, or straight."""
    chord = np.mean([way.straight[-1] - way.straight[0] for way in ways], axis=0)
    openings = openings * MIRRORS[ways[0].side] * (len(ways) == 1, 1, 1) @ place[:3, :3].T
    first, last = (np.vstack([np.zeros(3), openings + sign * chord / 3]) for sign in (-1, 1))
    return dict.fromkeys(ways, np.array(list(product(first, last))))


class _Way:
    """One hand's way from start to end, at `_SHARES` of it."""

    def __init__(
        self,
        body: Body,
        place: Floats,
        stoops: Floats,
        chests: Transform,
        side: Side,
        end: tuple[Floats, float] | None,
        on_body: bool,
    ) -> None:
        self.body, self.place, self.stoops, self.side = body, place, stoops, side
        self.back, self.start, self.load_name = chests.inverted(), body.wrist(side), body.holding(side)
        arm, ground, goal, mirror = body.arm, Transform.of(place), body.goal_of(side), MIRRORS[side]
        nape, pitch = arm.shoulder * (0, 1, 1), stoops[:, 1] + CHORD * stoops[:, 2]
        carried = chests.carry(nape) - ground.carry(nape)
        rest = np.tile(body.rest_of(side) * mirror, (len(pitch), 1))
        free = ground.carry(drawn_back(arm.shoulder, rest, pitch) * mirror) + carried
        # An end that is not fixed in the room moves as the body stoops.
        drift = free if goal is None else carried * goal.on_body
        first = self.start[:3, 3] + drift - drift[0]
        last = end[0][:3, 3] + carried * on_body if end else free
        self.straight = first + _SHARES[:, None] * (last - first)
        self.turned = slerp(self.start[:3, :3], end[0][:3, :3] if end else place[:3, :3], _SHARES)
        self.swivel = np.linspace(
            goal.swivel if goal else _EASY_SWIVEL, end[1] if end else _EASY_SWIVEL, len(_SHARES)
        )

    def tried(self, bends: Floats, obstacles: Sequence[Block]) -> "_Trial":
        """With each of the `bends` (choices, 2, 3), which `curved` takes."""
        body, arm, back, turned, mirror = self.body, self.body.arm, self.back, self.turned, MIRRORS[self.side]
        wrists = self.straight + curved(bends[:, 0], bends[:, 1], _SHARES)
        targets = back.carry(wrists) * mirror
        placed = arm.place(targets, np.broadcast_to(self.swivel, targets.shape[:-1]))
        strain = _reach_strain(arm, placed, targets)
        balls = [(wrists, _WRIST_M), (wrists - _FINGERTIP * arm.length * turned[..., 1], _FINGERS_M)]
        elbows = back.inverted().carry(placed.elbow * mirror)
        more = [(wrists + share * (elbows - wrists), _FOREARM_M) for share in (0.3, 0.65)]
        more.append(((wrists + balls[1][0]) / 2, _WRIST_M))
        more.append((elbows, _FOREARM_M))
        if self.load_name:
            strain += _wrist_strain(placed, back.rotation @ turned * np.outer(mirror, mirror))
        if self.load_name and (load := body.world.block(self.load_name)):
            turn = turned @ self.start[:3, :3].T
            centres = wrists + rotate(turn, load.centre - self.start[:3, 3])
            balls += _balls_in(load, centres)
            more += _corners_of(load, centres, turn)
            strain += _leg_strain(body, self.place, self.stoops, load, centres, turn)
        points, radii = (np.array(each) for each in zip(*balls, *more, strict=True))
        spheres, room = (
            np.moveaxis(back.carry(points[: len(balls)]), 0, -2),
            radii[: len(balls)] + _CLEARANCE_M,
        )
        strain += _IN_BODY * length(push_out(arm.body.trunk, TRUNK_SQUARENESS, spheres, room))
        depths = intrusion(obstacles, _FINER @ points, radii[:, None, None])
        # What touches at an end, as fingers do on a table, is no fault of the way.
        depths = np.maximum(
            depths - depths[..., [0, -1]].min(axis=1, keepdims=True).max(axis=2, keepdims=True), 0.0
        )
        costs = strain[:, 1:-1].sum(axis=1) + _IN_FURNITURE * depths.sum(axis=(0, 2))
        costs += _DEEPEST * depths.max(axis=(0, 2))
        return _Trial(
            costs, depths.max(axis=(0, 2)), length(np.diff(wrists, axis=1)).sum(axis=1), _turns(placed)
        )


class _Trial(NamedTuple):
    """For each choice of a way."""

    costs: Floats
    depths: Floats
    metres: Floats
    turns: Floats


class _Choice(NamedTuple):
    cost: float
    depth: float
    """How far it goes into furniture."""
    bends: dict[_Way, Floats]
    arch: Arch


def _best(bends: Mapping[_Way, Floats], obstacles: Sequence[Block]) -> _Choice:
    trials = [way.tried(each, obstacles) for way, each in bends.items()]
    # The pace along the way is highest at its middle.
    pace = 0.45 + 0.55 * (_HEIGHTS[1:] + _HEIGHTS[:-1]) / 2
    seconds = (
        np.max([trial.turns * pace for trial in trials], axis=(0, 2)) * (len(_SHARES) - 1) / _JOINT_RAD_S
    )
    heights = 0.375 * length(next(iter(bends.values()))).sum(axis=1)
    costs = heights + sum(trial.costs for trial in trials) + _SLOW * np.maximum(seconds - _EASY_S, 0.0) ** 2
    best = int(costs.argmin())
    chosen = {way: each[best] for way, each in bends.items()}
    metres = max(float(trial.metres[best]) for trial in trials)
    detours = {way.side: curved(*each) for way, each in chosen.items()}
    depth = max(float(trial.depths[best]) for trial in trials)
    arch = Arch(detours, metres, float(seconds[best]), depth < THROUGH_M)
    return _Choice(float(costs[best]), depth, chosen, arch)


def _reach_strain(arm: Arm, placed: ArmPose, targets: Floats) -> Floats:
    cramped = np.maximum(_CRAMPED - length(targets - arm.shoulder) / arm.length, 0)
    strain: Floats = _TOO_NEAR * cramped + _TOO_FAR * length(placed.wrist - targets)
    return strain


def _wrist_strain(placed: ArmPose, hand: Floats) -> Floats:
    wrist = wrist_rotation(wrist_angles(placed.forearm, -hand[..., 0], -hand[..., 1]))
    return _ASKEW * angle_between(placed.forearm @ wrist, hand)


def _balls_in(load: Block, centres: Floats) -> list[tuple[Floats, float]]:
    """The lowest and the highest that fit in a load, with their radius."""
    radius = float(min(load.half.min(), load.extent(UP)))
    return [(centres + sign * UP * (load.extent(UP) - radius), radius) for sign in (-1, 1)]


def _corners_of(load: Block, centres: Floats, turn: Floats) -> list[tuple[Floats, float]]:
    """Balls in its four lowest corners, which are the first to catch on a rim."""
    radius = _FINGERS_M
    half = np.maximum(load.half - radius / 2, 0.0) * ((0.7, 1, 0.7) if load.round else 1)
    corners = (np.array(list(product((-1, 1), repeat=3))) * half) @ load.axes.T
    return [(centres + turn @ corner, radius) for corner in corners[np.argsort(corners[:, 1])[:4]]]


def _leg_strain(
    body: Body, place: Floats, stoops: Floats, load: Block, centres: Floats, turn: Floats
) -> Floats:
    """(arches, shares), for a load at `centres` (arches, shares, 3) after the `turn` (shares, 3, 3)."""
    points, radii = legs_in(body.arm.body, stoops, body.seat)
    offsets = (points @ place[:3, :3].T + place[:3, 3]) @ turn - centres[:, :, None] @ turn
    gaps = replace(load, centre=np.zeros(3)).distance(offsets) - radii
    strain: Floats = _IN_BODY * np.maximum(_CLEARANCE_M - gaps.min(axis=-1), 0.0)
    return strain


def _turns(placed: ArmPose) -> Floats:
    """The radians by which the shoulder or the elbow turns from each point of a way to the next."""
    shoulder = angle_between(placed.upper_arm[:, 1:], placed.upper_arm[:, :-1])
    return np.maximum(shoulder, np.abs(np.diff(placed.elbow_angle)))
