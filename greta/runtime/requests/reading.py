"""Tells what was sent to a live agent by its content."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from greta.characters.character import Character
from greta.mmu.instruction import flattened
from greta.model.diagnostics import Diagnostic, Source
from greta.model.document import BlockWarning, Document
from greta.model.fences import has_fenced_document, without_fence
from greta.model.files import decode, read_bytes, within_size
from greta.runtime.content import holds_instructions, is_annotation_file
from greta.runtime.instructions import InstructionFile, read_script
from greta.runtime.plain_text import document_of
from greta.runtime.preparer import Preparer
from greta.scene.tree import Scene

Content = str | bytes | os.PathLike[str]
"""A str is the document or the text itself."""

_XML = re.compile(r"[\s\ufeff]*<[?!A-Za-z_]")  # "<3 you too" is text.


class Read(NamedTuple):
    document: Document
    composition: str
    """The one that it asks for, or that is usual for its kind."""
    script: InstructionFile | None = None
    plain: bool = False
    """It was plain text."""


class Reader(NamedTuple):
    preparer: Preparer
    character: Character
    scene: Scene | None
    project: Path
    confined: bool = False
    """As for `read_script`. It does not hold for a file, which only the owner can send."""

    def read(self, content: Content, name: str | None, language: str | None) -> Read:
        label, path = name or "request", None
        if not isinstance(content, str | bytes):
            path = Path(content).absolute()
            if is_annotation_file(path):
                return Read(self.preparer.read(path, self.character)[0], "append")
            content, label = read_bytes(path), name or path.name
        text = content if isinstance(content, str) else decode(within_size(content, label), label)
        if holds_instructions(text):
            return self._instructions(path or text.encode(errors="replace"), label)
        if not _XML.match(without_fence(text) if has_fenced_document(text) else text):
            said = document_of(text, self.character, language=language, scene=self.scene, name=label)
            return Read(said, "append", plain=True)
        document = self.preparer.read(content, self.character, label)[0]
        if cause := refusal_among(document.diagnostics):
            raise Source(cause.file, cause.line).error(cause.code, cause.message)
        composition = document.composition or "blend"
        return Read(
            document, "merge" if document.dialect == "standard" and composition == "blend" else composition
        )

    def _instructions(self, given: Path | bytes, label: str) -> Read:
        # Only the program itself can name a file outside the project, and that file may name others.
        trusted = isinstance(given, Path) and not given.resolve().is_relative_to(self.project.resolve())
        script = read_script(
            given, label, None if trusted else self.project, self.confined and not isinstance(given, Path)
        )
        for line in script.dialogue[:1]:
            message = (
                "a dialogue is for several avatars. Run it with `greta run`, or send each agent its lines."
            )
            raise line.source.error("many-avatars", message)
        avatars = {each.avatar: each.source for each in flattened(script.instructions) if each.avatar}
        for source in list(avatars.values())[1:]:
            raise source.error("many-avatars", "these are for several avatars. Send each agent its own.")
        return Read(Document(label), "merge" if script.scene is None else "replace", script)


def refusal_among(diagnostics: tuple[Diagnostic, ...]) -> Diagnostic | None:
    """The warning that costs a BML 1.0 block as a whole."""
    return next((d for d in diagnostics if isinstance(d, BlockWarning) and d.refuses), None)
