"""A URDF file as a rig."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from urdf_parser_py import urdf

from greta.geometry.rotation import from_euler
from greta.geometry.transform import to_matrices
from greta.ik.checks import LARGEST, IKError
from greta.ik.constraints import Constraint, Fixed, Hinge, Slider
from greta.ik.skeleton import Skeleton
from greta.model.arrays import Floats
from greta.model.diagnostics import Source, did_you_mean
from greta.model.files import read_bytes
from greta.model.limits import MAX_DOCUMENT_BYTES
from greta.model.lxml_tree import Element, parse_lxml
from greta.rigs._scene import check_size, unique_names
from greta.rigs._urdf_elements import UrdfElements
from greta.rigs._urdf_meshes import UrdfVisual, skins_of
from greta.rigs.rig import Robot, blaming

_FROM_ROS = np.array([[0.0, 1, 0], [0, 0, 1], [1, 0, 0]])
"""ROS has X forward, Y left and Z up (REP 103)."""
_SIZE_SCALE = 4
_LONGEST_M = 1e6
_MOST_RAD = 2 * math.tau + 0.1


class _Entry(NamedTuple):
    """A link or joint as the parser gives it, and its element."""

    value: Any
    element: Element


class _Frame(NamedTuple):
    """A joint of the skeleton."""

    name: str
    parent: int
    place: Floats
    limit: Constraint


def read_urdf(path: Path, *, meshes: bool = True) -> Robot:
    """Each joint that moves and each link is a joint of the skeleton, by its name."""
    root = parse_lxml(read_bytes(path, _SIZE_SCALE * MAX_DOCUMENT_BYTES), str(path), _SIZE_SCALE)
    file = _UrdfFile(root, str(path))
    with blaming(Source(str(path))):
        skeleton = file.skeleton()
    skins = skins_of(skeleton, list(file.visuals()), path.parent, file.warnings) if meshes else ()
    continuous = frozenset(name for name, (joint, _) in file.joints.items() if joint.type == "continuous")
    return Robot(skeleton, skins, file=str(path), warnings=tuple(file.warnings), continuous=continuous)


def _place(origin: Any) -> Floats:
    if origin is None:
        return np.eye(4)
    return to_matrices(origin.xyz or (0, 0, 0), from_euler(np.array(origin.rpy or (0, 0, 0), float)))


class _UrdfFile(UrdfElements):
    def __init__(self, root: Element, name: str) -> None:
        super().__init__(root, name)
        self.links = self.entries(root, "link", urdf.Link)
        self.joints = self.entries(root, "joint", urdf.Joint)
        self.materials = {
            each.get("name"): self.parsed(each, urdf.Material) for each in root.findall("material[@name]")
        }
        if not self.links:
            raise self.source(root).error("no-skeleton", "the robot has no <link>.")
        check_size(self.source(root), len(self.links) + len(self.joints))
        self.frames: list[_Frame] = []
        self.frame_of_link: dict[str, int] = {}
        self.frame_of_joint: dict[str, int] = {}

    def entries(self, root: Element, tag: str, kind: Any) -> dict[str, _Entry]:
        found: dict[str, _Entry] = {}
        for element in root.findall(tag):
            if not (name := element.get("name")):
                raise self.source(element).error("invalid", f"a <{tag}> needs a name.")
            if name in found:
                message = f'two {tag}s are named "{name}"; rename one.'
                raise self.source(element).error("invalid", message)
            found[name] = _Entry(self.parsed(element, kind), element)
        return found

    def skeleton(self) -> Skeleton:
        self.add_frames()
        names, parents, places, limits = zip(*self.frames, strict=True)
        # Where a link has the name of a joint elsewhere, the joint keeps it: controllers go by it.
        order = sorted(range(len(names)), key=lambda frame: frame not in self.frame_of_joint.values())
        unique = dict(zip(order, unique_names([names[frame] for frame in order]), strict=True))
        matrices = np.array(places)
        skeleton = Skeleton(
            [unique[frame] for frame in range(len(names))],
            parents,
            matrices[:, :3, 3],
            matrices[:, :3, :3],
            limits,
        )
        speeds = {name: getattr(self.joints[name].value.limit, "velocity", 0) for name in self.frame_of_joint}
        skeleton = skeleton.with_speeds(
            {name: speed for name, speed in speeds.items() if 0 < speed < LARGEST}
        )
        return self.coupled(self.weighed(skeleton))

    def tree(self) -> tuple[str, dict[str, list[_Entry]]]:
        """The root link, and the joints that hang from each link."""
        below: dict[str, list[_Entry]] = {name: [] for name in self.links}
        carriers: dict[str, _Entry] = {}
        for entry in self.joints.values():
            joint = entry.value
            for role, link in (("parent", joint.parent), ("child", joint.child)):
                if link not in self.links:
                    message = f'no link "{link}".{did_you_mean(link, self.links)}'
                    raise self.source(entry.element.findall(role)[0]).error("unknown-link", message)
            if joint.child in carriers:
                both = f'"{carriers[joint.child].value.name}" and "{joint.name}"'
                message = f'{both} both carry "{joint.child}", which makes a loop. URDF holds only a tree.'
                raise self.source(entry.element).error("loop", message)
            carriers[joint.child] = entry
            above = joint.parent
            while above != joint.child and above in carriers:
                above = carriers[above].value.parent
            if above == joint.child:
                message = f'"{joint.name}" closes a loop: "{joint.child}" would carry itself.'
                raise self.source(entry.element).error("loop", message)
            below[joint.parent].append(entry)
        root, *others = sorted((link for link in below if link not in carriers), key=lambda n: not below[n])
        if others:
            message = f'no joint joins the link "{others[0]}" to "{root}". Add one, or remove the link.'
            raise self.source(self.links[others[0]].element).error("invalid", message)
        return root, below

    def add_frames(self) -> None:
        """A link that a joint moves is a leaf under it, so that a chain counts only the robot's joints."""
        root, below = self.tree()
        self.frames.append(_Frame(root, -1, to_matrices(np.zeros(3), _FROM_ROS), Fixed()))
        self.frame_of_link[root] = 0
        waiting = [(entry, 0) for entry in reversed(below[root])]
        while waiting:
            entry, parent = waiting.pop()
            joint, limit, frame = entry.value, self.limit(entry), len(self.frames)
            name = joint.child if isinstance(limit, Fixed) else joint.name
            self.frames.append(_Frame(name, parent, _place(joint.origin), limit))
            if not isinstance(limit, Fixed):
                self.frame_of_joint[name] = frame
            if name != joint.child:
                self.frames.append(_Frame(joint.child, frame, np.eye(4), Fixed()))
            self.frame_of_link[joint.child] = len(self.frames) - 1
            waiting += [(child, frame) for child in reversed(below[joint.child])]

    def limit(self, entry: _Entry) -> Constraint:
        joint, source = entry.value, self.source(entry.element)
        if joint.type in ("floating", "planar"):
            message = f'the {joint.type} joint "{joint.name}" is held still. In IK, use --floating.'
            self.warnings.append(source.warning("unsupported", message))
        if joint.type in ("fixed", "floating", "planar"):
            return Fixed()
        if joint.type == "continuous":
            low, high = -math.tau, math.tau
        elif joint.limit is None:
            raise source.error("invalid", f'the {joint.type} joint "{joint.name}" needs a <limit>.')
        else:
            low, high = self.range_of(entry)
        axis = joint.axis or (1, 0, 0)
        try:
            if joint.type == "prismatic":
                return Slider(axis, *np.clip([low, high], -_LONGEST_M, _LONGEST_M))
            return Hinge(axis, *np.clip([low, high], -math.tau, math.tau))
        except IKError as error:
            raise source.error("invalid", f'joint "{joint.name}": {error}') from None

    def range_of(self, entry: _Entry) -> tuple[float, float]:
        """Within the soft limits, at which a controller pushes back. Many files leave those at zero."""
        joint, source = entry.value, self.source(entry.element.findall("limit")[0])
        low, high = joint.limit.lower or 0.0, joint.limit.upper or 0.0
        if joint.type == "revolute" and _MOST_RAD < max(-low, high) <= 360:
            said = f'"{joint.name}" goes from {low:g} to {high:g} radians'
            if low > math.tau or high < -math.tau:
                raise source.error("invalid", f"{said}, which is all past a full turn. Are those degrees?")
            self.warnings.append(source.warning("wide-limit", f"{said}, over two turns. Are those degrees?"))
        if soft := joint.safety_controller:
            inner = max(low, soft.soft_lower_limit or 0.0), min(high, soft.soft_upper_limit or 0.0)
            return inner if inner[0] < inner[1] else (low, high)
        return low, high

    def weighed(self, skeleton: Skeleton) -> Skeleton:
        masses = {}
        for name, (link, element) in self.links.items():
            if link.inertial is not None:
                if link.inertial.mass < 0:
                    raise self.source(element).error("invalid", f'the mass of "{name}" is below zero.')
                center = _place(link.inertial.origin)[:3, 3]
                masses[skeleton.names[self.frame_of_link[name]]] = link.inertial.mass, center
        return skeleton.with_masses(masses)

    def coupled(self, skeleton: Skeleton) -> Skeleton:
        for name in self.frame_of_joint:
            joint, element = self.joints[name]
            if (mimic := joint.mimic) is None:
                continue
            source = self.source(element.findall("mimic")[0])
            if mimic.joint not in self.frame_of_joint:
                hint = did_you_mean(mimic.joint, self.frame_of_joint)
                message = f'"{name}" mimics "{mimic.joint}", which is no joint that moves.{hint}'
                raise source.error("unknown-joint", message)
            ratio = 1.0 if mimic.multiplier is None else mimic.multiplier
            with blaming(source):
                skeleton = skeleton.coupled({name: (mimic.joint, ratio, mimic.offset or 0.0)})
        return skeleton

    def visuals(self) -> Iterator[UrdfVisual]:
        own = [visual.material for link, _ in self.links.values() for visual in link.visuals]
        # A material that one link defines, the others may name.
        materials = {each.name: each for each in own if each and each.color and each.name} | self.materials
        for name, (link, element) in self.links.items():
            for visual, part in zip(link.visuals, element.findall("visual"), strict=True):
                material = visual.material
                if material is not None and material.color is None:
                    material = materials.get(material.name)
                colour = material.color.rgba[:3] if material and material.color else None
                source = self.source(part.findall("geometry/*")[0])
                yield UrdfVisual(
                    self.frame_of_link[name], _place(visual.origin), visual.geometry, colour, source
                )
