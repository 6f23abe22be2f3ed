import json
import wave

import numpy as np
import pytest
import soundfile

from greta.export.formats import export
from greta.export.saved import read_recording
from greta.mpeg4.files import encode_bap, encode_fap


@pytest.fixture
def folder(scripted, camille, tmp_path):
    export(scripted, camille, ["fap", "bap", "wav", "json"], tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", ["talk.fap", "talk.bap"])
def test_either_half_brings_the_whole_run_back(scripted, folder, name):
    recording, warnings = read_recording(folder / name)
    assert np.array_equal(recording.fap, scripted.fap)
    assert np.array_equal(recording.bap, scripted.bap)
    assert np.array_equal(recording.audio.samples, scripted.audio.samples)
    assert (recording.report.to_json(), warnings) == (scripted.report.to_json(), [])


def test_halves_of_other_rates_and_lengths_share_one_clock(tmp_path):
    bap = np.zeros((3, 186), np.int32)
    bap[:, 0] = [0, 1000, 2000]
    (tmp_path / "a.bap").write_bytes(b"".join(encode_bap(bap, "a", 10)))
    (tmp_path / "a.FAP").write_bytes(b"".join(encode_fap(np.zeros((8, 68), np.int32), "a", 20)))
    recording, _ = read_recording(tmp_path / "a.bap")
    assert recording.fps == 20
    assert recording.bap[:, 0].tolist() == [0, 500, 1000, 1500, 2000, 2000, 2000, 2000]


def test_a_viseme_in_fap_1_opens_the_jaw(tmp_path):
    (tmp_path / "a.fap").write_text(f"2.1 a 25 1\n1{' 0' * 67}\n0 10 0 63 0\n")
    assert read_recording(tmp_path / "a.fap")[0].fap[0, 2] > 100


@pytest.mark.parametrize(
    ("channels", "width", "frame"), [(1, 1, b"\xa0"), (2, 2, b"\0\x10\0\x30"), (1, 3, b"\x7f\0\x20")]
)
def test_any_pcm_sound_is_read_and_plays_to_its_end(folder, channels, width, frame):
    with wave.open(str(folder / "talk.wav"), "wb") as file:
        file.setparams((channels, width, 8000, 0, "NONE", ""))
        file.writeframes(frame * 32_000)
    recording, warnings = read_recording(folder / "talk.fap")
    assert set(recording.audio.samples) == {0x2000}
    assert (len(recording.bap), [warning.code for warning in warnings]) == (100, ["stale-report"])


def test_sound_in_floating_point_is_read(folder):
    soundfile.write(folder / "talk.wav", np.full(24_000, 0.25), 8000, "FLOAT")
    recording, warnings = read_recording(folder / "talk.fap")
    assert (set(recording.audio.samples), warnings) == ({0x2000}, [])


@pytest.mark.parametrize(
    "change", [{"version": 9}, {"words": [{}]}, {"signals": 3}, {"offset": "1"}, {"seed": float("nan")}]
)
def test_a_damaged_report_costs_only_the_timeline(scripted, folder, change):
    (folder / "talk.json").write_text(json.dumps(scripted.report.to_json() | change))
    recording, [warning] = read_recording(folder / "talk.fap")
    assert "talk.json: warning:" in str(warning)
    assert (recording.report.words, len(recording.fap)) == ((), 75)


def test_a_damaged_sound_is_named_and_left_out(folder):
    (folder / "talk.wav").write_bytes(b"RIFF")
    recording, [warning] = read_recording(folder / "talk.fap")
    assert recording.audio is None
    assert "talk.wav: warning: the sound is left out" in str(warning)
