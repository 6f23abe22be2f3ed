"""Speech past two hours is refused from a sample, and speech that fits never is."""

import random
from dataclasses import replace

import pytest

from greta import Agent, GretaError
from greta.model.speech import Pause, Phoneme, Prosody, Reading, Speech
from greta.speech.assembly import SILENT
from greta.speech.espeak import EspeakVoice, check_in_other_voice
from greta.speech.length import is_too_long
from greta.speech.libespeak import Espeak
from greta.speech.script import SENTENCE_GAP_S
from greta.speech.voice import VoiceSettings

WORDS = "we looked at plans again this morning but a bridge will take another year to finish".split()  # noqa: SIM905


def sentences(count, seed=0):
    draw = random.Random(seed)
    return [" ".join(draw.choices(WORDS, k=draw.randint(5, 12))).capitalize() + "." for _ in range(count)]


@pytest.fixture
def said(monkeypatch):
    """What eSpeak was asked to say."""
    texts, synthesise = [], Espeak.synthesise
    monkeypatch.setattr(Espeak, "synthesise", lambda self, text: texts.append(text) or synthesise(self, text))
    return texts


@pytest.fixture(scope="module")
def voice():
    return EspeakVoice(VoiceSettings(rate=1.2))


@pytest.mark.parametrize("more", ["plain", "fast", "replaced"])
def test_the_verdict_agrees_with_the_speech_as_it_is_said(voice, monkeypatch, more):
    text = " ".join(sentences(60))
    speech = Speech("s", text, pauses=(Pause(text.index(".") + 1, 0.05),))
    if more == "fast":
        speech = replace(speech, prosody=(Prosody(0, len(text) // 2, rate=2.0),))
    elif more == "replaced":
        speech = replace(speech, readings=(Reading(500, 900, "hm"),))
    seconds = voice.speak(speech).audio.duration
    verdicts = []
    for limit in (seconds, seconds / 1.01):
        monkeypatch.setattr("greta.speech.length.MAX_DURATION_S", limit)
        verdicts.append(voice.would_pass_limit([speech]))
    assert verdicts == [False, True]


@pytest.mark.parametrize(("over", "most"), [(0.01, 1500), (0.05, 400), (1.0, 100)])
def test_the_further_past_the_limit_the_fewer_phrases_are_said(over, most):
    lines, asked = sentences(2500), []
    draw = random.Random(1)
    sizes = {line: len(line) * draw.uniform(0.9, 1.1) for line in lines}
    pace = (7200 * (1 + over) - 2499 * SENTENCE_GAP_S) / sum(map(sizes.get, lines))

    def timer(phrase, _language):
        asked.append(phrase)
        return pace * sizes[phrase.text]

    assert is_too_long([Speech("s", " ".join(lines))], ["en"], 1.0, timer)
    assert len(asked) < most


@pytest.mark.parametrize("seed", range(10))
def test_a_rare_silent_phrase_that_a_sample_misses_does_not_get_a_speech_refused(seed):
    lines = [f"Line {n:04}." for n in range(500)]
    silent = set(random.Random(seed).sample(lines, 5))
    each = 7200 / 495 - SENTENCE_GAP_S
    speech = Speech("s", " ".join(lines))
    assert not is_too_long([speech], ["en"], 1.0, lambda phrase, _: each * (phrase.text not in silent))


def test_a_speech_far_under_the_limit_costs_a_few_phrases(voice, said):
    assert not voice.would_pass_limit([Speech("s", " ".join(sentences(300)))])
    assert len(said) < 12


def test_many_speeches_just_past_the_limit_together_are_refused_from_a_sample(said):
    agent, speech = Agent(), f"<speech>{' '.join(sentences(3))}</speech>"
    seconds = agent.perform(f"<bml>{speech}</bml>").report["phonemes"]
    count = int(1.01 * 7200 / (seconds[-1]["end"] - seconds[0]["start"]))
    with pytest.raises(GretaError, match="speech would pass the limit of 2 hours"):
        agent.perform(f"<bml>{speech * count}</bml>")
    assert len(said) < 60


def test_another_voice_is_judged_at_its_own_pace():
    speeches = [Speech("s", "We looked at the plans again this morning. " * 3600)]  # 2.6 hours in eSpeak.

    def taking(seconds):
        return lambda _: SILENT._replace(phonemes=(Phoneme("a", 0.0, seconds - SENTENCE_GAP_S),))

    check_in_other_voice(speeches, "en", 1.0, taking(1.99))
    with pytest.raises(GretaError, match="limit of 2 hours"):
        check_in_other_voice(speeches, "en", 1.0, taking(2.02))
