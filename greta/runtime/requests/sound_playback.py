"""Plays the sound of one turn as it comes. Its owner holds a lock around every call."""

from math import ceil

from greta.model.speech import Audio
from greta.runtime.session import Session
from greta.runtime.sound_stream import SoundStream

_RESERVE_S = 0.12  # One frame at 25 a second, and 80 ms by which a later piece may be late without a gap.


class SoundPlayback:
    def __init__(self, session: Session, ahead: float) -> None:
        """Frames are sent `ahead` seconds before they are due."""
        self.stream: SoundStream | None = None
        """From its first sample on."""
        self.open = True
        self._session, self._earliest = session, 0.0
        self._delay = ahead + max(_RESERVE_S, 1 / session.fps + _RESERVE_S / 2)

    @property
    def runs(self) -> list[tuple[float, float]]:
        return self.stream.runs if self.stream else []

    def add(self, audio: Audio | None, text: str, now: float) -> None:
        time = self._session.time
        if audio is not None and len(audio.samples):
            if self.stream is None:
                self.stream, self._earliest = SoundStream(audio.rate), now + self._delay
            self.stream.append(audio.samples, time, max(now + self._delay, time))

    def begin(self, earliest: float) -> None:
        """It shares no frame with earlier speech, whose rate may be another."""
        session, fps = self._session, self._session.fps
        assert self.stream is not None
        free = ceil(max(session.spoken_until, earliest) * fps - 1e-6) / fps
        self.stream.play_from(max(self._earliest, free, session.time))
        session.sounds = (*session.sounds, self.stream)

    def close(self) -> None:
        self.open = False
        if self.stream:
            self.stream.open = False
