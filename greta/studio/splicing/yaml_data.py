"""YAML as plain data, and plain data as the nodes that the readers take."""

from collections.abc import Mapping
from typing import Any

from greta.library.yaml_text import NUMBER, inline
from greta.model.yaml_tree import Node, parse_yaml


def plain(node: Node) -> Any:
    """Lists, mappings with text keys, and scalars: numbers and flags where they are written as such."""
    if isinstance(node.value, dict):
        return {key: plain(child) for key, child in node.value.items()}
    if isinstance(node.value, list):
        return [plain(child) for child in node.value]
    return scalar(node.value)


def scalar(text: str) -> Any:
    if NUMBER.fullmatch(text):
        return int(text) if text.lstrip("-").isdecimal() else float(text)
    return {"true": True, "false": False}.get(text, text)


def load(text: str, name: str) -> Any:
    return plain(parse_yaml(text, name))


def same(a: Any, b: Any, tolerance: float = 0) -> bool:
    """Whether both read alike. The order of keys does not count."""
    if isinstance(a, Mapping) and isinstance(b, Mapping):
        return a.keys() == b.keys() and all(same(a[key], b[key], tolerance) for key in a)
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        return len(a) == len(b) and all(same(x, y, tolerance) for x, y in zip(a, b, strict=True))
    a, b = (scalar(value) if isinstance(value, str) else value for value in (a, b))
    if {type(a), type(b)} <= {int, float}:
        return bool(abs(a - b) <= tolerance)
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
