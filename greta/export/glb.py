"""A performance as one GLB: the avatar, its animation, and the scene."""

from collections.abc import Iterator
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from greta.avatar.model import FittedAvatar, load_avatar
from greta.export.glb_scene import add_scene, local_paths, node_parts
from greta.export.stage import Staging
from greta.model.result import Recording
from greta.rigs.glb import Json
from greta.rigs.glb_builder import GlbBuilder, unflipped
from greta.scene.tree import Scene, SceneNode

_WINDOW = 2000  # Frames worked on at once; it bounds the memory that a long performance takes.
_STILL = 1e-5
_AT_REST = {"rotation": (0, 0, 0, 1), "translation": (0, 0, 0)}

_Track = tuple[int, str, NDArray[np.float32]]


def encode_glb(recording: Recording, stage: Staging) -> bytes:
    """One clip, with a key for each frame. The scene's objects are under a node named "scene"."""
    avatar = load_avatar(stage.avatar, stage.skeleton)
    builder, indices = start_glb(avatar, stage.scene)
    tracks = _tracks(avatar, recording)
    if stage.scene is not None:
        tracks = chain(tracks, _object_tracks(stage.scene, recording, indices))
    _add_clip(builder, avatar, recording, tracks)
    return builder.encode()


def start_glb(avatar: FittedAvatar, scene: Scene | None = None) -> tuple[GlbBuilder, dict[SceneNode, int]]:
    """The avatar in its scene, ready to be driven, and the index of each of the scene's nodes."""
    with avatar.gltf.reading("the structure"):
        builder = _placed(avatar)
    indices: dict[SceneNode, int] = {}
    if scene is not None and scene.nodes:
        builder.json["scenes"][0]["nodes"].append(add_scene(builder, scene, indices))
    return builder, indices


def _placed(avatar: FittedAvatar) -> GlbBuilder:
    """The avatar alone, in its place. Nodes keep their indices."""
    gltf, builder = avatar.gltf, GlbBuilder(avatar.gltf)
    nodes = builder.json["nodes"]
    builder.json.pop("animations", None)
    local = gltf.local_matrices()
    for index in avatar.driven:
        if nodes[index].pop("matrix", None):  # glTF animates only nodes that have no matrix.
            nodes[index] |= node_parts(local[index])
    roots = [index for index, parent in enumerate(gltf.parents) if parent < 0]
    if scenes := gltf.json.get("scenes"):
        shown = scenes[gltf.json.get("scene", 0)].get("nodes", ())
        roots = [index for index in roots if index in shown] or roots
    if (avatar.placement != np.eye(4)).any():
        # A skinned mesh follows its bones alone, and belongs at the top.
        skinned = [index for index in roots if "skin" in nodes[index] and "children" not in nodes[index]]
        children = [index for index in roots if index not in skinned]
        holder = builder.add("nodes", {"name": "avatar", "children": children} | node_parts(avatar.placement))
        roots = [*skinned, holder]
    builder.json |= {"scene": 0, "scenes": [{"nodes": roots}]}
    return builder


def _add_clip(
    builder: GlbBuilder, avatar: FittedAvatar, recording: Recording, tracks: Iterator[_Track]
) -> None:
    frames = max(len(recording.bap), 1)
    times = builder.add_accessor(np.arange(frames) / recording.fps)
    root = next(iter(avatar.body.nodes.values()))
    samplers = {}
    for node, path, values in tracks:
        if path == "weights":
            values = values.reshape(-1)
        # The root's tracks stay, so that a still performance has its length too.
        elif node != root and _is_at_rest(values, builder.json["nodes"][node], path):
            continue
        keys = builder.add_accessor(values)
        samplers[node, path] = {"input": times, "output": keys, "interpolation": "LINEAR"}
    builder.add_animation(recording.name, samplers)


def _is_at_rest(values: NDArray[np.float32], node: Json, path: str) -> bool:
    return bool(np.abs(values - np.array(node.get(path, _AT_REST[path]))).max() < _STILL)


def _tracks(avatar: FittedAvatar, recording: Recording) -> Iterator[_Track]:
    fap, bap = recording.fap, recording.bap
    if not len(bap):
        fap, bap = np.pad(fap, ((0, 1), (0, 0))), np.pad(bap, ((0, 1), (0, 0)))
    pieces: dict[tuple[int, str], list[NDArray[np.float32]]] = {}
    for start in range(0, len(bap), _WINDOW):
        for key, values in avatar.animate(fap[start : start + _WINDOW], bap[start : start + _WINDOW]).items():
            pieces.setdefault(key, []).append(values.astype(np.float32))
    for node, path in list(pieces):
        track = np.concatenate(pieces.pop((node, path)))
        yield node, path, unflipped(track) if path == "rotation" else track


def _object_tracks(scene: Scene, recording: Recording, indices: dict[SceneNode, int]) -> Iterator[_Track]:
    for node, translations, rotations in local_paths(scene, recording.moves):
        yield indices[node], "translation", translations.astype(np.float32)
        yield indices[node], "rotation", unflipped(rotations.astype(np.float32))
