"""Chooses how a body takes its hands to their goals: the crouch, bow and turn, the grip, and the elbows."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import radians
from typing import NamedTuple

import numpy as np

from greta.body import gait
from greta.body.arm import WRIST_HIGH, WRIST_LOW, Arm, wrist_angles, wrist_rotation
from greta.body.blocks import Block, intrusion
from greta.body.captured import CAPTURED
from greta.body.collision import TRUNK_SQUARENESS, push_out
from greta.body.footsteps import Footsteps, Placement
from greta.body.frame import Transform
from greta.body.grips import MIRRORS, UP, Wrists
from greta.body.legs import place_legs
from greta.body.seat import Seat
from greta.body.sides import Side
from greta.body.stride import Stride
from greta.geometry.rotation import angle_between, from_euler, length
from greta.mmu.reach_costs import add_reach_costs
from greta.model.arrays import Floats
from greta.model.curve import ramp
from greta.model.score import Posture as P
from greta.mpeg4.bap import JOINT_INDEX, JOINTS
from greta.mpeg4.proportions import Proportions
from greta.mpeg4.skeleton import BodySkeleton
from greta.performers.spine import chest_on_pelvis
from greta.performers.trunk import CHORD, stand
from greta.realizer.seated import seat_values, seated_bow

_CROUCHES = (0.0, 0.012, 0.05, 0.12, 0.22, 0.33, 0.44, 0.54, 0.62)  # In hip heights.
_BENDS = np.radians([0, 7, 14, 22, 30, 38, 47, 56, 66, 78, 88, 98])
_TURNS = np.radians([0, -12, 12, -26, 26, -42, 42])
_SEATED_BENDS = (7, 5)  # How many of the bends someone seated has, without a desk and at one.
_BENCH_HEIGHTS = (0.55, 0.75)  # Of the wrists, in hip heights: from a low place to a bench.
_AT_THE_HIPS = 0.62  # Of a bend; the spine takes the rest.
_HIP_RANGE, _SPINE_RANGE = radians(112), radians(60)
_WRIST_MARGIN = radians(2.5)  # For breath and sway.
_SWIVELS = np.array(
    [0.0, 0.25, 0.5, 0.8, 1.15, 1.55]
)  # The last is level, as over a board at shoulder height.
_EASY_WRIST = np.array([-0.55, 0.15, 0.05])
_EASY_REACH, _HANGING = 0.88, 0.07  # In arm lengths; and how much more for an arm that hangs.
_HANGING_HEIGHT = 1.15  # Of the wrists, in hip heights.
_SHORTLISTS = (60, 700)
_NEARLY_M = 0.25
_MISS_M, _MISS_RAD = 0.004, radians(1)
# Points down a leg, as shares of its hip, knee and ankle; and the leg's radius at those, in knee radii.
_ALONG_LEG = np.maximum(1 - np.abs(np.linspace(0.25, 1.75, 7)[:, None] - (0, 1, 2)), 0)
_LEG_GIRTHS = np.array([1.4, 1.0, 0.7])
# The same along an arm: shares of its wrist, elbow and shoulder.
_ALONG_ARM = np.maximum(1 - np.abs(np.append(np.linspace(0.15, 1.55, 8), 2)[:, None] - (0, 1, 2)), 0)
_ARM_RADIUS, _TRUNK_RADIUS = 0.07, 0.2  # In arm lengths.
_HEAD_M, _HEADROOM_M = 0.11, 0.15
_ON_THE_WAY = (0.4, 0.55, 0.7, 0.85, 1.0)
_PICKING = CAPTURED["picking"]
_CAPTURED_LEG_M = 0.82
_START_S = 0.45  # What the smallest change of stoop takes.
_BEND_AS_CROUCH_M = 0.35  # A radian of bend takes as long as this much crouch.


class Fit(NamedTuple):
    stoop: Floats
    choice: int
    """Which of the wrist poses."""
    rotations: dict[Side, Floats]
    swivels: dict[Side, float]
    short: float
    """By how many metres a wrist misses."""
    askew: float
    blocked: float = 0.0
    """How many metres deep the trunk, a leg, an arm or a hand is in something."""

    @property
    def reaches(self) -> bool:
        return self.short < _MISS_M and self.askew < _MISS_RAD


def fit_body(
    arm: Arm,
    place: Floats,
    wrists: Mapping[Side, Wrists],
    blocks: Sequence[Block] = (),
    upright: bool = False,
    seat: Seat | None = None,
) -> Fit:
    """The easiest way for a body that stands at `place` (4, 4), or else the one that comes nearest.

    The hands' choices go together, index by index. A hand with one choice keeps it for all.
    """
    stoops, chests, effort = _stoops(arm.body.skeleton, seat)
    rows = np.arange(1 if upright else len(stoops))
    chests = Transform.of(place) @ chests.rows(rows)
    blocks = [block for block in blocks if Block.distance(block, place[:3, 3] + UP) < 2.0]
    crowding, sunk = _body_in(blocks, arm, place, chests, seat)
    of_stoops = effort[rows] + 25 * crowding + np.minimum(80 * sunk, 4.0)
    costs, ranks = _first_costs(arm, wrists, stoops[rows], chests, of_stoops, bool(seat))
    back = chests.inverted()
    count = min(_SHORTLISTS[-1], len(ranks))
    order = np.flatnonzero(ranks <= np.partition(ranks, count - 1)[count - 1])
    order = order[np.argsort(ranks[order], kind="stable")]
    least = np.inf
    for size in _SHORTLISTS:
        hopeful = order[:size][costs.ravel()[order[:size]] <= least]  # The arms only add to a cost.
        stoop, choice = np.unravel_index(hopeful, costs.shape)
        tried = {}
        for side, wanted in wrists.items():
            own = np.minimum(choice, len(wanted.positions) - 1)
            turned = None if wanted.rotations is None else back.rotation[stoop] @ wanted.rotations[own]
            targets = back.rows(stoop).carry(wanted.positions[own]) * MIRRORS[side]
            arms = _arms(arm, side, targets, turned, chests.rows(stoop), blocks)
            hand = 0.0 if wanted.sunk is None else wanted.sunk[own]
            tried[side] = arms._replace(blocked=np.maximum(arms.blocked, hand))
        totals = costs[stoop, choice] + sum(each.cost for each in tried.values())
        best, least = int(totals.argmin()), totals.min()
        fit = Fit(
            stoops[stoop[best]],
            int(choice[best]),
            {side: chests.rotation[stoop[best]] @ each.rotation[best] for side, each in tried.items()},
            {side: float(each.swivel[best]) for side, each in tried.items()},
            max(float(each.short[best]) for each in tried.values()),
            max(float(each.askew[best]) for each in tried.values()),
            max(float(sunk[stoop[best]]), *(float(each.blocked[best]) for each in tried.values())),
        )
        if fit.reaches and sum(each.cost[best] for each in tried.values()) < 0.8 * len(tried):
            break
    if not fit.reaches and fit.short < _NEARLY_M and (crowding.any() or sunk.any()):
        # All that keep clear may have pushed those that get there off the list.
        regardless = fit_body(arm, place, wrists, (), upright, seat)
        return regardless._replace(blocked=np.inf) if regardless.reaches else fit
    return fit


def _first_costs(
    arm: Arm, wrists: Mapping[Side, Wrists], stoops: Floats, chests: Transform, costs: Floats, seated: bool
) -> tuple[Floats, Floats]:
    """From the `costs` of stoops, those of (stoops, poses); and in one row with a guess at the wrists'."""
    # At a bench people bend at the hips, and leave their knees nearly straight and their arms long.
    hips = arm.body.skeleton.points["l_hip"][1]
    lowest = min(wanted.positions[:, 1].mean() for wanted in wrists.values()) / hips
    at_bench = float(ramp(np.array(lowest), *_BENCH_HEIGHTS))
    costs = costs + at_bench * np.clip(25 * (stoops[:, 0] / hips - _CROUCHES[1]), 0.0, 2.5)
    easy = _EASY_REACH + _HANGING * at_bench * (lowest < _HANGING_HEIGHT and not seated)
    costs = np.add.outer(costs, sum(wanted.costs for wanted in wrists.values()))
    strains, count = np.zeros_like(costs), costs.shape[1]
    for side, wanted in wrists.items():
        shoulders = chests.carry(arm.shoulder * MIRRORS[side])
        places = np.resize(wanted.positions, (count, 3))
        fingers = places[:0] if wanted.rotations is None else np.resize(-wanted.rotations[..., 1], (count, 3))
        add_reach_costs(costs, strains, shoulders, chests.rotation, places, fingers, arm.length, easy)
    return costs, (costs + strains).ravel()


