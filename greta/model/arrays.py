"""Names for the array types. Docstrings give shape, unit and frame."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]
Ints = NDArray[np.int32]
Indices = NDArray[np.intp]
Samples = NDArray[np.int16]


def check_shape(array: Floats, *shape: int) -> None:
    """For loops that check no index."""
    if array.shape != shape:
        raise ValueError(f"an array has the shape {array.shape}, and needs {shape}.")
