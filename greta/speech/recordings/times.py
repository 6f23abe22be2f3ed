"""The times that come with a recording, from whichever kind of file."""

from dataclasses import dataclass

from greta.model.diagnostics import Source


@dataclass(frozen=True, slots=True)
class Timed:
    """A word, a cue or an IPA phoneme, in seconds. Some services give no end."""

    text: str
    start: float
    end: float | None = None
    is_cue: bool = False
    """Its words lie somewhere between these times, and need not fill them."""


@dataclass(frozen=True, slots=True)
class Times:
    words: tuple[Timed, ...] = ()
    phonemes: tuple[Timed, ...] = ()
    source: Source = Source()  # noqa: RUF009 (frozen)
