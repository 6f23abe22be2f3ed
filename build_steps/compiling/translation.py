"""Writes a module that uses `greta.geometry.kernel` as Cython source, with each line where it was."""

import ast
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from build_steps.compiling.c_types import (
    ARRAYS,
    C_TYPES,
    NAMED_TYPES,
    ArrayType,
    c_arguments,
    c_signature,
    c_type,
    declaration,
    is_c_type,
    local_annotation,
    loop_arguments,
    takes_c_type,
)
from build_steps.compiling.loop_callers import C_LOOP, caller, preamble

KERNEL = "greta.geometry.kernel"
UNCHECKED = "# cython: boundscheck=False\n"
"""As a module's first line, for its kernels and loops. Cython would check no list or tuple either."""


@dataclass(frozen=True)
class KernelModule:
    name: str
    source: str

    @cached_property
    def body(self) -> list[ast.stmt]:
        return ast.parse(self.source).body

    @cached_property
    def c_names(self) -> set[str]:
        """Its kernels, kernel classes and public constants."""
        defined = (node for node in self.body if isinstance(node, ast.FunctionDef | ast.ClassDef))
        constants = (node for node in self.body if isinstance(node, ast.AnnAssign) and _is_shared(node))
        return {node.name for node in defined if _is_c(node)} | {ast.unparse(c.target) for c in constants}

    @cached_property
    def literals(self) -> dict[str, str]:
        """Its constants that are one number of a C type. The number is written wherever the name is used."""
        return {
            ast.unparse(node.target): f"({'<double>' * (c_type(node.annotation) == 'double')}{text})"
            for node in self.body
            if isinstance(node, ast.AnnAssign) and (text := _literal(node))
        }

    @cached_property
    def is_inline(self) -> bool:
        """A module of kernels and such numbers alone is compiled into each that imports it."""
        return bool(self.c_names) and all(
            _is_c(node)
            if isinstance(node, ast.FunctionDef)
            else isinstance(node, ast.Expr | ast.ImportFrom) or _literal(node)
            for node in self.body
        )

    def _with_literals(self, modules: Mapping[str, "KernelModule"]) -> list[str]:
        literals = dict(self.literals)
        for node in self.body:
            if isinstance(node, ast.ImportFrom) and node.module in modules:
                theirs = modules[node.module or ""].literals
                literals |= {a.asname or a.name: theirs[a.name] for a in node.names if a.name in theirs}
        lines = self.source.encode().splitlines()  # Columns count bytes.
        names = [node for top in self.body for node in ast.walk(top) if isinstance(node, ast.Name)]
        for name in sorted(names, key=lambda name: -name.col_offset):
            if name.id in literals:
                line, text = lines[name.lineno - 1], literals[name.id].encode()
                lines[name.lineno - 1] = line[: name.col_offset] + text + line[name.end_col_offset :]
        return [line.decode() for line in lines]

    def c_imports(self, modules: Mapping[str, "KernelModule"]) -> set[str]:
        """The modules whose kernels it uses."""
        imports = [node for node in self.body if isinstance(node, ast.ImportFrom)]
        return {node.module or "" for node in imports if _c_aliases(node, modules)} & modules.keys()

    def implementation(self, modules: Mapping[str, "KernelModule"]) -> str:
        lines = self._with_literals(modules)
        loops = [top for top in self.body if isinstance(top, ast.FunctionDef) and _is_marked(top, "loop")]

        unchecked = self.source.startswith(UNCHECKED) and not self.is_inline
        if unchecked:
            lines[0] = ""

        def replace(first: int, last: int, text: str, column: int) -> None:
            lines[first - 1 : last] = [" " * column + text] + [""] * (last - first)

        def rewrite(node: ast.stmt, text: str) -> None:
            replace(node.lineno, node.end_lineno or node.lineno, text, node.col_offset)

        def rewrite_head(node: ast.FunctionDef | ast.ClassDef, text: str) -> None:
            first = node.decorator_list[0].lineno if _is_c(node) or _is_c_callable(node) else node.lineno
            if unchecked and _is_marked(node, "kernel", "loop"):
                replace(first, first, "@cython.boundscheck(False)", node.col_offset)
                first += 1
            replace(first, _first_line(node.body[0]) - 1, text, node.col_offset)

        for top in self.body:
            if isinstance(top, ast.ImportFrom):
                rewrite(top, "; ".join(filter(None, (_cimport(top, modules), _import(top, modules, self)))))
            elif isinstance(top, ast.AnnAssign) and _literal(top):
                rewrite(top, "" if self.is_inline else f"{ast.unparse(top.target)} = {_literal(top)}")
            elif isinstance(top, ast.AnnAssign) and top.value and _is_shared(top):
                name = ast.unparse(top.target)
                rewrite(top, f"{name} = {ast.unparse(top.value)}; globals()[{name!r}] = {name}")
            elif isinstance(top, ast.FunctionDef) and _is_marked(top, "loop"):
                rewrite_head(top, f"cdef {c_signature(top, C_LOOP)}:")
                continue
            elif isinstance(top, ast.Expr) and self.is_inline:
                rewrite(top, "")  # Declarations may hold no docstring but the first.
            elif isinstance(top, ast.AnnAssign) and top.value and is_c_type(top.annotation):
                rewrite(top, f"cdef {declaration(top)} = {ast.unparse(top.value)}")
            elif isinstance(top, ast.ClassDef) and _is_c(top):
                rewrite_head(top, f"cdef class {top.name}:")
                for field in _fields(top):
                    rewrite(field, "pass")  # The declarations have it.
            for node in ast.walk(top):
                if isinstance(node, ast.FunctionDef) and _is_c(node):
                    inline = self.is_inline or node is not top or node.name.startswith("_")
                    rewrite_head(node, f"cdef {'inline ' * inline}{c_signature(node)}:")
                elif isinstance(node, ast.FunctionDef) and _is_marked(node, "direct"):
                    rewrite_head(node, f"{self._direct_signature(node, modules)}:")
                elif isinstance(node, ast.FunctionDef) and takes_c_type(node):
                    rewrite_head(node, f"def {node.name}({c_arguments(node)}):")
        for top in self.body:
            for function in (node for node in ast.walk(top) if isinstance(node, ast.FunctionDef)):
                for local in (node for node in ast.walk(function) if isinstance(node, ast.AnnAssign)):
                    if (array := ast.unparse(local.annotation)) in ARRAYS:
                        line = lines[local.lineno - 1]
                        lines[local.lineno - 1] = line.replace(
                            f": {array}", f": {local_annotation(array)}", 1
                        )
        self._name_channels(lines)
        taken = [kind for loop in loops for kind in loop_arguments(loop).values()]
        lines += preamble({kind for kind in taken if isinstance(kind, ArrayType)})
        for loop in loops:
            lines += caller(loop.name, loop_arguments(loop), c_type(loop.returns) != "void")
        return "\n".join(lines) + "\n"

    def _name_channels(self, lines: list[str]) -> None:
        """Each `imported.NAME` in C code becomes a C integer, which is set after the imports."""
        imports = [node for node in self.body if isinstance(node, ast.ImportFrom)]
        owners = "|".join(alias.asname or alias.name for node in imports for alias in node.names)
        dotted = re.compile(rf"(?<![\w.])(?:{owners})\.[A-Z][A-Z_0-9]*\b(?:\.start|\.stop)?")
        found: dict[str, str] = {}

        def named(match: re.Match[str]) -> str:
            return found.setdefault(match[0], "_c_" + match[0].replace(".", "_"))

        for node in (node for top in self.body for node in ast.walk(top)):
            if isinstance(node, ast.FunctionDef) and _is_c_callable(node):
                code = node.body[ast.get_docstring(node) is not None]
                for row in range(code.lineno - 1, node.end_lineno or 0):
                    text, mark, comment = lines[row].partition("#")
                    lines[row] = dotted.sub(named, text) + mark + comment
        if found:
            values = ", ".join(f"{name} = {value}" for value, name in found.items())
            lines[imports[-1].end_lineno or 0] = f"cdef Py_ssize_t {values}"  # That line is blank.

    def declarations(self, modules: Mapping[str, "KernelModule"]) -> str:
        """What other compiled modules see of it."""
        if self.is_inline:
            return self.implementation(modules)
        lines = ["cimport cython"]
        for node in self.body:
            if isinstance(node, ast.ImportFrom):
                lines.append(_cimport(node, modules))
            elif isinstance(node, ast.AnnAssign) and _is_shared(node):
                lines.append(f"cdef {declaration(node)}")
            elif isinstance(node, ast.FunctionDef) and _is_c(node) and not node.name.startswith("_"):
                lines.append(f"cdef {c_signature(node)}")
            elif isinstance(node, ast.ClassDef) and _is_c(node):
                methods = [each for each in node.body if isinstance(each, ast.FunctionDef)]
                fields = (self._field(each, modules) for each in _fields(node))
                members = [*fields, *map(c_signature, filter(_is_c, methods))]
                lines += ["@cython.final", f"cdef class {node.name}:", *(f"    cdef {m}" for m in members)]
                direct = (each for each in methods if _is_marked(each, "direct"))
                lines += [f"    {self._direct_signature(each, modules, '*')}" for each in direct]
        return "\n".join(lines) + "\n"

    def _field(self, node: ast.AnnAssign, modules: Mapping[str, "KernelModule"]) -> str:
        """One that is of no C type holds a Python object, and Python code can see it."""
        names = set(re.findall(r"\w+", ast.unparse(node.annotation)))
        if names <= self._c_types(modules) | {"tuple", "object"}:
            return declaration(node)
        return f"public object {ast.unparse(node.target)}"

    def _direct_signature(
        self, node: ast.FunctionDef, modules: Mapping[str, "KernelModule"], default: str = ""
    ) -> str:
        """Declarations have `default` in place of each default value."""

        def typed(annotation: ast.expr | None, name: str) -> str:
            is_c = annotation is not None and ast.unparse(annotation) in self._c_types(modules)
            return f"{c_type(annotation)} {name}" if is_c else name

        arguments = [typed(each.annotation, each.arg) for each in node.args.args]
        for place, value in enumerate(node.args.defaults, len(arguments) - len(node.args.defaults)):
            arguments[place] += f"={default or ast.unparse(value)}"
        return f"cpdef {typed(node.returns, node.name)}({', '.join(arguments)})"

    def _c_types(self, modules: Mapping[str, "KernelModule"]) -> set[str]:
        """With the kernel classes that it can name."""
        imported = (name for module in self.c_imports(modules) for name in modules[module].c_names)
        return {*C_TYPES, *NAMED_TYPES, *self.c_names, *imported}


