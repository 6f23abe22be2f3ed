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
from greta.performers.pipeline import Frames
from greta.realizer.lead_in import STREAMED_LEAD_IN_S
from greta.runtime.offline import OfflineRun
from greta.runtime.session import Session

_WINDOW = 50
_LOOK_AHEAD_S = 1.0  # The next clause is asked for this early, so that its gestures can prepare.
_FIRST_SOUND_S = 0.2  # Even of a short first clause, this much is heard before the second is waited for.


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


def stream_document(run: OfflineRun) -> FrameStream:
    frames = (
        frame for window in run.windows(_WINDOW) for frame in _single(window, run.speech, run.report.fps)
    )
    return FrameStream(frames, lambda: run.report.diagnostics)


def stream_text(
    session: Session,
    chunks: Iterable[str | None],
    language: str | None,
    then: Callable[[], None] = lambda: None,
) -> FrameStream:
    """Each clause follows on from the speech and the pose of the one before. `then` follows the last."""
    fps, clauses = session.fps, _clauses(session, chunks, language)
    diagnostics: list[Diagnostic] = []

    def until(time: float) -> Iterator[Frame]:
        last = ceil(time * fps)
        for first in range(round(session.time * fps), last, _WINDOW):
            count = min(last - first, _WINDOW)
            session.time = (first + count) / fps
            yield from _single(session.motion.frames(first, count, fps), session.speech, fps)

    def frames() -> Iterator[Frame]:
        spoken_until, end = None, 1 / fps
        for clause in clauses:
            wait = None if spoken_until is None else max(spoken_until - session.time, 0.0)
            now, report, realization, _ = session.perform(clause, lead_in=partial(_lead_in, wait=wait))
            diagnostics.extend(d for d in report.diagnostics if d not in diagnostics)
            spoken_until = now + max((key.end for key in realization.score.speech), default=report.offset)
            end = max(end, now + report.duration)
            heard = min(now + report.offset + _FIRST_SOUND_S, spoken_until)
            yield from until(max(spoken_until - _LOOK_AHEAD_S, heard))
        then()
        yield from until(end)

    return FrameStream(frames(), diagnostics.copy)


def _clauses(session: Session, chunks: Iterable[str | None], language: str | None) -> Iterator[Document]:
    from greta.runtime.plain_text import TextStream

    text = TextStream(session.character, language=language, scene=session.scene())
    for chunk in chunks:
        # Chat APIs send None for pieces that hold no text.
        yield from text.feed(chunk or "")
    yield from text.close()


def _lead_in(wanted: float, wait: float | None) -> float:
    return min(wanted, STREAMED_LEAD_IN_S) if wait is None else wait


def _single(frames: Frames, speech: Sequence[SpeechKey], fps: float) -> Iterator[Frame]:
    first = int(frames.first)
    times = [number / fps for number in range(first, first + len(frames.fap) + 1)]
    sounds = sounds_between(speech, times)
    return map(Frame, count(first), frames.fap, frames.bap, sounds)
