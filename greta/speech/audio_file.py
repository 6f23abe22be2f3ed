"""Reading sound files: WAV, AIFF, FLAC, Ogg and MP3."""

import io

import numpy as np

from greta.model.diagnostics import Source
from greta.model.limits import MAX_DURATION_S
from greta.model.speech import Audio
from greta.speech.sound_buffer import SoundBuffer

_RATE_RANGE = (8000, 192_000)
_SILENT_PEAK = 33  # 60 dB below full scale.
_UNKNOWN_SIZE = 0x7F00_0000  # Programs that stream a WAV declare a size from here up.


def decode_audio(data: bytes, name: str) -> Audio:
    """The sound as mono. `name` says where it came from, in errors."""
    import soundfile  # type: ignore[import-untyped]

    source = Source(name)
    # libsndfile would read half a file without a word. A few bytes are often miscounted by writers.
    if data[:4] == b"RIFF" and len(data) + 64 < int.from_bytes(data[4:8], "little") < _UNKNOWN_SIZE:
        raise source.error("audio", "the sound file is cut off. Copy or export it again.")
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as file, SoundBuffer(source) as buffer:
            rate = file.samplerate
            if not _RATE_RANGE[0] <= rate <= _RATE_RANGE[1]:
                raise source.error("audio", f"the sound has {rate} samples a second. Resample it to 22050.")
            if file.frames > MAX_DURATION_S * rate:
                raise source.error("limit", "the sound is over the limit of 2 hours. Split it.")
            while len(block := file.read(1 << 18, dtype="float32", always_2d=True)):
                if not np.isfinite(block).all():
                    raise source.error("audio", "the sound has samples that are no numbers. Export it again.")
                mono = np.clip(block, -1, 1).mean(axis=1)
                buffer.append(np.minimum(np.round(mono * 32768), 32767).astype(np.int16))
            return buffer.audio(rate)
    except soundfile.SoundFileError:
        message = "this is damaged, or no sound that can be read. Export it as WAV, FLAC, Ogg or MP3."
        raise source.error("audio", message) from None


def is_silent(audio: Audio) -> bool:
    return not len(audio.samples) or int(audio.samples.max()) - int(audio.samples.min()) < 2 * _SILENT_PEAK
