"""Speeches at different sample rates in one sound track."""

from itertools import pairwise

import numpy as np
import pytest

from greta.model.score import SpeechKey
from greta.model.speech import Audio, Utterance
from greta.performers.audio import mix, sound_between

RATE = 16000


def key(samples, rate):
    return SpeechKey(0.0, Utterance(Audio(np.round(samples).astype(np.int16), rate), (), (), {}))


def tone(hertz, rate, seconds=2.3):
    return 10_000 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)


def beside_a_silent_speech(samples, rate):
    return [key(np.zeros(1), RATE), key(samples, rate)]


def test_a_tone_above_half_the_rate_does_not_alias():
    mixed = mix(beside_a_silent_speech(tone(10_000, 44100), 44100)).samples
    assert np.abs(mixed[500:-500]).max() <= 10  # 60 dB down.


@pytest.mark.parametrize("rate", [8000, 22050, 44100])
def test_a_tone_below_it_keeps_its_level_and_phase(rate):
    mixed = mix(beside_a_silent_speech(tone(3000, rate), rate)).samples
    assert np.abs(mixed - tone(3000, RATE))[500:-500].max() <= 100


def test_consecutive_spans_give_the_samples_of_the_whole():
    speech = beside_a_silent_speech(np.random.default_rng(0).normal(0, 3000, 50_001), 22050)
    whole = mix(speech)
    times = np.linspace(0, whole.duration, 58)
    parts = [sound_between(speech, start, end).samples for start, end in pairwise(times)]
    assert np.array_equal(np.concatenate(parts), whole.samples)
