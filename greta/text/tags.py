"""The tags that a language model can write, and the prompt that teaches them."""

from collections.abc import Iterable

from greta.characters.character import Character
from greta.characters.text_rules import fold
from greta.library.entries import Gesture
from greta.scene.tree import Scene
from greta.text.rules import Rules

_NAMED_KINDS = ("gesture", "face", "head", "torso", "shoulder", "look", "point")
_SPELLINGS = {"gaze": "look", "shoulders": "shoulder", "expression": "face"}
_UNTAGGED = ("beat", "rest")
_SIMPLE = ("pause", "laugh")
_DIRECTIONS = ("left", "right", "up", "down", "forward", "back", "away")
LOOKS = {"up": (0, 1), "down": (0, -1), "left": (1, 0), "right": (-1, 0), "away": (1, -1)}
"""To the character's left, and up."""
POINTING = "point_"
"""Before a direction, it names the gesture that points that way."""


def resolve_tag(written: str, rules: Rules, character: Character) -> str | None:
    """A bracket's content as "kind:name", or None where it is ordinary text.

    A known kind with an unknown name is still a tag: the realizer names the nearest entry.
    """
    lexicon = character.libraries.intentions
    meant = rules.tags.get(fold(written.strip()), written)
    kind, colon, name = (part.strip() for part in meant.partition(":"))
    kind = _SPELLINGS.get(kind.lower(), kind.lower())
    if not colon:
        if kind in _SIMPLE:
            return f"{kind}:"
        return f"intention:emotion-{kind}" if kind != "*" and lexicon.get(f"emotion-{kind}") else None
    if not name or not name.isprintable():
        return None
    if kind in _NAMED_KINDS:
        return f"{kind}:{name if kind in ('look', 'point') else name.replace(' ', '_')}"
    known = kind == "emotion" or lexicon.get(f"{kind}-{name}")
    return f"intention:{kind}-{name.lower()}" if known else None


def system_prompt(rules: Rules, character: Character, scene: Scene | None) -> str:
    """Lists only what this character can do."""
    libraries = character.libraries
    keys = [entry.name for entry in libraries.intentions]
    feelings = [key.removeprefix("emotion-") for key in keys if key.startswith("emotion-")]
    gestures = [g.name for g in libraries.gestures if isinstance(g, Gesture) and g.kind not in _UNTAGGED]
    objects = scene.names if scene else ()
    directions = [name for name in _DIRECTIONS if libraries.gestures.get(f"{POINTING}{name}")]
    lines = [
        "Your words are spoken aloud by an animated character with a face and two hands.",
        "Write as people talk: short sentences, with no tables and no code.",
        "The character gestures by itself. Where it matters you may add a tag, at most one in a sentence,",
        "just before the word that it belongs to. Tags are not spoken. Use only these:",
        "",
        f"- A feeling, shown to the end of the sentence: {_bracketed(f for f in feelings if f != '*')}",
        f"- A short action: {_bracketed((*rules.tags, *_SIMPLE))}",
        f"- [gesture:NAME], where NAME is one of: {', '.join(name for name in gestures if '*' not in name)}",
        f"- [look:PLACE], where PLACE is one of: {', '.join([*objects, *LOOKS])}",
        f"- [point:PLACE], where PLACE is one of: {', '.join([*objects, *directions])}",
        "- *word* stresses that word.",
        "",
        "Example: [joy] Hello! I have *three* ideas for you. [nod] Shall we start?",
    ]
    return "\n".join(lines)


def _bracketed(names: Iterable[str]) -> str:
    return " ".join(f"[{name}]" for name in names)
