"""`dataclasses.replace` in a quarter of the time, for the code that every request runs through."""

from collections.abc import Callable
from functools import cache
from operator import attrgetter
from types import FunctionType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:  # mypy checks the fields' names and types for that one alone.
    from dataclasses import replace as replace
else:

    def replace(instance, /, **changes):
        read, places, initialize = _layout(type(instance))
        values = [*read(instance)]
        for name in changes:
            values[places[name]] = changes[name]
        values[0] = made = object.__new__(values[0])
        initialize(*values)
        return made


@cache
def _layout(cls: Any) -> tuple[Callable[[Any], tuple[Any, ...]], dict[str, int], FunctionType]:
    """What reads the class and the fields, the place of each field, and `__init__` with no keywords."""
    init, code = cls.__init__, cls.__init__.__code__
    count = code.co_argcount + code.co_kwonlyargcount
    names = code.co_varnames[1:count]
    by_place = code.replace(co_argcount=count, co_kwonlyargcount=0)
    places = {name: place for place, name in enumerate(names, 1)}
    return (
        attrgetter("__class__", *names),
        places,
        FunctionType(by_place, init.__globals__, closure=init.__closure__),
    )
