"""An FBX file's nodes and motions as glTF's, by ufbx. This runs in the decoder's process."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from greta.geometry.rotation import to_quaternion, unit
from greta.geometry.transform import split_matrix
from greta.model.arrays import Floats
from greta.model.diagnostics import Source
from greta.rigs._fbx_materials import FbxMaterial, describe_material
from greta.rigs._fbx_meshes import add_mesh, add_skin, bound_clusters
from greta.rigs._fbx_values import kept, matrix_of
from greta.rigs._gltf_codecs import check_unpacked_size
from greta.rigs._scene import check_size, frame_times
from greta.rigs.glb import Json
from greta.rigs.glb_builder import GlbBuilder, unflipped

_PATHS = ("translation", "rotation", "scale")
_SAME = 1e-4


class FbxScene(NamedTuple):
    builder: GlbBuilder
    """All but the materials, whose textures may be in other files."""
    materials: list[FbxMaterial]
    warnings: list[str]


def decode_fbx(data: bytes) -> FbxScene:
    """The root node turns the file's units and axes into metres with Y up."""
    import ufbx

    scene = ufbx.load_memory(
        data,
        file_format=ufbx.FileFormat.FBX,
        target_axes=ufbx.axes_right_handed_y_up,
        target_unit_meters=1.0,
        handedness_conversion_axis=ufbx.MirrorAxis.X,
        geometry_transform_handling=ufbx.GeometryTransformHandling.HELPER_NODES,
        inherit_mode_handling=ufbx.InheritModeHandling.COMPENSATE,
        index_error_handling=ufbx.IndexErrorHandling.ABORT_LOADING,
        generate_missing_normals=True,
        clean_skin_weights=True,
    )
    kept([scene])
    nodes, builder, warnings = kept(scene.nodes), GlbBuilder(), []
    if len(nodes) < 2:
        raise Source().error("no-skeleton", "the file is not FBX, is cut off, or has no bones or meshes.")
    check_size(Source(), len(nodes))
    world, rebound = _add_nodes(builder, nodes)
    bones = [node.typed_id for node in nodes if node.bone]
    for node, spec in zip(nodes, builder.json["nodes"], strict=True):
        if node.mesh and node.visible and node.mesh.num_triangles:
            spec["mesh"] = add_mesh(builder, node)
            if clusters := bound_clusters(node.mesh):
                spec["skin"] = add_skin(builder, clusters, bones, world)
    shapes = {channel.element_id for channel in kept(scene.blend_channels)}
    for stack in kept(scene.anim_stacks):
        baked = ufbx.bake_anim(scene, stack.anim, resample_rate=scene.settings.frames_per_second)
        kept([baked])
        if len(baked.nodes):  # Mixamo adds a "Take 001" in which nothing is keyed.
            moving = sorted(rebound | {node.typed_id for node in baked.nodes})
            _add_take(builder, stack, _times(stack, baked, len(nodes)), [nodes[index] for index in moving])
        if any(each.element_id in shapes for each in baked.elements):
            warnings.append(f'the animation "{stack.name}" has keys for blend shapes, which are not read.')
    check_unpacked_size(len(builder.binary))
    return FbxScene(builder, [describe_material(material) for material in kept(scene.materials)], warnings)


def _add_nodes(builder: GlbBuilder, nodes: list[Any]) -> tuple[Floats, set[int]]:
    """Their matrices in the world, and the bones that were moved from the pose that the file was saved in.

    They stand in the bind pose, since the saved one is often a frame of a clip.
    """
    clusters = (cluster for node in nodes if node.mesh for cluster in bound_clusters(node.mesh))
    binds = {cluster.bone_node.typed_id: matrix_of(cluster.bind_to_world) for cluster in clusters}
    world, rebound = np.tile(np.eye(4), (len(nodes), 1, 1)), set()
    for index, node in enumerate(nodes):  # Parents come first.
        above = world[node.parent.typed_id] if node.parent else np.eye(4)
        local, (translation, turn, scale) = matrix_of(node.node_to_parent), node.local_transform
        bound = np.linalg.solve(above, binds[index]) if index in binds else local
        if index in binds and not np.allclose(bound, local, atol=_SAME):
            local = bound
            translation, rotation, scale = split_matrix(local)
            turn = to_quaternion(rotation)
            rebound.add(index)
        world[index] = above @ local
        parts = translation, unit(np.array(turn)).clip(-1, 1), scale
        spec: Json = {path: [*map(float, part)] for path, part in zip(_PATHS, parts, strict=True)}
        builder.add("nodes", spec | {"name": node.name if node.parent else "Scene"})
        if node.parent:
            builder.json["nodes"][node.parent.typed_id].setdefault("children", []).append(index)
    builder.json["scene"] = builder.add("scenes", {"nodes": [0]})
    return world, rebound


def _times(stack: Any, baked: Any, nodes: int) -> Floats:
    """The take's frames, within its own start and end if it has them."""
    tracks = (keys for node in baked.nodes for keys in (node.translation_keys, node.rotation_keys))
    keys = np.array([key.time for keys in tracks for key in keys])
    if stack.time_begin < stack.time_end:
        keys = keys.clip(stack.time_begin, stack.time_end)
    return frame_times([keys], Source(), nodes)[0]


def _add_take(builder: GlbBuilder, stack: Any, times: Floats, nodes: list[Any]) -> None:
    import ufbx

    def tracks(node: Any) -> Iterator[tuple[str, Floats]]:
        poses = [ufbx.evaluate_transform(stack.anim, node, time) for time in times.tolist()]
        for path, keys in zip(_PATHS, zip(*poses, strict=True), strict=True):
            values = np.array(keys)
            # Rotations are always keyed, so that a take which holds one pose is still a take.
            if path == "rotation":
                yield path, unflipped(unit(values))
            elif not np.allclose(values, builder.json["nodes"][node.typed_id][path]):
                yield path, values

    frames = builder.add_accessor(times - times[0])
    samplers = {
        (node.typed_id, path): {"input": frames, "output": builder.add_accessor(values)}
        for node in nodes
        for path, values in tracks(node)
    }
    builder.add_animation(stack.name, samplers)
