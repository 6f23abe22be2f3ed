"""What a VRM file says of its face and its springs. Version 0.x is read into the terms of 1.0."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import isfinite, radians
from typing import NamedTuple

from greta.rigs.glb import Gltf, Json

VOWELS = ("aa", "ih", "ou", "ee", "oh")
BLINKS = ("blink", "blinkLeft", "blinkRight")
LOOKS = ("lookLeft", "lookRight", "lookDown", "lookUp")
EMOTIONS = ("happy", "relaxed", "sad", "angry", "surprised")
OVERRIDDEN = {"overrideMouth": VOWELS, "overrideBlink": BLINKS, "overrideLookAt": LOOKS}

_PRESETS = {name.lower(): name for name in (*VOWELS, *BLINKS, *LOOKS, *EMOTIONS)}
_PRESETS |= dict(zip("aiueo", VOWELS, strict=True))
_PRESETS |= {
    "blink_l": "blinkLeft",
    "blink_r": "blinkRight",
    "joy": "happy",
    "fun": "relaxed",
    "sorrow": "sad",
}
_DIRECTIONS = ("HorizontalInner", "HorizontalOuter", "VerticalDown", "VerticalUp")


class MorphBind(NamedTuple):
    node: int
    target: int
    weight: float


@dataclass(frozen=True, slots=True)
class VrmExpression:
    binds: tuple[MorphBind, ...]
    binary: bool
    overrides: Mapping[str, str]
    """"block" or "blend", by key of OVERRIDDEN."""
    changes_materials: bool


class RangeMap(NamedTuple):
    """A gaze of `limit` radians or more gives `output`: radians of a bone, or an expression's weight."""

    limit: float
    output: float


class VrmLookAt(NamedTuple):
    by_bones: bool
    inner: RangeMap
    outer: RangeMap
    down: RangeMap
    up: RangeMap


@dataclass(frozen=True, slots=True)
class Vrm:
    """Empty for plain glTF."""

    version: str = ""
    expressions: Mapping[str, VrmExpression] = field(default_factory=dict)
    look_at: VrmLookAt | None = None
    springs: int = 0
    """How many chains of bones swing."""


def read_vrm(gltf: Gltf) -> Vrm:
    with gltf.reading("the VRM extension"):
        extensions = gltf.json.get("extensions", {})
        if "VRMC_vrm" in extensions:
            return _version_1(gltf, extensions["VRMC_vrm"], extensions.get("VRMC_springBone", {}))
        return _version_0(gltf, extensions["VRM"]) if "VRM" in extensions else Vrm()


def _version_1(gltf: Gltf, vrm: Json, spring_bones: Json) -> Vrm:
    expressions = {}
    for name, spec in vrm.get("expressions", {}).get("preset", {}).items():
        binds = [_bind(gltf, name, bind["node"], bind, 1) for bind in spec.get("morphTargetBinds", ())]
        overrides = {key: spec[key] for key in OVERRIDDEN if spec.get(key) in ("block", "blend")}
        painted = bool(spec.get("materialColorBinds") or spec.get("textureTransformBinds"))
        expressions[name] = VrmExpression(tuple(binds), bool(spec.get("isBinary")), overrides, painted)
    look_at = None
    if look := vrm.get("lookAt"):
        maps = [look.get(f"rangeMap{direction}", {}) for direction in _DIRECTIONS]
        look_at = _look_at(look.get("type") != "expression", maps, "inputMaxValue", "outputScale")
    springs = spring_bones.get("springs", ())
    if not all(_is_node(gltf, joint["node"]) for spring in springs for joint in spring["joints"]):
        raise gltf.damaged("a spring bone is not among its nodes")
    return Vrm("1.0", expressions, look_at, len(springs))


def _version_0(gltf: Gltf, vrm: Json) -> Vrm:
    expressions: dict[str, VrmExpression] = {}
    groups = vrm.get("blendShapeMaster", {}).get("blendShapeGroups", ())
    # "Surprised" is no preset in 0.x, so names count too, after the presets.
    for key, spec in ((key, spec) for key in ("name", "presetName") for spec in groups):
        name = _PRESETS.get(spec.get(key, "").lower())
        binds = [
            _bind(gltf, name, index, bind, 100)
            for bind in spec.get("binds", ())
            for index, node in enumerate(gltf.nodes)
            if name and node.get("mesh") == bind["mesh"] and bind["index"] != -1
        ]
        painted = bool(spec.get("materialValues"))
        if name and (binds or painted):
            # 0.x has no overrides. Its Joy mostly shuts the eyes, and a blink must not shut them twice.
            overrides = {"overrideBlink": "blend"} if name == "happy" else {}
            expressions[name] = VrmExpression(tuple(binds), bool(spec.get("isBinary")), overrides, painted)
    look_at = None
    if "lookAtTypeName" in (look := vrm.get("firstPerson", {})):
        maps = [look.get(f"lookAt{direction}", {}) for direction in _DIRECTIONS]
        look_at = _look_at(look["lookAtTypeName"] != "BlendShape", maps, "xRange", "yRange")
    chains = vrm.get("secondaryAnimation", {}).get("boneGroups", ())
    springs = sum(_is_node(gltf, root) for chain in chains for root in chain.get("bones", ()))
    return Vrm("0.x", expressions, look_at, springs)


def _bind(gltf: Gltf, name: str, node: int, bind: Json, full: float) -> MorphBind:
    mesh = gltf.nodes[node].get("mesh") if _is_node(gltf, node) else None
    targets = () if mesh is None else gltf.json["meshes"][mesh]["primitives"][0].get("targets", ())
    if type(bind["index"]) is not int or not 0 <= bind["index"] < len(targets):
        raise gltf.damaged(f"the expression {name[:40]!r} names a morph target that is not there")
    return MorphBind(node, bind["index"], _within(bind.get("weight", full) / full, 1))


def _look_at(by_bones: bool, maps: list[Json], limit: str, output: str) -> VrmLookAt:
    def range_map(spec: Json) -> RangeMap:
        most = _within(spec.get(output, 10 if by_bones else 1), 180)
        return RangeMap(radians(_within(spec.get(limit, 90), 180)), radians(most) if by_bones else most)

    return VrmLookAt(by_bones, *map(range_map, maps))


def _within(value: float, most: float) -> float:
    if not isfinite(value):
        raise ValueError("not finite")
    return min(max(value, 0.0), most)


def _is_node(gltf: Gltf, index: object) -> bool:
    return type(index) is int and 0 <= index < len(gltf.nodes)
