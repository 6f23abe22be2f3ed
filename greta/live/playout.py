"""Frames made in windows and sent one by one. A change makes the unsent ones anew."""

from collections import deque
from collections.abc import Mapping
from zlib import crc32

import numpy as np

from greta.live.audience import Audience
from greta.live.easing import MARGIN, eased
from greta.live.events import Frame, Sound
from greta.live.things import Things
from greta.model.arrays import Floats, Ints
from greta.performers.audio import sound_between
from greta.performers.ensemble import Frames
from greta.runtime.session import Flow

# A window costs little more than a single frame. The first after a change is short, as a request waits for
# it and another change often follows.
_FIRST_WINDOW, _WINDOW = 32, 128


class Playout:
    def __init__(self, flow: Flow, fps: float, audience: Audience, name: str) -> None:
        self.frame = flow.frame
        """The next to be sent."""
        self.fps, self._audience = fps, audience
        # Agents that run together make their windows on different frames.
        self._phase = crc32(name.encode())
        self._sent: deque[Ints] = deque(maxlen=2)
        self.things = Things()
        self._moves: Mapping[str, Floats] = {}
        self.play(flow)

    @property
    def time(self) -> float:
        return self.frame / self.fps

    def fork(self, frame: int | None = None) -> Flow:
        """The motion from the first unsent frame on, or from a later one, to be changed and played."""
        return self.flow.at(self.frame if frame is None else frame)

    def play(self, flow: Flow) -> None:
        self.flow = flow
        self._window: Frames | None = None
        self.spoken_until = max(
            (key.start + key.utterance.audio.duration for key in flow.speech), default=0.0
        )

    def send(self) -> None:
        frame, time, window = self.frame, self.time, self._window
        if window is None or frame >= window.first + len(window.fap):
            size = _FIRST_WINDOW if window is None else _WINDOW
            window = self._window = self._make(size - (frame + self._phase) % size)
            self._moves = self.things.moves(self.flow, window, self.fps)
        self.frame += 1
        self._sent.append(window.bap[frame - window.first])
        if time < self.spoken_until:
            speech = [
                key
                for key in self.flow.speech
                if key.start < self.time and time < key.start + key.utterance.audio.duration
            ]
            if (audio := sound_between(speech, time, self.time)) is not None:
                self._audience.post(Sound(frame, time, audio))
        self._audience.post(Frame(frame, time, self.flow.character, window, self._moves))

    def _make(self, count: int) -> Frames:
        first, fap, bap = self.fork().advance(count + MARGIN)
        sent = np.array(self._sent, bap.dtype).reshape(-1, bap.shape[1])
        return Frames(first, fap[:count], eased(sent, bap, self.fps)[:count])
