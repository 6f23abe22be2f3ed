"""Where results are written, and in which formats."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from greta.export.formats import encode, export, suffix_of
from greta.export.stage import Output
from greta.model.diagnostics import Diagnostic

_SHOW_THE_AVATAR = frozenset(("html", "glb", "mp4"))


@dataclass(frozen=True, slots=True)
class Destination:
    folder: Path
    formats: tuple[str, ...]
    camera: str
    size: tuple[int, int]
    background: str

    def paths(self, name: str) -> dict[str, Path]:
        """By format."""
        return {each: self.folder / (name + suffix_of(each)) for each in self.formats}

    def write(self, result: Output, encoded: Mapping[str, bytes]) -> list[Path]:
        camera = self.camera or ("full" if result.recording.report.events else "upper")
        stage = replace(result.stage, camera=camera, size=self.size, background=self.background)
        return export(result.recording, stage, self.formats, self.folder, encoded)

    def warnings_of(self, result: Output) -> tuple[Diagnostic, ...]:
        """Its own, and those of its avatar if that is shown."""
        own = result.recording.report.diagnostics
        if _SHOW_THE_AVATAR.isdisjoint(self.formats):
            return own
        from greta.avatar.model import load_avatar

        return (*own, *load_avatar(result.stage.avatar, result.stage.skeleton).diagnostics)

    @property
    def portable_formats(self) -> tuple[str, ...]:
        """Those that another machine can encode, as they need no avatar or mesh file."""
        return tuple(name for name in self.formats if name not in (*_SHOW_THE_AVATAR, "arkit"))


def encode_all(result: Output, formats: Iterable[str]) -> dict[str, bytes]:
    wanted = (name for name in formats if name != "wav" or result.recording.audio is not None)
    contents = {name: encode(result.recording, result.stage, name) for name in wanted}
    return {name: data if isinstance(data, bytes) else b"".join(data) for name, data in contents.items()}
