"""Pickles that a machine with another operating system can load."""

import copyreg
import io
import pickle
from collections.abc import Callable
from pathlib import Path


def dumps(content: object) -> bytes:
    """As `pickle.dumps`, whose WindowsPath cannot be made on Linux, nor its PosixPath on Windows."""
    packed = io.BytesIO()
    pickler = pickle.Pickler(packed)
    pickler.dispatch_table = {**copyreg.dispatch_table, type(Path()): _as_text}
    pickler.dump(content)
    return packed.getvalue()


def _as_text(path: Path) -> tuple[Callable[[str], Path], tuple[str]]:
    return _from_text, (path.as_posix(),)


def _from_text(text: str) -> Path:
    return Path(text)
