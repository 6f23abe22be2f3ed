"""Where a command's results go: files, a browser, or standard output."""

import json
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from greta.cli._messages import note
from greta.export.formats import encode, export
from greta.export.stage import Output
from greta.model.diagnostics import Diagnostic
from greta.model.document import Document
from greta.runtime.preparer import Preparer
from greta.server.browser import open_page

if TYPE_CHECKING:
    from greta.runtime.streaming import Frame

_SHOW_THE_AVATAR = frozenset(("html", "glb", "mp4"))


@dataclass
class Destination:
    folder: Path
    formats: tuple[str, ...]
    stream: bool
    opens: bool
    camera: str
    size: tuple[int, int]
    background: str
    _told: set[Diagnostic] = field(default_factory=set, init=False)

    @classmethod
    def take_from(cls, options: dict[str, Any]) -> "Destination":
        """Removes its own options, which leaves those of the agent."""
        output = cls(**{item.name: options.pop(item.name) for item in fields(cls) if item.init})
        if output.camera or output.background:
            from greta.export.views import check_background, check_view

            check_view(output.camera or "upper")
            check_background(output.background)
        if output.opens and "html" not in output.formats:
            output.formats += ("html",)
        return output

    def tell(self, diagnostics: Iterable[Diagnostic]) -> None:
        """A fault in a library is told once, not with every document."""
        for diagnostic in diagnostics:
            if diagnostic not in self._told:
                self._told.add(diagnostic)
                note(str(diagnostic))

    def forget(self) -> None:
        self._told.clear()

    def save(self, take: Output) -> list[Path]:
        paths = self.write(take, {})
        self.tell(self.warnings_of(take))
        self.show(paths)
        return paths

    def write(self, take: Output, encoded: Mapping[str, bytes]) -> list[Path]:
        camera = self.camera or ("full" if take.recording.report.events else "upper")
        stage = replace(take.stage, camera=camera, size=self.size, background=self.background)
        return export(take.recording, stage, self.formats, self.folder, encoded)

    def warnings_of(self, take: Output) -> tuple[Diagnostic, ...]:
        """Its own, and those of its avatar if that is shown."""
        own = take.recording.report.diagnostics
        if _SHOW_THE_AVATAR.isdisjoint(self.formats):
            return own
        from greta.avatar.model import load_avatar

        stage = take.stage
        return (*own, *load_avatar(stage.avatar, stage.skeleton).diagnostics)

    def show(self, paths: Iterable[Path]) -> None:
        """Open the first player that is written, if that was asked for."""
        for path in paths:
            if self.opens and path.suffix == ".html":
                self.opens = False
                _show(path)

    @property
    def portable_formats(self) -> tuple[str, ...]:
        """Those that another machine can encode, as they need no avatar or mesh file."""
        return tuple(name for name in self.formats if name not in (*_SHOW_THE_AVATAR, "arkit"))

    @staticmethod
    def encoded(take: Output, formats: Iterable[str]) -> dict[str, bytes]:
        wanted = (name for name in formats if name != "wav" or take.recording.audio is not None)
        contents = {name: encode(take.recording, take.stage, name) for name in wanted}
        return {name: data if isinstance(data, bytes) else b"".join(data) for name, data in contents.items()}


def print_document(preparer: Preparer, document: Document, output: Destination) -> None:
    from greta.runtime.streaming import stream_document

    frames = stream_document(preparer.rehearse(document, preparer.situation()))
    output.tell(frames.diagnostics)
    print_frames(frames)


def print_frames(frames: Iterable["Frame"], avatar: str | None = None) -> None:
    """As JSON Lines, each as soon as it is made."""
    more = "" if avatar is None else f', "avatar": {json.dumps(avatar)}'
    for frame in frames:
        fap, bap = frame.fap.tolist(), frame.bap.tolist()
        sys.stdout.write(f'{{"frame": {frame.frame}, "fap": {fap}, "bap": {bap}{more}}}\n')
        sys.stdout.flush()


def _show(page: Path) -> None:
    opened = open_page(page.absolute().as_uri())
    note(f"{'Opened' if opened else 'Open this in a browser:'} {page.absolute()}")
