"""A rig out as glTF: skeleton, skinned meshes and clips."""

import base64
import json
from collections.abc import Sequence

import numpy as np

from greta.geometry.rotation import length, to_quaternion, unit
from greta.geometry.transform import leftovers, rigid, to_matrices
from greta.ik.skeleton import Skeleton
from greta.model.arrays import Floats
from greta.rigs._gltf_container import split_glb
from greta.rigs.clip import Clip
from greta.rigs.glb import Json
from greta.rigs.glb_builder import GlbBuilder, unflipped
from greta.rigs.limit_data import store_limit
from greta.rigs.rig import Origin, Rig
from greta.rigs.skin import Skin, bone_shapes, vertex_normals

_STILL = 1e-6


def encode_glb(rig: Rig) -> bytes:
    """A GLB file. A rig with no mesh gets a shape for each bone, so that any viewer shows it."""
    if rig.origin is not None and rig.origin.holds(rig.skeleton, rig.skins):
        return _onto_original(rig.origin, rig.skeleton, rig.clips)
    builder, skeleton = GlbBuilder(), rig.skeleton
    root = add_joints(builder, skeleton)
    skins = rig.skins or filter(None, [bone_shapes(skeleton)])
    shared: dict[bytes, int] = {}
    meshes = [_add_skin(builder, skin, shared) for skin in skins]
    builder.json["scene"] = builder.add("scenes", {"nodes": [root, *meshes]})
    for clip in rig.clips:
        _add_clip(builder, clip, range(len(skeleton)), clip.offsets, clip.rotations)
    return builder.encode()


def encode_gltf(rig: Rig) -> bytes:
    """The same as one text file, with its data inside."""
    text, binary = split_glb(encode_glb(rig), rig.file)
    document = json.loads(text)
    for buffer in document.get("buffers", ()):
        buffer["uri"] = "data:application/octet-stream;base64," + base64.b64encode(binary).decode()
    return json.dumps(document, indent=1).encode()


def add_joints(builder: GlbBuilder, skeleton: Skeleton) -> int:
    """As the file's first nodes, with their limits. Returns the node that holds them all."""
    offsets, turns = skeleton.offsets.tolist(), to_quaternion(skeleton.rest).tolist()
    for joint, name in enumerate(skeleton.names):
        node = {"name": name, "translation": offsets[joint], "rotation": turns[joint]}
        store_limit(node, skeleton.constraints[joint])
        builder.add("nodes", node)
    root = builder.add("nodes", {"name": "Armature"})  # A skin's joints need a common root; -1 indexes it.
    for joint, parent in enumerate(skeleton.parents):
        builder.json["nodes"][parent].setdefault("children", []).append(joint)
    return root