def _body_in(
    blocks: Sequence[Block], arm: Arm, place: Floats, chests: Transform, seat: Seat | None
) -> tuple[Floats, Floats]:
    """For each stoop, in metres: the room that head and chest lack, and how deep trunk or legs are sunk."""
    points, count = arm.body.skeleton.points, len(chests.shift)
    if not blocks:
        return np.zeros(count), np.zeros(count)
    spine = chests.carry_all(
        np.array([points["l_eyeball_joint"] * (0, 1, 0.5), points["vt6"], points["vl3"]])
    )
    depths = intrusion(blocks, spine, _HEADROOM_M)
    sunk = np.maximum(depths.max(axis=1) - _HEADROOM_M + _TRUNK_RADIUS * arm.length, 0.0)
    if not seat:
        centres, radii = _standing_balls(arm.body)
        lower = intrusion(blocks, centres @ place[:3, :3].T + place[:3, 3], radii).max(axis=1)
        sunk = np.maximum(sunk, lower.repeat(len(_TURNS))[:count])
    return depths[:, :2].sum(axis=1), sunk


@lru_cache(maxsize=16)
def _standing_balls(body: Proportions) -> tuple[Floats, Floats]:
    """The legs in each stoop, and the head on its way there. The turns, which change little, are left out."""
    skeleton = body.skeleton
    stoops, crown = _stoops(skeleton, None)[0][:: len(_TURNS)], skeleton.points["skull_tip"] - _HEAD_M * UP
    legs, radii = legs_in(body, stoops)
    heads = [chests_in(skeleton, share * stoops).carry(crown) for share in _ON_THE_WAY]
    return np.concatenate([legs, np.stack(heads, axis=1)], axis=1), np.append(radii, [_HEAD_M] * len(heads))


