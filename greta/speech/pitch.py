"""The pitch and loudness of a sound, frame by frame. Pitch is found by autocorrelation."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from greta.model.arrays import Floats
from greta.model.cancellation import check_cancelled
from greta.model.speech import Audio

HOP_S = 0.01
_WINDOW_S = 0.04
PITCH_RANGE_HZ = (60.0, 500.0)
_VOICED = 0.5  # The least autocorrelation of a voiced frame.
_OCTAVE_COST = 0.04  # Favours the shorter of two periods that fit alike (Boersma, 1993).
_STRAY_COST = 0.2  # For each octave from the speaker's middle pitch.
_BLOCK_FRAMES = 200


def track_pitch(audio: Audio, hop_s: float = HOP_S, smoothing: int = 5, headroom: float = 1.0) -> Floats:
    """The pitch in Hz at each hop, as the median of `smoothing` frames, and 0 where there is no voice.

    A pitch may be taken for the octave below once it is half an octave over `headroom` times the middle one.
    """
    size = round(_WINDOW_S * audio.rate)
    padded = np.pad(audio.samples.astype(np.float64), (size // 2, size))
    frames = sliding_window_view(padded, size)[np.round(frame_times(audio, hop_s) * audio.rate).astype(int)]
    window = np.hanning(size)
    length = 1 << (2 * size - 1).bit_length()
    lags = np.arange(int(audio.rate / PITCH_RANGE_HZ[1]), int(audio.rate / PITCH_RANGE_HZ[0]))
    taper = np.fft.irfft(np.abs(np.fft.rfft(window, length)) ** 2)
    power, fit = np.empty(len(frames)), np.empty((len(frames), len(lags)))
    for first in range(0, len(frames), _BLOCK_FRAMES):
        check_cancelled()
        block = slice(first, first + _BLOCK_FRAMES)
        centred = frames[block] - frames[block].mean(1, keepdims=True)
        products = np.fft.irfft(np.abs(np.fft.rfft(centred * window, length)) ** 2)
        power[block] = products[:, 0]
        fit[block] = products[:, lags] / (products[:, :1] + 1) / np.maximum(taper[lags] / taper[0], 0.5)
    best = np.argmax(fit - _OCTAVE_COST * np.log2(lags), axis=1)
    loud = power > 1e-3 * power.max()
    voiced = loud & (fit.max(axis=1) > _VOICED)
    if voiced.any():
        middle = median(lags[best[voiced]] * 1.0) / headroom
        best = np.argmax(fit - _STRAY_COST * np.abs(np.log2(lags / middle)), axis=1)
    hertz = np.where(voiced, audio.rate / lags[best], 0.0)
    around = sliding_window_view(np.pad(hertz, smoothing // 2), smoothing)
    return np.asarray(np.sort(around, axis=1)[:, smoothing // 2])


def median(values: Floats) -> float:
    """Both numpy's and that of `statistics` are slow to import."""
    return float(np.sort(values)[[(len(values) - 1) // 2, len(values) // 2]].mean())


def frame_times(audio: Audio, hop_s: float = HOP_S) -> Floats:
    return np.arange(int(audio.duration / hop_s) + 1, dtype=np.float64) * hop_s


def loudness(sound: Floats, places: Floats, rate: int) -> Floats:
    """The root mean square about each of these samples."""
    energy = np.concatenate([[0.0], np.cumsum(sound**2)])
    half = _WINDOW_S * rate / 2
    first, stop = (np.clip(places + side, 0, len(sound)).astype(int) for side in (-half, half))
    return np.asarray(np.sqrt((energy[stop] - energy[first]) / (2 * half)))
