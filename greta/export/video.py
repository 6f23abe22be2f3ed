"""The mp4 format: the browser draws each frame, and ffmpeg joins them with the sound."""

import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from fractions import Fraction
from pathlib import Path

import numpy as np
from PIL.Image import Image
from rich.console import Console
from rich.progress import track

from greta.export.capture import capture
from greta.export.glb import encode_glb
from greta.export.programs import find_ffmpeg
from greta.export.stage import Staging
from greta.export.views import background_of
from greta.model.diagnostics import Source
from greta.model.result import Recording

# H.264 in 4:2:0 plays everywhere. Players guess the colour matrix by size unless it is named.
_PICTURE = (
    "-vf scale=out_color_matrix=bt709,format=yuv420p,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 -c:v libx264 -crf 18"
)
# At 48 kHz an AAC block lasts 21 ms, so its padding is shorter than a frame.
_SOUND = "-c:a aac -ar 48000 -b:a 96k"


def encode_mp4(recording: Recording, stage: Staging) -> Iterator[bytes]:
    ffmpeg = find_ffmpeg()
    width, height = stage.size
    if width % 2 or height % 2:
        even = f"{width + width % 2}x{height + height % 2}"
        raise Source().error("bad-size", f"a video's sides must be even, not {width}x{height}. Try {even}.")
    shots = [(frame / recording.fps, stage.camera) for frame in range(len(recording.bap))]
    rate = Fraction(recording.fps).limit_denominator(1001)
    command = f"-v error -f rawvideo -pix_fmt rgb24 -s {width}x{height} -framerate {rate} -i pipe:0"
    film = capture(encode_glb(recording, stage), shots, stage.size, background_of(stage), 1 / recording.fps)
    with tempfile.TemporaryDirectory(prefix="greta-") as folder, closing(film):
        if recording.audio is not None:
            # Cut or padded with silence to the length of the picture.
            samples = np.zeros(round(len(shots) / recording.fps * recording.audio.rate), "<i2")
            samples[: len(recording.audio.samples)] = recording.audio.samples[: len(samples)]
            samples.tofile(Path(folder, "sound.raw"))
            command += f" -f s16le -ar {recording.audio.rate} -ac 1 -i sound.raw {_SOUND}"
        command += f" {_PICTURE} -movflags +faststart video.mp4"
        pictures = _with_progress(film, len(shots))
        _run_ffmpeg([ffmpeg, *command.split()], Path(folder), pictures)
        with Path(folder, "video.mp4").open("rb") as video:
            yield from iter(lambda: video.read(1 << 20), b"")


def _with_progress(pictures: Iterable[Image], count: int) -> Iterable[Image]:
    """Without a GPU a video takes minutes, so a terminal gets a bar."""
    if not sys.stderr.isatty():
        return pictures
    return track(pictures, "Drawing the video", count, console=Console(stderr=True), transient=True)


def _run_ffmpeg(command: list[str], folder: Path, pictures: Iterable[Image]) -> None:
    log = folder / "messages.txt"
    with log.open("wb") as messages:
        try:
            process = subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stderr=messages)
        except OSError as error:
            message = f"{command[0]} did not start ({error.strerror}). GRETA_FFMPEG can name another ffmpeg."
            raise Source().error("video-failed", message) from None
    assert process.stdin is not None
    try:
        for picture in pictures:
            try:
                process.stdin.write(picture.tobytes())
            except OSError:  # An ffmpeg that stops reading has failed, and its own message says why.
                break
    finally:
        with suppress(OSError):
            process.stdin.close()
        process.wait()
    if process.returncode:
        cause = log.read_text("utf-8", "replace").strip().partition("\n")[0] or "no message"
        advice = "It needs the libx264 and aac encoders; GRETA_FFMPEG can name another build."
        raise Source().error("video-failed", f"ffmpeg failed ({cause}). {advice}")
