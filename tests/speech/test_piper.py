import json

import numpy as np
import pytest
from click.testing import CliRunner
from pytest import approx

from greta import Agent
from greta.cli import main
from greta.model.diagnostics import GretaError
from greta.model.speech import Mark, Speech
from greta.speech.engines import open_voice
from greta.speech.voice import VoiceSettings


def test_every_word_is_timed(piper_takes, sentences, well_formed):
    for utterance, text in zip(piper_takes, sentences, strict=True):
        assert [word.text for word in utterance.words] == text.split()
        well_formed(utterance, text)


def test_the_times_of_s_fall_on_its_hiss(piper_takes):
    shares = []
    for utterance in piper_takes:
        rate = utterance.audio.rate
        for p in (p for p in utterance.phonemes if p.symbol in ("s", "ʃ")):
            power = np.abs(np.fft.rfft(utterance.audio.samples[int(p.start * rate) : int(p.end * rate)])) ** 2
            shares.append(power[len(power) * 6000 // rate :].sum() / power.sum())
    assert len(shares) > 10
    assert np.median(shares) > 0.5  # Of the energy lies above 3 kHz.


def test_the_same_text_gives_the_same_bytes_after_others(piper, piper_takes, sentences):
    again = piper.speak(Speech("s", sentences[0]))
    assert np.array_equal(again.audio.samples, piper_takes[0].audio.samples)


def test_numbers_abbreviations_and_brackets_keep_markers_in_place(piper):
    text = "Dr. Li has 1234 [[big]] maps."
    utterance = piper.speak(Speech("s", text, marks=(Mark("m", text.index("maps")),)))
    assert [word.text for word in utterance.words] == text.split()
    assert [p.symbol for p in utterance.phonemes if p.start == utterance.markers["m"]] == ["m"]


@pytest.mark.parametrize("text", ["", "..."])
def test_text_without_words_is_silence(piper, text):
    assert piper.speak(Speech("s", text)).words == ()


def test_a_language_without_a_voice_goes_to_espeak_with_a_warning(piper):
    utterance = piper.speak(Speech("s", "rue", "french"))
    assert [p.symbol for p in utterance.phonemes] == ["ʁ", "y"]
    assert [warning.code for warning in utterance.diagnostics] == ["voice-language"]


def test_plain_piper_takes_a_fetched_voice_at_the_characters_rate(piper_model, piper_takes, monkeypatch):
    monkeypatch.setenv("GRETA_VOICES", str(piper_model.parent))
    text = " ".join(word.text for word in piper_takes[1].words)
    slow = open_voice(VoiceSettings("piper", rate=0.7)).speak(Speech("s", text))
    assert slow.audio.duration == approx(piper_takes[1].audio.duration / 0.7, rel=0.2)


@pytest.mark.parametrize(
    ("settings", "name"),
    [
        (VoiceSettings("piper"), "en_US-ljspeech-medium"),
        (VoiceSettings("piper", gender="male"), "en_US-john-medium"),
        (VoiceSettings("piper:en_GB-cori-hihg"), "en_GB-cori-high"),
    ],
)
def test_a_missing_voice_names_the_command_that_fetches_it(settings, name):
    with pytest.raises(GretaError) as caught:
        open_voice(settings)
    assert caught.value.diagnostic.message.endswith(f"greta voices --fetch {name}")


def test_a_damaged_model_is_one_line(piper_model, tmp_path):
    model = tmp_path / "cut.onnx"
    model.write_bytes(piper_model.read_bytes()[:2_000_000])
    model.with_suffix(".onnx.json").write_bytes(piper_model.with_suffix(".onnx.json").read_bytes())
    with pytest.raises(GretaError) as caught:
        open_voice(VoiceSettings(f"piper:{model}")).speak(Speech("s", "Hello"))
    assert "damaged" in caught.value.diagnostic.message


# ModelProto.graph, with one more input: "sid", of int64, as models of several speakers have.
SPEAKER_INPUT = b"\x3a\x0d\x5a\x0b\x0a\x03sid\x12\x04\x0a\x02\x08\x07"
CHOIR = {"num_speakers": 4, "speaker_id_map": {"Ann": 0, "bob": 1, "1": 2}}


@pytest.fixture
def install(piper_model, tmp_path):
    def copy(name, extra=b"", **changes):
        model = tmp_path / "voices" / f"{name}.onnx"
        model.parent.mkdir(exist_ok=True)
        model.write_bytes(piper_model.read_bytes().replace(b"\x03sid", b"\x03own") + extra)  # Frees the name.
        config = json.loads(piper_model.with_suffix(".onnx.json").read_bytes())
        model.with_suffix(".onnx.json").write_text(json.dumps(config | changes))
        return model

    return copy


@pytest.mark.parametrize("kind", ["PhonemeType.ESPEAK", "ESPEAK", None])
def test_any_spelling_of_espeaks_phonemes_is_the_same_voice(kind, install, piper_takes, sentences):
    voice = open_voice(VoiceSettings(f"piper:{install('odd', phoneme_type=kind)}"))
    assert np.array_equal(voice.speak(Speech("s", sentences[0])).audio.samples, piper_takes[0].audio.samples)


@pytest.mark.parametrize("kind", ["text", "PhonemeType.TEXT", "runes"])
def test_a_voice_without_phonemes_is_not_called_damaged(kind, install):
    with pytest.raises(GretaError, match="no IPA phonemes"):
        open_voice(VoiceSettings(f"piper:{install('odd', phoneme_type=kind)}"))


@pytest.mark.parametrize("count", [float("inf"), -1, "many"])
def test_a_count_of_speakers_that_cannot_be_is_an_error(count, install):
    with pytest.raises(GretaError, match="damaged"):
        open_voice(VoiceSettings(f"piper:{install('odd', num_speakers=count)}"))


def test_a_speaker_is_chosen_by_name_or_number_and_cached_apart(install, monkeypatch, tmp_path):
    from onnxruntime import InferenceSession

    model, run, asked = install("en_US-choir-low", SPEAKER_INPUT, **CHOIR), InferenceSession.run, []

    def spy(session, outputs, inputs, options):
        asked.append(inputs["sid"].item())
        return run(session, outputs, inputs, options)

    monkeypatch.setattr(InferenceSession, "run", spy)
    for name in ("en_US-choir-low", "en_US-choir-low:1", "en_US-choir-low:1", f"{model}:3"):
        Agent(voice=f"piper:{name}").say("Hi")
    (tmp_path / "Greta.ini").write_text("VOICE = piper:en_US-choir-low:#1\n")
    Agent(ini=tmp_path).say("Hi")
    CliRunner().invoke(main, ["say", "Hi", "--voice", "piper:en_US-choir-low:ann", "-o", str(tmp_path)])
    assert asked == [0, 2, 3, 1, 0]


@pytest.mark.parametrize(
    ("changes", "speaker", "advice"),
    [(CHOIR, "bobb", 'Did you mean "bob"?'), (CHOIR, "4", "up to 3"), ({}, "1", "only one")],
)
def test_an_unknown_speaker_is_an_error(changes, speaker, advice, install):
    with pytest.raises(GretaError, match=f'no speaker "{speaker}".*{advice}'):
        open_voice(VoiceSettings(f"piper:{install('choir', **changes)}:{speaker}"))


def test_the_speakers_are_listed(install):
    install("choir", **CHOIR)
    lines = CliRunner().invoke(main, ["voices"]).stdout.splitlines()
    listed = [(line.split()[0], line.split()[-1]) for line in lines if line.startswith("piper:choir:")]
    assert listed == [(f"piper:choir:{name}", f"#{n}") for n, name in enumerate(["Ann", "bob", "1", "#3"])]
