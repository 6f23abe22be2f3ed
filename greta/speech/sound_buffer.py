"""Sound that is put together piece by piece, in a temporary file once it is long."""

import mmap
from contextlib import AbstractContextManager, suppress
from typing import IO

import numpy as np

from greta.model.arrays import Samples
from greta.model.cancellation import check_cancelled
from greta.model.diagnostics import Source
from greta.model.speech import Audio

_HELD_BYTES = 16_000_000  # Six minutes at 22,050 samples a second; two hours take 318 MB.
_BLOCK = 1 << 19


class _MappedSound(mmap.mmap):
    """A mapping of ours, whose pages can be dropped since the file has them all."""


class SoundBuffer(AbstractContextManager["SoundBuffer"]):
    """`source` is the place that an error names."""

    def __init__(self, source: Source) -> None:
        self.length = 0
        self._source = source
        self._held = bytearray()
        self._file: IO[bytes] | None = None

    def __exit__(self, *_: object) -> None:
        if self._file:
            with suppress(OSError):  # On a full disk, closing fails as the write did.
                self._file.close()

    def append(self, samples: Samples) -> None:
        for first in range(0, len(samples), _BLOCK):
            check_cancelled()
            self._held += samples[first : first + _BLOCK].tobytes()
            if self._file or len(self._held) > _HELD_BYTES:
                self._spill()
        self.length += len(samples)

    def pad_to(self, length: int) -> None:
        """Appends silence, if the buffer is shorter."""
        self.append(np.broadcast_to(np.int16(0), max(length - self.length, 0)))

    def audio(self, rate: int) -> Audio:
        """All that was appended. It outlives the buffer, and is read-only if it lies in a file."""
        data = _MappedSound(self._file.fileno(), 0, access=mmap.ACCESS_READ) if self._file else self._held
        return Audio(np.ndarray(self.length, np.int16, data), rate)

    def _spill(self) -> None:
        import tempfile

        try:
            self._file = self._file or tempfile.TemporaryFile()  # noqa: SIM115  # Closed in __exit__.
            self._file.write(self._held)
            self._file.flush()
        except OSError as error:
            message = f"cannot keep a long sound in a temporary file: {error.strerror}."
            raise self._source.error("unwritable", f"{message} Set TMPDIR to a folder with room.") from None
        self._held = bytearray()


def release(audio: Audio) -> None:
    """Give back the memory that reading a long sound has taken. Windows does so itself when it is short."""
    if isinstance(audio.samples.base, _MappedSound) and hasattr(mmap, "MADV_DONTNEED"):
        audio.samples.base.madvise(mmap.MADV_DONTNEED)


def resample(samples: Samples, rate: int, new_rate: int) -> Samples:
    import soxr

    sound = soxr.resample(samples.astype(np.float32), rate, new_rate)  # In int16 it adds random dither.
    resampled: Samples = np.clip(np.round(sound), -32768, 32767).astype(np.int16)
    return resampled
