"""What CONTRIBUTING.md promises of compiled code, on a module of its own."""

from importlib.util import module_from_spec, spec_from_file_location

import numpy as np
import pytest

from build_steps.compiled import compiled
from build_steps.compiling.translation import KernelModule

SOURCE = """# cython: boundscheck=False
from greta.geometry.kernel import Floats2, Index, loop


@loop
def corner(values: Floats2) -> float:
    inner = values[1:, 2:]
    return inner[0, 0]


def item(items: list, index: Index) -> object:
    return items[index]
"""


@pytest.fixture(scope="module")
def sample():
    spec = spec_from_file_location("sample", compiled("sample", {"sample": KernelModule("sample", SOURCE)}))
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_a_loop_can_slice_an_array_that_it_is_lent(sample):
    values = np.arange(12.0).reshape(3, 4)
    assert sample.corner(values) == values[1, 2]


def test_a_list_stays_checked_in_a_module_whose_loops_are_not(sample):
    with pytest.raises(IndexError):
        sample.item([1, 2], 10**9)
