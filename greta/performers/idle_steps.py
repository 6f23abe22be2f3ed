"""Where the feet of someone who stands are, beside the places that the gait gives them.

They stand a little apart with the toes out, and now and then one is moved. These offsets change only while
their foot is in the air, so nothing slides: a walk takes them away in its first steps, and brings the usual
ones back in its last.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import inf, radians
from typing import NamedTuple

import numpy as np

from greta.body.captured import CAPTURED
from greta.body.footsteps import Footsteps
from greta.body.legs import leg_length
from greta.model.arrays import Floats
from greta.model.chance import Draws
from greta.model.curve import Curve, CurveMove
from greta.model.frozen import frozen
from greta.model.replacing import replace
from greta.mpeg4.skeleton import BodySkeleton

OUTWARD, AHEAD, TOE_OUT, LIFT, UNLOADED = range(5)
"""A foot's channels. Lengths are in leg lengths. UNLOADED is 1 with no weight on it."""

CHANNELS = 5
_STEP_S = 1.9  # From taking the weight off a foot until it is back.
_LIFTS_S, _TRAVELS_S, _LOADS_S = 0.65, 0.85, 1.1  # From its start.
_FITTED = CAPTURED["stance"]
_PLACE = slice(0, 3)
_TOE_OUT = radians(7)  # McIlroy and Maki, 1997.
_FREE_FOOT = (0.01, 0.07, radians(8))
_LIFT = 0.02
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
    hurried_from: float = inf
    """When the legs were needed for something else."""

    def hurried(self, now: float) -> "FootMove":
        """The weight comes back at once, and a foot that has not set off yet stays where it is."""
        if not self.own_step or now >= min(self.start + _LOADS_S, self.hurried_from):
            return self
        return self._replace(change=self.change * (now > self.start + _TRAVELS_S), hurried_from=now)


@frozen(eq=False, slots=False)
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
        under_hip = skeleton.points["l_ankle"][0] / leg_length(skeleton)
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
        start, end = float(times[0]), float(times[-1])
        begun = [move for move in self.moves(start, end) if move.start < end]
        base = np.zeros((2, CHANNELS))
        base[:, _PLACE] = _after(self.first, (move for move in begun if move.end <= start))
        under_way = [part for move in begun if move.end > start for part in _parts(move)]
        return Curve(base.ravel(), under_way).sample(times).reshape(len(times), 2, CHANNELS)

    def held(self, now: float) -> "IdleSteps":
        """A move that has begun is finished, and no other is made."""
        begun = [move for move in self.moves(now, now) if move.start < now]
        first = _after(self.first, (move for move in begun if move.end <= now))
        return replace(
            self, first=first, planned=tuple(move for move in begun if move.end > now), free_from=inf
        )

    def under(self, walk: Footsteps, now: float, stands_from: float, hurry: bool) -> "IdleSteps":
        """With no move of its own until the body stands. With `hurry`, one under way is cut short."""
        held = self.held(now)
        moves = [move.hurried(now) if hurry else move for move in held.planned]
        offsets = _after(held.first, moves)
        for foot in range(2):
            steps = [step for step in walk.steps if step.foot == foot]
            swings = [(step.land - 0.6 * step.period, step.land - 0.2 * step.period) for step in steps]
            if coming := [swing for swing in swings if swing[0] >= now]:
                moves.append(FootMove(foot, *coming[0], -offsets[foot], own_step=False))
                moves.append(FootMove(foot, *coming[-1], self.home[foot], own_step=False))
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
    travel, lift, unload = channels = np.zeros((3, 2, CHANNELS))
    travel[move.foot, _PLACE], lift[move.foot, LIFT], unload[move.foot, UNLOADED] = move.change, _LIFT, 1.0
    travel, lift, unload = channels.reshape(3, -1)
    if not move.own_step:
        return [CurveMove(move.start, move.end, travel)]
    lifts, travels = move.start + _LIFTS_S, move.start + _TRAVELS_S
    loads = min(move.start + _LOADS_S, move.hurried_from)
    parts = [
        CurveMove(move.start, travels, unload, 0.3),
        CurveMove(loads, loads + _STEP_S - _LOADS_S, -unload, 0.3),
    ]
    if move.hurried_from > lifts:
        lands = travels + 0.2 if move.hurried_from > travels else move.hurried_from
        parts += [
            CurveMove(lifts, lifts + 0.23, lift, 0.3),
            CurveMove(travels, travels + 0.3, travel, 0.5),
            CurveMove(lands, lands + 0.23, -lift, 0.3),
        ]
    return parts
