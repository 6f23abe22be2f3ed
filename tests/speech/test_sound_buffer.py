import tempfile

import numpy as np
import pytest

from greta.model.diagnostics import GretaError, Source
from greta.model.speech import Pause, Speech
from greta.speech import sound_buffer
from greta.speech.engines import open_voice
from greta.speech.voice import VoiceSettings

# Phrases that overlap, phrases that do not, and silence at both ends.
SPEECH = Speech(
    "s",
    "One two three. Four, five six. Seven.",
    pauses=(Pause(0, 0.3), Pause(4, 0.0), Pause(8, 0.02), Pause(37, 1.0)),
    source=Source("talk.xml", 3),
)


def test_a_speech_in_a_temporary_file_has_the_same_samples(monkeypatch):
    held = open_voice(VoiceSettings()).speak(SPEECH).audio
    monkeypatch.setattr(sound_buffer, "_HELD_BYTES", 30_000)
    spooled = open_voice(VoiceSettings()).speak(SPEECH).audio
    assert held.samples.flags.writeable and not spooled.samples.flags.writeable
    for audio in (held, spooled):
        sound_buffer.release(audio)
    assert held.samples.any()
    assert np.array_equal(spooled.samples, held.samples)


def test_a_temporary_folder_that_cannot_be_written_is_one_error(monkeypatch, tmp_path):
    monkeypatch.setattr(sound_buffer, "_HELD_BYTES", 30_000)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    with pytest.raises(GretaError, match=r"talk\.xml:3: error: .*TMPDIR"):
        open_voice(VoiceSettings()).speak(SPEECH)
