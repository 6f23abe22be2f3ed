"""How well the lips shut and open on real speech, read off the FAPs: from sound alone, loudness, and text.

GRETA_BENCH_SPEECH may name a folder of other speakers, with files like those of the shared corpus.
"""

import os
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from bench.workloads import SHARED, has_shared, verdict
from greta import Agent, Performance
from greta.model.arrays import Floats
from greta.performers.tracks.heard_lips import HeardLips
from greta.speech import VoiceSettings, sound_classes
from greta.speech.pitch import loudness
from greta.speech.recordings.recording import open_recording, read_recording

UNHEARD = Path(tempfile.gettempdir()) / "lips-unheard.npz"
"""Where `python -m fitting.lips` leaves the model that has heard no real speaker."""
_FPS = 25
_BILABIAL, _WIDE = {"P", "B", "M"}, {"AA", "AE", "AW", "AY"}
_OTHER_STOPS, _ROUND, _SPREAD = {"T", "D", "N", "K", "G", "NG"}, {"UW", "OW", "W"}, {"IY", "EY"}
_COLUMNS = ("p b m shut", "wide open", "wide shut", "t d n k shut", "rounded", "spread")


class Mouth(NamedTuple):
    times: Floats
    """Of the frames, from the recording's first sample."""
    gap: Floats
    width: Floats


def mouth_in(performance: Performance, wav: Path) -> Mouth:
    assert performance.audio is not None
    played, recorded = performance.audio, read_recording(wav)
    start = (np.flatnonzero(played.samples)[0] - np.flatnonzero(recorded.samples)[0]) / played.rate
    fap = performance.fap.astype(float)
    return Mouth(
        np.arange(len(fap)) / performance.fps - start, -(fap[:, 3] + fap[:, 4]), fap[:, 52] + fap[:, 53]
    )


def from_sound(wav: Path) -> Mouth:
    return mouth_in(Agent().say_audio(wav), wav)


def from_text(wav: Path) -> Mouth:
    agent = Agent(voice=open_recording(wav, VoiceSettings()))
    return mouth_in(agent.say(wav.with_suffix(".txt").read_text("utf-8")), wav)


def from_loudness(wav: Path) -> Mouth:
    audio = read_recording(wav)
    times = np.arange(0, audio.duration, 1 / _FPS)
    return Mouth(times, loudness(audio.samples.astype(float), times * audio.rate, audio.rate), 0 * times)


def shares(files: Iterable[Path], route: Callable[[Path], Mouth]) -> dict[str, float]:
    """A consonant counts by its narrowest frame, and a vowel by the one frame at its middle."""
    found: dict[str, list[bool]] = {column: [] for column in _COLUMNS}
    for wav in files:
        times, gap, width = route(wav)
        opening = gap / max(np.percentile(gap, 98), 1e-9)
        for line in wav.with_suffix(".phones.tsv").read_text("utf-8").splitlines():
            *span, phone = line.split("\t")
            start, end = map(float, span)
            middle = np.abs(times - (start + end) / 2).argmin()
            within = opening[(times >= start - 0.02) & (times <= end + 0.02)]
            for column, phones, met in (
                ("p b m shut", _BILABIAL, within.min(initial=1) < 0.15),
                ("wide open", _WIDE, opening[middle] >= 0.5),
                ("wide shut", _WIDE, opening[middle] < 0.15),
                ("t d n k shut", _OTHER_STOPS, opening[middle] < 0.15),
                ("rounded", _ROUND, width[middle] < -100),
                ("spread", _SPREAD, width[middle] > 30),
            ):
                found[column] += [met] * (phone in phones)
    return {column: float(np.mean(met)) if met else np.nan for column, met in found.items()}


def _row(label: str, files: list[Path], route: Callable[[Path], Mouth]) -> bool:
    figures = shares(files, route)
    print(f"{label:40}", *(f"{share:13.0%}" for share in figures.values()), flush=True)
    return figures["p b m shut"] >= 0.7 and figures["wide open"] >= 0.8 and figures["wide shut"] < 0.1


def _stream_load(wav: Path) -> float:
    """The share of a core that a stream's lips take, fed two frames at a time as a live agent does."""
    audio = read_recording(wav)
    lips, pieces = (
        HeardLips(audio.rate),
        np.split(audio.samples, range(0, len(audio.samples), 2 * audio.rate // _FPS)),
    )
    start = time.process_time()
    for number, piece in enumerate(pieces):
        lips.feed(piece)
        for frame in (2 * number - 1, 2 * number):
            lips.at(np.array([frame / _FPS]))
    return (time.process_time() - start) / audio.duration


def main() -> bool:
    if not has_shared():
        return False
    corpus, others = sorted(SHARED.glob("corpus/speech/*.wav")), os.environ.get("GRETA_BENCH_SPEECH")
    groups = {"ARCTIC": corpus} | ({"Others": sorted(Path(others).glob("*.wav"))} if others else {})
    print(f"{'':40}", *(f"{column:>13}" for column in _COLUMNS))
    met = []
    for name, files in groups.items():
        met.append(_row(f"{name}: sound alone" + " (fitted on them)" * (files is corpus), files, from_sound))
        _row(f"{name}: loudness alone", files, from_loudness)
        _row(f"{name}: with the text", files, from_text)
    if UNHEARD.exists():
        with patch.object(sound_classes, "FILE", UNHEARD):
            met.append(_row("ARCTIC: sound alone, never heard", corpus, from_sound))
    else:
        print("Run `python -m fitting.lips` for a model that never heard ARCTIC's speakers.")
    load = min(map(_stream_load, corpus[:5]))
    return all(
        [
            verdict("Lips from sound alone", f"{sum(met)} of {len(met)} rows", "70%, 80%, < 10%", all(met)),
            verdict("Lips of a stream, of one core", f"{load:.2%}", "< 1%", load < 0.01),
        ]
    )
