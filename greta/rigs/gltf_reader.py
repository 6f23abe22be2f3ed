"""A glTF file's skeleton, skinned meshes and animations as a rig."""

from collections.abc import Iterator

import numpy as np

from greta.geometry.rotation import from_quaternion, lerp, slerp
from greta.geometry.transform import inverse_matrices, leftovers, rigid
from greta.geometry.tree import nearest_among
from greta.ik.skeleton import Skeleton
from greta.model.arrays import Floats, Ints
from greta.model.diagnostics import Diagnostic, GretaError, Source
from greta.rigs._scene import bezier, check_size, frame_times, skeleton_of, spans
from greta.rigs.clip import Clip
from greta.rigs.glb import Gltf, Json
from greta.rigs.humanoid import vrm_bones
from greta.rigs.limit_data import stored_limit
from greta.rigs.rig import Origin, Rig, blaming
from greta.rigs.skin import Skin, checked_mesh

_AT_REST = {"translation": (0.0, 0, 0), "rotation": (0.0, 0, 0, 1), "scale": (1.0, 1, 1)}
_INTERPOLATIONS = {"STEP": 1, "LINEAR": 1, "CUBICSPLINE": 3}
"""How many values each has for a key."""


def rig_from_gltf(gltf: Gltf) -> Rig:
    """The joints are the skins' and the animated nodes; in a file with no skin, all nodes."""
    source, world = Source(gltf.name), gltf.world_matrices()
    with gltf.reading("the skeleton"), blaming(source):
        declared = vrm_bones(gltf.json)
        nodes = _joint_nodes(gltf, set(declared.values()))
        if not nodes:
            raise source.error("no-skeleton", "the file has no nodes, so there is no skeleton in it.")
        check_size(source, len(nodes))
        skeleton, warnings = _limited(skeleton_of(gltf.names, gltf.parents, world, nodes), gltf, nodes)
        declared = {bone: nodes.index(node) for bone, node in declared.items()}
    with gltf.reading("a mesh"), blaming(source):
        skins = dict(_skins(gltf, nodes, world))
    clips = {}
    for index, animation in enumerate(gltf.json.get("animations", ())):
        with gltf.reading(f"animation {index}"):
            name = animation.get("name") or f"clip{index}"
            clips[_clip(gltf, animation, name, skeleton, nodes)] = index
            paths = {str(channel["target"]["path"])[:40] for channel in animation["channels"]}
            for path in sorted(paths - {*_AT_REST, "weights"}):
                message = f'the animation "{name}" has keys for "{path}", which are not read.'
                warnings += (source.warning("ignored", message),)
    warnings += gltf.warnings
    if face := ", ".join(dict.fromkeys(_face_nodes(gltf).values()))[:200]:
        warnings += (
            source.warning("ignored", f"a clip moves only the body, so these are left out: {face}."),
        )
    origin = Origin(gltf, skeleton, tuple(nodes), skins, clips)
    meshes = tuple(skins.values())
    return Rig(skeleton, meshes, tuple(clips), gltf.name, warnings, declared=declared, origin=origin)


def _limited(skeleton: Skeleton, gltf: Gltf, nodes: list[int]) -> tuple[Skeleton, tuple[Diagnostic, ...]]:
    limits, warnings = {}, []
    for name, node in zip(skeleton.names, nodes, strict=True):
        try:
            limits[name] = stored_limit(gltf.json["nodes"][node], gltf.name)
        except GretaError as error:
            message = f'the limit of "{name}" is left out: {error.diagnostic.message}'
            warnings.append(Source(gltf.name).warning("ignored", message))
    return skeleton.constrained(limits), tuple(warnings)


def _moving(animation: Json) -> list[Json]:
    return [c for c in animation["channels"] if "node" in c["target"] and c["target"]["path"] in _AT_REST]


def _face_nodes(gltf: Gltf) -> dict[int, str]:
    """The nodes whose keys a .vrma file means as expressions or look-at, with their names."""
    with gltf.reading("the list of expressions"):
        vrma = gltf.json.get("extensions", {}).get("VRMC_vrm_animation", {})
        groups = (vrma.get("expressions", {}).get(kind, {}) for kind in ("preset", "custom"))
        named = [item for group in groups for item in group.items()] + [("look-at", vrma.get("lookAt", {}))]
        return {spec["node"]: " ".join(name.split()) for name, spec in named if "node" in spec}


def _joint_nodes(gltf: Gltf, chosen: set[int]) -> list[int]:
    face = _face_nodes(gltf).keys() - chosen
    chosen = chosen | {joint for skin in gltf.json.get("skins", ()) for joint in skin["joints"]}
    if not chosen:
        return list(gltf.order)
    for animation in gltf.json.get("animations", ()):
        chosen.update(channel["target"]["node"] for channel in _moving(animation))
    for node in gltf.order:  # Bones that move no vertex, such as tips, are often left out of the skin.
        if gltf.parents[node] in chosen and not {"mesh", "camera"} & gltf.json["nodes"][node].keys():
            chosen.add(node)
    return [node for node in gltf.order if node in chosen and node not in face]


