import numpy as np
from pytest import approx

from greta.geometry.rotation import about
from greta.geometry.tree import children_of, lineage, nearest_among, subtrees, to_local, to_world

# 2 ─ 0 ─ 3, 2 ─ 1, and 4 alone: a child may come before its parent.
PARENTS = (2, 2, -1, 0, -1)


def test_a_tree_is_walked_up_and_down():
    assert lineage(PARENTS, 3) == [2, 0, 3]
    assert lineage(PARENTS, 3, top=2) == [0, 3]
    assert [nearest_among(PARENTS, joint, {0}) for joint in range(5)] == [0, -1, -1, 0, -1]
    assert subtrees(PARENTS, {0, 4}) == [0, 3, 4]
    assert children_of(PARENTS) == [[3], [], [0, 1], [], [], [2, 4]]


def test_a_quarter_turn_at_each_joint_walks_round_a_square():
    parents, offsets = (-1, 0, 1, 2), np.tile([1.0, 0, 0], (4, 1))
    turns = about(2, np.full(4, np.pi / 2))
    positions, world = to_world(parents, range(4), offsets, turns.copy(), np.array([0, 0, 5.0]))
    assert positions == approx(np.array([(1, 0, 5), (1, 1, 5), (0, 1, 5), (0, 0, 5)]))
    back, local = to_local(parents, positions, world)
    assert back[1:] == approx(offsets[1:])
    assert local == approx(turns)
