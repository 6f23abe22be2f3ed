"""Reads an instruction file: a list of instructions, or a mapping with a dialogue, scene and avatars."""

import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field
from itertools import islice
from math import radians
from pathlib import Path
from typing import Any

from greta.body.footsteps import Placement
from greta.characters.conversation import read_habits
from greta.mmu.instruction import Instruction, node_of, read_instruction
from greta.model.diagnostics import Source
from greta.model.fences import without_fence
from greta.model.files import decode, read_bytes, within_size
from greta.model.frozen import frozen
from greta.model.limits import MAX_ELEMENTS
from greta.model.yaml_tree import Node, check_version, parse_yaml
from greta.runtime.content import Content, holds_instructions
from greta.runtime.dialogue_script import GAP_RANGE_S, GAP_S, DialogueLine, read_dialogue
from greta.scene.placement import MAX_DISTANCE_M
from greta.scene.tree import Scene

VERSION = 1
HEIGHT_RANGE_M = (0.9, 2.3)

_MAX_CONFINED_VALUES = 1000
_KEYS = ("instructions", "version", "scene", "avatars", "handedness")
_DIALOGUE_KEYS = ("dialogue", "gap", "conversation")
_FILE_KEYS = ("scene", "document", "fml", "bml", "file")
_SURROGATES = re.compile(r"(?<!\\)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}", re.IGNORECASE)

Instructions = Mapping[str, Any] | Sequence[Mapping[str, Any]] | str | bytes | os.PathLike[str]
"""One instruction or a list of them, or a file's content, as Python data; or the file; or its text."""


@frozen
class AvatarEntry:
    """Who an avatar is, and where it starts, in the scene's frame."""

    character: str | None = None
    height: float | None = None
    place: Placement | None = None
    is_turned: bool = field(default=False, kw_only=True)
    """Whether the file gives its heading."""
    source: Source = field(default_factory=Source)
    sit: Node | None = None
    """The name of the seat that it starts on."""


@frozen(eq=False)
class InstructionFile:
    name: str
    instructions: tuple[Instruction, ...]
    scene: Scene | None = None
    avatars: Mapping[str, AvatarEntry] = field(default_factory=dict)
    dialogue: tuple[DialogueLine, ...] = ()
    habits: frozenset[str] | None = None
    """What its avatars do unasked in the dialogue, in place of their characters' CONVERSATION."""


def read_script(
    given: Instructions | Content, name: str | None = None, within: Path | None = None, confined: bool = False
) -> InstructionFile:
    """`name` is for the output. Files that it names must be `within` a folder, as in `file_named`.

    What is `confined` is for a visitor's agent: it must be small, also with its aliases, and bring no scene.
    """
    root, label = _root_of(given, name)
    if confined and any(islice(_nodes(root), _MAX_CONFINED_VALUES, None)):
        raise root.source.error("limit", f"this is over a visitor's limit of {_MAX_CONFINED_VALUES} values.")
    keys = {key.lower() for key in root.value} if isinstance(root.value, dict) else set()
    if root.value == "":
        raise root.source.error("empty", "the file is empty.")
    if isinstance(root.value, str):
        raise root.source.error("unknown-format", "this is neither FML, BML nor a list of instructions.")
    fields = {"instructions": root}
    if keys and keys.isdisjoint(("id", "motiontype")):
        fields = root.fields((), (*_KEYS, *_DIALOGUE_KEYS))
        if "dialogue" not in fields:
            root.fields(("instructions",), (*_KEYS, *_DIALOGUE_KEYS))
            for key in fields.keys() & _DIALOGUE_KEYS:
                raise fields[key].error(f'"{key}" is for a "dialogue", and there is none.')
    if "version" in fields:
        check_version(Node({"version": fields["version"]}, root.file, root.line), VERSION)
    items = fields["instructions"].items() if "instructions" in fields else []
    if not items and "dialogue" not in fields:
        raise fields["instructions"].error("there is no instruction here.")
    if len(items) > MAX_ELEMENTS:
        raise root.source.error("limit", f"the file is over the limit of {MAX_ELEMENTS:,} instructions.")
    mirrored = "handedness" in fields and fields["handedness"].choice({"left": True, "right": False})
    instructions = tuple(read_instruction(item, mirrored) for item in items)
    if "scene" in fields and confined:
        raise fields["scene"].source.error(
            "outside", "a visitor's agent keeps its scene. Leave this one out."
        )
    scene = _scene(fields["scene"], within) if "scene" in fields else None
    avatars = fields["avatars"].mapping() if "avatars" in fields else {}
    gap = fields["gap"].number(*GAP_RANGE_S) if "gap" in fields else GAP_S
    return InstructionFile(
        label,
        instructions,
        scene,
        {name: _avatar_entry(node) for name, node in avatars.items()},
        read_dialogue(fields["dialogue"], avatars, gap) if "dialogue" in fields else (),
        read_habits(fields["conversation"]) if "conversation" in fields else None,
    )


