"""Greta's lexicon, qualifiers and baseline, written."""

import math
from collections.abc import Sequence

from greta.library.entries import (
    MODALITIES,
    Baseline,
    BehaviorSet,
    Choice,
    Entry,
    Gesture,
    Modulation,
    Operand,
    Qualifier,
)
from greta.library.expressivity import PARAMETERS, usual_range
from greta.library.libraries import Libraries
from greta.library.lookup import find_exact
from greta.library.xml_gesture_writer import greta_name
from greta.library.xml_output import Losses, add, as_text
from greta.model.lxml_tree import Element


def write_behavior_set(libraries: Libraries, root: Element, behaviors: BehaviorSet, losses: Losses) -> None:
    """`libraries` give the categories that Greta wants in front of names."""
    element = add(root, "behaviorset", {"name": behaviors.name})
    signals, constraints = add(element, "signals"), add(element, "constraints")
    core, rules = add(constraints, "core"), add(constraints, "rules")
    numbered = list(enumerate(behaviors.slots, 1))
    for number, slot in numbered:
        names = [
            c.name if behaviors.greta else _prefixed(libraries, slot.modality, c.name) for c in slot.choices
        ]
        attributes = {"id": number, "modality": slot.modality, "name": names[0]}
        signal = add(signals, "signal", attributes | _span(slot.choices[0]))
        total = sum(choice.weight for choice in slot.choices) or 1.0
        for name, choice in zip(names[1:], slot.choices[1:], strict=True):
            add(signal, "alternative", {"name": name, "probability": choice.weight / total, **_span(choice)})
        if slot.core:
            add(core, "item", {"id": number})
        if slot.needs or slot.not_with:
            rule = add(rules, "implication")
            add(rule, "ifpresent", {"id": number})
            for term, ids in (("thenpresent", slot.needs), ("thennotpresent", slot.not_with)):
                for other in (other for other, each in numbered if each.id in ids):
                    add(rule, term, {"id": other})
    for group in (core, rules):
        if not len(group):
            constraints.remove(group)
    losses.note(behaviors, {"a signal's amount": any(slot.amount != 1 for slot in behaviors.slots)})


def _prefixed(libraries: Libraries, modality: str, name: str) -> str:
    entry = find_exact(libraries.of(modality), name)
    if isinstance(entry, Gesture):
        return greta_name(entry)
    name = entry.name if entry else name
    return name if "=" in name else {"face": "faceexp=", "gaze": "gaze="}.get(modality, "") + name


def _span(choice: Choice) -> dict[str, float]:
    return {key: s for key, s in (("min", choice.shortest), ("max", choice.longest)) if 0 < s < math.inf}


def write_qualifier(root: Element, qualifier: Qualifier, losses: Losses) -> None:
    element = add(root, "qualifier", {"name": qualifier.name})
    for step in qualifier.modulations:
        for modality in MODALITIES if step.modality == "all" else (step.modality,):
            _modulation(add(element, "modulation"), modality, step)
    scales = any(not step.operator for step in qualifier.modulations)
    losses.note(
        qualifier, {"a change that grows with the intention's intensity (it is written in full)": scales}
    )


def _modulation(element: Element, modality: str, step: Modulation) -> None:
    parts = {
        "destination": modality,
        "parameter": _attribute(step.parameter),
        "operator": step.operator or "ADD",
    }
    operands: Sequence[Operand] = step.operands or (f"{modality}.{step.parameter}", step.change)
    for number, operand in enumerate(operands, 1):
        if not isinstance(operand, str):
            parts[f"op{number}_value"] = as_text(operand)
        elif operand != "importance":  # Which an absent operand stands for.
            owner, _, name = operand.partition(".")
            parts |= {f"op{number}_name": owner, f"op{number}_attribute": _attribute(name)}
    for tag, text in parts.items():
        add(element, tag).text = text


def _attribute(name: str) -> str:
    return name if "." in name else f"{name}.value"


def write_baseline(root: Element, entries: Sequence[Entry]) -> None:
    values = {entry.name: entry.value for entry in entries if isinstance(entry, Baseline)}
    for modality in MODALITIES:
        given = {name: values.get(f"{modality}.{name}", values.get(f"all.{name}")) for name in PARAMETERS}
        if any(value is not None for value in given.values()):
            element = add(root, "parameter-set", {"name": modality})
            for name in (name for name in PARAMETERS if given[name] is not None):
                low, high = usual_range(name)
                add(element, "Parameter", {"name": name, "value": given[name], "min": low, "max": high})
