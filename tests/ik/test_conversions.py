import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial.transform import Rotation

from greta import ik

TURNS = Rotation.random(20, random_state=0)


def test_conversions_take_lists_and_agree_with_scipy():
    matrices = TURNS.as_matrix()
    assert_allclose(ik.from_euler(TURNS.as_euler("xyz").tolist()), matrices, atol=1e-12)
    assert_allclose(ik.to_euler(matrices.tolist()), TURNS.as_euler("xyz"), atol=1e-12)
    assert_allclose(ik.from_quaternion((3 * TURNS.as_quat()).tolist()), matrices, atol=1e-12)
    assert_allclose(ik.to_quaternion(matrices.tolist()), TURNS.as_quat(canonical=True), atol=1e-12)
    expected = Rotation.from_rotvec([[0, 0, 1], [0, 0, -2]]).as_matrix()
    assert_allclose(ik.from_axis_angle((0, 0, 5), [1, -2]), expected, atol=1e-12)


def test_one_direction_is_turned_onto_each_of_many():
    ends = np.array([[2.0, 0, 0], [0, -2, 0], [0, 2, 0]])
    assert_allclose(ik.rotation_between((0, 1, 0), ends) @ (0, 2, 0), ends, atol=1e-12)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: ik.from_quaternion((0, 0, 0, 0)), "all zeros"),
        (lambda: ik.from_quaternion((0, 0, 1)), "shape"),
        (lambda: ik.to_euler(2 * np.eye(3)), "no scale"),
        (lambda: ik.from_axis_angle((0, 0, 0), 1), "no length"),
        (lambda: ik.rotation_between(np.ones((2, 3)), np.ones((4, 3))), "do not match"),
    ],
)
def test_what_is_no_rotation_is_refused(call, cause):
    with pytest.raises(ik.IKError, match=cause):
        call()
