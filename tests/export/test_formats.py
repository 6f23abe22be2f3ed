import csv
import json
import subprocess
import sys
import wave
from dataclasses import replace
from pathlib import Path

import pytest
from lxml import etree

from greta.export.formats import FORMATS, encode, export, format_of, suffix_of
from greta.model.diagnostics import GretaError

SVG = "{http://www.w3.org/2000/svg}"


def test_each_format_has_a_file_name_of_its_own():
    assert [format_of(Path("a.b" + suffix_of(name).upper())) for name in FORMATS] == list(FORMATS)


def test_wav_and_json_hold_the_sound_and_the_report(scripted, camille, tmp_path):
    sound, report = export(scripted, camille, ["wav", "json", "wav"], tmp_path)
    with wave.open(str(sound)) as file:
        assert (file.getframerate(), file.readframes(10**6)) == (16_000, scripted.audio.samples.tobytes())
    assert json.loads(report.read_bytes()) == scripted.report.to_json()


def test_silence_gives_no_wav(scripted, camille, tmp_path):
    written = export(replace(scripted, sound=None), camille, ["fap", "wav"], tmp_path)
    assert written == list(tmp_path.iterdir()) == [tmp_path / "talk.fap"]


def test_one_failed_format_leaves_no_file(scripted, camille, tmp_path, monkeypatch):
    monkeypatch.setenv("GRETA_FFMPEG", str(tmp_path / "absent"))
    with pytest.raises(GretaError, match=r"video needs ffmpeg.*Install it \(.*install.*\)"):
        export(scripted, camille, ["fap", "json", "mp4"], tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_misspelt_format_names_the_right_one(scripted, camille, tmp_path):
    with pytest.raises(GretaError, match='Did you mean "html"'):
        export(scripted, camille, ["htm"], tmp_path)


def test_the_plain_formats_load_no_mesh_or_picture_code():
    code = "import sys, greta.export.formats, greta.export.plain; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "greta.export.plain" in loaded
    assert not {"PIL", "rich", "greta.avatar", "greta.export.glb"} & set(loaded)


def test_csv_gives_positions_in_metres_and_angles_in_degrees(scripted, camille):
    rows = list(csv.DictReader(b"".join(encode(scripted, camille, "csv")).decode().splitlines()))
    last = {name: float(value) for name, value in rows[-1].items()}
    shoulder, wrist = (camille.skeleton.points[joint] for joint in ("r_shoulder", "r_wrist"))
    level_arm = [shoulder[0] - (shoulder[1] - wrist[1]), shoulder[1], shoulder[2]]
    assert (len(rows), last["frame"], last["time"], last["r_shoulder_rz"]) == (75, 74, 2.96, -90)
    assert [last[f"r_wrist_{axis}"] for axis in "xyz"] == pytest.approx(level_arm, abs=1e-4)


def test_svg_puts_bars_at_their_times_and_overlaps_on_rows(scripted, camille):
    root = etree.fromstring(encode(scripted, camille, "svg"))
    bars = {group[0].text.split()[0]: group[1].attrib for group in root.iter(f"{SVG}g")}
    one, half, two = (float(bars[name]["x"]) for name in ("Hello.", "wave", "Goodbye."))
    assert half == pytest.approx((one + two) / 2, abs=0.1)
    assert float(bars["salute"]["x"]) == one < two
    assert bars["salute"]["y"] != bars["wave"]["y"]
    assert "stroke-dasharray" in bars["salute"]


def test_document_text_stays_text_in_svg(marked_up, camille):
    recording, markup = marked_up
    root = etree.fromstring(encode(recording, camille, "svg"))
    assert {node.tag.removeprefix(SVG) for node in root.iter()} == {
        "svg",
        "title",
        "g",
        "rect",
        "line",
        "text",
    }
    assert markup in [title.text for title in root.iter(f"{SVG}title")]
