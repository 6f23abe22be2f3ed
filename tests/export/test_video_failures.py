import pytest
from PIL import Image

from greta.export import video
from greta.model.diagnostics import GretaError


def test_a_failure_while_drawing_gives_no_short_video(scripted, camille, monkeypatch):
    def one_picture(glb, shots, size, *_):
        yield Image.new("RGBA", size)
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(video, "capture", one_picture)
    with pytest.raises(OSError, match="No space"):
        list(video.encode_mp4(scripted, camille))


def test_an_ffmpeg_that_cannot_start_is_named(scripted, camille, monkeypatch, tmp_path):
    monkeypatch.setattr(video, "find_ffmpeg", lambda: str(tmp_path))
    with pytest.raises(GretaError, match=r"did not start.*GRETA_FFMPEG"):
        list(video.encode_mp4(scripted, camille))
