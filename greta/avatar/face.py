"""Which morph targets an avatar has, and their weights for FAP frames."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from greta.avatar.body import NodeTracks
from greta.avatar.shape_names import SHAPE_COLUMNS, Shape, whole_face
from greta.avatar.shapes import mouth_spread, shape_table
from greta.model.arrays import Floats, Indices, Ints
from greta.mpeg4.visemes import VISEMES
from greta.rigs.glb import Gltf, Json

# Oculus took its visemes from MPEG-4, in the same order.
_OCULUS = tuple(f"viseme_{name}" for name in "sil PP FF TH DD kk CH SS nn RR aa E I O U".split())  # noqa: SIM905
_OTHER_SPELLINGS = {"ih": "i", "oh": "o", "ou": "u"}
# What Ready Player Me's smaller set of targets has in place of ARKit's pairs.
_WHOLE_FACE = {"eyesClosed": "eyeBlink", "mouthSmile": "mouthSmile"}
_COLUMNS = {
    **SHAPE_COLUMNS,
    "eyesClosed": whole_face(Shape.EYE_BLINK),
    "mouthSmile": whole_face(Shape.MOUTH_SMILE),
    **{name: column for column, name in enumerate(("mouthOpen", *_OCULUS), 3 * len(Shape))},
}
"""Of `_all_shapes`."""
_MOUTH = ("jaw", "mouth", "tongue")
_BESIDE_VISEMES = ("mouthSmile", "mouthFrown")

# Makers disagree on the size of a shape: browInnerUp lifts one brow by 5 mm, and another by 17. These
# are scaled so that their furthest vertex goes this far. Shapes that must meet, such as lids, are not.
_TRAVEL_M = {
    "browInnerUp": 0.010,
    "browOuterUp": 0.008,
    "browDown": 0.008,
    "cheekSquint": 0.006,
    "eyeWide": 0.004,
    "mouthFrown": 0.008,
    "mouthFunnel": 0.006,
    "mouthLowerDown": 0.006,
    "mouthSmile": 0.016,
    "mouthUpperUp": 0.007,
    "noseWiden": 0.002,
}
_GAIN_RANGE = (0.55, 1.8)


@dataclass(frozen=True, eq=False)
class FaceRig:
    targets: dict[int, tuple[str | None, ...]]
    """For each node with a face target, the shape that each of its targets shows; None leaves one be."""
    defaults: dict[int, Floats]
    """The weights that those nodes have in the file."""
    by_visemes: bool
    """Whether the mouth moves by Oculus visemes, for want of ARKit's shapes."""
    gains: dict[str, float]
    """What a shape's weight is multiplied by, if not 1."""

    @property
    def shapes(self) -> frozenset[str]:
        return frozenset(name for names in self.targets.values() for name in names if name)

    def move(self, fap: Ints) -> NodeTracks:
        """For each node, the weights (frames, targets) of its mesh's morph targets."""
        shapes = _all_shapes(fap, self.by_visemes)
        return {
            (node, "weights"): shapes.take(columns, axis=1) * gains + left_be
            for node, (columns, gains, left_be) in self._tables.items()
        }

    @cached_property
    def _tables(self) -> dict[int, tuple[Indices, Floats, Floats]]:
        """For each node's targets: the shapes' columns, their gains, and the weights of those left be."""
        return {
            node: (
                np.array([_COLUMNS[name] if name else 0 for name in names]),
                np.array([self.gains.get(name, 1.0) if name else 0.0 for name in names]),
                self.defaults[node] * [not name for name in names],
            )
            for node, names in self.targets.items()
        }


def find_face(gltf: Gltf, eye_bones: Collection[int], placed: Floats) -> FaceRig:
    """`placed` is the matrix (4, 4) that brings the file to metres."""
    known = {_key(name): name for name in _COLUMNS}
    named, defaults = {}, {}
    with gltf.reading("a mesh's morph targets"):
        for index, node in enumerate(gltf.nodes):
            if "mesh" in node:
                mesh = gltf.json["meshes"][node["mesh"]]
                names = [known.get(_key(name)) for name in _target_names(mesh)]
                if any(names):
                    named[index] = names
                    weights = node.get("weights") or mesh.get("weights") or [0] * len(names)
                    defaults[index] = np.array(weights, np.float64).reshape(len(names))
        found = {name for names in named.values() for name in names if name}
        by_visemes = "viseme_aa" in found and not {"jawOpen", "mouthPucker"} <= found
        unused = {whole for whole, half in _WHOLE_FACE.items() if f"{half}Left" in found}
        unused |= {"browInnerUp"} if "browInnerUpLeft" in found else set()
        if by_visemes:
            unused |= {n for n in found if n.startswith(_MOUTH) and not n.startswith(_BESIDE_VISEMES)}
        else:
            unused |= set(_OCULUS) | ({"mouthOpen"} if "jawOpen" in found else set())
        targets = {}
        for index, names in named.items():
            twice = _turns_eyeballs(gltf, index, names, eye_bones)
            targets[index] = tuple(
                None if not name or name in unused or (twice and name.startswith("eyeLook")) else name
                for name in names
            )
        targets = {node: names for node, names in targets.items() if any(names)}
        return FaceRig(targets, defaults, by_visemes, _gains(gltf, targets, placed))


