"""A jaw bone, which opens the mouth of an avatar that has no morph target for it."""

import re
from dataclasses import dataclass

import numpy as np

from greta.avatar.body import NodeTracks
from greta.avatar.presets import lip_gap
from greta.geometry.rotation import about, inverse, to_quaternion
from greta.geometry.transform import orthogonal, split_matrix
from greta.geometry.tree import lineage
from greta.model.arrays import Floats, Ints
from greta.rigs.glb import Gltf
from greta.rigs.humanoid import vrm_bones

_RAD_PER_GAP = 0.022 / 1024 / 0.08  # A mouth-nose distance of 22 mm, and lips 8 cm before the hinge.
_WIDEST_RAD = 0.4


@dataclass(frozen=True, slots=True, eq=False)
class JawRig:
    node: int
    parent_axes: Floats
    """In the world, at rest."""
    at_rest: Floats
    """The rotation in the parent's frame."""

    def move(self, fap: Ints) -> NodeTracks:
        """It follows the lips and not FAP 3, since it is all that can shut them."""
        opened = about(0, np.minimum(lip_gap(fap) * _RAD_PER_GAP, _WIDEST_RAD))
        turns = inverse(self.parent_axes) @ opened @ self.parent_axes @ self.at_rest
        return {(self.node, "rotation"): to_quaternion(turns)}


def find_jaw(gltf: Gltf, head: int, placed: Floats) -> JawRig | None:
    declared, names = vrm_bones(gltf.json).get("jaw"), gltf.names
    for node in gltf.order:
        # Unity declares any spare bone of the head to be the jaw, most often a lock of hair.
        named = re.search("jaw|mandib", names[node], re.IGNORECASE) and "upper" not in names[node].lower()
        is_jaw = named or (node == declared and "hair" not in names[node].lower())
        if is_jaw and head in lineage(gltf.parents, node)[:-1]:
            parent = placed @ gltf.world_matrices()[gltf.parents[node]]
            return JawRig(node, orthogonal(parent[:3, :3]), split_matrix(gltf.local_matrices()[node])[1])
    return None
