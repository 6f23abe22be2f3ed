# cython: boundscheck=False
"""How a living body stands: on one leg with the other knee soft, swaying, and shifting now and then."""

from collections.abc import Iterator
from math import inf, pi

import numpy as np

from greta.body import gait
from greta.body.captured import CAPTURED
from greta.body.legs import LegSolver, legs_of
from greta.geometry.kernel import (
    Flag,
    Floats1,
    Floats2,
    Floats3,
    Index,
    OutFloats1,
    OutFloats2,
    OutRows,
    Rows,
    Vec3,
    loop,
)
from greta.geometry.rigid import about_y
from greta.geometry.vectors import clamp, cos_sin, rotate, saturated, scale, smoothstep
from greta.model.arrays import Floats, check_shape
from greta.model.frozen import frozen
from greta.model.result import MovementRecord
from greta.model.score import Posture as P
from greta.model.score import posture
from greta.performers import idle_steps as step
from greta.performers.draft import PoseDraft
from greta.performers.idle_steps import IdleSteps
from greta.performers.noise import Noise
from greta.performers.parts import BodyPart
from greta.performers.spine import HIP_DROP
from greta.performers.track import Track
from greta.performers.trunk import lying, upright
from greta.performers.weight_shifts import BLOCK_S, FIRST_POSE, SPREAD, weight_shifts

LEGS_FADE_S: float = 2.1  # They take longer than the rest to come to life, and to rest.

_FITTED = CAPTURED["stance"]
# The trunk leans back and is a little rounded, the neck leans forward, and the face stays upright.
_AT_EASE: Floats1 = posture(
    (P.LEAN, _FITTED["lean"]),
    (P.SLUMP, 0.06),
    (P.HEAD_FORWARD, 0.08),
    (P.HEAD_DOWN, -_FITTED["lean"] - 0.024),
)
# The shoulder over the standing leg drops, and the head stays level and square.
_WITH_WEIGHT: Floats1 = HIP_DROP * posture((P.TILT, -0.65), (P.HEAD_TILT, 0.65), (P.HEAD_LEFT, 0.085))
_FIRST: Floats1 = FIRST_POSE
_SWAYING = Noise(2, np.array([1.7, 1.9, 2.3, 1.6, 1.3, 1.8]))
_NOISE_SPREAD = 0.4  # Its standard deviation within a few seconds.
_SWAY = np.vstack([posture((P.HIPS_LEFT, 1)), SPREAD]) * np.reshape(_FITTED["sway"], (-1, 1)) / _NOISE_SPREAD
_WHILE_SPEAKING: float = 1.5  # A talker's trunk also moves while the hands are still.
_MIRRORED: Floats1 = 1 - 2 * posture(
    *((c, 1) for c in (P.WEIGHT, P.HIPS_TURN, P.TURN, P.TILT, P.HEAD_LEFT, P.HEAD_TILT))
)
_EASES_FROM: float = 0.7  # Of the weight, so that a large shift does not stop dead at its limit.
_OVER_ONE_FOOT: float = 0.1  # Leg lengths beyond the pelvis's rest on a leg, to free the other foot.
_HALF_TURN: float = pi
_HEEL_UP: float = 0.38  # Radians, for a foot without weight. Lying flat, it would pull the pelvis down.


