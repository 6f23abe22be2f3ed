"""Greta's lexicon, qualifiers and baseline, read."""

import math

from greta.library.entries import (
    MODALITIES,
    Baseline,
    BehaviorSet,
    Choice,
    Modulation,
    Operand,
    Qualifier,
    Slot,
)
from greta.library.expressivity import OPERANDS, PARAMETERS, usual_range, variable
from greta.library.libraries import NOT_USED
from greta.library.xml_entry import common, content, inside, required
from greta.model.diagnostics import did_you_mean, quoted
from greta.model.xml_tree import Tag

_MODALITIES = {str(modality): modality for modality in MODALITIES}
_UNUSED = {
    "speech": "a signal of speech is not used: a lexicon makes no sounds.",
    "pointing": "a pointing signal is not used: the index finger points at any target that an intention has.",
}
_MODULATION_PARTS = (
    *("destination", "parameter", "operator"),
    *(f"op{number}_{part}" for number in "123" for part in ("value", "name", "attribute")),
)


def read_behavior_set(tag: Tag) -> BehaviorSet | None:
    name = required(tag, "name")
    if tag.text("type").lower() == "mse":
        tag.warn(NOT_USED, f'the timed sequence (mse) "{name}" is not used, here or in Greta.')
        return None
    parts = list(inside(tag, "signals", "constraints"))
    if all(part.name != "signals" for part in parts):
        tag.warn("invalid", f'"{name}" has no <signals>, so it is left out.')
        return None
    signals = [signal for part in parts if part.name == "signals" for signal in inside(part, "signal")]
    ids = [signal.text("id") or f"signal{index + 1}" for index, signal in enumerate(signals)]
    slots = [slot for signal, own in zip(signals, ids, strict=True) if (slot := _slot(signal, own))]
    for index in (index for index, own in enumerate(ids) if own in ids[:index]):
        signals[index].warn(
            "duplicate", f'"{name}" has two signals with the id "{ids[index]}". Renumber one.'
        )
    for constraints in (part for part in parts if part.name == "constraints"):
        for group in inside(constraints, "core", "rules"):
            slots = _constrained(slots, group, ids)
    return BehaviorSet(**common(tag, name), slots=tuple(slots))


def _slot(tag: Tag, own: str) -> Slot | None:
    written = tag.attributes["modality"] = tag.text("modality").partition(".")[0].lower()
    if written in _UNUSED or tag.attributes.get("name", "").lower().startswith("look@"):
        tag.warn(NOT_USED, _UNUSED.get(written, "look@ is not used: give the intention a target instead."))
        return None
    if not written or "name" not in tag.attributes:
        tag.warn("invalid", "a signal needs a name and a modality; this one is left out.")
        return None
    if (modality := tag.choice("modality", _MODALITIES, None)) is None:
        return None
    main = _choice(tag, 1.0)
    others = [_choice(other, other.number("probability", 0.0, 0, 1)) for other in inside(tag, "alternative")]
    for other in others:
        if main.weight > other.weight:
            main = main._replace(weight=round(main.weight - other.weight, 12))
    choices: dict[str, Choice] = {}
    for choice in (main, *others):
        first = choices.get(choice.name)
        choices[choice.name] = first._replace(weight=first.weight + choice.weight) if first else choice
    return Slot(modality, tuple(choices.values()), id=own, source=tag.source)


def _choice(tag: Tag, weight: float) -> Choice:
    shortest, longest = tag.number("min", 0.0, 0), tag.number("max", math.inf, 0.01)
    return Choice(required(tag, "name"), weight, shortest, longest)


