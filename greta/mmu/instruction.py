"""A motion instruction, and how it is read from MOSIM's fields."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from greta.mmu.conditions import Condition, read_condition
from greta.mmu.constraints import Constraint, read_constraint, struct
from greta.model.diagnostics import Source
from greta.model.limits import MAX_NESTING
from greta.model.yaml_tree import Node

_FIELDS = (
    *("ID", "Name", "MotionType", "AvatarID", "Properties", "Constraints"),
    *("StartCondition", "EndCondition", "Action", "Instructions"),
)
_ACTION = re.compile(r"on(start|end)\s*->\s*(.+):\s*(start|end)instruction", re.IGNORECASE)


class Action(NamedTuple):
    on: str
    """The event, "start" or "end"."""
    instruction: str
    starts: bool


@dataclass(frozen=True, slots=True, eq=False)
class Instruction:
    id: str
    """Empty for the co-simulator to number it."""
    motion_type: str
    name: str = ""
    avatar: str = ""
    properties: Mapping[str, Node] = field(default_factory=dict)
    constraints: Mapping[str, Constraint] = field(default_factory=dict)
    start: Condition | None = None
    end: Condition | None = None
    actions: tuple[Action, ...] = ()
    children: tuple["Instruction", ...] = ()
    source: Source = field(default_factory=Source)
    values: Mapping[str, Any] = field(default_factory=dict)
    """The properties as its unit declares them, defaults included."""

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    def respelt(self, spelling: Callable[[str], str]) -> "Instruction":
        """With each ID in its conditions and actions as `spelling` gives it."""
        start, end = (condition and condition.respelt(spelling) for condition in (self.start, self.end))
        actions = tuple(action._replace(instruction=spelling(action.instruction)) for action in self.actions)
        return replace(self, start=start, end=end, actions=actions)

    def __deepcopy__(self, _memo: object) -> "Instruction":
        return self


def read_instruction(
    node: Node, mirrored: bool = False, parent: Instruction | None = None, depth: int = 0
) -> Instruction:
    """Children share their parent's avatar and constraints. `mirrored` is for MOSIM's left-handed space."""
    if depth > MAX_NESTING:
        raise node.source.error("limit", f"nesting is over the limit of {MAX_NESTING} levels.")
    if not isinstance(node.value, dict):
        raise node.error("expected an instruction, with fields such as ID and MotionType.")
    mirrored = mirrored or "__isset" in node.value
    fields = struct(node, (), _FIELDS)

    def text(name: str) -> str:
        return fields[name].text().strip() if name in fields else ""

    def items(name: str) -> list[Node]:
        return fields[name].items() if name in fields else []

    if not text("MotionType") and not items("Instructions"):
        raise node.error('"MotionType" is missing.')
    properties = dict(fields["Properties"].mapping()) if "Properties" in fields else {}
    actions = [_action(part, fields["Action"]) for part in text("Action").split(",") if part.strip()]
    for topic in [key for key in properties if key.lower() in ("onstart", "onend")]:
        given = properties.pop(topic)
        actions += [_action(f"{topic}->{part}", given) for part in given.text().split(",")]
    constraints = dict(parent.constraints) if parent else {}
    constraints |= dict(read_constraint(item, mirrored) for item in items("Constraints"))
    start, end = (
        read_condition(text(name), fields[name].source) if text(name) else None
        for name in ("StartCondition", "EndCondition")
    )
    avatar = text("AvatarID") or (parent.avatar if parent else "")
    shared = Instruction("", "", avatar=avatar, constraints=constraints)
    children = tuple(read_instruction(item, mirrored, shared, depth + 1) for item in items("Instructions"))
    names = text("ID"), text("MotionType"), text("Name"), avatar
    return Instruction(*names, properties, constraints, start, end, tuple(actions), children, node.source)


def flattened(instructions: Iterable[Instruction]) -> Iterator[Instruction]:
    for instruction in instructions:
        yield instruction
        yield from flattened(instruction.children)


def node_of(value: object, name: str, depth: int = 0) -> Node:
    """Python's dicts, lists and numbers as if they had been read from a file."""
    if depth > MAX_NESTING:
        raise Source(name).error("limit", f"nesting is over the limit of {MAX_NESTING} levels.")
    if isinstance(value, Mapping):
        return Node({str(key): node_of(item, name, depth + 1) for key, item in value.items()}, name, None)
    if isinstance(value, list | tuple | np.ndarray):
        return Node([node_of(item, name, depth + 1) for item in value], name, None)
    return Node("" if value is None else str(value), name, None)


def _action(text: str, node: Node) -> Action:
    found = _ACTION.fullmatch(text.strip()[:500])
    if found is None:
        form = "OnStart or OnEnd, then ->ID:StartInstruction or ->ID:EndInstruction"
        raise node.error(f'"{text.strip()[:80]}" is not an action. Write {form}.')
    return Action(found[1].lower(), found[2].strip(), found[3].lower() == "start")
