"""Lines for the user, on standard error."""

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

import click

from greta.model.diagnostics import Diagnostic


def note(line: str) -> None:
    """The work goes on when nobody reads any more, as after `2>&1 | head`."""
    try:
        click.echo(line, err=True)
    except OSError:
        silence(sys.stderr)


def warn(diagnostics: Iterable[Diagnostic]) -> None:
    for line in dict.fromkeys(map(str, diagnostics)):
        note(line)


def silence(stream: TextIO) -> None:
    """For a stream that has failed: Python would flush it again on exit, and complain."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
