"""Sitting, crouching, lying and the poses of the legs, as changes to the channels of the gait.

The gait's performer then keeps the feet on the floor and solves the legs, so a stance needs no joint angles.
"""

from dataclasses import replace
from itertools import groupby, pairwise
from math import cos, hypot, radians, sin
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from greta.body import gait
from greta.body.footsteps import SIDES, Placement
from greta.body.legs import leg_of
from greta.model.arrays import Floats
from greta.model.curve import CurveMove
from greta.model.frozen import frozen
from greta.model.score import Posture as P
from greta.model.score import posture
from greta.mpeg4.bap import ROOT
from greta.mpeg4.skeleton import BodySkeleton

if TYPE_CHECKING:
    from greta.body.seat import Seat

STANCES = ("standing", "sitting", "crouching", "lying")
LEG_POSES = ("legs_neutral", "legs_open", "legs_crossed")

_FOOT = gait.FOOT_CHANNELS
_FEET = (gait.FEET, gait.FEET + _FOOT)
_STEP_S = 0.6


class _Hips(NamedTuple):
    """In leg lengths: their height over the ankles and how far behind them. Then the pelvis's pitch."""

    height: float
    back: float
    bow: float


class _Foot(NamedTuple):
    """Against where it stands, in leg lengths and radians. A positive pitch lifts the heel."""

    outward: float = 0.0
    ahead: float = 0.0
    toe_out: float = 0.0
    pitch: float = 0.0
    lift: float = 0.0


_HIPS = {
    "sitting": _Hips(0.55, 0.47, radians(-4)),
    "crouching": _Hips(0.38, 0.15, radians(27)),
    "grounded": _Hips(0.075, 0.5, radians(-14)),  # On the floor with the knees up, on the way to lying.
    "lying": _Hips(0.05, 0.5, radians(-89)),
}
_FEET_AT = {
    ("standing", "legs_open"): _Foot(0.13, 0.0, 0.22),
    ("standing", "legs_crossed"): _Foot(-0.33, 0.13, 0.1, 0.62),
    ("sitting", "legs_open"): _Foot(0.17, -0.03, 0.6),
    ("sitting", "legs_crossed"): _Foot(-0.3, 0.25, 0.1, -0.12, 0.02),
    ("crouching", "legs_neutral"): _Foot(pitch=0.42),
    ("crouching", "legs_open"): _Foot(0.1, 0.0, 0.6, 0.35),
    ("crouching", "legs_crossed"): _Foot(-0.2, 0.3),
    ("lying", "legs_neutral"): _Foot(0.0, 0.56, 0.0, -1.05),
    ("lying", "legs_open"): _Foot(0.17, 0.545, 0.0, -1.05),
    ("lying", "legs_crossed"): _Foot(-0.25, 0.52, 0.0, -1.05, 0.11),
}
_SECONDS = {"standing": 0.0, "sitting": 1.7, "crouching": 1.4, "grounded": 1.2, "lying": 1.5}


@frozen
class Footing:
    """Where and how the lower body is."""

    feet: tuple[Placement, Placement] | None = None
    """Where they stand when upright; None for where the agent began."""
    stance: str = "standing"
    legs: tuple[str, str] = ("legs_neutral", "legs_neutral")
    """Left and right."""
    seat: "Seat | None" = None
    """What it sits on. Without one it sits as on a chair right behind it."""

    @property
    def plain(self) -> bool:
        """Whether it stands, with no pose of the legs."""
        return self == Footing(self.feet)

    @property
    def heading(self) -> float:
        if self.seat:
            return self.seat.place.heading
        return (self.feet[0].heading + self.feet[1].heading) / 2 if self.feet else 0.0


def stance_values(footing: Footing, skeleton: BodySkeleton) -> Floats:
    """What this footing adds to the gait's channels."""
    leg, points, values = leg_of(skeleton), skeleton.points, np.zeros(gait.CHANNELS)
    size, legs = leg.upper + leg.lower, footing.legs
    if legs == ("legs_crossed", "legs_crossed"):
        legs = ("legs_crossed", "legs_neutral")
    left = ahead = 0.0
    if footing.seat and footing.feet:
        from greta.realizer.seated import seat_values

        values = seat_values(footing.seat, footing.feet, skeleton)
    elif hips := _HIPS.get(footing.stance):
        _, down, forward = (points["l_hip"] - points[ROOT]).tolist()
        # The pelvis pitches about the root, and the gait sets it back for a bow: both are made up for.
        rise, advance = (cos(hips.bow) - 1) * down - sin(hips.bow) * forward, sin(hips.bow) * down
        values[gait.BOW], values[gait.DIP] = hips.bow, size * (1 - hips.height) + rise
        ahead = size * (gait.BOW_SETBACK * sin(hips.bow) - hips.back) - advance
    for first, side, pose in zip(_FEET, SIDES, legs, strict=True):
        foot = _FEET_AT.get((footing.stance, pose), _Foot())
        own = values[first : first + _FOOT]
        own[:3] += (*_on_floor(side * size * foot.outward, size * foot.ahead, footing), side * foot.toe_out)
        own[[gait.PITCH, gait.LIFT, gait.ON_HEEL]] += (foot.pitch, size * foot.lift, foot.pitch < 0)
        if footing.stance == "standing":  # The weight goes between open feet, and off a crossed one.
            left += side * size * max(foot.outward / 2, -0.085)
    values[gait.SWAY] = _on_floor(left, ahead, footing)
    return values


