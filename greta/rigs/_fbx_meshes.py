"""ufbx's meshes as glTF's, with their weights and blend shapes. This runs in the decoder's process."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from greta.geometry.rotation import length, unit
from greta.model.arrays import Floats, Ints
from greta.rigs._fbx_values import integers_of, kept, matrix_of, rows_of
from greta.rigs.glb import Json
from greta.rigs.glb_builder import INDICES, VERTICES, GlbBuilder

_BONES_PER_VERTEX = 4  # Viewers read no more.


def bound_clusters(mesh: Any) -> list[Any]:
    """A cluster is a bone, with the vertices that it moves."""
    skins = kept(mesh.skin_deformers)
    return [cluster for cluster in kept(skins[0].clusters) if cluster.bone_node] if skins else []


def add_skin(builder: GlbBuilder, clusters: list[Any], bones: list[int], world: Floats) -> int:
    """The bones that move no vertex are among its joints too, so that a rig has them."""
    binds = {cluster.bone_node.typed_id: matrix_of(cluster.geometry_to_bone) for cluster in clusters}
    first = next(iter(binds))
    binds |= {
        bone: np.linalg.pinv(world[bone]) @ world[first] @ binds[first] for bone in bones if bone not in binds
    }
    index = builder.add_skin(np.array([*binds.values()]))
    builder.json["skins"][index]["joints"] = [*binds]
    return index


def add_mesh(builder: GlbBuilder, node: Any) -> int:
    """One primitive for each material, which keeps its number in the file."""
    mesh, materials = node.mesh, kept(node.materials)
    vertices = integers_of(mesh.vertex_indices)
    of_vertex = {"POSITION": rows_of(mesh.vertices, 3)} | _weights(mesh)
    of_corner = {"NORMAL": unit(_by_corner(mesh.vertex_normal, 3))}
    of_corner["NORMAL"][length(of_corner["NORMAL"]) < 0.5] = (0, 1, 0)
    if mesh.vertex_uv.exists:
        of_corner["TEXCOORD_0"] = _by_corner(mesh.vertex_uv, 2) * (1, -1) + (0, 1)
    if mesh.vertex_color.exists and not any(material.pbr.base_color.texture for material in materials):
        of_corner["COLOR_0"] = _by_corner(mesh.vertex_color, 4)[:, :3].clip(0, 1)
    triangles, faces = _triangles(mesh)
    slots = integers_of(mesh.face_material)[faces] if len(mesh.face_material) else np.zeros_like(faces)
    shapes, primitives = list(_shapes(mesh)), []
    for slot in np.unique(slots).tolist():
        corners = triangles[slots == slot].ravel()
        # FBX has values for each corner. Corners that agree in all of them become one vertex.
        values = np.column_stack([vertices[corners], *(column[corners] for column in of_corner.values())])
        _, firsts, indices = np.unique(values, axis=0, return_index=True, return_inverse=True)
        chosen = corners[firsts]
        columns = {name: column[chosen] for name, column in of_corner.items()}
        columns |= {name: column[vertices[chosen]] for name, column in of_vertex.items()}
        primitive: Json = {
            "attributes": {name: builder.add_accessor(column, VERTICES) for name, column in columns.items()},
            "indices": builder.add_accessor(indices.ravel(), INDICES),
            "material": materials[slot].typed_id if slot < len(materials) else None,
        }
        for _, _, offsets in shapes:
            target = {"POSITION": builder.add_accessor(offsets[vertices[chosen]], sparse=True)}
            primitive.setdefault("targets", []).append(target)
        primitives.append(primitive)
    spec: Json = {"name": node.name, "primitives": primitives}
    if shapes:
        names, weights, _ = zip(*shapes, strict=True)
        spec |= {"weights": [*weights], "extras": {"targetNames": [*names]}}
    return builder.add("meshes", spec)


def _triangles(mesh: Any) -> tuple[Ints, Ints]:
    """Each face as a fan: the corners (n, 3), and each triangle's face."""
    starts, sizes = rows_of(mesh.faces, 2).astype(np.int32).T
    counts = np.maximum(sizes - 2, 0)
    faces = np.repeat(np.arange(len(counts), dtype=np.int32), counts)
    step = np.arange(len(faces)) - (np.cumsum(counts) - counts)[faces]
    return starts[faces, None] + np.column_stack([0 * step, step + 1, step + 2]), faces


def _weights(mesh: Any) -> dict[str, NDArray[Any]]:
    """Each vertex's heaviest bones, numbered as in `add_skin`. A vertex that has none follows the first."""
    places: dict[int, int] = {}
    joints = np.zeros((mesh.num_vertices, _BONES_PER_VERTEX), np.uint16)
    weights = np.zeros(joints.shape)
    for cluster in bound_clusters(mesh):
        joint = places.setdefault(cluster.bone_node.typed_id, len(places))
        vertices, shares = integers_of(cluster.vertices), np.fromiter(cluster.weights, float)
        vertices, shares = vertices[vertices < len(weights)], shares[vertices < len(weights)]
        lightest = weights[vertices].argmin(axis=1)
        heavier = shares > weights[vertices, lightest]
        at = vertices[heavier], lightest[heavier]
        joints[at], weights[at] = joint, shares[heavier]
    weights[~weights.any(axis=1), 0] = 1
    return {"JOINTS_0": joints, "WEIGHTS_0": weights / weights.sum(axis=1, keepdims=True)} if places else {}


def _shapes(mesh: Any) -> Iterator[tuple[str, float, NDArray[np.float32]]]:
    """Each blend shape's name, its weight at rest, and its offsets (vertices, 3) at full weight."""
    for deformer in kept(mesh.blend_deformers):
        for channel in kept(deformer.channels):
            if shape := channel.target_shape:
                offsets, moved = (
                    np.zeros((mesh.num_vertices, 3), np.float32),
                    integers_of(shape.offset_vertices),
                )
                inside = moved < len(offsets)
                offsets[moved[inside]] = rows_of(shape.position_offsets, 3)[inside]
                yield channel.name.removeprefix(f"{deformer.name}."), channel.weight, offsets


def _by_corner(attribute: Any, width: int) -> Floats:
    return rows_of(attribute.values, width)[integers_of(attribute.indices)]
