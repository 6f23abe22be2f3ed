"""The rules that find meaning in text: the shipped files, with those of TEXT_RULES laid over them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from greta.characters.character import Character
from greta.characters.file_store import Stamp, stamp
from greta.characters.text_rules import LISTS, Rule, RuleFile, fold, read_rule_file
from greta.model.files import DEFAULTS
from greta.speech.languages import base_language

SHIPPED = DEFAULTS / "lexicons" / "text"


@dataclass(frozen=True, eq=False)
class Rules:
    """Those of one language."""

    language: str
    by_word: Mapping[str, Sequence[tuple[tuple[str, ...], Rule]]]
    """By a phrase's first word, or its stem with a star."""
    patterns: Mapping[str, Rule]
    tags: Mapping[str, str]
    emoji: Mapping[str, str]
    pace: Mapping[str, float]
    symbols: Mapping[str, str]
    function_words: frozenset[str]
    joiners: frozenset[str]
    abbreviations: frozenset[str]
    ordinals: tuple[str, ...]
    counting: tuple[str, ...]


def shipped_rule_files() -> list[Path]:
    """Lowest first."""
    return sorted(SHIPPED.glob("[!.]*.yaml"), key=lambda file: (file.stem != "common", file.name))


def rules_for(character: Character, language: str) -> Rules:
    base = base_language(language)
    shipped = tuple((path, stamp(path)) for path in shipped_rule_files() if path.stem in ("common", base))
    return _layered(base, shipped, character.text_rules)


@lru_cache(maxsize=32)
def _layered(language: str, shipped: tuple[tuple[Path, Stamp], ...], own: tuple[RuleFile, ...]) -> Rules:
    files = [*(read_rule_file(path) for path, _ in shipped), *own]
    files = [file for file in files if file.language in ("", language)]
    lists = {key: [file.lists[key] for file in files if key in file.lists] for key in LISTS}

    def names(key: str) -> dict[str, str]:
        merged = {name: value for file in files for name, value in file.names[key].items()}
        return {name: value for name, value in merged.items() if value}

    def words(key: str) -> frozenset[str]:
        return frozenset(fold(word) for given in lists[key] for line in given for word in line.split())

    return Rules(
        language=language,
        by_word=_index(files),
        patterns={name: rule for file in files for name, rule in file.patterns.items()},
        tags=names("tags"),
        emoji={sign: tag for signs, tag in names("emoji").items() for sign in signs.replace("\ufe0f", "")},
        pace={name: value for file in files for name, value in file.pace.items()},
        symbols=names("symbols"),
        function_words=words("function_words"),
        joiners=words("joiners"),
        abbreviations=words("abbreviations"),
        ordinals=tuple(lists["ordinals"][-1]) if lists["ordinals"] else (),
        counting=tuple(lists["counting"][-1]) if lists["counting"] else (),
    )


def _index(files: list[RuleFile]) -> dict[str, list[tuple[tuple[str, ...], Rule]]]:
    """Where two rules have the same words, the later file's comes first."""
    rules = {name: (layer, rule) for layer, file in enumerate(files) for name, rule in file.rules.items()}
    found: dict[str, list[tuple[tuple[str, ...], Rule]]] = {}
    for _, rule in sorted(rules.values(), key=lambda pair: -pair[0]):
        for phrase in rule.words if rule.intentions else ():
            found.setdefault(phrase[0], []).append((phrase, rule))
    return found
