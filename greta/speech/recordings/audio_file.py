"""Reading sound files, with the FFmpeg libraries that PyAV carries."""

import io
import re
from collections.abc import Iterator
from itertools import chain, groupby
from typing import TYPE_CHECKING

import numpy as np

from greta.model.arrays import Samples
from greta.model.diagnostics import Source
from greta.model.duration_limit import longest_in_words, longest_s
from greta.model.speech import Audio
from greta.speech.sound_buffer import SoundBuffer

if TYPE_CHECKING:
    from av import AudioFrame

# FFmpeg also reads playlists, which would make it open other files and addresses.
_FORMATS = "aac,ac3,aiff,amr,asf,au,avi,caf,flac,ircam,matroska,mov,mp3,mpegts,nistsphere,ogg,voc,w64,wav,wv"
_BARE_FRAMES = ("aac", "mp3")  # Tags may lie between their frames, and do not decode.
_STATE_LENGTH = ("flac", "matroska,webm", "mov,mp4,m4a,3gp,3g2,mj2")  # For others, FFmpeg may estimate it.
_READ_ONCE = (rb"RIFF....WAVE", rb"FORM....AIF[FC]", rb"\0\0\0.ftyp")  # FFmpeg stops where a second starts.
_STREAMED_AIFF = re.compile(rb"\A(FORM)\0{4}(AIF.{1,4096}?SSND).{4}", re.DOTALL)
_UNKNOWN_SIZE = 0x7F00_0000  # Programs that stream a WAV declare a size from here up.
_MISSING_S = 0.25  # A stated length may count the encoder's padding.
_RATE_RANGE = (8000, 192_000)
_BLOCK_SAMPLES = 1 << 16
_SILENT_PEAK = 33  # 60 dB below full scale.

_CUT_OFF = "the sound file is cut off. Copy or export it again."
_DAMAGED = "this is damaged, or no sound that can be read. Export it as WAV, FLAC, Ogg, MP3, M4A or WebM."


def decode_audio(data: bytes, name: str) -> Audio:
    """The sound as mono, at the rate that it starts with. `name` says where it came from, in errors."""
    import av

    source, rate = Source(name), 0
    frames = chain.from_iterable(_frames(file, source) for file in _joined_files(data))
    try:
        with SoundBuffer(source) as buffer:
            for (_, _, own_rate), alike in groupby(frames, lambda f: (f.format.name, f.layout.name, f.rate)):
                if not _RATE_RANGE[0] <= own_rate <= _RATE_RANGE[1]:
                    message = f"the sound has {own_rate} samples a second. Resample it to 22050."
                    raise source.error("audio", message)
                rate = rate or own_rate
                resampler = av.AudioResampler("flt", rate=rate, frame_size=_BLOCK_SAMPLES)
                for block in chain.from_iterable(map(resampler.resample, chain(alike, [None]))):
                    buffer.append(_mono(block, source))
                    if buffer.length > longest_s() * rate:
                        raise source.error(
                            "limit", f"the sound is over the limit of {longest_in_words()}. Split it."
                        )
            return buffer.audio(rate or _RATE_RANGE[0])
    except (av.FFmpegError, OSError, ValueError):
        raise source.error("audio", _DAMAGED) from None


def is_silent(audio: Audio) -> bool:
    return not len(audio.samples) or int(audio.samples.max()) - int(audio.samples.min()) < 2 * _SILENT_PEAK


def _joined_files(data: bytes) -> Iterator[bytes]:
    """A voice that streams may send one file for each sentence, end to end."""
    header = next((header for header in _READ_ONCE if re.match(header, data, re.DOTALL)), None)
    starts = [found.start() for found in re.finditer(header, data, re.DOTALL)] if header else [0]
    for start, stop in zip(starts, [*starts[1:], len(data)], strict=True):
        # FFmpeg takes a size of zero for "unknown" in a WAV, but not in an AIFF.
        yield _STREAMED_AIFF.sub(b"\\1\x7f\0\0\0\\2\x7f\0\0\0", data[start:stop])


def _frames(data: bytes, source: Source) -> Iterator["AudioFrame"]:
    """The first sound track. FFmpeg would read half a file without a word."""
    import av

    # A few bytes are often miscounted by writers.
    if data[:4] == b"RIFF" and len(data) + 64 < int.from_bytes(data[4:8], "little") < _UNKNOWN_SIZE:
        raise source.error("audio", _CUT_OFF)
    options = {"format_whitelist": _FORMATS}
    with av.open(io.BytesIO(data), "r", container_options=options, metadata_errors="replace") as file:
        if not file.streams.audio:
            raise source.error("audio", "the file has no sound track. Record or export it with sound.")
        track, is_flac = file.streams.audio[0], file.format.name == "flac"
        if is_flac:
            track.codec_context.options = {"err_detect": "crccheck+explode"}
        end, broken = 0.0, False
        for packet in file.demux(track):
            try:
                frames = packet.decode()
            except av.InvalidDataError:  # This may be the last, from a recorder that was stopped.
                broken = True
                continue
            for frame in frames:
                start = max(end, frame.time or 0)
                dropped = is_flac and 0 < end < start - 0.001
                if dropped or (broken and file.format.name not in _BARE_FRAMES):
                    message = f"the sound is damaged at {end:.1f} s. Copy or export it again."
                    raise source.error("audio", message)
                end = start + frame.samples / frame.rate
                yield frame
        if broken and not end:
            raise source.error("audio", _DAMAGED)
        states_length = file.format.name in _STATE_LENGTH and len(file.streams) == 1  # A picture may run on.
        if states_length and end < (file.duration or 0) / av.time_base - _MISSING_S:
            raise source.error("audio", _CUT_OFF)


def _mono(block: "AudioFrame", source: Source) -> Samples:
    channels = block.to_ndarray().reshape(block.samples, -1)
    if not np.isfinite(channels).all():
        raise source.error("audio", "the sound has samples that are no numbers. Export it again.")
    mono = np.clip(channels, -1, 1).mean(axis=1)
    return np.asarray(np.minimum(np.round(mono * 32768), 32767), np.int16)
