"""The submovements of a stroke, and of the hold after it."""

from bisect import bisect
from collections.abc import Sequence
from math import inf

from greta.body import arm as channel
from greta.body.arm import Arm
from greta.body.reaching import ArmKey
from greta.geometry.kernel import Floats1, Index, direct
from greta.geometry.vectors import scale
from greta.model.move_writer import MoveWriter
from greta.realizer.hand_conflicts import HandUse
from greta.realizer.stroke import PEAK_LEAD_S, Leg, Stroke, sharpness_of, swing_moves
from greta.realizer.transport import KeyChange, change_between
from greta.realizer.travel import OPENING, at, is_loose
from greta.timing.timeline import Accent

_WRIST_LAG_S: float = 0.025  # Movement runs outward along the arm (Kendon, 2004).
_FINGER_LAG_S: float = 0.045
_SETTLE_S: float = 0.32
_BEAT_S: float = 0.42
_BEAT_GAP_S: float = 0.65
_POSITION: Index = channel.POSITION.start
_WRIST: Index = channel.WRIST.start
_OPENING: Floats1 = OPENING
_SAG: Floats1 = at(channel.POSITION, (0.0, -0.025, -0.008))  # In arm lengths for each second of a hold.


def leg_spans(stroke: Stroke, times: dict[str, float]) -> list[tuple[float, float]]:
    """When each leg runs, so that the accent is centred on the `stroke` point."""
    first: float = times["strokeStart"]
    peak: float = times["stroke"] - PEAK_LEAD_S
    last: float = times["strokeEnd"]
    accent = stroke.legs[stroke.accent]
    before, after = stroke.legs[: stroke.accent], stroke.legs[stroke.accent + 1 :]
    half = min(peak - first, last - peak)
    if before or after:
        first_half: float = _fitted((*before, accent), peak - first, len(before))[len(before)]
        second_half: float = _fitted((accent, *after), last - peak, 0)[0]
        half = min(first_half, second_half)
    half = max(half, accent.shortest / 2)
    start, end = peak - half, peak + half
    spans = [(start, end)]
    for seconds in reversed(_fitted(before, start - first)):
        spans.insert(0, (start - seconds, start))
        start -= seconds
    for seconds in _fitted(after, last - end):
        spans.append((end, end + seconds))
        end += seconds
    return spans


@direct
def _fitted(legs: Sequence[Leg], span: float, halved: int | None = None) -> list[float]:
    """The legs' durations, stretched or pressed into a span. Of the leg `halved` only half counts."""
    if not legs:
        return []
    natural, shortest = [leg.seconds for leg in legs], [leg.shortest for leg in legs]
    if halved is not None:
        natural[halved] /= 2
        shortest[halved] /= 2
    total: float = sum(natural)
    least: float = sum(shortest)
    if span >= total:
        return [seconds * span / total for seconds in natural]
    share = max(span - least, 0.0) / max(total - least, 1e-9)
    return [shortest[leg] + share * (natural[leg] - shortest[leg]) for leg in range(len(legs))]


def add_stroke(moves: MoveWriter, arm: Arm, use: HandUse, spans: Sequence[tuple[float, float]]) -> None:
    """`spans` is when each leg runs."""
    stroke, manner, start = use.stroke, use.item.expressivity, use.opening
    fluidity: float = manner.fluidity
    for index, leg in enumerate(stroke.legs):
        first: float = spans[index][0]
        last: float = spans[index][1]
        goal, swings = leg.goals[use.role], leg.swings[use.role]
        if stroke.flowing:
            # Three bells at a time add up to an even speed.
            moves.begin(2.0 * first - last, 2.0 * last - first)
            moves.put_all(goal.values - start.values, 1.0)
            start = goal
            continue
        # Fluent legs run into one another; halting ones stop short and leave a pause.
        seconds = last - first
        shortest: float = leg.shortest
        spread = max(min((0.02 + 0.1 * fluidity) * seconds, 0.1), (shortest - seconds) / 2.0)
        first, last = first - spread, last + spread
        way: KeyChange = change_between(arm, start, goal)
        sharpness, beyond = sharpness_of(swings), 0.0
        if index == stroke.accent and not goal.touches and sharpness:
            beyond = _add_settling(moves, way, goal, manner.power, last)
        moves.begin(first, last, sharpness)
        way.put_reach(moves, 1.0)
        moves.put_vector(_POSITION, scale(way.shift(), beyond))
        moves.begin(first, last, 0.5, 0.5)
        moves.put_all(way.drag if swings else way.bulge, 1.0)
        moves.begin(first + _WRIST_LAG_S, last + _WRIST_LAG_S, 0.6)
        way.put_wrist(moves)
        moves.begin(first + _FINGER_LAG_S, last + _FINGER_LAG_S)
        way.put_fingers(moves)
        if swings:
            moves.extend(swing_moves(swings, first, last))
        start = goal


@direct
def _add_settling(moves: MoveWriter, way: KeyChange, goal: ArmKey, power: float, stop: float) -> float:
    """The arm comes back from a little beyond its goal. It gives by what share of the way.

    As the arm stops, the hand that trailed it swings past its pose and back, and then the fingers do.
    """
    beyond = (0.07 + 0.06 * power) / max(2.0 * way.distance, 1.0)
    first, last = stop - 0.12, stop + _SETTLE_S
    moves.begin(stop - 0.03, last)
    moves.put_vector(_POSITION, scale(way.shift(), -beyond))
    if not way.aims:
        moves.begin(first, last, 0.0, 1.0, -1.0)
        moves.put_part(way.drag, _WRIST, _WRIST + 3, -(1.2 + 0.4 * power))
        if is_loose(goal):
            moves.begin(first + _FINGER_LAG_S, last + 0.1, 0.0, 1.0, -1.0)
            moves.put_all(_OPENING, 0.1)
    return beyond


def add_hold(
    moves: MoveWriter, arm: Arm, use: HandUse, times: dict[str, float], accents: Sequence[Accent]
) -> None:
    """A held hand sinks a little, and keeps time with the stressed words (McNeill's superimposed beats)."""
    first: float = times["strokeEnd"]
    last: float = times["relax"]
    if last - first < 0.25 or use.closing.touches:
        return
    moves.begin(first, last + 0.4, 0.0, 0.5)
    moves.put_all(_SAG, arm.length * min(last - first, 1.5))
    moves.put_vector(_WRIST, (0.04, -0.04, 0.0))
    if is_loose(use.closing):
        moves.put_all(_OPENING, -0.07)
    manner = use.item.expressivity
    depth: float = arm.length * (0.065 + 0.02 * manner.extent + 0.015 * manner.power)
    least_prominence: float = 0.42 - 0.45 * manner.repetition
    latest: float = times["stroke"]
    for accent in accents[bisect(accents, (first + 0.3, inf)) : bisect(accents, (last - 0.2, inf))]:
        time: float = accent[0]
        if time - latest >= _BEAT_GAP_S and accent[1] >= least_prominence:
            latest = time
            moves.begin(time - 0.4 * _BEAT_S, time + 0.6 * _BEAT_S, 0.2, 0.5)
            moves.put_vector(_POSITION, (0.0, -depth, 0.25 * depth))
            moves.put_vector(_WRIST, (0.0, -0.05, 0.08))
