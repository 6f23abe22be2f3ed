"""Paths as INI files give them, often written on Windows."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize


def locate(written: str, folders: Sequence[Path]) -> Path:
    """The file under the first folder that has it, in any letter case; else where it should be."""
    relative = Path(written.strip().replace("\\", "/"))
    with suppress(RuntimeError, ValueError):  # "~draft.yaml" names a file, as there is no such user.
        relative = relative.expanduser()
    found = (_ignoring_case(folder / relative) for folder in folders)
    return next(filter(None, found), folders[0] / relative)


def yaml_files(folder: Path) -> list[Path]:
    """Editors keep their drafts and locks in hidden files beside the one being edited."""
    return [file for file in folder.glob("[!.]*") if file.suffix.lower() in (".yaml", ".yml")]


def _ignoring_case(path: Path) -> Path | None:
    try:
        if path.exists():
            return path
        found = Path(path.anchor)
        for name in path.parts[bool(path.anchor) :]:
            if not (found / name).exists():
                name = min(c.name for c in found.iterdir() if _folded(c.name) == _folded(name))
            found /= name
        return found
    except (OSError, ValueError):  # Also from `min`, where no name matches.
        return None


def _folded(name: str) -> str:
    """A folder that comes from macOS may have its accents as separate characters."""
    return normalize("NFD", name).casefold()
