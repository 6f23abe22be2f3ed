"""Feet on the ground: one foot stepping as another does, without sliding or sinking."""

from dataclasses import dataclass

import numpy as np

from greta.geometry.rotation import about, length
from greta.model.arrays import Floats
from greta.rigs.limbs import smoothstep

# Lengths are in legs (hip to ankle, about 0.83 m), so that they suit a rig of any size.
_CONTACT_HEIGHT = 0.04
_CONTACT_SPEED = 0.3  # A second; a swinging foot passes 3.
_MAX_HOLD = 0.08  # A foot that slides further was meant to.
_SHORTEST_CONTACT_S = 0.08
_RELEASE_S = 0.2
_TOES = 0.09
_ROLL_RAD = 0.05  # A foot that tips this far has passed its weight to the ball.


@dataclass(frozen=True, slots=True, eq=False)
class Foot:
    """Its methods take the ankle's path (frames, 3) and the foot's rotation from flat (frames, 3, 3)."""

    height: float
    """Of the ankle above the sole."""
    ball: Floats
    """The point that the foot rolls over, from the ankle."""

    def scaled(self, scale: float) -> "Foot":
        return Foot(self.height * scale, self.ball * scale)

    def contacts(self, ankle: Floats, turn: Floats) -> tuple[Floats, Floats]:
        """The paths of the floor points under heel and ball; both are at y = 0 when the foot stands flat."""
        under_ball = (0, self.height + self.ball[1], 0)
        return ankle - turn[..., 1] * self.height, ankle + turn @ self.ball - under_ball

    def following(self, other: "Foot", ankle: Floats, turn: Floats) -> Floats:
        """The ankle's path that makes this foot pivot where `other` does: on the ball, or else the heel."""
        heel, ball = other.contacts(ankle, turn)
        own_heel, own_ball = self.contacts(np.zeros(ankle.shape), turn)
        heading = about(1, np.arctan2(-turn[:, 2, 0], turn[:, 0, 0]))
        ball = ball + heading @ ((self.ball - other.ball) * (1, 0, 1))
        on_ball = smoothstep(-turn[:, 1, 2:] / _ROLL_RAD)
        return (ball - own_ball) * on_ball + (heel - own_heel) * (1 - on_ball)

    def planted(self, ankle: Floats, turn: Floats, fps: float, leg: float) -> Floats:
        """The ankle's path, mended so that the foot keeps still on y = 0 and never goes below it."""
        heel, ball = self.contacts(ankle, turn)
        ankle = ankle + _hold_still(ball, fps, leg)
        ankle[:, 1] -= np.minimum(np.minimum(heel[:, 1], ball[:, 1]), 0)
        return ankle

    def toes_clear(self, ankle: Floats, turn: Floats, toes: Floats, leg: float) -> Floats:
        """The toes' rotation `toes`, bent up where they would go through the floor."""
        room = np.arcsin(np.clip(self.contacts(ankle, turn)[1][:, 1] / (_TOES * leg), 0, 1))
        return toes @ about(0, np.minimum(room - np.arcsin(np.clip(-toes[:, 1, 2], -1, 1)), 0))


def _hold_still(path: Floats, fps: float, leg: float) -> Floats:
    """The level shift (frames, 3) that stops a point of the sole from sliding while it is on y = 0."""
    shift = np.zeros(path.shape)
    if len(path) < 3:
        return shift
    frames, level = np.arange(len(path)), path * (1, 0, 1)
    half = max(1, round(_SHORTEST_CONTACT_S * fps / 2))  # Speed over a span, as capture jitters.
    before, after = np.maximum(frames - half, 0), np.minimum(frames + half, len(path) - 1)
    speed = length(level[after] - level[before]) * fps / (after - before)
    down = (path[:, 1] < _CONTACT_HEIGHT * leg) & (speed < _CONTACT_SPEED * leg)
    for start, stop in np.flatnonzero(np.diff(down, prepend=False, append=False)).reshape(-1, 2):
        if stop - start < _SHORTEST_CONTACT_S * fps:
            down[start:stop] = False
        else:
            shift[start:stop] = level[start:stop].mean(axis=0) - level[start:stop]
    held = np.flatnonzero(down)
    if not len(held):
        return shift
    shift *= (_MAX_HOLD * leg / np.maximum(length(shift), _MAX_HOLD * leg))[:, None]
    # In the air, what the last contact left fades out and what the next one needs fades in.
    following = np.searchsorted(held, frames[~down])
    last, coming = np.r_[-np.inf, held][following], np.r_[held, np.inf][following]
    span = np.minimum(_RELEASE_S * fps, coming - last)
    for edge in (last, coming):
        weight = smoothstep(1 - np.abs(frames[~down] - edge) / span)
        shift[~down] += weight[:, None] * shift[np.clip(edge, held[0], held[-1]).astype(int)]
    return shift
