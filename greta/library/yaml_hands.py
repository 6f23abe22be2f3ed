"""Hand shapes from and to YAML. Angles are degrees from a flat hand."""

import math
from collections.abc import Mapping
from operator import itemgetter
from typing import Any

from greta.library.entries import HandShape
from greta.library.yaml_entry import entry_fields, given
from greta.model.yaml_tree import Node
from greta.mpeg4.bap import FINGERS

# The joint, the axis and the sense of each angle.
_FINGER = {"base": (1, 2, 1), "middle": (2, 2, 1), "tip": (3, 2, 1)}
_FINGER |= {"spread": (1, 0, -1), "twist": (1, 1, 1), "cup": (0, 2, 1)}
_THUMB = {"close": (1, 0, 1), "oppose": (1, 2, 1), "twist": (1, 1, 1), "middle": (2, 0, 1), "tip": (3, 0, 1)}
_ANGLES = {"thumb": _THUMB, **dict.fromkeys(reversed(FINGERS), _FINGER)}
_BENDS = ("base", "middle", "tip")


def read_hand(name: str, node: Node) -> HandShape:
    """A digit is its list of bends, or a mapping with `bend` and the other angles."""
    common, fields = entry_fields(name, node, optional=_ANGLES)
    angles: dict[str, list[float]] = {}
    for digit, written in fields.items():
        bends, others = _keys(digit)
        parts = (
            {"bend": written} if isinstance(written.value, list) else written.fields((), ("bend", *others))
        )
        degrees = {key: parts[key].number(-180, 180) for key in others if key in parts}
        if "bend" in parts:
            degrees.update(zip(bends, parts["bend"].numbers(len(bends), -180, 180), strict=True))
        for key, (joint, axis, sense) in sorted(_ANGLES[digit].items(), key=itemgetter(1)):
            angles.setdefault(f"{digit}{joint}", [0.0] * 3)[axis] = sense * math.radians(degrees.get(key, 0))
    return HandShape(**common, angles={joint: (x, y, z) for joint, (x, y, z) in angles.items()})


def hand_degrees(shape: HandShape) -> dict[str, dict[str, float]]:
    """By digit and then by angle, to the hundredth of a degree that Greta's files are read to."""
    return {
        digit: {
            key: round(sense * math.degrees(shape.angles.get(f"{digit}{joint}", (0, 0, 0))[axis]), 2) + 0.0
            for key, (joint, axis, sense) in places.items()
        }
        for digit, places in _ANGLES.items()
    }


def hand_data(degrees: Mapping[str, Mapping[str, float]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for digit in _ANGLES:
        angles, (bends, others) = degrees.get(digit, {}), _keys(digit)
        bend, rest = [angles.get(key, 0) for key in bends], given(**{key: angles.get(key) for key in others})
        data[digit] = {"bend": bend} | rest if rest else bend
    return data


def _keys(digit: str) -> tuple[list[str], list[str]]:
    """The angles that `bend` lists, and the others."""
    return [key for key in _BENDS if key in _ANGLES[digit]], [
        key for key in _ANGLES[digit] if key not in _BENDS
    ]
