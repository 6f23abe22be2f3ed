# cython: boundscheck=False
"""Breath, blinks, saccades, and the slight unrest of head and hands."""

from math import cos, inf, pi
from typing import SupportsInt

import numpy as np

from greta.body import arm as channel
from greta.geometry.kernel import Floats1, Floats2, Indices1, OutFloats2, loop
from greta.geometry.vectors import smoothstep
from greta.model.frozen import frozen
from greta.model.score import Posture as P
from greta.performers.draft import PoseDraft
from greta.performers.noise import Noise
from greta.performers.track import Track

_FADE_S: float = 0.7
_BREATH_RAD_S: float = 2 * pi / 4.0  # Fifteen breaths a minute.
_BLINK_SLOT_S = 3.8  # With the blinks of speech and gaze, 16 to 26 a minute (Bentivoglio et al., 1997).

# Each line: the channel, its size, the seconds between new values, and the share of those spent changing.
_NOISE = (
    (P.HEAD_DOWN, 0.016, 1.9, 0.9),
    (P.HEAD_LEFT, 0.024, 2.6, 0.7),
    (P.HEAD_TILT, 0.022, 3.4, 0.7),
    (P.GAZE_LEFT, 0.016, 0.83, 0.06),  # Between the listener's eyes and mouth.
    (P.GAZE_UP, 0.011, 1.66, 0.03),
)
_HAND_NOISE_M: float = 0.005
_HAND_PERIODS_S = (2.3, 2.9, 1.9, 2.5, 3.1, 2.1)
_PERIODS = np.array([*(line[2] for line in _NOISE), *_HAND_PERIODS_S, 9.0])
_CHANGING = np.array([*(line[3] for line in _NOISE), *(1.0 for _ in _HAND_PERIODS_S), 1.0])
_CHANNELS: Indices1 = np.array([line[0] for line in _NOISE], np.intp)
_SIZES: Floats1 = np.array([line[1] for line in _NOISE])
_WANDERING, _BLINKING = Noise(0, _PERIODS, _CHANGING), Noise(3, np.ones(1))


@frozen(eq=False, slots=False)
class LifeTrack(Track):
    """Its span is that of all motion that nothing asked for."""

    seed: int
    liveliness: float
    start: float
    end: float = inf
    """It fades in and out within this span, so that a clip begins and ends at rest."""

    def write(self, draft: PoseDraft) -> None:
        times, noise = draft.times, _WANDERING.sample(self.seed, draft.times)
        _enliven(times, noise, draft.posture, draft.hands, self.liveliness, self.start, self.end)
        blinks = _blinks(self.seed, *draft.span)
        draft.blinks += [time for time in blinks if self.start <= time <= self.end - 0.3]


@loop
def _enliven(
    times: Floats1,
    noise: Floats2,
    posture: OutFloats2,
    hands: OutFloats2,
    liveliness: float,
    start: float,
    end: float,
) -> None:
    for frame in range(len(times)):
        presence = smoothstep(min(times[frame] - start, end - times[frame]), 0.0, _FADE_S)
        for line in range(len(_CHANNELS)):
            posture[frame, _CHANNELS[line]] += presence * liveliness * _SIZES[line] * noise[frame, line]
        breath = 0.5 - 0.5 * cos(_BREATH_RAD_S * times[frame] + 1.5 * noise[frame, noise.shape[1] - 1])
        posture[frame, P.BREATH] += presence * breath * (1.0 - min(posture[frame, P.SPEECH_BREATHING], 1.0))
        unrest = presence * liveliness * _HAND_NOISE_M * (1.0 - hands[frame, channel.JOINED])
        for side in range(2):
            for axis in range(3):
                hands[side * len(times) + frame, axis] += (
                    unrest * noise[frame, len(_CHANNELS) + 3 * side + axis]
                )


def _blinks(seed: SupportsInt, start: float, end: float) -> list[float]:
    """One in each slot that this span touches."""
    slots = np.arange(start // _BLINK_SLOT_S - 1, end // _BLINK_SLOT_S + 2)
    shifts = _BLINKING.sample(seed, slots).tolist()
    return [
        (slot + 0.5 + 0.42 * shifts[index][0]) * _BLINK_SLOT_S for index, slot in enumerate(slots.tolist())
    ]
