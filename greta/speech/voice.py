"""What every voice does, and the settings that choose one."""

from contextlib import suppress
from typing import Protocol

import numpy as np

from greta.model.diagnostics import Source
from greta.model.frozen import frozen
from greta.model.speech import Audio, Speech, Utterance

TIMEOUT_S = 30.0


class Voice(Protocol):
    def speak(self, speech: Speech) -> Utterance:
        """The audio and its times. Raises GretaError where the voice or the text cannot be used."""


@frozen(public=True)
class VoiceSettings:
    """`name` is "engine" or "engine:voice"; with no voice, `gender` picks one."""

    name: str = "espeak"
    language: str = "en-US"
    gender: str = "female"
    rate: float = 1.0
    """A factor on the voice's own speed."""
    pitch: float = 1.0
    """A factor on the voice's own pitch."""
    options: tuple[tuple[str, str], ...] = ()
    """The character's INI keys, in upper case."""

    @property
    def engine(self) -> str:
        return self.name.partition(":")[0].strip().lower() or "espeak"

    @property
    def voice(self) -> str:
        return self.name.partition(":")[2].strip()

    @property
    def male(self) -> bool:
        return self.gender.strip().lower() in ("male", "m", "man")

    @property
    def timeout(self) -> float:
        """The seconds that another process or a server may take over one phrase."""
        text = self.option("VOICE_TIMEOUT", str(TIMEOUT_S))
        with suppress(ValueError):
            if 0 < (seconds := float(text.replace(",", "."))) <= 3600:
                return seconds
        raise Source().error("voice", f'VOICE_TIMEOUT is "{text}". Give seconds, up to 3600.')

    def option(self, key: str, default: str = "") -> str:
        """The value of one of the character's INI keys, in any letter case."""
        return dict(self.options).get(key.upper(), "").strip() or default


def check_audio(audio: Audio) -> None:
    """Most engines give floats from -1 to 1, which would pass for silence."""
    samples = audio.samples
    if not (isinstance(samples, np.ndarray) and samples.dtype == np.int16 and samples.ndim == 1):
        raise TypeError("Audio.samples must be a one-dimensional numpy array of int16")
    if not (isinstance(audio.rate, int | np.integer) and audio.rate > 0):
        raise TypeError("Audio.rate must be a whole number of samples a second")
