"""What the examples share: simple shapes on solved skeletons, saved together as one GLB."""

import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from greta.ik import Pose, Skeleton, Solution, rotation_between
from greta.rigs import Clip, Rig, Skin, write_rig

FPS = 30
X, Y, Z = np.eye(3)

Floats = NDArray[np.float64]
Colour = tuple[float, float, float]


@dataclass(frozen=True)
class Shape:
    """A mesh round a skeleton at rest, with weights (vertices, joints)."""

    vertices: Floats
    triangles: ArrayLike
    weights: Floats
    colour: Colour


Figure = tuple[Skeleton, Pose, list[Shape]]


def unit(vectors: Floats) -> Floats:
    """Each of the vectors (..., 3) with a length of 1; a zero vector stays zero."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def sheet(points: Floats) -> tuple[Floats, ArrayLike]:
    """The vertices and triangles of a grid of points (rows, columns, 3)."""
    index = np.arange(points.size // 3).reshape(points.shape[:2])
    a, b, c, d = index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]
    return points.reshape(-1, 3), np.stack([a, c, b, a, d, c], -1).reshape(-1, 3)


def spindle(start: ArrayLike, end: ArrayLike, width: float, height: float, full: float = 1.0) -> Floats:
    """The grid of an ellipsoid between two points. With `full` below 1 it is nearer to a capsule."""
    axis = np.subtract(end, start)
    along, around = np.meshgrid(np.linspace(0, np.pi, 15), np.linspace(0, 2 * np.pi, 13), indexing="ij")
    girth = np.abs(np.sin(along)) ** full
    ring = np.stack([width * girth * np.cos(around), height * girth * np.sin(around), 0 * along], -1)
    return start + ring @ rotation_between(Z, axis).T + (1 - np.cos(along))[..., None] / 2 * axis


def rigid(skeleton: Skeleton, joint: str, grid: Floats, colour: Colour) -> Shape:
    """A shape that rides on one joint. Its points are counted from that joint."""
    index = skeleton.index(joint)
    vertices, triangles = sheet(grid + skeleton.forward()[0][index])
    return Shape(vertices, triangles, np.tile(np.eye(len(skeleton))[index], (len(vertices), 1)), colour)


def limb(skeleton: Skeleton, child: str, radius: float, colour: Colour) -> Shape:
    """A capsule on the bone that ends at `child`."""
    index = skeleton.index(child)
    bone = skeleton.offsets[index]
    extra = bone / np.linalg.norm(bone) * radius * 0.7
    grid = spindle(-extra, bone + extra, radius, radius, 0.45)
    return rigid(skeleton, skeleton.names[skeleton.parents[index]], grid, colour)


def prop(grid: Floats, colour: Colour, path: ArrayLike = (0, 0, 0)) -> Figure:
    """Scenery, still or moving along a path (frames, 3)."""
    skeleton = Skeleton(["prop"], [None], [(0, 0, 0)])
    return skeleton, Pose(skeleton.rest, np.asarray(path, float)), [rigid(skeleton, "prop", grid, colour)]


def save(name: str, solution: Solution, figures: list[Figure]) -> None:
    """Write the figures to the file named on the command line, or else to out/NAME.glb."""
    names, parents, firsts = [], [], []
    for number, (skeleton, _, _) in enumerate(figures):
        firsts.append(len(names))
        parents += [parent if parent < 0 else parent + firsts[-1] for parent in skeleton.parents]
        names += [f"{joint}.{number}" if number else joint for joint in skeleton.names]
    whole = Skeleton(names, parents, np.concatenate([skeleton.offsets for skeleton, _, _ in figures]))
    frames = len(solution.rotations)
    rotations, offsets, skins = np.empty((frames, len(whole), 3, 3)), np.empty((frames, len(whole), 3)), []
    for first, (skeleton, pose, shapes) in zip(firsts, figures, strict=True):
        own, clip = slice(first, first + len(skeleton)), Clip.of(skeleton, pose.rotations, pose.translation)
        rotations[:, own], offsets[:, own] = clip.rotations, clip.offsets
        for shape in shapes:
            weights = np.pad(shape.weights, ((0, 0), (first, len(whole) - own.stop)))
            skins.append(Skin.bound(whole, shape.vertices, shape.triangles, weights, colour=shape.colour))
    path = Path(sys.argv[1] if len(sys.argv) > 1 else f"out/{name}.glb")
    write_rig(path, Rig(whole, tuple(skins), (Clip(whole, rotations, offsets, FPS, name),)))
    print(f"{path}: {frames} frames.", *(solution.misses or ["All targets are reached."]))
