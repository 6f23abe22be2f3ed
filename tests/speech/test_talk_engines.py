"""Plain text through each real engine, judged from the output files by a program that is not ours."""

import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from greta import Agent
from greta.runtime.plain_text import document_of

SAMPLES = yaml.safe_load(Path(__file__).with_name("talk_samples.yaml").read_text("utf-8"))


@pytest.mark.parametrize(
    ("engine", "language"), [*(("espeak", tag) for tag in SAMPLES), ("piper", "en"), ("pyttsx3", "en")]
)
def test_motion_and_lips_keep_the_limits(engine, language, shared, tmp_path, request):
    agent = Agent(voice=request.getfixturevalue("piper") if engine == "piper" else engine)
    texts = SAMPLES[language]
    for number, text in enumerate(texts):
        performance = agent.perform(
            document_of(text, agent._preparer.character, language=language), name=f"t{number}"
        )
        assert not performance.diagnostics
        assert any(signal["modality"] == "gesture" for signal in performance.report["signals"])
        performance.save(tmp_path / "out")
    tool = shared / "tools" / "measure_motion.py"
    result = subprocess.run(
        [sys.executable, tool, tmp_path / "out"], capture_output=True, text=True, check=False
    )
    assert f"{len(texts)} of {len(texts)} performances" in result.stdout, result.stdout + result.stderr
    # The tool judges lips only on two seconds of sound or more.
    assert result.stdout.count("mouth_audio_corr") >= 0.8 * len(texts)
