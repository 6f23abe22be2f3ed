"""The one gait: footsteps as a curve, and the pelvis, feet and arm swing that the curve gives.

Each step adds its own submovements. Those of the pelvis last two steps and overlap, so the body speeds up,
cruises and stops without a rule for each, and steps planned later join on with no jump. Shares of the
cycle and angles follow Perry and Burnfield, Gait Analysis (2010).
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import cos, hypot, radians, sin, sqrt

import numpy as np

from greta.body import arm as channel
from greta.body.arm import Arm
from greta.body.footsteps import LEAD, SIDES, Footsteps, Step
from greta.body.frame import Transform
from greta.body.legs import leg_of
from greta.geometry.rotation import about, from_euler, rotate
from greta.model.arrays import Floats
from greta.model.curve import Curve, CurveMove, ramp
from greta.mpeg4.bap import ROOT
from greta.mpeg4.skeleton import BodySkeleton

X, Z, HEADING = range(3)
SWAY = slice(3, 5)
STRIDE = 5
"""How far the left foot is ahead of the right, in leg lengths, smoothed."""
DIP = 6
ROLL = 7
PACE = 8
"""The length of the steps in leg lengths; 0 in standing."""
BUSY = 9
"""1 while the feet are stepping."""
LOOK = 10
"""The head's lead into a turn."""
CROUCH = 11
"""Metres by which the pelvis is lowered."""
BOW = 12
"""The pelvis's forward pitch at the hips."""
TWIST = 13
"""The root's turn over the planted feet."""
FEET = 14
PITCH, LIFT, ON_HEEL, _LOOSE_TOES, _CLEAR = range(3, 8)  # After each foot's own X, Z and HEADING.
FOOT_CHANNELS = 8
CHANNELS = FEET + 2 * FOOT_CHANNELS

BOW_SETBACK = 0.16
"""In leg lengths: how far the hips go back under a trunk that is bowed level."""

_SWING = 0.78  # Of a step's period; both feet are down for the rest, which is less in long steps.
_TOE_OFF, _HEEL_STRIKE = radians(70), radians(23)  # The foot's pitch in a step of one leg length.
_PELVIS_TURN, _PELVIS_ROLL, _CHEST_TURN = radians(7), radians(4), radians(5)
_ARM_SWING = radians(23)
_CLEARANCE_M = 0.012  # The least by which a swinging foot clears the floor (Winter, 1992).
_FEET_APART_M = 0.11  # A swinging foot goes round the other by a shoe's width.


@dataclass(frozen=True, slots=True, eq=False)
class Stride:
    """The lower body for some frames. All but `ground` is in the frame of where the body is and faces."""

    values: Floats
    """(frames, CHANNELS)"""
    ground: Transform
    """From that frame to the world."""
    pelvis: Transform
    """What carries the spine."""
    hip_angles: Floats
    """The sacroiliac joint's Euler angles: the hips turn and roll under the spine."""
    hips: Transform
    ankles: Floats
    """(2, frames, 3), left then right."""
    feet: Floats
    """(2, frames, 3, 3)"""
    toes: Floats
    """(2, frames): the metatarsal joints' angles."""


def gait_curve(walk: Footsteps) -> Curve:
    base = np.zeros(CHANNELS)
    base[:3] = np.mean(walk.start, axis=0)
    for foot, place in enumerate(walk.start):
        base[FEET + foot * FOOT_CHANNELS :][:3] = place
    leg = leg_of(walk.skeleton)
    return Curve(base, [move for step in walk.steps for move in _moves(step, leg.upper + leg.lower)])


