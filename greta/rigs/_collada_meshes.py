"""Collada's meshes, skins and materials, as pycollada reads them."""

import io
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import collada
import numpy as np
from lxml import etree

from greta.model.arrays import Floats, Ints
from greta.model.diagnostics import Diagnostic
from greta.model.lxml_tree import Element
from greta.rigs._collada_file import ColladaFile, tag
from greta.rigs.skin import Skin, checked_mesh

_NEEDED = [f"library_{kind}" for kind in ("images", "effects", "materials", "geometries", "controllers")]


class Meshes:
    def __init__(self, file: ColladaFile, warnings: list[Diagnostic]) -> None:
        self._file, self._warnings = file, warnings
        for skin in file.root.iter("{*}skin"):  # pycollada takes only a geometry as a skin's source.
            if (source := file.by_id.get(skin.get("source", "")[1:])) is not None:
                skin.set("source", f"#{self._base_shape(source).get('id')}")
        parts = b"".join(etree.tostring(part, encoding="utf-8") for part in file.root if tag(part) in _NEEDED)
        namespace = etree.QName(file.root).namespace
        document = f'<COLLADA xmlns="{namespace}">'.encode() + parts + b"</COLLADA>"
        try:
            # A fault matters only in what the scene uses, and `_find` reports it there.
            self._document = collada.Collada(io.BytesIO(document), ignore=[collada.DaeError])
        except collada.DaeError as error:  # `ignore` does not cover its own reading of the XML.
            message = f"cannot read the meshes and materials: {error.msg}. Export the file again."
            raise file.source(file.root).error("damaged", message) from None

    def _base_shape(self, element: Element) -> Element:
        """What lies under any morphs, whose targets are not read. Anything else is returned as it is."""
        seen = set()
        while (morph := element.find("{*}morph")) is not None and element not in seen:
            seen.add(element)
            element = self._file.target(morph, "source")
        return element

    def _find(self, library: Any, element: Element) -> Any:
        if (found := library.get(element.get("id"))) is None:
            cause = "; ".join(error.msg for error in self._document.errors[:2]) or "it is of a kind not read"
            raise self._file.source(element).error("damaged", f"cannot read this <{tag(element)}>: {cause}.")
        return found

    def skinned(self, instance: Element) -> tuple[Any, dict[str, Floats], Ints, Floats]:
        """The geometry, each joint's inverse bind matrix by name, and joints and weights (positions, k)."""
        base = self._base_shape(self._file.target(instance, "url"))
        if base.find("{*}skin") is None:
            return (
                self._find(self._document.geometries, base),
                {},
                np.zeros((0, 1), np.int32),
                np.zeros((0, 1)),
            )
        skin = self._find(self._document.controllers, base)
        shape = skin.bind_shape_matrix.astype(float)
        binds = {str(name): skin.joint_matrices[name] @ shape for name in skin.weight_joints.data.ravel()}
        slots = np.arange(max(skin.vcounts.max(), 1)) < skin.vcounts[:, None]
        joints, weights = np.zeros(slots.shape, np.int32), np.zeros(slots.shape)
        joints[slots] = np.concatenate(skin.joint_index)
        weights[slots] = skin.weights.data.ravel()[np.concatenate(skin.weight_index)]
        weights[joints < 0] = 0  # Joint -1 is the bind shape itself.
        weights[weights.sum(axis=1) <= 0, 0] = 1
        return skin.geometry, binds, np.maximum(joints, 0), weights / weights.sum(axis=1, keepdims=True)

    def geometry(self, instance: Element) -> Any:
        return self._find(self._document.geometries, self._file.target(instance, "url"))

    def skins(
        self, instance: Element, geometry: Any, joints: Ints, weights: Floats, binds: Floats
    ) -> Iterator[Skin]:
        """One for each material. A single row of joints and weights serves every vertex."""
        for primitive in geometry.primitives:
            faces = primitive.triangleset() if hasattr(primitive, "triangleset") else primitive
            if not isinstance(faces, collada.triangleset.TriangleSet) or not len(faces):
                continue
            # Collada indexes each attribute by itself; a vertex here is one combination of them.
            indices = [faces.vertex_index, faces.normal_index, *faces.texcoord_indexset[:1]]
            corners = np.stack([(faces.vertex_index if i is None else i).ravel() for i in indices], axis=1)
            rows, triangles = np.unique(corners, axis=0, return_inverse=True)
            owners = rows[:, 0] * (len(joints) > 1)
            mesh = checked_mesh(faces.vertex[rows[:, 0]], triangles.reshape(-1, 3))
            skin = Skin(
                *mesh,
                joints[owners],
                weights[owners],
                binds,
                geometry.name or geometry.id,
                normals=None if faces.normal is None else faces.normal[rows[:, 1]].astype(float),
                uv=faces.texcoordset[0][rows[:, 2]] * (1.0, -1.0) + (0, 1) if len(indices) > 2 else None,
            )
            yield self._painted(skin, instance, faces.material)

    def _painted(self, skin: Skin, instance: Element, symbol: str) -> Skin:
        bound = {item.get("symbol"): item.get("target", "") for item in instance.iter("{*}instance_material")}
        material = self._document.materials.get(bound.get(symbol, "")[1:])
        diffuse = material.effect.diffuse if material else None
        if isinstance(diffuse, tuple | list) and len(diffuse) >= 3:
            red, green, blue = np.clip(diffuse[:3], 0, 1).tolist()
            return replace(skin, colour=(red, green, blue))
        if isinstance(diffuse, collada.material.Map):
            path = diffuse.sampler.surface.image.path or ""
            image = self._file.beside(path)
            if image is not None and image.startswith((b"\x89PNG", b"\xff\xd8")):
                return replace(skin, colour=(1, 1, 1), texture=image)
            message = f'the texture "{path}" is left out: it must be a PNG or JPEG in the file\'s folder.'
            self._warnings.append(self._file.source(instance).warning("ignored", message))
        return skin
