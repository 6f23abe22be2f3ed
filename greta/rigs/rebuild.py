"""Puts another skeleton into a rig's meshes, keeping their materials, textures and face targets."""

import json
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from greta.geometry.rotation import inverse, rotate
from greta.geometry.transform import inverse_matrices, to_matrices
from greta.geometry.tree import nearest_among
from greta.ik.skeleton import Skeleton
from greta.model.arrays import Floats
from greta.rigs._gltf_checks import references
from greta.rigs.clip import Clip
from greta.rigs.glb import Gltf, Json
from greta.rigs.glb_builder import VERTICES, GlbBuilder
from greta.rigs.gltf_writer import add_joints, skin_columns
from greta.rigs.rig import Rig
from greta.rigs.skin import Skin
from greta.rigs.weights import automatic_weights

_SAME_M = 1e-4
_RESHAPED = 0.05  # Of a mesh's size. Past it, the old normals would shade it wrongly.
_OF_NODES = ("VRM", "KHR_lights_punctual", "KHR_animation_pointer", "EXT_mesh_gpu_instancing")
"""Extensions, by the start of their names, that point at nodes or hang from them."""


def carried_skins(rig: Rig, skeleton: Skeleton, olds: Sequence[int]) -> tuple[Skin, ...]:
    """The meshes as they stand, with their own weights. `olds` has each joint's index in `rig`, or -1.

    What followed a joint that is gone follows its nearest ancestor.
    """
    new_of = {old: new for new, old in enumerate(olds) if old >= 0}
    survivors = (nearest_among(rig.skeleton.parents, old, new_of) for old in range(len(rig.skeleton)))
    heirs = np.array([new_of.get(old, 0) for old in survivors], np.int32)
    before, after = to_matrices(*rig.skeleton.forward()), inverse_matrices(*skeleton.forward())
    skins = []
    for skin in rig.skins:
        moves = before @ skin.inverse_binds
        # An heir that moved none of this mesh has no bind pose of its own for it.
        placed = np.tile(moves[_leading(skin)], (len(skeleton), 1, 1))
        for old in sorted(np.unique(skin.joints[skin.weights > 0]), key=lambda old: old in new_of):
            placed[heirs[old]] = moves[old]
        joints, weights = heirs[skin.joints], skin.weights
        vertices, points = skin.vertices, skin.deform(*rig.skeleton.forward())
        blended = np.einsum("vk,vkij->vij", weights, placed[joints, :3])
        # In a rig that is not at its bind pose, an heir holds a vertex elsewhere than the lost joint did.
        if np.abs(rotate(blended[..., :3], vertices) + blended[..., 3] - points).max() > _SAME_M:
            vertices = rotate(np.linalg.pinv(blended[..., :3]), points - blended[..., 3])
        binds = after @ placed
        skins.append(replace(skin, vertices=vertices, joints=joints, inverse_binds=binds))
    return tuple(skins)


def rebound_skins(rig: Rig, skeleton: Skeleton) -> tuple[Skin, ...]:
    """The meshes as they stand, with automatic weights."""
    rest, after = rig.skeleton.forward(), inverse_matrices(*skeleton.forward())
    skins = []
    for skin in rig.skins:
        points = skin.deform(*rest)
        weights = automatic_weights(skeleton, points, skin.triangles)
        bound = Skin.bound(skeleton, points, skin.triangles, weights)
        move = (to_matrices(*rest) @ skin.inverse_binds)[_leading(skin)]
        vertices = skin.vertices
        posed = np.abs(vertices @ move[:3, :3].T + move[:3, 3] - points).max() > _SAME_M  # When it was saved.
        if posed:
            vertices = np.linalg.solve(move[:3, :3], (points - move[:3, 3]).T).T
        placed = replace(skin, vertices=vertices, inverse_binds=after @ move)
        skins.append(replace(placed, joints=bound.joints, weights=bound.weights))
    return tuple(skins)


def _leading(skin: Skin) -> int:
    return int(np.bincount(skin.joints.ravel(), skin.weights.ravel()).argmax())


