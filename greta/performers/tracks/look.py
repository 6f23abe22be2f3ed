"""Eyes and head that stay on a point of the room, wherever the body goes."""

from math import atan2, copysign, radians, sqrt

import numpy as np

from greta.body import gait
from greta.body.frame import CHEST, GROUND, PELVIS
from greta.geometry.kernel import Floats2, Index, OutFloats2, Rows, Vec3, kernel, loop
from greta.geometry.rigid import carry_back, part_at
from greta.geometry.vectors import clamp, length, smoothstep, subtract
from greta.model.curve import Curve
from greta.model.frozen import frozen
from greta.model.score import Posture as P
from greta.performers.draft import PoseDraft
from greta.performers.spine import limited, place_chest
from greta.performers.track import Layer, Track

_HEAD_TURN: float = radians(75)
_TRUNK_TURN: float = radians(36)
_ASIDE_FROM: float = radians(10)
_ASIDE: float = radians(115)
_BEHIND_FROM: float = radians(110)
_BEHIND: float = radians(170)
_EYES: Index = 0
_HEAD: Index = 4  # The first of its channels in the curve.


@frozen(eq=False, slots=False)
class LookTrack(Track):
    layer = Layer.ON_LEGS
    curve: Curve
    """A point in the world and a weight, for the eyes and then for the head."""
    pitch: tuple[float, float] = (radians(-38), radians(30))
    """The head's range, down to up."""
    share: float = 1.0
    """The head's part in the turn."""
    nods: Curve | None = None
    """In the posture's channels: the nods and shakes of documents, which go on while it looks."""

    def write(self, draft: PoseDraft) -> None:
        points, posture, values = draft.skeleton.points, draft.posture, self.curve.sample(draft.times)
        parts = draft.parts
        _turn_seated(posture, values, draft.gait, parts, self.share)
        place_chest(draft.skeleton, limited(posture), parts)
        _, height, ahead = points["l_eyeball_joint"].tolist()
        nods = np.zeros(posture.shape) if self.nods is None else self.nods.sample(draft.times)
        _turn_eyes(posture, values, nods, parts, (0.0, height, ahead))
        neck = (0.0, height, points["skullbase"][2])
        _turn_head(posture, values, nods, parts, neck, self.share, *self.pitch)


@loop
def _turn_seated(posture: OutFloats2, values: Floats2, walk: Floats2, parts: Rows, share: float) -> None:
    """The feet cannot take part, so the trunk does."""
    for frame in range(len(posture)):
        aside, _, weight = _bearing(_point(values, frame, _HEAD, parts), values[frame, _HEAD + 3])
        twist = copysign(_TRUNK_TURN, aside) * smoothstep(abs(aside), _ASIDE_FROM, _ASIDE)
        posture[frame, P.TURN] += share * walk[frame, gait.SEATED] * weight * twist


@loop
def _turn_eyes(posture: OutFloats2, values: Floats2, nods: Floats2, parts: Rows, eyes: Vec3) -> None:
    for frame in range(len(posture)):
        sight = subtract(_point(values, frame, _EYES, parts), eyes)
        left, up, weight = _bearing(sight, values[frame, _EYES + 3])
        _blend(posture, nods, frame, P.GAZE_LEFT, left, weight)
        _blend(posture, nods, frame, P.GAZE_UP, up, weight)
        _blend(posture, nods, frame, P.GAZE_NEARNESS, 1.0 / max(length(sight), 0.05), weight)


@loop
def _turn_head(
    posture: OutFloats2,
    values: Floats2,
    nods: Floats2,
    parts: Rows,
    neck: Vec3,
    share: float,
    lowest: float,
    highest: float,
) -> None:
    for frame in range(len(posture)):
        point = carry_back(part_at(parts, frame, PELVIS), _point(values, frame, _HEAD, parts))
        point = carry_back(part_at(parts, frame, CHEST), point)
        left, up, weight = _bearing(subtract(point, neck), values[frame, _HEAD + 3])
        _blend(posture, nods, frame, P.HEAD_LEFT, clamp(share * left, -_HEAD_TURN, _HEAD_TURN), weight)
        _blend(posture, nods, frame, P.HEAD_DOWN, -clamp(share * up, lowest, highest), weight)


@kernel
def _point(values: Floats2, frame: Index, first: Index, parts: Rows) -> Vec3:
    """In the frame of where the body is and faces."""
    return carry_back(
        part_at(parts, frame, GROUND),
        (values[frame, first], values[frame, first + 1], values[frame, first + 2]),
    )


@kernel
def _bearing(direction: Vec3, weight: float) -> Vec3:
    """Radians to the left and up, and what is left of the weight."""
    x, y, z = direction
    left = atan2(x, z)
    # What passes behind the back is let go of, or the head would whip round.
    return left, atan2(y, sqrt(x * x + z * z)), weight * (1.0 - smoothstep(abs(left), _BEHIND_FROM, _BEHIND))


@kernel
def _blend(
    posture: OutFloats2, nods: Floats2, frame: Index, channel: Index, wanted: float, weight: float
) -> None:
    posture[frame, channel] += weight * (wanted + nods[frame, channel] - posture[frame, channel])
