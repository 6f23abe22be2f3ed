"""One shift of the gaze: the eyes lead, the head follows, and the torso comes last."""

from math import hypot, radians

from greta.characters.manner import Expressivity
from greta.geometry.kernel import Floats1, kernel, loop
from greta.model.chance import chance
from greta.model.curve import PEAK_SPEED, MoveTable
from greta.model.limits import MAX_HEAD_RAD_S
from greta.model.move_writer import MoveWriter
from greta.model.score import Posture as P

_HEAD_RAD_S: float = 0.4 * MAX_HEAD_RAD_S
_PEAK_SPEED: float = PEAK_SPEED
# The chance of a blink grows with a shift, and is nearly 1 from 33° on (Evinger et al., 1994).
_NEVER_BLINKS: float = radians(5)
_ALWAYS_BLINKS: float = radians(34)


def add_shift(moves: MoveWriter, change: Floats1, start: float, end: float, manner: Expressivity) -> float:
    """It gives the angle by which the gaze shifts."""
    angle = _gaze_angle(change)
    end = max(end, start + _shortest(change))
    fluidity: float = manner.fluidity
    power: float = manner.power
    lag, trail = min(0.06, 0.15 * (end - start)), 0.1 * (1.0 + fluidity) * (end - start)
    # A saccade takes about 2.2 ms a degree plus 21 ms (Carpenter, 1988); frames need a little more.
    moves.begin(start, min(start + (0.05 + 0.13 * angle), end))
    _put_eyes(moves, change)
    moves.begin(start + lag, end + trail, 0.6)
    _put_head(moves, change, 1.0)
    moves.begin(start + 0.6 * (end - start), end + trail + 0.25, 0.0, 0.5)
    _put_head(moves, change, 0.03 + 0.03 * power)
    moves.begin(start + 3.0 * lag, end + 0.25, 0.6)
    _put_torso(moves, change)
    return angle


def shift_moves(change: Floats1, start: float, end: float, manner: Expressivity) -> MoveTable:
    moves = MoveWriter(len(change), 4)
    add_shift(moves, change, start, end, manner)
    return moves.table()


def shift_blinks(angle: float, start: float, seed: int) -> list[float]:
    """The start of the blink that a shift of the gaze by this angle brings, if it does."""
    likelihood = (angle - _NEVER_BLINKS) / (_ALWAYS_BLINKS - _NEVER_BLINKS)
    if 0.0 < likelihood < 1.0:
        likelihood -= chance(seed, "shift blink", round(start * 100.0), round(angle * 100.0))
    return [start] if likelihood > 0.0 else []


@loop
def gaze_angle(change: Floats1) -> float:
    return _gaze_angle(change)


@loop
def head_angle(change: Floats1) -> float:
    return hypot(change[P.HEAD_LEFT] + change[P.TURN], change[P.HEAD_DOWN])


@loop
def shortest_shift(change: Floats1) -> float:
    return _shortest(change)


@kernel
def _gaze_angle(change: Floats1) -> float:
    return hypot(change[P.GAZE_LEFT], change[P.GAZE_UP])


@kernel
def _shortest(change: Floats1) -> float:
    return 0.08 + _PEAK_SPEED * hypot(change[P.HEAD_LEFT], change[P.HEAD_DOWN]) / _HEAD_RAD_S


@kernel
def _put_eyes(moves: MoveWriter, change: Floats1) -> None:
    moves.put(P.GAZE_LEFT, change[P.GAZE_LEFT])
    moves.put(P.GAZE_UP, change[P.GAZE_UP])
    moves.put(P.GAZE_NEARNESS, change[P.GAZE_NEARNESS])


@kernel
def _put_head(moves: MoveWriter, change: Floats1, share: float) -> None:
    moves.put(P.HEAD_LEFT, share * change[P.HEAD_LEFT])
    moves.put(P.HEAD_DOWN, share * change[P.HEAD_DOWN])


@kernel
def _put_torso(moves: MoveWriter, change: Floats1) -> None:
    moves.put(P.TURN, change[P.TURN])
    moves.put(P.LEAN, change[P.LEAN])
