"""Plain data as YAML in the style of the shipped files: a pose or a signal on a line of its own."""

import re
import sys
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

import yaml

NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d+)?(e-\d{1,2})?", re.ASCII)

_WIDTH = 110
_dump = partial(yaml.safe_dump, allow_unicode=True, width=sys.maxsize)


class BlockMapping(dict[str, Any]):
    """A mapping that is written with a key a line, however short it is."""


def pair(key: str, data: Any, indent: int) -> str:
    """The lines of `key: data`, each with its end."""
    head = f"{' ' * indent}{key_text(key)}:"
    if isinstance(data, list | tuple) and any(isinstance(each, Mapping) for each in data):
        return f"{head}\n" + "".join(item(each, indent + 2) for each in data)
    line = f"{head} {inline(data)}\n"
    if isinstance(data, Mapping) and data and (isinstance(data, BlockMapping) or len(line) > _WIDTH):
        return f"{head}\n{pairs(data, indent + 2)}"
    return line


def pairs(data: Mapping[str, Any], indent: int = 0) -> str:
    return "".join(pair(key, value, indent) for key, value in data.items())


def item(data: Any, indent: int) -> str:
    if isinstance(data, BlockMapping) and data:
        return f"{' ' * indent}- {pairs(data, indent + 2).lstrip()}"
    return f"{' ' * indent}- {inline(data)}\n"


def inline(data: Any, in_flow: bool = False) -> str:
    """On one line."""
    if isinstance(data, Mapping):
        return "{" + ", ".join(f"{key_text(k)}: {inline(v, True)}" for k, v in data.items()) + "}"
    if isinstance(data, list | tuple):
        return "[" + ", ".join(inline(item, True) for item in data) + "]"
    if isinstance(data, bool):
        return str(data).lower()
    if isinstance(data, int | float):
        return str(int(data)) if data == int(data) else repr(data)
    return _string(data, in_flow)


def key_text(key: str) -> str:
    return key if NUMBER.fullmatch(key) else _string(key, True)


@lru_cache(maxsize=4096)
def _string(text: str, in_flow: bool) -> str:
    """Bare where PyYAML would leave it so, else in double quotes."""
    is_bare = _dump([text], default_flow_style=in_flow) in (f"[{text}]\n", f"- {text}\n")
    return text if is_bare else str(_dump(text, default_style='"')).strip()
