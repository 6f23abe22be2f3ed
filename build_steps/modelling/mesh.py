"""A mesh whose vertices carry named attributes, which every operation blends alike."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from greta.geometry.rotation import cross, unit
from greta.model.arrays import Floats

Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]


@dataclass(frozen=True, slots=True, eq=False)
class Mesh:
    """The attributes in use are `position`, `base`, `normal`, `uv`, `colour` (linear), `weights`
    (vertices, bones), and `morphs` and `morph_normals` (vertices, targets, 3)."""

    faces: Indices
    """Triangles or quads, anticlockwise from outside."""
    attributes: Mapping[str, Floats]

    def __getitem__(self, name: str) -> Floats:
        return self.attributes[name]

    def __len__(self) -> int:
        return len(self["position"])

    def having(self, **attributes: Floats) -> "Mesh":
        return Mesh(self.faces, {**self.attributes, **attributes})

    def coloured(self, colour: Floats) -> "Mesh":
        return self.having(colour=np.broadcast_to(colour, (len(self), 3)))

    def keeping(self, faces: Indices) -> "Mesh":
        """These faces, and only the vertices that they use."""
        used, renumbered = np.unique(faces, return_inverse=True)
        return Mesh(renumbered.reshape(faces.shape), {k: v[used] for k, v in self.attributes.items()})

    def triangulated(self) -> "Mesh":
        return Mesh(triangles(self.faces), self.attributes)

    def unwrapped(self, corner_uvs: Floats) -> "Mesh":
        """With a UV at each face's corner. Vertices split along the seams."""
        corners = np.column_stack([self.faces.ravel(), corner_uvs.reshape(-1, 2)])
        distinct, faces = np.unique(corners, axis=0, return_inverse=True)
        attributes = {k: v[distinct[:, 0].astype(int)] for k, v in self.attributes.items()}
        return Mesh(faces.reshape(self.faces.shape), {**attributes, "uv": distinct[:, 1:].astype(float)})

    def with_normals(self) -> "Mesh":
        return self.having(normal=normals(self["position"], self.faces))


def joined(meshes: Sequence[Mesh]) -> Mesh:
    """One mesh, with the attributes that all have."""
    starts = np.cumsum([0, *map(len, meshes)])
    names = [name for name in meshes[0].attributes if all(name in mesh.attributes for mesh in meshes)]
    return Mesh(
        np.concatenate([mesh.faces + start for mesh, start in zip(meshes, starts, strict=False)]),
        {name: np.concatenate([mesh[name] for mesh in meshes]) for name in names},
    )


def sheets(points: Floats, *, closed: bool = False, **attributes: Floats) -> Mesh:
    """Triangles over grids of points, (..., rows, columns, 3). `closed` joins the last column to the first.

    Seen from outside, columns run to the right and rows upward. Attributes broadcast to the grids.
    """
    rows, columns = points.shape[-3:-1]
    index = np.arange(points.size // 3).reshape(-1, rows, columns)
    if closed:
        index = np.concatenate([index, index[..., :1]], axis=-1)
    quads = np.stack([index[:, :-1, :-1], index[:, :-1, 1:], index[:, 1:, 1:], index[:, 1:, :-1]], axis=-1)
    flat = {
        name: np.broadcast_to(value, (*points.shape[:-1], value.shape[-1])).reshape(-1, value.shape[-1])
        for name, value in {"position": points, **attributes}.items()
    }
    return Mesh(triangles(quads.reshape(-1, 4)), flat)


def triangles(faces: Indices) -> Indices:
    return faces if faces.shape[1] == 3 else faces[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)


def sides(faces: Indices) -> Indices:
    """Every face's edges in its own direction, (faces × corners, 2)."""
    return np.stack([faces, np.roll(faces, -1, axis=1)], axis=-1).reshape(-1, 2)


def edges(faces: Indices) -> tuple[Indices, Indices, Indices]:
    """The distinct edges, which of them each of `sides` is, and how many faces share each."""
    pairs = np.sort(sides(faces), axis=1)
    _, first, which, counts = np.unique(
        pairs[:, 0] * (faces.max() + 1) + pairs[:, 1],
        return_index=True,
        return_inverse=True,
        return_counts=True,
    )
    return pairs[first], which, counts


def border(faces: Indices) -> Indices:
    """The sides that no other face shares."""
    _, which, counts = edges(faces)
    return sides(faces).compress(counts[which] == 1, axis=0)


def summed(index: Indices, values: Floats, count: int) -> Floats:
    """Rows of `values` added up by `index`."""
    return np.stack([np.bincount(index, column, count) for column in values.T], axis=1).astype(float)


def normals(positions: Floats, faces: Indices) -> Floats:
    corners = positions[faces]
    areas = cross(corners[:, 2] - corners[:, 0], corners[:, -1] - corners[:, 1])
    return unit(summed(faces.ravel(), np.repeat(areas, faces.shape[1], axis=0), len(positions)))


def crossings(positions: Floats, pairs: Indices, axis: int, level: float) -> Floats:
    """Where edges pass through a plane across an axis."""
    a, b = positions[pairs[:, 0]], positions[pairs[:, 1]]
    through = (a[:, axis] < level) != (b[:, axis] < level)
    a, b = a[through], b[through]
    points: Floats = a + (b - a) * ((level - a[:, axis]) / (b - a)[:, axis])[:, None]
    return points


def nearest(points: Floats, among: Floats) -> Indices:
    squares = (among**2).sum(axis=1)
    blocks = np.array_split(points, len(points) // 500 + 1)
    return np.concatenate([(squares - 2 * block @ among.T).argmin(axis=1) for block in blocks])


def ramp(values: ArrayLike, start: ArrayLike, end: ArrayLike) -> Floats:
    """Smoothly from 0 at `start` to 1 at `end`, whichever is the greater."""
    t = np.clip(np.subtract(values, start) / np.subtract(end, start), 0, 1)
    eased: Floats = t * t * (3 - 2 * t)
    return eased


def blob(points: Floats, centre: ArrayLike, radii: ArrayLike) -> Floats:
    """A Gaussian that is 1 at the centre."""
    height: Floats = np.exp(-(((points - np.asarray(centre)) / np.asarray(radii)) ** 2).sum(axis=-1))
    return height


def mix(a: Floats, b: Floats, share: Floats) -> Floats:
    """Rows of a, moved toward rows of b by one share a row."""
    return a + (b - a) * share[..., None]


def carried(points: Floats, before: Floats, after: Floats) -> Floats:
    """The points under the affine map that best takes `before` to `after`."""
    centre = before.mean(axis=0)
    matrix = np.linalg.lstsq(before - centre, after - after.mean(axis=0), rcond=None)[0]
    moved: Floats = (points - centre) @ matrix + after.mean(axis=0)
    return moved


def facing_out(mesh: Mesh) -> Mesh:
    """With each triangle wound to agree with its vertices' normals."""
    a, b, c = mesh["position"][mesh.faces].swapaxes(0, 1)
    backward = (cross(b - a, c - a) * mesh["normal"][mesh.faces].sum(axis=1)).sum(axis=1) < 0
    return Mesh(np.where(backward[:, None], mesh.faces[:, ::-1], mesh.faces), mesh.attributes)
