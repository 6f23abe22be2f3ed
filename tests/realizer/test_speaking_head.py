"""The head and brows against sounds of known pitch and loudness, which have no words."""

import numpy as np
import pytest
from pytest import approx

from greta import Agent
from greta.speech import Audio, Utterance
from greta.speech.intonation import heard_phrases
from greta.speech.pitch import track_pitch
from greta.speech.recordings.audio_file import decode_audio
from tests.motion import bml, degrees_between, facing, line_of_sight

SPEECH = '<speech id="s" start="1">Hm.</speech>'
ACCENTS = (0.8, 2.0, 3.1)


def hummed(seconds, semitones=0.0, decibels=0.0, hertz=120, rate=22050):
    """Six harmonics. Pitch and level are numbers, or functions of time."""
    times = np.arange(round(seconds * rate)) / rate
    pitch, level = (value(times) if callable(value) else value + 0 * times for value in (semitones, decibels))
    phase = 2 * np.pi * np.cumsum(hertz * 2 ** (pitch / 12)) / rate
    sound = sum(np.sin(harmonic * phase) / harmonic for harmonic in range(1, 7))
    return Audio((3000 * 10 ** (level / 20) * sound).astype(np.int16), rate)


def peaks(height):
    return lambda times: height * sum(np.exp(-(((times - time) / 0.12) ** 2)) for time in ACCENTS)


class Playing:
    def __init__(self, audio):
        self.audio = audio

    def speak(self, speech):
        return Utterance(self.audio, (), (), {})


def performed(audio, *signals, seed=0, **settings):
    # Rising hands and a swaying trunk would move the head too.
    alone = {"EYE_CONTACT": 1, "OAC": 1, "TALKING_RESTS": "none", "torso.SPC": -1}
    agent = Agent(voice=Playing(audio), seed=seed, set=alone | settings)
    return agent.perform(bml(SPEECH, *signals))


def head(audio, *signals, **options):
    """Degrees to the left and up that the sound adds to those of silence, from its start on."""
    silence = Audio(audio.samples * 0, audio.rate)
    wait = f'<wait id="w" duration="{audio.duration + 2}"/>'
    heard, unheard = (np.array(facing(performed(a, wait, *signals, **options))) for a in (audio, silence))
    return (heard - unheard)[:, 25:] * [[1], [-1]]


def brows(performance):
    return performance.fap[25:, 30] - performance.fap[20, 30]


@pytest.mark.parametrize(("hertz", "rate", "level"), [(85, 8000, 0), (120, 22050, -30), (240, 48000, 0)])
def test_any_speaker_gives_the_same_phrases_and_accents(hertz, rate, level):
    (phrase,) = heard_phrases(hummed(3.8, peaks(4), level, hertz, rate))
    assert (phrase.start, phrase.end) == approx((0, 3.8), abs=0.05)
    assert [accent.time for accent in phrase.accents] == approx(ACCENTS, abs=0.05)
    assert phrase.rise == 0


def test_pauses_are_found_over_the_noise_of_a_room():
    sound = hummed(4, decibels=lambda times: np.where(np.abs(times - 2) < 0.4, -90, 0))
    noise = np.random.default_rng(0).normal(0, 400, len(sound.samples)).astype(np.int16)
    spans = [time for p in heard_phrases(Audio(sound.samples + noise, sound.rate)) for time in p[:2]]
    assert spans == approx([0, 1.6, 2.4, 4], abs=0.06)


def test_a_long_sound_keeps_its_times():
    (*_, last) = heard_phrases(hummed(65, decibels=lambda times: np.where(np.abs(times - 62) < 1, -90, 0)))
    assert last.start == approx(63, abs=0.06)


@pytest.mark.parametrize("samples", [[], [900], [0] * 9000, [32767, -32768] * 9000, [-32768] * 9000])
def test_a_sound_that_is_no_voice_does_no_harm(samples):
    assert performed(Audio(np.array(samples, np.int16), 16000)).duration >= 1


def test_the_head_rises_and_falls_with_the_pitch():
    def melody(times):
        return 4 * np.sin(2 * np.pi * times / 1.9)

    up = head(hummed(7.6, melody))[1][:190]
    assert np.corrcoef(up, melody(np.arange(190) / 25))[0, 1] > 0.7
    assert 3 < np.ptp(up) < 12


