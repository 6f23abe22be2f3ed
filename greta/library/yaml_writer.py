"""Writes what Greta's XML libraries can hold as our YAML."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import yaml

from greta.library import entries as e
from greta.library.greta_arm import short_form
from greta.library.libraries import Sections
from greta.library.reader import LIBRARY_VERSION
from greta.library.yaml_movements import WORDS
from greta.model.score import Posture
from greta.mpeg4.bap import FINGERS
from greta.mpeg4.fap import FAPS

Data = dict[Any, Any]

_AXES = ("side", "height", "distance")
_WIDTH = 4096  # A pose reads best on one line.


class _FlowMapping(Data):
    """A mapping that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(
    _FlowMapping, lambda d, line: d.represent_mapping("tag:yaml.org,2002:map", line, True)
)
_Dumper.add_representer(tuple, lambda d, row: d.represent_sequence("tag:yaml.org,2002:seq", row, True))
_Dumper.add_representer(
    float,
    lambda d, x: d.represent_int(int(x)) if round(x, 12).is_integer() else d.represent_float(round(x, 12)),
)


def write_yaml(sections: Sections) -> bytes:
    """The entries are those of `read_xml_library`, each name once."""
    data: Data = {"version": LIBRARY_VERSION, "origin": "greta"}
    for section, entries in sections.items():
        if section == "baseline":
            data[section] = _baseline(entries)
        else:
            write = _WRITERS[section]
            data[section] = {entry.name: _given(also=entry.also) | write(entry) for entry in entries}
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH).encode()


def _given(**values: Any) -> _FlowMapping:
    """Without what is zero or empty, which is the default throughout."""
    return _FlowMapping({key: value for key, value in values.items() if value})


def _degrees(angle: float) -> float:
    return round(math.degrees(angle), 9)


def _gesture(gesture: e.Gesture) -> Data:
    data = {"kind": gesture.kind, "hands": gesture.hands, "stroke": _poses(gesture.poses)}
    return data | ({"leads": gesture.leads, "other": _poses(gesture.other)} if gesture.other else {})


def _poses(poses: Sequence[e.HandPose]) -> list[Data]:
    lines: list[Data] = []
    for before, pose in zip((None, *poses), poses, strict=False):
        line = _FlowMapping({"touch": pose.touch} if pose.touch else zip(_AXES, pose.position, strict=True))
        if pose.fixed != (before.fixed if before else (False,) * 3):
            line["fixed"] = tuple(axis for axis, fixed in zip(_AXES, pose.fixed, strict=True) if fixed)
        line["shape"] = pose.shape
        for key, direction in (("palm", pose.palm), ("fingers", pose.fingers)):
            line[key] = short_form(direction) if direction else "free"
        line["openness"] = _degrees(pose.openness)
        line.update(_given(path=[_wave(swing) for swing in pose.path]))
        lines.append(line)
    return lines


def _wave(swing: e.Swing) -> Data:
    size = _given(outward=swing.size[0], up=swing.size[1], forward=swing.size[2])
    return _given(wave=size, turns=swing.cycles, phase=_degrees(swing.phase), growth=swing.growth)


def _hand(shape: e.HandShape) -> Data:
    def angle(joint: str, axis: int) -> float:
        return _degrees(shape.angles.get(joint, (0.0, 0.0, 0.0))[axis])

    close, twist, oppose = (angle("thumb1", axis) for axis in range(3))
    bend = angle("thumb2", 0), angle("thumb3", 0)
    data = {"thumb": _given(bend=bend, close=close, twist=twist, oppose=oppose)}
    for name in FINGERS:
        bends, base = tuple(angle(f"{name}{joint}", 2) for joint in "123"), f"{name}1"
        data[name] = _given(
            bend=bends, spread=-angle(base, 0), twist=angle(base, 1), cup=angle(f"{name}0", 2)
        )
    return data


def _movement(part: str) -> Callable[[e.Movement], Data]:
    words = {(channels[0], sign > 0): word for word, (sign, channels) in WORDS[part].items()}

    def line(pose: Mapping[Posture, float]) -> Data:
        return _FlowMapping(
            {words[channel, angle > 0]: _degrees(abs(angle)) for channel, angle in pose.items()}
        )

    def write(movement: e.Movement) -> Data:
        poses = [line(pose) for pose in movement.poses]
        held = {"pose": poses.pop()} if movement.holds else {}
        return _given(moves=poses, repeat=movement.repeat * (movement.repeat > 1)) | held

    return write


def _gaze(gaze: e.GazeDirection) -> Data:
    left, up = _degrees(gaze.look.left), _degrees(gaze.look.up)
    return _given(left=max(left, 0), right=max(-left, 0), up=max(up, 0), down=max(-up, 0))


def _face(face: e.Face) -> Data:
    units = {
        u.number: u.left if u.left == u.right else {"left": u.left, "right": u.right} for u in face.units
    }
    return {"units": _FlowMapping(units)}


def _behaviors(behaviors: e.BehaviorSet) -> Data:
    named = {other for slot in behaviors.slots for other in (*slot.needs, *slot.not_with)}
    signals = [
        _FlowMapping(
            {slot.modality: _choices(slot.choices)}
            | _given(
                core=slot.core, id=slot.id * (slot.id in named), needs=slot.needs, not_with=slot.not_with
            )
        )
        for slot in behaviors.slots
    ]
    return {"signals": signals}


def _choices(choices: Sequence[e.Choice]) -> str | Data:
    data: Data = {}
    for choice in choices:
        span = _given(min=choice.shortest, max=choice.longest < math.inf and choice.longest)
        data[choice.name] = {"weight": choice.weight, **span} if span else choice.weight
    return choices[0].name if list(data.values()) == [1] else data


def _qualifier(qualifier: e.Qualifier) -> Data:
    steps = [
        _FlowMapping({"set": f"{step.modality}.{step.parameter}", step.operator.lower(): step.operands})
        for step in qualifier.modulations
    ]
    return {"steps": steps}


def _baseline(entries: Sequence[Any]) -> Data:
    data: Data = {}
    for entry in entries:
        modality, _, parameter = entry.name.partition(".")
        data.setdefault(modality, _FlowMapping())[parameter] = entry.value
    return data


_WRITERS: dict[str, Callable[[Any], Data]] = {
    "intentions": _behaviors,
    "qualifiers": _qualifier,
    "gestures": _gesture,
    "hands": _hand,
    "head": _movement("head"),
    "torso": _movement("torso"),
    "gaze": _gaze,
    "faces": _face,
    "action_units": lambda unit: {
        "faps": _FlowMapping({FAPS[n - 1].name: value for n, value in unit.faps.items()})
    },
}