def carried_clip(clip: Clip, skeleton: Skeleton, olds: Sequence[int]) -> Clip:
    """Each joint turns and slides from its rest as it did. New joints stay at rest."""
    kept, old = np.array(olds) >= 0, clip.skeleton
    turns = np.where(kept[:, None, None], (inverse(old.rest) @ clip.rotations)[:, olds], np.eye(3))
    slides: Floats = (clip.offsets - old.offsets)[:, olds] * kept[:, None]
    return Clip(skeleton, skeleton.rest @ turns, skeleton.offsets + slides, clip.fps, clip.name)


def rebuilt(rig: Rig, skeleton: Skeleton, skins: Sequence[Skin]) -> GlbBuilder:
    """A glTF rig's file with no nodes but these joints and its meshes, and no animation.

    `skins` take the places of the rig's own. Cameras, lights and VRM's data are left out.
    """
    assert rig.origin is not None
    gltf = rig.origin.gltf
    builder = GlbBuilder(gltf)
    document = builder.json
    for key in ("nodes", "skins", "meshes", "scenes", "animations", "cameras"):
        document[key] = []
    for key in ("extensionsUsed", "extensionsRequired"):
        document[key] = [name for name in document.get(key, ()) if not name.startswith(_OF_NODES)]
    if extensions := {k: v for k, v in document.pop("extensions", {}).items() if not k.startswith(_OF_NODES)}:
        document["extensions"] = extensions
    roots, world = [add_joints(builder, skeleton)], gltf.world_matrices()
    parts = dict(zip(rig.origin.skins, zip(rig.skins, skins, strict=True), strict=True))
    for index, node in enumerate(gltf.nodes):
        if "mesh" not in node:
            continue
        mesh = gltf.json["meshes"][node["mesh"]]
        new: Json = {key: node[key] for key in ("name", "weights") if key in node}
        primitives, skinned = [], []
        for number, primitive in enumerate(mesh["primitives"]):
            if pair := parts.get((index, number)):
                primitives.append(_reskinned(builder, primitive, *pair))
                skinned.append(pair[1])
        if skinned:
            new["skin"] = _add_binds(builder, skinned)
        else:
            new["matrix"] = world[index].T.ravel().tolist()
        new["mesh"] = builder.add("meshes", mesh | {"primitives": primitives or mesh["primitives"]})
        roots.append(builder.add("nodes", new))
    document["scene"] = builder.add("scenes", {"nodes": roots})
    return _compacted(Gltf(document, (builder.binary,), gltf.name))


def _add_binds(builder: GlbBuilder, skins: Sequence[Skin]) -> int:
    """One list for all parts of a mesh, each of which is right for the joints that it uses."""
    binds = skins[0].inverse_binds.copy()
    for skin in skins[1:]:
        used = np.unique(skin.joints[skin.weights > 0])
        binds[used] = skin.inverse_binds[used]
    return builder.add_skin(binds)


def _reskinned(builder: GlbBuilder, primitive: Json, old: Skin, new: Skin) -> Json:
    columns, gone = skin_columns(new), ["JOINTS_", "WEIGHTS_"]
    if new.vertices is not old.vertices:
        columns["POSITION"] = new.vertices
        if np.abs(new.vertices - old.vertices).max() > _RESHAPED * np.ptp(old.vertices, axis=0).max():
            gone += ["NORMAL", "TANGENT"]
    kept = {name: at for name, at in primitive["attributes"].items() if not name.startswith(tuple(gone))}
    added = {name: builder.add_accessor(values, VERTICES) for name, values in columns.items()}
    return primitive | {"attributes": kept | added}


def _compacted(gltf: Gltf) -> GlbBuilder:
    """Without the data that nothing uses any more, or the file would grow with every save."""
    builder = GlbBuilder()
    # A copy through text shares no object between two places, so each index changes once.
    document = builder.json = json.loads(json.dumps(gltf.json | {"bufferViews": []}))
    document["accessors"] = [document["accessors"][old] for old in _renumber(document, "accessors")]
    for old in _renumber(document, "bufferViews"):
        new = builder.add_view(bytes(gltf.view(old)))
        document["bufferViews"][new] = gltf.json["bufferViews"][old] | document["bufferViews"][new]
    return builder


def _renumber(document: Json, wanted: str) -> list[int]:
    """Number the items of one list in the order of their use. Returns the indices that they had."""
    numbers: dict[int, int] = {}
    for kind, holder, key in references(document):
        if kind == wanted:
            holder[key] = numbers.setdefault(holder[key], len(numbers))
    return list(numbers)
