"""What only the text of an XML file can tell: the line of each attribute, and its faults in plain words."""

import re
from bisect import bisect_right
from functools import cached_property

_NAME = r"""[^\s=<>/"']++"""
_ATTRIBUTE = re.compile(rf"""\s++({_NAME})\s*+=\s*+("[^"<]*+"|'[^'<]*+')""")
_TAG_START = rf"<(?![!?/])({_NAME})((?:{_ATTRIBUTE.pattern})*+)"
_START_TAG = re.compile(rf"{_TAG_START}\s*+/?>")
_BROKEN_TAG = re.compile(rf"<!--.*?-->|<!\[CDATA\[.*?]]>|{_TAG_START}(?!\s*+/?>)", re.DOTALL)
_NEXT_ATTRIBUTE = re.compile(rf"\s*({_NAME})\s*(=)?\s*([^\s<>]*)")
_OVER_LINES = re.compile(r"<[^<>\n]*+\n")
_CURLY = frozenset("“”„‘’‚«»″")

# By a part of libxml's own message.
_CAUSES = {
    "not defined": "{}. Entities are not read: write the character itself.",
    "EntityRef": 'a "&" stands alone. Write "&" as "&amp;".',
    "invalid element name": 'a "<" starts no tag. Write "<" in text as "&lt;".',
    "Premature end": "{}. The file may be cut off.",
    "Extra content": "more follows the root element. A file holds one document.",
}


class XmlText:
    def __init__(self, text: str) -> None:
        self._text = text

    def tag_ending_on(self, line: int, name: str) -> tuple[int, dict[str, int]] | None:
        """A start tag that began on an earlier line: that line, and its attributes' by their local names."""
        if not self._has_long_tags or not 1 < line <= len(self._line_starts):
            return None
        edge = self._line_starts[line - 1]
        tag = _START_TAG.match(self._text, max(self._text.rfind("<", 0, edge), 0))
        if tag is None or not tag.start() < edge < tag.end() or _local(tag[1]) != name:
            return None
        attributes = _ATTRIBUTE.finditer(self._text, *tag.span(2))
        return self._line_at(tag.start()), {_local(a[1]): self._line_at(a.start(1)) for a in attributes}

    def explain(self, message: str, line: int) -> tuple[str, int]:
        """The cause and line of a fault that libxml has met on that line."""
        tag = next((found for found in _BROKEN_TAG.finditer(self._text) if found[1]), None)
        if tag and self._line_at(tag.start()) <= line and (fault := self._attribute_fault(tag)):
            return fault[0], self._line_at(fault[1])
        wording = next((plain for part, plain in _CAUSES.items() if part in message), "{}.")
        cause = wording.format(message.strip().splitlines()[0].rstrip(". "))
        return cause, min(line, self._line_at(len(self._text.rstrip())))

    def _attribute_fault(self, tag: re.Match[str]) -> tuple[str, int] | None:
        """What stops a tag after its last good attribute, and where."""
        unclosed = 'the value of {} in <{}> has no closing quote. Write {}="...".'
        curly = 'the value of {} in <{}> has curly quotes, as word processors make. Write {}="...".'
        # A value that has lost its closing quote seems to end at the next attribute's opening one.
        if tag[3] and tag[4][1:-1].rstrip().endswith("="):
            name, place = tag[3], tag.start(3)
            wording = unclosed if _CURLY.isdisjoint(tag[4]) else curly
        elif (rest := _NEXT_ATTRIBUTE.match(self._text, tag.end())) and tag[1][0].isalpha():
            name, place, value = rest[1], rest.start(1), rest[3]
            after = self._text[rest.start(3) :].partition("<")[0]
            if not rest[2]:
                wording = '{} in <{}> has no value. Write {}="...", or "&lt;" for a "<" in text.'
            elif not _CURLY.isdisjoint(after.partition("\n")[0]):
                wording = curly
            elif not value.startswith(('"', "'")):
                wording = 'the value of {} in <{}> has no opening quote. Write {}="...".'
            elif rest.start(1) == tag.end():
                wording = "{} in <{}> needs a space before it."
            else:
                wording = unclosed.removesuffix(".") + ', and "&lt;" for a "<" in it.'
        else:
            return None
        return wording.format(name[:60], tag[1][:60], name[:60]), place

    @cached_property
    def _has_long_tags(self) -> bool:
        return _OVER_LINES.search(self._text) is not None

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self._text))]

    def _line_at(self, place: int) -> int:
        return bisect_right(self._line_starts, place)


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()
