"""The ffmpeg program makes the files, and its own decoding is what ours must match."""

import base64
import subprocess

import numpy as np
import pytest
import soundfile
from pytest import approx

from greta.model.diagnostics import GretaError
from greta.server.messages import AudioMessage
from greta.speech.recordings.audio_file import decode_audio

SWEEP = "-f lavfi -i aevalsrc=0.5*sin(2000*t*t):d=2:s=48000"
PICTURE = "-f lavfi -i color=s=32x32:d=3"


def ffmpeg(options, *more):
    return subprocess.run(
        ["ffmpeg", "-v", "quiet", "-y", *options.split(), *more], capture_output=True
    ).stdout


@pytest.fixture
def made(tmp_path):
    def make(options):
        """Options that end in "-" write to a pipe, where no length can be put into the header."""
        if options.endswith(" -"):
            return ffmpeg(f"{SWEEP} {options}")
        ffmpeg(f"{SWEEP} {options}", tmp_path / "made")
        return (tmp_path / "made").read_bytes()

    return make


def assert_as_ffmpeg(data, tmp_path, seconds):
    (tmp_path / "sound").write_bytes(data)
    expected = np.frombuffer(ffmpeg("-i", tmp_path / "sound", "-ac", "1", "-f", "s16le", "-"), "<i2")
    audio = decode_audio(data, "sound")
    assert audio.duration == approx(seconds, rel=0.05)
    assert len(audio.samples) == approx(
        len(expected), abs=0.025 * audio.rate
    )  # Versions trim the end or not.
    assert max(abs(int(a) - b) for a, b in zip(audio.samples, expected.tolist(), strict=False)) <= 2


@pytest.mark.parametrize(
    "options",
    [
        "-f webm",
        "-f webm -",
        "-f ipod",
        "-f ipod -c:a alac",
        "-f mp4 -movflags frag_keyframe+empty_moov -",
        f"{PICTURE} -f mov",
        f"{PICTURE} -f matroska -c:a flac",
        "-f 3gp -c:a aac",
        "-f adts",
        "-f caf",
        "-f opus",
        "-f ogg -ac 2",
        "-f wav -",
        "-f flac -",
        "-f wav -rf64 always",
    ],
)
def test_what_browsers_and_phones_record_is_decoded_as_ffmpeg_does(made, tmp_path, options):
    assert_as_ffmpeg(made(options), tmp_path, 2)


@pytest.mark.parametrize("size", [0, 0x7FFF_FFFF, 0xFFFF_FFFF])
def test_a_wav_with_no_length_is_read_to_its_end(made, size):
    whole, unknown = made("-f wav"), size.to_bytes(4, "little")
    at = whole.index(b"data") + 4
    audio = decode_audio(b"RIFF" + unknown + whole[8:at] + unknown + whole[at + 4 :], "a.wav")
    assert audio.samples.astype("<i2").tobytes() == whole[at + 4 :]


@pytest.mark.parametrize(
    "options", ["-f mp3", "-f mp3 -", "-f mp3 -write_id3v1 1 -metadata title=a", "-f adts"]
)
def test_joined_files_are_decoded_as_ffmpeg_does(made, tmp_path, options):
    assert_as_ffmpeg(made(options) * 3, tmp_path, 6)


@pytest.mark.parametrize("options", ["-f wav", "-f wav -", "-f aiff", "-f aiff -", "-f ipod", "-f mp3"])
def test_joined_files_of_different_rates_are_all_heard(made, options):
    audio = decode_audio(made(f"-ar 24000 {options}") + made(f"-ar 44100 -ac 2 {options}"), "a")
    assert (audio.rate, audio.duration) == (24000, approx(4, abs=0.1))


@pytest.mark.parametrize("options", ["-f opus", "-f ogg", "-f flac", "-f webm -"])
def test_other_joined_files_are_all_heard(made, options):
    assert decode_audio(made(options) + made(options), "a").duration == approx(4, abs=0.05)


def test_the_server_takes_a_browsers_recording_with_no_ffmpeg_program(made, monkeypatch):
    data = base64.b64encode(made("-f webm -")).decode()
    monkeypatch.setenv("PATH", "")
    assert AudioMessage(type="audio", data=data).sound().duration == approx(2, abs=0.01)


def test_a_tag_that_is_not_utf_8_does_no_harm(made):
    data = made("-f wav -metadata title=cafe").replace(b"cafe", b"caf\xe9")
    assert decode_audio(data, "a.wav").duration == 2


@pytest.mark.parametrize("options", ["-f flac", "-f webm", "-f ipod -movflags faststart"])
def test_half_a_file_is_refused(made, options):
    data = made(options)
    with pytest.raises(GretaError, match="cut off"):
        decode_audio(data[: len(data) * 2 // 3], "a")


def test_a_hole_in_the_sound_is_refused(made):
    data = made("-f flac")
    middle = len(data) // 2
    with pytest.raises(GretaError, match="damaged at"):
        decode_audio(data[:middle] + bytes(100) + data[middle + 100 :], "a.flac")


def test_a_video_with_no_sound_says_so():
    with pytest.raises(GretaError, match="no sound track"):
        decode_audio(ffmpeg(f"{PICTURE} -f matroska -"), "a.mkv")


def test_a_playlist_does_not_open_the_file_that_it_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    soundfile.write("other.wav", np.full(8000, 0.25), 8000)
    with pytest.raises(GretaError, match="no sound that can be read"):
        decode_audio(b"ffconcat version 1.0\nfile other.wav\n", "a.wav")
