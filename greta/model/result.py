"""What a request gave: frames, audio, and the report that explains them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import field
from functools import cached_property
from operator import attrgetter
from typing import Any, Literal, TypeVar

from greta.model.arrays import Floats, Ints
from greta.model.diagnostics import Diagnostic
from greta.model.frozen import frozen
from greta.model.speech import Audio, Phoneme, Word
from greta.model.work import WorkLog

REPORT_VERSION = 1

Status = Literal["played", "shortened", "moved", "dropped"]
Said = TypeVar("Said", Word, Phoneme)


def later(said: Said, seconds: float) -> Said:
    start, end = said.start + seconds, said.end + seconds
    if isinstance(said, Word):
        return Word(said.text, start, end, said.position, said.stress + seconds, said.prominence)
    return Phoneme(said.symbol, start, end, said.stress)


@frozen(slots=False)
class Spoken(Sequence[Said]):
    """The words or sounds of several speeches on one clock. They are put there only if someone looks."""

    speeches: tuple[tuple[float, Sequence[Said]], ...]
    """When each starts, and what is said in it."""

    @cached_property
    def _all(self) -> tuple[Said, ...]:
        return tuple(later(said, start) for start, speech in self.speeches for said in speech)

    def __len__(self) -> int:
        return len(self._all)

    def __getitem__(self, index: Any) -> Any:
        return self._all[index]

    def __iter__(self) -> Iterator[Said]:
        return iter(self._all)


@frozen
class IntentionRecord:
    id: str
    key: str
    start: float
    end: float
    signals: tuple[str, ...]
    word: str = ""
    concept: str = ""
    confidence: float = 0.0
    """These three are of an intention that was found in plain text."""


@frozen
class SignalRecord:
    id: str
    modality: str
    name: str
    intention: str | None
    sync: Mapping[str, float]
    status: Status
    reason: str
    side: str = ""
    """Left, right or both: the hands that make a gesture, or the side that another signal was given."""


@frozen
class MovementRecord:
    """A larger movement that no signal asked for."""

    start: float
    end: float
    part: str
    """One of gaze, head, face, torso, legs and hands."""
    name: str
    """What it is, such as "look away"."""
    reason: str
    """Why it is made, as a sentence."""

    def __lt__(self, other: "MovementRecord") -> bool:
        return _order(self) < _order(other)

    def shifted(self, seconds: float) -> "MovementRecord":
        start, end = self.start + seconds, self.end + seconds
        return MovementRecord(start, end, self.part, self.name, self.reason) if seconds else self


_order = attrgetter(*MovementRecord.__match_args__)


@frozen(eq=False, slots=False)
class Movements(Sequence[MovementRecord]):
    """In the order of their starts. They are worked out only if someone looks."""

    find: Callable[[], Iterable[MovementRecord]]

    @cached_property
    def _all(self) -> tuple[MovementRecord, ...]:
        return tuple(sorted(self.find()))

    def __len__(self) -> int:
        return len(self._all)

    def __getitem__(self, index: Any) -> Any:
        return self._all[index]

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets the records, and not the tracks that they come from."""
        return tuple, (self._all,)


@frozen(public=True)
class Event:
    instruction: str
    type: str
    time: float
    reason: str = ""
    """Why it failed, or was ended."""
    avatar: str = ""


@frozen
class Report:
    """All times are seconds from frame 0. The document's own time 0 is at `offset`."""

    duration: float
    fps: float
    offset: float = 0.0
    character: str = ""
    seed: int = 0
    words: Sequence[Word] = ()
    phonemes: Sequence[Phoneme] = ()
    markers: Mapping[str, float] = field(default_factory=dict)
    intentions: tuple[IntentionRecord, ...] = ()
    signals: tuple[SignalRecord, ...] = ()
    events: tuple[Event, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    settings: Mapping[str, Any] = field(default_factory=dict)
    """What it takes to repeat the run: `set`, `without`, `idle`, and a hash of the `libraries`."""
    movements: Sequence[MovementRecord] = ()

    def to_json(self) -> dict[str, Any]:
        """The report as its file holds it, with times to a tenth of a millisecond."""
        causes = {intention.id: _cause(intention) for intention in reversed(self.intentions)}
        return {
            "version": REPORT_VERSION,
            "duration": round(self.duration, 4),
            "fps": int(self.fps) if self.fps == int(self.fps) else self.fps,
            "offset": round(self.offset, 4),
            "character": self.character,
            "seed": self.seed,
            "settings": dict(self.settings),
            "words": [{"text": word.text, **_span(word)} for word in self.words],
            "phonemes": [{"symbol": sound.symbol, **_span(sound)} for sound in self.phonemes],
            "markers": _rounded(self.markers),
            "intentions": [
                {"id": i.id, "key": i.key, **_span(i), "signals": list(i.signals), **_cause(i)}
                for i in self.intentions
            ],
            "signals": [_signal(each) | causes.get(each.intention or "", {}) for each in self.signals],
            "movements": [_fields(movement) | _span(movement) for movement in self.movements],
            "events": [_event(event) for event in self.events],
            "diagnostics": [_fields(diagnostic) for diagnostic in self.diagnostics],
        }


@frozen(eq=False)
class Recording:
    """Frames and sound that start together. Column k holds parameter k + 1."""

    name: str
    fap: Ints
    """(frames, 68)"""
    bap: Ints
    """(frames, 186)"""
    sound: Audio | Callable[[], Audio | None] | None
    """Or what mixes it, which a run that writes frames alone never needs."""
    report: Report
    moves: Mapping[str, Floats] = field(default_factory=dict)
    """By name, how each object that moves has moved from its place in the scene: (frames, 4, 4)."""
    work: WorkLog = field(default_factory=WorkLog)

    @property
    def audio(self) -> Audio | None:
        if not callable(self.sound):
            return self.sound
        object.__setattr__(self, "sound", audio := self.sound())
        return audio

    @property
    def fps(self) -> float:
        return self.report.fps


def _span(item: Word | Phoneme | IntentionRecord | MovementRecord) -> dict[str, float]:
    return {"start": round(item.start, 4), "end": round(item.end, 4)}


def _cause(intention: IntentionRecord) -> dict[str, Any]:
    fields = {"word": intention.word, "concept": intention.concept, "confidence": intention.confidence}
    return fields if intention.concept else {}


def _signal(signal: SignalRecord) -> dict[str, Any]:
    fields = _fields(signal) | {"sync": _rounded(signal.sync)}
    return {name: value for name, value in fields.items() if value or name != "side"}


def _event(event: Event) -> dict[str, Any]:
    more = {"reason": event.reason, "avatar": event.avatar}
    fields = {"instruction": event.instruction, "type": event.type, "time": round(event.time, 4)}
    return fields | {name: value for name, value in more.items() if value}


def _rounded(times: Mapping[str, float]) -> dict[str, float]:
    return {name: round(time, 4) for name, time in times.items()}


def _fields(record: SignalRecord | MovementRecord | Event | Diagnostic) -> dict[str, Any]:
    kind = Diagnostic if isinstance(record, Diagnostic) else type(record)  # A subclass's fields are our own.
    return {name: getattr(record, name) for name in kind.__match_args__}
