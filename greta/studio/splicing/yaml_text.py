"""Plain data as YAML in the style of the shipped files, and as the nodes that the readers take."""

import json
import re
from collections.abc import Mapping
from typing import Any

import yaml

from greta.model.yaml_tree import Node, parse_yaml

_WIDTH = 110
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})(\.\d+)?(e-\d{1,2})?", re.ASCII)
_BARE = re.compile(r"\w(?:[\w =.'()/+-]*[\w.)])?")
_BARE_IN_BLOCK = re.compile(r"\w(?:[\w =.,;!?'()/+-]*[\w.!?)])?")


class BlockMapping(dict[str, Any]):
    """A mapping that is written with a key a line, however short it is."""


def plain(node: Node) -> Any:
    """Lists, mappings with text keys, and scalars: numbers and flags where they are written as such."""
    if isinstance(node.value, dict):
        return {key: plain(child) for key, child in node.value.items()}
    if isinstance(node.value, list):
        return [plain(child) for child in node.value]
    return _scalar(node.value)


def _scalar(text: str) -> Any:
    if _NUMBER.fullmatch(text):
        return int(text) if text.lstrip("-").isdecimal() else float(text)
    return {"true": True, "false": False}.get(text, text)


def load(text: str, name: str) -> Any:
    return plain(parse_yaml(text, name))


def same(a: Any, b: Any) -> bool:
    """Whether both read alike. The order of keys does not count."""
    if isinstance(a, Mapping) and isinstance(b, Mapping):
        return a.keys() == b.keys() and all(same(a[key], b[key]) for key in a)
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        return len(a) == len(b) and all(map(same, a, b))
    a, b = (_scalar(value) if isinstance(value, str) else value for value in (a, b))
    return bool(a == b) and isinstance(a, bool) == isinstance(b, bool)


def node_of(data: Any, file: str, paths: list[str], path: str = "") -> Node:
    """Each node's line is its index in `paths`, so that a reader's error tells which value it is about."""
    node = Node("", file, len(paths))
    paths.append(path.lstrip("."))
    if isinstance(data, Mapping):
        node.value = {key: node_of(value, file, paths, f"{path}.{key}") for key, value in data.items()}
    elif isinstance(data, list | tuple):
        node.value = [node_of(value, file, paths, f"{path}.{index}") for index, value in enumerate(data)]
    else:
        node.value = data if isinstance(data, str) else inline(data)
    return node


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
    bare = (_BARE if in_flow else _BARE_IN_BLOCK).fullmatch(data)
    if bare and yaml.resolver.Resolver().resolve(yaml.ScalarNode, data, (True, False)).endswith(":str"):  # type: ignore[no-untyped-call]
        return str(data)
    return json.dumps(data, ensure_ascii=not data.isprintable()) if data.isascii() else _quoted(data)


def _quoted(text: str) -> str:
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=10**9).strip()


def key_text(key: str) -> str:
    return key if _NUMBER.fullmatch(key) else inline(key, True)


def pair(key: str, data: Any, indent: int) -> str:
    """The lines of `key: data`, each with its end."""
    head = f"{' ' * indent}{key_text(key)}:"
    if isinstance(data, list | tuple) and any(isinstance(each, Mapping) for each in data):
        return f"{head}\n" + "".join(item(each, indent + 2) for each in data)
    line = f"{head} {inline(data)}\n"
    if isinstance(data, Mapping) and data and (isinstance(data, BlockMapping) or len(line) > _WIDTH):
        return f"{head}\n" + "".join(pair(name, value, indent + 2) for name, value in data.items())
    return line


def item(data: Any, indent: int) -> str:
    if isinstance(data, BlockMapping) and data:
        lines = "".join(pair(name, value, indent + 2) for name, value in data.items())
        return f"{' ' * indent}- {lines[indent + 2 :]}"
    return f"{' ' * indent}- {inline(data)}\n"
