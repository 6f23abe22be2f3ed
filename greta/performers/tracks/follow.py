# cython: boundscheck=False
"""The body follows the hands: the trunk and shoulders set off with a stroke, and the legs answer it.

Each submovement of a wrist gives the body one that begins with it, so what joins later makes no jump. Part
of the answer depends on where the hand goes. The larger part is a mix of whole-body patterns that differs
from stroke to stroke, and dies away once the hand has arrived. `fitting/follow.py` measures both.
"""

from collections.abc import Sequence
from math import inf

import numpy as np

from greta.body import gait
from greta.body.arm import POSITION, Arm
from greta.body.captured import CAPTURED
from greta.geometry.kernel import Floats2, Index, OutFloats2, OutRows, Rows, kernel, loop
from greta.geometry.vectors import dot, saturated, subtract, triple_at
from greta.model.arrays import Floats, check_shape
from greta.model.curve import Curve, MoveTable, ramp
from greta.model.frozen import frozen
from greta.model.score import Posture as P
from greta.model.score import posture
from greta.performers.draft import PoseDraft
from greta.performers.noise import Noise
from greta.performers.track import Track
from greta.performers.trunk import CHORD, lying

_FITTED = CAPTURED["follow"]
_LEAST_S: float = 0.72  # A trunk is too heavy for a quicker movement.
_LEAD_S: float = 0.1  # The trunk is ahead of the arm (Bouisset and Zattara, 1981).
_PELVIS_LAG_S: float = 0.2
_SETTLE_S: float = 1.0
_LEAST_SWING_M: float = 0.01
_SHARPNESS: float = 0.3
_IN_COLLARS = 0.3  # Of the shoulders' turn. The spine does the rest.
_HEAD_FOLLOWS = 0.65  # The captured talkers have nobody to face. Ours steadies its head on the listener.
_PATTERN_SIZE = 1.45  # The mix has about two thirds of the speed of the hand that drives it.
_MOST_PATTERN: float = 0.7  # In arm lengths. Else a wide stroke of both hands would throw the trunk about.
_PLACE_SIZE = 1.3  # By eye: a regression on such scattered data comes out too small.
_KNEE_DIP = 0.02  # Leg lengths for the square of the arm lengths that the hands have just gone.
_SHRUG = 0.11  # Radians for each arm length that a hand has just risen. Half of it stays.

# The channels that change one of the fitted measures, and leave the others.
_IN_SPINE = 1 - _IN_COLLARS
_PELVIS = {
    "hips_left": posture((P.HIPS_LEFT, 1)),
    "hips_forward": posture((P.HIPS_FORWARD, 1)),
    "hips_down": posture((P.HIPS_DOWN, 1)),
    "hips_turn": posture((P.HIPS_TURN, 1), (P.TURN, -1)),
}
_TRUNK = {
    "turn": posture(
        *((P.TURN, _IN_SPINE), (P.HEAD_LEFT, -_IN_SPINE)),
        *((P.RIGHT_SHOULDER_FORWARD, _IN_COLLARS), (P.LEFT_SHOULDER_FORWARD, -_IN_COLLARS)),
    ),
    "lean": posture((P.LEAN, 1), (P.HEAD_DOWN, -1)) / CHORD,
    "tilt": posture((P.TILT, 1), (P.HEAD_TILT, -0.7), (P.LEFT_SHOULDER_UP, -0.5), (P.RIGHT_SHOULDER_UP, 0.5))
    / CHORD,
    "shoulders_roll": posture((P.LEFT_SHOULDER_UP, 0.5), (P.RIGHT_SHOULDER_UP, -0.5)),
    "head_left": posture((P.HEAD_LEFT, _HEAD_FOLLOWS)),
    "head_down": posture((P.HEAD_DOWN, _HEAD_FOLLOWS)),
}
_SIDEWAYS = ("hips_left", "hips_turn", "turn", "tilt", "shoulders_roll", "head_left")


def _gains(channels: dict[str, Floats]) -> tuple[Floats, Floats]:
    """The posture for each of both wrists' six coordinates, and for each pattern."""
    fitted, postures = np.array([_FITTED[name] for name in channels]).T, np.array([*channels.values()])
    mirror = [-1 if name in _SIDEWAYS else 1 for name in channels]
    by_place, by_pattern = np.vstack([fitted[:3], fitted[:3] * mirror]), fitted[3:]
    return _PLACE_SIZE * by_place @ postures, _PATTERN_SIZE * by_pattern @ postures


_WRIST_CHANNELS = 18  # As `followed_wrists` gives them.
_PATTERNS: Index = len(_gains(_TRUNK)[1])
_MIXING = Noise(1, np.linspace(2.1, 3.9, _PATTERNS), width=6)
# The posture for each of the amounts that `_find_amounts` gives.
_GAINS = np.vstack(
    [
        *_gains(_TRUNK),
        *_gains(_PELVIS),
        posture((P.HIPS_DOWN, _KNEE_DIP)),
        posture((P.LEFT_SHOULDER_UP, _SHRUG)),
        posture((P.RIGHT_SHOULDER_UP, _SHRUG)),
    ]
)


