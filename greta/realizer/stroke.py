"""The meaningful part of a gesture: its legs from pose to pose, their repeats, and their timing."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil, sqrt

import numpy as np

from greta.body import arm as channel
from greta.body.arm import Arm
from greta.body.reaching import ArmKey
from greta.body.strain import least_seconds
from greta.characters.manner import Expressivity
from greta.geometry.rotation import length
from greta.library.entries import Swing
from greta.model.curve import PEAK_SPEED, Curve, CurveMove
from greta.model.frozen import frozen
from greta.model.sync import GESTURE_POINTS
from greta.realizer.gesture_keys import HandTrack
from greta.realizer.transport import least_transport
from greta.realizer.travel import WRIST_M_S, WRIST_M_S2, Keys, at, curvature, travel
from greta.timing.phases import Phases

PEAK_LEAD_S = 0.015
"""The wrist is fastest this long before the `stroke` point, and lands just after it."""

_TRANSPORT_PEAK = 1.75  # Peak over mean speed of a preparation, its curve included.
_RETRACTION = 1.8  # Going home takes this many times as long as coming out.
_NEUTRAL = Expressivity(0, 0, 0, 0, 0, 0)
_QUIETER = 0.8  # The share of the accent's speed that any other part of the gesture aims to stay under.

Swings = tuple[tuple[Swing, ...], ...]


@frozen(eq=False)
class Leg:
    """The way to one pose. The tuples have an item for each hand."""

    goals: Keys
    swings: Swings
    seconds: float
    shortest: float
    distance: float
    """In arm lengths."""

    @property
    def speed(self) -> float:
        return PEAK_SPEED * self.distance / self.seconds


@frozen(eq=False)
class Stroke:
    opening: Keys
    legs: tuple[Leg, ...] = ()
    accent: int = 0
    flowing: bool = False
    """Its poses are samples of one movement, not places to stop at."""

    @property
    def closing(self) -> Keys:
        return self.legs[-1].goals if self.legs else self.opening

    def halves(self, seconds: Sequence[float]) -> tuple[float, float]:
        """The time before and after the `stroke` point, for these durations of the legs."""
        before = sum(seconds[: self.accent]) + seconds[self.accent] / 2 + PEAK_LEAD_S
        return before, sum(seconds) - before


def build_stroke(
    arm: Arm,
    tracks: tuple[HandTrack, ...],
    manner: Expressivity,
    repeats: float = 1.0,
    accent: int | None = None,
    seconds: tuple[float | None, ...] = (),
) -> Stroke:
    """`accent` and `seconds` go by pose, as the entry gives them."""
    keys = list(zip(*(track.keys for track in tracks), strict=True))
    swings = list(zip(*(track.swings for track in tracks), strict=True))
    given = dict(enumerate(seconds))
    strains = [_strain(arm, a, b, path) for a, b, path in zip(keys, keys[1:], swings[1:], strict=False)]
    keys = _damped(arm, keys, manner.repetition)
    legs = [
        _leg(arm, keys[i - 1], keys[i], swings[i], manner, given.get(i), strains[i - 1])
        for i in range(1, len(keys))
    ]
    if not legs:
        return Stroke(keys[0])
    longest = max(leg.distance for leg in legs)
    long_legs = (index for index, leg in enumerate(legs) if leg.distance >= 0.7 * longest)
    main = accent - 1 if accent else next(long_legs)
    quick = legs[main].seconds * (1 - 0.2 * manner.power)
    legs[main] = replace(legs[main], seconds=max(quick, legs[main].shortest))
    straight_back = ((),) * len(tracks)
    for count in range(1, ceil(repeats - 0.15)):
        # Each repeat is a little smaller, and a last fraction of one smaller still.
        size = 0.88**count * min(1.0, 0.4 + repeats - count)
        for pose, path in zip(keys, (straight_back, *swings[1:]), strict=True):
            leg = _leg(arm, legs[-1].goals, _toward(keys[-1], pose, size), path, manner, None, max(strains))
            shows = leg.distance > 0.01 or leg.shortest > 0.12
            if shows or len(keys) == 2:
                legs.append(leg)
    ceiling = max(_QUIETER * legs[main].speed, 1e-6)
    for index, leg in enumerate(legs):
        if index != main and not given.get(index + 1):
            slower = min(max(leg.speed / ceiling, 1.0), 1.6)
            legs[index] = replace(leg, seconds=leg.seconds * slower)
    return Stroke(keys[0], tuple(legs), main)


def _damped(arm: Arm, keys: list[Keys], repetition: float) -> list[Keys]:
    """Little repetition makes a stroke that goes to and fro die away after its first leg."""
    if repetition >= 0 or len(keys) < 4 or travel(arm, keys[1][0], keys[-1][0]).distance > 0.08:
        return keys
    smaller = [_toward(keys[-1], pose, 1 + 0.6 * repetition) for pose in keys[2:-1]]
    return [*keys[:2], *smaller, keys[-1]]


def flowing_stroke(
    arm: Arm, tracks: Sequence[HandTrack], manner: Expressivity, seconds: Sequence[float]
) -> Stroke:
    """A captured movement at its own pace, slowed only where it passes the limits."""
    keys = list(zip(*(track.keys for track in tracks), strict=True))
    straight, legs = ((),) * len(tracks), []
    for starts, goals, natural in zip(keys, keys[1:], seconds[1:], strict=False):
        ways = [travel(arm, start, goal) for start, goal in zip(starts, goals, strict=True)]
        # At an even speed a leg is as much shorter as a bell's peak is above its mean.
        shortest = max(way.shortest for way in ways) / PEAK_SPEED
        distance = max(way.distance for way in ways)
        legs.append(Leg(goals, straight, max(natural * manner.slowness, shortest), shortest, distance))
    fastest = max(range(len(legs)), key=lambda index: legs[index].speed)
    return Stroke(keys[0], tuple(legs), fastest, flowing=True)


@lru_cache(maxsize=1024)
def gesture_phases(arm: Arm, stroke: Stroke, rests: Keys, manner: Expressivity) -> Phases:
    """`rests` gives each hand's resting pose."""
    accent = stroke.legs[stroke.accent]
    natural, shortest = [], []
    for keys in (stroke.opening, stroke.closing):
        ways = (travel(arm, rest, key) for rest, key in zip(rests, keys, strict=True))
        way = max(ways, key=lambda way: way.effort)
        unhurried = way.transport_seconds * manner.slowness**0.8
        discreet = _TRANSPORT_PEAK * way.distance / max(_QUIETER * accent.speed, 1e-6)
        wanted = min(max(discreet, unhurried), 1.25 * unhurried)
        shortest.append(least_transport(arm, rests, keys))
        natural.append(max(wanted, shortest[-1]))
    before, after = stroke.halves([leg.seconds for leg in stroke.legs])
    least = stroke.halves([leg.shortest for leg in stroke.legs])
    hold = 0.3 * manner.slowness * (1 - 0.5 * manner.fluidity)
    return Phases(
        GESTURE_POINTS,
        natural=(natural[0], 0.0, before, after, hold, _RETRACTION * natural[1]),
        shortest=(shortest[0], 0.0, *least, 0.0, shortest[1]),
        slack=(0.0, 0.01, 0.0, 0.0, 1.0, 0.0),
    )