def _moves(step: Step, leg: float) -> Iterator[CurveMove]:
    own = FEET + step.foot * FOOT_CHANNELS

    def move(start: float, end: float, first: int, *values: float, sharpness: float = 0.0) -> CurveMove:
        """Times are in periods from the landing."""
        change = np.zeros(CHANNELS)
        change[first : first + len(values)] = values
        begins = max(step.land + start * step.period, step.begin)
        return CurveMove(begins, step.land + end * step.period, change, sharpness)

    def swell(start: float, peak: float, end: float, first: int, *values: float) -> Iterator[CurveMove]:
        rise = move(start, peak, first, *values)
        yield rise
        yield CurveMove(rise.end, step.land + end * step.period, -rise.change, 0.0)

    side = SIDES[step.foot]
    x, z, turn = (b - a for a, b in zip(step.origin, step.goal, strict=True))
    behind, ahead = max(-step.support.sees(step.origin)[1], 0.0) / leg, step.body.sees(step.support)[1] / -leg
    apart, travel = hypot(*step.support.sees(step.goal)), min(hypot(x, z) / leg + abs(turn) / 4, 1.0)
    lift = -min(_SWING + 0.35 * max(behind - 0.55, 0.0), 0.9)
    yield move(-LEAD, 2 - LEAD, X, x / 2, z / 2, turn / 2, sharpness=1.0)
    yield from swell(-LEAD, -0.9, 0.1, LOOK, 0.25 * turn)
    # The slower the step, the further the weight goes over the standing foot.
    over = (step.support.sees(step.origin)[0] + step.support.sees(step.goal)[0]) / -4
    over *= min(0.75 * step.period + 0.05, 0.7)
    heading = step.support.heading
    yield from swell(-1.45, -0.45, 0.55, SWAY.start, over * cos(heading), -over * sin(heading))
    yield from swell(-1.55, -0.65, 0.35, ROLL, -side * _PELVIS_ROLL * (0.5 + 0.5 * travel))
    yield from swell(-1.5, -0.5, 0.5, PACE, (behind + max(ahead, 0.0)) / 2, 1.0)
    yield from swell(-1.0, 0.0, 0.8 if ahead < 0.1 else 1.0, STRIDE, side * ahead * (abs(ahead) > 0.1))
    # The pelvis vaults over each leg, and is lowest with both feet down.
    dip = leg - sqrt(leg**2 - min(0.365 * apart, leg / 2) ** 2) if apart > 0.25 * leg else 0.0
    yield from swell(-0.6, -0.02, 0.56, DIP, dip)

    push, strike = _TOE_OFF * min(0.14 + 1.05 * behind, 0.95), _HEEL_STRIKE * min(max(1.15 * ahead, 0.0), 1.1)
    yield move(lift - 0.6 * min(behind + 0.45, 1.0), lift, own + PITCH, 0.25 * push, sharpness=1.0)
    yield move(lift - 0.42, lift + 0.14, own + PITCH, 0.75 * push, sharpness=1.0)
    yield move(lift + 0.04, -0.01, own + PITCH, -push - strike)
    yield move(-0.04, 0.24, own + PITCH, strike)
    # The knee's fold throws the foot forward early, and the shank swings through after it.
    yield move(lift + 0.02, lift + 0.38, own, 0.17 * x, 0.17 * z)
    yield move(lift + 0.02, -0.03, own, 0.83 * x, 0.83 * z, turn, sharpness=0.15)
    yield move(lift + 0.02, -0.03, own + ON_HEEL, 1.0)
    yield move(lift + 0.04, lift + 0.4, own + _LOOSE_TOES, 1.0)
    yield move(0.24, 0.3, own + ON_HEEL, -1.0, -1.0)
    yield move(lift - 0.03, lift + 0.12, own + _CLEAR, _CLEARANCE_M)
    yield move(-0.14, 0.01, own + _CLEAR, -_CLEARANCE_M)
    yield from swell(lift, lift + 0.22, -0.05, own + LIFT, leg * (0.012 + 0.04 * travel))
    (left0, ahead0), (left1, ahead1) = step.support.sees(step.origin), step.support.sees(step.goal)
    if ahead0 * ahead1 < 0:
        passing = side * (left0 + (left1 - left0) * ahead0 / (ahead0 - ahead1))
        wide = side * min(max(_FEET_APART_M - passing, 0.0), 0.2)
        yield from swell(lift + 0.02, lift / 2, -0.03, own, wide * cos(heading), -wide * sin(heading))


def stride_of(skeleton: BodySkeleton, values: Floats, shift: Floats, roll: Floats, soft: Floats) -> Stride:
    """The lower body at these values of a gait curve.

    The pelvis also moves by `shift` (frames, 3), rolls by `roll`, and stays `soft` metres below locked knees.
    """
    leg, points = leg_of(skeleton), skeleton.points
    size, heading = leg.upper + leg.lower, values[:, HEADING]
    place = np.zeros((len(values), 3), order="F")
    place[:, ::2] = values[:, :2]
    ground = Transform(about(1, heading), place)
    back = ground.rotation.swapaxes(1, 2)
    if (values == values[0]).all():
        ankles, feet, toes = (
            p.repeat(len(values), axis=1) for p in _still_feet(skeleton, values[0].tobytes())
        )
    else:
        ankles, feet, toes = _feet(skeleton, values, back)
    hip_angles = np.zeros((len(values), 3), order="F")
    hip_angles[:, 1], hip_angles[:, 2] = -_PELVIS_TURN * values[:, STRIDE], values[:, ROLL]
    bow, crouch = values[:, BOW], values[:, CROUCH]
    root_angles = np.zeros((len(values), 3), order="F")
    root_angles[:, 0], root_angles[:, 1], root_angles[:, 2] = bow, values[:, TWIST], roll
    pelvis = Transform.about(points[ROOT], from_euler(root_angles))
    hips = pelvis @ Transform.about(points["sacroiliac"], from_euler(hip_angles))
    travel = shift + rotate(back[..., ::2], values[:, SWAY])
    # The hips go back as the trunk goes forward and down, which keeps the weight over the feet.
    setback = BOW_SETBACK * np.sin(bow) * (1 - crouch / size) + 0.13 * np.sin(3.4 * crouch / size)
    travel[:, 2] -= size * setback
    legs = hips.carry_all(np.array([points["l_hip"], points["r_hip"]])).swapaxes(0, 1) + travel - ankles
    room = np.sqrt(np.maximum(size**2 - legs[..., 0] ** 2 - legs[..., 2] ** 2, size**2 / 4)) - legs[..., 1]
    busy = np.minimum(values[:, BUSY], 1.0)
    # A knee that locks snaps, so the limit that the legs set is rounded off.
    highest = _lower(room[0], room[1], soft + 0.002 * busy)
    travel[:, 1] = _lower(highest, -values[:, DIP] - crouch, 0.003 * busy)
    pelvis, hips = (Transform(frame.rotation, frame.shift + travel) for frame in (pelvis, hips))
    return Stride(values, ground, pelvis, hip_angles, hips, ankles, feet, toes)


