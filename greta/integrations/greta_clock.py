"""A live agent's output as Greta's players want it: 25 frames a second, and speech in whole clips."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from greta.live.hosted import HostedAgent
from greta.model.arrays import Ints
from greta.model.score import SpeechKey
from greta.model.speech import Audio
from greta.performers.audio import sound_between
from greta.runtime.requests.events import Event, FrameEvent

FPS = 25
"""Frame n is due n / 25 s after the agent's start, whatever its own rate."""

_SILENCE = Audio(np.zeros(640, np.int16), 16_000)
_EPSILON_S = 1e-6
_STREAMED_S = 2.0  # The longest clip of streamed sound.


@dataclass(frozen=True, slots=True, eq=False)
class NumberedPose:
    number: int
    fap: Ints
    bap: Ints


@dataclass(frozen=True, slots=True, eq=False)
class SoundClip:
    """The sound from one frame on. It replaces the clip that is playing; one without speech stops it."""

    number: int
    speech: tuple[SpeechKey, ...]

    def audio(self) -> Audio:
        end = max((key.end for key in self.speech), default=0.0)
        return sound_between(self.speech, self.number / FPS, end) or _SILENCE


@contextmanager
def watching(
    agent: HostedAgent, pose: Callable[[NumberedPose], None], clip: Callable[[SoundClip], None]
) -> Iterator[None]:
    """Neither function may block."""
    last, playing, streamed_until = -1, set[tuple[float, float]](), 0.0

    def receive(event: Event) -> None:
        nonlocal last, playing, streamed_until
        number = int(event.time * FPS + _EPSILON_S)
        if not isinstance(event, FrameEvent) or number == last:
            return
        last, start = number, number / FPS
        until = start + max(1 / FPS, 1 / agent.fps) - _EPSILON_S
        planned = agent.speech
        heard = tuple(key for key in planned if key.start < until and key.end > start + _EPSILON_S)
        spans = {(key.start, key.end) for key in heard}
        # Speech that begins, or is cut short, differs from what the player has left to play.
        differs = spans != {span for span in playing if span[1] > start + _EPSILON_S}
        # Of a stream the player gets what has come, and gets more as it runs out.
        streamed = [key for key in agent.streamed_between(start, until + _STREAMED_S) if key.start < until]
        known_until = max((key.end for key in streamed), default=start)
        runs_out = streamed_until < min(until, known_until - _EPSILON_S) and bool(streamed)
        if differs or runs_out or known_until < streamed_until - _EPSILON_S:
            clip(SoundClip(number, (*heard, *streamed)))
            streamed_until = known_until
        playing = spans
        pose(NumberedPose(number, event.fap, event.bap))

    leave = agent.subscribe(receive, ["frame"])
    try:
        yield
    finally:
        leave()
