"""Makes a plain glTF file of one with Meshopt, Draco or KTX2 compression, so that nothing else need know."""

from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from greta.rigs import _gltf_codecs as codecs
from greta.rigs._decoder_process import decode_apart
from greta.rigs._gltf_checks import damaged
from greta.rigs._gltf_container import COMPONENTS, INDICES, VERTICES, load_uri, media_type, view_bytes
from greta.rigs._gltf_extensions import BASISU, DRACO, MESHOPT

Json = dict[str, Any]


def unpack(document: Json, buffers: tuple[bytes, ...], name: str, folder: Path | None) -> tuple[bytes, ...]:
    """Rewrite `document`, and give its new buffers: one for each view. Every index keeps its meaning."""
    unpacker = _Unpacker(document, name)
    unpacker.read_views(buffers)
    unpacker.unpack_meshes()
    gone = {*MESHOPT, DRACO}
    if find_spec("opengl_basisu"):  # Without it, a rig can still pass its textures on.
        unpacker.unpack_textures(folder)
        if not any(BASISU in texture.get("extensions", ()) for texture in document.get("textures", ())):
            gone.add(BASISU)
    for key in ("extensionsUsed", "extensionsRequired"):
        document[key] = [extension for extension in document.get(key, ()) if extension not in gone]
    codecs.check_unpacked_size(sum(map(len, unpacker.contents)), name)
    document["buffers"] = [{"byteLength": len(data)} for data in unpacker.contents]
    for index, data in enumerate(unpacker.contents):
        unpacker.views[index].update(buffer=index, byteOffset=0, byteLength=len(data))
    return tuple(unpacker.contents)


