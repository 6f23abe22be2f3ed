"""An MInstruction as the fields of one of ours.

MOSIM places an object by its pivot and we by its centre, so poses on or for objects are shifted.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from greta.geometry.rotation import to_quaternion
from greta.integrations.mosim.catalogue import KINDS
from greta.integrations.mosim.scene import HostScene
from greta.integrations.mosim.structs import pose
from greta.integrations.rpc import Struct
from greta.mmu.unit import SharedUnit, Unit
from greta.model.arrays import Floats
from greta.model.diagnostics import Source, did_you_mean, quoted
from greta.model.limits import MAX_NESTING
from greta.scene.placement import MAX_DISTANCE_M

Fields = dict[str, Any]

_TO_A_POSE = ("Locomotion", "Pose/Reach", "Object/Move")
_ACTIONS = ("onstart", "onend")


@dataclass(frozen=True, slots=True, eq=False)
class Translator:
    scene: HostScene
    pivots: Mapping[str, Floats]
    """Each object's pivot (4, 4), from its centre."""
    notes: list[str] = field(default_factory=list)
    """What was left out."""

    def alone(self, given: Struct, unit: type[Unit]) -> Fields:
        """For one unit under the host's co-simulator, which sees to conditions, actions and children."""
        properties = {k: v for k, v in (given.properties or {}).items() if k.lower() not in _ACTIONS}
        return self._fields(given, unit, properties, given.constraints or [])

    def whole(self, given: Struct, inherited: tuple[Struct, ...] = (), depth: int = 0) -> Fields:
        if depth > MAX_NESTING:
            raise Source(given.id).error("limit", f"nesting is over the limit of {MAX_NESTING} levels.")
        properties, constraints = given.properties or {}, (*inherited, *(given.constraints or ()))
        alike = (unit for unit in KINDS.values() if unit.motion_type.lower() == given.motion_type.lower())
        unit = KINDS.get(properties.get("MMUID", "")) or next(alike, None)
        return self._fields(given, unit, properties, list(constraints)) | {
            "StartCondition": given.start_condition,
            "EndCondition": given.end_condition,
            "Action": given.action,
            "Instructions": [self.whole(child, constraints, depth + 1) for child in given.children or ()],
        }

    def _fields(
        self, given: Struct, unit: type[Unit] | None, properties: Mapping[str, str], constraints: list[Struct]
    ) -> Fields:
        kind = unit.motion_type if unit else given.motion_type
        if unit and issubclass(unit, SharedUnit):
            message = (
                f"{kind} needs two avatars, and under MOSIM each is simulated alone. "
                "Give the one an Object/Release, and then the other an Object/PickUP."
            )
            raise Source(given.id).error("unsupported", message)
        kept = self._known(given.id, unit, properties)
        name = kept.pop("targetname", None)
        if name is not None and not kept.get("targetid"):
            if (found := self.scene.named(name)) is None:
                advice = did_you_mean(name, (thing.given.name for thing in self.scene.objects.values()))
                raise Source(given.id).error("unknown-target", f"no object is named {quoted(name)}.{advice}")
            kept["targetid"] = found
        # What Object/Move brings to a pose is its subject's pivot.
        subject = self.pivots.get(kept.get("subjectid", "")) if kind == "Object/Move" else None
        after = np.eye(4) if subject is None else np.linalg.inv(subject).astype(np.float64)
        named = {each.id: each for each in constraints if each.id in kept.values()}
        converted = [self._constraint(each, kind.startswith("Locomotion"), after) for each in named.values()]
        target = kept.get("targetid", "")
        found_object = None if target in named else self.scene.objects.get(target)
        if found_object and not found_object.solids and kind.startswith(_TO_A_POSE):
            converted.append({"ID": target, "GeometryConstraint": self._place(target, after)})
        return {"ID": given.id, "MotionType": kind, "Properties": kept, "Constraints": converted}

    def _known(self, name: str, unit: type[Unit] | None, properties: Mapping[str, str]) -> dict[str, str]:
        """In lower case. MOSIM's units skip the properties of others, and hosts count on that."""
        kept = {key.lower(): value for key, value in properties.items() if key != "MMUID"}
        if unit is None or unit.properties is None:
            return kept
        known = {other.lower() for key, kind in unit.properties.items() for other in (key, *kind.also)}
        for key in properties:
            if key.lower() in kept and key.lower() not in (*known, *_ACTIONS):
                del kept[key.lower()]
                advice = did_you_mean(key, unit.properties)
                self.notes.append(f"{name}: {unit.motion_type} skips the property {quoted(key)}.{advice}")
        return kept

    def _constraint(self, given: Struct, walking: bool, after: Floats) -> Fields:
        # MOSIM's Walk, and all its readers of paths, take a pose for one in the world whatever its parent.
        if given.geometry:
            return {"ID": given.id, "GeometryConstraint": self._geometry(given.geometry, walking, after)}
        if given.path:
            points = [self._geometry(each, True, after) for each in given.path.points]
            return {"ID": given.id, "PathConstraint": {"PolygonPoints": points}}
        if given.joint:
            return {"ID": given.id, "JointConstraint": self._joint(given.joint)}
        if given.posture:
            posture = given.posture.posture
            values = {"PostureData": posture.values, "PartialJointList": posture.only_joints}
            joints = [self._joint(each) for each in given.posture.joints or () if each.geometry]
            return {"ID": given.id, "PostureConstraint": {"posture": values, "JointConstraints": joints}}
        message = "only geometry, path, joint and posture constraints can be used."
        raise Source(given.id).error("invalid", message)

    def _joint(self, given: Struct) -> Fields:
        place = given.geometry and self._geometry(given.geometry, False, np.eye(4))
        return {"JointType": given.joint, "GeometryConstraint": place}

    def _geometry(self, given: Struct, in_world: bool, after: Floats) -> Fields:
        parent = given.parent if given.parent in self.scene.objects and not (in_world and given.pose) else ""
        place = (pose(given.pose) if given.pose else np.eye(4)) @ after
        fields = self._place(parent, place)
        for name, limits in (("Translation", given.translation), ("Rotation", given.rotation)):
            if limits:
                fields[f"{name}Constraint"] = {"Limits": _limits(limits.limits)}
        return fields

    def _place(self, parent: str, place: Floats) -> Fields:
        """A rotation binds unless it is none in the world, which is all that a mere point can have."""
        world = self.scene.objects[parent].pose @ place if parent else place
        local = self.pivots[parent] @ place if parent else place
        transform = {"Position": local[:3, 3].tolist(), "Rotation": to_quaternion(local[:3, :3]).tolist()}
        fields: Fields = {"ParentObjectID": parent, "ParentToConstraint": transform}
        if not np.allclose(world[:3, :3], np.eye(3), atol=1e-5):
            fields["RotationConstraint"] = {"Limits": {axis: {"Min": 0, "Max": 0} for axis in "XYZ"}}
        return fields


def _limits(intervals: Struct) -> Fields:
    """They are not mirrored: our units use only the narrowest margin. Hosts write "any" as an infinity."""
    return {
        axis: {"Min": max(each.low, -MAX_DISTANCE_M), "Max": min(each.high, MAX_DISTANCE_M)}
        for axis, each in zip("XYZ", (intervals.x, intervals.y, intervals.z), strict=True)
    }
