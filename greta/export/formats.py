"""The table of output formats. A format's module is imported only when it is asked for."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from greta.model.diagnostics import Source, did_you_mean
from greta.model.files import write_files
from greta.model.result import Recording

if TYPE_CHECKING:
    from greta.export.stage import Staging


@dataclass(frozen=True, slots=True)
class _Format:
    """`greta.export.<module>.encode_<name>(recording, stage)` gives the content of a file."""

    suffix: str
    module: str


_TABLE = {
    "fap": _Format(".fap", "plain"),
    "bap": _Format(".bap", "plain"),
    "wav": _Format(".wav", "plain"),
    "json": _Format(".json", "plain"),
    "html": _Format(".html", "player"),
    "glb": _Format(".glb", "glb"),
    "bvh": _Format(".bvh", "bvh"),
    "arkit": _Format(".arkit.csv", "arkit"),
    "csv": _Format(".csv", "joint_table"),
    "mp4": _Format(".mp4", "video"),
    "svg": _Format(".svg", "timeline_svg"),
}

FORMATS = tuple(_TABLE)
DEFAULT_FORMATS = ("fap", "bap", "wav", "json")


def suffix_of(name: str) -> str:
    """How a format's files end, with the dot."""
    return _find(name).suffix


def format_of(path: Path) -> str | None:
    """The format that a file's name calls for. The longest suffix wins, so .arkit.csv is not csv."""
    fitting = [name for name in FORMATS if path.name.lower().endswith(suffix_of(name))]
    return max(fitting, key=lambda name: len(suffix_of(name)), default=None)


def encode(recording: Recording, stage: "Staging", name: str) -> bytes | Iterable[bytes]:
    """The content of one file, for `write_files`."""
    module = import_module(f"greta.export.{_find(name).module}")
    content: bytes | Iterable[bytes] = getattr(module, f"encode_{name}")(recording, stage)
    return content


def export(
    recording: Recording,
    stage: "Staging",
    formats: Sequence[str],
    folder: Path,
    encoded: Mapping[str, bytes] | None = None,
) -> list[Path]:
    """Write `folder/<recording.name><suffix>` for each format, all or none. No audio means no wav.

    `encoded` has the formats whose content is already made.
    """
    paths = {name: folder / (recording.name + suffix_of(name)) for name in formats}
    silent = paths.pop("wav") if "wav" in paths and recording.audio is None else None
    write_files(
        {path: (encoded or {}).get(name) or encode(recording, stage, name) for name, path in paths.items()}
    )
    if silent is not None:
        # Players pair files by name, and would play an earlier run's sound with these frames.
        with suppress(OSError):
            silent.unlink()
    return list(paths.values())


def _find(name: str) -> _Format:
    if name not in _TABLE:
        raise Source().error("unknown-format", f'no format "{name}".{did_you_mean(name, FORMATS)}')
    return _TABLE[name]
