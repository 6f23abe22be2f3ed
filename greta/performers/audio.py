"""One sound track for all of a score's speech, at the first speech's rate."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from greta.model.arrays import Samples
from greta.model.score import SpeechKey
from greta.model.speech import Audio
from greta.speech.sound_buffer import release, resample


def mix(speech: Sequence[SpeechKey]) -> Audio | None:
    """From frame 0 to the end of the last speech."""
    end = max((key.start + key.utterance.audio.duration for key in speech), default=0.0)
    return sound_between(speech, 0.0, end)


def sound_between(speech: Sequence[SpeechKey], start: float, end: float) -> Audio | None:
    """Consecutive spans give consecutive samples. None without speech."""
    if not speech:
        return None
    audio = speech[0].utterance.audio
    rate = audio.rate
    first, last, begins = round(start * rate), round(end * rate), round(speech[0].start * rate)
    if len(speech) == 1 and begins <= first and last - begins <= len(audio.samples):  # As most live frames.
        track = audio.samples[first - begins : last - begins].copy()
        release(audio)
        return Audio(track, rate)
    track = np.zeros(last - first, np.int16)
    for key in speech:
        begins = round(key.start * rate)
        low, high = max(first, begins), min(last, begins + round(key.utterance.audio.duration * rate))
        if high > low:
            part = _samples(key.utterance.audio, low - begins, high - begins, rate)
            span = track[low - first : high - first]
            span[:] = np.clip(span.astype(np.int32) + part, -32768, 32767) if span.any() else part
            release(key.utterance.audio)
    return Audio(track, rate)


def sounds_between(speech: Sequence[SpeechKey], times: Sequence[float]) -> Sequence[Audio | None]:
    """The sound from each of the rising times to the next, mixed in one go."""
    whole = sound_between(speech, times[0], times[-1])
    if whole is None:
        return [None] * (len(times) - 1)
    edges = [round(time * whole.rate) - round(times[0] * whole.rate) for time in times]
    return [Audio(whole.samples[first:last], whole.rate) for first, last in pairwise(edges)]


def _samples(audio: Audio, first: int, last: int, rate: int) -> Samples:
    if audio.rate == rate:
        return audio.samples[first:last]
    seconds = range(first // rate, (last - 1) // rate + 1)
    resampled = np.concatenate([_resampled_second(audio, second, rate) for second in seconds])
    return resampled[first % rate :][: last - first]


def _resampled_second(audio: Audio, second: int, rate: int) -> Samples:
    """Both rates have a sample on a whole second, so the result is the same whatever span is asked for."""
    start = max(second - 1, 0)  # The filter needs the sound on both sides.
    around = audio.samples[start * audio.rate : (second + 2) * audio.rate]
    around = np.pad(around, (0, 1))  # So that rounding cannot leave the last second a sample short.
    return resample(around, audio.rate, rate)[(second - start) * rate :][:rate]
