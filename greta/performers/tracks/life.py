"""Breath, sway, blinks and saccades: smooth noise that depends on the seed and the time alone."""

from dataclasses import dataclass
from functools import lru_cache
from math import inf

import numpy as np

from greta.body.arm import JOINED, POSITION
from greta.model.arrays import Floats
from greta.model.curve import ramp
from greta.model.score import Posture as P
from greta.performers.draft import PoseDraft
from greta.performers.track import Track

_SLOTS = 1024  # A power of two.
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
_COLUMNS = np.arange(len(_PERIODS))


@dataclass(frozen=True, eq=False)
class LifeTrack(Track):
    """The motion that nothing asked for."""

    seed: int
    liveliness: float
    start: float
    end: float = inf
    """It fades in and out within this span, so that a clip begins and ends at rest."""

    def write(self, draft: PoseDraft) -> None:
        times, noise = draft.times, _noise(self.seed, draft.times)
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


def _noise(seed: int, times: Floats) -> Floats:
    """(frames, columns), from -1 to 1: a column for each of _PERIODS."""
    table, position = _table(seed), times / _PERIODS[:, None]
    slot = np.floor(position)
    places = (slot.astype(np.intp) & (_SLOTS - 1)) * table.shape[1] + _COLUMNS[:, None]
    before, after = table.take(places), table.take(places + table.shape[1])
    noise: Floats = (before + (after - before) * ramp(position - slot, 0.0, _CHANGING[:, None])).T
    return noise


def _blinks(seed: int, times: Floats) -> list[float]:
    """One in each slot that these times touch."""
    slots = range(int(times[0] // _BLINK_SLOT_S) - 1, int(times[-1] // _BLINK_SLOT_S) + 2)
    return [(n + 0.5 + 0.42 * float(_table(seed)[n % _SLOTS, -1])) * _BLINK_SLOT_S for n in slots]


@lru_cache(maxsize=64)
def _table(seed: int) -> Floats:
    """Values in -1 to 1, by SplitMix64, so that they never change with numpy's generators.

    A row for each slot, and the first again at the end.
    """
    columns = len(_PERIODS) + 1
    z = np.arange(1, _SLOTS * columns + 1, dtype=np.uint64) + np.uint64(seed * 0x632BE59BD9B4E019 % 2**64)
    z *= np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ z >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ z >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    table: Floats = ((z >> np.uint64(11)) / 2**52 - 1).reshape(_SLOTS, columns)
    return np.concatenate([table, table[:1]])
