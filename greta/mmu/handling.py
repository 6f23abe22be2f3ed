"""The movements that the units for hands share: go to a place, halt, and let go."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import degrees, radians

import numpy as np

from greta.body.blocks import Block
from greta.body.frame import Transform
from greta.body.grips import Wrists
from greta.body.hand_path import HandGoal, HandMove, arched, detour_through
from greta.body.sides import SIDES, Side
from greta.geometry.rotation import angle_between, length
from greta.geometry.transform import to_matrices
from greta.mmu.arches import THROUGH_M, find_arch
from greta.mmu.fingers import GRASP_S, in_hand
from greta.mmu.stoop import Fit, seconds_for
from greta.mmu.unit import CannotError
from greta.model.arrays import Floats
from greta.world.body import Body
from greta.world.poses import pose_on_floor

TOLERANCE = (0.01, radians(2))
"""By how much a hand or an object may miss its goal."""

_SET_OFF_S = 0.35  # Added to the way over the speed, for starting and stopping.
_FASTEST_M_S, _FASTEST_RAD_S = 1.3, radians(150)  # Means; the peak is nearly twice as high.
_TOGETHER_M = 0.3  # Between wrists whose fingers may meet on a workpiece.


def bulk_of(body: Body, name: str) -> Block | None:
    """Around an object and all that is fixed to it. None for a bare point."""
    own = body.world.family(name)
    fixed = [name, *(each for each in body.home.assembly(name) if each not in own)]
    parts = [part for each in fixed for part in body.world.parts(each)]
    return Block.around(parts, body.world.pose(name)[:3, :3]) if parts else None


def move_hands(
    body: Body,
    wrists: Mapping[Side, Wrists],
    fit: Fit,
    speed: float = 1.0,
    turn_rate: float = 0.0,
    *,
    via: Sequence[Floats] = (),
    pivot: Floats | None = None,
    subject: str = "",
    direct: bool = False,
) -> float:
    """Sends the hands to the poses that `fit` chose, and gives the time at which they arrive.

    `via` is for the object that they hold, else for the wrist. A `direct` way makes no arch.
    """
    now, first = body.time, next(iter(wrists))
    name = body.holding(first)
    poses = {s: to_matrices(w.positions[fit.choice], fit.rotations[s]) for s, w in wrists.items()}
    if pivot is None and name:
        pivot = body.world.pose(name)[:3, 3]
    to_hand = {s: Transform.of(body.wrist(s)).inverted() for s in wrists}
    pivots = {s: np.zeros(3) if pivot is None else to_hand[s].carry(pivot) for s in wrists}
    start, end = (Transform.of(pose).carry(pivots[first]) for pose in (body.wrist(first), poses[first]))
    detours, least = dict.fromkeys(wrists, arched(np.zeros(3))), 0.0
    way = max(float(length(poses[s][:3, 3] - body.wrist(s)[:3, 3])) for s in wrists)
    is_clear = True
    if via:
        detour, way = detour_through(np.array([start, *via, end]))
        detours = dict.fromkeys(wrists, detour)
    elif not direct:
        ends = {side: (pose, fit.swivels[side]) for side, pose in poses.items()}
        detours, way, least, is_clear = find_arch(body, body.stands_at(), ends, fit.stoop, subject)
    # On what is held, the fit also counts the other hand, which gives way.
    if not is_clear or (fit.blocked > THROUGH_M and not body.world.holder(subject)):
        warn_of_tight_place(body, name or subject)
    turn = float(angle_between(body.wrist(first)[:3, :3], fit.rotations[first]))
    stooping = seconds_for(fit.stoop - body.motion.stoop.final)
    seconds = max(seconds_to_go(way, speed, turn, turn_rate), least, stooping)
    ready = body.motion.schedule.legs.end if body.seat else body.stand_up()
    arrives = max(now + seconds, ready + 0.2, body.motion.walk.end + 0.2)
    # On the way to a place, the hand sets off as the walk ends.
    sets_off = max(now, arrives - seconds - 0.2)
    kept = [side for side in fit.swivels.keys() - poses.keys() if body.holding(side)]
    joined = any(length((poses[first] - body.wrist(side))[:3, 3]) < _TOGETHER_M for side in kept)
    for side, pose in poses.items():
        turned = wrists[side].rotations is not None
        goal = HandGoal(pose[:3, 3], pose[:3, :3], fit.swivels[side], pivot=pivots[side], turned=turned)
        goal = replace(goal, joined=joined)
        body.steer(side, HandMove(sets_off, arrives, goal, detours[side]))
    for side in sorted(fit.swivels.keys() - poses.keys()):  # The other elbow makes way for the new stoop.
        goal = replace(body.goal_of(side) or goal, swivel=fit.swivels[side], rotation=fit.rotations[side])
        if body.motion.hands[side][-1].end <= now:
            body.steer(side, HandMove(sets_off, arrives, replace(goal, joined=joined)))
    body.stoop(fit.stoop, arrives, sets_off)
    body.hold_posture({}, seconds)
    body.look_at(end, "glance", arrives + GRASP_S, share=0.65)
    return arrives


def warn_of_tight_place(body: Body, name: str) -> None:
    body.warn("tight-place", f'reaches through other things for "{name}"')


def check_arrival(
    what: str, pose: Floats, wanted: Floats, turned: bool, slack: tuple[float, float] = (0, 0)
) -> None:
    short, askew = float(length((pose - wanted)[:3, 3])), float(angle_between(pose[:3, :3], wanted[:3, :3]))
    if short > TOLERANCE[0] + slack[0] or (turned and askew > TOLERANCE[1] + slack[1]):
        miss = f"{100 * short:.1f} cm and {degrees(askew):.0f}°"
        raise CannotError(f'the body is in the way of "{what}", which is missed by {miss}')


def let_go(
    body: Body, sides: Sequence[Side], speed: float = 1.0, via: Sequence[Floats] = (), least: float = 0.0
) -> float:
    """Opens the hands and takes them back to rest. Gives the time at which they are there."""
    place, seconds, legs = pose_on_floor(body.placement()), least, {}
    for side in sides:
        name = body.holding(side)
        others = [other for other in body.motion.holds[name].grips if other not in sides] if name else []
        if name and others:
            body.take(name, others)
        elif name:
            body.drop(name)
        if body.goal_of(side):
            rest = Transform.of(place).carry(body.rest_of(side))
            arch = find_arch(body, place, {side: None}, np.zeros(4), name or in_hand(body, side) or "")
            through = detour_through(np.array([body.wrist(side)[:3, 3], *via, rest])) if via else None
            legs[side], way = through or (arch.detours[side], arch.metres)
            rising = seconds_for(body.motion.stoop.final)
            seconds = max(seconds, seconds_to_go(way, speed), arch.seconds, rising)
    opening = 0.6 * GRASP_S if any(side in body.motion.fingers for side in legs) else 0.0
    for side in sides:
        if opening:
            body.shape_fingers(side, body.hand_shape("open"), GRASP_S)
        body.shape_fingers(side, None, max(0.6 * seconds, GRASP_S), opening + 0.4 * seconds)
    for side, detour in legs.items():
        body.steer(side, HandMove(body.time + opening, body.time + opening + seconds, None, detour))
    straighten(body, seconds, opening)
    return body.time + opening + max(seconds, GRASP_S)


def straighten(body: Body, seconds: float, delay: float = 0.0) -> None:
    """Stand upright, unless a hand is still at work in the room."""
    if not any((goal := body.goal_of(side)) and not goal.on_body for side in SIDES):
        seconds = max(seconds, seconds_for(body.motion.stoop.final))
        body.stoop(np.zeros(4), body.time + delay + seconds, body.time + delay)


def halt(body: Body, sides: Sequence[Side]) -> None:
    """Hands that are on their way in the room slow down and stay."""
    for side in sides:
        goal = body.goal_of(side)
        if goal and not goal.on_body and body.motion.hands[side][-1].end > body.time:
            wrist, end = body.wrist(side), body.time + 0.5
            here = HandGoal(wrist[:3, 3], wrist[:3, :3], goal.swivel, pivot=goal.pivot)
            body.steer(side, HandMove(body.time, end, here))
            body.stoop(body.motion.stoop.sample(np.array([body.time]))[0], max(end, body.motion.stoop.end))


def seconds_to_go(way: float, speed: float, turn: float = 0.0, turn_rate: float = 0.0) -> float:
    turning = turn / min(turn_rate or _FASTEST_RAD_S, _FASTEST_RAD_S)
    return max(_SET_OFF_S + way / speed, way / _FASTEST_M_S, turning)
