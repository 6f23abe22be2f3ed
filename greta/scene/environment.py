"""Reads Greta's environment XML. Its assets are not ours to load, so each object is a box of its size.

An `orientation` is in degrees, unless it has type="radian". A leaf of no height is a plane, and one whose
reference starts with "light.", "color." or "debug." is a target that is not drawn.
"color.background" sets the background.
"""

from math import radians

import numpy as np

from greta.model.arrays import Floats
from greta.model.diagnostics import Diagnostic
from greta.model.xml_elements import XmlElement
from greta.model.xml_tree import Tag
from greta.scene.placement import MAX_DISTANCE_M, nested_scale, transform
from greta.scene.tree import Scene, SceneNode, Solid, Triple

_NOT_DRAWN = ("light.", "color.", "debug.")
GROUPS = ("node", "animatable")
_PLACEMENT = ("position", "orientation", "scale")
_IN_RADIANS = {"radian": True, "radians": True, "degree": False, "degrees": False}


def read_environment(element: XmlElement, name: str) -> Scene:
    """The file does not place characters, so the agent stands at its origin."""
    warnings: list[Diagnostic] = []
    root = Tag(element, name, warnings)
    if root.name != "environment":
        raise root.error("unknown-format", f"a scene in XML starts with <environment>, not <{root.name}>.")
    backgrounds: list[Triple] = []
    node = _group(root, np.ones(3), backgrounds)
    return Scene((node,), background=next(iter(backgrounds), None), diagnostics=tuple(warnings))


def _group(tag: Tag, outer_scale: Floats, backgrounds: list[Triple]) -> SceneNode:
    placement: dict[str, Triple] = {}
    members = []
    for child in tag.children():
        if child.name in placement:
            child.warn("ignored", f"<{tag.name}> already has a <{child.name}>; this one is skipped.")
        elif child.name in _PLACEMENT:
            in_degrees = child.name == "orientation" and not is_in_radians(child)
            x, y, z = read_triple(child)
            placement[child.name] = (radians(x), radians(y), radians(z)) if in_degrees else (x, y, z)
        elif child.name in (*GROUPS, "leaf"):
            members.append(child)
        else:
            child.skip(tag, (*GROUPS, "leaf", *_PLACEMENT))
    scale = placement.get("scale", (1, 1, 1))
    inner_scale = nested_scale(outer_scale, scale, tag.source)
    tag.finish(("id",))
    return SceneNode(
        tag.text("id"),
        transform(placement.get("position", 0), placement.get("orientation", (0, 0, 0)), scale),
        children=tuple(
            _leaf(member, backgrounds) if member.name == "leaf" else _group(member, inner_scale, backgrounds)
            for member in members
        ),
    )


def _leaf(tag: Tag, backgrounds: list[Triple]) -> SceneNode:
    size = (1.0, 1.0, 1.0)
    for child in tag.children():
        if child.name == "size":
            size = read_triple(child)
        else:
            child.skip(tag, ("size",))
    reference = tag.text("reference").lower()
    tag.finish(("id", "reference"))
    if reference == "color.background":
        red, green, blue = (min(abs(part), 1) for part in size)
        backgrounds.append((red, green, blue))
    return leaf_node(tag.text("id"), reference, size)


def leaf_node(name: str, reference: str, size: Triple) -> SceneNode:
    x, y, z = map(abs, size)
    drawn = not reference.lower().startswith(_NOT_DRAWN) and x * y + y * z + z * x > 0
    solid = Solid("box" if y else "plane", (x, y, z)) if drawn else None
    # A leaf's origin is its corner, and ours is the centre.
    return SceneNode(name, transform(np.divide(size, 2)), solid)


def is_in_radians(orientation: Tag) -> bool:
    return orientation.choice("type", _IN_RADIANS, False)


def read_triple(tag: Tag) -> Triple:
    default = 1.0 if tag.name in ("scale", "size") else 0.0
    x, y, z = (tag.number(axis, default, -MAX_DISTANCE_M, MAX_DISTANCE_M) for axis in "xyz")
    tag.finish(("x", "y", "z"))
    return x, y, z
