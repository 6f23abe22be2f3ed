"""The video formats: the browser draws each frame, and ffmpeg joins them with the sound."""

import multiprocessing
import subprocess
import sys
import tempfile
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter
from rich.console import Console
from rich.file_proxy import FileProxy
from rich.progress import track

from greta.export.capture import capture
from greta.export.programs import find_ffmpeg
from greta.export.stage import Output, Staging
from greta.export.subtitles import encode_srt
from greta.export.views import background_of, check_opaque, opacity_of
from greta.model.diagnostics import Source
from greta.model.result import Recording


class _Codecs(NamedTuple):
    """A container, and ffmpeg's options for what goes in it."""

    container: str
    picture: str
    pixels: str
    pixels_with_alpha: str
    sound: str
    subtitles: str


# H.264 in 4:2:0 plays everywhere. At 48 kHz an AAC block lasts 21 ms, so its padding is shorter than a frame.
_MP4 = _Codecs(
    "mp4 -movflags +faststart",
    "libx264 -preset veryfast -crf 17",
    "yuv420p",
    "",
    "aac -ar 48000 -b:a 96k",
    "mov_text",
)
_WEBM = _Codecs(
    "webm",
    "libvpx-vp9 -deadline realtime -cpu-used 7 -crf 18 -b:v 0",
    "yuv420p",
    "yuva420p",
    "libopus -ar 48000 -b:a 64k",
    "webvtt",
)
_MOV = _Codecs(
    "mov", "prores -profile:v 4", "yuv444p10le", "yuva444p10le", "pcm_s16le -ar 48000", "mov_text"
)  # 4444
# Players guess the colour matrix by size unless it is named.
_COLOURS = (
    "scale=out_color_matrix=bt709:flags=area,format={},"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
)
_PIPE_BYTES = 1 << 18  # A small pipe makes Python and ffmpeg take turns sixty times a frame.
_SPREAD_PX = 8
_PART_FRAMES = 3000  # For each start of the browser, so that its memory does not grow with the video.
_RUN_UP_S = 2.0  # Drawn and dropped before a later part, for the camera and the hair to catch up.


def encode_mp4(recording: Recording, stage: Staging) -> Iterator[bytes]:
    return _encode(recording, stage, check_opaque(background_of(stage)), _MP4)


def encode_webm(recording: Recording, stage: Staging) -> Iterator[bytes]:
    return _encode(recording, stage, background_of(stage), _WEBM)


def encode_mov(recording: Recording, stage: Staging) -> Iterator[bytes]:
    return _encode(recording, stage, background_of(stage), _MOV)


def _encode(recording: Recording, stage: Staging, background: str, codecs: _Codecs) -> Iterator[bytes]:
    ffmpeg = find_ffmpeg()
    width, height = stage.size
    if width % 2 or height % 2:
        even = f"{width + width % 2}x{height + height % 2}"
        raise Source().error("bad-size", f"a video's sides must be even, not {width}x{height}. Try {even}.")
    count = len(recording.bap)
    rate = Fraction(recording.fps).limit_denominator(1001)
    command = f"-v error -f rawvideo -pix_fmt rgba -s {width}x{height} -framerate {rate} -i pipe:0"
    film = _draw_frames(recording, stage, background)
    with tempfile.TemporaryDirectory(prefix="greta-") as folder, closing(film):
        if recording.audio is not None:
            # Cut or padded with silence to the length of the picture.
            with Path(folder, "sound.raw").open("wb") as sound:
                length = round(count / recording.fps * recording.audio.rate)
                np.asarray(recording.audio.samples[:length], "<i2").tofile(sound)
                sound.truncate(2 * length)
            command += f" -f s16le -ar {recording.audio.rate} -ac 1 -i sound.raw"
            words = {name: each.recording.report.words for name, each in stage.cast.items()}
            if subtitles := encode_srt(words, count / recording.fps):
                Path(folder, "words.srt").write_bytes(subtitles)
                command += f" -i words.srt -c:s {codecs.subtitles}"
            command += f" -c:a {codecs.sound}"
        has_alpha = opacity_of(background) < 1
        colours = _COLOURS.format(codecs.pixels_with_alpha if has_alpha else codecs.pixels)
        command += f" -vf {colours} -c:v {codecs.picture} -f {codecs.container}"
        # More threads would take more memory, and each number of them gives other bytes.
        command += " -threads 2 -fflags +bitexact video"
        pictures = _with_progress(map(_spread_colours, film) if has_alpha else film, count)
        _run_ffmpeg([ffmpeg, *command.split()], Path(folder), pictures, codecs)
        with Path(folder, "video").open("rb") as video:
            yield from iter(lambda: video.read(1 << 20), b"")


def _draw_frames(recording: Recording, stage: Staging, background: str) -> Generator[Image.Image, None, None]:
    count, fps = len(recording.bap), recording.fps
    for start in range(0, count, _PART_FRAMES):
        run_up = min(start, round(_RUN_UP_S * fps))
        drawn = range(start - run_up, min(start + _PART_FRAMES, count))
        # Each part has the first frame too, by which the cameras of a group are placed.
        kept = sorted({0, *drawn})
        cast = {name: Output(_part(own, kept), its) for name, (own, its) in stage.cast.items()}
        part = Output(_part(recording, kept), replace(stage, cast=cast))
        shots = [(frame / fps, stage.camera) for frame in drawn]
        skipped = (drawn.stop - len(kept)) / fps
        pictures = capture(part, shots, stage.size, background, 1 / fps, skipped)
        with closing(pictures):
            yield from islice(pictures, run_up, None)


def _part(recording: Recording, frames: list[int]) -> Recording:
    moves = {name: path[frames] for name, path in recording.moves.items()}
    return replace(recording, fap=recording.fap[frames], bap=recording.bap[frames], moves=moves)


def _spread_colours(picture: Image.Image) -> Image.Image:
    """Clear pixels take the colour beside them: codecs blur colour, and black would give a dark fringe."""
    alpha = picture.getchannel("A")
    means = picture.reduce(_SPREAD_PX)  # Weighted by alpha, as is the blur.
    around = means.convert("RGBa").filter(ImageFilter.BoxBlur(1)).convert("RGBA")
    blocks = Image.alpha_composite(around, means)
    box = (0, 0, picture.width / _SPREAD_PX, picture.height / _SPREAD_PX)
    spread = blocks.resize(picture.size, Image.Resampling.NEAREST, box)
    spread.paste(picture, mask=alpha.point([0] + [255] * 255, "1"))
    spread.putalpha(alpha)
    return spread


def _with_progress(pictures: Iterable[Image.Image], count: int) -> Iterable[Image.Image]:
    """A terminal or a notebook gets a bar, unless a batch is showing its own."""
    console = Console(stderr=True)
    in_batch = isinstance(sys.stderr, FileProxy) or multiprocessing.parent_process() is not None
    if in_batch or not (console.is_jupyter or console.file.isatty()):
        return pictures
    return track(pictures, "Drawing the video", count, console=console, transient=True)


def _run_ffmpeg(command: list[str], folder: Path, pictures: Iterable[Image.Image], codecs: _Codecs) -> None:
    log = folder / "messages.txt"
    with log.open("wb") as messages:
        try:
            process = subprocess.Popen(
                command, cwd=folder, stdin=subprocess.PIPE, stderr=messages, pipesize=_PIPE_BYTES
            )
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
        encoders = f"{codecs.picture.split()[0]} and {codecs.sound.split()[0]}"
        advice = f"It needs the {encoders} encoders; GRETA_FFMPEG can name another build."
        raise Source().error("video-failed", f"ffmpeg failed ({cause}). {advice}")