def chests_in(skeleton: BodySkeleton, stoops: Floats, seat: Seat | None = None) -> Transform:
    """The chest of a body that stands or sits at the origin, for each of the stoops (stoops, 4)."""
    stride, posture = _standing(skeleton, stoops, seat)
    return stride.pelvis @ chest_on_pelvis(skeleton, posture)


def legs_in(body: Proportions, stoops: Floats, seat: Seat | None = None) -> tuple[Floats, Floats]:
    """Balls that fill the same body's thighs and shins: centres (stoops, balls, 3) and radii, in metres."""
    skeleton = body.skeleton
    stride, angles = _standing(skeleton, stoops, seat)[0], np.zeros((len(stoops), len(JOINTS), 3))
    place_legs(skeleton, stride.parts, angles)
    thigh, legs = skeleton.points["l_knee"] - skeleton.points["l_hip"], []
    for side, ankle in zip("lr", stride.ankles, strict=True):
        hip = stride.hips.carry(skeleton.points[f"{side}_hip"])
        knee = hip + stride.hips.rotation @ from_euler(angles[:, JOINT_INDEX[f"{side}_hip"]]) @ thigh
        legs.append(_ALONG_LEG @ np.stack([hip, knee, ankle], axis=1))
    # The trunk's outline begins at the knees.
    knee_radius = (body.trunk[0, 3] - body.trunk[0, 2]) / 2
    return np.concatenate(legs, axis=1), np.tile(knee_radius * _ALONG_LEG @ _LEG_GIRTHS, 2)


def _standing(skeleton: BodySkeleton, stoops: Floats, seat: Seat | None) -> tuple[Stride, Floats]:
    walk = gait.gait_curve(Footsteps.standing(skeleton)).sample(np.zeros(len(stoops)))
    posture = np.zeros((len(stoops), len(P)))
    walk[:, [gait.CROUCH, gait.BOW]], posture[:, [P.LEAN, P.TURN]] = stoops[:, :2], stoops[:, 2:]
    if seat:
        here = replace(seat, poses=(seat.poses[-1]._replace(hips=Placement()),), desk=None)
        seated = seat_values(here, Footsteps.standing(skeleton).feet, skeleton)
        seated[gait.BOW] = seated_bow(seat, skeleton)
        walk += seated
    return stand(skeleton, walk, posture, stoops[:, 2], np.zeros(len(stoops))), posture


def seconds_for(change: Floats) -> float:
    """How long a change of stoop takes, at the pace of captured pick-ups."""
    crouch, bow, lean, turn = np.abs(change).tolist()
    size = crouch + _BEND_AS_CROUCH_M * max(bow + CHORD * lean, turn)
    usual = _CAPTURED_LEG_M * _PICKING["crouch"] + _BEND_AS_CROUCH_M * _PICKING["pitch"]
    return float(_START_S + (_PICKING["seconds"] - _START_S) * size / usual) if change.any() else 0.0


class _Arms(NamedTuple):
    cost: Floats
    rotation: Floats
    swivel: Floats
    short: Floats
    askew: Floats
    blocked: Floats


