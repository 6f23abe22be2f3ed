"""Names for the array types. Docstrings give shape, unit and frame."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int32]
Indices = NDArray[np.intp]
Samples = NDArray[np.int16]
