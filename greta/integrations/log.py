"""What the adapters tell the operator. Peers' text stays on one line and cannot drive the terminal."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from greta.model.diagnostics import printable

_LOG = logging.getLogger("greta.integrations")
_LONGEST = 400


@contextmanager
def shown() -> Iterator[None]:
    """On standard error, unless the program has set up logging itself."""
    handler, level = logging.StreamHandler(), _LOG.level
    if not _LOG.hasHandlers():
        _LOG.addHandler(handler)
        _LOG.setLevel(logging.INFO)
    try:
        yield
    finally:
        _LOG.removeHandler(handler)
        _LOG.setLevel(level)


def note(who: str, message: object, level: int = logging.INFO) -> None:
    _LOG.log(level, "%s", printable(f"{who}: {message}"[:_LONGEST]))


def warn(who: str, message: object) -> None:
    note(who, message, logging.WARNING)
