"""A document's speech, intentions and signals as elements of the network."""

from collections.abc import Mapping
from functools import lru_cache
from operator import attrgetter

from greta.model.diagnostics import Source
from greta.model.document import Intention, Signal
from greta.model.frozen import frozen
from greta.model.speech import Speech, Utterance
from greta.model.sync import TimeRef, find_point
from greta.timing.phases import Phases, span_phases

UNTIMED_INTENTION_S = 2.0
_STRESS = attrgetter("stress")
_UNTIMED, _AT_ONCE = span_phases(UNTIMED_INTENTION_S), TimeRef()


@frozen(eq=False)
class Element:
    id: str
    phases: Phases
    given: Mapping[str, TimeRef]
    source: Source
    inner: Mapping[str, float] | None = None
    """Of speech alone: its markers, and `stress1`, `stress2`, … for its words, in seconds from its start."""
    markers: tuple[str, ...] = ()
    lasting: bool = False
    absent: bool = False
    """It will not play. In a BML 1.0 block it then takes no time, and its own times may fail unremarked."""
    open_ended: bool = False
    """Without an end of its own, it lasts as long as the speech."""

    def point(self, name: str) -> str | None:
        """The marker or sync point that `name` stands for, in any dialect's spelling."""
        return name if self.inner and name in self.inner else find_point(name, self.phases.points)


def speech_element(speech: Speech, utterance: Utterance, movable: bool = False) -> Element:
    """Speech is never stretched. Only its `start` places it, unless it is `movable`, as in BML 1.0."""
    seconds = utterance.audio.duration
    given = {point: ref for point, ref in speech.sync.items() if movable or point == "start"}
    inner = dict(zip(stress_points(len(utterance.words)), map(_STRESS, utterance.words), strict=True))
    inner.update(utterance.markers)
    return Element(speech.id, span_phases(seconds), given, speech.source, inner, tuple(utterance.markers))


@lru_cache(maxsize=4)
def stress_points(words: int) -> tuple[str, ...]:
    return tuple([f"stress{number}" for number in range(1, words + 1)])


def intention_element(intention: Intention) -> Element:
    given = {"start": _AT_ONCE, **intention.sync}
    return Element(intention.id, _UNTIMED, given, intention.source, open_ended=True)


def signal_element(signal: Signal, phases: Phases, absent: bool = False) -> Element:
    return Element(signal.id, phases, signal.sync, signal.source, lasting=signal.lasting, absent=absent)
