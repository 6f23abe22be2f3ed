"""A Wavefront OBJ mesh, as a rig of one joint to build a skeleton from. Only its shape is read.

That takes two kinds of line, too few to bring in a mesh library for.
"""

from itertools import pairwise

import numpy as np

from greta.ik.skeleton import Skeleton
from greta.model.diagnostics import Source
from greta.model.files import decode
from greta.rigs.rig import Rig, blaming
from greta.rigs.skin import Skin


def parse_obj(data: bytes, name: str) -> Rig:
    """OBJ names no unit, so it is taken to be metres with Y up. The joint is in the middle of the mesh."""
    vertices: list[tuple[float, float, float]] = []
    triangles: list[tuple[int, int, int]] = []
    for number, line in enumerate(decode(data, name).replace("\\\n", " ").split("\n"), 1):
        kind, *parts = line.partition("#")[0].split() or [""]
        try:
            if kind.lower() == "v":
                x, y, z = (float(part.replace(",", ".")) for part in parts[:3])
                vertices.append((x, y, z))
            elif kind.lower() == "f":
                given = (int(part.partition("/")[0]) for part in parts)
                first, second, third, *more = (at - 1 if at >= 0 else len(vertices) + at for at in given)
                triangles += ((first, a, b) for a, b in pairwise([second, third, *more]))
        except ValueError:
            raise Source(name, number).error("damaged", f'"{kind}" needs three numbers or more.') from None
    if not (vertices and triangles):
        raise Source(name).error("no-mesh", "the file has no faces. Export it as a mesh.")
    with blaming(Source(name)):
        skeleton = Skeleton(["root"], [None], [(np.min(vertices, axis=0) + np.max(vertices, axis=0)) / 2])
        skin = Skin.bound(skeleton, vertices, triangles, np.ones((len(vertices), 1)), name="mesh")
    return Rig(skeleton, (skin,), file=name)
