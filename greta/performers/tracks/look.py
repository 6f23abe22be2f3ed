"""Eyes and head that stay on a point of the room, wherever the body goes."""

from dataclasses import dataclass
from math import radians

import numpy as np

from greta.body.gait import SEATED
from greta.geometry.rotation import inverse, length, rotate
from greta.model.arrays import Floats
from greta.model.curve import Curve, ramp
from greta.model.score import Posture as P
from greta.performers.draft import PoseDraft
from greta.performers.track import Layer, Track
from greta.performers.trunk import bend_spine, within_range

_HEAD_TURN = radians(75)
_TRUNK_TURN, _ASIDE = radians(36), (radians(10), radians(115))
_BEHIND = (radians(110), radians(170))


@dataclass(frozen=True, eq=False)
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
        eyes, local = points["l_eyeball_joint"] * (0, 1, 1), draft.stride.ground.inverted()
        if (seated := draft.gait[:, SEATED]).any():  # The feet cannot take part, so the trunk does.
            aside = _bearing(local.carry(values[:, 4:7]))[0]
            twist = np.sign(aside) * _TRUNK_TURN * ramp(np.abs(aside), *_ASIDE)
            weight = seated * values[:, 7] * (1 - ramp(np.abs(aside), *_BEHIND))
            posture[:, P.TURN] += self.share * weight * twist
        chest = draft.stride.pelvis @ bend_spine(draft.skeleton, within_range(posture))[1]
        neck = np.array([0.0, eyes[1], points["skullbase"][2]])
        sight = local.carry(values[:, :3]) - eyes
        left, up = _bearing(sight)
        turn, lift = _bearing(
            rotate(inverse(chest.rotation), local.carry(values[:, 4:7]) - chest.carry(neck))
        )
        # What passes behind the back is let go of, or the head would whip round.
        seen = values[:, 3] * (1 - ramp(np.abs(left), *_BEHIND))
        faced = values[:, 7] * (1 - ramp(np.abs(turn), *_BEHIND))
        nods = np.zeros_like(posture) if self.nods is None else self.nods.sample(draft.times)
        for channel, wanted, weight in (
            (P.GAZE_LEFT, left, seen),
            (P.GAZE_UP, up, seen),
            (P.GAZE_NEARNESS, 1 / np.maximum(length(sight), 0.05), seen),
            (P.HEAD_LEFT, np.clip(self.share * turn, -_HEAD_TURN, _HEAD_TURN), faced),
            (P.HEAD_DOWN, -np.clip(self.share * lift, *self.pitch), faced),
        ):
            posture[:, channel] += weight * (wanted + nods[:, channel] - posture[:, channel])


def _bearing(direction: Floats) -> tuple[Floats, Floats]:
    """Radians to the left, and up."""
    x, y, z = direction.T
    return np.arctan2(x, z), np.arctan2(y, np.hypot(x, z))
