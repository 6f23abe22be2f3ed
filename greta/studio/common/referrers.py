"""Finds what would miss an entry: other entries, the character's settings, and the project's documents."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from greta.characters.character import Character
from greta.library.entries import Entry
from greta.library.lookup import find_exact
from greta.model.diagnostics import GretaError
from greta.model.files import read_text
from greta.studio.common.messages import Reference
from greta.studio.common.workspace import Workspace

_MOST_DOCUMENTS = 2000
_DOCUMENT = re.compile(r"<(?:\w+:)?(?:bml|fml)\b", re.IGNORECASE)


def referrers(workspace: Workspace, character: Character, section: str, entry: Entry) -> list[Reference]:
    table = getattr(character.libraries, section)
    found = [
        Reference(
            what=f"{noun} {user.name}",
            where=f"{workspace.label(user.source.file)}:{user.source.line}",
            link=f"{kind}/{user.name}" if kind else "",
        )
        for kind, noun, user, names in _users(character, section)
        if any(find_exact(table, name) is entry for name in names)
    ]
    if character.manner.rest is entry:
        source = character.settings["REST"].source
        where = f"{workspace.label(source.file)}:{source.line}"
        found.append(Reference(what=f"the rest pose of {character.name}", where=where))
    return found + list(mentions(workspace, _pattern(section, entry.name)))


def _users(character: Character, section: str) -> Iterator[tuple[str, str, Entry, list[str]]]:
    libraries = character.libraries
    for behaviors in libraries.intentions:
        slots = (s for s in behaviors.slots if libraries.of(s.modality) is getattr(libraries, section))
        yield "intention", "intention", behaviors, [choice.name for slot in slots for choice in slot.choices]
    if section == "hands":
        for gesture in libraries.gestures:
            yield "gesture", "gesture", gesture, [pose.shape for pose in (*gesture.poses, *gesture.other)]
    elif section == "action_units":
        for face in libraries.faces:
            yield "face", "face", face, [str(unit.number) for unit in face.units]
    elif section == "faces":
        for mood in libraries.moods:
            yield "", "mood", mood, [mood.face]


def _pattern(section: str, name: str) -> str:
    if section == "intentions":
        tag, _, kind = name.rpartition("-")
        return rf"<{re.escape(tag)}\b[^>]*type\s*=\s*[\"']{re.escape(kind)}[\"']"
    attribute = "au" if section == "action_units" else "lexeme"
    bare = re.escape(name.rpartition("=")[2])
    return rf"\b{attribute}\s*=\s*[\"']{bare}[\"']|[=>]{bare}\s*</reference>"


def mentions(workspace: Workspace, pattern: str) -> Iterator[Reference]:
    """The project's FML and BML documents in which a regular expression matches."""
    for path in islice(_documents(workspace), _MOST_DOCUMENTS):
        try:
            text = read_text(path)
        except GretaError:
            continue
        if _DOCUMENT.search(text, 0, 4000) and (match := re.search(pattern, text, re.IGNORECASE)):
            line = text.count("\n", 0, match.start()) + 1
            yield Reference(what="a document", where=f"{workspace.label(path)}:{line}")


def _documents(workspace: Workspace) -> Iterator[Path]:
    paths = (path for path in workspace.walk() if path.suffix.lower() in (".xml", ".bml", ".fml"))
    return (path for path in paths if workspace.owns(path) and path.is_file())
