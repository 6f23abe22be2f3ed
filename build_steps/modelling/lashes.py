"""Eyelashes: a drawn fringe on MakeHuman's lash strips, which the face's targets already move."""

import numpy as np
from PIL import Image, ImageDraw

from build_steps.modelling.figure import Figure
from build_steps.modelling.mesh import Indices, edges, joined, sheets
from build_steps.modelling.part import Part, encoded, linear
from greta.geometry.rotation import length
from greta.model.arrays import Floats


def lash_grid(figure: Figure, side: str, lid: str) -> Indices:
    """A strip's vertices, with rows from root to tip and columns from the nose outward."""
    quads = figure.data.quads(f"helper-{side}-eyelashes-{2 if lid == 'upper' else 1}")
    members, faces = np.unique(quads, return_inverse=True)
    pairs, base = edges(faces.reshape(-1, 4))[0], figure.data.vertices[members]
    corners = np.flatnonzero(np.bincount(pairs.ravel()) == 2)
    inner = corners[np.argsort(np.abs(base[corners, 0]))[:2]]
    eye = figure.data.vertices[figure.data.members(f"helper-{side}-eye")].mean(axis=0)
    root, tip = inner[np.argsort(length(base[inner] - eye))]
    from_root, from_tip = _steps(pairs, root), _steps(pairs, tip)
    row = (from_root - from_tip + from_root[tip]) // 2
    return members[np.lexsort((from_root - row, row))].reshape(from_root[tip] + 1, -1)


def lashes(figure: Figure) -> Part:
    strips = []
    for side in "lr":
        for lid, reach, top in (("upper", 0.95, 0.0), ("lower", 0.45, 0.5)):
            grid = lash_grid(figure, side, lid)
            rows = np.linspace(0.01, 0.49, len(grid))
            uv = np.stack(np.meshgrid(np.linspace(0, 1, grid.shape[1]), top + rows), axis=-1)
            strip = sheets(figure.mesh["position"][grid], uv=uv, weights=figure.mesh["weights"][grid])
            roots, share = np.tile(grid[0], len(grid)), reach * figure.look.lashes
            shortened = {
                name: share * figure.mesh[name][grid.ravel()] + (1 - share) * figure.mesh[name][roots]
                for name in ("position", "morphs")
            }
            strips.append(strip.having(**shortened).with_normals().coloured(linear("1c1413")))
    return Part("lashes", joined(strips), 0.9, 0.0, encoded(_fringes()), "BLEND", two_sided=True)


def _steps(pairs: Indices, start: int) -> Indices:
    """How many edges lie between each vertex and one of them."""
    steps = np.full(pairs.max() + 1, len(pairs))
    steps[start] = 0
    for _ in range(len(steps)):
        np.minimum.at(steps, pairs.ravel(), steps[pairs[:, ::-1]].ravel() + 1)
    return steps


def _fringes() -> Floats:
    """The upper lid's lashes above the lower lid's, roots at the top of each."""
    canvas, random = Image.new("L", (1024, 512)), np.random.RandomState(5)
    pen = ImageDraw.Draw(canvas)
    for top, count, shade in ((0, 110, 255), (256, 70, 110)):
        for along in np.linspace(0.08, 0.97, count):
            x = 1024 * along + random.uniform(-5, 5)
            reach = 245 * random.uniform(0.65, 1) * np.interp(along, (0, 0.6, 0.85, 1), (0.4, 1, 1, 0.7))
            pen.polygon([(x - 5, top), (x + 5, top), (x + random.uniform(-12, 28), top + reach)], shade)
    # The upper lashes merge at their roots into one line, which still shows from far away.
    pen.polygon([(120, 0), (1010, 0), (990, 120), (800, 125), (450, 80)], 255)
    alpha = np.asarray(canvas.reduce(4)) / 255
    return np.stack([np.ones_like(alpha), alpha], axis=-1)
