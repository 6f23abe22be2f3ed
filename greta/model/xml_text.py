"""The text of an XML file, and what only that can tell: each attribute's line, and faults in plain words."""

import re
from bisect import bisect_right
from functools import cached_property, lru_cache
from itertools import islice

from greta.model.diagnostics import Source
from greta.model.fences import without_fence
from greta.model.files import decode, within_size
from greta.model.limits import MAX_DOCUMENT_BYTES, MAX_ELEMENTS

_NAME = r"""[^\s=<>/"']++"""
# Most files need none of these, so they are compiled when used.
_ATTRIBUTE = rf"""\s++({_NAME})\s*+=\s*+("[^"<]*+"|'[^'<]*+')"""
_TAG_START = rf"<(?![!?/])({_NAME})((?:{_ATTRIBUTE})*+)"
_START_TAG = rf"{_TAG_START}\s*+/?>"
_BROKEN_TAG = rf"(?s)<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:]]>|\Z)|{_TAG_START}(?!\s*+/?>)"
_NEXT_ATTRIBUTE = rf"\s*({_NAME})\s*(=)?\s*([^<]*)"
_CURLY = r"""^[“”„‘’‚«»″]|^"[^"\n]*[“”″](?:\s|/?>)|^'[^'\n]*[‘’](?:\s|/?>)"""

