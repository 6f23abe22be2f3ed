"""How a living body stands: on one leg with the other knee soft, swaying, and shifting now and then."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

import numpy as np

from greta.body import gait
from greta.body.captured import CAPTURED
from greta.body.footsteps import SIDES
from greta.body.legs import leg_length
from greta.model.arrays import Floats
from greta.model.curve import ramp
from greta.model.result import MovementRecord
from greta.model.score import Posture as P
from greta.model.score import posture
from greta.performers import idle_steps as step
from greta.performers.draft import PoseDraft
from greta.performers.idle_steps import IdleSteps
from greta.performers.noise import Noise
from greta.performers.parts import BodyPart
from greta.performers.track import Track
from greta.performers.trunk import HIP_DROP, lying_share, upright_share
from greta.performers.weight_shifts import BLOCK_S, SPREAD, weight_shifts

LEGS_FADE_S = 2.1  # They take longer than the rest to come to life, and to rest.

_FITTED = CAPTURED["stance"]
# The trunk leans back and is a little rounded, the neck leans forward, and the face stays upright.
_AT_EASE = posture(
    (P.LEAN, _FITTED["lean"]),
    (P.SLUMP, 0.06),
    (P.HEAD_FORWARD, 0.08),
    (P.HEAD_DOWN, -_FITTED["lean"] - 0.024),
)
# The shoulder over the standing leg drops, and the head stays level and square.
_WITH_WEIGHT = HIP_DROP * posture((P.TILT, -0.65), (P.HEAD_TILT, 0.65), (P.HEAD_LEFT, 0.085))
_WITH_WEIGHT_AND_EASE = np.array([_WITH_WEIGHT, _AT_EASE]).T
_SWAYING = Noise(2, np.array([1.7, 1.9, 2.3, 1.6, 1.3, 1.8]))
_NOISE_SPREAD = 0.4  # Its standard deviation within a few seconds.
_SWAY = np.vstack([posture((P.HIPS_LEFT, 1)), SPREAD]) * np.reshape(_FITTED["sway"], (-1, 1)) / _NOISE_SPREAD
_WHILE_SPEAKING = 1.5  # A talker's trunk also moves while the hands are still.
_MIRRORED = 1 - 2 * posture(
    *((c, 1) for c in (P.WEIGHT, P.HIPS_TURN, P.TURN, P.TILT, P.HEAD_LEFT, P.HEAD_TILT))
)
_EASES_FROM = 0.7  # Of the weight, so that a large shift does not stop dead at its limit.
_OVER_ONE_FOOT = 0.1  # Leg lengths that the pelvis goes beyond its rest on a leg, to free the other foot.
_HEEL_UP = 0.38  # Radians, for a foot without weight. Flat on the floor, it would pull the pelvis down.


@dataclass(frozen=True, eq=False)
class StanceTrack(Track):
    """It goes over the gait, and gives way to a walk or a seat."""

    seed: int
    size: float
    """1 is as the captured people."""
    side: int
    """1 to begin on the left leg, and -1 on the right."""
    steps: IdleSteps | None
    """None for a body that is stiff outside the span."""
    start: float
    end: float = inf
    """Its movements fade in and out within this span, so that a clip begins and ends in one pose."""

    def write(self, draft: PoseDraft) -> None:
        times = draft.times
        presence = ramp(np.minimum(times - self.start, self.end - times), 0.0, LEGS_FADE_S)[:, None]
        first = self.size * weight_shifts(self.seed, 0).curve.base * bool(self.steps)
        pose = self.size * self._shifted(times)
        pose[:, P.WEIGHT] *= np.cos(np.pi * draft.posture[:, P.OTHER_LEG])
        restless = self.size * (1 + _WHILE_SPEAKING * np.minimum(draft.posture[:, P.SPEECH_BREATHING], 1.0))
        pose += (_SWAY.T @ (restless * _SWAYING.sample(self.seed, times).T)).T
        pose = first + presence * (pose - first)
        if self.side < 0:
            pose *= _MIRRORED
        weight = pose[:, P.WEIGHT]
        weight[:] = _within_one(weight)
        if self.steps:
            self._move_feet(draft, self.steps.offsets(times), pose)
        eased = np.ones_like(presence) if self.steps else presence**2
        pose += (_WITH_WEIGHT_AND_EASE @ np.array([weight, eased[:, 0]])).T
        # Someone seated or walking keeps half of it in the trunk. The pipeline stills the hips.
        pose *= (0.5 * (1 - lying_share(draft.gait) + upright_share(draft.skeleton, draft.gait)))[:, None]
        draft.posture += pose
        draft.soft_knees += eased[:, 0]

    def explain(self, start: float, end: float) -> Iterator[MovementRecord]:
        if not self.size or BodyPart.TORSO not in self.mask:
            return
        start, end = max(start, self.start), min(end, self.end)
        for block in range(int(start // BLOCK_S), int(end // BLOCK_S) + 1):
            for shift in weight_shifts(self.seed, block).shifts:
                if shift.changes_leg and start <= shift.start < self.end - LEGS_FADE_S:
                    reason = "Someone who stands changes legs now and then."
                    yield MovementRecord(shift.start, shift.end, "legs", "weight shift", reason)
        for move in self.steps.moves(start, end) if self.steps else ():
            if move.own_step:
                name = f"{('left', 'right')[move.foot]} foot moves"
                reason = "Someone who stands moves a foot now and then."
                yield MovementRecord(move.start, move.end, "legs", name, reason)

    def _shifted(self, times: Floats) -> Floats:
        first, last = (max(int(time // BLOCK_S), 0) for time in (times[0], times[-1]))
        if first == last:
            return weight_shifts(self.seed, first).curve.sample(times)
        spans = np.split(times, times.searchsorted(BLOCK_S * np.arange(first + 1, last + 1)))
        parts = (weight_shifts(self.seed, n).curve.sample(span) for n, span in enumerate(spans, first))
        return np.concatenate(list(parts))

    @staticmethod
    def _move_feet(draft: PoseDraft, offsets: Floats, pose: Floats) -> None:
        size = leg_length(draft.skeleton)
        for foot, side in enumerate(SIDES):
            own, moved = draft.gait[:, gait.FEET + foot * gait.FOOT_CHANNELS :], offsets[:, foot]
            if (seated := draft.gait[:, gait.SEATED]).any():  # A foot on a rung has no choice of place.
                moved = moved * (1 - seated * ramp(own[:, gait.CLEAR], 0.04, 0.12))[:, None]
            left, ahead = size * side * moved[:, step.OUTWARD], size * moved[:, step.AHEAD]
            cos, sin = np.cos(own[:, gait.HEADING]), np.sin(own[:, gait.HEADING])
            own[:, gait.X] += left * cos + ahead * sin
            own[:, gait.Z] += ahead * cos - left * sin
            own[:, gait.HEADING] += side * moved[:, step.TOE_OUT]
            own[:, gait.LIFT] += size * moved[:, step.LIFT]
            unloaded = np.clip(moved[:, step.UNLOADED], 0.0, 1.0)
            own[:, gait.PITCH] += _HEEL_UP * unloaded**2
            pose[:, P.WEIGHT] += unloaded * (-side - pose[:, P.WEIGHT])
            pose[:, P.HIPS_LEFT] -= unloaded * side * _OVER_ONE_FOOT


def _within_one(weight: Floats) -> Floats:
    usual, room = np.clip(weight, -_EASES_FROM, _EASES_FROM), 1 - _EASES_FROM
    limited: Floats = usual + room * np.tanh((weight - usual) / room)
    return limited
