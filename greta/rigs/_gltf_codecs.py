"""Meshopt, Draco and Basis Universal, each by its makers' decoder. These run in the decoder's process."""

import io
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from greta.model.diagnostics import Source
from greta.rigs.side_files import MAX_RIG_BYTES

_MAX_TEXTURE_SIDE = 8192
_JPEG_QUALITY = 92  # Its errors are well below those that Basis Universal has already made.


def decode_all(streams: Sequence[Callable[[], Any]]) -> list[Any]:
    results, size = [], 0
    for decode in streams:
        result = decode()
        results.append(result)
        parts = result.values() if isinstance(result, dict) else [result]
        size += sum(memoryview(part).nbytes for part in parts)
        check_unpacked_size(size)
    return results


def check_unpacked_size(size: int, name: str = "") -> None:
    if size > MAX_RIG_BYTES:
        raise Source(name).error(
            "limit", f"unpacked, its data is over the limit of {MAX_RIG_BYTES / 1e6:g} MB."
        )


def check_texture_size(width: int, height: int) -> None:
    if width * height > _MAX_TEXTURE_SIDE**2:
        limit = f"the limit of {_MAX_TEXTURE_SIDE:,} by {_MAX_TEXTURE_SIDE:,}"
        raise Source().error("limit", f"a texture of {width:,} by {height:,} pixels is over {limit}.")


def decode_meshopt(data: bytes, count: int, stride: int, mode: Any, filter_name: Any) -> bytes:
    import meshopt

    return bytes(meshopt.decode_gltf_buffer(data, count, stride, mode, filter_name).data)


def decode_draco(data: bytes, attributes: dict[str, int]) -> dict[str, NDArray[Any]]:
    """The attributes by their names in glTF, and the triangles' corners as "indices"."""
    import DracoPy

    mesh = DracoPy.decode(data)
    columns = {each["unique_id"]: each["data"] for each in mesh.attributes}
    found = {name: np.array(columns[number]) for name, number in attributes.items()}
    return found | ({"indices": np.asarray(mesh.faces).reshape(-1, 1)} if hasattr(mesh, "faces") else {})


def decode_ktx2(data: bytes) -> bytes:
    """The largest level, as a JPEG, or as a PNG if it has alpha."""
    import opengl_basisu
    from PIL import Image

    texture = opengl_basisu.open(data)
    check_texture_size(texture.width, texture.height)
    image, file = Image.fromarray(texture.transcode(opengl_basisu.Target.RGBA8).data), io.BytesIO()
    if texture.has_alpha:
        image.save(file, "PNG")
    else:
        image.convert("RGB").save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    return file.getvalue()
