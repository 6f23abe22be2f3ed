"""Plain text through each real engine, judged from the output files alone."""

from pathlib import Path

import pytest
import yaml

from greta import Agent
from greta.runtime.plain_text import document_of

SAMPLES = yaml.safe_load(Path(__file__).with_name("talk_samples.yaml").read_text("utf-8"))


@pytest.mark.parametrize(
    ("engine", "language"), [*(("espeak", tag) for tag in SAMPLES), ("piper", "en"), ("pyttsx3", "en")]
)
def test_motion_and_lips_keep_the_limits(engine, language, judge, tmp_path, request):
    agent = Agent(voice=request.getfixturevalue("piper") if engine == "piper" else engine)
    texts = SAMPLES[language]
    for number, text in enumerate(texts):
        performance = agent.perform(
            document_of(text, agent._preparer.character, language=language), name=f"t{number}"
        )
        assert not performance.diagnostics
        assert any(signal["modality"] == "gesture" for signal in performance.report["signals"])
        performance.save(tmp_path / "out")
    measured = [judge.measure(path) for path in sorted((tmp_path / "out").glob("*.bap"))]
    assert [judge.faults(figures) for figures in measured] == [[]] * len(texts)
    # Lips are judged only on two seconds of sound or more.
    assert sum("mouth_audio_corr" in figures for figures in measured) >= 0.8 * len(texts)