def _leg(
    arm: Arm,
    starts: Keys,
    goals: Keys,
    swings: Swings,
    manner: Expressivity,
    given: float | None,
    strain: float,
) -> Leg:
    distance = effort = shortest = 0.0
    for start, goal, path in zip(starts, goals, swings, strict=True):
        way = travel(arm, start, goal)
        metres, least = _measure_path(start, goal, path) if path else (0.0, 0.0)
        distance = max(distance, way.distance, metres / arm.length)
        effort = max(effort, way.effort, distance)
        shortest = max(shortest, way.shortest, least, strain)
    natural = given or max(0.115 + 0.38 * effort, 1.12 * shortest)
    return Leg(goals, swings, max(natural * manner.slowness, shortest), shortest, distance)


@lru_cache(maxsize=512)
def _strain(arm: Arm, starts: Keys, goals: Keys, swings: Swings) -> float:
    """The seconds that a leg needs because the body or the other hand is in its way; else 0."""
    hands = []
    for start, goal, path in zip(starts, goals, swings, strict=True):
        straight = CurveMove(0.0, 1.0, goal.values - start.values, sharpness_of(path))
        bulge = CurveMove(0.0, 1.0, at(channel.POSITION, curvature(arm, start, goal)), 0.5, cycles=0.5)
        bends = swing_moves(path, 0.0, 1.0) or [bulge]
        hands.append(Curve(start.values, [straight, *bends]))
    free = _leg(arm, starts, goals, swings, _NEUTRAL, None, 0.0).shortest
    needed = least_seconds(arm, hands, free)
    return needed if needed > free else 0.0


def sharpness_of(swings: Sequence[Swing]) -> float:
    """A path that winds is followed at a more even speed."""
    return 0.0 if swings and any(swing.cycles > 0.5 for swing in swings) else 1.0


def swing_moves(swings: Sequence[Swing], start: float, end: float) -> list[CurveMove]:
    """What bends the wrist's straight way into its path."""
    if not swings:
        return []
    sharpness = sharpness_of(swings)
    return [
        CurveMove(start, end, at(channel.POSITION, s.size), sharpness, s.cycles, s.phase, s.growth)
        for s in swings
    ]


def _measure_path(start: ArmKey, goal: ArmKey, swings: Sequence[Swing]) -> tuple[float, float]:
    """A curved way's length in metres, and the seconds that the limits demand for it."""
    straight = CurveMove(0.0, 1.0, goal.values - start.values, sharpness_of(swings))
    way = Curve(np.zeros(channel.CHANNELS), [straight, *swing_moves(swings, 0.0, 1.0)])
    steps = 16 * ceil(max(swing.cycles for swing in swings) + 1)
    places = way.sample(np.linspace(0, 1, steps + 1))[:, channel.POSITION]
    velocity = np.diff(places, axis=0) * steps
    speed, acceleration = length(velocity), length(np.diff(velocity, axis=0)) * steps
    for_speed = float(speed.max()) / (0.75 * WRIST_M_S)
    for_acceleration = sqrt(acceleration.max() / WRIST_M_S2)
    return float(speed.mean()), max(for_speed, for_acceleration)


def _toward(starts: Keys, goals: Keys, share: float) -> Keys:
    """Part of the way. The joints stay those of the goals, which errs on the slow side."""
    pairs = zip(starts, goals, strict=True)
    return tuple(replace(b, values=a.values + share * (b.values - a.values)) for a, b in pairs)