def _lower(a: Floats, b: Floats, rounding: Floats) -> Floats:
    result: Floats = (a + b) / 2 - np.hypot((a - b) / 2, rounding)
    return result


@lru_cache(maxsize=128)
def _still_feet(skeleton: BodySkeleton, one_frame: bytes) -> tuple[Floats, Floats, Floats]:
    values = np.frombuffer(one_frame)[None]
    return _feet(skeleton, values, about(1, -values[:, HEADING]))


def _feet(skeleton: BodySkeleton, values: Floats, back: Floats) -> tuple[Floats, Floats, Floats]:
    """A foot rolls over its heel as it lands and over its ball as it leaves, so neither slides."""
    points = skeleton.points
    ankle = points["l_ankle"]
    heel, ball, tip = (points[name] - ankle for name in ("l_heel", "l_metatarsal", "l_toe_tip"))
    own = values[:, FEET:].reshape(len(values), 2, FOOT_CHANNELS).swapaxes(0, 1)
    # In a deep crouch the ankles can bend no further, and the heels rise.
    pitch = own[..., PITCH] + 0.6 * ramp(values[:, CROUCH] / points["l_hip"][1], 0.2, 0.7)
    toes = -np.maximum(pitch, 0.0) * (1 - own[..., _LOOSE_TOES])
    pitched = about(0, pitch)
    pivot = ball + own[..., ON_HEEL, None] * (heel - ball)
    rolled = pivot - rotate(pitched, pivot)
    rolled[..., 1] += ankle[1] + own[..., LIFT]
    tip_y = pitched[..., 1, :] @ ball + np.cos(pitch + toes) * (tip - ball)[1]
    tip_y -= np.sin(pitch + toes) * (tip - ball)[2]
    least = -np.minimum(tip_y, pitched[..., 1, :] @ heel)
    rolled[..., 1] = -_lower(-rolled[..., 1], -least, 0.3 * own[..., LIFT]) + own[..., _CLEAR]
    turned = about(1, own[..., HEADING] - values[:, HEADING])
    return (
        rotate(back[..., ::2], own[..., :2] - values[:, :2]) + rotate(turned, rolled),
        turned @ pitched,
        toes,
    )


def carriage(values: Floats) -> tuple[Floats, Floats]:
    """The chest's forward lean, and its turn against the hips."""
    return radians(4.5) * values[:, PACE] ** 2, _CHEST_TURN * values[:, STRIDE]


def swing_arms(arm: Arm, values: Floats, hands: Floats) -> None:
    """Swings each arm in `hands` (2 · frames, channels) against its leg, as far as it is hanging."""
    stride, pace = np.concatenate([-values[:, STRIDE], values[:, STRIDE]]), np.tile(values[:, PACE], 2)
    x, y, z = (hands[:, channel.POSITION] - arm.shoulder).T
    hanging = hands[:, channel.UPRIGHT] * ramp(-y / arm.length, 0.7, 0.92)
    angle = hanging * _ARM_SWING * (stride * (0.55 + 0.6 * pace) + 0.18 * pace)
    # The elbow bends as the arm comes forward.
    shorter = 1 - hanging * (0.015 * pace + 0.075 * pace * ramp(stride, -0.4, 1.0))
    swung = [
        x + hanging * 0.02 * pace,
        y * np.cos(angle) + z * np.sin(angle),
        z * np.cos(angle) - y * np.sin(angle),
    ]
    hands[:, channel.POSITION] = arm.shoulder + np.stack(swung, axis=1) * shorter[:, None]
