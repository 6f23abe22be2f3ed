"""Subtitles and recognisers' files, held to the times of the voice that spoke."""

import json
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from greta.model.diagnostics import GretaError
from greta.model.speech import Audio, Speech
from greta.speech.recordings.cloud_times import read_times
from greta.speech.recordings.recording import RecordingVoice
from greta.speech.voice import VoiceSettings

RATE = 22050


@pytest.fixture(scope="module")
def talk(piper_takes):
    """Three sentences with pauses, after one that the text lacks: the sound, and each one's true words."""
    pieces, lines = [], []
    for index in (4, 1, 6, 3):
        offset = sum(map(len, pieces)) / RATE
        take = piper_takes[index]
        lines.append([replace(w, start=w.start + offset, end=w.end + offset) for w in take.words])
        pieces += [take.audio.samples, np.zeros(RATE, np.int16)]
    return Audio(np.concatenate(pieces), RATE), lines[1:]


@pytest.fixture
def misses(talk, tmp_path, well_formed):
    def speak(times):
        audio, lines = talk
        truth = [word for line in lines for word in line]
        (tmp_path / "times").write_text(times if isinstance(times, str) else json.dumps(times))
        voice = RecordingVoice(audio, VoiceSettings(), read_times(tmp_path / "times"))
        found = voice.speak(Speech("s", said(truth)))
        well_formed(found, said(truth))
        assert found.words[-1].end == approx(truth[-1].end, abs=0.25)
        return np.abs([ours.start - true.start for ours, true in zip(found.words, truth, strict=True)])

    return speak


def said(words):
    return " ".join(word.text for word in words)


def clock(seconds):
    return f"00:{seconds:06.3f}"


def srt(cues):
    blocks = (
        f"{n}\n00:{clock(a)} --> 00:{clock(b)}\n".replace(".", ",") + text
        for n, (a, b, text) in enumerate(cues)
    )
    return "\n\n".join(blocks)


def vtt(cues):
    blocks = (f"name\n{clock(a)} --> {clock(b)} align:start\n{text}\n\nNOTE the box" for a, b, text in cues)
    return "WEBVTT - a talk\n\nSTYLE\n::cue { color: blue }\n\n" + "\n\n".join(blocks)


def chunks(cues):
    *rest, (start, _, text) = cues
    return {"chunks": [{"text": f" {t}", "timestamp": [a, b]} for a, b, t in [*rest, (start, None, text)]]}


def segments(cues):
    return {"segments": [{"text": text, "start": start, "end": end} for start, end, text in cues]}


def batch_of_chunks(cues):
    return [chunks(cues)]


def whisper_cpp(cues):
    spans = ((round(1000 * start), round(1000 * end), text) for start, end, text in cues)
    return {"transcription": [{"offsets": {"from": a, "to": b}, "text": text} for a, b, text in spans]}


@pytest.mark.parametrize("write", [srt, vtt, chunks, segments, batch_of_chunks, whisper_cpp])
@pytest.mark.parametrize(("early", "late"), [(0, 0), (0.5, 0.4), (0, 2)])
def test_the_words_of_a_cue_are_aligned_to_its_sound(talk, misses, write, early, late):
    found = misses(write([(line[0].start - early, line[-1].end + late, said(line)) for line in talk[1]]))
    assert np.median(found) < 0.04
    assert found.max() < 0.15


@pytest.mark.parametrize("write", [srt, vtt, chunks])
def test_a_cue_for_each_word_keeps_its_times(talk, misses, write):
    found = misses(write([(word.start, word.end, word.text) for line in talk[1] for word in line]))
    assert found[:-1].max() < 0.002
    assert found[-1] < 0.05


def test_inline_timestamps_are_kept(talk, misses):
    stamped = [" ".join(f"<{clock(w.start)}><c>{w.text}</c>" for w in line) for line in talk[1]]
    cues = [
        (line[0].start - 0.3, line[-1].end + 0.6, text) for line, text in zip(talk[1], stamped, strict=True)
    ]
    assert misses(vtt(cues)).max() < 0.002


