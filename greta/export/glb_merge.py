"""Copying the meshes of one glTF file into another, with their materials."""

from functools import cache
from typing import Any

from greta.model.arrays import Floats
from greta.rigs.glb import Gltf, Json
from greta.rigs.glb_builder import INDICES, VERTICES, GlbBuilder

# Extensions that say how a material, a texture or a vertex is stored, and refer to nothing else.
_KEPT = ("KHR_materials_", "EXT_materials_", "KHR_texture_", "EXT_texture_", "KHR_mesh_quantization")


def merge_model(builder: GlbBuilder, gltf: Gltf) -> list[tuple[int, Floats]]:
    """The new meshes, each with its matrix (4, 4) in the file's scene. Skins and animations are left out."""

    @cache
    def accessor(index: int, target: int) -> int:
        return builder.add_accessor(gltf.accessor(index), target)

    @cache
    def image(index: int) -> int:
        return builder.add_image(*gltf.image(index))

    @cache
    def texture(index: int) -> int:
        return builder.add("textures", relinked(gltf.json["textures"][index]))

    @cache
    def material(index: int) -> int:
        return builder.add("materials", relinked(gltf.json["materials"][index]))

    def relinked(spec: Json) -> Json:
        links: dict[str, Any] = {
            "index": texture,
            "source": image,
            "sampler": lambda index: builder.add("samplers", gltf.json["samplers"][index]),
            "extensions": lambda all_: relinked({k: v for k, v in all_.items() if k.startswith(_KEPT)}),
        }
        return {
            key: links[key](value) if key in links else relinked(value) if isinstance(value, dict) else value
            for key, value in spec.items()
            if key != "extras"
        }

    def columns(given: Json) -> Json:
        kept = (name for name in given if not name.startswith(("JOINTS", "WEIGHTS")))
        return {name: accessor(given[name], VERTICES) for name in kept}

    def primitive(spec: Json, weights: tuple[float, ...]) -> Json:
        result: Json = {"attributes": columns(spec["attributes"]), "mode": spec.get("mode", 4)}
        if weights:
            result["targets"] = list(map(columns, spec["targets"]))
        if "indices" in spec:
            result["indices"] = accessor(spec["indices"], INDICES)
        return result | ({"material": material(spec["material"])} if "material" in spec else {})

    @cache
    def mesh(index: int, weights: tuple[float, ...]) -> int:
        parts = [primitive(spec, weights) for spec in gltf.json["meshes"][index]["primitives"]]
        return builder.add("meshes", {"primitives": parts} | ({"weights": [*weights]} if weights else {}))

    gltf.check_drawable()
    with gltf.reading("a mesh or its material"):
        for key in ("extensionsUsed", "extensionsRequired"):
            kept = [name for name in gltf.json.get(key, ()) if name.startswith(_KEPT)]
            builder.json[key] = list(dict.fromkeys([*builder.json.get(key, ()), *kept]))
        return [(mesh(node["mesh"], _weights(gltf, node)), matrix) for node, matrix in gltf.shown_meshes()]


def _weights(gltf: Gltf, node: Json) -> tuple[float, ...]:
    """The morph weights that a node's mesh is shown with; none if they are all zero."""
    weights = tuple(map(float, node.get("weights") or gltf.json["meshes"][node["mesh"]].get("weights") or ()))
    return weights if any(weights) else ()
