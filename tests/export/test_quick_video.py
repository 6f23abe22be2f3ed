"""What makes a video quick leaves its pictures as they were."""

import io
import sys
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from greta.export import capture as capturing
from greta.export import video
from greta.export.capture import capture
from greta.export.glb import encode_glb

SIZE = (240, 240)


def test_a_frame_has_the_smooth_outline_of_a_multisampled_still(scripted, camille):
    glb, shots = encode_glb(scripted, camille), [(2.4, "upper")]
    [frame] = (np.asarray(picture, int) for picture in capture(glb, shots, SIZE, "transparent", 0.04))
    [still] = (np.asarray(picture, int) for picture in capture(glb, shots, SIZE, "transparent"))
    outline = (still[..., 3] > 32) & (still[..., 3] < 224)
    assert outline.sum() > 200
    # Four samples cover a quarter, a half or three quarters, from which a stepped edge is a third off.
    assert np.abs(frame - still)[..., 3][outline].mean() < 255 / 6
    assert np.abs(frame - still)[still[..., 3] == 255].mean() < 2


def test_a_driver_that_cannot_draw_gives_way_to_the_browsers_own(scripted, camille, monkeypatch):
    monkeypatch.setattr(capturing, "_SYSTEM_DRIVER", ("--disable-3d-apis",))
    [picture] = capture(encode_glb(scripted, camille), [(0, "face")], (32, 32), "transparent")
    assert picture.getpixel((16, 16))[3] == 255


def test_a_long_video_is_drawn_in_parts_with_each_frame_once(scripted, camille, monkeypatch):
    def numbered(part, shots, size, background, interval, skipped):
        numbers = part.recording.bap[:, 0]
        assert numbers[0] == 0
        assert len(numbers) - 1 <= len(shots) <= 10 + 2 * scripted.fps
        yield from (numbers[round((time - skipped) / interval)] for time, _ in shots)

    monkeypatch.setattr(video, "_PART_FRAMES", 10)
    monkeypatch.setattr(video, "capture", numbered)
    counting = replace(scripted, bap=scripted.bap + np.arange(75)[:, None])
    assert list(video._draw_frames(counting, camille, "")) == list(range(75))


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_terminal_gets_a_bar(scripted, camille, monkeypatch, is_terminal):
    class Screen(io.StringIO):
        def isatty(self):
            return is_terminal

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", screen := Screen())
    monkeypatch.setattr(
        video, "capture", lambda _, shots, size, *__: (Image.new("RGBA", size) for _ in shots)
    )
    list(video.encode_mp4(scripted, replace(camille, size=(16, 16))))
    assert ("Drawing the video" in screen.getvalue()) == is_terminal
