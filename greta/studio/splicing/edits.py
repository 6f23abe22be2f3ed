"""Changes to a text, each given by its place in the text as it was."""

from collections.abc import Iterable

Edit = tuple[int, int, str]
"""A start, an end, and what takes the place between them."""


def applied(text: str, edits: Iterable[Edit]) -> str:
    """Of two insertions at one place, the earlier stays in front."""
    for start, end, new in sorted(edits, key=lambda edit: edit[:2])[::-1]:
        text = text[:start] + new + text[end:]
    return text


def line_of(text: str, index: int) -> tuple[int, int]:
    """Where the line with this character starts, and where the next one does."""
    return text.rfind("\n", 0, index) + 1, text.find("\n", index) + 1 or len(text)


def margin_of(text: str, index: int) -> str:
    """The indent of the line with this character."""
    line = text[line_of(text, index)[0] : index]
    return line.removesuffix(line.lstrip())
