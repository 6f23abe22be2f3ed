"""A URDF file's elements through ROS's own parser, with the checks and line numbers that it lacks."""

import math
from typing import Any

import numpy as np
from urdf_parser_py import xml_reflection
from urdf_parser_py.xml_reflection import core

from greta.geometry.rotation import from_quaternion, to_euler
from greta.ik.checks import LARGEST
from greta.model.diagnostics import Diagnostic, Source, did_you_mean, nearest, quoted
from greta.model.lxml_tree import Element, source_of

# It would print each tag that a simulator has added.
core.on_error = xml_reflection.on_error = lambda _message: None

_TYPES = ("revolute", "continuous", "prismatic", "fixed", "floating", "planar")
_SHAPES = ("box", "cylinder", "sphere", "mesh")
_UNUSED = ("collision", "inertia", "dynamics", "calibration", "texture")
_ONCE = {
    "joint": ("parent", "child", "origin", "axis", "limit", "safety_controller", "mimic"),
    "inertial": ("origin", "mass"),
    "visual": ("origin", "geometry"),
}
_NUMBERS = {
    "origin": {"xyz": 3, "rpy": 3, "quat_xyzw": 4},
    "axis": {"xyz": 3},
    "limit": {"lower": 1, "upper": 1, "velocity": 1},
    "safety_controller": {"soft_lower_limit": 1, "soft_upper_limit": 1},
    "mimic": {"multiplier": 1, "offset": 1},
    "mass": {"value": 1},
    "box": {"size": 3},
    "cylinder": {"radius": 1, "length": 1},
    "sphere": {"radius": 1},
    "mesh": {"scale": 3},
    "color": {"rgba": 4},
}
_LIMITS = ("limit", "safety_controller")  # Some write 1e16 for none.
_NEEDS = {"parent": "link", "child": "link", "mimic": "joint", "mass": "value", "axis": "xyz"}
_XACRO = "this is xacro, which must be expanded first: pip install xacro; xacro FILE > robot.urdf"


class UrdfElements:
    def __init__(self, root: Element, name: str) -> None:
        self.name = name
        self.warnings: list[Diagnostic] = []
        for element in root.iter():
            if "xacro" in str(element.tag):
                raise self.source(element).error("xacro", _XACRO)
            element.tag = str(element.tag).rpartition("}")[2]  # ROS knows no namespaces.
        if root.tag != "robot":
            message = f"not URDF: the root element must be <robot>, not <{root.tag!s}>."
            raise self.source(root).error("syntax", message)

    def source(self, element: Element) -> Source:
        return source_of(element, self.name)

    def parsed(self, element: Element, kind: Any) -> Any:
        for unused in list(element.iter(*_UNUSED)):
            unused.getparent().remove(unused)  # type: ignore[union-attr]
        for holder in list(element.iter(*_ONCE)):
            self.check_children(holder)
        for part in element.iter():
            self.check_attributes(part)
            if part.tag == "limit":  # ROS requires both, and other programs do not.
                part.attrib.update({"effort": "0", "velocity": part.get("velocity", "0")})
            elif part.tag == "safety_controller":
                part.attrib.update({"k_position": "0", "k_velocity": "0"})
            elif part.tag == "origin" and (turn := part.attrib.pop("quat_xyzw", "")):
                part.set("rpy", self.as_rpy(part, turn))
            elif part.tag == "material":
                part.set("name", part.get("name", ""))
        try:
            return kind.from_xml(element, core.Path(element.tag))
        except Exception as error:  # The parser raises this very class.
            cause = str(getattr(error, "e", error)).strip().split("\n")[0]
            message = f'cannot read the {element.tag!s} "{element.get("name")}": {cause}.'
            raise self.source(element).error("invalid", message) from None

    def as_rpy(self, origin: Element, quaternion: str) -> str:
        """The parser does not know URDF 1.1."""
        values = np.array(quaternion.split(), float)
        if "rpy" in origin.attrib or not values.any():
            message = "<origin> takes either rpy, or a quat_xyzw that is not all zeros."
            raise self.source(origin).error("invalid", message)
        return " ".join(map(repr, to_euler(from_quaternion(values / np.linalg.norm(values))).tolist()))

    def check_children(self, element: Element) -> None:
        """The parser skips a misspelt tag in silence, and takes the last of two where ROS takes the first."""
        known = _ONCE[str(element.tag)]
        for child in list(element):
            tag, source = str(child.tag), self.source(child)
            if tag in known and child is not element.find(tag):
                self.warnings.append(source.warning("duplicate", f"a second <{tag}> is left out."))
                element.remove(child)
            elif tag not in known and (meant := nearest(tag, known)) and element.find(meant) is None:
                message = f"<{tag}> is left out. Did you mean <{meant}>?"
                self.warnings.append(source.warning("unknown-element", message))

    def check_attributes(self, element: Element) -> None:
        """The parser takes NaN for a number, and names no line."""
        tag = str(element.tag)
        counts = _NUMBERS.get(tag, {})
        if tag in _NEEDS and not element.get(_NEEDS[tag]):
            raise self.source(element).error("invalid", f'<{tag}> needs "{_NEEDS[tag]}".')
        if tag == "geometry" and (len(element) != 1 or element[0].tag not in _SHAPES):
            message = f"<geometry> must hold one of: {', '.join(_SHAPES)}."
            raise self.source(element).error("invalid", message)
        if tag == "joint" and (kind := element.get("type", "")) not in _TYPES:
            message = f"no type of joint {quoted(kind)}.{did_you_mean(kind, _TYPES)}"
            raise self.source(element).error("invalid", message)
        for name, text in element.items():
            if "${" in text or (name in counts and "$(" in text):
                raise self.source(element).at(name).error("xacro", _XACRO)
            if name in counts:
                try:
                    values = [float(word) for word in text.split()]
                except ValueError:
                    values = []
                largest = math.inf if tag in _LIMITS else LARGEST
                if len(values) != counts[name] or not all(abs(value) < largest for value in values):
                    amount = "a finite number" if counts[name] == 1 else f"{counts[name]} finite numbers"
                    message = f"{name} of <{tag}> must be {amount}, not {quoted(text)}."
                    raise self.source(element).at(name).error("invalid", message)
                element.set(name, " ".join(text.split()))
            elif counts and (meant := nearest(name, counts)) and meant not in element.attrib:
                message = f'<{tag}> has no attribute {quoted(name)}. Did you mean "{meant}"?'
                self.warnings.append(self.source(element).at(name).warning("unknown-attribute", message))
