"""Forward kinematics straight from coordinates, in as few numpy calls as it can be.

Each angle and each vector of a `Space` is a link: a constant 4×4 transform, then a turn about Z or by the
vector. Fixed joints vanish into the constants. Links are in the coordinates' order, with the world last.
"""

import numpy as np

from greta.geometry.rotation import Floats, length, skew
from greta.geometry.transform import to_matrices
from greta.geometry.tree import lineage
from greta.ik.skeleton import Skeleton
from greta.ik.space import TURN_ABOUT_Z, Space

_IDENTITY = np.eye(3)
_ORIGIN = np.eye(4)


class Linkage:
    def __init__(self, skeleton: Skeleton, space: Space) -> None:
        self.space = space
        self.hinges = len(space.angled)
        self.world = self.hinges + len(space.vectored)
        self.constants = np.empty((self.world, 4, 4))
        self.parents: dict[int, int] = {}
        """Each link's parent, parents first."""
        self.anchors: dict[int, tuple[int, Floats]] = {-1: (self.world, np.eye(4))}
        """For each joint of the skeleton, the link it rides on and its frame there."""
        angles = {i: k for k, i in enumerate(space.angled)}
        vectors = {i: self.hinges + k for k, i in enumerate(space.vectored)}
        for i, joint in enumerate(space.joints):
            parent, frame = self.anchors[skeleton.parents[joint]]
            frame = frame @ to_matrices(skeleton.offsets[joint], space.before[i])
            for link in (vectors.get(i), angles.get(i)):
                if link is not None:
                    self.parents[link], self.constants[link] = parent, frame
                    parent, frame = link, np.eye(4)
            self.anchors[joint] = parent, frame @ to_matrices(np.zeros(3), space.after[i])
        self.link_of = np.array([*angles.values(), *np.repeat([*vectors.values()], 3)], dtype=int)
        """The link of each coordinate but the translation."""
        self._hinge_terms = (self.constants[: self.hinges, None] @ TURN_ABOUT_Z).reshape(-1, 3, 16)

    def path(self, link: int) -> list[int]:
        """The links from the world's child down to this one."""
        return lineage(self.parents, link, self.world)

    def columns(self, link: int) -> list[int]:
        return [int(column) for column in np.flatnonzero(self.link_of == link)]

    def forward(self, q: Floats) -> tuple[Floats, Floats]:
        """The links' frames (links + 1, batch, 4, 4), and the coordinates' axes (size - 3, batch, 3)."""
        count, hinges, world = len(q), self.hinges, self.world
        local = np.empty((world, count, 4, 4))
        if hinges:
            np.matmul(self.space.waves(q), self._hinge_terms, out=local[:hinges].reshape(hinges, count, 16))
        if world > hinges:
            vectors = self.space.vectors_of(q).swapaxes(0, 1)
            angle = np.maximum(length(vectors), 1e-30)[..., None]
            k, angle = skew(vectors / angle), angle[..., None]
            sin, versine, square = np.sin(angle), 1 - np.cos(angle), k @ k
            constants = self.constants[hinges:, None]
            local[hinges:] = constants
            local[hinges:, :, :3, :3] = constants[..., :3, :3] @ (_IDENTITY + sin * k + versine * square)
        frames = np.empty((world + 1, count, 4, 4))
        frames[world] = _ORIGIN
        frames[world, :, :3, 3] = self.space.translation(q)
        for link, parent in self.parents.items():
            np.matmul(frames[parent], local[link], out=frames[link])
        axes = frames[:hinges, :, :3, 2]
        if world > hinges:
            # The right Jacobian of the exponential map turns a vector's rate into an angular velocity.
            rates = _IDENTITY - versine / angle * k + (1 - sin / angle) * square
            turned = (frames[hinges:world, :, :3, :3] @ rates).transpose(0, 3, 1, 2)
            axes = np.concatenate([axes, turned.reshape(-1, count, 3)])
        return frames, axes
