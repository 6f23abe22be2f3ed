"""Speech before synthesis (text and prosody) and after it (audio and times)."""

from collections.abc import Mapping
from dataclasses import field
from typing import NamedTuple

from greta.model.arrays import Samples
from greta.model.diagnostics import Diagnostic, Source
from greta.model.frozen import frozen
from greta.model.sync import TimeRef

READING_KINDS = ("characters", "digits", "telephone", "cardinal", "ordinal", "date", "time")
"""SSML's `interpret-as`."""
BREAK_S = {"none": 0.0, "x-weak": 0.1, "weak": 0.2, "medium": 0.4, "strong": 0.7, "x-strong": 1.2}
"""The seconds of SSML's `break`, by its `strength`."""


@frozen
class Mark:
    """A named place in the text. `time`, in seconds into the speech, is the document's own preset."""

    name: str
    position: int
    time: float | None = None


@frozen
class Pause:
    """A prosodic break. `tone` is a ToBI boundary tone (L, H, LL, LH, HL, HH), or empty."""

    position: int
    seconds: float
    tone: str = ""


class Accent(NamedTuple):
    """A stressed stretch. `level` is none, reduced, moderate or strong; `tone` is Hstar, Lstar, …"""

    start: int
    end: int
    level: str = "moderate"
    tone: str = "Hstar"


@frozen
class Prosody:
    """A stretch said in another way. Each is a factor on the voice's own; nested stretches multiply."""

    start: int
    end: int
    rate: float = 1.0
    pitch: float = 1.0
    volume: float = 1.0


class Reading(NamedTuple):
    """A stretch that is written one way and said another. It becomes one Word.

    It is said as the words of `say`, as the sounds of `ipa`, or as one of READING_KINDS.
    """

    start: int
    end: int
    say: str
    ipa: str = ""
    kind: str = ""
    order: str = ""
    """Of a date's fields, such as "dmy"."""


class LanguageChange(NamedTuple):
    """The words from here on are in this language, as the document wrote it; empty for the speech's own."""

    position: int
    language: str


@frozen(public=True, slots=True)
class Speech:
    """What to say. Positions are offsets into `text`, which is plain, with single spaces."""

    id: str
    text: str
    language: str = ""
    """As the document wrote it ("english", "fr", "en-GB"); empty for the character's own."""
    marks: tuple[Mark, ...] = ()
    pauses: tuple[Pause, ...] = ()
    accents: tuple[Accent, ...] = ()
    sync: Mapping[str, TimeRef] = field(default_factory=dict)
    source: Source = field(default_factory=Source)
    prosody: tuple[Prosody, ...] = ()
    readings: tuple[Reading, ...] = ()
    language_changes: tuple[LanguageChange, ...] = ()
    recorded: "Utterance | None" = field(default=None, repr=False)
    """How it sounds, where the document brings its own recording. No voice is asked then."""


@frozen(public=True, slots=True)
class Phoneme:
    """One sound, in IPA without stress marks. `stress` is 0 (none), 1 (secondary) or 2 (primary)."""

    symbol: str
    start: float
    end: float
    stress: int = 0


@frozen(public=True, slots=True)
class Word:
    """A spoken word as written, with its punctuation, and its offset in the text."""

    text: str
    start: float
    end: float
    position: int
    stress: float
    """When the vowel of its strongest syllable starts."""
    prominence: float
    """0 for an unstressed function word, about 0.5 for a content word, up to 1 under an accent."""


@frozen(public=True, eq=False, slots=False)
class Audio:
    """Mono, 16-bit."""

    samples: Samples
    rate: int

    @property
    def duration(self) -> float:
        return len(self.samples) / self.rate


@frozen(public=True, eq=False)
class Utterance:
    """Synthesised speech. Times are seconds from its first sample; silences have no phoneme."""

    audio: Audio
    words: tuple[Word, ...]
    phonemes: tuple[Phoneme, ...]
    markers: Mapping[str, float]
    diagnostics: tuple[Diagnostic, ...] = ()
