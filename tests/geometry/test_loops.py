"""How arrays get into a compiled loop, which `_cross` stands for."""

import numpy as np
import pytest

from greta.geometry.rotation import _cross

A, B = np.random.default_rng(1).normal(size=(2, 300, 3))


@pytest.mark.parametrize("rows", [1, 300])
@pytest.mark.parametrize(
    "given", [A[::-1], np.asfortranarray(A), np.broadcast_to(A[0], A.shape), A.view(np.recarray)]
)
def test_any_strides_and_any_kind_of_array_will_do(given, rows):
    out = np.zeros((rows, 6))
    _cross(given[:rows], B[:rows], out[:, ::2])
    assert np.allclose(out[:, ::2], np.cross(given[:rows], B[:rows])) and not out[:, 1::2].any()


@pytest.mark.parametrize("given", [None, A.tolist(), A[0], A[None], A.astype("f4"), A.astype(">f8")])
def test_another_type_or_rank_is_refused(given):
    with pytest.raises((TypeError, ValueError)):
        _cross(given, B, np.empty_like(A))


def test_a_read_only_array_is_not_written():
    with pytest.raises(ValueError, match="read-only"):
        _cross(A, B, np.broadcast_to(np.zeros(3), A.shape))