def test_a_flat_voice_brings_no_nods_and_no_brows():
    assert np.ptp(head(hummed(3.8))[1][25:85]) < 0.7
    assert not brows(performed(hummed(3.8))).any()


def test_nods_land_on_loud_syllables_and_grow_with_them():
    soft, loud = (head(hummed(3.8, decibels=peaks(height)))[1] for height in (8, 15))
    for time in ACCENTS:
        near = slice(round(25 * time) - 8, round(25 * time) + 8)
        assert (near.start + np.diff(loud[near]).argmin() + 0.5) / 25 == approx(time, abs=0.08)
    assert np.ptp(loud[10:90]) > 1.3 * np.ptp(soft[10:90])


def test_brows_rise_on_peaks_of_pitch_and_not_of_loudness():
    raised = brows(performed(hummed(3.8, peaks(5))))
    assert all(raised[round(25 * time)] > 0.8 * raised.max() > 20 for time in ACCENTS)
    assert raised[round(25 * 1.5)] == 0
    assert not brows(performed(hummed(3.8, decibels=peaks(12)))).any()


def test_a_final_rise_lifts_head_and_brows():
    asking, telling = (hummed(2, lambda t, end=end: end * np.clip((t - 1.6) / 0.35, 0, 1)) for end in (7, -4))
    assert head(asking)[1][50] > 3 > 0 > head(telling)[1][48]
    assert brows(performed(asking))[50] > 20 > brows(performed(telling))[50]
    assert "lift" in [movement["name"] for movement in performed(asking).report["movements"]]


def test_a_question_mark_lifts_the_head_where_the_voice_does_not_rise():
    def lift(mark):
        speech = f'<speech id="s">You are coming tomorrow{mark}</speech>'
        performance = Agent(set={"EYE_CONTACT": 1}).perform(bml(speech))
        return -facing(performance)[1][round(25 * performance.report["words"][-1]["end"])]

    assert lift("?") > lift(".") + 3


def test_the_head_holds_still_in_a_pause_and_then_takes_a_new_bearing():
    sound = hummed(6, lambda t: 3 * np.sin(5 * t), lambda t: np.where(np.abs(t - 3) < 1, -90, 0))
    turns = []
    for seed in range(4):
        left, up = head(sound, seed=seed)
        assert np.ptp(left[62:88]) < 0.3 and np.ptp(up[62:88]) < 0.6
        assert abs(left[-8]) < 0.1 and abs(up[-8]) < 0.3
        turns.append(abs(left[112] - left[88]))
    assert np.mean(turns) > 2


def test_the_eyes_stay_on_the_listener_and_the_limits_hold():
    performance = performed(hummed(3.8, peaks(8), peaks(12)), STILLNESS=0, SPC=1, TMP=1, PWR=1)
    left, down = facing(performance)
    assert np.ptp(down) > 6
    assert degrees_between(line_of_sight(performance)[1], np.array([0, 0, 1])).max() < 2
    assert 25 * np.hypot(np.diff(left), np.diff(down)).max() < 150


def test_a_signal_s_shake_is_seen_alone():
    shake = '<head id="h" lexeme="SHAKE" start="2.4" end="3.6"/>'
    assert np.ptp(head(hummed(3.8, peaks(5), peaks(10)), shake)[:, 40:60], axis=1).max() < 0.5


def test_full_stillness_leaves_head_and_brows_alone():
    performance = performed(hummed(3.8, peaks(5), peaks(10)), STILLNESS=1, EYE_CONTACT=0)
    assert np.ptp(facing(performance)[0]) < 0.1
    assert not brows(performance).any()


@pytest.mark.parametrize("speaker", ["bdl", "slt"])
def test_the_head_follows_a_real_voice(shared, speaker):
    files = sorted((shared / "corpus/speech").glob(f"{speaker}_*.wav"))[:6]
    sounds = [decode_audio(file.read_bytes(), file.name) for file in files]
    assert not any(phrase.rise > 0.5 for sound in sounds for phrase in heard_phrases(sound))  # No questions.
    audio = Audio(np.concatenate([sound.samples for sound in sounds]), sounds[0].rate)
    hertz = track_pitch(audio)[::4]
    voiced = np.flatnonzero(hertz)
    up = head(audio)[1]
    assert np.corrcoef(up[voiced], np.log(hertz[voiced]))[0, 1] > 0.4
