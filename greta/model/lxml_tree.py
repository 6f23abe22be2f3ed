"""XML as lxml's tree, for what is searched or written back. Documents and libraries have `xml_tree.py`."""

from typing import TypeAlias, cast

from lxml import etree

from greta.model.diagnostics import Source
from greta.model.limits import MAX_ELEMENTS, MAX_NESTING
from greta.model.xml_text import XmlText, text_of, unqualified

Element: TypeAlias = etree._Element

_TOO_DEEP = f"nesting is over the limit of {MAX_NESTING} levels."


class _Parser(etree.XMLParser):
    """Elements keep their parser, and so the text that they came from."""

    text: XmlText


def parse_lxml(data: bytes | str, name: str, scale: int = 1) -> Element:
    """The root element, without comments. No DTD is read, so there are no entities and no network.

    `scale` is a factor on the limits of size.
    """
    text = text_of(data, name, scale)
    tags = text.count("<")
    if tags > scale * MAX_ELEMENTS:
        _count_elements(text.encode(errors="replace"), name, scale * MAX_ELEMENTS)
    root = _parse(text, name)
    if tags > MAX_NESTING:
        for element in root.xpath("/*" * (MAX_NESTING + 1)):
            raise Source(name, element.sourceline).error("limit", _TOO_DEEP)
    return root


def _count_elements(data: bytes, name: str, limit: int) -> None:
    """Stop at the limit, before a tree of a million elements has been built."""
    parser = etree.XMLPullParser(("start",), recover=True, resolve_entities=False, no_network=True)
    count, step = 0, 1 << 16
    for start in range(0, len(data), step):
        parser.feed(data[start : start + step])
        for _, element in parser.read_events():
            count += 1
            if count > limit:
                message = f"the document is over the limit of {limit:,} elements."
                raise Source(name, cast(Element, element).sourceline).error("limit", message)


def _parse(text: str, name: str, recover: bool = False) -> Element:
    parser = _Parser(
        encoding="utf-8",
        resolve_entities=False,
        no_network=True,
        load_dtd=False,
        remove_comments=True,
        remove_pis=True,
        collect_ids=False,
        recover=recover,
    )
    parser.text = XmlText(text)
    try:
        return etree.fromstring(text.encode(errors="replace"), parser)
    except etree.XMLSyntaxError as error:
        faults = [
            fault for fault in parser.error_log.filter_from_errors() if fault.domain_name != "NAMESPACE"
        ]
        if not faults and not recover:  # Prefixes never matter, so an undeclared one does no harm.
            return _with_usable_names(_parse(text, name, recover=True), name)
        cause, line = (faults[0].message, faults[0].line) if faults else (error.msg, error.lineno or 1)
    if "Excessive depth" in cause:
        raise Source(name, line).error("limit", _TOO_DEEP)
    cause, line = parser.text.explain(cause, line)
    raise Source(name, line).error("syntax", f"not well-formed XML: {cause}")


def _with_usable_names(root: Element, name: str) -> Element:
    """lxml writes names as "{namespace}name", so it cannot find one whose namespace has a brace."""
    for element in root.iter():
        if any(str(key).count("}") > 1 for key in (element.tag, *element.keys())):
            message = 'the address of a namespace (xmlns) cannot hold "}". Correct it.'
            raise Source(name, element.sourceline).error("syntax", message)
    return root


def namespaces_in(root: Element) -> list[str]:
    return [declared[1] for _, declared in etree.iterwalk(root, events=("start-ns",)) if declared]


def source_of(element: Element, file: str) -> Source:
    """Where its start tag begins. lxml knows only the line on which that ends."""
    line, parser = element.sourceline, element.getroottree().parser
    if not (line and isinstance(parser, _Parser) and parser.text.has_long_tags):
        return Source(file, line)
    tag = parser.text.tag_ending_on(line, unqualified(str(element.tag)))
    if tag is None:
        return Source(file, line)
    # A short tag of the same name may follow the long one on its last line.
    before = element.getprevious()
    return Source(file, line) if before is not None and before.sourceline == line else Source(file, *tag)
