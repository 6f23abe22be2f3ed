"""A scene's tree as glTF nodes and meshes."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import numpy as np

from greta.export.glb_merge import merge_model
from greta.geometry.rotation import to_quaternion
from greta.geometry.transform import split_matrix
from greta.model.arrays import Floats
from greta.rigs.glb import Json, read_gltf
from greta.rigs.glb_builder import GlbBuilder
from greta.scene.tree import Scene, SceneNode, Solid

_SEGMENTS = 32
_ROUGHNESS = 0.8


def add_scene(builder: GlbBuilder, scene: Scene, indices: dict[SceneNode, int]) -> int:
    """The index of a new node, "scene", that holds everything in the agent's frame.

    `indices` gets each scene node's index.
    """
    meshes: dict[Solid, int] = {}
    models: dict[Path, list[tuple[int, Floats]]] = {}

    def drawn(solid: Solid) -> Json:
        if solid.mesh is None:
            if solid not in meshes:
                meshes[solid] = _add_shape(builder, solid)
            return {"mesh": meshes[solid]}
        if solid.mesh not in models:
            models[solid.mesh] = merge_model(builder, read_gltf(solid.mesh))
        parts = [builder.add("nodes", {"mesh": mesh} | node_parts(at)) for mesh, at in models[solid.mesh]]
        return {"children": parts}

    def add(node: SceneNode) -> int:
        spec = node_parts(node.transform) | (drawn(node.solid) if node.solid else {})
        spec |= {"name": node.name, "children": [*spec.get("children", ()), *map(add, node.children)]}
        indices[node] = builder.add("nodes", {k: value for k, value in spec.items() if value not in ("", [])})
        return indices[node]

    return add(SceneNode("scene", np.linalg.inv(scene.agent).astype(np.float64), children=scene.nodes))


def local_paths(scene: Scene, moves: Mapping[str, Floats]) -> Iterator[tuple[SceneNode, Floats, Floats]]:
    """Each node that moves, with its translations (frames, 3) and rotations (frames, 4) in its parent."""
    left = dict(moves)

    def visit(node: SceneNode, before: Floats, now: Floats) -> Iterator[tuple[SceneNode, Floats, Floats]]:
        own, move = before @ node.transform, left.pop(node.name, None)
        if move is not None:
            local = np.linalg.solve(now, move @ own).astype(np.float64)
            yield node, local[:, :3, 3], to_quaternion(local[:, :3, :3] / split_matrix(node.transform)[2])
        for child in node.children:
            yield from visit(child, own, now @ node.transform if move is None else move @ own)

    to_agent = np.linalg.inv(scene.agent).astype(np.float64)
    for node in scene.nodes:
        yield from visit(node, to_agent, to_agent)


def node_parts(matrix: Floats) -> Json:
    """A matrix (4, 4) as a glTF node's translation, rotation and scale."""
    translation, rotation, scale = split_matrix(matrix)
    return {
        "translation": translation.tolist(),
        "rotation": to_quaternion(rotation).tolist(),
        "scale": scale.tolist(),
    }


def _add_shape(builder: GlbBuilder, solid: Solid) -> int:
    points, normals, triangles, count = [], [], [], 0
    for grid, facing in _sheets(solid.shape):
        index = count + np.arange(grid[..., 0].size).reshape(grid.shape[:2])
        a, b, c, d = index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]
        triangles.append(np.stack([a, b, c, a, c, d], axis=-1).ravel())
        points.append(grid.reshape(-1, 3) * solid.size / 2)
        normals.append(np.broadcast_to(facing, grid.shape).reshape(-1, 3) / np.maximum(solid.size, 1e-6))
        count += index.size
    directions = np.concatenate(normals)
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    srgb = np.array(solid.colour)
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4).clip(0, 1)
    surface = {"baseColorFactor": [*linear.tolist(), 1], "metallicFactor": 0, "roughnessFactor": _ROUGHNESS}
    material = {"pbrMetallicRoughness": surface, "doubleSided": solid.shape == "plane"}
    columns = {"POSITION": np.concatenate(points), "NORMAL": directions}
    primitive = builder.add_primitive(columns, np.concatenate(triangles).astype(np.uint16), material)
    return builder.add("meshes", {"primitives": [primitive]})


def _sheets(shape: str) -> list[tuple[Floats, Floats]]:
    """A shape that spans -1 to 1, as grids of points (rows, columns, 3) with their normals.

    Seen from outside, a step along the rows and then one along the columns turns left.
    """
    x, y, z = np.eye(3)
    ends = np.array([-1.0, 1.0])

    def square(u: Floats, v: Floats, height: float) -> tuple[Floats, Floats]:
        normal = np.cross(u, v)
        return ends[:, None, None] * u + ends[None, :, None] * v + height * normal, normal

    if shape == "plane":
        return [square(z, x, 0)]
    if shape == "box":
        return [square(*pair, 1) for u, v in ((x, y), (y, z), (z, x)) for pair in ((u, v), (v, u))]
    around = np.linspace(0, 2 * np.pi, _SEGMENTS + 1)[:, None, None]
    ring = np.sin(around) * x + np.cos(around) * z
    if shape == "sphere":
        latitude = np.linspace(-np.pi / 2, np.pi / 2, _SEGMENTS // 2 + 1)[:, None]
        ball = ring * np.cos(latitude) + np.sin(latitude) * y
        return [(ball, ball)]
    outward = np.array([[0.0], [1.0]])
    return [(ring + ends[:, None] * y, ring), (ring * outward - y, -y), (ring * outward[::-1] + y, y)]
