"""XML read safely, as people save it, into elements that know their lines.

Python's own parser reads it, as lxml would add 4 MB to every run. lxml explains what that one refuses.
"""

import sys
from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING
from xml.parsers import expat

from greta.model.limits import MAX_ATTRIBUTES, MAX_ELEMENTS, MAX_NESTING
from greta.model.xml_text import XmlText, text_of

if TYPE_CHECKING:
    from greta.model.lxml_tree import Element

_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


class XmlElement(list["XmlElement"]):
    """Names are written "{namespace}name", and `tail` is the text that follows it.

    It is the list of its children, so one without any is false, and only `is` tells two apart.
    """

    __slots__ = ("attrib", "attribute_lines", "lang", "namespaces", "sourceline", "tag", "tail", "text")

    def __init__(self, tag: str, attrib: dict[str, str], sourceline: int | None = None) -> None:
        self.tag, self.attrib = tag, attrib
        self.text = self.tail = ""
        self.sourceline = sourceline
        """Where its start tag begins."""
        self.attribute_lines: Mapping[str, int] | None = None
        """As a `Source` has them."""
        self.lang = ""
        """The xml:lang of the nearest element around it that has one."""
        self.namespaces: Collection[str] = ()
        """All that its document declares."""

    def iter(self) -> Iterator["XmlElement"]:
        """Itself and all inside it, in the document's order."""
        waiting = [self]
        while waiting:
            yield (element := waiting.pop())
            waiting += reversed(element)


def parse_xml(data: bytes | str, name: str) -> XmlElement:
    """The root element, without comments. No DTD is read, so there are no entities and no network."""
    try:
        return _TreeBuilder(text_of(data, name)).build()
    except expat.ExpatError:
        from greta.model.lxml_tree import namespaces_in, parse_lxml

    # Not all that is refused is a fault to us: a prefix need not be declared.
    root = parse_lxml(data, name)
    return _converted(root, "", namespaces_in(root))


class _TreeBuilder:
    def __init__(self, text: str) -> None:
        self._text, self._long_tags = text, XmlText(text).long_tags()
        self._parser = expat.ParserCreate("utf-8", namespace_separator="}")
        self._open = [XmlElement("", {})]
        self._count = 0
        self._namespaces: list[str] = []
        self._pieces: list[str] = []

    def build(self) -> XmlElement:
        parser = self._parser
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartNamespaceDeclHandler = self._pieces.append, self._declare
        try:
            parser.Parse(self._text.encode(errors="replace"), True)
        finally:
            del self._parser  # Its handlers hold this builder, and so the tree.
        return self._open[0][0]

    def _declare(self, _prefix: str | None, namespace: str | None) -> None:
        if namespace and "}" in namespace:
            raise expat.ExpatError
        self._namespaces.append(namespace or "")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent, line = self._open[-1], self._parser.CurrentLineNumber
        self._count += 1
        if self._count > MAX_ELEMENTS or len(self._open) > MAX_NESTING:
            raise expat.ExpatError
        if self._pieces:
            self._place_text(parent)
        if "}" in "".join(attributes):
            attributes = {"{" + key if "}" in key else key: value for key, value in attributes.items()}
        element = XmlElement("{" + tag if "}" in tag else tag, attributes, line)
        element.lang, element.namespaces = parent.attrib.get(_LANG, parent.lang), self._namespaces
        if self._long_tags:
            element.attribute_lines = self._long_tags.get((line, self._parser.CurrentColumnNumber))
        parent.append(element)
        self._open.append(element)

    def _end(self, _tag: str) -> None:
        element = self._open.pop()
        if self._pieces:
            self._place_text(element)

    def _place_text(self, holder: XmlElement) -> None:
        text = "".join(self._pieces)
        text = sys.intern(text) if text.isspace() else text  # Most is the same indentation.
        self._pieces.clear()
        if holder:
            holder[-1].tail = text
        else:
            holder.text = text


def _converted(given: "Element", lang: str, namespaces: Collection[str]) -> XmlElement:
    from greta.model.lxml_tree import source_of

    source = source_of(given, "")
    # lxml finds the values in quadratic time, and with so many a `Tag` reads none.
    attributes = (
        dict(given.items()) if len(given.attrib) <= MAX_ATTRIBUTES else dict.fromkeys(given.keys(), "")
    )
    element = XmlElement(str(given.tag), attributes, source.line)
    element.text, element.tail = given.text or "", given.tail or ""
    element.attribute_lines, element.lang, element.namespaces = source.attributes, lang, namespaces
    element += (_converted(child, element.attrib.get(_LANG, lang), namespaces) for child in given)
    return element
