"""When someone who stands shifts the weight, for any stretch of time.

Time is cut into blocks that are drawn apart from one another. Each ends in the pose that the next begins in.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from greta.body.captured import CAPTURED, percentile_of
from greta.model.arrays import Floats
from greta.model.chance import Draws
from greta.model.curve import Curve, CurveMove
from greta.model.score import Posture as P
from greta.model.score import posture
from greta.performers.trunk import CHORD

BLOCK_S = 64.0
FIRST_POSE = posture((P.WEIGHT, 0.6))

_FITTED = CAPTURED["stance"]
_ONTO_OTHER_LEG = 0.8  # A shift of more than this, in units of WEIGHT, changes the standing leg.
_MOST_SECONDS = 2.6

SPREAD = np.array(
    [
        posture((P.HIPS_FORWARD, 1)),
        posture((P.HIPS_TURN, 1), (P.TURN, -1)),
        posture((P.TURN, 1), (P.HEAD_LEFT, -1)),
        posture((P.LEAN, 1), (P.HEAD_DOWN, -1)) / CHORD,
        posture((P.TILT, 1), (P.HEAD_TILT, -0.5)) / CHORD,
    ]
)
"""What changes the fitted hips_forward, hips_turn, turn, lean and tilt, and not the face's direction."""


class Shift(NamedTuple):
    start: float
    end: float
    changes_leg: bool


class WeightShifts(NamedTuple):
    shifts: tuple[Shift, ...]
    curve: Curve
    """In the posture channels, with the weight at first on the left leg."""


@lru_cache(maxsize=512)
def weight_shifts(seed: int, block: int) -> WeightShifts:
    pose = first = _pose_between_blocks(seed, block)
    spans = _spans(seed, block)
    shifts, moves = [], []
    for number, (start, end) in enumerate(spans, 1):
        last = number == len(spans)
        goal = (
            _pose_between_blocks(seed, block + 1) if last else _pose_after(pose, Draws(seed, (block, number)))
        )
        change = goal - pose
        end = max(end, start + 0.8 + 0.4 * abs(change[P.WEIGHT]))
        shifts.append(Shift(start, end, goal[P.WEIGHT] * pose[P.WEIGHT] < 0))
        moves.append(CurveMove(start, end, change, 0.6))
        pose = goal
    return WeightShifts(tuple(shifts), Curve(first, moves))


def _spans(seed: int, block: int) -> list[tuple[float, float]]:
    """The gaps are mostly short and sometimes long, so shifts come in bouts."""
    spans: list[tuple[float, float]] = []
    time, latest = block * BLOCK_S, (block + 1) * BLOCK_S - _MOST_SECONDS
    while True:
        draws = Draws(seed, (block, len(spans)))
        start = time + _drawn("shift_gap", draws)
        if start > latest:
            return spans
        time = start + min(_drawn("shift_seconds", draws), _MOST_SECONDS)
        spans.append((start, time))


def _drawn(figure: str, draws: Draws) -> float:
    return percentile_of("stance", figure, draws.chance(figure))


def _pose_between_blocks(seed: int, block: int) -> Floats:
    draws = Draws(seed, block)
    side = 1 if draws.chance("standing leg") < 0.5 else -1
    return _pose(0.8 * side, draws) if block else FIRST_POSE


def _pose_after(pose: Floats, draws: Draws) -> Floats:
    """A large shift goes onto the other leg. A small one settles further onto this one, or eases off it."""
    size, weight = _drawn("shift_aside", draws) / _FITTED["hips_aside"], pose[P.WEIGHT]
    if size > _ONTO_OTHER_LEG:
        return _pose(-np.sign(weight) * (0.35 + 0.65 * draws.chance("how far")), draws)
    rests = abs(weight) + size if abs(weight) + size <= 1 else abs(weight) - size
    return _pose(np.sign(weight) * max(rests, 0.1), draws)


def _pose(weight: float, draws: Draws) -> Floats:
    """No two rests are alike. The hips turn a little towards the free leg, and the chest partly with them."""
    forward, hips, chest, lean, tilt = (2 * draws.chance("rest", axis) - 1 for axis in range(len(SPREAD)))
    hips = 0.7 * hips - 0.4 * weight
    shares = np.array([0.6 * forward, hips, 0.6 * hips + 0.5 * chest, 0.6 * lean - 0.5 * forward, 0.6 * tilt])
    pose: Floats = posture((P.WEIGHT, weight)) + (shares * _FITTED["shift_brings"]) @ SPREAD
    return pose
