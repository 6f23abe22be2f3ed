"""What the YAML of every library entry has in common."""

from collections.abc import Collection
from typing import Any, TypedDict

from greta.model.diagnostics import Source
from greta.model.document import EXPRESSIVITY
from greta.model.yaml_tree import Node


class EntryFields(TypedDict):
    name: str
    means: str
    also: tuple[str, ...]
    source: Source
    greta: bool


def entry_fields(
    name: str, node: Node, required: Collection[str] = (), optional: Collection[str] = ()
) -> tuple[EntryFields, dict[str, Node]]:
    """The arguments that every Entry takes, and the entry's own fields."""
    fields = node.fields(required, (*optional, "means", "also"))
    means = fields.pop("means").text() if "means" in fields else ""
    also = names(fields.pop("also", None))
    return EntryFields(name=name, means=means, also=also, source=node.source, greta=False), fields


def names(node: Node | None) -> tuple[str, ...]:
    return tuple(item.text() for item in node.items()) if node else ()


def expressivity_changes(node: Node | None) -> dict[str, float]:
    fields = node.fields(optional=EXPRESSIVITY) if node else {}
    return {parameter: value.number(-2, 2) for parameter, value in fields.items()}


def given(**values: Any) -> dict[str, Any]:
    """Without what is zero or empty, which is the default throughout."""
    return {key: value for key, value in values.items() if value}