def _skins(gltf: Gltf, nodes: list[int], world: Floats) -> Iterator[tuple[tuple[int, int], Skin]]:
    joint_of, scales = {node: joint for joint, node in enumerate(nodes)}, leftovers(world[nodes])
    at_rest = inverse_matrices(*rigid(world[nodes]))
    for index, node in enumerate(gltf.nodes):
        if "mesh" not in node:
            continue
        binds = at_rest.copy()
        if "skin" in node:
            skin = gltf.json["skins"][node["skin"]]
            used = np.array([joint_of[joint] for joint in skin["joints"]], np.int32)
            binds[used] = scales[used]
            if "inverseBindMatrices" in skin:
                binds[used] = scales[used] @ gltf.floats(skin["inverseBindMatrices"])[np.arange(len(used))]
        elif (held := nearest_among(gltf.parents, index, joint_of)) >= 0:
            used, binds = np.array([joint_of[held]], np.int32), binds @ world[index]
        else:
            continue
        for number, primitive in enumerate(gltf.json["meshes"][node["mesh"]]["primitives"]):
            if len(triangles := gltf.triangles(primitive)):
                yield (index, number), _skin(gltf, primitive["attributes"], triangles, node, used, binds)


def _skin(gltf: Gltf, columns: Json, triangles: Ints, node: Json, used: Ints, binds: Floats) -> Skin:
    vertices = gltf.floats(columns["POSITION"])
    sets = [n for n in range(8) if f"JOINTS_{n}" in columns and "skin" in node]
    joints, weights = np.zeros((len(vertices), 1), int), np.ones((len(vertices), 1))
    if sets:
        joints = np.hstack([gltf.accessor(columns[f"JOINTS_{n}"]) for n in sets])
        weights = np.hstack([gltf.floats(columns[f"WEIGHTS_{n}"]) for n in sets])
    if joints.shape != weights.shape or len(joints) != len(vertices):
        raise gltf.damaged("a mesh has not as many weights as vertices")
    weights[weights.sum(axis=1) <= 0, 0] = 1
    weights /= weights.sum(axis=1, keepdims=True)
    mesh = checked_mesh(vertices, triangles)
    return Skin(*mesh, used[joints * (weights > 0)], weights, binds, node.get("name") or "skin")


def _clip(gltf: Gltf, animation: Json, name: str, skeleton: Skeleton, nodes: list[int]) -> Clip:
    keys = [gltf.floats(sampler["input"]) for sampler in animation["samplers"]]
    if any((np.diff(times) < 0).any() for times in keys):
        raise gltf.damaged(f'the keys of animation "{name}" are not in order of time')
    times, fps = frame_times(keys, Source(gltf.name), len(gltf.nodes), from_zero=True)
    tracks: dict[int, dict[str, Floats]] = {}
    for channel in _moving(animation):
        target, index = channel["target"], channel["sampler"]
        values = _sample(gltf, animation["samplers"][index], keys[index], times)
        tracks.setdefault(target["node"], {})[target["path"]] = values
    local = gltf.local_matrices()
    posed = np.tile(local, (len(times), 1, 1, 1))
    for node, keyed in tracks.items():
        spec = gltf.json["nodes"][node]
        parts = {path: np.array(spec.get(path, rest), float) for path, rest in _AT_REST.items()}
        parts["rotation"] = from_quaternion(parts["rotation"])
        if "matrix" in spec:  # Forbidden on an animated node, but exporters write it and viewers play it.
            parts["translation"], parts["rotation"] = rigid(local[node])
            parts["scale"] = np.diag(leftovers(local[node]))[:3]
        parts |= keyed
        posed[:, node, :3, :3] = parts["rotation"] * parts["scale"][..., None, :]
        posed[:, node, :3, 3] = parts["translation"]
    return Clip.from_world(skeleton, *rigid(gltf.world_matrices(posed)[:, nodes]), fps, name)


def _sample(gltf: Gltf, sampler: Json, keys: Floats, times: Floats) -> Floats:
    """Vectors (times, 3), or rotations (times, 3, 3) where the keys are quaternions."""
    values, kind = gltf.floats(sampler["output"]), sampler.get("interpolation", "LINEAR")
    if len(values) != len(keys) * _INTERPOLATIONS[kind]:
        raise gltf.damaged(f"an animation has {len(values)} values for {len(keys)} {kind} keys")
    before, after, share = spans(keys, times)
    share = share * (kind != "STEP")
    turns = values.shape[1] == 4
    if kind == "CUBICSPLINE":
        into, at, out = values.reshape(len(keys), 3, -1).swapaxes(0, 1)
        third = (keys[after] - keys[before])[:, None] / 3
        start, end = at[before], at[after]
        result = bezier(start, start + out[before] * third, end - into[after] * third, end, share[:, None])
        return from_quaternion(result) if turns else result
    if turns:
        return slerp(from_quaternion(values[before]), from_quaternion(values[after]), share)
    return lerp(values[before], values[after], share[:, None])
