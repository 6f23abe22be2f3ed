"""ufbx's lists and matrices as Python's and NumPy's."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from greta.model.arrays import Floats

_never_freed: list[object] = []


def kept(elements: Iterable[Any]) -> list[Any]:
    """The only safe way to read a list of nodes, materials or other elements, or to hold a scene.

    ufbx 0.0.5 does not count the references that its lists hand out, so to drop one frees an element that
    is still in use. These are held until the decoder's process ends.
    """
    _never_freed.append(held := list(elements))
    return held


def matrix_of(columns: Sequence[Sequence[float]]) -> Floats:
    return np.vstack([np.array(columns).T, (0, 0, 0, 1)])


def rows_of(items: Iterable[Iterable[float]], width: int) -> Floats:
    return np.fromiter(chain.from_iterable(items), float).reshape(-1, width)


def integers_of(items: Iterable[int]) -> NDArray[np.int64]:
    return np.fromiter(items, np.int64)
