"""The rules for the buffers and textures that a rig file names: how large, and where."""

import os
from pathlib import Path

MAX_RIG_BYTES = 256_000_000


def is_inside(folder: Path, relative: str) -> bool:
    """Whether a path stays in the folder, links followed. A colon would name a drive or a scheme."""
    if ":" in relative or "\0" in relative or relative.startswith("/"):
        return False
    return Path(os.path.realpath(folder / relative)).is_relative_to(os.path.realpath(folder))


def is_file(path: Path) -> bool:
    return os.path.isfile(path)  # noqa: PTH113 (Path.is_file raises for a name that is too long)
