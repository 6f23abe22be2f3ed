"""Reads one of Greta's XML libraries. Its root element tells which."""

from collections.abc import Callable, Sequence

from greta.library.entries import Entry, Face
from greta.library.libraries import LibraryFile
from greta.library.xml_entry import inside
from greta.library.xml_gestures import read_gesture
from greta.library.xml_lexicon import read_behavior_set, read_parameter_set, read_qualifier
from greta.library.xml_movements import AXES, Intervals, read_movement
from greta.library.xml_shapes import gaze_of, read_declaration, read_expression, read_hand_shape
from greta.model.diagnostics import Diagnostic, GretaError, Source
from greta.model.hashes import sha256_of
from greta.model.xml_tree import Tag, parse_xml

ROOTS = {
    "behaviorsets": {"behaviorset": "intentions"},
    "qualifiers": {"qualifier": "qualifiers"},
    "profile": {"parameter-set": "baseline"},
    "gestuary": {"gesture": "gestures"},
    "handshapes": {"handshape": "hands"},
    "headgestures": {"head": "head", "headdirectionshift": "head"},
    "torsogestures": {"torso": "torso", "torsodirectionshift": "torso"},
    "facelibrary": {"expression": "faces", "actiondeclaration": "action_units"},
}
"""The elements that each kind of file holds, and the section of each."""

_READERS: dict[str, Callable[[Tag], Entry | Sequence[Entry] | None]] = {
    "intentions": read_behavior_set,
    "qualifiers": read_qualifier,
    "baseline": read_parameter_set,
    "gestures": read_gesture,
    "hands": read_hand_shape,
    "faces": read_expression,
    "action_units": read_declaration,
}


def read_xml_library(data: bytes, name: str, intervals: Intervals) -> LibraryFile:
    """An entry that cannot be read costs only itself, as in Greta."""
    remarks: list[Diagnostic] = []
    root = Tag(parse_xml(data, name), name, remarks)
    if root.name not in ROOTS:
        message = f"<{root.name}> is not the root of a library. Expected one of: {', '.join(ROOTS)}."
        raise root.error("unknown-format", message)
    skipped = []
    sections: dict[str, list[Entry]] = {}
    for tag in inside(root, *ROOTS[root.name]):
        section = ROOTS[root.name][tag.name]
        try:
            found = read_movement(section, intervals, tag) if section in AXES else _READERS[section](tag)
        except GretaError as error:
            fault = error.diagnostic
            message = f"{fault.message} The <{tag.name}> on line {tag.source.line} is left out."
            skipped.append(Source(fault.file, fault.line).warning("skipped-entry", message))
            continue
        sections.setdefault(section, []).extend([found] if isinstance(found, Entry) else found or ())
    faces = (face for face in sections.get("faces", ()) if isinstance(face, Face))
    if gazes := [gaze for face in faces if (gaze := gaze_of(face))]:
        sections["gaze"] = [*gazes]
    return LibraryFile(sections, sha256_of(data), tuple(skipped), tuple(remarks), from_xml=True)
