"""Writes library entries as Greta's XML, which has a file for each kind."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from lxml import etree

from greta.library import xml_shapes as shapes
from greta.library.entries import Face, GazeDirection, Movement, UnitShape
from greta.library.libraries import Libraries, Sections
from greta.library.xml_gesture_writer import write_gesture, write_hand_shape
from greta.library.xml_lexicon_writer import write_baseline, write_behavior_set, write_qualifier
from greta.library.xml_movements import AXES, Intervals, full_degrees, holds_last
from greta.library.xml_output import LOST_MEANING, Losses, MinorLoss, add
from greta.model.lxml_tree import Element

XML_FILES = {
    "intentions": ("LEXICON", "behaviorsets"),
    "qualifiers": ("QUALIFIERS", "qualifiers"),
    "baseline": ("BASELINE", "profile"),
    "gestures": ("GESTUARY", "gestuary"),
    "hands": ("HANDSHAPE_REPOSITORY", "HandShapes"),
    "head": ("HEADGESTURES", "HeadGestures"),
    "torso": ("TORSOGESTURES", "TorsoGestures"),
    "faces": ("FACELIBRARY", "facelibrary"),
    "gaze": ("FACELIBRARY", "facelibrary"),
    "action_units": ("AULIBRARY", "facelibrary"),
}
"""Each section's INI key and root element."""


def write_xml(
    sections: Sections, libraries: Libraries, intervals: Intervals
) -> tuple[dict[str, Element], Losses]:
    """The root of each file, by the INI key that names it; and what they cannot hold."""
    faces = {face.name.lower() for face in sections.get("faces", ())}
    writers: dict[str, Callable[[Element, Any, Losses], None]] = {
        "intentions": partial(write_behavior_set, libraries),
        "qualifiers": write_qualifier,
        "gestures": write_gesture,
        "hands": write_hand_shape,
        "head": partial(_movement, "head", intervals),
        "torso": partial(_movement, "torso", intervals),
        "faces": _face,
        "gaze": partial(_gaze, faces),
        "action_units": _unit,
    }
    roots: dict[str, Element] = {}
    losses = Losses()
    for section, entries in sections.items():
        if section not in XML_FILES:
            for entry in entries:
                losses.note(entry, {f"{section} (they are left out)": True})
            continue
        key, tag = XML_FILES[section]
        root = roots.setdefault(key, etree.Element(tag))
        if section == "baseline":
            write_baseline(root, entries)
            continue
        for entry in entries:
            try:
                writers[section](root, entry, losses)
            except ValueError:
                raise entry.source.error("invalid", "XML allows no control character in a name.") from None
            kept = (entry.name.rpartition("=")[2], *entry.also[: isinstance(entry, Movement)])
            others = any(name not in kept for name in entry.also)
            losses.note(entry, {LOST_MEANING: entry.means, 'other names ("also")': others})
    return roots, losses


def encode_xml(root: Element) -> bytes:
    return etree.tostring(root, xml_declaration=True, encoding="UTF-8", pretty_print=True)


def _movement(part: str, intervals: Intervals, root: Element, movement: Movement, losses: Losses) -> None:
    lexeme, poses = next(iter(movement.also), movement.name), movement.poses
    if len(poses) == 1 and movement.holds and not holds_last(part, poses, lexeme):
        points = [add(root, f"{part}DirectionShift", {"id": movement.name})]
    else:
        if not movement.holds and holds_last(part, poses, lexeme):
            poses = (*poses, {})
        repeats = {"repetition": movement.repeat} if movement.repeat > 1 else {}
        element = add(root, part, {"id": movement.name, "lexeme": lexeme, **repeats})
        points = [add(element, "KeyPoint") for _ in poses]
    for point, pose in zip(points, poses, strict=True):
        for name, axis in AXES[part].items():
            if angle := pose.get(axis.channel):
                direction = axis.positive if angle > 0 else axis.negative
                size = math.degrees(abs(angle)) / (full_degrees(part, name, direction, intervals) or math.inf)
                add(point, name, {"direction": direction, "min": size, "max": size})
    channels = {axis.channel for axis in AXES[part].values()}
    losses.note(
        movement,
        {
            "a movement's tempo": movement.tempo != 1,
            "the repeats of a torso": part == "torso" and movement.repeat > 1,
            "a head that moves and then holds": movement.holds and len(poses) > 1 and part == "head",
            "a thrust of the head, or a movement of two parts": any(pose.keys() - channels for pose in poses),
        },
    )


def _face(root: Element, face: Face, losses: Losses) -> None:
    kind, _, name = face.name.partition("=") if "=" in face.name else ("faceexp", "", face.name)
    element = add(root, "expression", {"class": kind, "instance": name})
    for unit in face.units:
        sides = {"BOTH": unit.left} if unit.left == unit.right else {"LEFT": unit.left, "RIGHT": unit.right}
        for side, intensity in sides.items():
            add(element, "action", {"name": f"AU{unit.number}", "intensity": intensity, "side": side})


def _gaze(faces: set[str], root: Element, gaze: GazeDirection, losses: Losses) -> None:
    if f"gaze={gaze.name}".lower() in faces:
        return
    element = add(root, "expression", {"class": "gaze", "instance": gaze.name})
    left, up = (
        math.degrees(gaze.look.left) / shapes.EYE_YAW_DEG,
        math.degrees(gaze.look.up) / shapes.EYE_PITCH_DEG,
    )
    units = {shapes.EYES_LEFT: left, shapes.EYES_RIGHT: -left, shapes.EYES_UP: up, shapes.EYES_DOWN: -up}
    for number in (number for number, intensity in units.items() if intensity > 0):
        add(element, "action", {"name": f"AU{number}", "intensity": units[number]})
    losses.note(gaze, {"a gaze's influence or glance": gaze.look.glance or gaze.look.influence != "auto"})


def _unit(root: Element, unit: UnitShape, losses: Losses) -> None:
    element = add(root, "actiondeclaration", {"name": f"AU{unit.name}"})
    for number, value in unit.faps.items():
        add(element, "fap", {"num": number, "value": round(value)})
    losses.note(unit, {MinorLoss("a FAP value's fraction"): any(value % 1 for value in unit.faps.values())})
