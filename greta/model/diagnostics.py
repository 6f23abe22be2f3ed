"""Warnings and errors that say where, what, and what to do next."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from functools import lru_cache
from typing import Literal

from greta.model.frozen import frozen


@frozen
class Source:
    """Where something was written."""

    file: str = ""
    line: int | None = None
    attributes: Mapping[str, int] | None = field(default=None, compare=False, repr=False)
    """Of an XML tag that runs over several lines: the line of each attribute, by its name in lower case."""

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"

    def at(self, *names: str) -> "Source":
        """The place of the first of these attributes that is written here."""
        if not (lines := self.attributes):
            return self
        return next((Source(self.file, lines[n]) for n in map(str.lower, names) if n in lines), self)

    def warning_about(self, behaviour: str, code: str, message: str) -> "BehaviourWarning":
        return BehaviourWarning("warning", code, message, self.file, self.line, behaviour)

    def warning(self, code: str, message: str) -> "Diagnostic":
        return Diagnostic("warning", code, message, self.file, self.line)

    def error(self, code: str, message: str) -> "GretaError":
        """The exception to raise for a fault at this place."""
        return GretaError(Diagnostic("error", code, message, self.file, self.line))


@frozen(public=True)
class Diagnostic:
    """One fault in the input. `code` is a stable name such as "unknown-gesture"."""

    severity: Literal["warning", "error"]
    code: str
    message: str
    file: str = ""
    line: int | None = None

    def __str__(self) -> str:
        place = f"{Source(self.file, self.line)}: " if self.file else ""
        return printable(f"{place}{self.severity}: {self.message}")


@frozen(public=True, slots=False)
class BehaviourWarning(Diagnostic):
    behaviour: str = ""
    """The id of the behaviour or instruction that it concerns."""


class GretaError(Exception):
    """Input that cannot be used. Its text is one line that names file, line and cause."""

    def __init__(self, diagnostic: Diagnostic, *more: Diagnostic) -> None:
        super().__init__(diagnostic, *more)
        self.diagnostic = diagnostic
        self.diagnostics = (diagnostic, *more)

    def __str__(self) -> str:
        return str(self.diagnostic)


MAX_HINTS = 20
"""Of each kind. A hint searches every name, so a document full of faults would take quadratic time."""


def nearest(name: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The valid name that is spelt most like `name`, if any is close."""
    return _nearest(name.casefold()[:100], tuple(names), cutoff)


@lru_cache(maxsize=256)
def _nearest(name: str, names: tuple[str, ...], cutoff: float) -> str | None:
    """Kept, since the documents of one batch tend to share their faults."""
    from difflib import get_close_matches

    spellings = {candidate.casefold(): candidate for candidate in names}
    found = get_close_matches(name, spellings, n=1, cutoff=cutoff)
    return spellings[found[0]] if found else None


def did_you_mean(name: str, names: Iterable[str]) -> str:
    """A sentence to append to a message: the nearest name, else all of a short list, else nothing."""
    names = tuple(names)
    found = nearest(name, names)
    if found is not None:
        return f' Did you mean "{found}"?'
    return f" Choose from: {', '.join(names)}." if 0 < len(names) <= 14 else ""


def quoted(text: str) -> str:
    """A user's text, short enough for a message."""
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'


def printable(text: str) -> str:
    """Text from outside, which must not break the line or drive the terminal."""
    return "".join(c if c.isprintable() else " " for c in text)
