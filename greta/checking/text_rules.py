"""Faults in text rules, which otherwise show only when a text meets the rule, or never."""

from collections.abc import Iterator
from dataclasses import replace

from greta.characters.character import Character
from greta.characters.text_rules import RuleFile
from greta.library.lookup import find_exact
from greta.model.diagnostics import Diagnostic, Source, did_you_mean
from greta.text.rules import Rules, rules_for
from greta.text.tags import resolve_tag


def rule_faults(file: RuleFile, character: Character) -> Iterator[Diagnostic]:
    """As if the file were among the character's own."""
    own = character.text_rules if file in character.text_rules else (*character.text_rules, file)
    rules = rules_for(replace(character, text_rules=own), file.language)
    yield from (fault for fault in rules.diagnostics if fault.file == file.written["words"].file)
    for rule in (*file.concepts.values(), *file.rules.values(), *file.patterns.values()):
        for key in rule.intentions:
            yield from _missing("intentions", key, rule.source, character)
    for item in file.written["counting"].items() if "counting" in file.written else ():
        yield from _missing("intentions", item.text(), item.source, character)
    for table in ("tags", "emoji"):
        for name, node in file.written[table].mapping().items():
            if node.text():
                yield from _tag_faults(
                    name if table == "tags" else node.text(), node.source, rules, character
                )
    yield from _idle_rules(file)


def _missing(section: str, name: str, source: Source, character: Character) -> Iterator[Diagnostic]:
    table = character.libraries.of(section)
    if not find_exact(table, name):
        message = f'no {section.removesuffix("s")} "{name}" in {character.name}\'s libraries.'
        yield source.warning("dangling-name", message + did_you_mean(name, table.names))


def _tag_faults(tag: str, source: Source, rules: Rules, character: Character) -> Iterator[Diagnostic]:
    kind, _, name = (resolve_tag(tag, rules, character) or "").partition(":")
    if not kind:
        message = f'"{tag}" stands for no emotion, intention or entry. Write one such as "gesture:wave".'
        yield source.warning("dangling-name", message)
    elif kind not in ("look", "point", "pause", "laugh"):
        yield from _missing("intentions" if kind == "intention" else kind, name, source, character)


def _idle_rules(file: RuleFile) -> Iterator[Diagnostic]:
    """Those that a later one replaces, or that have nothing to match."""
    lines: dict[str, int | None] = {}
    for name, node in file.written["rules"].mapping().items():
        if name.lower() in lines:
            message = f'"{name}" replaces the rule on line {lines[name.lower()]}. Rename or remove one.'
            yield node.source.warning("duplicate", message)
        lines[name.lower()] = node.line
    for rule in file.rules.values():
        if rule.intentions and not rule.words:
            yield rule.source.warning("not-used", f'rule "{rule.name}" has no words. Add some, or remove it.')
