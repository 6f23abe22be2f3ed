"""A picture with alpha, laid over a colour by Porter and Duff's rule, is the picture drawn on that colour."""

import io
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from greta.export import video
from greta.export.formats import export
from greta.export.sheet import render_sheet
from greta.export.views import check_background
from greta.model.diagnostics import GretaError

SIDE = 128


def test_a_transparent_sheet_over_a_colour_is_the_sheet_on_that_colour(scripted, camille):
    def sheet(background):
        stage = replace(camille, background=background)
        png = render_sheet(scripted, stage, [(60, "full", "")], cell_size=(SIDE, 2 * SIDE))
        return Image.open(io.BytesIO(png)).convert("RGBA").crop((0, 0, SIDE, 2 * SIDE))

    clear = sheet("transparent")
    laid_over = Image.alpha_composite(Image.new("RGBA", clear.size, "orange"), clear)
    above_the_floor = np.abs(np.asarray(laid_over, int) - np.asarray(sheet("orange")))[:SIDE]
    assert above_the_floor.max() <= 4
    alpha = np.asarray(clear)[..., 3]
    assert (alpha[0, 0], alpha[SIDE - 20, SIDE // 2]) == (0, 255)
    floor = alpha[-SIDE // 2 :]
    assert ((floor > 0) & (floor < 60)).sum() > 100, "the shadow is partly clear"
    assert not floor[:, 0].any()


@pytest.mark.parametrize(("name", "decoder"), [("webm", "libvpx-vp9"), ("mov", "prores")])
def test_a_video_keeps_alpha_and_has_no_fringe(scripted, camille, tmp_path, monkeypatch, name, decoder):
    colour = (250, 200, 40)
    radius = np.hypot(*(np.indices((SIDE, SIDE)) - SIDE / 2))
    alpha = np.uint8(255 * np.clip(41.3 - radius, 0, 1))
    disc = Image.fromarray(np.dstack([np.uint8((alpha[..., None] > 0) * colour), alpha]))
    monkeypatch.setattr(video, "capture", lambda glb, shots, *_: (disc for _ in shots))
    clip = replace(scripted, fap=scripted.fap[:3], bap=scripted.bap[:3])
    [path] = export(clip, replace(camille, background="transparent", size=disc.size), [name], tmp_path)

    command = [
        "ffmpeg",
        "-v",
        "error",
        "-c:v",
        decoder,
        "-i",
        path,
        "-f",
        "rawvideo",
        "-pix_fmt",
        "rgba",
        "-",
    ]
    frames = np.frombuffer(subprocess.check_output(command), np.uint8).reshape(3, SIDE, SIDE, 4).astype(int)
    assert np.abs(frames[..., 3] - alpha).max() < 32
    assert not frames[:, :8, :8, 3].any()
    fringe = np.abs(frames[..., :3] - colour).max(axis=-1) * frames[..., 3] / 255
    assert fringe.max() < 16


def test_mp4_names_the_formats_that_have_alpha(scripted, camille, tmp_path):
    with pytest.raises(GretaError, match=r"mp4 cannot hold a transparent background. Use webm .* or mov"):
        export(scripted, replace(camille, background="transparent"), ["mp4"], tmp_path)


@pytest.mark.parametrize(
    ("colour", "code"),
    [
        (" Transparent", "#00000000"),
        ("rgba(0, 0, 255, 1)", "#0000ff"),
        ("rgba(255, 0, 0, .2)", "#ff000033"),
        ("hsla(120, 100%, 50%, 0)", "#00ff0000"),
        ("#1238", "#11223388"),
        ("white", "#ffffff"),
    ],
)
def test_colours_are_read_as_css_reads_them(colour, code):
    assert check_background(colour) == code


@pytest.mark.parametrize("colour", ["transparant", "#12345", "00b140", "rgba(1, 2, 3)", "rgb(1, 2)", " "])
def test_a_bad_colour_is_named(colour):
    with pytest.raises(GretaError, match=r"is not a colour.*or transparent"):
        check_background(colour)
