"""A tree of joints, given as each joint's parent, with -1 for a root."""

from collections.abc import Container, Iterable, Mapping, Sequence

import numpy as np

from greta.geometry.rotation import Floats, compose, empty_like_batch, inverse, rotate


def lineage(parents: Sequence[int] | Mapping[int, int], joint: int, top: int = -1) -> list[int]:
    """The joints from the child of `top`, by default a root, down to this one."""
    line = []
    while joint != top:
        line.append(joint)
        joint = parents[joint]
    return line[::-1]


def nearest_among(parents: Sequence[int], joint: int, chosen: Container[int]) -> int:
    """The joint itself or its nearest ancestor among the `chosen`, or -1."""
    while joint >= 0 and joint not in chosen:
        joint = parents[joint]
    return joint


def subtrees(parents: Sequence[int], tops: Container[int]) -> list[int]:
    """The `tops` and all the joints that they carry."""
    return [joint for joint in range(len(parents)) if nearest_among(parents, joint, tops) >= 0]


def children_of(parents: Sequence[int]) -> list[list[int]]:
    """Each joint's children. One more row, which -1 indexes, has the roots."""
    children: list[list[int]] = [[] for _ in range(len(parents) + 1)]
    for joint, parent in enumerate(parents):
        children[parent].append(joint)
    return children


def to_world(
    parents: Sequence[int], order: Iterable[int], offsets: Floats, rotations: Floats, travel: Floats
) -> tuple[Floats, Floats]:
    """Forward kinematics: world positions, and `rotations` (..., joints, 3, 3) made the world's in place.

    `order` has parents first, `offsets` (joints, 3) are from the parents, and `travel` moves the roots.
    """
    positions = empty_like_batch(rotations[..., 0])
    for joint in order:
        if (parent := parents[joint]) < 0:
            positions[..., joint, :] = offsets[joint] + travel
        else:
            above = rotations[..., parent, :, :]
            positions[..., joint, :] = positions[..., parent, :] + above @ offsets[joint]
            rotations[..., joint, :, :] = compose(above, rotations[..., joint, :, :])
    return positions, rotations


def to_local(parents: Sequence[int], positions: Floats, rotations: Floats) -> tuple[Floats, Floats]:
    """World positions (..., joints, 3) and rotations (..., joints, 3, 3), each in its parent's frame."""
    above = np.array(parents)
    back = np.where((above < 0)[:, None, None], np.eye(3), inverse(rotations[..., above, :, :]))
    offsets = positions - positions[..., above, :] * (above >= 0)[:, None]
    return rotate(back, offsets), back @ rotations