def test_a_number_may_be_spelt_out_in_a_cue(talk, misses):
    words = [word for line in talk[1] for word in line]
    at = [word.text for word in words].index("2")
    parts = words[:at], words[at:]
    assert misses(srt([(p[0].start, p[-1].end, said(p).replace("2", "two")) for p in parts])).max() < 0.15


def whisperx(talk):
    return [{"word": w.text, "start": w.start, "end": w.end} for line in talk[1] for w in line]


@pytest.mark.parametrize("untimed", [[19], [4, 5, 6], [11], [-1], [-2, -1]])
@pytest.mark.parametrize("blank", [{}, {"start": None, "end": None}, {"start": np.nan, "end": np.nan}])
def test_words_with_no_times_are_found_between_their_neighbours(talk, misses, untimed, blank):
    words = whisperx(talk)
    for index in untimed:
        words[index] = {"word": words[index]["word"], **blank}
    found = misses({"segments": [{"words": words}]})
    assert np.delete(found, untimed).max() < 0.002
    assert found.max() < 0.15


def test_a_bare_list_of_segments_gives_the_times_of_its_words(talk, misses):
    words = whisperx(talk)
    assert misses([{"text": "all", "start": 0, "end": words[-1]["end"], "words": words}]).max() < 0.002


@pytest.mark.parametrize("beyond", [0.3, 2, 25])
def test_whisper_may_end_after_the_sound_and_make_up_words_there(talk, misses, beyond):
    words, end = whisperx(talk), talk[0].duration + beyond
    words[-1]["end"] = end
    assert misses({"words": [*words, {"word": "Bye!", "start": end, "end": end + 1}]}).max() < 0.002


def test_the_times_of_a_longer_recording_are_refused(talk, misses):
    with pytest.raises(GretaError, match="for this recording"):
        misses(srt([(2 * line[0].start, 2 * line[-1].end, said(line)) for line in talk[1]]))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "WEBVTT\n\n01:02:03.500 --> 01:02:04.000\n<v.loud Ann Lee>Fish &amp;\n<i>chips</i> [laughs]",
            [("Fish & chips", 3723.5)],
        ),
        ("WEBVTT\n\n00:01.000 --> 00:02.000\n<ruby>漢<rt>kan</rt></ruby>", [("漢", 1)]),
        (
            "2\n0:0:3.5 --> 0:0:4 X1:1\n12\n \n1\n00:00:01,000-->00:00:02,000\n{\\an8}<font size=2>I <3 it",
            [("I <3 it", 1), ("12", 3.5)],
        ),
        (
            srt([(1, 2, "<u>Go</u> on"), (2, 3, "Go on"), (3, 4, "Go <u>on</u>"), (4, 5, "<u>Do</u> it")]),
            [("Go", 1), ("on", 3), ("Do it", 4)],
        ),
        (
            vtt([(1, 3, " \nGo<00:02.000><c> on</c>"), (3, 3.01, "Go on\n "), (3.01, 4, "Go on\nnow")]),
            [("Go", 1), ("on", 2), ("now", 3.01)],
        ),
    ],
    ids=["tags", "ruby", "loose srt", "whisper's underlines", "youtube's rolling lines"],
)
def test_only_what_is_said_is_read_from_subtitles(tmp_path, text, expected):
    (tmp_path / "times").write_text(text, encoding="utf-16", newline="\r\n")
    assert [(cue.text, cue.start) for cue in read_times(tmp_path / "times").words] == expected


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("1\n00:00:01,000 --> soon\nHello", "a.srt:2: error: cannot read the times"),
        ("1\n00:00:01,000 – 00:00:02,000\nHello", "a.srt:2: error: cannot read the times"),
        ("1\n00:00:03,000 --> 00:00:02,000\nHello", "a.srt:2: error: .* go backwards"),
        ("WEBVTT\n\n00:01.000 --> 00:02.000\nGo <00:03.000>on", "a.srt:3: error: .* go backwards"),
        ("WEBVTT\n", "no cue with words"),
    ],
)
def test_a_fault_in_subtitles_names_its_line(tmp_path, text, error):
    (tmp_path / "a.srt").write_text(text, encoding="utf-8")
    with pytest.raises(GretaError, match=error):
        read_times(tmp_path / "a.srt")
