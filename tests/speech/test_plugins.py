import re
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from greta.cli import main
from greta.model.diagnostics import GretaError
from greta.model.speech import Speech
from greta.speech.engines import open_voice
from greta.speech.voice import VoiceSettings

MANUAL = Path(__file__).parents[2] / "docs" / "voices.md"
FLOATS = """
import numpy as np
from greta.speech import *
audio = Audio(np.sin(np.arange(16000) / 10), 16000)
class AcmeVoice:
 def __init__(s, x): pass
 def speak(s, speech): return """


@pytest.fixture
def install(tmp_path, monkeypatch):
    def package(code):
        info = tmp_path / "acme-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: acme\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[greta.voices]\nacme = acme_voice:AcmeVoice\n")
        (tmp_path / "acme_voice.py").write_text(code)
        monkeypatch.syspath_prepend(tmp_path)

    yield package
    sys.modules.pop("acme_voice", None)


def test_the_manuals_plug_in_is_listed_and_speaks(install):
    (example,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    engine = """
def synthesise(text, voice):
    from greta.model.speech import Speech
    from greta.speech.engines import VoiceSettings, open_voice
    return open_voice(VoiceSettings(f"espeak:{voice}")).speak(Speech("s", text)).audio.samples
"""
    install(example + engine)
    assert "plug-in from acme_voice" in CliRunner().invoke(main, ["voices"]).output
    utterance = open_voice(VoiceSettings("acme:f3")).speak(Speech("s", "Good morning"))
    assert [word.text for word in utterance.words] == ["Good", "morning"]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import not_installed", "not_installed"),
        ("class AcmeVoice:\n def __init__(s, x): pass\n def speak(s, x): 1 / 0", "ZeroDivisionError"),
        ("class AcmeVoice:\n def __init__(s, x): pass\n def speak(s, x): pass", "must return an Utterance"),
        (FLOATS + "Utterance(audio, (), (), {})", "int16"),
        (FLOATS + "align_audio(speech, audio, VoiceSettings())", "int16"),
    ],
)
def test_a_broken_plug_in_is_named(install, code, cause):
    install(code)
    with pytest.raises(GretaError) as caught:
        open_voice(VoiceSettings("acme")).speak(Speech("s", "Hello"))
    assert cause in caught.value.diagnostic.message
    assert "acme_voice" in caught.value.diagnostic.message
