"""The conditions of `--vary`: every combination of some settings' values."""

import itertools
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from greta.batch.job import Outcome
from greta.characters.manner import SET_KEYS
from greta.export.receipt import file_digest
from greta.model.diagnostics import Diagnostic, GretaError, Source, did_you_mean
from greta.model.yaml_tree import Node
from greta.runtime.instructions import HEIGHT_RANGE_M
from greta.runtime.preparer import Preparer, modalities_named

MAX_CONDITIONS = 1000

_OPTION_KEYS = ("character", "voice", "seed", "speaker", "without")
_AVATAR_KEYS = _HEIGHT, _CHARACTER = ".height", ".character"
_MAX_FOLDER_BYTES = 200


@dataclass(frozen=True, slots=True)
class DesignCondition:
    values: Mapping[str, str]
    """By key, as they were written."""
    folder: str
    preparer: Preparer


def conditions_of(preparer: Preparer, varied: Sequence[str]) -> list[DesignCondition]:
    """Each of `varied` is "KEY=A,B". All are checked before any is performed; the last key turns fastest."""
    factors: dict[str, list[str]] = {}
    for key, levels in map(_factor, varied):
        if key.casefold() in map(str.casefold, factors):
            raise _misuse(f'"{key}" is varied twice. Give all its values at once.')
        factors[key] = levels
    if (count := math.prod(map(len, factors.values()))) > MAX_CONDITIONS:
        raise _misuse(f"that is {count} conditions, and the limit is {MAX_CONDITIONS}.")
    combinations = [dict(zip(factors, each, strict=True)) for each in itertools.product(*factors.values())]
    folders = _folder_names(combinations)
    return [
        DesignCondition(values, folder, _varied(preparer, values))
        for values, folder in zip(combinations, folders, strict=True)
    ]


def keys_without_effect(results: Sequence[tuple[DesignCondition, Sequence[Outcome]]]) -> Iterator[Diagnostic]:
    """A warning for each key under whose values all files are the same."""
    if any(outcome.error for _, outcomes in results for outcome in outcomes):
        return
    made = [
        (condition.values, frozenset(file_digest(Path(file)) for each in outcomes for file in each.files))
        for condition, outcomes in results
    ]
    for key in made[0][0]:
        by_others = [(tuple(v for k, v in values.items() if k != key), files) for values, files in made]
        if len(set(by_others)) == len(dict(by_others)) < len(made):
            hint = f" For an avatar that names its own, vary AVATAR{_CHARACTER}." * (
                key.lower() == "character"
            )
            yield Source().warning("not-used", f'--vary: "{key}" changes none of the files.{hint}')


def _factor(text: str) -> tuple[str, list[str]]:
    key, _, listed = (part.strip() for part in text.partition("="))
    levels = [level.strip() for level in listed.split(",")]
    if not key or not all(levels):
        raise _misuse(f'expected KEY=A,B, such as SPC=-0.8,0.8, not "{text}".')
    known = (*_OPTION_KEYS, *SET_KEYS)
    if key.casefold() not in map(str.casefold, known) and not key.lower().endswith(_AVATAR_KEYS):
        hint = did_you_mean(key, (*known, *(f"AVATAR{own}" for own in _AVATAR_KEYS)))
        raise _misuse(f'there is no setting "{key}".{hint}')
    if len(set(levels)) < len(levels):
        raise _misuse(f'"{key}" has a value twice.')
    return key, levels


def _varied(preparer: Preparer, values: Mapping[str, str]) -> Preparer:
    options: dict[str, Any] = {"changes": dict(preparer.options.changes), "heights": {}, "cast": {}}
    try:
        for key, value in values.items():
            match key.lower():
                case "character" | "voice" | "speaker" as name:
                    options[name] = value
                case "seed":
                    options["seed"] = _seed(value)
                case "without":
                    left_out = () if value.lower() == "none" else value.split("+")
                    options["without"] = preparer.options.without | modalities_named(left_out)
                case name if name.endswith(_HEIGHT):
                    options["heights"][key[: -len(_HEIGHT)]] = Node(value, key, None).number(*HEIGHT_RANGE_M)
                case name if name.endswith(_CHARACTER):
                    options["cast"][key[: -len(_CHARACTER)]] = preparer.changed(value).name
                case _:
                    options["changes"][key] = value
        varied = preparer.changed(**options)
        if "voice" in options:
            varied.voice_of(varied.character)
        return varied
    except GretaError as error:
        place = error.diagnostic.file
        raise _misuse(f"{place}: {error.diagnostic.message}" if place else error.diagnostic.message) from None


def _seed(value: str) -> int:
    try:
        return int(value)
    except ValueError:
        raise Source("seed").error("usage", f'expected a whole number, not "{value}".') from None


def _folder_names(combinations: Sequence[Mapping[str, str]]) -> list[str]:
    """Such as "SPC=0.8_mood=sad". They are numbered if some file system could not tell them apart."""
    joined = ("_".join(f"{key}={value}" for key, value in values.items()) for values in combinations)
    safe = (re.sub(r"[^\w.+=-]+", "-", name).encode()[:_MAX_FOLDER_BYTES] for name in joined)
    names = [name.decode(errors="ignore").strip(".") for name in safe]
    if len({name.casefold() for name in names}) == len(names):
        return names
    return [f"{number}_{name}" for number, name in enumerate(names, 1)]


def _misuse(message: str) -> GretaError:
    return Source().error("usage", f"--vary: {message}")
