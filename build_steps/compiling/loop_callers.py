"""The Python function that stands for a loop.

Cython takes half a microsecond for each array that it is given, which is more than most loops need for a
short window. A loop is over before its caller lets go of an array, so it reads numpy's own fields instead.
"""

from collections.abc import Mapping

from build_steps.compiling.c_types import ArrayType

C_LOOP = "_c_loop_"
_LONG_ROWS = 256  # From so many on, a loop lets other threads run.
_PACKED, _ALIGNED, _WRITEABLE = 0x1, 0x100, 0x400  # Numpy's flags.
_DTYPES = {"double": "d", "Py_ssize_t": "p", "int": "i", "short": "h", "unsigned char": "B"}

# These fields begin an array in numpy 1 and 2 alike. `blank` is an array of the wanted dtype, which also
# stands in as the owner that Cython counts references to. That count is private to Cython, which is why
# pyproject.toml allows only one minor version of it.
_BORROWING = '''
cdef extern from *:
    """
    typedef struct {
        PyObject_HEAD char *data; int rank; Py_ssize_t *shape, *strides; void *base, *dtype; int flags;
    } Array;

    static inline int lend(Array *given, Array *blank, int rank, int flags,
                           char **data, Py_ssize_t *shape, Py_ssize_t *strides, Py_ssize_t *suboffsets) {
        if (Py_TYPE((PyObject *)given) != Py_TYPE((PyObject *)blank) || given->dtype != blank->dtype
            || given->rank != rank || (given->flags & flags) != flags) return 0;
        *data = given->data;
        for (int axis = 0; axis < rank; axis++)
            shape[axis] = given->shape[axis], strides[axis] = given->strides[axis], suboffsets[axis] = -1;
        return 1;
    }

    #define borrow(given, rank, flags, view, blank) \\\\
        (lend(given, (Array *)blank.memview->obj, rank, flags, \\\\
              &view.data, view.shape, view.strides, view.suboffsets) \\\\
         && (view.memview = blank.memview, __PYX_INC_MEMVIEW(&view, 1), 1))
    """
    bint _c_borrow "borrow"(void *, int, int, ...)
import numpy as _c_numpy
'''


def preamble(arrays: set[ArrayType]) -> list[str]:
    """What the callers of loops over such arrays need."""
    blanks = {
        f"cdef {each.element}[:] {_blank(each)} = _c_numpy.empty(1, '{_DTYPES[each.element]}')"
        for each in arrays
    }
    return [*_BORROWING.splitlines(), *sorted(blanks)] if arrays else []


def caller(name: str, arguments: Mapping[str, str | ArrayType], gives: bool) -> list[str]:
    """An argument that is no array comes as its declaration."""
    arrays = {key: kind for key, kind in arguments.items() if isinstance(kind, ArrayType)}
    declared = (f"{key} not None" if key in arrays else str(kind) for key, kind in arguments.items())
    lines = [f"def {name}({', '.join(declared)}):"]
    for key, array in arrays.items():
        flags = _ALIGNED | _WRITEABLE * array.is_written | _PACKED * array.is_packed
        lines += [
            f"    cdef {array} _c_{key} = None",
            f"    if not _c_borrow(<void *>{key}, {array.rank}, {flags}, _c_{key}, {_blank(array)}):",
            f"        _c_{key} = {key}",  # Cython takes any other buffer, or says what is wrong with it.
        ]
    passed = ", ".join(f"_c_{key}" if key in arrays else key for key in arguments)
    call = f"{'_result = ' * gives}{C_LOOP}{name}({passed})"
    return [
        *lines,
        f"    if _c_{next(iter(arrays))}.shape[0] < {_LONG_ROWS}: {call}",
        "    else:",
        f"        with nogil: {call}",
        f"    return {'_result' * gives}",
    ]


def _blank(array: ArrayType) -> str:
    return f"_c_blank_{_DTYPES[array.element]}"
