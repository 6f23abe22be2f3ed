"""Writes parts and their rig as a GLB whose default pose is MPEG-4's zero pose."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from build_steps.modelling.mesh import Mesh
from build_steps.modelling.part import Part
from build_steps.modelling.rig import BONE_INDEX, BONES, Rig, parent_bone, strongest_weights
from greta.geometry.rotation import length, unit
from greta.model.arrays import Floats
from greta.rigs.glb import Json
from greta.rigs.glb_builder import INDICES, VERTICES, GlbBuilder

_CREDIT = "Made from MakeHuman and MPFB2 data, and Mika Suominen's face units (CC0 1.0)."
_STILL_M = 3e-5  # Smaller moves are left out of a target, which keeps it sparse.
_UNTURNED = 0.02  # The same for the change of a normal.


def avatar_glb(name: str, rig: Rig, parts: Sequence[Part], targets: Sequence[str]) -> bytes:
    glb = GlbBuilder()
    glb.json["asset"]["copyright"] = _CREDIT
    glb.json["extensionsUsed"] = ["KHR_materials_specular"]
    skin = _add_skeleton(glb, rig)
    files = dict.fromkeys(part.texture for part in parts if part.texture)
    textures = {file: glb.add("textures", {"source": glb.add_image(file)}) for file in files}
    roots = [0]
    for part in parts:
        material = glb.add("materials", _material(part, textures.get(part.texture or b"")))
        mesh = glb.add("meshes", {"name": part.name, **_mesh(glb, part.mesh, material, targets)})
        roots.append(glb.add("nodes", {"name": part.name, "mesh": mesh, "skin": skin}))
    glb.json["scene"] = glb.add("scenes", {"name": name, "nodes": roots})
    return glb.encode()


def _add_skeleton(glb: GlbBuilder, rig: Rig) -> int:
    unbind = np.tile(np.eye(4), (len(BONES), 1, 1))
    for bone, matrix in zip(BONES, unbind, strict=True):
        matrix[:3, :3], matrix[:3, 3] = rig.turns[bone], -rig.turns[bone] @ rig.bind[bone]
        parent = parent_bone(bone)
        offset = rig.zero[bone] - (rig.zero[parent] if parent else 0)
        node = glb.add("nodes", {"name": bone, "translation": (offset.round(6) + 0.0).tolist()})
        if parent:
            glb.json["nodes"][BONE_INDEX[parent]].setdefault("children", []).append(node)
    joints = list(range(len(BONES)))
    return glb.add(
        "skins", {"joints": joints, "skeleton": 0, "inverseBindMatrices": glb.add_accessor(unbind)}
    )


def _material(part: Part, texture: int | None) -> Json:
    surface: Json = {"metallicFactor": 0, "roughnessFactor": part.roughness}
    if texture is not None:
        surface["baseColorTexture"] = {"index": texture}
    return {
        "name": part.name,
        "pbrMetallicRoughness": surface,
        "alphaMode": part.alpha,
        "doubleSided": part.two_sided,
        "extensions": {"KHR_materials_specular": {"specularFactor": part.specular}},
    }


def _mesh(glb: GlbBuilder, mesh: Mesh, material: int, names: Sequence[str]) -> Json:
    weights = strongest_weights(mesh["weights"])
    bones = np.argsort(-weights, axis=1, kind="stable")[:, :4]
    shares = np.rint(255 * np.take_along_axis(weights, bones, axis=1)).astype(np.uint8)
    attributes = {
        "POSITION": glb.add_accessor(mesh["position"], VERTICES),
        "NORMAL": glb.add_accessor(unit(mesh["normal"]), VERTICES),
        "JOINTS_0": glb.add_accessor((bones * (shares > 0)).astype(np.uint8), VERTICES),
        "WEIGHTS_0": glb.add_accessor(shares, VERTICES, normalized=True),
    }
    if "uv" in mesh.attributes:
        attributes["TEXCOORD_0"] = glb.add_accessor(mesh["uv"], VERTICES)
    if "colour" in mesh.attributes:
        attributes["COLOR_0"] = glb.add_accessor(_shorts(mesh["colour"]), VERTICES, normalized=True)
    indices = glb.add_accessor(mesh.faces.ravel().astype(np.min_scalar_type(max(len(mesh), 256))), INDICES)
    primitive: Json = {"attributes": attributes, "indices": indices, "material": material}
    targets = _targets(glb, mesh, names) if "morphs" in mesh.attributes else {}
    if not targets:
        return {"primitives": [primitive]}
    primitive["targets"] = list(targets.values())
    return {
        "primitives": [primitive],
        "weights": [0] * len(targets),
        "extras": {"targetNames": list(targets)},
    }


def _targets(glb: GlbBuilder, mesh: Mesh, names: Sequence[str]) -> dict[str, Json]:
    """The targets that move this mesh."""
    targets = {}
    for index, name in enumerate(names):
        moves = _beyond(mesh["morphs"][:, index], _STILL_M)
        if moves.any():
            targets[name] = {"POSITION": glb.add_accessor(moves, VERTICES, sparse=True)}
            if "morph_normals" in mesh.attributes:
                turns = _beyond(mesh["morph_normals"][:, index], _UNTURNED)
                targets[name]["NORMAL"] = glb.add_accessor(turns, VERTICES, sparse=True)
    return targets


def _beyond(vectors: Floats, least: float) -> Floats:
    return np.where(length(vectors)[:, None] > least, vectors, 0.0)


def _shorts(values: Floats) -> NDArray[np.uint16]:
    return np.rint(np.clip(values, 0, 1) * 65535).astype(np.uint16)
