"""One geometric model of gaze: how eyes, head and torso share a look, and how looks follow one another."""

from collections.abc import Sequence
from itertools import takewhile
from math import atan2, hypot, inf, radians

from greta.characters.manner import Expressivity
from greta.model.arrays import Floats
from greta.model.curve import CurveMove
from greta.model.document import Look
from greta.model.move_writer import MoveWriter
from greta.model.score import Posture as P
from greta.model.score import posture
from greta.model.sync import HOLD_POINTS
from greta.mpeg4.skeleton import BodySkeleton
from greta.realizer.behaviour import Behaviour
from greta.realizer.gaze_shifts import add_shift, head_angle, shift_blinks, shortest_shift
from greta.realizer.movements import pulse_count, pulse_size
from greta.timing.phases import Phases, span_phases

PURSUIT_STEP_S = 0.2

_EASY_EYES = radians(8)  # The head stays out of smaller shifts (Freedman, 2008).
_EYE_RANGE = radians(35)
_HEAD_YAW, _HEAD_PITCH, _TORSO_YAW = radians(65), radians(38), radians(50)
_TORSO_SHARE = {"shoulder": 0.18, "torso": 0.35, "whole": 0.45}

_EYES = posture((P.GAZE_LEFT, 1), (P.GAZE_UP, 1), (P.GAZE_NEARNESS, 1))
_HEAD = posture((P.HEAD_LEFT, 1), (P.HEAD_DOWN, 1))


def aim_at(target: Floats | None, look: Look, skeleton: BodySkeleton, manner: Expressivity) -> Floats:
    """The posture that looks at a point, or with None at the listener, plus the look's offset."""
    left, up, nearness = look.left, look.up, 0.0
    if target is not None:
        x, y, z = (target - skeleton.points["l_eyeball_joint"] * (0, 1, 1)).tolist()
        if hypot(x, z) < 0.5 * abs(y):
            z = max(z, 0.25 * abs(y))  # One looks down at one's feet, and does not turn round to them.
        left, up, nearness = left + atan2(x, z), up + atan2(y, hypot(x, z)), 1 / max(hypot(x, y, z), 0.2)
    size = hypot(left, up)
    torso = head = 0.0
    if look.influence != "eyes":
        beyond = max(size - radians(40), 0.0) / max(size, 1e-9) if look.influence == "auto" else 0.0
        torso = _TORSO_SHARE.get(look.influence, 0.6 * beyond)
        eager = 1.0 if look.influence != "auto" else max(size - _EASY_EYES, 0.0) / max(size, 1e-9)
        head = max((0.75 + 0.2 * manner.extent) * eager, 1 - _EYE_RANGE / max(size, 1e-9)) - 0.8 * torso
    turn = min(max(torso * left, -_TORSO_YAW), _TORSO_YAW)
    head = max(head, 0.0)
    eyes = (P.GAZE_LEFT, left), (P.GAZE_UP, up), (P.GAZE_NEARNESS, nearness)
    return posture(*eyes, *_head_angles(head * left, head * up), (P.TURN, turn), (P.LEAN, -0.4 * torso * up))


def aim_from(
    level: Floats, carried: Floats, look: Look, skeleton: BodySkeleton, manner: Expressivity
) -> Floats:
    """For a body in any stance: the eyes go by the `level` point, the rest by the one the pelvis meets."""
    eyes, body = (aim_at(point, look, skeleton, manner) for point in (level, carried))
    return eyes * _EYES + body * (1 - _EYES)


def gaze_phases(item: Behaviour, aim: Floats) -> Phases:
    look, manner, shortest = item.signal.look, item.expressivity, shortest_shift(aim)
    seconds = (0.3 + head_angle(aim)) * manner.slowness * (1 - 0.15 * manner.power) / max(look.speed, 0.05)
    seconds = max(seconds * (0.6 if look.glance else 1.0), shortest)
    if item.lasting:
        return span_phases(seconds, shortest)
    hold = (0.25 if look.glance else 1.0) * manner.slowness
    return Phases(HOLD_POINTS, (seconds, hold, seconds), (shortest, 0.0, shortest), (0.0, 1.0, 0.0))


