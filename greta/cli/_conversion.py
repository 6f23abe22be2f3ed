"""What `greta convert` is asked to do."""

from dataclasses import dataclass
from pathlib import Path

import click

from greta.characters.character import Character
from greta.cli._staging import set_stage
from greta.export.stage import Staging

LOOKS = ("avatar", "scene", "background", "camera")
"""The options that say how our character is shown."""


@dataclass(frozen=True, slots=True)
class Conversion:
    """The arguments of `greta convert`."""

    source: Path
    target: Path
    character: str | None
    ini: Path | None
    avatar: str | None
    scene: Path | None
    background: str
    camera: str | None
    size: tuple[int, int]
    rig: Path | None
    bone_map: Path | None
    clip: str | None
    face_id: int | None

    def stage(self, character: Character, usual_camera: str) -> Staging:
        look = {"camera": self.camera or usual_camera, "size": self.size, "background": self.background}
        return set_stage(character, self.avatar, self.scene, **look)

    def refuse(self, case: str, *options: str) -> None:
        for option in options:
            if getattr(self, option):
                raise click.UsageError(f"--{option.replace('_', '-')} has no effect {case}.")
