"""What a character does unasked among others, and the setting that chooses from it."""

from greta.model.yaml_tree import Node

HABITS = ("turning", "looking_away", "nods", "murmurs", "smiles")

_SETS = {
    **{habit: (habit,) for habit in HABITS},
    **dict.fromkeys(("all", "on", "true"), HABITS),
    **dict.fromkeys(("none", "off", "false"), ()),
}


def read_habits(node: Node) -> frozenset[str]:
    """Names from HABITS, as a list or with commas between; or all, or none."""
    words = (word for item in node.items() for word in item.text().replace(",", " ").split())
    return frozenset(habit for word in words for habit in Node(word, node.file, node.line).choice(_SETS))