def add_looks(
    moves: MoveWriter, items: Sequence[Behaviour], base: Floats, seed: int
) -> tuple[list[float], Floats]:
    """It gives the blinks that they bring, and where the gaze rests afterwards."""
    events: list[tuple[float, float, Behaviour, bool]] = []
    for item in items:
        times = item.times
        events.append((times["start"], times.get("ready", times["end"]), item, True))
        events += [] if item.lasting else [(times["relax"], times["end"], item, False)]
    events.sort(key=lambda event: (event[0], event[3]))
    blinks: list[float] = []
    now, holder = base, None
    for index, (start, end, item, towards) in enumerate(events):
        assert item.aim is not None
        if item.lasting:
            base = item.aim if item.signal.modality == "gaze" else _head_turned(base, item.aim)
        follows = index + 1 < len(events) and events[index + 1][3] and events[index + 1][0] < start + 0.25
        if (item.lasting and holder) or (not towards and holder is not item):
            continue
        holder = item if towards and not item.lasting else None
        if not towards and follows:
            continue
        goal = item.aim if holder else base
        angle = add_shift(moves, goal - now, start, end, item.expressivity)
        blinks += shift_blinks(angle, start, seed)
        if holder and item.times["relax"] - end > 1.2:
            moves.extend(_checking_back(item, base - goal, end))
        now, until = goal, events[index + 1][0] if index + 1 < len(events) else inf
        for time, aim in takewhile(lambda step: step[0] < until, item.pursuit if towards else ()):  # noqa: B023
            begins = time - 1.5 * PURSUIT_STEP_S
            seconds = max(2 * PURSUIT_STEP_S, shortest_shift(aim - now))
            moves.extend([CurveMove(begins, begins + seconds, aim - now, 0.0)])
            now, base = aim, aim if item.lasting else base
    return blinks, base


def face_towards(aim: Floats) -> Floats:
    """The same look, with the head alone turned all the way."""
    return aim * _EYES + posture(*_head_angles(aim[P.GAZE_LEFT], aim[P.GAZE_UP]))


def _head_angles(left: float, up: float) -> tuple[tuple[P, float], ...]:
    """As far as the neck goes."""
    left, down = min(max(left, -_HEAD_YAW), _HEAD_YAW), min(max(-up, -_HEAD_PITCH), _HEAD_PITCH)
    return (P.HEAD_LEFT, left), (P.HEAD_DOWN, down)


def _head_turned(base: Floats, aim: Floats) -> Floats:
    """The eyes stay on what they look at, as far as they can."""
    turned = base * _EYES + aim * _HEAD
    for eyes, head in ((P.GAZE_LEFT, aim[P.HEAD_LEFT]), (P.GAZE_UP, -aim[P.HEAD_DOWN])):
        turned[eyes] = min(max(turned[eyes], head - _EYE_RANGE), head + _EYE_RANGE)
    return turned


def _checking_back(item: Behaviour, change: Floats, arrived: float) -> list[CurveMove]:
    """In a long look the head keeps starting back; with much repetition the eyes dart back too."""
    relax, size = item.times["relax"], pulse_size(item.expressivity)
    count = pulse_count(relax - arrived)
    pulses = [CurveMove(arrived, relax, change * _HEAD * size, 0.0, cycles=count)] if count else []
    if item.expressivity.repetition <= 0.3:
        return pulses
    middle = (arrived + relax) / 2
    return [
        *pulses,
        CurveMove(middle - 0.25, middle - 0.15, change * _EYES),
        CurveMove(middle + 0.15, middle + 0.25, -change * _EYES),
    ]
