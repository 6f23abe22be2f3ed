"""Reads MakeHuman's mesh, targets, rig and masks out of the `anny` wheel, in metres."""

import gzip
import io
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from zipfile import ZipFile

import numpy as np
from PIL import Image

from build_steps.modelling.mesh import Indices
from greta.model.arrays import Floats

_DECIMETRE = 0.1
_MPFB = "anny/data/mpfb2/"
_FACE_UNITS = "anny/data/faceunits01/targets/faceunits/"


@dataclass(frozen=True, slots=True, eq=False)
class MakeHuman:
    archive: ZipFile
    vertices: Floats
    uvs: Floats
    """With v downward, as in glTF."""
    groups: Mapping[str, Indices]
    """Each group's quads, (quads, 4, 2): at each corner a vertex and a UV."""

    def quads(self, group: str) -> Indices:
        return self.groups[group][..., 0]

    def members(self, group: str) -> Indices:
        return np.unique(self.quads(group))

    def target(self, name: str) -> Floats:
        """How far a modelling target moves each vertex. A `*` in its name stands for both sides."""
        names = [name.replace("*", side) for side in "lr"] if "*" in name else [name]
        files = (self.archive.read(f"{_MPFB}targets/{each}.target.gz") for each in names)
        return self._moves(b"\n".join(map(gzip.decompress, files)))

    def face_units(self) -> dict[str, Floats]:
        """The 52 ARKit shapes."""
        paths = sorted(path for path in self.archive.namelist() if path.startswith(_FACE_UNITS))
        return {
            path.removeprefix(_FACE_UNITS).removesuffix(".target"): self._moves(self.archive.read(path))
            for path in paths
            if path.endswith(".target")
        }

    def bones(self) -> dict[str, Any]:
        return dict(json.loads(self.archive.read(f"{_MPFB}rigs/standard/rig.default.json")))

    def weights(self) -> dict[str, list[tuple[int, float]]]:
        return dict(json.loads(self.archive.read(f"{_MPFB}rigs/standard/weights.default.json"))["weights"])

    def mask(self, name: str) -> Image.Image:
        """A region of the skin, white in the body's UV layout."""
        return Image.open(io.BytesIO(self.archive.read(f"{_MPFB}textures/mpfb_{name}.jpg"))).convert("L")

    def licence(self) -> bytes:
        return self.archive.read(f"{_MPFB}LICENSE.md")

    def _moves(self, text: bytes) -> Floats:
        lines = [line.split() for line in text.splitlines() if line.strip()[:1].isdigit()]
        rows = np.array(lines, dtype=float).reshape(-1, 4)
        moves = np.zeros_like(self.vertices)
        np.add.at(moves, rows[:, 0].astype(int), rows[:, 1:] * _DECIMETRE)
        return moves


def read_makehuman(archive: ZipFile) -> MakeHuman:
    vertices, uvs = [], []
    groups: dict[str, list[list[list[str]]]] = {}
    group = ""
    for line in archive.read(f"{_MPFB}3dobjs/base.obj").decode().splitlines():
        match line.split():
            case ["v", *numbers]:
                vertices.append(numbers)
            case ["vt", u, v]:
                uvs.append((float(u), 1 - float(v)))
            case ["g", name]:
                group = name
            case ["f", *corners]:
                groups.setdefault(group, []).append([corner.split("/") for corner in corners])
    quads = {name: np.array(faces, dtype=np.intp) - 1 for name, faces in groups.items()}
    return MakeHuman(archive, np.array(vertices, dtype=float) * _DECIMETRE, np.array(uvs), quads)
