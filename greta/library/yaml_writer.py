"""Writes what Greta's XML libraries can hold as our YAML."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from greta.library import entries as e
from greta.library.greta_arm import short_form
from greta.library.libraries import Sections
from greta.library.reader import LIBRARY_VERSION
from greta.library.sectors import AXES
from greta.library.yaml_entry import given
from greta.library.yaml_hands import hand_data, hand_degrees
from greta.library.yaml_movements import WORDS
from greta.library.yaml_text import BlockMapping, pairs
from greta.mpeg4.fap import FAPS

Data = dict[str, Any]


def write_yaml(sections: Sections) -> bytes:
    """The entries are those of `read_xml_library`, each name once."""
    data: Data = {"version": LIBRARY_VERSION, "origin": "greta"}
    for section, entries in sections.items():
        written = data[section] = BlockMapping()
        for entry in entries:
            if isinstance(entry, e.Baseline):
                modality, _, parameter = entry.name.partition(".")
                written.setdefault(modality, {})[parameter] = entry.value
            else:
                written[entry.name] = BlockMapping(given(also=entry.also) | _WRITERS[section](entry))
    return pairs(data).encode()


def _degrees(angle: float) -> float:
    return round(math.degrees(angle), 9)


def _gesture(gesture: e.Gesture) -> Data:
    data = {"kind": gesture.kind, "hands": gesture.hands, "stroke": _poses(gesture.poses)}
    return data | ({"leads": gesture.leads, "other": _poses(gesture.other)} if gesture.other else {})


def _poses(poses: Sequence[e.HandPose]) -> list[Data]:
    lines: list[Data] = []
    for before, pose in zip((None, *poses), poses, strict=False):
        line: Data = {"touch": pose.touch} if pose.touch else dict(zip(AXES, pose.position, strict=True))
        if pose.fixed != (before.fixed if before else (False,) * 3):
            line["fixed"] = tuple(axis for axis, fixed in zip(AXES, pose.fixed, strict=True) if fixed)
        line["shape"] = pose.shape
        for key, direction in (("palm", pose.palm), ("fingers", pose.fingers)):
            line[key] = short_form(direction) if direction else "free"
        line["openness"] = _degrees(pose.openness)
        lines.append(line | given(path=[_wave(swing) for swing in pose.path]))
    return lines


def _wave(swing: e.Swing) -> Data:
    size = given(outward=swing.size[0], up=swing.size[1], forward=swing.size[2])
    return given(wave=size, turns=swing.cycles, phase=_degrees(swing.phase), growth=swing.growth)


def _movement(part: str, movement: e.Movement) -> Data:
    words = {(channels[0], sign > 0): word for word, (sign, channels) in WORDS[part].items()}
    poses = [
        {words[channel, angle > 0]: _degrees(abs(angle)) for channel, angle in pose.items()}
        for pose in movement.poses
    ]
    held = {"pose": poses.pop()} if movement.holds else {}
    return given(moves=poses, repeat=movement.repeat * (movement.repeat > 1)) | held


def _gaze(gaze: e.GazeDirection) -> Data:
    left, up = _degrees(gaze.look.left), _degrees(gaze.look.up)
    return given(left=max(left, 0), right=max(-left, 0), up=max(up, 0), down=max(-up, 0))


def _face(face: e.Face) -> Data:
    return {"units": {str(unit.number): sides_data(unit.left, unit.right) for unit in face.units}}


def sides_data(left: float, right: float) -> float | Data:
    return left if left == right else {"left": left, "right": right}


def _behaviors(behaviors: e.BehaviorSet) -> Data:
    named = {other for slot in behaviors.slots for other in (*slot.needs, *slot.not_with)}
    return {"signals": [slot_data(slot, slot.id in named) for slot in behaviors.slots]}


def slot_data(slot: e.Slot, with_id: bool = True) -> Data:
    constraints = given(core=slot.core, id=with_id and slot.id, needs=slot.needs, not_with=slot.not_with)
    amount = {"amount": slot.amount} if slot.amount != 1 else {}
    return {str(slot.modality): _choices(slot.choices)} | constraints | amount


def _choices(choices: Sequence[e.Choice]) -> str | list[str] | Data:
    data: Data = {}
    for choice in choices:
        span = given(min=choice.shortest, max=choice.longest < math.inf and choice.longest)
        data[choice.name] = {"weight": choice.weight, **span} if span else choice.weight
    if any(value != 1 for value in data.values()):
        return data
    return list(data) if len(data) > 1 else choices[0].name


def _qualifier(qualifier: e.Qualifier) -> Data:
    steps = [
        {"set": f"{step.modality}.{step.parameter}", step.operator.lower(): step.operands}
        for step in qualifier.modulations
    ]
    return {"steps": steps}


_WRITERS: dict[str, Callable[[Any], Data]] = {
    "intentions": _behaviors,
    "qualifiers": _qualifier,
    "gestures": _gesture,
    "hands": lambda shape: hand_data(hand_degrees(shape)),
    "head": partial(_movement, "head"),
    "torso": partial(_movement, "torso"),
    "gaze": _gaze,
    "faces": _face,
    "action_units": lambda unit: {"faps": {FAPS[n - 1].name: value for n, value in unit.faps.items()}},
}
