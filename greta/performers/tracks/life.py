"""Breath, blinks, saccades, and the slight unrest of head and hands."""

from dataclasses import dataclass
from math import inf

import numpy as np

from greta.body.arm import JOINED, POSITION
from greta.model.arrays import Floats
from greta.model.curve import ramp
from greta.model.score import Posture as P
from greta.performers.draft import PoseDraft
from greta.performers.noise import Noise
from greta.performers.track import Track

_FADE_S = 0.7
_BREATH_S = 4.0  # Fifteen breaths a minute.
_BLINK_SLOT_S = 3.8  # With the blinks of speech and gaze, 16 to 26 a minute (Bentivoglio et al., 1997).

# Each line: the channel, its size, the seconds between new values, and the share of those spent changing.
_NOISE = (
    (P.HEAD_DOWN, 0.016, 1.9, 0.9),
    (P.HEAD_LEFT, 0.024, 2.6, 0.7),
    (P.HEAD_TILT, 0.022, 3.4, 0.7),
    (P.GAZE_LEFT, 0.016, 0.83, 0.06),  # Between the listener's eyes and mouth.
    (P.GAZE_UP, 0.011, 1.66, 0.03),
)
_HAND_NOISE_M = 0.005
_HAND_PERIODS_S = (2.3, 2.9, 1.9, 2.5, 3.1, 2.1)
_PERIODS = np.array([*(line[2] for line in _NOISE), *_HAND_PERIODS_S, 9.0])
_CHANGING = np.array([*(line[3] for line in _NOISE), *(1.0 for _ in _HAND_PERIODS_S), 1.0])
_MIX = np.array([np.eye(len(P))[channel] * size for channel, size, _, _ in _NOISE])
_WANDERING, _BLINKING = Noise(0, _PERIODS, _CHANGING), Noise(3, np.ones(1))


@dataclass(frozen=True, eq=False)
class LifeTrack(Track):
    """Its span is that of all motion that nothing asked for."""

    seed: int
    liveliness: float
    start: float
    end: float = inf
    """It fades in and out within this span, so that a clip begins and ends at rest."""

    def write(self, draft: PoseDraft) -> None:
        times, noise = draft.times, _WANDERING.sample(self.seed, draft.times)
        within = np.minimum(times - self.start, self.end - times)
        presence = ramp(within, 0.0, _FADE_S)
        changes = (self.liveliness * _MIX.T @ noise.T[: len(_NOISE)]).T * presence[:, None]
        breath = presence * (0.5 - 0.5 * np.cos(2 * np.pi * times / _BREATH_S + 1.5 * noise[:, -1]))
        changes[:, P.BREATH] = breath * (1 - np.minimum(draft.posture[:, P.SPEECH_BREATHING], 1.0))
        draft.posture += changes
        hands = noise[:, len(_NOISE) : -1] * (presence * self.liveliness * _HAND_NOISE_M)[:, None]
        hands *= 1 - draft.hand(0)[:, JOINED, None]
        draft.hand(0)[:, POSITION] += hands[:, :3]
        draft.hand(1)[:, POSITION] += hands[:, 3:]
        draft.blinks += [time for time in _blinks(self.seed, times) if self.start <= time <= self.end - 0.3]


def _blinks(seed: int, times: Floats) -> list[float]:
    """One in each slot that these times touch."""
    slots = np.arange(times[0] // _BLINK_SLOT_S - 1, times[-1] // _BLINK_SLOT_S + 2)
    blinks: list[float] = (
        (slots + 0.5 + 0.42 * _BLINKING.sample(seed, slots)[:, 0]) * _BLINK_SLOT_S
    ).tolist()
    return blinks
