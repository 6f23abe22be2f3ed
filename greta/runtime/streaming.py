"""Frames one at a time, each with its slice of sound, made as they are asked for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import count
from math import ceil
from typing import NamedTuple

from greta.model.arrays import Ints
from greta.model.diagnostics import Diagnostic
from greta.model.document import Document
from greta.model.score import SpeechKey
from greta.model.speech import Audio
from greta.performers.audio import sounds_between
from greta.performers.ensemble import Frames
from greta.runtime.preparation import Prepared
from greta.runtime.preparer import Preparer
from greta.runtime.session import Flow

_WINDOW = 25
_LOOK_AHEAD_S = 1.0  # The next clause is asked for this early, so that its gestures can prepare.
_FIRST_SOUND_S = 0.2  # Even of a short first clause, this much is heard before the second is waited for.
_FIRST_LEAD_IN_S = 0.6  # A listener who is waiting would rather see a quick first gesture.


class Frame(NamedTuple):
    frame: int
    fap: Ints
    """(68,)"""
    bap: Ints
    """(186,)"""
    audio: Audio | None
    """The sound from this frame to the next; None where nothing has been said."""


class FrameStream(Iterator[Frame]):
    def __init__(self, frames: Iterator[Frame], diagnostics: Callable[[], Iterable[Diagnostic]]) -> None:
        self._frames, self._diagnostics = frames, diagnostics

    def __next__(self) -> Frame:
        return next(self._frames)

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """A document's are all known from the start; those of streamed text come with their clause."""
        return tuple(self._diagnostics())


def stream_document(staged: Prepared) -> FrameStream:
    speech, fps = staged.start.score.speech, staged.start.fps
    frames = (frame for window in staged.windows(_WINDOW) for frame in _single(window, speech, fps))
    return FrameStream(frames, lambda: staged.report.diagnostics)


def stream_clauses(flow: Flow, preparer: Preparer, clauses: Iterable[Document]) -> FrameStream:
    """Each clause follows on from the speech and the pose of the one before."""
    fps = preparer.options.fps
    diagnostics: list[Diagnostic] = []

    def until(time: float) -> Iterator[Frame]:
        while (missing := ceil(time * fps) - flow.frame) > 0:
            yield from _single(flow.advance(min(missing, _WINDOW)), flow.speech, fps)

    def frames() -> Iterator[Frame]:
        spoken_until, end = None, 1 / fps
        for clause in clauses:
            now, wait = flow.now, None if spoken_until is None else max(spoken_until - flow.now, 0.0)
            utterances = preparer.speak(clause, preparer.character)
            staged = flow.add(clause, utterances, partial(_lead_in, wait=wait))
            diagnostics.extend(d for d in staged.report.diagnostics if d not in diagnostics)
            ends = (key.start + key.utterance.audio.duration for key in staged.realization.score.speech)
            spoken_until = now + max(ends, default=staged.report.offset)
            end = max(end, now + staged.report.duration)
            heard = min(now + staged.report.offset + _FIRST_SOUND_S, spoken_until)
            yield from until(max(spoken_until - _LOOK_AHEAD_S, heard))
        yield from until(end)

    return FrameStream(frames(), diagnostics.copy)


def _lead_in(wanted: float, wait: float | None) -> float:
    return min(wanted, _FIRST_LEAD_IN_S) if wait is None else wait


def _single(frames: Frames, speech: Sequence[SpeechKey], fps: float) -> Iterator[Frame]:
    times = [number / fps for number in range(frames.first, frames.first + len(frames.fap) + 1)]
    sounds = sounds_between(speech, times)
    return map(Frame, count(frames.first), frames.fap, frames.bap, sounds)
