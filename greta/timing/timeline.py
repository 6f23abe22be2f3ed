"""A document laid out in time: its speech as synthesised, its intentions and its signals."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from itertools import repeat
from operator import itemgetter

from greta.model.diagnostics import Diagnostic
from greta.model.document import Document, Signal
from greta.model.frozen import frozen
from greta.model.speech import Speech, Utterance, Word
from greta.model.sync import FACE_POINTS, GESTURE_POINTS, HOLD_POINTS, SPAN_POINTS, TimeRef, sync_points
from greta.timing.elements import intention_element, signal_element, speech_element, stress_points
from greta.timing.network import ElementTimes, solve
from greta.timing.phases import Phases, span_phases

_TYPICAL = {
    GESTURE_POINTS: Phases(GESTURE_POINTS, (0.9, 0, 0.15, 0.2, 0.3, 0.8), (0,) * 6, (0, 0.01, 0, 0, 1, 0)),
    FACE_POINTS: Phases(FACE_POINTS, (0.35, 1.0, 0.5), (0,) * 3, (0, 1, 0)),
    SPAN_POINTS: span_phases(1.0),
    HOLD_POINTS: Phases(HOLD_POINTS, (0.5, 1.0, 0.5), (0,) * 3, (0, 1, 0)),
}
_TIME = itemgetter(0)
_NO_ANCHORS = ((0.0, None, None),)

Accent = tuple[float, float]
"""When a word is stressed, and its prominence."""
Stress = tuple[float, Word, str, str]
"""The time of a word's stressed vowel on the request's clock, the word, its speech's id, and that point."""


@frozen(eq=False, slots=False)
class Timeline:
    """Each tuple runs parallel to the document's own."""

    document: Document
    utterances: tuple[Utterance, ...]
    speeches: tuple[ElementTimes, ...]
    intentions: tuple[ElementTimes, ...]
    signals: tuple[ElementTimes, ...]
    diagnostics: tuple[Diagnostic, ...]

    @cached_property
    def _stresses(self) -> list[Stress]:
        stresses: list[Stress] = []
        for speech, utterance, timed in self._spoken:
            start, words = timed.times["start"], utterance.words
            times = [start + word.stress for word in words]
            stresses += zip(times, words, repeat(speech.id), stress_points(len(words)))
        return sorted(stresses, key=_TIME)

    def accents(self, offset: float) -> list[Accent]:
        """Of all words, on a clock that starts `offset` earlier."""
        starts = [(timed.times["start"], utterance.words) for _, utterance, timed in self._spoken]
        return [(start + word.stress + offset, word.prominence) for start, words in starts for word in words]

    @cached_property
    def markers(self) -> dict[str, float]:
        """By "speech:marker"; the first speech of a name wins."""
        markers: dict[str, float] = {}
        for speech, utterance, timed in self._spoken:
            for name, time in utterance.markers.items():
                markers.setdefault(f"{speech.id}:{name}", timed.times["start"] + time)
        return markers

    def stresses_in(self, start: float, end: float) -> list[Stress]:
        stresses = self._stresses
        first = bisect_left(stresses, start, key=_TIME)
        return stresses[first : bisect_left(stresses, end, first, key=_TIME)]

    def refer_to(self, time: float) -> TimeRef:
        """A reference to this time that follows the speech if the voice changes."""
        anchors = self._anchors or _NO_ANCHORS
        index = bisect_left(anchors, time, 0, len(anchors) - 1, key=_TIME)
        if index and time - anchors[index - 1][0] <= abs(anchors[index][0] - time):
            index -= 1
        then, speech, point = anchors[index]
        return TimeRef(0.0 if time == then else round(time - then, 6), speech, point)

    @cached_property
    def _anchors(self) -> list[tuple[float, str, str]]:
        anchors: dict[tuple[str, str], float] = {}
        for speech, utterance, timed in self._spoken:
            points = {"start": 0.0, "end": utterance.audio.duration, **utterance.markers}
            for name, time in points.items():
                anchors.setdefault((speech.id, name), timed.times["start"] + time)
        return sorted([(time, *names) for names, time in anchors.items()], key=_TIME)

    @property
    def _spoken(self) -> list[tuple[Speech, Utterance, ElementTimes]]:
        speeches = zip(self.document.speeches, self.utterances, self.speeches, strict=True)
        return [spoken for spoken in speeches if not spoken[2].fault]


def lay_out(
    document: Document,
    utterances: Sequence[Utterance],
    phases: Sequence[Phases] | None = None,
    absent: Sequence[bool] | None = None,
) -> Timeline:
    """`phases` gives each signal's own; without it they get typical ones, whatever the character.

    `absent` tells for each signal whether it is known not to play.
    """
    if phases is None:
        phases = [typical_phases(signal) for signal in document.signals]
    standard = document.dialect == "standard"
    elements = [
        *map(speech_element, document.speeches, utterances, repeat(standard)),
        *map(intention_element, document.intentions),
        *map(signal_element, document.signals, phases, absent or repeat(False)),
    ]
    if standard:
        from greta.timing.block import solve_block

        schedule = solve_block(elements, document)
    else:
        schedule = solve(elements)
    first, second = len(utterances), len(utterances) + len(document.intentions)
    speeches, signals = schedule.timed[:first], schedule.timed[second:]
    intentions = schedule.timed[first:second]
    return Timeline(document, tuple(utterances), speeches, intentions, signals, schedule.diagnostics)


def typical_phases(signal: Signal) -> Phases:
    if signal.modality == "wait":
        return span_phases(0.0)
    return _TYPICAL[sync_points(signal.modality, signal.lasting)]