def files_named(content: Content) -> list[Path]:
    """The scene and the documents that an instruction file names, whether or not they can be read."""
    found = []
    for node in _nodes(_parsed(content.data, content.label)):
        if isinstance(node.value, dict):
            names = (n.value for key, n in node.value.items() if key.lower() in _FILE_KEYS)
            found += [name.replace("\\", "/") for name in names if isinstance(name, str) and "<" not in name]
    return [Path(content.label).parent / name for name in found if name]


def file_named(node: Node, within: Path | None) -> Path:
    """A path from the folder of the file that names it. With `within`, it may not lead out of that folder."""
    try:
        folder = Path(node.file).parent
        path = (within / folder if within else folder) / node.text().replace("\\", "/")
        if within and not path.resolve().is_relative_to(within.resolve()):
            raise node.source.error("outside", f'"{node.value}" is outside the project\'s folder.')
        if not path.is_file():
            raise node.source.error("unreadable", f'there is no file "{path}".')
    except (OSError, ValueError, RuntimeError):
        raise node.source.error("unreadable", f'"{node.text()[:80]}" is not a usable path.') from None
    return path


def _nodes(root: Node) -> Iterator[Node]:
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        if isinstance(node.value, list):
            waiting += node.value
        elif isinstance(node.value, dict):
            waiting += node.value.values()


def _root_of(given: Instructions | Content, name: str | None) -> tuple[Node, str]:
    """The tree, and the name for the output."""
    label = name or "instructions"
    if isinstance(given, Content):
        return _parsed(given.data, given.label), given.stem
    if isinstance(given, bytes) or (isinstance(given, str) and (holds_instructions(given) or "\n" in given)):
        return _parsed(given, label), label
    if isinstance(given, str | os.PathLike):
        path = Path(given)
        return _parsed(read_bytes(path), str(path)), name or path.stem
    return node_of(given, label), label


def _parsed(data: str | bytes, name: str) -> Node:
    text = decode(within_size(data.encode(errors="replace") if isinstance(data, str) else data, name), name)
    text = without_fence(text)
    if text.lstrip()[:1] in "[{":
        # JSON may be indented with tabs and write an emoji as two escapes. YAML forbids both.
        text = _SURROGATES.sub(lambda pair: json.loads(f'"{pair[0]}"'), text.replace("\t", " "))
    return parse_yaml(text, name)


def _scene(node: Node, within: Path | None) -> Scene:
    from greta.scene.reader import read_scene, scene_from_node

    if isinstance(node.value, str) and node.value:
        return read_scene(file_named(node, within), within)
    return scene_from_node(node, within)


def _avatar_entry(node: Node) -> AvatarEntry:
    fields, place = node.fields((), ("character", "height", "position", "turn", "sit")), None
    if "position" in fields or "turn" in fields:
        if "sit" in fields:
            raise fields["sit"].error('the seat gives the place, so leave out "position" and "turn".')
        x, _, z = (
            fields["position"].numbers(3, -MAX_DISTANCE_M, MAX_DISTANCE_M)
            if "position" in fields
            else (0, 0, 0)
        )
        place = Placement(x, z, radians(fields["turn"].number(-360, 360)) if "turn" in fields else 0.0)
    character = fields["character"].text() if "character" in fields else None
    return AvatarEntry(
        character,
        fields["height"].number(*HEIGHT_RANGE_M) if "height" in fields else None,
        place,
        node.source,
        fields.get("sit"),
        is_turned="turn" in fields,
    )
