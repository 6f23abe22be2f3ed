import json

import numpy as np
import pytest
import soundfile
from pytest import approx

from greta.model.diagnostics import GretaError
from greta.model.speech import Audio, Mark, Speech
from greta.speech.engines import open_voice
from greta.speech.recordings.recording import RecordingVoice, open_recording
from greta.speech.voice import VoiceSettings


def errors(found, truth, shift=0.0):
    return [abs(a.start - b.start - shift) for a, b in zip(found.words, truth.words, strict=True)]


def aligned(samples, text, rate=22050):
    return RecordingVoice(Audio(samples.astype(np.int16), rate), VoiceSettings()).speak(Speech("s", text))


def test_aligning_pipers_audio_is_within_40_ms_of_its_own_times(piper_takes, sentences, well_formed):
    """Piper's times have their 55 ms lag taken off already."""
    misses = []
    for truth, text in zip(piper_takes, sentences, strict=True):
        found = aligned(truth.audio.samples, text)
        well_formed(found, text)
        assert not found.diagnostics
        misses += errors(found, truth)
    assert np.median(misses) <= 0.040


def test_a_long_noisy_recording_with_long_pauses_stays_aligned(piper_takes, sentences):
    random = np.random.default_rng(0)
    order = random.permutation(30) % 10
    pieces, starts, pauses = [], [], []
    for index in order:
        before = sum(map(len, pieces)) / 22050
        pieces.append(np.zeros(int(random.uniform(0.2, 3) * 22050)))
        offset = sum(map(len, pieces)) / 22050
        pauses.append((before + offset) / 2)
        starts += [offset + word.start for word in piper_takes[index].words]
        pieces.append(piper_takes[index].audio.samples)
    sound = np.concatenate(pieces)
    found = aligned(sound + random.normal(0, 200, len(sound)), " ".join(sentences[i] for i in order))
    misses = np.abs(np.array([word.start for word in found.words]) - starts)
    assert np.median(misses) <= 0.04
    assert misses.max() < 0.3
    assert not any(p.start < pause < p.end for p in found.phonemes for pause in pauses)


def test_the_wrong_text_is_noticed(piper_takes, sentences):
    found = aligned(piper_takes[1].audio.samples, sentences[4])
    assert [warning.code for warning in found.diagnostics] == ["poor-alignment"]


def test_a_noisy_room_is_not_taken_for_the_wrong_text(piper_takes, sentences):
    random = np.random.default_rng(0)
    for index, truth in enumerate(piper_takes):
        sound = truth.audio.samples / 2
        noisy = sound + random.normal(0, sound.std() / 2, len(sound))
        found = aligned(noisy, sentences[index])
        assert np.median(errors(found, truth)) < 0.1
        assert not found.diagnostics
        assert aligned(noisy, sentences[index - 3]).diagnostics


@pytest.fixture
def talk(piper_takes, sentences, tmp_path):
    """A file, its true times and its text."""
    soundfile.write(tmp_path / "talk.wav", piper_takes[1].audio.samples, 22050)
    return tmp_path / "talk.wav", piper_takes[1], Speech("s", sentences[1], marks=(Mark("blue", 15),))


@pytest.mark.parametrize(
    ("name", "subtype", "rate"),
    [
        ("a.wav", "PCM_24", 48000),
        ("a.wav", "FLOAT", 44100),
        ("a.wav", "ULAW", 8000),
        ("a.aiff", "PCM_16", 22050),
        ("a.flac", "PCM_16", 16000),
        ("a.mp3", "MPEG_LAYER_III", 44100),
    ],
)
def test_usual_formats_align_alike(talk, tmp_path, name, subtype, rate):
    _, truth, speech = talk
    count = round(truth.audio.duration * rate)
    sound = np.fft.irfft(np.fft.rfft(truth.audio.samples / 32768), count) * rate / 22050
    soundfile.write(tmp_path / name, np.column_stack([sound, sound]), rate, subtype)
    found = open_recording(tmp_path / name, VoiceSettings()).speak(speech)
    assert np.median(errors(found, truth)) <= 0.04
    assert found.markers["blue"] == found.words[3].start
    assert found.audio.duration == approx(truth.audio.duration, abs=0.01)


def _words(words):
    return json.dumps({"words": [{"text": w.text, "start": w.start, "end": w.end} for w in words]})


def _whisper(words):
    entries = [{"word": " " + w.text.upper().strip("."), "start": w.start, "end": w.end} for w in words]
    return json.dumps({"segments": [{"words": entries}]})