def stance_posture(stance: str) -> Floats:
    """What trunk, head and eyes add. Someone lying looks at the ceiling."""
    if stance == "crouching":
        return posture((P.SLUMP, radians(7)), (P.HEAD_DOWN, radians(-21)))
    return posture((P.GAZE_UP, radians(85) * (stance == "lying")))


def stance_seconds(before: Footing, after: Footing) -> float:
    return sum(_seconds(*pair) for pair in pairwise(_route(before, after)))


def stance_moves(
    before: Footing, after: Footing, start: float, end: float, skeleton: BodySkeleton
) -> list[CurveMove]:
    """The stages on the way run into one another."""
    moves: list[CurveMove] = []
    time, pace = start, (end - start) / (stance_seconds(before, after) or 1)
    for one, other in pairwise(_route(before, after)):
        seconds = pace * _seconds(one, other)
        span = max(time - 0.15 * pace, start), min(time + seconds + 0.15 * pace, end)
        moves += _stage(one, other, *span, skeleton)
        time += seconds
    return moves


def _on_floor(left: float, ahead: float, footing: Footing) -> tuple[float, float]:
    heading = footing.heading
    return left * cos(heading) + ahead * sin(heading), ahead * cos(heading) - left * sin(heading)


def _route(before: Footing, after: Footing) -> list[Footing]:
    """Nobody gets up or down with crossed legs, and the way to the floor leads through a crouch."""
    if (before.stance, before.seat) == (after.stance, after.seat):
        return list(dict.fromkeys((before, after)))
    if before.seat or after.seat:
        up, down = _onto_seat(before)[::-1], _onto_seat(after)
        route = [*up, *_route(up[-1], down[0]), *down]
        return [footing for footing, _ in groupby(route)]
    stances = [before.stance, after.stance]
    if "lying" in stances:
        stances[1:1] = ["crouching", "grounded"][:: 1 if after.stance == "lying" else -1]
    route = [before, *(Footing(before.feet, stance) for stance in stances), after]
    return [footing for footing, _ in groupby(route)]


def _onto_seat(footing: Footing) -> list[Footing]:
    """From standing, through each pose on its seat. One without a seat is there already."""
    if not (seat := footing.seat):
        return [footing]
    stages = (replace(seat, poses=seat.poses[: count + 1]) for count in range(len(seat.poses)))
    return [Footing(footing.feet), *(Footing(footing.feet, "sitting", seat=each) for each in stages), footing]


def _seconds(before: Footing, after: Footing) -> float:
    from greta.realizer.seated import SWIVEL_S, transfer_seconds

    if {before.stance, after.stance} == {"standing", "sitting"}:
        return transfer_seconds(rising=after.stance == "standing")
    if before.seat != after.seat:
        return SWIVEL_S
    if before.stance != after.stance:
        return max(_SECONDS[before.stance], _SECONDS[after.stance])
    return _STEP_S * (1 + (before.legs[1] != after.legs[1] and before.legs[0] != after.legs[0])) + 0.3


def _stage(
    before: Footing, after: Footing, start: float, end: float, skeleton: BodySkeleton
) -> list[CurveMove]:
    from greta.realizer.seated import swivel_moves, transfer_moves

    change = stance_values(after, skeleton) - stance_values(before, skeleton)
    if {before.stance, after.stance} == {"standing", "sitting"}:
        return transfer_moves(change, start, end, skeleton)
    if before.seat != after.seat:
        return swivel_moves(change, start, end)
    if before.stance != after.stance:
        return [CurveMove(start, end, change, 0.3)]
    stepping = [foot for foot, first in enumerate(_FEET) if change[first : first + _FOOT].any()]
    # A crossed foot comes back before the other goes out, and goes across after the other is in.
    stepping.sort(key=lambda foot: (before.legs[foot] != "legs_crossed", after.legs[foot] == "legs_crossed"))
    moves, edges = [], np.linspace(start, end, len(stepping) + 1).tolist()
    for foot, (first, last) in zip(stepping, pairwise(edges), strict=False):
        own, step, arc = slice(_FEET[foot], _FEET[foot] + _FOOT), *np.zeros((2, gait.CHANNELS))
        step[own], change[own] = change[own], 0.0
        around = 0.09 * (hypot(*step[own][:2]) > 0.17 and before.stance != "lying")
        arc[own][[0, 1, gait.LIFT]] = *_on_floor(0.0, around, before), 0.04
        arc[gait.SWAY] = _on_floor(-0.05 * SIDES[foot] * (before.stance == "standing"), 0.0, before)
        lift = 0.12 * (last - first)
        moves += [
            CurveMove(first + lift, last - lift, step, 0.6),
            CurveMove(first, last, arc, 0.3, cycles=0.5),
        ]
    return [*moves, CurveMove(start, end, change, 0.3)]
