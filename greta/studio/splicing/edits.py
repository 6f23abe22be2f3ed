"""Changes to a text, each given by its place in the text as it was."""

from collections.abc import Iterable

Edit = tuple[int, int, str]
"""A start, an end, and what takes the place between them."""


def applied(text: str, edits: Iterable[Edit]) -> str:
    """Of two insertions at one place, the earlier stays in front."""
    for start, end, new in sorted(edits, key=lambda edit: edit[:2])[::-1]:
        text = text[:start] + new + text[end:]
    return text
