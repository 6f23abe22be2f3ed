"""Finds the shipped examples for someone who installed the package and has no checkout."""

import os
from pathlib import Path

from greta.model.files import DEFAULTS


def or_shipped(given: str | os.PathLike[str]) -> Path:
    """The path as given, or the shipped example that it names.

    Where the working folder has an `examples` of its own, a file that is missing there stays missing.
    """
    path = Path(given)
    if path.parts[:1] != ("examples",) or ".." in path.parts or os.path.lexists("examples"):
        return path
    # Path.exists would raise for a name that is too long.
    return DEFAULTS / path if os.path.exists(DEFAULTS / path) else path  # noqa: PTH110
