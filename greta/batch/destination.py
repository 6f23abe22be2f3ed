"""Where results are written, and in which formats."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from greta.export.cast import VIDEO_FORMATS, formats_of, members
from greta.export.formats import ROBOT_FORMATS, encode, export, formats_for, suffix_of
from greta.export.receipt import Provenance
from greta.export.stage import Output
from greta.model.diagnostics import Diagnostic, Source
from greta.model.frozen import frozen

_SHOW_THE_AVATAR = frozenset(("html", "glb", "mp4", "webm", "mov", "work-html"))
_NEED_MODELS = _SHOW_THE_AVATAR | {"arkit", *ROBOT_FORMATS}


@frozen
class Destination:
    folder: Path
    formats: tuple[str, ...]
    camera: str
    size: tuple[int, int]
    background: str

    def paths(self, name: str) -> dict[str, Path]:
        """By format."""
        return {each: self.folder / (name + suffix_of(each)) for each in self.formats}

    def within(self, folder: str) -> "Destination":
        return replace(self, folder=self.folder / folder)

    def among_several(self, result: Output) -> "Destination":
        """For one avatar of several, or for them all. A camera for several makes just the one video."""
        formats = formats_of(result.stage, self.formats)
        if result.stage.cast or not self.camera:
            return replace(self, formats=formats)
        from greta.export.views import is_for_several

        if is_for_several(self.camera):
            formats = tuple(name for name in formats if name not in VIDEO_FORMATS)
            return replace(self, formats=formats, camera="")
        return replace(self, formats=formats)

    def files_of(self, result: Output) -> list[Path]:
        paths = self.paths(result.recording.name)
        return [paths[name] for name in formats_for(result.recording, self.formats)]

    def write(
        self, result: Output, encoded: Mapping[str, bytes], provenance: Provenance | None = None
    ) -> list[Path]:
        usual = (
            result.stage.camera
            if result.stage.cast
            else "full"
            if result.recording.report.events
            else "upper"
        )
        stage = replace(result.stage, camera=self.camera or usual, size=self.size, background=self.background)
        return export(result.recording, stage, self.formats, self.folder, encoded, provenance)

    def warnings_of(self, result: Output) -> tuple[Diagnostic, ...]:
        """Once it is written: its own, and those of its avatar if that is shown."""
        own = result.recording.report.diagnostics
        sound = self.paths(result.recording.name).get("wav")
        if sound and result.recording.audio is None and os.path.lexists(sound):
            message = "there is no speech, but this file is left as it is. Players will take it for the sound"
            own += (Source(str(sound)).warning("other-sound", f"{message}; move it, or use another --out."),)
        shown = not _SHOW_THE_AVATAR.isdisjoint(self.formats)
        if not shown and set(ROBOT_FORMATS).isdisjoint(self.formats):
            return own
        from greta.export.looks import avatar_warnings

        stages = (stage for _, stage in members(*result))
        return (*own, *(each for s in stages for each in avatar_warnings(s, shown)))

    @property
    def needs_models(self) -> bool:
        """Whether an avatar's or a mesh's file is read."""
        return not _NEED_MODELS.isdisjoint(self.formats)

    @property
    def portable_formats(self) -> tuple[str, ...]:
        """Those that another machine can encode, as they need no avatar or mesh file, and link to none."""
        return tuple(name for name in self.formats if name not in (*_NEED_MODELS, "eaf"))


def encode_all(result: Output, formats: Iterable[str]) -> dict[str, bytes]:
    wanted = formats_for(result.recording, formats_of(result.stage, formats))
    contents = {name: encode(result.recording, result.stage, name) for name in wanted}
    return {name: data if isinstance(data, bytes) else b"".join(data) for name, data in contents.items()}
