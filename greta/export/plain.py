"""The four files of every run. They need no avatar, and import nothing heavy."""

import io
import json
import re
import wave
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from greta.export.stage import Staging
from greta.model.diagnostics import Source
from greta.model.result import Recording
from greta.mpeg4 import files

_REPORT_START = re.compile(rb'\{\s*"version": \d+,\s*"duration": ')


def encode_fap(recording: Recording, stage: Staging) -> Iterator[bytes]:
    return files.encode_fap(recording.fap, recording.name, recording.fps)


def encode_bap(recording: Recording, stage: Staging) -> Iterator[bytes]:
    return files.encode_bap(recording.bap, recording.name, recording.fps)


def encode_wav(recording: Recording, stage: Staging) -> bytes:
    if recording.audio is None:
        raise Source(recording.name).error("no-audio", "there is no sound to write as WAV.")
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, recording.audio.rate, len(recording.audio.samples), "NONE", ""))
        file.writeframes(np.ascontiguousarray(recording.audio.samples).data)
    return content.getvalue()


def encode_json(recording: Recording, stage: Staging) -> bytes:
    """The report with one list item a line: easy to read and to diff, and `indent` would be far slower."""
    dump = json.JSONEncoder(ensure_ascii=False).encode
    entries = []
    for key, value in recording.report.to_json().items():
        if isinstance(value, list) and value:
            text = "[\n    " + ",\n    ".join(map(dump, value)) + "\n  ]"
        else:
            text = dump(value)
        entries.append(f"  {dump(key)}: {text}")
    # A file name that is not UTF-8 holds lone surrogates, whose backslash form is valid JSON.
    return ("{\n" + ",\n".join(entries) + "\n}\n").encode("utf-8", "backslashreplace")


def is_report(path: Path) -> bool:
    """Whether a file starts as those of `encode_json` do."""
    try:
        with path.open("rb") as file:
            return _REPORT_START.match(file.read(100)) is not None
    except OSError:
        return False
