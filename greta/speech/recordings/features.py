"""What the aligner compares: mel cepstra of the audio, without its long silences."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from greta.model.arrays import Floats
from greta.model.cancellation import check_cancelled
from greta.model.speech import Audio

HOP_S = 0.01
_WINDOW_S = 0.025
_PRE_EMPHASIS = 0.97
_BANDS, _CEPSTRA = 26, 13
LOWEST_HZ, HIGHEST_HZ = 60.0, 6800.0
_LOG_FLOOR = 1e-4  # Of the mean energy: keeps digital silence and room noise alike.
_BLOCK_FRAMES = 500
_SILENCE_FRAMES = 16  # Longer than the closure of a stop.
_SCRAP_S = 0.12  # Shorter than a word that is said alone.
_KEPT_FRAMES = 4  # Of silence, on each side of speech.


@dataclass(frozen=True, slots=True, eq=False)
class Features:
    vectors: NDArray[np.float32]
    """(frames, 26), of length 1."""
    times: Floats
    """Each kept frame's centre, in seconds."""
    silences: Floats
    """(count, 2): the start and end of each long silence."""

    def between(self, start: float, end: float) -> "Features":
        """Without a scrap of sound that a silence cuts off at either end: it belongs to the words beyond."""
        silences = self.silences[(self.silences[:, 1] > start) & (self.silences[:, 0] < end)]
        if len(silences) and silences[0, 0] < start + _SCRAP_S:
            start = max(start, silences[0].mean())
        if len(silences) and silences[-1, 1] > end - _SCRAP_S:
            end = min(end, silences[-1].mean())
        frames = slice(*np.searchsorted(self.times, (start, end)))
        return Features(self.vectors[frames], self.times[frames], silences)


def extract(audio: Audio, highest_hz: float = HIGHEST_HZ) -> Features:
    energies, power = _mel_energies(audio, highest_hz)
    silences = _silences(power)
    kept = np.ones(len(power), bool)
    for first, stop in silences:
        last = max(stop - _KEPT_FRAMES * (stop < len(power)), 0)
        kept[first + _KEPT_FRAMES * (first > 0) : last] = False
    kept[0] |= not kept.any()
    energies = energies[kept]
    basis = np.cos(np.pi / _BANDS * np.outer(np.arange(_BANDS) + 0.5, np.arange(_CEPSTRA)))
    basis[:, 0] /= np.sqrt(2)
    cepstra = np.log(energies + _LOG_FLOOR * energies.mean() + 1e-9) @ basis
    check_cancelled()
    cepstra -= cepstra.mean(axis=0)
    around = np.pad(cepstra, ((2, 2), (0, 0)), mode="edge")
    deltas = (around[3:-1] - around[1:-3] + 2 * (around[4:] - around[:-4])) / 5
    check_cancelled()
    vectors = np.hstack([cepstra, deltas]).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
    times = np.flatnonzero(kept).astype(np.float64) * HOP_S
    return Features(vectors, times, np.array(silences).reshape(-1, 2) * HOP_S)


def backwards(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    """The vectors of the same sound played backwards, whose deltas change sign."""
    return np.hstack([vectors[::-1, :_CEPSTRA], -vectors[::-1, _CEPSTRA:]])


def _mel_energies(audio: Audio, highest_hz: float) -> tuple[Floats, Floats]:
    """Each frame's energy by band, and its plain power. Bands are set in Hz, so any sample rate will do."""
    size = round(_WINDOW_S * audio.rate)
    length = 1 << (size - 1).bit_length()
    hertz = np.fft.rfftfreq(length, 1 / audio.rate)
    edges = 700 * (np.geomspace(1 + LOWEST_HZ / 700, 1 + highest_hz / 700, _BANDS + 2) - 1)
    bands = np.array([np.interp(hertz, edges[i : i + 3], (0, 1, 0)) for i in range(_BANDS)]).T
    # Pre-emphasis as its gain at 16 kHz, so that it too is the same at every rate.
    emphasis = np.abs(1 - _PRE_EMPHASIS * np.exp(-2j * np.pi * hertz / 16000)) ** 2
    centres = np.round(np.arange(int(audio.duration / HOP_S) + 1) * HOP_S * audio.rate).astype(int)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(audio.samples, (size // 2, size)), size)
    energies, power = np.empty((len(centres), _BANDS)), np.empty(len(centres))
    for first in range(0, len(centres), _BLOCK_FRAMES):
        check_cancelled()
        block = slice(first, first + _BLOCK_FRAMES)
        frames = windows[centres[block]].astype(np.float64)
        frames -= frames.mean(axis=1, keepdims=True)
        spectra = np.abs(np.fft.rfft(frames * np.hamming(size), length)) ** 2
        energies[block], power[block] = (spectra * emphasis) @ bands, spectra.sum(axis=1)
    return energies, power


def _silences(power: Floats) -> list[tuple[int, int]]:
    """Runs of frames far below the speech and near the noise floor, as (first, stop)."""
    ranked = np.sort(power)
    floor = ranked[len(ranked) // 20]
    speech = np.median(power[power >= ranked[-1] / 100])
    quiet = power <= min(max(speech / 1000, 2.5 * floor), speech / 8)
    changes = np.flatnonzero(np.diff(np.concatenate([[False], quiet, [False]])))
    runs = changes.reshape(-1, 2).tolist()
    return [(a, b) for a, b in runs if b - a >= _SILENCE_FRAMES or a == 0 or b == len(power)]
