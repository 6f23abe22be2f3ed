"""Greta's INI files: `KEY = value` lines, keys in any letter case, the last duplicate winning."""

import re
from pathlib import Path
from typing import NamedTuple

from greta.model.diagnostics import Diagnostic, Source
from greta.model.files import read_text
from greta.model.yaml_tree import Node

INI_VERSION = 1

TRAILING_COMMENT = re.compile(r"(?:^|\s)(?:#|//)\s.*")  # With space on both sides, so "take #2" is a name.


class Setting(NamedTuple):
    key: str
    value: str
    source: Source

    @property
    def node(self) -> Node:
        """The value, to be read as a number, a flag or a choice."""
        return Node(self.value, self.source.file, self.source.line)


class Ini(NamedTuple):
    settings: dict[str, Setting]
    diagnostics: tuple[Diagnostic, ...] = ()


def read_ini(path: Path) -> Ini:
    return parse_ini(read_text(path), str(path))


def parse_ini(text: str, name: str) -> Ini:
    settings: dict[str, Setting] = {}
    diagnostics = []
    for number, line in enumerate(text.split("\n"), 1):
        line, source = line.strip(), Source(name, number)
        key, equals, value = (part.strip() for part in line.partition("="))
        if not line or line.startswith(("#", ";", "//")) or (line[0] == "[" and not equals):
            continue
        if "\0" in line:
            raise source.error("syntax", "this is not a text file.")
        if not equals or not key:
            diagnostics.append(source.warning("syntax", f'expected "KEY = value"; "{line[:40]}" is skipped.'))
            continue
        value = TRAILING_COMMENT.sub("", value).rstrip()
        if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'":
            value = value[1:-1]
        settings[key.upper()] = Setting(key.upper(), value, source)
    version = settings.pop("VERSION", None)
    if version and version.node.number(1) > INI_VERSION:
        raise version.node.error(f"format version {version.value} needs a newer greta-agent.")
    return Ini(settings, tuple(diagnostics))
