"""Documents that are pasted from a chat, inside a block of Markdown code."""

import re

_FENCED = re.compile(r"([\s\ufeff]*+)(`{3,}+|~{3,}+)[\w -]*+(.*)", re.DOTALL)
_OF_BEHAVIOUR = re.compile(r"(?:```|~~~)[\w -]*+\s*+(?:<[?!][^<>]*+>\s*+)*+<(?:\w+:)?[bf]ml\b", re.IGNORECASE)


def without_fence(text: str) -> str:
    """What a text holds if it is one block of code, on the lines where it stood. Any other text as it is."""
    if found := _FENCED.fullmatch(text):
        inside, _, after = found[3].partition(found[2])
        if not after.lstrip(found[2][0]).strip():
            return found[1] + inside
    return text


def has_fenced_document(text: str) -> bool:
    """Whether FML or BML stands in a block of code."""
    return _OF_BEHAVIOUR.search(text) is not None