class _Unpacker:
    def __init__(self, document: Json, name: str) -> None:
        self.document, self.name = document, name
        self.views: list[Json] = document.setdefault("bufferViews", [])
        self.contents: list[bytes] = []
        self.spare: set[int] = set()
        """Views whose compressed data is no longer needed."""

    def read_views(self, buffers: tuple[bytes, ...]) -> None:
        codecs.check_unpacked_size(sum(max(view["byteLength"], 0) for view in self.views), self.name)
        streams = {}
        for index, view in enumerate(self.views):
            packed = _take(view, *MESHOPT)
            self.contents.append(bytes(view_bytes(packed or view, index, buffers, self.name)))
            if packed:
                count, stride = packed["count"], packed["byteStride"]
                if not 0 < count * stride <= view["byteLength"]:
                    raise damaged(self.name, f"buffer view {index} has a wrong count of compressed values")
                how = count, stride, packed["mode"], packed.get("filter", "NONE")
                streams[index] = partial(codecs.decode_meshopt, self.contents[index], *how)
        for index, data in self._decode("the Meshopt data", streams).items():
            self.contents[index] = data

    def unpack_meshes(self) -> None:
        accessors = self.document.get("accessors", [])
        parts = [part for mesh in self.document.get("meshes", ()) for part in mesh["primitives"]]
        streams, used = {}, set()
        for number, part in enumerate(parts):
            packed = _take(part, DRACO)
            # A plain copy, where there is one, is the more exact.
            if packed and not all("bufferView" in accessors[index] for index in part["attributes"].values()):
                data = self.contents[packed["bufferView"]]
                streams[number] = partial(codecs.decode_draco, data, packed["attributes"])
                used.add(packed["bufferView"] % len(self.contents))
        self.spare |= used
        for number, columns in self._decode("the Draco data", streams).items():
            part = parts[number]
            if (corners := columns.pop("indices", None)) is not None:
                spec = accessors[part["indices"]] if "indices" in part else {"type": "SCALAR"}
                kind = {"componentType": 5123 if corners.max() < 2**16 - 1 else 5125}
                part.update(mode=4, indices=self._fill(part.get("indices"), spec | kind, corners, INDICES))
            _renormalise(columns)
            for key in sorted(columns.keys() & part["attributes"].keys()):
                index = part["attributes"][key]
                part["attributes"][key] = self._fill(index, accessors[index], columns[key], VERTICES)

    def unpack_textures(self, folder: Path | None) -> None:
        """A texture that also has a PNG or JPEG image stays as it is, unless the file requires KTX2."""
        required, streams = BASISU in self.document.get("extensionsRequired", ()), {}
        for texture in self.document.get("textures", ()):
            if (required or "source" not in texture) and (packed := _take(texture, BASISU)):
                texture["source"] = packed["source"]
                image = self.document["images"][packed["source"]]
                if "bufferView" not in image:
                    image["bufferView"] = self._store(load_uri(image.pop("uri"), self.name, folder))
                streams[image["bufferView"]] = partial(codecs.decode_ktx2, self.contents[image["bufferView"]])
        for index, data in self._decode("a KTX2 texture", streams).items():
            self.contents[index] = data
        for image in self.document.get("images", ()):
            if image.get("bufferView") in streams:
                image["mimeType"] = media_type(self.contents[image["bufferView"]])

    def _decode(self, what: str, streams: dict[int, partial[Any]]) -> dict[int, Any]:
        if not streams:
            return {}
        results = decode_apart(self.name, what, codecs.decode_all, list(streams.values()))
        return dict(zip(streams, results, strict=True))

    def _fill(self, index: int | None, spec: Json, values: NDArray[Any], target: int) -> int:
        """An accessor like `spec` with these rows. It replaces the one at `index`, if that has no data."""
        kind = np.dtype(COMPONENTS[spec["componentType"]])
        if spec.get("normalized") and values.dtype.kind == "f" and kind.kind != "f":
            values = np.round(values * np.iinfo(kind).max)
        rows = values.astype(kind).reshape(len(values), -1)
        bounds = {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()}
        view = {"target": target}
        if target == VERTICES:  # Vertices start on 4-byte bounds.
            rows = np.pad(rows, ((0, 0), (0, -rows[0].nbytes % 4 // rows.itemsize)))
            view["byteStride"] = rows[0].nbytes
        if not np.isfinite(rows).all():
            raise damaged(self.name, "its Draco data holds numbers that are not finite")
        place = {"bufferView": self._store(rows.tobytes(), view), "byteOffset": 0, "count": len(rows)}
        accessors = self.document["accessors"]
        if index is None or "bufferView" in accessors[index]:
            index = len(accessors)
            accessors.append({})
        accessors[index] = spec | bounds | place
        return index

    def _store(self, data: bytes, view: Json | None = None) -> int:
        if not self.spare:
            self.spare.add(len(self.views))
            self.views.append({})
            self.contents.append(b"")
        index = self.spare.pop()
        self.views[index], self.contents[index] = view or {}, data
        return index


def _renormalise(columns: dict[str, NDArray[Any]]) -> None:
    """In place. Draco rounds each number alone, but directions must have length 1, and weights sum to 1."""
    floats = {key: values for key, values in columns.items() if values.dtype.kind == "f"}
    for key in floats.keys() & {"NORMAL", "TANGENT"}:
        floats[key][:, :3] /= np.linalg.norm(floats[key][:, :3], axis=1, keepdims=True).clip(1e-9)
        floats[key][:, 3:] = np.where(floats[key][:, 3:] < 0, -1, 1)
    weights = [values for key, values in floats.items() if key.startswith("WEIGHTS_")]
    total = sum(values.sum(axis=1, keepdims=True) for values in weights)
    for values in weights:
        values /= np.maximum(total, 1e-9)


def _take(item: Json, *names: str) -> Json | None:
    """Remove these extensions from an item, and give the first that it had."""
    extensions = item.get("extensions", {})
    found = [extensions.pop(name) for name in names if name in extensions]
    if not extensions:
        item.pop("extensions", None)
    return found[0] if found else None
