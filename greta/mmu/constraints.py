"""MOSIM's geometry, path and posture constraints, read from YAML or JSON."""

from collections.abc import Mapping
from dataclasses import field
from math import inf, pi

import numpy as np

from greta.body.frame import MIRROR
from greta.geometry.rotation import from_euler, from_quaternion
from greta.geometry.transform import to_matrices
from greta.mmu.postures import JOINT_TYPES, read_posture
from greta.model.arrays import Floats
from greta.model.diagnostics import Source, did_you_mean
from greta.model.frozen import frozen
from greta.model.yaml_tree import Node
from greta.mpeg4.bap import JOINT_INDEX, JOINTS
from greta.scene.placement import MAX_DISTANCE_M

_NOT_USED = ("VelocityConstraint", "AccelerationConstraint", "JointPathConstraint")


@frozen(eq=False)
class Geometry:
    """A pose (4, 4) in an object's frame, or with no parent in the scene's."""

    parent: str
    pose: Floats
    turned: bool = False
    """Whether the rotation is asked for."""
    slack: tuple[float, float] = (0.0, 0.0)
    """The metres and radians by which it may be missed in any direction."""
    source: Source = field(default_factory=Source)


@frozen(eq=False)
class PostureConstraint:
    angles: Mapping[str, Floats]
    """Euler angles by H-Anim joint."""
    places: Mapping[str, Geometry]
    """By MOSIM's joint type, such as "LeftIndexTip"."""
    root: Floats | None = None
    """A pose (4, 4) on the floor."""


Constraint = Geometry | tuple[Geometry, ...] | PostureConstraint


def struct(node: Node, required: tuple[str, ...], optional: tuple[str, ...]) -> dict[str, Node]:
    """A Thrift struct's fields, without those that are null and the record of which are set."""
    known = {name.lower() for name in (*required, *optional)}
    given = {
        k: v
        for k, v in node.mapping().items()
        if k != "__isset" and (v.value != "" or k.lower() not in known)
    }
    return Node(given, node.file, node.line).fields(required, optional)


def read_constraint(node: Node, mirrored: bool) -> tuple[str, Constraint]:
    """`mirrored` is for MOSIM's left-handed space."""
    kinds = ("GeometryConstraint", "PathConstraint", "PostureConstraint", "JointConstraint")
    fields = struct(node, ("ID",), (*kinds, *_NOT_USED, "Properties"))
    name = fields["ID"].text()
    for kind in (kind for kind in _NOT_USED if kind in fields):
        raise fields[kind].error(f"no unit takes a {kind}. Use the Velocity or Trajectory property.")
    if sum(kind in fields for kind in kinds) != 1:
        raise node.error(f'the constraint "{name}" needs exactly one of: {", ".join(kinds)}.')
    if "GeometryConstraint" in fields:
        return name, _geometry(fields["GeometryConstraint"], mirrored)
    if "PathConstraint" in fields:
        points = struct(fields["PathConstraint"], ("PolygonPoints",), ("WeightingFactor",))["PolygonPoints"]
        if not points.items():
            raise points.error("a path needs at least one point.")
        return name, tuple(_geometry(point, mirrored) for point in points.items())
    if "JointConstraint" in fields:
        return name, PostureConstraint({}, dict([_joint_place(fields["JointConstraint"], mirrored)]))
    return name, _posture(fields["PostureConstraint"], mirrored)


def _geometry(node: Node, mirrored: bool) -> Geometry:
    if isinstance(node.value, list):
        position = _vector(node) * (MIRROR if mirrored else 1)
        return Geometry("", to_matrices(position, np.eye(3)), source=node.source)
    names = ("ParentObjectID", "ParentToConstraint", "TranslationConstraint", "RotationConstraint")
    fields = struct(node, (), (*names, "WeightingFactor"))
    place = fields.get("ParentToConstraint")
    parts = struct(place, (), ("ID", "Position", "Rotation", "Scale", "Parent")) if place else {}
    position = _vector(parts["Position"]) if "Position" in parts else np.zeros(3)
    rotation = _rotation(parts["Rotation"]) if "Rotation" in parts else np.eye(3)
    if mirrored:
        position, rotation = position * MIRROR, rotation * np.outer(MIRROR, MIRROR)
    slack = _slack(fields.get("TranslationConstraint")), _slack(fields.get("RotationConstraint"))
    # MOSIM cannot leave a rotation out, so there no turn and no limits mean any rotation.
    turned = slack[1] < pi and ("RotationConstraint" in fields or not np.allclose(rotation, np.eye(3)))
    parent = fields["ParentObjectID"].text() if "ParentObjectID" in fields else ""
    return Geometry(parent, to_matrices(position, rotation), turned, slack, node.source)


def _vector(node: Node, axes: str = "XYZ") -> Floats:
    if isinstance(node.value, dict):
        fields = struct(node, tuple(axes), ())
        node = Node([fields[axis] for axis in axes], node.file, node.line)
    return np.array(node.numbers(len(axes), -MAX_DISTANCE_M, MAX_DISTANCE_M))


def _rotation(node: Node) -> Floats:
    """A quaternion, or three angles in degrees as in a scene."""
    if isinstance(node.value, list) and len(node.value) == 3:
        return from_euler(np.radians(_vector(node)))
    return from_quaternion(_vector(node, "XYZW"))


def _slack(node: Node | None) -> float:
    if node is None:
        return 0.0
    limits = struct(struct(node, ("Limits",), ("Type",))["Limits"], tuple("XYZ"), ())
    ends = [struct(interval, ("Min", "Max"), ()) for interval in limits.values()]
    return max(min(min(-each["Min"].number(), each["Max"].number()) for each in ends), 0.0)


def _joint_place(node: Node, mirrored: bool) -> tuple[str, Geometry]:
    fields = struct(node, ("JointType", "GeometryConstraint"), ())
    return fields["JointType"].choice(JOINT_TYPES), _geometry(fields["GeometryConstraint"], mirrored)


def _posture(node: Node, mirrored: bool) -> PostureConstraint:
    fields = struct(node, (), ("posture", "JointConstraints", "Joints"))
    angles: dict[str, Floats] = {}
    root = None
    if "posture" in fields:
        values = struct(fields["posture"], (), ("AvatarID", "PostureData", "PartialJointList"))
        if "PostureData" in values and values["PostureData"].items():
            data = [item.number(-inf, inf) for item in values["PostureData"].items()]
            listed = values["PartialJointList"].items() if "PartialJointList" in values else []
            partial = [joint.choice(JOINT_TYPES) for joint in listed]
            angles, root = read_posture(data, partial, values["PostureData"].source)
    for joint, given in fields["Joints"].mapping().items() if "Joints" in fields else ():
        if joint not in JOINT_INDEX:
            raise given.error(f'no joint "{joint}".{did_you_mean(joint, JOINTS)}')
        angles[joint] = np.radians(given.numbers(3, -180, 180))
    places = fields["JointConstraints"].items() if "JointConstraints" in fields else []
    return PostureConstraint(angles, dict(_joint_place(place, mirrored) for place in places), root)
