"""What the adapters tell the operator. Peers' text stays on one line and cannot drive the terminal."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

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


def note(who: str, message: object) -> None:
    _LOG.info("%s", _line(who, message))


def warn(who: str, message: object) -> None:
    _LOG.warning("%s", _line(who, message))


def _line(who: str, message: object) -> str:
    return "".join(c if c.isprintable() else " " for c in f"{who}: {message}"[:_LONGEST])
