"""BVH out: metres and degrees, Y up, rotations in the order Z Y X."""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from greta.geometry.rotation import inverse, length, unit
from greta.geometry.tree import children_of
from greta.ik.skeleton import Skeleton
from greta.model.arrays import Floats
from greta.rigs._scene import unique_names
from greta.rigs.clip import Clip
from greta.rigs.euler import nearest_angles, smallest_angles

_TIP_NAME = re.compile(r"(end|tip|nub)\d*$", re.IGNORECASE)
_STUB_M = 0.02  # The longest End Site that we make up for a leaf.
_STILL = 1e-5  # Metres or radians; single-precision files wobble by less.


def encode_bvh(clip: Clip) -> bytes:
    """A BVH file. It has no rest rotations, so its joints' axes are the world's in the rest pose.

    A lone, still leaf with a name such as "head_end" or "tip" becomes an End Site.
    """
    skeleton, (positions, rotations) = clip.skeleton, clip.world()
    at_rest, rest = skeleton.forward()
    names, parents, rotations = list(skeleton.names), np.array(skeleton.parents), rotations @ inverse(rest)
    if (parents < 0).sum() > 1:  # Few programs read a second ROOT.
        names, parents = ["root", *names], np.array([-1, *(parents + 1)])
        at_rest, positions = np.insert(at_rest, 0, 0, axis=0), np.insert(positions, 0, 0, axis=1)
        rotations = np.insert(rotations, 0, np.eye(3), axis=1)
    offsets = at_rest - at_rest[parents] * (parents >= 0)[:, None]
    plain = Skeleton(unique_names(names), parents.tolist(), offsets)
    clip = Clip.from_world(plain, positions, rotations, clip.fps)
    angles = nearest_angles(smallest_angles(clip.rotations))
    slides = (parents < 0) | (np.abs(clip.offsets - plain.offsets).max(axis=(0, 2)) > _STILL)
    still = ~slides & (np.abs(angles).max(axis=(0, 2)) < _STILL)
    children = np.bincount(parents + 1, minlength=len(names) + 1)[1:]
    lone_leaves = (children == 0) & (children[parents] == 1)
    tips = [joint for joint in np.flatnonzero(still & lone_leaves).tolist() if _TIP_NAME.search(names[joint])]
    layout = BvhLayout(plain, tips, np.flatnonzero(slides).tolist())
    return layout.encode(len(clip), clip.fps, [(clip.offsets, angles)])


class BvhLayout:
    """The hierarchy of a skeleton with one root and no rest rotations, and the columns that go with it."""

    def __init__(self, skeleton: Skeleton, tips: Sequence[int], sliding: Sequence[int]) -> None:
        """`tips` become End Sites, and `sliding` joints get position channels."""
        self._skeleton, self._tips, self._sliding = skeleton, set(tips), set(sliding)
        self._names = unique_names([re.sub(r"[\s{}]+", "_", name) for name in skeleton.names])
        self._columns: list[int] = []
        self._hierarchy = "\n".join(["HIERARCHY", *self._lines()])

    def encode(self, frames: int, fps: float, blocks: Iterable[tuple[Floats, Floats]]) -> bytes:
        """The file. A block is offsets, and angles x, y, z in radians, each (frames, joints, 3)."""
        parts = [f"{self._hierarchy}\nMOTION\nFrames: {frames}\nFrame Time: {1 / fps:.9f}\n".encode()]
        row = " ".join(["%.10g"] * len(self._columns)) + "\n"
        for offsets, angles in blocks:
            # Rounded so that no number needs an exponent or is minus zero, which some readers refuse.
            table = np.concatenate([offsets, np.degrees(angles[..., ::-1])], axis=-1).round(4) + 0.0
            values = table.reshape(len(table), -1)[:, self._columns]
            parts.append((row * len(values) % tuple(values.ravel().tolist())).encode())
        return b"".join(parts)

    def _lines(self) -> Iterator[str]:
        skeleton, children = self._skeleton, children_of(self._skeleton.parents)
        waiting: list[tuple[int | None, int]] = [(skeleton.order[0], 0)]
        while waiting:
            current, depth = waiting.pop()
            indent = "\t" * depth
            if current is None:
                yield indent + "}"
            elif current in self._tips:
                yield from _end_site(indent, skeleton.offsets[current])
            else:
                # Readers differ on whether a root's OFFSET adds to its position channels; zero suits all.
                offset = skeleton.offsets[current] if depth else np.zeros(3)
                slides = current in self._sliding
                self._columns += range(current * 6 + (0 if slides else 3), current * 6 + 6)
                channels = "6 Xposition Yposition Zposition" if slides else "3"
                yield f"{indent}{'JOINT' if depth else 'ROOT'} {self._names[current]}\n{indent}{{"
                yield f"{indent}\t{_offset(offset)}"
                yield f"{indent}\tCHANNELS {channels} Zrotation Yrotation Xrotation"
                if not children[current]:
                    stub = unit(offset) * np.minimum(length(offset) / 4, _STUB_M)
                    yield from _end_site(indent + "\t", stub)
                waiting += [(None, depth), *((child, depth + 1) for child in children[current][::-1])]


def _offset(offset: Floats) -> str:
    return "OFFSET " + " ".join(f"{value:.6f}" for value in offset.round(6) + 0.0)


def _end_site(indent: str, offset: Floats) -> list[str]:
    return [f"{indent}End Site", indent + "{", f"{indent}\t{_offset(offset)}", indent + "}"]
