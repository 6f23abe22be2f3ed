"""An idle head and chest: glances that come back to the listener, and the bearing between them."""

from math import hypot, radians

import numpy as np

from greta.model.arrays import Floats
from greta.model.bout import Bout, BoutKind
from greta.model.chance import Draws
from greta.model.curve import Curve, CurveMove
from greta.model.score import Posture as P
from greta.model.score import posture
from greta.realizer.gaze_shifts import shift_moves
from greta.realizer.idle.habit import IDLE, IdleHabit, percentile

# The captured people had nobody to wait for. An agent has, so it keeps to their smaller and shorter glances.
_YAW_SHARE, _DWELL_SHARE = 0.74, 0.68
_BRIEF_ONES = 0.25
_EYES_ALONE = radians(7)  # How far the eyes look beyond where the face points (Freedman, 2008).
_WIDE = radians(25)
_BLINKS_FROM = radians(17)  # Most larger shifts of gaze bring a blink (Evinger et al., 1994).
_LEAST_FIXATION_S = 0.9
_HEAD_UP = radians(1.5)  # The eyes do the rest. With the sway of the body, more would strain the neck.
_TRUNK = posture((P.TURN, 1), (P.HIPS_TURN, 1))

# The spread of a bearing in degrees, by eye. The face's own turn is a captured small one.
_BEARING = np.radians(
    posture(
        (P.HEAD_TILT, 7.0),
        (P.HEAD_FORWARD, 3.0),
        (P.TURN, 3.6),
        (P.TILT, 2.0),
        (P.SLUMP, 2.5),
        (P.LEFT_SHOULDER_FORWARD, 1.2),
        (P.RIGHT_SHOULDER_FORWARD, 1.2),
    )
)


def glance(habit: IdleHabit, start: float, draws: Draws) -> Bout:
    """Eyes first, then head, chest and pelvis. In a long one the gaze moves on before it comes back."""
    brief = draws.chance("brief") < _BRIEF_ONES
    if brief:
        yaw = percentile("listener_glance_yaw", 0.1 + 0.25 * draws.chance("yaw"))
        dwell = percentile("listener_glance_s", 0.7 * draws.chance("dwell"))
    else:
        yaw = percentile("glance_yaw", _YAW_SHARE * draws.chance("yaw"))
        dwell = percentile("glance_s", 0.15 + (_DWELL_SHARE - 0.15) * draws.chance("dwell"))
    side = 1 if draws.chance("side") < 0.5 else -1
    face = np.array([side * yaw, percentile("glance_pitch", draws.chance("pitch") ** 1.5)])
    face *= habit.size(habit.gaze)
    wide = not brief and abs(face[0]) > _WIDE
    faces = [face]
    if dwell > 2 * _LEAST_FIXATION_S:
        step = np.array([draws.chance("on", 0) - 0.65, draws.chance("on", 1) - 0.6])
        faces.append(face + step * (face[0], 0.3 * abs(face[0])))
    aims = [posture(), *(_aim(left, up, wide) for left, up in faces), posture()]
    moves: list[CurveMove] = []
    blinks, time = [], start
    for index, change in enumerate(np.diff(aims, axis=0)):
        turn = hypot(change[P.GAZE_LEFT], change[P.GAZE_UP])
        seconds = _turn_seconds(turn) * habit.head.slowness
        moves += shift_moves(change * (1 - _TRUNK), time, time + seconds, habit.gaze)
        moves += _trunk_following(change, time, seconds)
        blinks += [time] if turn > _BLINKS_FROM and draws.chance("blink", index) < 2 * turn else []
        time += max(dwell / len(faces) * (0.7 + 0.6 * draws.chance("stay", index)), seconds)
    kind = BoutKind.BRIEF_GLANCE if brief else BoutKind.WIDE_GLANCE if wide else BoutKind.GLANCE
    way = "down" if -face[1] > yaw else "to its left" if side > 0 else "to its right"
    reason = f"Nothing holds its gaze, so it looks {way} and back to the listener."
    return Bout(kind, Curve(posture(), moves), blinks=tuple(blinks), name="glance", reason=reason)


def bearing(habit: IdleHabit, start: float, until: float, draws: Draws) -> Bout:
    """It is given up as the next one is taken, so the two make one move."""
    pose = _BEARING * [2 * draws.chance("bearing", channel) - 1 for channel in range(len(_BEARING))]
    turn, angle = percentile("turn", 0.3 * draws.chance("turn")), 2 * np.pi * draws.chance("turn way")
    down = max(turn * np.sin(angle), -_HEAD_UP)
    pose += posture((P.HEAD_LEFT, turn * np.cos(angle) - pose[P.TURN]), (P.HEAD_DOWN, down))
    pose *= habit.size(habit.head)
    moves = []
    for time, change in ((start, pose), (until, -pose)):
        seconds = shift_seconds(time) * habit.head.slowness
        moves.append(CurveMove(time, time + seconds, change * (1 - _TRUNK), 0.5))
        moves += _trunk_following(change, time, seconds)
    return Bout(BoutKind.BEARING, Curve(posture(), moves))


def shift_seconds(time: float) -> float:
    """How long the small moves take that begin then. All that do are one move, and so take as long."""
    return percentile("turn_s", 0.5 + 0.3 * (time * 97 % 1))


def _aim(left: float, up: float, wide: bool) -> Floats:
    """The posture in which the face points this way."""
    chest = left * IDLE["wide_chest_share" if wide else "chest_share"]
    pelvis = left * IDLE["wide_pelvis_share"] * wide
    beyond = 1 + _EYES_ALONE / max(hypot(left, up), 1e-6)
    eyes = (P.GAZE_LEFT, beyond * left), (P.GAZE_UP, beyond * up)
    return posture(
        *eyes,
        (P.HEAD_LEFT, left - chest),
        (P.HEAD_DOWN, -min(up, _HEAD_UP)),
        (P.TURN, chest - pelvis),
        (P.HIPS_TURN, pelvis),
    )


def _turn_seconds(turn: float) -> float:
    """A shift trails on after its time, and so do the captured ones."""
    return 0.12 + 0.7 * float(np.interp(turn, IDLE["turn"], IDLE["turn_s"]))


def _trunk_following(change: Floats, start: float, seconds: float) -> list[CurveMove]:
    lag = IDLE["chest_lag_s"]
    return [CurveMove(start + lag, start + 1.2 * seconds + 2 * lag, change * _TRUNK, 0.5)]
