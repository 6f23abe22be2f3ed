"""What makes glTF's JSON safe to walk: finite numbers, and whole indices that point at something."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from greta.model.diagnostics import GretaError, Source
from greta.model.limits import MAX_NESTING

_LISTS = ("nodes", "meshes", "skins", "accessors", "bufferViews", "materials", "textures", "images", "scenes")
_INTEGERS = {
    *("scene", "nodes", "node", "children", "mesh", "skin", "joints", "skeleton", "inverseBindMatrices"),
    *("attributes", "targets", "indices", "material", "mode"),
    *("index", "source", "sampler", "input", "output"),
    *("buffer", "bufferView", "byteOffset", "byteLength", "byteStride", "componentType", "count"),
}
"""The properties that hold integers, which a file may spell as 1.0 or 1e2."""


def damaged(name: str, cause: str) -> GretaError:
    return Source(name).error("damaged", f"the glTF file is damaged: {cause}. Export it again.")


@contextmanager
def reading(name: str, what: str) -> Iterator[None]:
    """Report a missing key, a wrong type or an overflow as damage to `what`."""
    try:
        with np.errstate(over="raise", invalid="raise", divide="raise"):
            yield
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError):
        raise damaged(name, f"{what} is not valid") from None


def parse_json(text: str, name: str) -> dict[str, Any]:
    def finite(literal: str) -> float:
        if not math.isfinite(number := float(literal)):
            raise Source(name).error("damaged", f"the glTF file holds {literal[:20]}, not a finite number.")
        return number

    try:
        document = json.loads(text, parse_float=finite, parse_constant=finite)
        _mend_integers([document])
    except json.JSONDecodeError as error:
        message = f"not a glTF file, or one that is cut off or damaged ({error.msg})."
        raise Source(name, error.lineno).error("damaged", message) from None
    except (RecursionError, ValueError):
        message = f"the glTF file nests deeper than the limit of {MAX_NESTING}, or has too large a number."
        raise Source(name).error("limit", message) from None
    asset = document.get("asset") if isinstance(document, dict) else None
    if not isinstance(asset, dict) or not re.match(r"2(\.|$)", str(asset.get("version"))):
        raise Source(name).error("unsupported", "not a glTF 2.0 file. Export it as glTF 2.0.")
    if (least := str(asset.get("minVersion", "2.0"))) not in ("2.0", "2", "1.0"):
        raise Source(name).error("unsupported", f"the file needs glTF {least[:20]}. Export it as glTF 2.0.")
    return dict(document)


def _mend_integers(item: Any, owner: str = "", depth: int = 0) -> None:
    """In place, but for the author's own extras. Raises ValueError for nesting past the limit."""
    if depth > MAX_NESTING:
        raise ValueError("too deep")
    for key, value in item.items() if isinstance(item, dict) else enumerate(item):
        # A list's items, and the members of "attributes" and of a morph target, count as their owner's.
        name = owner if isinstance(key, int) or owner in ("extras", "attributes", "targets") else key
        if isinstance(value, dict | list):
            _mend_integers(value, name, depth + 1)
        elif isinstance(value, float) and name in _INTEGERS and value.is_integer():
            item[key] = int(value)


def check_references(document: dict[str, Any]) -> str | None:
    """The first fault, in words."""
    for kind in (*_LISTS, "animations"):
        items = document.get(kind, [])
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            return f'"{kind}" is not a list of objects'
        if not all(isinstance(item.get("name") or "", str) for item in items):
            return f'a name in "{kind}" is not text'
    for animation in document.get("animations", ()):
        if any(c["sampler"] not in range(len(animation["samplers"])) for c in animation["channels"]):
            return "a channel refers to a sampler that is not there"
    for kind, holder, key in references(document):
        if type(index := holder[key]) is not int or not 0 <= index < len(document.get(kind, ())):
            return f'it refers to item {str(index)[:20]} of "{kind}", which is not there'
    return None


def references(document: dict[str, Any]) -> Iterator[tuple[str, Any, Any]]:
    """Each place that holds an index: the list that it points into, and its object or array with its key."""

    def held(item: dict[str, Any], **kinds: str) -> Iterator[tuple[str, Any, str]]:
        return ((kind, item, key) for key, kind in kinds.items() if key in item)

    def nodes(indices: list[int]) -> Iterator[tuple[str, Any, int]]:
        return (("nodes", indices, place) for place in range(len(indices)))

    yield from held(document, scene="scenes")
    for scene in document.get("scenes", ()):
        yield from nodes(scene.get("nodes", ()))
    for node in document.get("nodes", ()):
        yield from held(node, mesh="meshes", skin="skins")
        yield from nodes(node.get("children", ()))
    for mesh in document.get("meshes", ()):
        for primitive in mesh["primitives"]:
            yield from held(primitive, indices="accessors", material="materials")
            for attributes in (primitive["attributes"], *primitive.get("targets", ())):
                yield from (("accessors", attributes, name) for name, _ in attributes.items())
    for skin in document.get("skins", ()):
        yield from held(skin, inverseBindMatrices="accessors")
        yield from nodes(skin["joints"])
    for animation in document.get("animations", ()):
        for sampler in animation["samplers"]:
            yield from (("accessors", sampler, key) for key in ("input", "output"))
        for channel in animation["channels"]:
            yield from held(channel["target"], node="nodes")
    for texture in document.get("textures", ()):
        yield from held(texture, source="images")
    for item in (*document.get("accessors", ()), *document.get("images", ())):
        yield from held(item, bufferView="bufferViews")
    for sparse in (item["sparse"] for item in document.get("accessors", ()) if item.get("sparse")):
        yield from (("bufferViews", sparse[part], "bufferView") for part in ("indices", "values"))
    for view in document.get("bufferViews", ()):
        yield "buffers", view, "buffer"
