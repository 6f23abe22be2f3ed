"""The planner's data from YAML: behaviour sets, qualifiers, the baseline and moods."""

import math

from greta.library.entries import (
    MODALITIES,
    MOOD_AMOUNT,
    Baseline,
    BehaviorSet,
    Choice,
    Modulation,
    Mood,
    Operand,
    Qualifier,
    Slot,
)
from greta.library.expressivity import OPERANDS, PARAMETERS, usual_range, variable
from greta.library.yaml_entry import entry_fields, expressivity_changes, names
from greta.library.yaml_movements import read_body
from greta.model.yaml_tree import Node


def read_behavior_set(name: str, node: Node) -> BehaviorSet:
    common, fields = entry_fields(name, node, ("signals",))
    slots = tuple(_slot(item) for item in fields["signals"].items())
    for slot in slots:
        for other in (*slot.needs, *slot.not_with):
            if all(other != candidate.id for candidate in slots):
                raise slot.source.error("invalid", f'no signal of "{name}" has the id "{other}".')
    return BehaviorSet(**common, slots=slots)


def _slot(node: Node) -> Slot:
    fields = node.fields(optional=(*MODALITIES, "core", "amount", "min", "max", "id", "needs", "not_with"))
    modalities = [modality for modality in MODALITIES if modality in fields]
    if len(modalities) != 1:
        raise node.error(f"a signal has exactly one of: {', '.join(MODALITIES)}.")
    given = fields[modalities[0]]
    span = _span(fields, (0.0, math.inf))
    if isinstance(given.value, dict):
        choices = tuple(_choice(name, weight, span) for name, weight in given.value.items())
    else:
        choices = tuple(Choice(name, 1.0, *span) for name in names(given))
    if not choices:
        raise given.error("name at least one library entry.")
    return Slot(
        modalities[0],
        choices,
        core="core" in fields and fields["core"].flag(),
        amount=fields["amount"].number(0, 2) if "amount" in fields else 1.0,
        id=fields["id"].text() if "id" in fields else modalities[0],
        needs=names(fields.get("needs")),
        not_with=names(fields.get("not_with")),
        source=node.source,
    )


def _choice(name: str, node: Node, span: tuple[float, float]) -> Choice:
    fields = (
        node.fields(optional=("weight", "min", "max")) if isinstance(node.value, dict) else {"weight": node}
    )
    return Choice(name, fields["weight"].number(0) if "weight" in fields else 1.0, *_span(fields, span))


def _span(fields: dict[str, Node], default: tuple[float, float]) -> tuple[float, float]:
    return (
        fields["min"].number(0) if "min" in fields else default[0],
        fields["max"].number(0.01) if "max" in fields else default[1],
    )


def read_qualifier(name: str, node: Node) -> Qualifier:
    common, fields = entry_fields(name, node, optional=("all", *MODALITIES, "steps"))
    steps = [_step(step) for step in fields.pop("steps").items()] if "steps" in fields else []
    changes = [
        Modulation(modality, parameter, change.number(-2, 2))
        for modality, values in fields.items()
        for parameter, change in values.fields(optional=PARAMETERS).items()
    ]
    return Qualifier(**common, modulations=(*changes, *steps))


def _step(node: Node) -> Modulation:
    """`{set: gesture.SPC, add: [gesture.SPC, 0.5]}`"""
    fields = node.fields(("set",), [operator.lower() for operator in OPERANDS])
    modality, _, parameter = _variable(fields.pop("set")).partition(".")
    if len(fields) != 1 or modality not in MODALITIES:
        raise node.error(f"a step sets a value of one modality, by one of: {', '.join(OPERANDS).lower()}.")
    ((operator, given),) = fields.items()
    if len(given.items()) != OPERANDS[operator.upper()]:
        raise given.error(f'"{operator}" takes {OPERANDS[operator.upper()]} values.')
    return Modulation(modality, parameter, 0.0, operator.upper(), tuple(map(_operand, given.items())))


def _operand(node: Node) -> Operand:
    if node.text().lower() == "importance":
        return "importance"
    return _variable(node) if node.text()[:1].isalpha() else node.number(-1000, 1000)


def _variable(node: Node) -> str:
    found = variable(node.text())
    if found is None or found.partition(".")[0] not in (*MODALITIES, "speech", "pointing"):
        raise node.error(f'expected a value such as gesture.SPC or head.TMP.max, not "{node.value}".')
    return found


def read_baseline(node: Node) -> list[Baseline]:
    return [
        Baseline(
            name=f"{modality}.{parameter}",
            value=value.number(*usual_range(parameter)),
            source=value.source,
        )
        for modality, values in node.fields(optional=("all", *MODALITIES)).items()
        for parameter, value in values.fields(optional=PARAMETERS).items()
    ]


def read_mood(name: str, node: Node) -> Mood:
    common, fields = entry_fields(name, node, optional=("face", "amount", "body", "expressivity"))
    return Mood(
        **common,
        face=fields["face"].text() if "face" in fields else "",
        amount=fields["amount"].number(0, 1) if "amount" in fields else MOOD_AMOUNT,
        body=read_body(fields.get("body")),
        expressivity=expressivity_changes(fields.get("expressivity")),
    )