@frozen(eq=False, slots=False)
class FollowTrack(Track):
    wrists: Curve
    """As `followed_wrists` gives them."""
    seed: int
    size: float
    """1 is as the captured talkers."""
    end: float = inf
    """By then the body has settled."""

    def write(self, draft: PoseDraft) -> None:
        if self.size:
            draft.posture += self.answer(self.wrists, draft.times, draft.gait)

    def answer(self, curve: Curve, times: Floats, walk: Floats) -> Floats:
        """What these wrists add to the posture."""
        wrists = curve.sample(times)
        check_shape(wrists, len(walk), _WRIST_CHANNELS)
        check_shape(walk, len(times), gait.CHANNELS)
        if times.item(-1) > self.end - _SETTLE_S:
            wrists += ramp(times, self.end - _SETTLE_S, self.end)[:, None] * (curve.final - wrists)
        amounts = np.empty((len(times), len(_GAINS)))
        _find_amounts(wrists, _MIXING.sample(self.seed, times), walk, self.size, amounts)
        change: Floats = amounts @ _GAINS
        return change


@loop
def _find_amounts(wrists: Rows, mixing: Rows, walk: Floats2, size: float, out: OutRows) -> None:
    """The early wrists' places and patterns, the late ones', the knees' dip, and both shrugs."""
    dip = 2 * (6 + _PATTERNS)
    for frame in range(len(wrists)):
        share = size * (1.0 - lying(walk, frame))
        for late in range(2):
            first = late * (6 + _PATTERNS)
            for axis in range(6):
                out[frame, first + axis] = share * wrists[frame, 6 * late + axis]
            left = subtract(triple_at(wrists, frame, 6 * late), triple_at(wrists, frame, 12))
            right = subtract(triple_at(wrists, frame, 6 * late + 3), triple_at(wrists, frame, 15))
            for pattern in range(_PATTERNS):
                mixed = dot(triple_at(mixing, frame, 6 * pattern), left)
                mixed += dot(triple_at(mixing, frame, 6 * pattern + 3), right)
                out[frame, first + 6 + pattern] = _MOST_PATTERN * saturated(mixed * (share / _MOST_PATTERN))
            if late:
                out[frame, dip] = share * share * (dot(left, left) + dot(right, right))
        for side in range(2):
            risen, settled = wrists[frame, 3 * side + 1], wrists[frame, 3 * side + 13]
            out[frame, dip + 1 + side] = share * (risen - 0.5 * settled)


def followed_wrists(arm: Arm, hands: Sequence[Curve], rests: Sequence[Floats]) -> Curve:
    """Both wrists' places from their rests, in arm lengths, three times over: early, late and settling."""
    places = [(hand.base - rest)[POSITION] for hand, rest in zip(hands, rests, strict=True)]
    base = np.concatenate(places * 3) / arm.length
    check_shape(base, _WRIST_CHANNELS)
    if not (most := 3 * sum([len(hand.moves) for hand in hands])):
        return Curve(base)
    timing, changes, count = np.empty((6, most)), np.zeros((most, len(base))), 0
    for side, hand in enumerate(hands):
        own = hand.table
        check_shape(own.timing, 6, len(hand.moves))
        check_shape(own.changes[:, POSITION], len(hand.moves), 3)
        count = _add_followed(own.changes[:, POSITION], own.timing, side, arm.length, changes, timing, count)
    return Curve(base, MoveTable(timing[:, :count], changes[:count]))


@loop
def _add_followed(
    ways: Floats2, given: Floats2, side: Index, length: float, out: OutFloats2, timing: OutFloats2, row: Index
) -> Index:
    """Writes the body's moves for those of one wrist from `row` on, and gives the row after them."""
    for move in range(len(ways)):
        start, seconds, cycles = given[0, move], given[1, move] - given[0, move], given[3, move]
        size = max(abs(ways[move, 0]), abs(ways[move, 1]), abs(ways[move, 2]))
        if size <= (_LEAST_SWING_M if cycles > 0.0 else 0.0):
            continue
        # The quicker a swing is, the less of it the body shares. It leaves nothing to settle from.
        share = min(seconds / (2.0 * _LEAST_S * cycles), 1.0) if cycles > 0.0 else 1.0
        for part in range(2 if cycles > 0.0 else 3):
            for column in range(6):
                timing[column, row] = given[column, move]
            timing[1, row] = start + (seconds if cycles > 0.5 else _followed_for(seconds, part))
            timing[2, row] = _SHARPNESS
            for axis in range(3):
                out[row, 6 * part + 3 * side + axis] = ways[move, axis] / length * share
            row += 1
    return row


@kernel
def _followed_for(seconds: float, part: Index) -> float:
    """How long the early, late or settling answer to a move takes."""
    if part == 0:
        return max(seconds - _LEAD_S, _LEAST_S)
    return max(seconds, _LEAST_S) + _PELVIS_LAG_S if part == 1 else seconds + _SETTLE_S
