"""How an object is held against the body, to go where the body goes."""

from math import atan2, hypot

import numpy as np

from greta.body.blocks import intrusion
from greta.body.frame import Transform
from greta.body.grips import MIRRORS, UP
from greta.body.hand_path import HandGoal, HandMove
from greta.body.sides import SIDES, Side
from greta.geometry.rotation import about, rotate
from greta.geometry.transform import to_matrices
from greta.mmu.arches import find_arch
from greta.mmu.handling import bulk_of, let_go, seconds_to_go, straighten, warn_of_tight_place
from greta.mmu.slipping import Slips
from greta.mmu.stoop import fit_body, seconds_for
from greta.mmu.unit import CannotError
from greta.model.arrays import Floats
from greta.world.body import Body
from greta.world.poses import pose_on_floor

_FOREARM_PITCHES = np.radians([-40, -18, 5, 22, 45, 68])
_OVER_DESK_M = 0.05
_CARRY_TURNS = np.radians([0, 15, 32])


def carry(
    body: Body,
    name: str,
    speed: float = 1.0,
    at: Floats | None = None,
    ahead: float | None = None,
    above: float | None = None,
    delay: float = 0.0,
    keep_grip: bool = False,
) -> float:
    """Brings an object that is held to the body, level as it is, and gives the time at which it is there.

    `at` is its pose on the body. Else its centre is `ahead` of the pelvis and `above` it, if given.
    """
    place, pose = pose_on_floor(body.placement()), body.world.pose(name)
    poses, costs = (at[None], np.zeros(1)) if at is not None else _carrying(body, name, pose, ahead, above)
    slips = Slips.on(body, name, allowed=not keep_grip and len(body.motion.holds[name].grips) == 1)
    fit = fit_body(body.arm, np.eye(4), slips.wrists(poses, costs), upright=True)
    if fit.short > 0.02:
        raise CannotError(f'the arms are {100 * fit.short:.0f} cm too short to carry "{name}" there')
    carried, grips = slips.chosen(poses, fit)
    ends = {side: carried @ np.linalg.inv(grip) for side, grip in grips.items()}
    in_world = {side: (place @ end, fit.swivels[side]) for side, end in ends.items()}
    arch = find_arch(body, place, in_world, fit.stoop, on_body=True)
    if not arch.is_clear:
        warn_of_tight_place(body, name)
    seconds = max(seconds_to_go(arch.metres, speed) + 0.2, arch.seconds, seconds_for(body.motion.stoop.final))
    for side, end in ends.items():
        goal = HandGoal(end[:3, 3], end[:3, :3], fit.swivels[side], True, grips[side][:3, 3])
        body.steer(side, HandMove(body.time + delay, body.time + delay + seconds, goal, arch.detours[side]))
    slips.slide(body, fit, body.time + delay + seconds)
    straighten(body, seconds, delay)
    return body.time + delay + seconds


def _carrying(
    body: Body, name: str, pose: Floats, ahead: float | None, above: float | None
) -> tuple[Floats, Floats]:
    """Poses on the upright body to choose from, and their costs."""
    grips, arm, points = body.motion.holds[name].grips, body.arm, body.skeleton.points
    wrists = {side: pose @ np.linalg.inv(grip) for side, grip in grips.items()}
    side = next(iter(wrists))
    pitch = np.repeat(_FOREARM_PITCHES, len(_CARRY_TURNS))
    inwards = np.tile(_CARRY_TURNS, len(_FOREARM_PITCHES)) * (len(wrists) == 1)
    forearms = np.stack([0.1 - 0.5 * np.sin(inwards), -np.sin(pitch), np.cos(pitch)], axis=1)
    wanted = (points["l_elbow"] + (0.015, 0.01, 0.01) + 0.97 * arm.limb.lower * forearms) * MIRRORS[side]
    if len(wrists) == 2:
        x, _, z = (wrists["left"] - wrists["right"])[:3, 3]
        turns, wanted[:, 0] = about(1, np.full(len(pitch), atan2(z, x))), 0.0
    else:
        x, _, z = -wrists[side][:3, 1]
        turns = about(1, inwards * (-1 if side == "left" else 1) - atan2(x, z))
    between_wrists = np.mean([wrist[:3, 3] for wrist in wrists.values()], axis=0)
    centres = wanted + rotate(turns, pose[:3, 3] - between_wrists)
    if block := bulk_of(body, name):
        width, _, depth = block.extent(turns).T
        belly = arm.body.trunk[:, 3].max() + 0.03
        before = np.abs(centres[:, 0]) - width < points["l_shoulder"][0]
        centres[:, 2] = np.maximum(centres[:, 2], (belly + depth) * before)
    centres[:, 2] = centres[:, 2] if ahead is None else ahead
    centres[:, 1] = centres[:, 1] if above is None else points["HumanoidRoot"][1] + above
    costs = 1.5 * (pitch - 0.2) ** 2 + (inwards - 0.25) ** 2
    if seat := body.seat:  # It stays above the desk and the thighs.
        hips = seat.poses[-1].hip_height(body.skeleton)
        below = max(seat.desk.top if seat.desk else 0.0, hips + 0.08) + _OVER_DESK_M
        bottoms = np.minimum(centres[:, 1] - (block.extent(UP) if block else 0.0), wanted[:, 1])
        costs += 100 * np.maximum(below - hips - (bottoms - points["l_hip"][1]), 0.0)
    if block:  # It stays out of the bin or the rack that it comes from.
        place, balls = Transform.of(body.stands_at()), np.stack([centres, wanted])
        room = float(block.half.min()) + _OVER_DESK_M
        costs += np.minimum(40 * intrusion(body.world.obstacles(), place.carry(balls), room).sum(axis=0), 3.0)
    return to_matrices(centres, turns @ pose[:3, :3]), costs


def gather_hands(body: Body, beyond: float) -> None:
    """Hands that were left in the room, further than this from where the walk ends, come along."""
    for side in SIDES:
        goal = body.goal_of(side)
        if goal is None or goal.on_body or body.motion.hands[side][-1].end > body.time:
            continue
        if hypot(*(goal.position[::2] - body.motion.walk.goal[:2])) >= beyond:
            bring_along(body, side)


def bring_along(body: Body, side: Side) -> None:
    """A hand that has a goal in the room comes to the body, with what it holds."""
    if (goal := body.goal_of(side)) and not goal.on_body:
        if name := body.holding(side):
            carry(body, name)
        else:
            let_go(body, (side,))