def _constrained(slots: list[Slot], group: Tag, ids: list[str]) -> list[Slot]:
    used = {slot.id for slot in slots}

    def named(tags: list[Tag]) -> tuple[str, ...]:
        for tag in tags:
            if (own := tag.attributes.get("id", "")) not in ids:
                tag.warn("dangling-name", f"no signal has the id {quoted(own)}.{did_you_mean(own, ids)}")
        return tuple(own for tag in tags if (own := tag.text("id")) in used)

    if group.name == "core":
        core = named(list(inside(group, "item")))
        return [slot._replace(core=slot.core or slot.id in core) for slot in slots]
    for rule in inside(group, "implication"):
        terms = list(inside(rule, "ifpresent", "thenpresent", "thennotpresent"))
        cause = named([term for term in terms if term.name == "ifpresent"][:1])
        needs = named([term for term in terms if term.name == "thenpresent"])
        bars = named([term for term in terms if term.name == "thennotpresent"])
        slots = [
            slot._replace(needs=slot.needs + needs, not_with=slot.not_with + bars)
            if slot.id in cause
            else slot
            for slot in slots
        ]
    return slots


def read_qualifier(tag: Tag) -> Qualifier:
    name = required(tag, "name")
    modulations = tuple(filter(None, map(_modulation, inside(tag, "modulation"))))
    return Qualifier(**common(tag, name), modulations=modulations)


def _modulation(tag: Tag) -> Modulation | None:
    parts = {part.name: content(part) for part in inside(tag, *_MODULATION_PARTS)}
    modality, operator = parts.get("destination", "").lower(), parts.get("operator", "").upper()
    if modality not in MODALITIES:
        code = NOT_USED if modality in _UNUSED else "unknown-value"
        tag.warn(
            code, f"a modulation of {quoted(modality)} has no effect.{did_you_mean(modality, MODALITIES)}"
        )
        return None
    if operator not in OPERANDS:
        raise tag.error(
            "invalid", f"there is no operator {quoted(operator)}.{did_you_mean(operator, OPERANDS)}"
        )
    operands: list[Operand] = []
    for key in ("op1", "op2", "op3")[: OPERANDS[operator]]:
        if value := parts.get(f"{key}_value"):
            operands.append(tag.to_number(f"{key}_value", value, -1000, 1000))
        elif attribute := parts.get(f"{key}_attribute"):
            operands.append(_variable(tag, f"{parts.get(f'{key}_name') or modality}.{attribute}"))
        elif key == "op1":
            raise tag.error("invalid", "a modulation needs op1_value, or op1_name with op1_attribute.")
        else:
            operands.append("importance")
    parameter = _variable(tag, f"{modality}.{parts.get('parameter', '')}").partition(".")[2]
    return Modulation(modality, parameter, operator=operator, operands=tuple(operands))


def _variable(tag: Tag, written: str) -> str:
    if found := variable(written):
        return found
    raise tag.error(
        "invalid", f"there is no parameter {quoted(written)}. Choose from: {', '.join(PARAMETERS)}."
    )


def read_parameter_set(tag: Tag) -> list[Baseline]:
    modality = required(tag, "name").lower()
    if modality not in MODALITIES:
        code = NOT_USED if modality in _UNUSED else "unknown-value"
        tag.warn(code, f"a baseline for {quoted(modality)} has no effect.")
        return []
    given: dict[str, dict[str, float]] = {}
    places = {}
    for parameter in inside(tag, "parameter"):
        written = required(parameter, "name")
        _, name, *part = _variable(parameter, f"{modality}.{written}").split(".")
        # The older form gives value, min and max an element each, and has another default range.
        values = given.setdefault(name, {"min": -1.0 if "." in written else 0.0, "max": 1.0})
        values[part[0] if part else "value"] = parameter.number("value", 0.0, -1e6, 1e6)
        values |= {key: parameter.number(key, values[key], -1e6, 1e6) for key in ("min", "max")}
        places[name] = parameter.source
    return [
        Baseline(name=f"{modality}.{name}", value=_in_range(name, values), source=places[name], greta=True)
        for name, values in given.items()
        if "value" in values
    ]


def _in_range(name: str, given: dict[str, float]) -> float:
    (low, high), value = usual_range(name), given["value"]
    if name != "preference" and given["max"] != given["min"]:
        value = low + (high - low) * (value - given["min"]) / (given["max"] - given["min"])
    return round(min(max(value, low), high), 6) + 0.0
