"""Reads the pieces of a turn's sound, however they were cut."""

from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from greta.model.arrays import Samples
from greta.model.diagnostics import Source
from greta.model.speech import Audio

SoundData = bytes | bytearray | memoryview | ArrayLike

RATES = (8000, 192_000)
_LOUDEST_FLOAT = 4.0  # Voices overshoot 1 a little. Beyond this, the numbers are on another scale.


class PieceReader:
    """A piece that it refuses changes nothing."""

    def __init__(self, source: Source) -> None:
        self.odd_byte = b""
        """Half a sample, which waits for the next piece."""
        self._source, self._rate = source, 0

    def read(self, data: SoundData, rate: int) -> Audio:
        low, high = RATES
        if not (isinstance(rate, Real) and low <= rate <= high and rate == int(rate)):
            given = "missing" if rate is None else f"{rate!r:.40}"
            message = f"the rate is {given}. Give the samples a second, from {low:,} to {high:,}."
            raise self._source.error("audio", message)
        if self._rate not in (0, rate):
            message = f"the piece's rate is {rate}, but the turn's is {self._rate}. Begin a new turn for it."
            raise self._source.error("audio", message)
        if isinstance(data, bytes | bytearray) or (isinstance(data, memoryview) and data.itemsize == 1):
            whole = self.odd_byte + bytes(data)
            samples = np.frombuffer(whole, "<i2", len(whole) // 2).astype(np.int16, copy=False)
            self.odd_byte = whole[2 * len(samples) :]
        else:
            samples = self._from_numbers(data)
        self._rate = int(rate) if len(samples) else self._rate
        return Audio(samples, int(rate))

    def _from_numbers(self, data: Any) -> Samples:
        values = np.atleast_1d(np.squeeze(data))
        if values.ndim > 1:
            raise self._source.error("audio", f"the sound has the shape {values.shape}. Send one channel.")
        if values.dtype.kind == "f" and np.all(np.abs(values) <= _LOUDEST_FLOAT):
            return np.asarray(np.clip(np.round(values * 32768.0), -32768, 32767), np.int16)
        if values.dtype.kind == "i" and np.array_equal(samples := values.astype(np.int16), values):
            return samples
        message = "the sound is neither bytes, 16-bit integers, nor floats from -1 to 1."
        raise self._source.error("audio", message)
