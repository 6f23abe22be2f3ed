"""Where a glTF file's bytes lie: in the chunks of a GLB, in data URIs, and in files beside it."""

import base64
import struct
from pathlib import Path
from typing import Any
from urllib.parse import unquote, unquote_to_bytes

from greta.model.diagnostics import Source
from greta.model.files import read_bytes
from greta.rigs._gltf_checks import damaged
from greta.rigs._gltf_extensions import MESHOPT
from greta.rigs.side_files import MAX_RIG_BYTES, is_file, is_inside

COMPONENTS = {5120: "<i1", 5121: "<u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
VERTICES, INDICES = 34962, 34963
"""The values of a buffer view's `target`."""

_HEADER, _CHUNK = struct.Struct("<4sII"), struct.Struct("<I4s")
_MAX_GLB_BYTES = 2**32 - 1
_IMAGE_MARKS = {b"\x89PNG": "png", b"\xff\xd8": "jpeg", b"RIFF": "webp", b"\xabKTX": "ktx2"}


def split_glb(data: bytes, name: str) -> tuple[bytes, bytes]:
    """The JSON and the binary chunk. Chunks of other kinds are skipped, as the specification says."""
    if len(data) < _HEADER.size + _CHUNK.size:
        raise damaged(name, f"it is cut off after {len(data):,} bytes")
    _, version, size = _HEADER.unpack_from(data)
    if len(data) < size:
        raise damaged(name, f"it is cut off after {len(data):,} bytes")
    if version != 2:
        raise Source(name).error("unsupported", f"this is GLB version {version}. Export it as glTF 2.0.")
    chunks: dict[bytes, bytes] = {}
    at = _HEADER.size
    while at + _CHUNK.size <= size and len(chunks) < 2:
        length, kind = _CHUNK.unpack_from(data, at)
        start = at + _CHUNK.size
        if start + length > size or kind in chunks:
            raise damaged(name, f"the chunk at byte {at:,} has a wrong length")
        chunks[kind], at = data[start : start + length], start + length
    return chunks.get(b"JSON", b"").rstrip(b"\0"), chunks.get(b"BIN\0", b"")


def join_glb(text: bytes, binary: bytes) -> bytes:
    """The inverse of `split_glb`. `binary` must be a multiple of 4 bytes long."""
    chunks = {b"JSON": text + b" " * (-len(text) % 4)} | ({b"BIN\0": binary} if binary else {})
    size = _HEADER.size + sum(_CHUNK.size + len(data) for data in chunks.values())
    if size > _MAX_GLB_BYTES:
        raise Source().error("limit", "a GLB file cannot hold more than 4 GB. Use fewer frames.")
    parts = (part for kind, data in chunks.items() for part in (_CHUNK.pack(len(data), kind), data))
    return b"".join([_HEADER.pack(b"glTF", 2, size), *parts])


def load_buffers(
    document: dict[str, Any], binary: bytes, name: str, folder: Path | None
) -> tuple[bytes, ...]:
    """Only the first buffer can be the GLB's own; a later one with no URI holds nothing.

    Meshopt's fallback, a plain copy for programs that have no decoder, is not read.
    """
    buffers, total = [], 0
    for index, spec in enumerate(document.get("buffers", ())):
        if any(spec.get("extensions", {}).get(key, {}).get("fallback") for key in MESHOPT):
            buffers.append(b"")
        else:
            buffers.append(load_uri(spec["uri"], name, folder) if "uri" in spec else b"" if index else binary)
        if (total := total + len(buffers[-1])) > MAX_RIG_BYTES:
            raise Source(name).error("limit", f"its data is over the limit of {MAX_RIG_BYTES / 1e6:g} MB.")
    return tuple(buffers)


def view_bytes(view: dict[str, Any], index: int, buffers: tuple[bytes, ...], name: str) -> memoryview:
    start, buffer = view.get("byteOffset", 0), buffers[view["buffer"]]
    if not 0 <= start <= start + view["byteLength"] <= len(buffer):
        raise damaged(name, f"buffer view {index} runs past the end of its buffer")
    return memoryview(buffer)[start : start + view["byteLength"]]


def load_uri(uri: str, name: str, folder: Path | None) -> bytes:
    """The content of a data URI, or of a file inside `folder`."""
    if uri[:5].lower() == "data:":
        kind, _, content = uri.partition(",")
        data = unquote_to_bytes(content)
        return base64.b64decode(data) if kind.lower().endswith(";base64") else data
    relative = unquote(uri).replace("\\", "/")
    if folder is None or not is_inside(folder, relative):
        raise Source(name).error("outside", f'"{uri[:80]}" is not in the file\'s folder. Export as one .glb.')
    if not is_file(folder / relative):
        message = f'it needs "{relative[:80]}", which is missing from its folder.'
        raise Source(name).error("unreadable", message)
    return read_bytes(folder / relative, MAX_RIG_BYTES)


def media_type(image: bytes) -> str:
    """Told from the first bytes; empty for a kind that is not known."""
    return next((f"image/{kind}" for mark, kind in _IMAGE_MARKS.items() if image.startswith(mark)), "")