def _is_marked(node: ast.FunctionDef | ast.ClassDef, *decorators: str) -> bool:
    return any(ast.unparse(each) in decorators for each in node.decorator_list)


def _is_c(node: ast.FunctionDef | ast.ClassDef) -> bool:
    return _is_marked(node, "kernel", "kernel_class")


def _is_c_callable(node: ast.FunctionDef | ast.ClassDef) -> bool:
    return _is_marked(node, "kernel", "loop", "direct")


def _is_shared(node: ast.AnnAssign) -> bool:
    """A constant that both C and Python code of other modules can use."""
    return is_c_type(node.annotation) and not ast.unparse(node.target).startswith("_") and not _literal(node)


def _literal(node: ast.stmt) -> str:
    if not isinstance(node, ast.AnnAssign) or not node.value:
        return ""
    if ast.unparse(node.annotation) not in ("float", "Index"):  # Cython takes larger numbers for Python's.
        return ""
    text = ast.unparse(node.value)
    return text if re.fullmatch(r"-?[\d.]+(e[-+]\d+)?", text) else ""


def _first_line(node: ast.stmt) -> int:
    return min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))


def _fields(node: ast.ClassDef) -> list[ast.AnnAssign]:
    return [each for each in node.body if isinstance(each, ast.AnnAssign)]


