"""Chooses a hand's way: clear of the furniture and the body, and with no strain on the arm."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from greta.body.arm import Arm, ArmPose, wrist_angles, wrist_rotation
from greta.body.blocks import Block, intrusion
from greta.body.collision import TRUNK_SQUARENESS, push_out
from greta.body.frame import Transform
from greta.body.grips import MIRRORS, UP, Side
from greta.body.hand_path import arched
from greta.geometry.rotation import angle_between, length, rotate, slerp
from greta.mmu.stoop import chests_in, legs_in
from greta.model.arrays import Floats
from greta.world.body import Body

_SHARES = np.linspace(0, 1, 11)
_HEIGHTS = 4 * _SHARES * (1 - _SHARES)
# Outwards, up and forward, in metres at the middle of the way.
_ARCHES = np.array(list(product((0.0, 0.12), (0.0, 0.06, 0.13, 0.22), (0.0, -0.07, -0.15, 0.08))))
_PAST_THE_KNEES = np.array(list(product((0.0, 0.12), (0.0, 0.06, 0.13, 0.22), (0.15, 0.22))))
_LIFT_M = 0.04
_FINGERTIP = 0.3  # From the wrist, in arm lengths.
_WRIST_M, _FINGERS_M = 0.035, 0.02  # Radii.
_CLEARANCE_M = 0.02  # From the body, for breath and sway.
_CRAMPED = 0.52  # A wrist nearer to its shoulder than this, in arm lengths.
_EASY_SWIVEL = 0.25
_JOINT_RAD_S = 3.5  # A mean. The peak then lies between those of calm and fast captured gesture.
# What a metre of each fault costs at each point of the way, against a metre of arch. Tuned by eye.
_IN_FURNITURE, _IN_BODY, _TOO_NEAR, _TOO_FAR = 8, 12, 10, 6
_ASKEW = 3  # The same for a radian by which a loaded wrist cannot turn.


class Arch(NamedTuple):
    detours: dict[Side, Floats]
    metres: float
    seconds: float
    """The least in which the joints go that way at ease."""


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
    arm, before = body.arm, body.motion.stoop.sample(np.array([body.time]))[0]
    stoops, ground = before + _SHARES[:, None] * (stoop - before), Transform.of(place)
    chests, nape = ground @ chests_in(body.skeleton, stoops, body.seat), arm.shoulder * (0, 1, 1)
    carried = (chests.carry(nape) - ground.carry(nape)) * on_body
    upright = ground @ chests_in(body.skeleton, np.zeros((1, 4)), body.seat)
    stoops_with_load = stoops.any() and any(map(body.holding, ends))
    choices = np.vstack([_ARCHES, _PAST_THE_KNEES]) if stoops_with_load else _ARCHES
    back, blocks, costs = chests.inverted(), body.world.blocks((subject,)), length(choices)
    ways = {}
    for side, end in ends.items():
        mirror, start, goal = MIRRORS[side], body.wrist(side), body.goal_of(side)
        name = body.holding(side)
        sideways = mirror * (not (name and len(ends) == 2), 1, 1)
        arches = (choices * sideways + UP * _LIFT_M * bool(name)) @ place[:3, :3].T
        position = end[0][:3, 3] if end else upright.carry(body.rest_of(side))[0]
        turned = slerp(start[:3, :3], end[0][:3, :3] if end else place[:3, :3], _SHARES)
        straight = start[:3, 3] + _SHARES[:, None] * (position + carried - start[:3, 3])
        wrists = straight + _HEIGHTS[:, None] * arches[:, None]
        swivels = goal.swivel if goal else _EASY_SWIVEL, end[1] if end else _EASY_SWIVEL
        swivel = np.linspace(*swivels, len(_SHARES))
        targets = back.carry(wrists) * mirror
        placed = arm.place(targets, np.broadcast_to(swivel, targets.shape[:-1]))
        strain = _reach_strain(arm, placed, targets)
        balls = [(wrists, _WRIST_M), (wrists - _FINGERTIP * arm.length * turned[..., 1], _FINGERS_M)]
        if name:
            strain += _wrist_strain(placed, back.rotation @ turned * np.outer(mirror, mirror))
        if name and (load := body.world.block(name)):
            turn = turned @ start[:3, :3].T
            centres = wrists + rotate(turn, load.centre - start[:3, 3])
            balls += _balls_in(load, centres)
            strain += _leg_strain(body, place, stoops, load, centres, turn)
        points, radii = np.array([points for points, _ in balls]), np.array([radius for _, radius in balls])
        strain += _IN_FURNITURE * intrusion(blocks, np.moveaxis(points, 0, -2), radii).sum(axis=-1)
        spheres = np.moveaxis(back.carry(points), 0, -2)
        strain += _IN_BODY * length(push_out(arm.body.trunk, TRUNK_SQUARENESS, spheres, radii + _CLEARANCE_M))
        costs = costs + strain[:, 1:-1].sum(axis=1)
        ways[side] = arches, length(np.diff(wrists, axis=1)).sum(axis=1), _turns(placed)
    best = int(costs.argmin())
    # The pace along the way is highest at its middle.
    pace = 0.45 + 0.55 * (_HEIGHTS[1:] + _HEIGHTS[:-1]) / 2
    return Arch(
        {side: arched(way[0][best]) for side, way in ways.items()},
        max(float(way[1][best]) for way in ways.values()),
        max(float((way[2][best] * pace).max()) for way in ways.values()) * (len(_SHARES) - 1) / _JOINT_RAD_S,
    )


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


def _leg_strain(
    body: Body, place: Floats, stoops: Floats, load: Block, centres: Floats, turn: Floats
) -> Floats:
    """(arches, shares), for a load at `centres` (arches, shares, 3) after the `turn` (shares, 3, 3)."""
    points, radii = legs_in(body.arm.body, stoops, body.seat)
    offsets = points @ place[:3, :3].T + place[:3, 3] - centres[:, :, None]
    gaps = replace(load, centre=np.zeros(3)).distance(offsets @ turn) - radii
    strain: Floats = _IN_BODY * np.maximum(_CLEARANCE_M - gaps.min(axis=-1), 0.0)
    return strain


def _turns(placed: ArmPose) -> Floats:
    """The radians by which the shoulder or the elbow turns from each point of a way to the next."""
    shoulder = angle_between(placed.upper_arm[:, 1:], placed.upper_arm[:, :-1])
    return np.maximum(shoulder, np.abs(np.diff(placed.elbow_angle)))
