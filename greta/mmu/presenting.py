"""How an object that is held is kept still in the room, for the other hand or another person to get at."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from greta.body.blocks import Block, intrusion
from greta.body.grips import MIRRORS, UP, Wrists, clear_of
from greta.body.sides import Side
from greta.geometry.rotation import about
from greta.geometry.transform import to_matrices
from greta.mmu.fingers import GRASP_S, closed_on
from greta.mmu.handling import move_hands
from greta.mmu.slipping import Slips, slide_hands
from greta.mmu.unit import CannotError
from greta.mmu.wrists import as_choice, fit_arms, fit_to, grips_on
from greta.model.arrays import Floats
from greta.world.body import Body
from greta.world.poses import pose_on_floor, seen_from

TURNS = np.radians([0, -15, 15, -30, 30, -50, 50, -75, 75])

_RAISES_M = np.arange(0.0, 0.31, 0.05)
_AHEAD = 0.56  # From the body's middle to the near side of a workpiece, in arm lengths.
_CLEAR_M = 0.2  # Round a way that needs no arch.
_SPACE_M = 0.08  # Half the height that is kept free on a workpiece.


def elbow_height(body: Body) -> float:
    """In the stance that it has now."""
    points = body.skeleton.points
    return float(body.face(body.time)[1, 3] - points["l_eyeball_joint"][1] + points["l_elbow"][1])


def steady(body: Body, name: str, bare_top: bool = False) -> float | None:
    """Holds one of its `holds` still, before the body if it was being carried. None if it is so already.

    With `bare_top`, a hand that lies on top of it slides round to its side. Gives the time when it is ready.
    """
    (side, *others), block = body.motion.holds[name].grips, body.world.block(name)
    goal, centre = body.goal_of(side), body.world.pose(name)[:3, 3]
    if block is None or goal is None:
        return None
    on_top = _covers(body, as_choice(body.wrist(side)), block)[0]
    covered = bare_top and on_top and not others
    if not (goal.on_body or covered):
        return None
    if goal.on_body:
        place = body.stands_at()
        ahead = _AHEAD * body.arm.length + float(block.extent(place[:3, 2]))
        lowest = place[:3, :3] @ ((0.03, elbow_height(body) - 0.03, ahead) * MIRRORS[side]) + place[:3, 3]
        spots = lowest + _RAISES_M[:, None] * UP
        centre = spots[intrusion(body.world.blocks(), spots, float(block.extent(UP)) + 0.06).argmin()]
    if covered:
        try:
            return _hold_by_side(body, name, block, side, centre)
        except CannotError:  # The other hand then works round this one.
            if not goal.on_body:
                return None
    return hold_out(body, name, centre)[0]


def hold_out(body: Body, name: str, centre: Floats, speed: float = 1.0) -> tuple[float, Floats]:
    """Takes an object to a point, level as it is. Gives the time at which it is there, and its pose."""
    turn = body.stands_at()[:3, :3] @ pose_on_floor(body.placement())[:3, :3].T
    poses = to_matrices(centre, about(1, TURNS) @ turn @ body.world.pose(name)[:3, :3])
    slips = Slips.on(body, name)
    wrists = slips.wrists(poses, 0.2 * np.abs(TURNS))
    fit = fit_arms(body, wrists) or fit_to(body, wrists, name)
    way = np.linspace(body.world.pose(name)[:3, 3], centre, 8)
    is_clear = not intrusion(body.world.obstacles(), way, _CLEAR_M).any()
    arrives = move_hands(body, wrists, fit, speed, direct=is_clear)
    slips.slide(body, fit, arrives)
    return arrives, slips.chosen(poses, fit)[0]


def block_at(block: Block, change: Floats) -> Block:
    """After a move (4, 4) in the room."""
    return replace(
        block, centre=change[:3, :3] @ block.centre + change[:3, 3], axes=change[:3, :3] @ block.axes
    )


def _hold_by_side(body: Body, name: str, block: Block, side: Side, centre: Floats) -> float:
    before = body.world.pose(name)
    pose = to_matrices(centre, before[:3, :3])
    block = block_at(block, pose @ np.linalg.inv(before))
    every = grips_on(body, body.stands_at(), block, (side,), body.world.obstacles())[side]
    beside = ~_covers(body, every, block)
    if every.rotations is None or not beside.any():
        raise CannotError(f'"{name}" cannot be held by its side')
    wrists = {side: Wrists(every.positions[beside], every.rotations[beside], every.costs[beside])}
    fit = fit_to(body, wrists, name)
    arrives = move_hands(body, wrists, fit, direct=True)
    wrist = to_matrices(wrists[side].positions[fit.choice], fit.rotations[side])
    slide_hands(body, name, {side: seen_from(wrist, pose)}, arrives)
    body.shape_fingers(side, body.hand_shape("c_shape"), GRASP_S)
    body.shape_fingers(side, closed_on(body, side, wrist, block), GRASP_S, arrives - body.time - GRASP_S)
    return arrives


def _covers(body: Body, wrists: Wrists, block: Block) -> NDArray[np.bool_]:
    """For each pose, whether the hand is where something would be set down on the block."""
    width, height, depth = block.extent(np.eye(3))
    radius = 0.3 * min(width, depth)
    space = Block(block.centre + (height + _SPACE_M) * UP, np.eye(3), np.array([radius, _SPACE_M, radius]))
    return clear_of(body.skeleton, wrists, [space]).costs > wrists.costs
