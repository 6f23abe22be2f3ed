"""A laugh: a smile, and bursts of breath that shake jaw, head and shoulders."""

from greta.library.entries import Face
from greta.model.curve import CurveMove
from greta.model.document import ActionUnit
from greta.model.score import FaceKey, posture
from greta.model.score import Posture as P
from greta.realizer.behaviour import Behaviour

LAUGH_S = 1.8

_BURST_S = 0.21  # Laughter comes in notes about 210 ms apart that die away (Provine and Yong, 1991).
_BOUT_S = 2.4
_SMILE = (ActionUnit(6), ActionUnit(12), ActionUnit(25))
_JAW = (ActionUnit(26), ActionUnit(25))


def laugh(item: Behaviour) -> tuple[list[CurveMove], list[FaceKey]]:
    start, end = item.times["start"], item.times["end"]
    strength = min(max(item.signal.amount, 0.0), 1.0) * (1 + 0.3 * item.expressivity.extent)
    rise = min(0.35, (end - start) / 3)
    units = item.entry.units if isinstance(item.entry, Face) else _SMILE
    faces = [FaceKey(units, start, start + rise, end - 1.5 * rise, end, 0.45 + 0.5 * min(strength, 1.0))]
    thrown_back = posture((P.HEAD_DOWN, -0.16), (P.LEAN, -0.04), (P.HEAD_TILT, 0.04)) * strength * rise / 0.35
    driven = posture((P.SPEECH_BREATHING, 1.0))
    moves = [
        CurveMove(start, end, thrown_back, 0.0, cycles=0.5),
        CurveMove(start, start + rise, driven),
        CurveMove(end - rise, end, -driven),
    ]
    shake = posture(
        (P.LEFT_SHOULDER_UP, 0.06), (P.RIGHT_SHOULDER_UP, 0.06), (P.HEAD_DOWN, 0.025), (P.SLUMP, 0.015)
    )
    shake[P.BREATH] = 0.8
    period = _BURST_S * item.expressivity.slowness**0.5
    for index in range(int((end - start - 1.5 * rise) / period)):
        time, into_bout = start + 0.6 * rise + index * period, index * period % _BOUT_S
        size = strength * (1 - 0.7 * into_bout / _BOUT_S)
        moves.append(CurveMove(time, time + period, shake * size, 0.0, cycles=0.5))
        middle = time + period / 2
        faces.append(FaceKey(_JAW, time, middle, middle, time + period, 0.3 + 0.9 * size))
    return moves, faces
