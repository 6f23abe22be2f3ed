"""Measures an avatar in the zero pose, as the text of a file for characters/bodies/."""

from collections.abc import Sequence

import numpy as np

from build_steps.modelling.cloth import limb_share
from build_steps.modelling.figure import Figure
from build_steps.modelling.mesh import Indices, crossings, edges, joined
from build_steps.modelling.part import Part
from build_steps.modelling.rig import strongest_weights
from build_steps.modelling.shoes import sole_ends
from greta.model.arrays import Floats
from greta.mpeg4.bap import JOINTS, NECK, SPINE
from greta.mpeg4.skeleton import TIPS

_TRUNK_STEP_M = 0.04
_HEAD_STEP_M = 0.015


def body_file(figure: Figure, parts: Sequence[Part]) -> str:
    points = _points(figure)
    mesh = joined([part.mesh for part in parts])
    mesh = mesh.having(weights=strongest_weights(mesh["weights"]))
    standing, pairs = figure.rig.stand(mesh["position"], mesh["weights"]), edges(mesh.faces)[0]
    pairs = pairs[(limb_share(mesh, "shoulder")[pairs] < 0.5).all(axis=1)]
    neck, crown = points["vc7"][1], standing[:, 1].max()
    lines = [
        f"# Measured from the avatar {figure.look.name} by `python build_steps/avatars.py --measure`.",
        "# Metres, in the zero pose. Outlines are rows of [y, half width, back z, front z].",
        "version: 1",
        "joints:",
        *(f"  {name}: {_row(points[name])}" for name in (*JOINTS, *TIPS) if not name.startswith("r_")),
        "trunk:",
        *_outline(standing, pairs, points["l_knee"][1], neck, _TRUNK_STEP_M),
        "head:",
        *_outline(standing, pairs, neck, crown - 0.004, _HEAD_STEP_M),
    ]
    return "\n".join(lines) + "\n"


def _points(figure: Figure) -> dict[str, Floats]:
    points, column = dict(figure.rig.zero), (*SPINE, *NECK, "skullbase")
    boned = [index for index, joint in enumerate(column) if joint in points]
    spine = np.array([points[column[index]] for index in boned])
    for index, joint in enumerate(column):
        points[joint] = np.array([np.interp(index, boned, values) for values in spine.T])
    body = figure.group("body")
    standing = figure.rig.stand(body["position"], body["weights"])
    ankle, (heel, toe) = points["l_ankle"], sole_ends(figure)
    return points | {
        "skull_tip": standing[standing[:, 1].argmax()] * (0, 1, 1),
        "l_subtalar": ankle,
        "l_midtarsal": (ankle + points["l_metatarsal"]) / 2,
        "l_heel": np.array([ankle[0], 0, heel]),
        "l_toe_tip": np.array([ankle[0], 0, toe]),
    }


def _outline(vertices: Floats, pairs: Indices, low: float, high: float, step: float) -> list[str]:
    rows = []
    for y in np.linspace(low, high, round((high - low) / step) + 1).round(4):
        x, _, z = crossings(vertices, pairs, 1, y).T
        rows.append(f"  - {_row(np.array([y, np.abs(x).max(), z.min(), z.max()]))}")
    return rows


def _row(values: Floats) -> str:
    # Fixed point: YAML reads 1e-04 as a string.
    return "[" + ", ".join(f"{value:.4f}" for value in values.round(9).round(4) + 0.0) + "]"
