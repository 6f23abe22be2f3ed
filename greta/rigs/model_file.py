"""A model with its looks, from a file of any format that has them, as glTF."""

from pathlib import Path

from greta.model.files import read_bytes
from greta.rigs.glb import Gltf, read_gltf
from greta.rigs.side_files import MAX_RIG_BYTES


def read_model(path: Path) -> Gltf:
    if path.suffix.lower() != ".fbx":
        return read_gltf(path)
    from greta.rigs.fbx_reader import parse_fbx

    return parse_fbx(read_bytes(path, MAX_RIG_BYTES), str(path), path.parent)
