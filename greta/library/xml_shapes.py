"""Greta's hand shapes, faces and action units, read."""

import math
import re

from greta.library.entries import Face, GazeDirection, HandShape, UnitShape, Vector
from greta.library.xml_entry import common, inside, required
from greta.model.diagnostics import quoted
from greta.model.document import ActionUnit, Look
from greta.model.xml_tree import Tag
from greta.mpeg4.bap import BAPS, FINGERS

# For each joint of a hand, the axes that BAPs turn it about.
HAND_AXES = {
    joint: {bap.axis for bap in BAPS if bap.joint == f"r_{joint}"}
    for joint in ("thumb1", "thumb2", "thumb3", *(f"{finger}{n}" for finger in FINGERS for n in range(4)))
}
THUMB_OUT_DEG = 30.0  # At zero, the thumb of Greta's skeleton stands this much further out than ours.
EYES_LEFT, EYES_RIGHT, EYES_UP, EYES_DOWN = 61, 62, 63, 64
EYE_YAW_DEG, EYE_PITCH_DEG = 34.0, 23.0  # How far those units turn the eyes of Greta's Camille.

_UNIT = re.compile(r"(?:AU)?\s*(\d{1,4})", re.IGNORECASE)
_SIDES = {"both": (1, 1), "left": (1, 0), "right": (0, 1)}


def read_hand_shape(tag: Tag) -> HandShape:
    name = required(tag, "id")
    angles: dict[str, Vector] = {"thumb1": (math.radians(-THUMB_OUT_DEG), 0.0, 0.0)}
    for element in inside(tag, *(f"r_{joint}" for joint in HAND_AXES)):
        joint = element.name[2:]
        degrees = [element.number(key, 0.0) * (axis in HAND_AXES[joint]) for axis, key in enumerate("xyz")]
        degrees[0] -= THUMB_OUT_DEG * (joint == "thumb1")
        x, y, z = (math.radians(round(math.remainder(angle, 360), 2)) for angle in degrees)
        angles[joint] = x, y, z
    return HandShape(**common(tag, name), angles=angles)


def read_expression(tag: Tag) -> Face:
    """One of the usual class goes by its bare name, so that it replaces our face of that name."""
    kind, bare = tag.text("class") or "faceexp", required(tag, "instance")
    units: dict[int, ActionUnit] = {}
    for action in inside(tag, "action"):
        number, intensity = _unit_number(action), action.number("intensity", 1.0, 0, 2)
        left, right = (intensity * share for share in action.choice("side", _SIDES, (1, 1)))
        before = units.get(number, ActionUnit(number, 0.0, 0.0))
        units[number] = ActionUnit(number, max(left, before.left), max(right, before.right))
    name = bare if kind.lower() == "faceexp" else f"{kind}={bare}"
    return Face(**common(tag, name), units=tuple(units.values()))


def gaze_of(face: Face) -> GazeDirection | None:
    """Greta keeps its directions of gaze in the face library, as action units of the eyes."""
    kind, _, name = face.name.partition("=")
    units = {unit.number: max(unit.left, unit.right) for unit in face.units}
    left, right, up, down = (units.get(n, 0.0) for n in (EYES_LEFT, EYES_RIGHT, EYES_UP, EYES_DOWN))
    if kind.lower() != "gaze" or not name or (units and not any((left, right, up, down))):
        return None
    yaw, pitch = (
        math.radians(round(a, 2)) for a in ((left - right) * EYE_YAW_DEG, (up - down) * EYE_PITCH_DEG)
    )
    return GazeDirection(name=name, source=face.source, greta=True, look=Look(yaw, pitch))


def read_declaration(tag: Tag) -> UnitShape:
    number, faps = _unit_number(tag), {}
    for fap in inside(tag, "fap"):
        which = fap.to_number("num", required(fap, "num"))
        if which in range(3, 69):
            faps[int(which)] = fap.number("value", 0.0, -400_000, 400_000)
        else:
            fap.warn("out-of-range", f"{which:g} is not one of FAPs 3 to 68, and is skipped.")
    return UnitShape(**common(tag, str(number)), faps=faps)


def _unit_number(tag: Tag) -> int:
    name = required(tag, "name")
    if found := _UNIT.fullmatch(name):
        return int(found[1])
    raise tag.error("invalid", f'an action unit is named as in "AU12", not {quoted(name)}.')
