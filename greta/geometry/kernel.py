"""The types and decorators of compiled code. A module that imports from here is compiled by Cython.

Such a module is plain typed Python, and gives the same results uncompiled, only slowly.
`build_steps/compiled.py` turns each name below into its C form. CONTRIBUTING.md has the rules.
"""

import warnings
from contextlib import nullcontext
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

# Compiled modules never import this one.
warnings.warn(
    "greta's core is not compiled, so motion is many times slower. The install found no Python.h: add "
    "Python's headers (python3-dev on Debian and Ubuntu), and install greta-agent again.",
    stacklevel=2,
)

Index: TypeAlias = int
"""A C integer. A plain `int` stays a Python object; a plain `float` is a C double."""
Flag: TypeAlias = bool
Vec3: TypeAlias = tuple[float, float, float]
Mat3: TypeAlias = tuple[Vec3, Vec3, Vec3]
"""A matrix as its three columns: the X, Y and Z axes of the frame that it turns to."""
Rigid: TypeAlias = tuple[Mat3, Vec3]
"""A rotation, and the shift that follows it."""
Bits: TypeAlias = int
"""64 of them, with no sign."""

# Arrays of so many dimensions, with any strides. Only the `Out` kinds may be written.
Floats1: TypeAlias = NDArray[np.float64]
Floats2: TypeAlias = NDArray[np.float64]
Floats3: TypeAlias = NDArray[np.float64]
Floats4: TypeAlias = NDArray[np.float64]
OutFloats1: TypeAlias = NDArray[np.float64]
OutFloats2: TypeAlias = NDArray[np.float64]
OutFloats3: TypeAlias = NDArray[np.float64]
OutFloats4: TypeAlias = NDArray[np.float64]
Indices1: TypeAlias = NDArray[np.intp]
Indices2: TypeAlias = NDArray[np.intp]
OutIndices1: TypeAlias = NDArray[np.intp]
OutIndices2: TypeAlias = NDArray[np.intp]
Ints2: TypeAlias = NDArray[np.int32]
OutInts2: TypeAlias = NDArray[np.int32]
Shorts1: TypeAlias = NDArray[np.int16]

# These must be contiguous, which lets the processor take several of their numbers at a time.
Rows: TypeAlias = NDArray[np.float64]
OutRows: TypeAlias = NDArray[np.float64]
"""Both have two dimensions."""
Bytes1: TypeAlias = NDArray[np.uint8]
OutBytes1: TypeAlias = NDArray[np.uint8]

_Defined = TypeVar("_Defined")


def kernel(function: _Defined) -> _Defined:
    """A C function or method. It touches no Python object and raises nothing; only compiled code calls it."""
    return function


def loop(function: _Defined) -> _Defined:
    """A kernel that Python code calls. If its first array has many rows, other threads run meanwhile.

    Its arrays are only lent to it, so it may keep none in a field.
    """
    return function


def direct(function: _Defined) -> _Defined:
    """A private function, or a kernel class's method, that compiled code calls as C does.

    Unlike a kernel it may use Python objects, though no lambda or generator, and Python code can call it.
    """
    return function


def kernel_class(cls: _Defined) -> _Defined:
    """Its annotated attributes of C types are C fields, which kernels may use and Python code cannot see."""
    return cls


nogil = nullcontext()
"""`with nogil:` lets other threads run. Winning the lock back can take 5 ms, so use it for long work only."""