def _gains(gltf: Gltf, targets: dict[int, tuple[str | None, ...]], placed: Floats) -> dict[str, float]:
    world = placed @ gltf.world_matrices()
    travel: dict[str, float] = {}
    for node, names in targets.items():
        spec, matrix = gltf.nodes[node], gltf.mesh_matrix(node, world)
        for primitive in gltf.json["meshes"][spec["mesh"]]["primitives"]:
            for name, target in zip(names, primitive["targets"], strict=True):
                if name and _unsided(name) in _TRAVEL_M and "POSITION" in target:
                    moves = np.linalg.norm(gltf.floats(target["POSITION"]) @ matrix[:3, :3].T, axis=1)
                    travel[_unsided(name)] = max(travel.get(_unsided(name), 1e-9), moves.max())
    return {
        name: float(np.clip(_TRAVEL_M[_unsided(name)] / travel[_unsided(name)], *_GAIN_RANGE))
        for names in targets.values()
        for name in names
        if name and _unsided(name) in travel
    }


def _unsided(name: str) -> str:
    return name.removesuffix("Left").removesuffix("Right")


def _target_names(mesh: Json) -> list[str]:
    first = mesh["primitives"][0]
    count = len(first.get("targets", ()))
    extras = [part["extras"] for part in (mesh, first) if isinstance(part.get("extras"), dict)]
    names: list[str] = next((extra["targetNames"] for extra in extras if "targetNames" in extra), [])
    return [*names, *[""] * count][:count]


def _key(name: str) -> str:
    """One spelling for "eyeBlinkLeft", "Eye_Blink_L" and "blendShape1.eyeBlink_L"."""
    name = re.sub(r"[._ ]l$", "left", re.sub(r"[._ ]r$", "right", name.lower()))
    name = re.sub(r"^(viseme|v)_", "", name.rpartition(".")[2])
    name = re.sub(r"[^a-z]", "", name)
    return _OTHER_SPELLINGS.get(name, name)


def _turns_eyeballs(gltf: Gltf, node: int, names: list[str | None], eye_bones: Collection[int]) -> bool:
    """Whether a mesh's eyeLook targets turn what the eye bones turn already."""
    spec = gltf.nodes[node]
    if "eyeLookOutLeft" not in names or not eye_bones:
        return False
    if "skin" not in spec:
        return node in eye_bones or gltf.parents[node] in eye_bones
    is_eye = np.isin(gltf.json["skins"][spec["skin"]]["joints"], list(eye_bones))
    for primitive in gltf.json["meshes"][spec["mesh"]]["primitives"]:
        attributes, target = primitive["attributes"], primitive["targets"][names.index("eyeLookOutLeft")]
        if "POSITION" in target:
            held = is_eye[gltf.accessor(attributes["JOINTS_0"])] * gltf.floats(attributes["WEIGHTS_0"])
            if gltf.accessor(target["POSITION"])[held.sum(axis=1) > 0.9].any():
                return True
    return False


def _all_shapes(fap: Ints, by_visemes: bool) -> Floats:
    shapes = shape_table(fap)
    opening = 2 * (shapes[:, _COLUMNS["jawOpen"]] - shapes[:, _COLUMNS["mouthClose"]])
    return np.column_stack([shapes, np.minimum(opening, 1), *([_viseme_weights(fap)] if by_visemes else [])])


def _viseme_weights(fap: Ints) -> Floats:
    """(frames, 15): the nearer a viseme is to the frame's mouth, the more of it (Shepard, 1968)."""
    mouths, visemes = _mouth_features(fap.astype(np.float64)), _mouth_features(VISEMES)
    weights: Floats = 1 / (((mouths[:, None] - visemes) ** 2).sum(axis=2) + 1e-3) ** 2
    gaps, gap = visemes[:, 0], mouths[:, :1]
    weights[:, gaps > 0] *= np.minimum(gap / gaps[gaps > 0].min(), 1)
    weights /= weights.sum(axis=1, keepdims=True)
    return weights


def _mouth_features(f: Floats) -> Floats:
    gap = np.maximum(-(f[:, 3] + f[:, 4]), 0)
    spread = mouth_spread(f)
    # The spread counts double, as its unit is twice as long; the tongue is half hidden.
    return np.stack([gap, f[:, 2], 2 * spread, f[:, 15], f[:, 16], f[:, 43] / 2, f[:, 44] / 2], axis=1)