_PROLOG = re.compile(r"(?:[\s\ufeff]++|<\?.*?\?>|<!--.*?-->)*+", re.DOTALL)
_DOCTYPE = re.compile(
    r"""<!DOCTYPE(?:[^\[>"']++|"[^"]*"|'[^']*')*+
        (?:\[(?:[^\]"'<]++|<!--.*?-->|<(?!!--)|"[^"]*"|'[^']*')*+\])?\s*>""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_LINE_END = re.compile("\n")
_OVER_LINES = re.compile(r"""<(?:[^<>\n"']++|"[^"<\n]*+"|'[^'<\n]*+')*+[\n"']""")

_HAS_CURLY = 'has curly quotes, as word processors make. Put its value in straight ones: "...".'
_UNCLOSED = "has no closing quote."

# By a part of libxml's own message.
_CAUSES = {
    "not defined": "{}. Entities are not read: write the character itself.",
    "EntityRef": 'a "&" stands alone. Write "&" as "&amp;".',
    "invalid element name": 'a "<" starts no tag. Write "<" in text as "&lt;".',
    "error parsing attribute name": 'a tag has a stray sign, or lacks its closing ">".',
    "Premature end": "{}. The file may be cut off.",
    "Extra content": "more follows the root element. A file holds one document.",
}


def text_of(data: bytes | str, name: str, scale: int = 1) -> str:
    """What a parser is given. `scale` is a factor on the limit of size."""
    data = data.encode(errors="replace") if isinstance(data, str) else data
    within_size(data, name, scale * MAX_DOCUMENT_BYTES)
    return _without_prolog(without_fence(decode(data, name)), name)


def _without_prolog(text: str, name: str) -> str:
    """Blank out declaration and DOCTYPE, wherever they stand, and keep the line numbers."""
    start = _prolog_end(text, 0)
    if doctype := _DOCTYPE.match(text, start):
        start = _prolog_end(text, doctype.end())
    lines = text.count("\n", 0, start)
    if start == len(text):
        raise Source(name, 1).error("empty", "the file is empty: it holds no XML element.")
    if text[start : start + 9].upper() == "<!DOCTYPE":
        raise Source(name, lines + 1).error("syntax", "cannot read the DOCTYPE. Remove it: it is not used.")
    if text[start] != "<":
        raise Source(name, lines + 1).error("syntax", 'not XML: it does not start with "<".')
    return "\n" * lines + text[start:].rstrip("\0\x1a")


def _prolog_end(text: str, start: int) -> int:
    found = _PROLOG.match(text, start)
    return found.end() if found else start


class XmlText:
    def __init__(self, text: str) -> None:
        self._text = text

    def tag_ending_on(self, line: int, name: str) -> tuple[int, dict[str, int]] | None:
        """A start tag that began on an earlier line: that line, and its attributes' by their local names."""
        if not 1 < line <= len(self._line_starts):
            return None
        edge = self._line_starts[line - 1]
        tag = re.compile(_START_TAG).match(self._text, max(self._text.rfind("<", 0, edge), 0))
        if tag is None or not tag.start() < edge < tag.end() or unqualified(tag[1]) != name:
            return None
        return self._line_at(tag.start()), self._lines_of(tag)

    def long_tags(self) -> dict[tuple[int, int], dict[str, int]]:
        """The start tags that run over several lines, by line and column: the line of each attribute."""
        found = {}
        # A document with more is refused, and a million would take seconds.
        for start in map(re.Match.start, islice(_OVER_LINES.finditer(self._text), MAX_ELEMENTS)):
            if tag := re.compile(_START_TAG).match(self._text, start):
                line = self._line_at(start)
                found[line, start - self._line_starts[line - 1]] = self._lines_of(tag)
        return found

    def _lines_of(self, tag: re.Match[str]) -> dict[str, int]:
        attributes = re.compile(_ATTRIBUTE).finditer(self._text, *tag.span(2))
        return {unqualified(each[1]): self._line_at(each.start(1)) for each in attributes}

    def explain(self, message: str, line: int) -> tuple[str, int]:
        """The cause and line of a fault that libxml has met on that line."""
        tag = next((found for found in re.finditer(_BROKEN_TAG, self._text) if found[1]), None)
        if tag and self._line_at(tag.start()) <= line and (fault := self._attribute_fault(tag)):
            return fault[0], self._line_at(fault[1])
        wording = next((plain for part, plain in _CAUSES.items() if part in message), "{}.")
        cause = wording.format(message.strip().splitlines()[0].rstrip(". "))
        return cause, min(line, self._line_at(len(self._text.rstrip())))

    def _attribute_fault(self, tag: re.Match[str]) -> tuple[str, int] | None:
        """What stops a tag after its last good attribute, and where."""
        rest, last = re.compile(_NEXT_ATTRIBUTE).match(self._text, tag.end()), tag[3]
        if self._text.find(">", tag.end()) < 0:
            return f"the file ends inside <{tag[1][:60]}>. It may be cut off.", tag.end()
        # A value that has lost its closing quote seems to end at the next attribute's opening one.
        if last and tag[4][1:-1].rstrip().endswith("="):
            name, place, fault = last, tag.start(3), _HAS_CURLY if re.match(_CURLY, tag[4]) else _UNCLOSED
        elif rest is None or not tag[1][0].isalpha():
            return None
        elif last and rest.start(1) == tag.end() and not rest[2]:
            name, place, fault = last, tag.start(3), 'has a quote inside its value. Write it as "&quot;".'
        else:
            name, place = rest[1], rest.start(1)
            fault = _fault_of(rest, follows_closely=place == tag.end())
        return f"{name[:60]} in <{tag[1][:60]}> {fault}", place

    @cached_property
    def has_long_tags(self) -> bool:
        """Whether any runs over several lines."""
        return _OVER_LINES.search(self._text) is not None

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *map(re.Match.end, _LINE_END.finditer(self._text))]

    def _line_at(self, place: int) -> int:
        return bisect_right(self._line_starts, place)


def _fault_of(attribute: re.Match[str], follows_closely: bool) -> str:
    if not attribute[2]:
        return 'has no value. Add ="...", or write "&lt;" for a "<" in text.'
    if re.match(_CURLY, attribute[3]):
        return _HAS_CURLY
    if not attribute[3].startswith(('"', "'")):
        return 'has no opening quote. Put its value in "...".'
    return "needs a space before it." if follows_closely else f'{_UNCLOSED} Write "&lt;" for a "<" in it.'


@lru_cache(maxsize=256)
def unqualified(name: str) -> str:
    """In lower case, without namespace or prefix."""
    return name.rpartition("}")[2].rpartition(":")[2].lower()
