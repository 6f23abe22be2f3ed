"""A body on a real seat, in the gait's channels: its poses there, the ways down and up, and its hands."""

from dataclasses import replace
from functools import lru_cache
from math import asin, radians, remainder, tau

import numpy as np

from greta.body import gait
from greta.body.arm import arm_of
from greta.body.captured import CAPTURED
from greta.body.footsteps import SIDES, Placement
from greta.body.legs import leg_length, leg_of
from greta.body.seat import Seat
from greta.body.touch import spot_on
from greta.geometry.rotation import about
from greta.library.entries import Gesture
from greta.model.arrays import Floats
from greta.model.curve import CurveMove
from greta.mpeg4.proportions import Proportions
from greta.mpeg4.skeleton import BodySkeleton

SWIVEL_S = 0.7

_FITTED = CAPTURED["sitting"]
_RECLINED, _AT_A_DESK = radians(-3), radians(5)
_DESK_REACH = 0.66  # In leg lengths from the hips. Hands rest on a desk whose edge is nearer.
_PALM_M = 0.02  # Over the desk, for a relaxed hand.
_FLATTER = 0.17  # The wrist comes down to the thigh, where the fingertips alone would touch.
_HOP_M = 0.045
_MOST_LEAN = radians(48)
_FOOT = [slice(first, first + gait.FOOT_CHANNELS) for first in (gait.FEET, gait.FEET + gait.FOOT_CHANNELS)]


def seat_values(seat: Seat, feet: tuple[Placement, Placement], skeleton: BodySkeleton) -> Floats:
    """What its last pose adds to the channels of a body that stands on these feet."""
    pose, values, standing = seat.poses[-1], np.zeros(gait.CHANNELS), np.mean(feet, axis=0)
    hips = pose.hips._replace(heading=standing[2] + remainder(pose.hips.heading - standing[2], tau))
    values[:3] = hips - standing
    values[gait.DIP] = skeleton.points["l_hip"][1] - pose.hip_height(skeleton)
    values[gait.BOW], values[gait.SEATED] = seated_bow(seat, skeleton), 1.0
    if desk := seat.desk:
        values[gait.DESK] = (
            *desk.middle,
            desk.half_width,
            desk.half_depth,
            desk.top,
            hands_on_desk(seat, skeleton),
        )
    for own, side, foot in zip(_FOOT, SIDES, feet, strict=True):
        place = hips.ahead(pose.ahead).beside(side * float(skeleton.points["l_ankle"][0]))
        if max(map(abs, np.subtract(place, foot))) > 0.015:
            values[own][:3] = np.subtract(place, foot)
        values[own][[gait.PITCH, gait.CLEAR]] = pose.pitch, pose.lift
    return values


def transfer_seconds(rising: bool) -> float:
    way = "up" if rising else "down"
    return float(max(_FITTED[f"{way}_{part}"][-1] for part in ("height", "travel", "bow")))


def transfer_moves(change: Floats, start: float, end: float, skeleton: BodySkeleton) -> list[CurveMove]:
    """Down onto a seat or up from it, timed as the captured people do it."""
    rising = bool(change[gait.SEATED] < 0 or (not change[gait.SEATED] and change[gait.DIP] < 0))
    way, pace = "up" if rising else "down", (end - start) / transfer_seconds(rising)
    height, travel, bow = (
        start + pace * np.array(_FITTED[f"{way}_{p}"]) for p in ("height", "travel", "bow")
    )
    rest, down, lean = change.copy(), *np.zeros((2, gait.CHANNELS))
    down[gait.DIP], rest[gait.DIP] = change[gait.DIP], 0.0
    lean[gait.BOW] = min(
        _FITTED[f"{way}_lean"] * max(abs(down[gait.DIP]) / leg_length(skeleton), 0.2), _MOST_LEAN
    )
    moves = [
        CurveMove(span[0], span[1], part, 0.0)
        for span, part in ((height, down), (bow, lean), (bow[1:], -lean))
    ]
    # Feet that leave the floor go as the seat takes the weight, and are down again before it is given up.
    climbs = change[gait.FEET + gait.CLEAR] or change[gait.FEET + gait.PITCH]
    shares = np.array([(-0.12, 0.45), (0.24, 0.82)] if climbs else [(0.7, 1.1), (0.8, 1.2)])
    if climbs:  # The hips go over the seat's edge.
        moves.append(
            CurveMove(travel[0], travel[1], -_HOP_M * np.eye(gait.CHANNELS)[gait.DIP], 0.0, cycles=0.5)
        )
    spans = np.clip(travel[0] + np.ptp(travel) * (1 - shares[:, ::-1] if rising else shares), start, end)
    for own, (first, last) in zip(_FOOT, spans.tolist(), strict=True):
        moves += _step(rest, own, first, last)
    return [*moves, CurveMove(travel[0], travel[1], rest, 0.0)]


