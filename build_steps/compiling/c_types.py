"""The C forms of the types in `greta.geometry.kernel`, and of the signatures that use them."""

import ast
from typing import NamedTuple


class ArrayType(NamedTuple):
    element: str
    rank: int
    is_written: bool
    is_packed: bool = False

    def __str__(self) -> str:
        return f"{'const ' * (not self.is_written)}{self.element}[{self.axes}]"

    @property
    def axes(self) -> str:
        return ", ".join(":" * self.rank) + ":1" * self.is_packed


NAMED_TYPES = {
    "Index": "Py_ssize_t",
    "Flag": "bint",
    "Vec3": "(double, double, double)",
    "Mat3": "(Vec3, Vec3, Vec3)",
    "Rigid": "(Mat3, Vec3)",
    "Bits": "unsigned long long",
}
_ELEMENTS = {
    "Floats": "double",
    "Indices": "Py_ssize_t",
    "Ints": "int",
    "Shorts": "short",
    "Bytes": "unsigned char",
}
ARRAYS = {
    f"{'Out' * out}{name}{rank}": ArrayType(element, rank, out, name == "Bytes")
    for out in (False, True)
    for name, element in _ELEMENTS.items()
    for rank in (1, 2, 3, 4)
} | {"Rows": ArrayType("double", 2, False, True), "OutRows": ArrayType("double", 2, True, True)}
C_TYPES = {"float": "double", "None": "void", **{name: str(array) for name, array in ARRAYS.items()}}
KERNEL_DECLARATIONS = "".join(f"ctypedef {form} {name}\n" for name, form in NAMED_TYPES.items())


def is_c_type(annotation: ast.expr | None) -> bool:
    return annotation is not None and ast.unparse(annotation) in C_TYPES | NAMED_TYPES


def takes_c_type(node: ast.FunctionDef) -> bool:
    return any(is_c_type(argument.annotation) for argument in node.args.args)


def c_type(annotation: ast.expr | None) -> str:
    if isinstance(annotation, ast.Constant) and isinstance(annotation.value, str):
        return c_type(ast.parse(annotation.value, mode="eval").body)
    if isinstance(annotation, ast.BinOp):  # A kernel class or None, which any of them may be.
        return c_type(annotation.left)
    if isinstance(annotation, ast.Subscript) and isinstance(annotation.slice, ast.Tuple):
        return f"({', '.join(map(c_type, annotation.slice.elts))})"
    name = ast.unparse(annotation) if annotation else ""
    return C_TYPES.get(name, name)


def local_annotation(array: str) -> str:
    """An array's type as Cython takes it in a local variable's annotation."""
    kind = ARRAYS[array]
    element = f"cython.{kind.element.replace('unsigned ', 'u')}"
    return f"{element if kind.is_written else f'cython.const[{element}]'}[{kind.axes}]"


def declaration(node: ast.AnnAssign) -> str:
    return f"{c_type(node.annotation)} {ast.unparse(node.target)}"


def c_signature(node: ast.FunctionDef, prefix: str = "") -> str:
    arguments = ", ".join(f"{c_type(each.annotation)} {each.arg}".strip() for each in node.args.args)
    return f"{c_type(node.returns)} {prefix}{node.name}({arguments}) noexcept nogil"


def c_arguments(node: ast.FunctionDef) -> str:
    """A Python function's arguments, with those of a C type converted and checked on the way in."""
    arguments = ast.parse(ast.unparse(node)).body[0].args  # type: ignore[attr-defined]
    for argument in arguments.args + arguments.kwonlyargs:
        if is_c_type(argument.annotation):
            checked = " not None" * (ast.unparse(argument.annotation) in ARRAYS)
            argument.arg, argument.annotation = (
                f"{c_type(argument.annotation)} {argument.arg}{checked}",
                None,
            )
    return ast.unparse(arguments)


def loop_arguments(node: ast.FunctionDef) -> dict[str, str | ArrayType]:
    return {
        each.arg: ARRAYS.get(ast.unparse(each.annotation or each))
        or f"{c_type(each.annotation)} {each.arg}{' not None' * (not is_c_type(each.annotation))}"
        for each in node.args.args
    }
