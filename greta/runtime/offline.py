"""One document on a body of its own, run from rest to its end."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from greta.export.stage import Output
from greta.model.diagnostics import Source
from greta.model.document import Document
from greta.model.replacing import replace
from greta.model.result import Movements, Recording, Report
from greta.model.two_cores import map_on_two_cores
from greta.mpeg4.bap import BAP_COUNT
from greta.mpeg4.fap import FAP_COUNT
from greta.performers.audio import mix
from greta.performers.pipeline import Frames
from greta.realizer.realize import TAIL_S
from greta.realizer.situation import Situation
from greta.runtime.collection_pause import collections_paused
from greta.runtime.preparer import Preparer
from greta.runtime.session import Session
from greta.runtime.usual_length import changes_times, slack, usual_length

_WINDOW = 500  # Frames. Longer windows fall out of the processor's cache.


class OfflineRun:
    """It is spoken and planned at once. Frames are made when they are asked for."""

    def __init__(self, preparer: Preparer, document: Document, situation: Situation | None = None) -> None:
        situation = situation or preparer.situation()
        session = Session(preparer, situation)
        utterances = preparer.speak(document, situation.character)
        with collections_paused():
            _, report, self.realization, motion = session.perform(document, utterances)
        end = self.realization.duration
        if changes_times(preparer):
            length = usual_length(preparer, document, utterances, situation) + slack(preparer)
            report = _lengthened(report, length, document)
            end = report.duration - 1 / report.fps
        self.stage, self.speech = preparer.stage_of(situation), session.speech
        session.leave()  # It and its world refer to each other, and would wait for the garbage collector.
        # Nothing follows, so idle motion dies away, and the file ends at rest as it began.
        self._motion = motion = replace(motion, face_from=report.offset).ending(end - TAIL_S)
        self._count = round(report.duration * report.fps)
        movements = Movements(lambda: (*report.movements, *motion.explain(0.0, report.duration)))
        self.report = replace(report, movements=movements)

    def windows(self, size: int) -> Iterator[Frames]:
        return (self._window(first, size) for first in range(0, self._count, size))

    def _window(self, first: int, size: int) -> Frames:
        return self._motion.frames(first, min(size, self._count - first), self.report.fps)

    def recording(self, name: str) -> Recording:
        fap, bap = np.empty((self._count, FAP_COUNT), np.int32), np.empty((self._count, BAP_COUNT), np.int32)

        def fill(first: int) -> None:
            window = self._window(first, _WINDOW)
            fap[first : first + _WINDOW], bap[first : first + _WINDOW] = window.fap, window.bap

        map_on_two_cores(fill, range(0, self._count, _WINDOW))
        return Recording(name, fap, bap, partial(mix, self.speech), self.report)

    def output(self, name: str) -> Output:
        return Output(self.recording(name), self.stage)


def _lengthened(report: Report, length: float, document: Document) -> Report:
    length = round(length * report.fps) / report.fps
    if report.duration <= length:
        return replace(report, duration=length)
    message = f"with these settings it lasts {report.duration:.2f} s, and other conditions {length:.2f} s."
    warning = Source(document.name).warning("longer-condition", message)
    return replace(report, diagnostics=(*report.diagnostics, warning))
