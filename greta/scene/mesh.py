"""A glTF file as a solid: its bounds and its faces, in metres, in the frame of the file's default scene."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np

from greta.model.arrays import Floats
from greta.rigs.glb import Gltf, Json, read_gltf
from greta.scene.tree import Solid


def mesh_solid(path: Path) -> Solid:
    gltf = read_gltf(path)
    with gltf.reading("a mesh"):
        corners = [pick(points, axis=0) for _, points in _parts(gltf) for pick in (np.min, np.max)]
    if not corners:
        raise gltf.damaged("its scene holds no mesh")
    low, high = np.min(corners, axis=0), np.max(corners, axis=0)
    size, centre = (high - low).tolist(), ((low + high) / 2).tolist()
    return Solid("mesh", tuple(size), mesh=path, centre=tuple(centre))


def mesh_triangles(path: Path) -> Floats:
    """(triangles, 3, 3). Points and lines are left out."""
    try:
        saved = path.stat().st_mtime_ns
    except OSError:
        saved = 0  # Reading it tells what is wrong.
    return _triangles(path, saved)


@lru_cache(maxsize=32)
def _triangles(path: Path, _saved: int) -> Floats:
    gltf = read_gltf(path)
    with gltf.reading("a mesh"):
        faces = [points[gltf.triangles(primitive)] for primitive, points in _parts(gltf)]
    return np.concatenate([np.empty((0, 3, 3)), *faces])


def _parts(gltf: Gltf) -> Iterator[tuple[Json, Floats]]:
    """Each primitive that is shown, with its points (points, 3)."""
    for node, matrix in gltf.shown_meshes():
        for primitive in gltf.json["meshes"][node["mesh"]]["primitives"]:
            if (position := primitive["attributes"].get("POSITION")) is not None:
                yield primitive, gltf.floats(position) @ matrix[:3, :3].T + matrix[:3, 3]