def _c_aliases(node: ast.ImportFrom, modules: Mapping[str, KernelModule]) -> list[ast.alias]:
    if node.module == "math":
        return [alias for alias in node.names if alias.name not in ("radians", "degrees", "pi", "tau", "inf")]
    if node.module == KERNEL:
        return [alias for alias in node.names if alias.name in NAMED_TYPES]
    c_names = modules[node.module].c_names if node.module and node.module in modules else set()
    return [alias for alias in node.names if alias.name in c_names]


def _cimport(node: ast.ImportFrom, modules: Mapping[str, KernelModule]) -> str:
    aliases = ", ".join(map(ast.unparse, _c_aliases(node, modules)))
    return (
        f"from {'libc.math' if node.module == 'math' else node.module} cimport {aliases}" if aliases else ""
    )


def _import(node: ast.ImportFrom, modules: Mapping[str, KernelModule], into: KernelModule) -> str:
    if node.module == KERNEL:
        return "cimport cython"
    source = modules.get(node.module or "")
    literals = source.literals if source and (source.is_inline or into.is_inline) else {}
    aliases = [a for a in node.names if a not in _c_aliases(node, modules) and a.name not in literals]
    return f"from {node.module} import {', '.join(map(ast.unparse, aliases))}" if aliases else ""
