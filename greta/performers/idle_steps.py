"""Where the feet of someone who stands are, beside the places that the gait gives them.

They stand a little apart with the toes out, and now and then one is moved. These offsets change only while
their foot is in the air, so nothing slides: a walk takes them away in its first steps.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf, radians
from typing import NamedTuple

import numpy as np

from greta.body.captured import CAPTURED
from greta.body.footsteps import Footsteps
from greta.body.legs import leg_of
from greta.model.arrays import Floats
from greta.model.chance import Draws
from greta.model.curve import Curve, CurveMove
from greta.mpeg4.skeleton import BodySkeleton

OUTWARD, AHEAD, TOE_OUT, LIFT, UNLOADED = range(5)
"""A foot's channels. Lengths are in leg lengths. UNLOADED is 1 with no weight on it."""

_CHANNELS = 5
_STEP_S = 1.9  # From taking the weight off a foot until it is back.
_FITTED = CAPTURED["stance"]
_PLACE = slice(0, 3)
_TOE_OUT = radians(7)  # McIlroy and Maki, 1997.
_FREE_FOOT = (0.01, 0.07, radians(8))
_LIFT = 0.03
_SLOT_S = 2 * 60 / _FITTED["steps_a_minute"]  # In each, one foot goes out and comes back.
_FIRST_STEP_S, _AFTER_WALK_S = 6.0, 3.0


class FootMove(NamedTuple):
    foot: int
    """0 is left and 1 is right."""
    start: float
    end: float
    change: Floats
    """To OUTWARD, AHEAD and TOE_OUT."""
    own_step: bool = True
    """False when a walk has the foot in the air anyway."""


@dataclass(frozen=True, eq=False)
class IdleSteps:
    seed: int
    size: float
    home: Floats
    """(2, 3): the offsets of the usual stance."""
    first: Floats
    """The offsets before the moves."""
    planned: tuple[FootMove, ...]
    free_from: float
    """From this time on a foot also goes out and back for no reason."""

    @classmethod
    def standing(cls, skeleton: BodySkeleton, seed: int, size: float, now: float, side: int) -> "IdleSteps":
        """The ankles are behind the hips. `side` is 1 to stand on the left leg; the other foot is ahead."""
        leg = leg_of(skeleton)
        under_hip = skeleton.points["l_ankle"][0] / (leg.upper + leg.lower)
        home = np.tile(
            [max(_FITTED["feet_apart"] / 2 - under_hip, 0), -_FITTED["hips_ahead"], _TOE_OUT], (2, 1)
        )
        home[int(side > 0)] += _FREE_FOOT
        return cls(seed, size, home, home, (), now + _FIRST_STEP_S)

    def moves(self, start: float, end: float) -> tuple[FootMove, ...]:
        """All that count in this span."""
        slots = range(int(start // _SLOT_S), int(end // _SLOT_S) + 1) if self.size else ()
        pairs = (_out_and_back(self.seed, slot, self.size) for slot in slots)
        return (*self.planned, *(move for pair in pairs if pair[0].start >= self.free_from for move in pair))

    def offsets(self, times: Floats) -> Floats:
        """(frames, 2, channels)"""
        begun = [move for move in self.moves(times[0], times[-1]) if move.start < times[-1]]
        base = np.zeros((2, _CHANNELS))
        base[:, _PLACE] = _after(self.first, (move for move in begun if move.end <= times[0]))
        under_way = [part for move in begun if move.end > times[0] for part in _parts(move)]
        offsets = (
            Curve(base.ravel(), under_way).sample(times) if under_way else np.tile(base, (len(times), 1))
        )
        return offsets.reshape(len(times), 2, _CHANNELS)

    def held(self, now: float) -> "IdleSteps":
        """A move that has begun is finished, and no other is made."""
        begun = [move for move in self.moves(now, now) if move.start < now]
        first = _after(self.first, (move for move in begun if move.end <= now))
        return replace(
            self, first=first, planned=tuple(move for move in begun if move.end > now), free_from=inf
        )

    def under(self, walk: Footsteps, now: float, stands_from: float) -> "IdleSteps":
        """With each foot's offset gone after its next step, and taken up again once the body stands."""
        held = self.held(now)
        moves, offsets = list(held.planned), _after(held.first, held.planned)
        for foot in range(2):
            swings = (
                (s.land - 0.6 * s.period, s.land - 0.2 * s.period) for s in walk.steps if s.foot == foot
            )
            if swing := next((span for span in swings if span[0] >= now), None):
                moves.append(FootMove(foot, *swing, -offsets[foot], own_step=False))
        return replace(held, planned=tuple(moves))._going_home(max(stands_from, now) + _AFTER_WALK_S)

    def ending(self, end: float) -> "IdleSteps":
        """With no step under way by then, and a foot that went out for no reason back."""
        last = end - _STEP_S
        moves = tuple(move for move in self.moves(0.0, last) if move.start < last or not move.own_step)
        kept = replace(self, planned=moves)
        return replace(kept._going_home(last) if self.free_from < last else kept, free_from=inf)

    def _going_home(self, time: float) -> "IdleSteps":
        moves = list(self.planned)
        for foot, change in enumerate(self.home - _after(self.first, self.planned)):
            if np.abs(change).max() > 1e-6 and time < inf:
                moves.append(FootMove(foot, time, time + _STEP_S, change))
                time += 1.5 * _STEP_S
        return replace(self, planned=tuple(moves), free_from=time)


def _after(offsets: Floats, moves: Iterable[FootMove]) -> Floats:
    offsets = offsets.copy()
    for move in moves:
        offsets[move.foot] += move.change
    return offsets


@lru_cache(maxsize=512)
def _out_and_back(seed: int, slot: int, size: float) -> tuple[FootMove, FootMove]:
    draws = Draws(seed, slot)
    foot, bearing = int(draws.chance("foot") < 0.5), radians(-70 + 160 * draws.chance("step bearing"))
    reach = size * _FITTED["step"] * (0.3 + 0.25 * draws.chance("step length"))
    change = reach * np.array([np.cos(bearing), np.sin(bearing), 1.5])
    out = _SLOT_S * (slot + 0.55 * draws.chance("step out"))
    back = out + _SLOT_S * (0.1 + 0.3 * draws.chance("step back"))
    return FootMove(foot, out, out + _STEP_S, change), FootMove(foot, back, back + _STEP_S, -change)


def _parts(move: FootMove) -> list[CurveMove]:
    """The weight leaves the foot before it rises, and it travels only when it is up."""
    travel, lift, unload = channels = np.zeros((3, 2, _CHANNELS))
    travel[move.foot, _PLACE], lift[move.foot, LIFT], unload[move.foot, UNLOADED] = move.change, _LIFT, 1.0
    travel, lift, unload = channels.reshape(3, -1)
    start = move.start
    if not move.own_step:
        return [CurveMove(start, move.end, travel)]
    return [
        CurveMove(start, start + 0.85, unload, 0.3),
        CurveMove(start + 0.65, start + 0.88, lift, 0.3),
        CurveMove(start + 0.8, start + 1.15, travel, 0.5),
        CurveMove(start + 1.05, start + 1.28, -lift, 0.3),
        CurveMove(start + 1.1, move.end, -unload, 0.3),
    ]
