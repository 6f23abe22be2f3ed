import io
import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from greta.export.capture import capture
from greta.export.formats import export
from greta.export.sheet import render_sheet
from greta.model.diagnostics import GretaError
from greta.model.speech import Audio

SIDE = 96


def figure(pixels):
    """Where a picture on magenta shows the character and not the backdrop or the floor."""
    red, green, blue = np.moveaxis(pixels.astype(int), -1, 0)
    return np.minimum(red, blue) - green < 60


def test_each_cell_of_a_sheet_shows_its_frame_and_view(scripted, camille, column):
    bap = scripted.bap.copy()
    bap[1, column["HumanoidRoot_tr_lateral"]] = 5000
    cells = [(0, "full", "rest"), (60, "full", "arm"), (1, "full", "far"), (60, "full:side", "")]
    stage = replace(camille, background="magenta")
    png = render_sheet(replace(scripted, bap=bap), stage, cells, columns=4, cell_size=(SIDE, SIDE))
    sheet = np.asarray(Image.open(io.BytesIO(png)))
    rest, arm, far, side = (figure(sheet[:SIDE, n * (SIDE + 2) :][:, :SIDE]) for n in range(4))
    assert sheet[0, 0].tolist() == [255, 0, 255]
    # The right arm is on the viewer's left, at shoulder height.
    rows = np.flatnonzero(arm[:, : SIDE // 4].any(axis=1))
    assert len(rows) > 0
    assert rows.max() < SIDE * 0.4
    assert not rest[:, : SIDE // 4].any()
    assert not side[:, : SIDE // 4].any()
    assert (far & rest).sum() > 0.9 * rest.sum() > 200, "the camera goes with the character"
    assert sheet[SIDE:, :SIDE].min() < 128, "the label is drawn"


@pytest.mark.parametrize(("fps", "sound_s"), [(25, 0.25), (30, 0.9)])
def test_video_and_sound_start_together_and_last_as_long(scripted, camille, tmp_path, fps, sound_s):
    # In frame 5 the arm goes out and a tone starts.
    samples = scripted.audio.samples[: int(sound_s * 16_000)].copy()
    samples[: 5 * 16_000 // fps] = 0
    report = replace(scripted.report, fps=fps)
    clip = replace(scripted, fap=scripted.fap[:10], bap=scripted.bap[45:55], report=report)
    stage = replace(camille, camera="full", size=(SIDE, 64), background="#f0f")
    [path] = export(replace(clip, sound=Audio(samples, 16_000)), stage, ["mp4"], tmp_path)

    probe = subprocess.check_output(["ffprobe", "-v", "error", "-show_streams", "-of", "json", path])
    video, audio = json.loads(probe)["streams"]
    assert (video["width"], video["height"], video["nb_frames"]) == (SIDE, 64, "10")
    assert float(video["duration"]) == pytest.approx(10 / fps, abs=1e-3)
    assert float(audio["duration"]) == pytest.approx(float(video["duration"]), abs=1 / fps)

    def decode(options, dtype):
        command = ["ffmpeg", "-v", "error", "-i", path, *options.split(), "-"]
        return np.frombuffer(subprocess.check_output(command), dtype)

    frames = decode("-f rawvideo -pix_fmt rgb24", np.uint8).reshape(10, 64, SIDE, 3).astype(int)
    assert np.abs(frames[0, 0, 0] - (255, 0, 255)).max() < 6
    assert np.abs(np.diff(frames, axis=0)).sum(axis=(1, 2, 3)).argmax() + 1 == 5
    onset_s = (np.abs(decode("-f s16le -ar 16000", "<i2")) > 4000).argmax() / 16_000
    assert onset_s == pytest.approx(5 / fps, abs=0.005)


@pytest.mark.parametrize(
    ("cell", "look", "message"),
    [
        ((75, "face", ""), {}, "no frame 75; the last is 74"),
        ((0, "uper", ""), {}, 'Did you mean "upper"'),
        ((0, "face:sid", ""), {}, 'Did you mean "side"'),
        ((0, "face", ""), {"background": "red;x"}, "is not a colour"),
    ],
)
def test_a_bad_request_gets_one_line(scripted, camille, cell, look, message):
    with pytest.raises(GretaError, match=message):
        render_sheet(scripted, replace(camille, **look), [cell])


@pytest.mark.parametrize(
    ("browser", "message"),
    [("absent-browser", r"need Chromium or Chrome.*Install it \("), (sys.executable, "ended with status 2")],
)
def test_a_missing_or_broken_browser_is_explained(monkeypatch, browser, message):
    monkeypatch.setenv("GRETA_BROWSER", browser)
    with pytest.raises(GretaError, match=message):
        list(capture(b"", [(0, "face")], (32, 32)))


def test_a_failure_in_the_page_is_reported_at_once():
    with pytest.raises(GretaError, match=r"could not draw: .*JSON"):
        list(capture(b"not a model at all", [(0, "face")], (32, 32)))
