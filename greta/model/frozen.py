"""Dataclasses for the engine's own data, which are quick to define, to make and to unpickle.

A frozen dataclass compiles six methods as it is defined, which would be a quarter of a short run, and guards
each field as it is set, which triples the cost of an instance. These are frozen for mypy alone, but for the
`public` ones, since users' code may not be checked.
"""

from collections.abc import Callable, Sequence
from dataclasses import MISSING, Field, dataclass, field, fields
from functools import cache, partial
from operator import attrgetter
from types import CodeType, FunctionType
from typing import Any, TypeVar, dataclass_transform, overload

_Class = TypeVar("_Class", bound=type)


@overload
def frozen(cls: _Class, /) -> _Class: ...
@overload
def frozen(
    *, eq: bool = True, slots: bool = True, kw_only: bool = False, public: bool = False
) -> Callable[[_Class], _Class]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(
    cls: Any = None, /, *, eq: bool = True, slots: bool = True, kw_only: bool = False, public: bool = False
) -> Any:
    """As `dataclass(frozen=True, slots=True)`."""
    if cls is None:
        return partial(frozen, eq=eq, slots=slots, kw_only=kw_only, public=public)
    cls.__doc__ = cls.__doc__ or cls.__name__  # Or dataclass would work out a signature for it.
    cls = dataclass(init=False, repr=False, eq=False, frozen=public, slots=slots, kw_only=kw_only)(cls)
    cls.__init__ = _initializer(cls, sorted(fields(cls), key=lambda each: bool(each.kw_only)), public)
    if "__repr__" not in vars(cls):
        cls.__repr__ = _spelt_out
    if eq:
        names = [each.name for each in fields(cls) if each.compare]
        values = attrgetter(*names, names[0])  # A tuple even of one field.
        cls.__eq__ = lambda a, b: values(a) == values(b) if type(a) is type(b) else NotImplemented
        cls.__hash__ = lambda self: hash(values(self))
    return cls


def _spelt_out(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _initializer(cls: type, given: Sequence[Field[Any]], guarded: bool) -> FunctionType:
    """Classes of one shape share their code, with their own names put in."""
    if hasattr(cls, "__post_init__") or not all(each.init for each in given):
        raise TypeError(f"{cls.__name__} does more than keep its arguments, so it must be a dataclass.")
    has_factory = tuple(each.default_factory is not MISSING for each in given)
    names = {f"_{index}": each.name for index, each in enumerate(given)}
    keywords = sum(bool(each.kw_only) for each in given)
    code = _template(has_factory, guarded)
    code = code.replace(
        co_varnames=("self", *names.values()),
        co_names=tuple(names.get(name, name) for name in code.co_names),
        co_consts=tuple(names.get(constant, constant) for constant in code.co_consts),
        co_argcount=code.co_argcount - keywords,
        co_kwonlyargcount=keywords,
        co_qualname=f"{cls.__qualname__}.__init__",
    )
    scope = {
        "MISSING": MISSING,
        "SET": object.__setattr__,
        "FACTORIES": [each.default_factory for each in given],
    }
    optional = [each for each in given if each.default is not MISSING or each.default_factory is not MISSING]
    function = FunctionType(code, scope, argdefs=tuple(each.default for each in optional if not each.kw_only))
    function.__kwdefaults__ = {each.name: each.default for each in optional if each.kw_only}
    function.__annotations__ = {each.name: each.type for each in given}
    positional = given[: len(given) - keywords]
    if any(each not in optional for each in positional[len(positional) - len(function.__defaults__ or ()) :]):
        raise TypeError(f"in {cls.__name__}, a field with no default follows one that has a default.")
    return function


@cache
def _template(has_factory: tuple[bool, ...], guarded: bool) -> CodeType:
    lines = [f"def __init__(self, {', '.join(f'_{index}' for index in range(len(has_factory)))}):"]
    for index, made in enumerate(has_factory):
        value = f"FACTORIES[{index}]() if _{index} is MISSING else _{index}" if made else f"_{index}"
        lines.append(f"    SET(self, '_{index}', {value})" if guarded else f"    self._{index} = {value}")
    module = compile("\n".join(lines), "<frozen>", "exec")
    return next(constant for constant in module.co_consts if isinstance(constant, CodeType))
