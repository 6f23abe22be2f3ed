"""Operations that reshape a surface: subdividing, smoothing, cutting and giving it an edge."""

import numpy as np

from build_steps.modelling.mesh import Indices, Mesh, border, edges, joined, mix, summed
from greta.model.arrays import Floats


def subdivided(mesh: Mesh) -> Mesh:
    """Each quad as four. The new vertices are plain means: smoothing rounds them."""
    pairs, which, _ = edges(mesh.faces)
    middles = len(mesh) + which.reshape(-1, 4)
    centres = np.broadcast_to(len(mesh) + len(pairs) + np.arange(len(middles))[:, None], middles.shape)
    quads = np.stack([mesh.faces, middles, centres, np.roll(middles, 1, axis=1)], axis=-1).reshape(-1, 4)
    return Mesh(
        quads,
        {
            name: np.concatenate([value, value[pairs].mean(axis=1), value[mesh.faces].mean(axis=1)])
            for name, value in mesh.attributes.items()
        },
    )


def smoothed(values: Floats, pairs: Indices, steps: int, freedom: Floats | None = None) -> Floats:
    """Move each vertex's value toward its neighbours' mean, as far as its `freedom` (0 to 1) lets it."""
    own, other = np.concatenate([pairs, pairs[:, ::-1]]).T
    count = len(values)
    neighbours = np.maximum(np.bincount(own, minlength=count), 1)[:, None]
    share = 0.6 * (np.ones(count) if freedom is None else freedom)
    for _ in range(steps):
        values = mix(values, summed(own, values[other], count) / neighbours, share)
    return values


def cut(mesh: Mesh, field: Floats) -> Mesh:
    """The part of a triangle mesh where a field is positive. Triangles split along its zero line."""
    inside = field[mesh.faces] > 0
    count = inside.sum(axis=1)
    pairs, which, _ = edges(mesh.faces)
    split = (field[pairs[:, 0]] > 0) != (field[pairs[:, 1]] > 0)
    a, b = pairs[split].T
    # Not quite to the ends, where a triangle would have no area and so no normal.
    share = np.clip(field[a] / (field[a] - field[b]), 0.01, 0.99)
    attributes = {
        name: np.concatenate([value, value[a] + ((value[b] - value[a]).T * share).T])
        for name, value in mesh.attributes.items()
    }
    middles = (len(mesh) + np.cumsum(split) - 1)[which].reshape(-1, 3)
    faces = [mesh.faces[count == 3]]
    for i, j, k in ((0, 1, 2), (1, 2, 0), (2, 0, 1)):
        corners = np.column_stack([mesh.faces[:, j], mesh.faces[:, k], middles[:, k], middles[:, i]])
        faces.append(
            np.column_stack([mesh.faces[:, i], middles[:, i], middles[:, k]])[(count == 1) & inside[:, i]]
        )
        faces.append(corners[(count == 2) & ~inside[:, i]][:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3))
    return Mesh(mesh.faces, attributes).keeping(np.concatenate(faces))


def raised(mesh: Mesh, height: Floats | float) -> Mesh:
    return mesh.having(position=mesh["position"] + mesh["normal"] * np.reshape(height, (-1, 1)))


def hemmed(mesh: Mesh, depth: float) -> Mesh:
    """With its border folded inward, so that it has thickness."""
    outer = mesh.keeping(border(mesh.faces))
    inner = raised(outer, -depth)
    quads = np.column_stack([outer.faces + len(outer), outer.faces[:, ::-1]])
    fold = Mesh(quads, joined([outer, inner]).attributes).triangulated()
    return joined([mesh, fold.having(colour=fold["colour"] * 0.7)])
