"""Reads one library file. Any file may hold any of the sections."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from greta.library.entries import Entry
from greta.library.libraries import LibraryFile
from greta.library.yaml_clips import clip_path
from greta.library.yaml_faces import read_face, read_unit
from greta.library.yaml_gestures import read_gesture
from greta.library.yaml_hands import read_hand
from greta.library.yaml_lexicon import read_baseline, read_behavior_set, read_mood, read_qualifier
from greta.library.yaml_movements import read_gaze, read_movement
from greta.model.files import decode, read_bytes
from greta.model.hashes import sha256_of
from greta.model.yaml_tree import Node, check_version, parse_yaml

LIBRARY_VERSION = 1


def _each(read: Callable[[str, Node], Entry]) -> Callable[[Node], Sequence[Entry]]:
    return lambda section: [read(name, node) for name, node in section.mapping().items()]


SECTIONS: dict[str, Callable[[Node], Sequence[Entry]]] = {
    "intentions": _each(read_behavior_set),
    "qualifiers": _each(read_qualifier),
    "baseline": read_baseline,
    "moods": _each(read_mood),
    "gestures": _each(read_gesture),
    "hands": _each(read_hand),
    "head": _each(partial(read_movement, "head")),
    "torso": _each(partial(read_movement, "torso")),
    "shoulders": _each(partial(read_movement, "shoulders")),
    "gaze": _each(read_gaze),
    "faces": _each(read_face),
    "action_units": _each(read_unit),
}


def read_library(path: Path, intervals: Mapping[tuple[str, str, str], float] | None = None) -> LibraryFile:
    """Our YAML or Greta's XML, told apart by content. `intervals` scale Greta's heads and torsos."""
    return parse_library(read_bytes(path), path, intervals or {})


def parse_library(data: bytes, path: Path, intervals: Mapping[tuple[str, str, str], float]) -> LibraryFile:
    if path.suffix.lower() == ".xml" or is_xml(text := decode(data, str(path))):
        from greta.library.xml_reader import read_xml_library

        return read_xml_library(data, str(path), intervals)
    root = parse_yaml(text, str(path))
    check_version(root, LIBRARY_VERSION)
    fields = root.fields(("version",), (*SECTIONS, "origin"))
    sections = {name: SECTIONS[name](node) for name, node in fields.items() if name in SECTIONS}
    if not any(sections.values()):
        raise root.error("the file has no entries; it may be half written.")
    if "origin" in fields and fields["origin"].choice({"greta": True}):
        sections = {name: [replace(e, greta=True) for e in entries] for name, entries in sections.items()}
    gestures = fields["gestures"].mapping().values() if "gestures" in fields else ()
    clips = tuple(
        clip_path(n) for entry in gestures for key, n in entry.mapping().items() if key.lower() == "clip"
    )
    digest = sha256_of(b"".join([text.encode(), *map(Path.read_bytes, clips)]))
    return LibraryFile(sections, digest, needs=clips)


def is_xml(text: str) -> bool:
    return text.lstrip("\ufeff \t\n").startswith("<")