def skin_columns(skin: Skin) -> Json:
    """Its joints and weights as vertex attributes, four to each."""
    joints, weights = skin.joints, np.maximum(skin.weights, 0)
    for later in range(1, joints.shape[1]):  # glTF lets a vertex name each joint once.
        for earlier in range(later):
            twice = joints[:, earlier] == joints[:, later]
            weights[twice, earlier] += weights[twice, later]
            weights[twice, later] = 0
    weights /= weights.sum(axis=1, keepdims=True)
    if joints.shape[1] > 4:  # Most viewers read only the first four.
        order = np.argsort(-weights, axis=1, kind="stable")
        joints, weights = np.take_along_axis(joints, order, 1), np.take_along_axis(weights, order, 1)
    columns: Json = {}
    spare = ((0, 0), (0, -joints.shape[1] % 4))
    joints, weights = np.pad(joints * (weights > 0), spare), np.pad(weights, spare)
    for n in range(joints.shape[1] // 4):
        columns[f"JOINTS_{n}"] = joints[:, 4 * n : 4 * n + 4].astype(np.uint16)
        columns[f"WEIGHTS_{n}"] = weights[:, 4 * n : 4 * n + 4]
    return columns


def _add_skin(builder: GlbBuilder, skin: Skin, shared: dict[bytes, int]) -> int:
    """The mesh's node. `shared` finds the skins and textures already stored, by their content."""
    normals = unit(vertex_normals(skin.vertices, skin.triangles) if skin.normals is None else skin.normals)
    normals[length(normals) < 0.5] = (0, 1, 0)
    columns = {"POSITION": skin.vertices, "NORMAL": normals} | skin_columns(skin)
    colour = [*np.clip(skin.colour, 0, 1).tolist(), 1]
    surface: Json = {"baseColorFactor": colour, "metallicFactor": 0, "roughnessFactor": 0.7}
    if skin.texture is not None and skin.uv is not None:
        columns["TEXCOORD_0"] = skin.uv
        if skin.texture not in shared:
            shared[skin.texture] = builder.add("textures", {"source": builder.add_image(skin.texture)})
        surface["baseColorTexture"] = {"index": shared[skin.texture]}
    material = {"pbrMetallicRoughness": surface, "doubleSided": True}
    primitive = builder.add_primitive(columns, skin.triangles.ravel(), material)
    if (key := skin.inverse_binds.tobytes()) not in shared:
        shared[key] = builder.add_skin(skin.inverse_binds)
    mesh = builder.add("meshes", {"name": skin.name, "primitives": [primitive]})
    return builder.add("nodes", {"name": skin.name, "mesh": mesh, "skin": shared[key]})


def _add_clip(
    builder: GlbBuilder, clip: Clip, nodes: Sequence[int], offsets: Floats, rotations: Floats
) -> None:
    turns = unflipped(to_quaternion(rotations))
    times = np.arange(len(clip)) / clip.fps
    every, ends = builder.add_accessor(times), None
    samplers: dict[tuple[int, str], Json] = {}
    for joint, node in enumerate(nodes):
        for path, values in (("translation", offsets[:, joint]), ("rotation", turns[:, joint])):
            keys = every
            if samplers and len(clip) > 2 and np.abs(values - values[0]).max() < _STILL:
                at_rest = np.abs(values[0] - builder.json["nodes"][node].get(path, 0)).max() < _STILL
                if at_rest and path == "translation":
                    continue
                keys = ends = builder.add_accessor(times[[0, -1]]) if ends is None else ends
                values = values[[0, -1]]
            samplers[node, path] = {"input": keys, "output": builder.add_accessor(values)}
    builder.add_animation(clip.name, samplers)


def _onto_original(origin: Origin, skeleton: Skeleton, clips: Sequence[Clip]) -> bytes:
    """The user's file with these clips as its animations. Those that it already had stay untouched."""
    gltf, nodes = origin.gltf, list(origin.nodes)
    builder = GlbBuilder(gltf)
    builder.json["animations"] = []
    for node, limit in zip(nodes, skeleton.constraints, strict=True):
        store_limit(builder.json["nodes"][node], limit)
    local, world = gltf.local_matrices(), gltf.world_matrices()
    for clip in clips:
        if clip in origin.animations:
            builder.add("animations", gltf.json["animations"][origin.animations[clip]])
            continue
        with gltf.reading("a joint's scale"):
            posed = to_matrices(*clip.world()) @ leftovers(world[nodes])
            for joint, node in reversed(list(enumerate(nodes))):
                # The node's parent is fixed to the parent joint, though other nodes may lie between them.
                above = world[node] @ np.linalg.inv(local[node])
                if (parent := clip.skeleton.parents[joint]) >= 0:
                    above = posed[:, parent] @ np.linalg.inv(world[nodes[parent]]) @ above
                spec = builder.json["nodes"][node]
                if spec.pop("matrix", None):  # An animated node may not have one.
                    offset, turn = rigid(local[node])
                    spec["translation"], spec["rotation"] = offset.tolist(), to_quaternion(turn).tolist()
                    spec["scale"] = np.diag(leftovers(local[node]))[:3].tolist()
                posed[:, joint] = np.linalg.inv(above) @ posed[:, joint] / (*spec.get("scale", (1, 1, 1)), 1)
        _add_clip(builder, clip, nodes, *rigid(posed))
    return builder.encode()