def swivel_moves(change: Floats, start: float, end: float) -> list[CurveMove]:
    """The foot on the side of the turn goes first, and the hips turn between the two."""
    rest, seconds = change.copy(), end - start
    first, second = _FOOT if change[gait.HEADING] > 0 else _FOOT[::-1]
    moves = _step(rest, first, start + 0.08 * seconds, start + 0.58 * seconds)
    moves += _step(rest, second, start + 0.42 * seconds, start + 0.92 * seconds)
    return [*moves, CurveMove(start, end, rest, 0.0)]


def _step(change: Floats, own: slice, start: float, end: float) -> list[CurveMove]:
    """Takes one foot's part out of `change`. The foot is off the floor while it travels."""
    step, arc, climb = np.zeros((3, gait.CHANNELS))
    step[own], change[own] = change[own], 0.0
    arc[own][gait.LIFT] = 0.03 * step[own][:3].any()
    climb[own][gait.CLEAR], step[own][gait.CLEAR] = step[own][gait.CLEAR], 0.0
    lift, rung = 0.12 * (end - start), 0.33 * (end - start)
    # A foot is up before it is over a rung, and off it before it goes down.
    early, late = (rung * (sign * climb.sum() > 0) for sign in (1, -1))
    return [
        CurveMove(start + late, end - early, climb, 0.0),
        CurveMove(start + max(lift, early), end - max(lift, late), step, 0.0),
        CurveMove(start, end, arc, 0.0, cycles=0.5),
    ]


def hands_on_desk(seat: Seat, skeleton: BodySkeleton) -> bool:
    return seat.desk_edge < _DESK_REACH * leg_length(skeleton)


def seated_bow(seat: Seat, skeleton: BodySkeleton) -> float:
    """The further the desk, the more one leans to it."""
    if not hands_on_desk(seat, skeleton):
        return _RECLINED
    return _AT_A_DESK + max(seat.desk_edge / leg_length(skeleton) - 0.45, 0.0)


@lru_cache(maxsize=64)
def resting_on(rest: Gesture, seat: Seat, body: Proportions) -> Gesture:
    """A rest that is measured from the hip, moved onto this desk or along these thighs."""
    arm, skeleton, pose = arm_of(body), body.skeleton, rest.poses[-1]
    if pose.touch != "hip" or rest.other:
        return rest
    spot, hip = spot_on(arm, "hip").point, skeleton.points["l_hip"] * (0, 1, 1)
    palm, bow = spot + arm.length * np.array(pose.position) - hip, seated_bow(seat, skeleton)
    if seat.desk and hands_on_desk(seat, skeleton):
        palm[1] = seat.desk.top + _PALM_M - seat.poses[-1].hip_height(skeleton)
        palm[2] = max(min(seat.desk_edge + 0.1, 0.95 * arm.length), seat.desk_edge + 0.03)
        slope = 0.0
    else:
        top, knee, _ = seat.poses[-1].leg(skeleton)
        slope = asin((top - knee)[1] / leg_of(skeleton).upper)
        palm[:2] = skeleton.points["l_hip"][0] + 0.03, 0.09 * leg_length(skeleton)
    turn = about(0, slope - bow - (0.0 if hands_on_desk(seat, skeleton) else _FLATTER))
    position = tuple(((about(0, slope) @ palm + hip - spot) / arm.length).tolist())
    facing, fingers = (way and tuple((turn @ way).tolist()) for way in (pose.palm, pose.fingers))
    return replace(rest, poses=(replace(pose, position=position, palm=facing, fingers=fingers),))