def _arms(
    arm: Arm,
    side: Side,
    targets: Floats,
    rotations: Floats | None,
    chests: Transform,
    blocks: Sequence[Block],
) -> _Arms:
    """The best elbow for each target, in the chest's frame."""
    flip, shape = np.outer(MIRRORS[side], MIRRORS[side]), (len(_SWIVELS), len(targets))
    placed = arm.place(np.broadcast_to(targets, (*shape, 3)), np.broadcast_to(_SWIVELS[:, None], shape))
    wrist = np.broadcast_to(_EASY_WRIST, (*shape, 3))
    if rotations is not None:
        wanted = rotations * flip
        wrist = wrist_angles(placed.forearm, -wanted[..., 0], -wanted[..., 1], exact=True)
        wrist = np.clip(wrist, WRIST_LOW + _WRIST_MARGIN, WRIST_HIGH - _WRIST_MARGIN)
    hand = placed.forearm @ wrist_rotation(wrist) * flip
    askew = np.zeros(shape) if rotations is None else angle_between(hand, rotations)
    short = length(placed.wrist - targets)
    forearm = np.stack([placed.elbow, (placed.elbow + placed.wrist) / 2, placed.wrist], axis=-2)
    sunk = length(push_out(arm.body.trunk, TRUNK_SQUARENESS, forearm, np.full(3, 0.08 * arm.length)))
    # A wrist near the end of its range has nothing left for the way there, or for a sway.
    strain = np.maximum(wrist / WRIST_HIGH, wrist / WRIST_LOW) ** 4 @ (0.4, 0.5, 0.5)
    cost = strain + 1.2 * (_SWIVELS[:, None] - 0.25) ** 2 + 30 * sunk + 10 * askew + 100 * short
    misses = (short >= _MISS_M) | (askew >= _MISS_RAD)
    cost += 20 * misses
    blocked = np.zeros(shape)
    if blocks and not misses.all():
        rows, wrists, elbows = (~misses).nonzero()[1], placed.wrist[~misses], placed.elbow[~misses]
        shoulders = elbows + arm.limb.upper * placed.upper_arm[~misses][..., 1]  # They follow a far hand.
        joints = np.stack([wrists, elbows, shoulders], axis=1) * MIRRORS[side]
        balls = _ALONG_ARM @ (joints @ chests.rotation[rows].swapaxes(1, 2) + chests.shift[rows, None])
        blocked[~misses] = intrusion(blocks, balls, _ARM_RADIUS * arm.length).max(axis=-1)
        cost += np.minimum(150 * blocked, 5.0)
    best = cost.argmin(axis=0), np.arange(len(targets))
    return _Arms(cost[best], hand[best], _SWIVELS[best[0]], short[best], askew[best], blocked[best])


@lru_cache(maxsize=16)
def _stoops(skeleton: BodySkeleton, seat: Seat | None) -> tuple[Floats, Transform, Floats]:
    """The stoops to choose from, upright first; the chest in each; and the effort of each."""
    choices = (_CROUCHES[:1], _BENDS[: _SEATED_BENDS[bool(seat.desk)]]) if seat else (_CROUCHES, _BENDS)
    crouch, bend, turn = np.array(list(product(*choices, _TURNS))).T
    # The thighs come up in a crouch and stop the pelvis, so the back rounds more.
    bow = np.minimum(_AT_THE_HIPS * bend, _HIP_RANGE - 1.3 * np.arccos(1 - crouch))
    lean = np.minimum(bend - bow, np.where(bend == _BENDS[-1], _SPINE_RANGE, np.inf))
    stoops = np.stack([crouch * skeleton.points["l_hip"][1], bow, lean, turn], axis=1)
    # Nobody crouches with an upright back, which would tip them over, or bows deeply on straight knees.
    effort = 0.8 * np.sqrt(crouch) + 0.6 * crouch + 1.8 * crouch**2
    effort += 0.6 * bend + 0.7 * bend**2 + 0.25 * np.abs(turn) + 1.2 * turn**2
    too_upright = np.maximum(np.minimum(1.7 * crouch, 0.6) - bend, 0)
    too_straight = np.maximum(0.2 * bend - 0.15 - crouch, 0)
    effort += 4 * too_upright + 4 * too_straight
    # A last resort: the spine stops a few degrees short of this, which the arm can mostly make up.
    effort += 2 * (lean > _SPINE_RANGE)
    chests = chests_in(skeleton, stoops, seat)
    if not seat:  # On the way to the floor, knees and back share the work as they do in captured people.
        nape = chests.carry(skeleton.points["l_shoulder"] * (0, 1, 1))[:, 1]
        drop = (nape[0] - nape) / skeleton.points["l_hip"][1]
        effort += 5 * ramp(drop, 0.3, 0.6) * np.abs(crouch - _PICKING["knee_share"] * drop)
    return stoops, chests, effort
