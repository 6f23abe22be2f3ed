"""Copying the meshes of one glTF file into another, with their materials."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from greta.model.arrays import Floats
from greta.rigs.glb import Gltf, Json
from greta.rigs.glb_builder import INDICES, VERTICES, GlbBuilder

# Extensions that say how a material, a texture or a vertex is stored, and refer to nothing else.
_KEPT = ("KHR_materials_", "EXT_materials_", "KHR_texture_", "EXT_texture_", "KHR_mesh_quantization")
_NODE_KEYS = ("name", "matrix", "translation", "rotation", "scale", "weights")


class ModelCopy:
    """Takes a file's parts into a builder, each once. Its methods give a part's new index."""

    def __init__(self, builder: GlbBuilder, gltf: Gltf) -> None:
        gltf.check_drawable()
        self._builder, self._gltf = builder, gltf
        self.accessor, self.mesh = cache(self._accessor), cache(self._mesh)
        self._material = cache(partial(self._relinked_item, "materials"))
        self._links: dict[str, Callable[[Any], Any]] = {
            "index": cache(partial(self._relinked_item, "textures")),
            "source": cache(lambda index: builder.add_image(*gltf.image(index))),
            "sampler": partial(self._relinked_item, "samplers"),
            "extensions": lambda all_: self._relinked({k: v for k, v in all_.items() if k.startswith(_KEPT)}),
        }
        with gltf.reading("the list of extensions"):
            for key in ("extensionsUsed", "extensionsRequired"):
                kept = [name for name in gltf.json.get(key, ()) if name.startswith(_KEPT)]
                builder.json[key] = list(dict.fromkeys([*builder.json.get(key, ()), *kept]))

    def _accessor(self, index: int, target: int | None = None) -> int:
        is_sparse = target == VERTICES and "bufferView" not in self._gltf.json["accessors"][index]
        return self._builder.add_accessor(self._gltf.accessor(index), target, sparse=is_sparse)

    def _mesh(self, index: int, weights: tuple[float, ...] | None = None) -> int:
        """With `weights` it is a still object, and has no skin."""
        spec = self._gltf.json["meshes"][index]
        own = spec if weights is None else {"weights": [*weights]} if weights else {}
        parts = [self._primitive(part, weights) for part in spec["primitives"]]
        return self._builder.add("meshes", own | {"primitives": parts})

    def _primitive(self, spec: Json, weights: tuple[float, ...] | None) -> Json:
        def columns(given: Json) -> Json:
            kept = (name for name in given if weights is None or not name.startswith(("JOINTS", "WEIGHTS")))
            return {name: self.accessor(given[name], VERTICES) for name in kept}

        result: Json = {"attributes": columns(spec["attributes"]), "mode": spec.get("mode", 4)}
        if weights or (weights is None and "targets" in spec):
            result["targets"] = list(map(columns, spec["targets"]))
        if "indices" in spec:
            result["indices"] = self.accessor(spec["indices"], INDICES)
        return result | ({"material": self._material(spec["material"])} if "material" in spec else {})

    def _relinked_item(self, kind: str, index: int) -> int:
        return self._builder.add(kind, self._relinked(self._gltf.json[kind][index]))

    def _relinked(self, spec: Json) -> Json:
        def linked(key: str, value: Any) -> Any:
            if key in self._links:
                return self._links[key](value)
            return self._relinked(value) if isinstance(value, dict) else value

        return {key: linked(key, value) for key, value in spec.items() if key != "extras"}

    def add_nodes(self, nodes: Sequence[Json]) -> int:
        """Another instance of the file's nodes, with its own skins. Gives what is added to their indices."""
        first = len(self._builder.json.setdefault("nodes", []))

        @cache
        def skin(index: int) -> int:
            spec = self._gltf.json["skins"][index]
            own: Json = {"joints": [first + joint for joint in spec["joints"]]}
            if "inverseBindMatrices" in spec:
                own["inverseBindMatrices"] = self.accessor(spec["inverseBindMatrices"])
            return self._builder.add("skins", own)

        links: dict[str, Callable[[Any], Any]] = {
            "mesh": self.mesh,
            "skin": skin,
            "children": lambda children: [first + child for child in children],
        }
        with self._gltf.reading("a mesh or its material"):
            for node in nodes:
                plain = {key: node[key] for key in _NODE_KEYS if key in node}
                self._builder.add(
                    "nodes", plain | {k: link(node[k]) for k, link in links.items() if k in node}
                )
        return first


def merge_model(builder: GlbBuilder, gltf: Gltf) -> list[tuple[int, Floats]]:
    """The new meshes, each with its matrix (4, 4) in the file's scene. Skins and animations are left out."""
    copy = ModelCopy(builder, gltf)
    with gltf.reading("a mesh or its material"):
        return [(copy.mesh(node["mesh"], _weights(gltf, node)), at) for node, at in gltf.shown_meshes()]


def _weights(gltf: Gltf, node: Json) -> tuple[float, ...]:
    """The morph weights that a node's mesh is shown with; none if they are all zero."""
    weights = tuple(map(float, node.get("weights") or gltf.json["meshes"][node["mesh"]].get("weights") or ()))
    return weights if any(weights) else ()
