"""Kokoro's voices, which are near to real speakers. The model and the voices are under Apache 2.0."""

import json
import subprocess
import tarfile
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime  # type: ignore[import-untyped]
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from piper.phonemize_espeak import EspeakPhonemizer

from greta.model.speech import Audio

VOICES = (*range(20), *range(34, 38), *range(49, 54))
"""By the order of their names: the American ones, and some Hindi, Italian, Japanese and Chinese ones."""
_MODEL, _PACKAGE = "onnx-community/Kokoro-82M-v1.0-ONNX", "kokoro-js@1.2.1"
_RATE = 24_000


def kokoro_says(text: str, voice: int, pace: float) -> Audio:
    tokens = json.loads(Path(hf_hub_download(_MODEL, "tokenizer.json")).read_text("utf-8"))["model"]["vocab"]
    letters = [letter for sentence in EspeakPhonemizer().phonemize("en-us", text) for letter in sentence]
    numbers = [tokens[letter] for letter in letters if letter in tokens]
    inputs = {
        "input_ids": [[0, *numbers, 0]],
        "style": _styles()[voice][len(numbers)],
        "speed": np.array([pace], np.float32),
    }
    sound = _session().run(None, inputs)[0][0]
    return Audio((sound / np.abs(sound).max() * 30_000).astype(np.int16), _RATE)


@cache
def _session() -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(hf_hub_download(_MODEL, "onnx/model.onnx"), options)


@cache
def _styles() -> list[NDArray[np.float32]]:
    """Each voice has a row for each length of text. They come from Kokoro's own npm package."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", _PACKAGE], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            package.extractall(folder, filter="data")
        files = sorted(Path(folder).glob("package/voices/*.bin"))
        return [np.fromfile(file, np.float32).reshape(-1, 1, 256) for file in files]
