"""A session's frames, made in windows and sent one by one. A new motion makes the unsent ones anew."""

from collections.abc import Callable
from math import ceil
from zlib import crc32

from greta.model.score import SpeechKey
from greta.performers.audio import sound_between
from greta.performers.pipeline import Frames
from greta.runtime.requests.events import Event, FrameEvent, Sound
from greta.runtime.session import Session
from greta.world.motion import Motion

# A window costs as much as some dozens of its frames. The first after an unforeseen change is short, as a
# request waits for it and another change often follows.
_WINDOWS = (48, 96, 160)
_ROUNDING_S = 1e-9  # Speech that starts on a frame has no sound in the frame before.


class FrameSender:
    """It keeps the session's `time` at that of the first unsent frame, where changes take effect."""

    def __init__(
        self, session: Session, post: Callable[[Event], None], next_start: Callable[[], float]
    ) -> None:
        """`next_start` tells when a waiting request is to change the motion. A window ends there."""
        self.frame = round(session.time * session.fps)
        """The next to be sent."""
        self._session, self._post, self._next_start = session, post, next_start
        # Agents that run together make their windows on different frames.
        self._phase = crc32(session.id.encode())
        self._window: Frames
        self._motion: Motion | None = None
        """That of the latest window."""
        self._stop, self._place = 0, 0
        """The first frame after that window, and its place in `_WINDOWS`."""
        self._speech: list[tuple[float, float, SpeechKey]] = []
        """What is said in it, with the start and the end."""

    def send(self) -> None:
        session, frame, time = self._session, self.frame, self._session.time
        if session.face_stream or session.motion is not self._motion or frame >= self._stop:
            self._make_window()
        window, face = self._window, None
        objects = session.world.moves(frame, session.fps) if session.home.moved else {}
        self.frame += 1
        session.time = until = self.frame / session.fps
        speech = [key for start, end, key in self._speech if start < until and time < end]
        for sound in session.sounds:
            speech += sound.between(time, until)
            if "lips" not in session.motion.situation.without:
                face = sound.with_lips(time, window.fap[frame - int(window.first)] if face is None else face)
            sound.forget_before(time)
        if session.sounds:
            session.sounds = tuple(sound for sound in session.sounds if not sound.is_over(time))
        if speech and (audio := sound_between(speech, time, until)) is not None:
            self._post(Sound(frame, time, audio))
        self._post(FrameEvent(frame, time, session.latest_character, window, objects, face))

    def _make_window(self) -> None:
        session, motion, frame = self._session, self._session.motion, self.frame
        if window := self._tracked():
            self._window, self._motion = window, None
        else:
            is_used_up = self._motion is not None and frame >= self._stop
            self._place = min(self._place + 1, len(_WINDOWS) - 1) if is_used_up else 0
            size = _WINDOWS[self._place]
            count = size - (frame + self._phase) % (size // 2)
            if 0 < (until_start := self._next_start() * session.fps - 1e-6 - frame) < count:
                count = ceil(until_start)
            self._window, self._motion = motion.frames(frame, count, session.fps), motion
        self._stop = frame + len(self._window.fap)
        time, until = session.time, self._stop / session.fps
        spans = ((key.start + _ROUNDING_S, key.end, key) for key in motion.schedule.score.speech)
        self._speech = [(start, end, key) for start, end, key in spans if start < until and time < end]

    def _tracked(self) -> Frames | None:
        """While a face is tracked live, no frame can be made ahead."""
        session, stream = self._session, self._session.face_stream
        face = stream.advance(session.time, 1 / session.fps) if stream else None
        if face is None:
            session.face_stream = None
            return None
        track = session.motion.tracked(face, [run for sound in session.sounds for run in sound.runs[-2:]])
        return session.motion.frames(self.frame, 1, session.fps, [track])