@frozen(eq=False, slots=False)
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
        times, legs = draft.times, legs_of(draft.skeleton)
        pose, eased = self._shifted(times, draft.span), np.empty(len(times))
        check_shape(pose, *draft.posture.shape)
        sway, stiff = _SWAYING.sample(self.seed, times) @ _SWAY, self.steps is None
        _sway(times, pose, eased, sway, draft.posture, self.size, self.side, self.start, self.end, stiff)
        if self.steps:
            offsets = self.steps.offsets(times)
            check_shape(offsets, len(times), 2, step.CHANNELS)
            _move_feet(draft.gait, offsets, pose, legs)
        _settle(draft.posture, pose, eased, draft.gait, legs)
        draft.soft_knees += eased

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

    def _shifted(self, times: Floats, span: tuple[float, float]) -> Floats:
        first, last = max(int(span[0] // BLOCK_S), 0), max(int(span[1] // BLOCK_S), 0)
        if first == last:
            return weight_shifts(self.seed, first).curve.sample(times)
        spans = np.split(times, times.searchsorted(BLOCK_S * np.arange(first + 1, last + 1)))
        parts = (weight_shifts(self.seed, n).curve.sample(own) for n, own in enumerate(spans, first))
        return np.concatenate(list(parts))


@loop
def _sway(
    times: Floats1,
    pose: OutRows,
    eased: OutFloats1,
    sway: Rows,
    asked: Floats2,
    size: float,
    side: Index,
    start: float,
    end: float,
    stiff: Flag,
) -> None:
    """Adds the sway to the weight shifts in `pose`, and fades both in from the first pose."""
    for frame in range(len(times)):
        presence = smoothstep(min(times[frame] - start, end - times[frame]), 0.0, LEGS_FADE_S)
        eased[frame] = presence * presence if stiff else 1.0
        restless = 1.0 + _WHILE_SPEAKING * min(asked[frame, P.SPEECH_BREATHING], 1.0)
        pose[frame, P.WEIGHT] *= cos_sin(_HALF_TURN * asked[frame, P.OTHER_LEG])[0]
        for channel in range(pose.shape[1]):
            rest = 0.0 if stiff else _FIRST[channel]
            value = size * (rest + presence * (pose[frame, channel] + restless * sway[frame, channel] - rest))
            pose[frame, channel] = value * _MIRRORED[channel] if side < 0 else value
        usual, room = clamp(pose[frame, P.WEIGHT], -_EASES_FROM, _EASES_FROM), 1.0 - _EASES_FROM
        pose[frame, P.WEIGHT] = usual + room * saturated((pose[frame, P.WEIGHT] - usual) / room)


@loop
def _move_feet(walk: OutFloats2, offsets: Floats3, pose: OutFloats2, legs: LegSolver) -> None:
    for frame in range(len(walk)):
        for foot in range(2):
            own, side = gait.FEET + foot * gait.FOOT_CHANNELS, 1 - 2 * foot
            # A foot on a rung has no choice of place.
            free = 1.0 - walk[frame, gait.SEATED] * smoothstep(walk[frame, own + gait.CLEAR], 0.04, 0.12)
            moved: Vec3 = (
                side * offsets[frame, foot, step.OUTWARD],
                offsets[frame, foot, step.LIFT],
                offsets[frame, foot, step.AHEAD],
            )
            x, y, z = rotate(about_y(walk[frame, own + gait.HEADING]), scale(moved, free * legs.length))
            walk[frame, own + gait.X] += x
            walk[frame, own + gait.LIFT] += y
            walk[frame, own + gait.Z] += z
            walk[frame, own + gait.HEADING] += side * free * offsets[frame, foot, step.TOE_OUT]
            unloaded = clamp(free * offsets[frame, foot, step.UNLOADED], 0.0, 1.0)
            walk[frame, own + gait.PITCH] += _HEEL_UP * unloaded * unloaded
            pose[frame, P.WEIGHT] += unloaded * (-side - pose[frame, P.WEIGHT])
            pose[frame, P.HIPS_LEFT] -= unloaded * side * _OVER_ONE_FOOT


@loop
def _settle(out: OutRows, pose: Rows, eased: Floats1, walk: Floats2, legs: LegSolver) -> None:
    for frame in range(len(out)):
        # Someone seated or walking keeps half of it in the trunk. The pipeline stills the hips.
        share, weight = 0.5 * (1.0 - lying(walk, frame) + upright(walk, frame, legs)), pose[frame, P.WEIGHT]
        for channel in range(out.shape[1]):
            own = pose[frame, channel] + weight * _WITH_WEIGHT[channel] + eased[frame] * _AT_EASE[channel]
            out[frame, channel] += share * own