def _polly(words):
    marks = [{"time": 0, "type": "sentence", "start": 0, "end": 50, "value": "Please put"}]
    marks += [{"time": w.start * 1000, "type": "word", "start": 3, "end": 9, "value": w.text} for w in words]
    return "\n".join(map(json.dumps, marks))


def _elevenlabs(words):
    rows = [(c, t) for w in words for c, t in zip(w.text, np.linspace(w.start, w.end, 20), strict=False)]
    characters, starts = zip(*rows, strict=True)
    times = {
        "character_start_times_seconds": starts,
        "character_end_times_seconds": np.add(starts, 0.003).tolist(),
    }
    return json.dumps({"alignment": {"characters": characters, **times}})


@pytest.mark.parametrize("write", [_words, _whisper, _polly, _elevenlabs])
def test_a_cloud_voices_word_times_are_kept(talk, tmp_path, write, well_formed):
    path, truth, speech = talk
    (tmp_path / "times.json").write_text(write(truth.words))
    found = open_recording(path, VoiceSettings(), tmp_path / "times.json").speak(speech)
    assert max(errors(found, truth)) < 0.002
    well_formed(found, speech.text)


def test_a_cloud_voices_phonemes_are_kept_and_give_the_words(talk, tmp_path):
    path, truth, speech = talk
    entries = [{"symbol": p.symbol, "start": p.start, "end": p.end} for p in truth.phonemes]
    (tmp_path / "times.json").write_text(json.dumps({"phonemes": entries}))
    found = open_recording(path, VoiceSettings(), tmp_path / "times.json").speak(speech)
    assert [p.symbol for p in found.phonemes] == [p.symbol for p in truth.phonemes]
    assert max(errors(found, truth)) < 0.002
    assert found.words[-1].stress == approx(truth.words[-1].stress, abs=0.002)


@pytest.mark.parametrize(
    ("times", "cause"),
    [
        ("{", "not JSON"),
        ("[" * 100_000, "nested too deep"),
        ('{"version": 2, "words": [{"text": "Please", "start": 0.1}]}', "needs a newer"),
        ("", "no word or phoneme times"),
        ("[1]", "cannot use"),
        ('{"words": [{"text": "Please"}]}', "no 'start'"),
        ('{"words": [{"text": "Please", "start": Infinity}]}', "not finite"),
        ('{"words": [{"text": "Please", "start": 2, "end": 1}]}', "backwards"),
        ('{"words": [{"text": "Please", "start": 100, "end": 400}]}', "Give seconds"),
        ('{"words": [{"text": "Goodbye", "start": 0, "end": 1}]}', "not those of the text"),
        ('{"phonemes": [{"symbol": "IY1", "start": 0, "end": 1}]}', "not IPA"),
    ],
    ids=range(11),
)
def test_bad_times_name_the_file_and_the_cause(talk, tmp_path, times, cause):
    (tmp_path / "times.json").write_text(times)
    with pytest.raises(GretaError) as caught:
        open_recording(talk[0], VoiceSettings(), tmp_path / "times.json").speak(talk[2])
    assert caught.value.diagnostic.file.endswith("times.json")
    assert cause in caught.value.diagnostic.message


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "cannot read"),
        (lambda path: path.write_bytes(b""), "damaged"),
        (lambda path: path.write_text("Hello"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "cut off"),
        (lambda path: soundfile.write(path, np.zeros(50_000), 22050), "silent"),
        (lambda path: soundfile.write(path, np.zeros(0), 22050), "silent"),
        (lambda path: soundfile.write(path, np.full(999, np.nan), 22050, "FLOAT"), "no numbers"),
        (lambda path: soundfile.write(path, np.sin(np.arange(999)), 22050), "too short"),
    ],
)
def test_a_bad_recording_names_the_file_and_the_cause(talk, spoil, cause):
    path, _, speech = talk
    spoil(path)
    with pytest.raises(GretaError) as caught:
        open_recording(path, VoiceSettings()).speak(speech)
    assert caught.value.diagnostic.file == str(path)
    assert cause in caught.value.diagnostic.message


def test_a_recording_is_aligned_in_the_documents_language():
    speech = Speech("s", "Bonjour, les amis arrivent demain matin.", "french")
    truth = open_voice(VoiceSettings("espeak:f3", rate=0.8)).speak(speech)
    assert max(errors(RecordingVoice(truth.audio, VoiceSettings()).speak(speech), truth)) < 0.06
