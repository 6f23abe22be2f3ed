"""Finds what would miss an entry: other entries, the character's settings, and the project's documents."""

import re
from collections.abc import Iterator
from itertools import islice

from greta.characters.character import Character
from greta.library.entries import BehaviorSet, Entry, Face, Gesture, Mood
from greta.library.lookup import find_exact
from greta.library.references import name_uses
from greta.model.diagnostics import GretaError
from greta.model.files import read_text
from greta.studio.common.messages import Reference
from greta.studio.common.workspace import Workspace

_MOST_DOCUMENTS = 2000
_NOUNS = {BehaviorSet: "intention", Gesture: "gesture", Face: "face", Mood: "mood"}
_DOCUMENT = re.compile(r"<(?:\w+:)?(?:bml|fml)\b", re.IGNORECASE)


def referrers(workspace: Workspace, character: Character, section: str, entry: Entry) -> list[Reference]:
    table = character.libraries.of(section)
    users = dict.fromkeys(
        user
        for _, name, searched, user, _ in name_uses(character.libraries)
        if searched is table and find_exact(table, name) is entry
    )
    found = [
        Reference(
            what=f"{_NOUNS[type(user)]} {user.name}",
            where=workspace.place(user.source),
            link="" if isinstance(user, Mood) else f"{_NOUNS[type(user)]}/{user.name}",
        )
        for user in users
    ]
    if character.manner.rest is entry:
        where = workspace.place(character.settings["REST"].source)
        found.append(Reference(what=f"the rest pose of {character.name}", where=where))
    return found + list(mentions(workspace, _pattern(section, entry.name)))


def _pattern(section: str, name: str) -> str:
    if section == "intentions":
        tag, _, kind = name.rpartition("-")
        return rf"<{re.escape(tag)}\b[^>]*type\s*=\s*[\"']{re.escape(kind)}[\"']"
    attribute = "au" if section == "action_units" else "lexeme"
    bare = re.escape(name.rpartition("=")[2])
    return rf"\b{attribute}\s*=\s*[\"']{bare}[\"']|[=>]{bare}\s*</reference>"


def mentions(workspace: Workspace, pattern: str) -> Iterator[Reference]:
    """The project's FML and BML documents in which a regular expression matches."""
    for path in islice(workspace.files((".xml", ".bml", ".fml")), _MOST_DOCUMENTS):
        try:
            text = read_text(path)
        except GretaError:
            continue
        if _DOCUMENT.search(text, 0, 4000) and (match := re.search(pattern, text, re.IGNORECASE)):
            line = text.count("\n", 0, match.start()) + 1
            yield Reference(what="a document", where=f"{workspace.label(path)}:{line}")
