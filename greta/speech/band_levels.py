"""Sound as the levels of its mel bands, step by step as it comes, and against what came before."""

from functools import lru_cache

import numpy as np

from greta.model.arrays import Floats, Samples

STEPS_A_SECOND = 100
BANDS = 32
BAND_EDGES_HZ = 700 * (np.geomspace(1 + 60 / 700, 1 + 7600 / 700, BANDS + 2) - 1)
_WINDOW_S, _TRANSFORM_S = 0.024, 0.032  # In seconds, so that the bins are the same at any rate.
_BINS = 256
_LEAST_PEAK = 3.5  # In bels over one unit of a sample. Fainter sound is not raised any further.
_PEAK_FALL = 0.004  # Bels a step.
_FLOOR = 10**-5.5  # Of the peak, so that digital silence and a quiet room are alike.
_LOUD = -2.0  # Bels. Steps above it count for the voice's mean spectrum.
_KEPT, _PRIOR_STEPS = 0.997, 25.0
_USUAL_BELS = -2.6


class BandMeter:
    """Step n is centred on n / STEPS_A_SECOND seconds."""

    def __init__(self, rate: int) -> None:
        self._rate, self._steps = rate, 0
        self._window, self._bands = _filters(rate)
        self._waiting = np.zeros(len(self._window) // 2, np.int16)

    def feed(self, samples: Samples) -> Floats:
        """The power (steps, BANDS) of the steps that these samples complete."""
        sound, size = np.concatenate([self._waiting, samples]), len(self._window)
        first, rows = self._start(self._steps), []
        while (start := self._start(self._steps) - first) + size <= len(sound):
            rows.append(sound[start : start + size])
            self._steps += 1
        self._waiting = sound[start:].copy()
        frames = np.array(rows, float).reshape(-1, size)
        frames -= frames.sum(axis=1, keepdims=True) / size
        frames *= self._window
        spectra = np.fft.rfft(frames, round(_TRANSFORM_S * self._rate))[:, :_BINS]
        power: Floats = (spectra.real**2 + spectra.imag**2) @ self._bands
        return power

    def _start(self, step: int) -> int:
        return step * self._rate // STEPS_A_SECOND


class RunningLevels:
    """Takes out the gain, by the recent peak, and the microphone, by the voice's recent mean spectrum."""

    def __init__(self) -> None:
        self.peaks = np.array([_LEAST_PEAK])
        """In bels, for each step that was last fed."""
        self._sums = np.zeros(BANDS + 1)

    def feed(self, power: Floats) -> Floats:
        """(steps, BANDS + 1) in bels: each band, and then the whole sound against its peak."""
        steps = np.arange(1, len(power) + 1)
        whole, fall = np.log10(power.sum(axis=1) + 1e-3), _PEAK_FALL * steps
        peak = np.maximum(np.maximum(np.maximum.accumulate(whole + fall), self.peaks[-1]) - fall, _LEAST_PEAK)
        levels = np.ones((len(power), BANDS + 1))
        levels[:, :BANDS] = np.log10(power * 10 ** -peak[:, None] + _FLOOR) - _USUAL_BELS
        loudness, kept = np.maximum(whole - peak, -5.0), _KEPT ** steps[:, None]
        sums = kept * (self._sums + (levels * ((loudness > _LOUD)[:, None] / kept)).cumsum(axis=0))
        self.peaks, self._sums = peak, sums[-1]
        levels -= sums / (sums[:, BANDS:] + _PRIOR_STEPS)
        levels[:, BANDS] = loudness
        return levels


@lru_cache(maxsize=8)
def _filters(rate: int) -> tuple[Floats, Floats]:
    window = np.hanning(round(_WINDOW_S * rate) + 2)[1:-1]
    hertz = np.fft.rfftfreq(round(_TRANSFORM_S * rate), 1 / rate)[:_BINS]
    bands = np.array([np.interp(hertz, BAND_EDGES_HZ[n : n + 3], (0, 1, 0)) for n in range(BANDS)])
    tilt = 1 + (hertz / 1000) ** 2  # Speech falls by about so much.
    return window / window.sum(), (bands * tilt).T
