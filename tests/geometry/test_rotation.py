import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.transform import Rotation, Slerp

from greta.geometry import rotation as r

AXES = r.unit(np.random.default_rng(0).normal(size=(60, 3)))
ANGLES = np.resize([0, 1e-9, 0.3, 2, 3.1, np.pi - 1e-7], 60)
TURNS = Rotation.from_rotvec(AXES * ANGLES[:, None])


def test_quaternions_agree_with_scipy():
    assert_allclose(r.from_quaternion(TURNS.as_quat() * 3), TURNS.as_matrix(), atol=1e-12)
    assert_allclose(r.to_quaternion(TURNS.as_matrix()), TURNS.as_quat(canonical=True), atol=1e-12)


def test_rotation_vectors_agree_with_scipy_alone_and_in_a_batch():
    assert_allclose(r.from_rotvec(TURNS.as_rotvec()), TURNS.as_matrix(), atol=1e-12)
    assert_allclose(r.to_rotvec(TURNS.as_matrix()), TURNS.as_rotvec(), atol=1e-9)
    assert_allclose([r.to_rotvec(m) for m in TURNS.as_matrix()], TURNS.as_rotvec(), atol=1e-9)


@pytest.mark.parametrize("goal", [AXES[::-1], AXES, -AXES])
def test_between_takes_the_shortest_arc(goal):
    turn = r.between(AXES * 2, goal)
    assert_allclose(r.rotate(turn, AXES), goal, atol=1e-9)
    assert_allclose(np.cos(Rotation.from_matrix(turn).magnitude()), r.dot(AXES, goal), atol=1e-9)


def test_between_a_zero_vector_is_no_rotation():
    assert_allclose(r.between(np.zeros(3), -np.ones(3)), np.eye(3))


def test_slerp_agrees_with_scipy():
    times, ends = np.linspace(0, 1, 7), TURNS[2:4]
    assert_allclose(r.slerp(*ends.as_matrix(), times), Slerp([0, 1], ends)(times).as_matrix(), atol=1e-12)


@pytest.mark.parametrize("y", [np.pi / 2, -np.pi / 2, np.pi / 2 - 1e-9, 0.4])
def test_euler_angles_give_the_rotation_back_even_in_gimbal_lock(y):
    turns = Rotation.from_euler("xyz", AXES * [3, 0, 3] + [0, y, 0]).as_matrix()
    for matrices in (turns, turns.round(14)):  # Rounding leaves exact zeros where x is read.
        assert_allclose(Rotation.from_euler("xyz", r.to_euler(matrices)).as_matrix(), turns, atol=1e-9)


def test_euler_angles_of_every_size_agree_with_scipy_to_rounding():
    angles = np.linspace(-1, 1, 2001)[:, None] * (3.1, 1.2, -2.3)
    matrices = Rotation.from_euler("xyz", angles).as_matrix()
    assert np.abs(r.from_euler(angles) - matrices).max() < 4e-15
    assert np.abs(r.to_euler(matrices) - angles).max() < 4e-15
