"""Reads the `dialogue` of an instruction file: who says what, to whom and when."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from greta.mmu.conditions import Condition, read_condition
from greta.model.diagnostics import Source, did_you_mean
from greta.model.limits import MAX_ELEMENTS
from greta.model.yaml_tree import Node

GAP_S = 0.2  # The commonest between turns, in many languages.
GAP_RANGE_S = (-60.0, 600.0)

_OPTIONS = ("to", "gap", "id", "after")
_CONTENTS = ("text", "file")


class DialogueLine(NamedTuple):
    speaker: str
    content: Node
    """Text with any tags, FML or BML; or the name of a file."""
    is_file: bool
    source: Source
    gap: float = GAP_S
    to: Node | None = None
    id: str = ""
    after: Condition | None = None


def read_dialogue(node: Node, avatars: Collection[str], gap: float) -> tuple[DialogueLine, ...]:
    """Without `avatars`, any name is a speaker's. `gap` is for the lines that set none."""
    if not isinstance(node.value, list) or not node.value:
        raise node.error('a dialogue is a list of lines, each like "- ann: Hello."')
    if len(node.value) > MAX_ELEMENTS:
        raise node.source.error("limit", f"the dialogue is over the limit of {MAX_ELEMENTS:,} lines.")
    return tuple(_line(*_parts(item, avatars), gap) for item in node.value)


def addressees(lines: Sequence[DialogueLine], avatars: Collection[str]) -> list[str]:
    """Unless a line says: a question is for the next to speak, and anything else for the last who spoke."""
    speakers = [line.speaker for line in lines]
    earlier, later = _last_others(speakers), _last_others(speakers[::-1])[::-1]
    found = []
    for line, last, following in zip(lines, earlier, later, strict=True):
        asks = line.content.text().rstrip(" \n\"'»”").endswith(("?", "？"))
        anyone = next((name for name in avatars if name != line.speaker), "")
        found.append(_named(line, avatars) or (asks and following) or last or following or anyone)
    return found


def _named(line: DialogueLine, avatars: Collection[str]) -> str:
    if line.to is None:
        return ""
    if (name := line.to.text()) == line.speaker:
        raise line.to.error(f'"{name}" speaks this line, and so cannot be its addressee.')
    if name not in avatars:
        hint = did_you_mean(name, (other for other in avatars if other != line.speaker))
        raise line.to.source.error("unknown-avatar", f'no addressee "{name}".{hint}')
    return name


def _last_others(speakers: Sequence[str]) -> list[str]:
    """For each line, who last spoke before it, other than its own speaker."""
    found, other, latest = [], "", ""
    for speaker in speakers:
        other, latest = other if speaker == latest else latest, speaker
        found.append(other)
    return found


def _parts(item: Node, avatars: Collection[str]) -> tuple[str, dict[str, Node]]:
    """The speaker, and the line's fields, whether they stand beside the speaker's name or under it."""
    if not isinstance(item.value, dict) or not item.value:
        raise item.error('a line is a name, a colon and the words, like "- ann: Hello."')
    names = [key for key in item.value if key.lower() not in _OPTIONS]
    names = [key for key in names or item.value if key in avatars] or names
    if not names:
        raise item.error('this line has no speaker. Write it like "- ann: Hello."')
    speaker, said = names[0], item.value[names[0]]
    if avatars and speaker not in avatars:
        raise said.source.error("unknown-avatar", f'no speaker "{speaker}".{did_you_mean(speaker, avatars)}')
    beside = {key: node for key, node in item.value.items() if key != speaker}
    for key in beside.keys() & set(avatars) - set(_OPTIONS):
        raise beside[key].error(f'"{speaker}" has this line. Start that of "{key}" with a dash of its own.')
    if isinstance(said.value, list):
        raise said.error("words that start with a tag need quotation marks around them.")
    fields = said.fields((), (*_CONTENTS, *_OPTIONS)) if isinstance(said.value, dict) else {"text": said}
    for key, node in Node(beside, item.file, item.line).fields((), _OPTIONS).items():
        if fields.setdefault(key, node) is not node:
            raise node.error(f'"{key}" is given twice for this line.')
    given = [fields[key] for key in _CONTENTS if key in fields]
    if len(given) != 1 or not given[0].text().strip():
        raise said.error(f'the line of "{speaker}" needs either words or a "file".')
    return speaker, fields


def _line(speaker: str, fields: dict[str, Node], gap: float) -> DialogueLine:
    content = fields.get("text") or fields["file"]
    return DialogueLine(
        speaker,
        content,
        "file" in fields,
        content.source,
        fields["gap"].number(*GAP_RANGE_S) if "gap" in fields else gap,
        fields.get("to"),
        fields["id"].text().strip() if "id" in fields else "",
        read_condition(fields["after"].text(), fields["after"].source) if "after" in fields else None,
    )
