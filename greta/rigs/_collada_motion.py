"""Collada's transforms and animation channels, which pycollada does not evaluate."""

import re
from dataclasses import dataclass

import numpy as np

from greta.geometry.rotation import cross, from_rotvec, lerp, slerp, unit
from greta.geometry.transform import leftovers, rigid, to_matrices
from greta.model.arrays import Floats
from greta.model.lxml_tree import Element
from greta.rigs._collada_file import ColladaFile, tag
from greta.rigs._scene import bezier, spans

SIZES = {"matrix": 16, "translate": 3, "rotate": 4, "scale": 3, "lookat": 9}

_TARGET = re.compile(r"([^/]+)/(?:.*/)?([^(]+?)(?:\.(X|Y|Z|ANGLE)|\((\d)\)(?:\((\d)\))?)?", re.IGNORECASE)
_BISECTIONS = 24


@dataclass(frozen=True, slots=True, eq=False)
class AnimationChannel:
    """Keys for some of the numbers in one transform element."""

    element: Element
    columns: slice
    times: Floats
    values: Floats
    kinds: list[str]
    handles: tuple[Floats, Floats] | None
    """The Bézier control points into and out of each key, (keys, columns, 2) as time and value."""

    def sample(self, times: Floats) -> Floats:
        before, after, share = spans(self.times, times)
        kinds = np.array(self.kinds)[before, None]
        share = share[:, None] * (kinds != "STEP")
        start, end = self.values[before], self.values[after]
        if self.values.shape[1] == 16:  # Blending matrices number by number would shrink the bones.
            ends = np.stack([start, end]).reshape(2, -1, 4, 4)
            (positions, rotations), scales = rigid(ends), leftovers(ends)
            turned = slerp(rotations[0], rotations[1], share[:, 0])
            moved = to_matrices(lerp(positions[0], positions[1], share), turned)
            return (moved @ lerp(scales[0], scales[1], share[..., None])).reshape(-1, 16)
        straight = lerp(start, end, share)
        if self.handles is None:
            return straight
        into, out = self.handles[0][after], self.handles[1][before]
        first, last = self.times[before, None], self.times[after, None]
        along = np.full(start.shape, 0.5)
        for step in range(_BISECTIONS):
            late = bezier(first, out[..., 0], into[..., 0], last, along) > lerp(first, last, share)
            along += np.where(late, -1, 1) / 2 ** (step + 2)
        curved = (kinds == "BEZIER") & (share > 0) & (after > before)[:, None]
        return np.where(curved, bezier(start, out[..., 1], into[..., 1], end, along), straight)


def read_channel(file: ColladaFile, channel: Element) -> AnimationChannel | None:
    """None for a channel that moves no node, such as a light's colour."""
    found = _TARGET.fullmatch(channel.get("target", ""))
    node = file.by_id.get(found[1]) if found else None
    if found is None or node is None:
        return None
    element = next((child for child in node if child.get("sid") == found[2] and tag(child) in SIZES), None)
    if element is None:
        return None
    columns = slice(0, SIZES[tag(element)])
    if found[3] or found[4]:
        column = "XYZA".index(found[3][0].upper()) if found[3] else int(found[4]) + 4 * int(found[5] or 0)
        columns = slice(column, column + 1)
    inputs = file.target(channel, "source").iterfind("{*}input")
    arrays = {given.get("semantic"): _array_in(file.target(given, "source")) for given in inputs}
    times = file.numbers(arrays["INPUT"])
    if not len(times):
        return None
    if (np.diff(times) < 0).any():
        raise file.source(arrays["INPUT"]).error("damaged", "the keys are not in order of time.")
    width = columns.stop - columns.start
    values = file.numbers(arrays["OUTPUT"], len(times) * width).reshape(len(times), width)
    kinds = (arrays["INTERPOLATION"].text or "").split() if "INTERPOLATION" in arrays else []
    kinds += (kinds[-1:] or ["LINEAR"]) * (len(times) - len(kinds))
    handles = None
    if "IN_TANGENT" in arrays and "OUT_TANGENT" in arrays:
        into = file.numbers(arrays["IN_TANGENT"]).reshape(*values.shape, -1)
        out = file.numbers(arrays["OUT_TANGENT"]).reshape(*values.shape, -1)
        if into.shape[2] == 1:  # Older files give the value alone, a third of the way to the next key.
            thirds = np.diff(times, prepend=times[0], append=times[-1])[:, None, None] / 3 + 0 * into[:1]
            into = np.concatenate([times[:, None, None] - thirds[:-1], into], axis=2)
            out = np.concatenate([times[:, None, None] + thirds[1:], out], axis=2)
        handles = into, out
    return AnimationChannel(element, columns, times, values, kinds, handles)


def _array_in(source: Element) -> Element:
    return next(part for part in source if tag(part).endswith("_array"))


def transform(kind: str, values: Floats) -> Floats:
    """The matrices (n, 4, 4) for a transform element's numbers (n, size)."""
    if kind == "matrix":
        return values.reshape(-1, 4, 4)
    vector, nowhere = values[:, :3], np.zeros((len(values), 3))
    if kind == "translate":
        return to_matrices(vector, np.eye(3))
    if kind == "scale":
        return to_matrices(nowhere, np.eye(3) * vector[:, None])
    if kind == "rotate":
        return to_matrices(nowhere, from_rotvec(unit(vector) * np.radians(values[:, 3:])))
    back = unit(vector - values[:, 3:6])
    right = unit(cross(values[:, 6:], back))
    return to_matrices(vector, np.stack([right, cross(back, right), back], axis=-1))
