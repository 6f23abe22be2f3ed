"""XML read safely, as people save it, and elements whose attributes check their own type and range."""

import math
import re
from collections.abc import Collection, Iterator, Mapping
from typing import TypeAlias, TypeVar, cast

from lxml import etree

from greta.model.diagnostics import Diagnostic, GretaError, Source, did_you_mean, quoted
from greta.model.fences import without_fence
from greta.model.files import decode, within_size
from greta.model.limits import MAX_DOCUMENT_BYTES, MAX_ELEMENTS, MAX_NESTING
from greta.model.xml_text import XmlText, unqualified

T = TypeVar("T")
Element: TypeAlias = etree._Element

_MAX_ATTRIBUTES = 200  # lxml lists an element's attributes in quadratic time.
_PROLOG = re.compile(r"(?:[\s\ufeff]++|<\?.*?\?>|<!--.*?-->)*+", re.DOTALL)
_DOCTYPE = re.compile(
    r"""<!DOCTYPE(?:[^\[>"']++|"[^"]*"|'[^']*')*+
        (?:\[(?:[^\]"'<]++|<!--.*?-->|<(?!!--)|"[^"]*"|'[^']*')*+\])?\s*>""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
_TOO_DEEP = f"nesting is over the limit of {MAX_NESTING} levels."


class _Parser(etree.XMLParser):
    """Elements keep their parser, and so the text that they came from."""

    text: XmlText


def parse_xml(data: bytes | str, name: str, scale: int = 1) -> Element:
    """The root element, without comments. No DTD is read, so there are no entities and no network.

    `scale` is a factor on the limits of size.
    """
    data = data.encode(errors="replace") if isinstance(data, str) else data
    within_size(data, name, scale * MAX_DOCUMENT_BYTES)
    text = _without_prolog(without_fence(decode(data, name)), name)
    tags = text.count("<")
    if tags > scale * MAX_ELEMENTS:
        _count_elements(text.encode(errors="replace"), name, scale * MAX_ELEMENTS)
    root = _parse(text, name)
    if tags > MAX_NESTING:
        for element in root.xpath("/*" * (MAX_NESTING + 1)):
            raise Source(name, element.sourceline).error("limit", _TOO_DEEP)
    return root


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


def source_of(element: Element, file: str) -> Source:
    """Where its start tag begins. lxml knows only the line on which that ends."""
    line, parser = element.sourceline, element.getroottree().parser
    if not (line and isinstance(parser, _Parser) and parser.text.has_long_tags):
        return Source(file, line)
    tag = parser.text.tag_ending_on(line, local_name(element))
    if tag is None:
        return Source(file, line)
    # A short tag of the same name may follow the long one on its last line.
    before = element.getprevious()
    return Source(file, line) if before is not None and before.sourceline == line else Source(file, *tag)


def local_name(element: Element) -> str:
    """The tag in lower case, without namespace or prefix."""
    return unqualified(element.tag)  # type: ignore[arg-type]  # It is a str, and `cast` takes longer.


class Tag:
    """One element being read. Names are lower case and local; an empty attribute counts as absent.

    Reading an attribute removes it, so that `finish` can report the ones that nothing read.
    """

    __slots__ = ("_source", "attributes", "element", "file", "name", "warnings")

    def __init__(self, element: Element, file: str, warnings: list[Diagnostic]) -> None:
        self.element = element
        self.file = file
        self.warnings = warnings
        self.name = local_name(element)
        self._source: Source | None = None
        self.attributes: dict[str, str] = {}
        if len(element.attrib) > _MAX_ATTRIBUTES:
            raise self.error("limit", f"<{self.name}> is over the limit of {_MAX_ATTRIBUTES} attributes.")
        for key, value in element.items():
            if value := value.strip():
                if ":" in key or "}" in key:  # An extension, such as greta:lexeme, wins over the plain name.
                    self.attributes[unqualified(key)] = value
                else:
                    self.attributes.setdefault(key.lower(), value)

    def __iter__(self) -> Iterator["Tag"]:
        return (Tag(child, self.file, self.warnings) for child in self.element)

    @property
    def source(self) -> Source:
        self._source = self._source or source_of(self.element, self.file)
        return self._source

    def warn(self, code: str, message: str, attribute: str = "") -> None:
        self.warnings.append(self.source.at(attribute).warning(code, message))

    def error(self, code: str, message: str, attribute: str = "") -> GretaError:
        return self.source.at(attribute).error(code, message)

    def text(self, name: str) -> str:
        return self.attributes.pop(name, "")

    def number(self, name: str, default: T, low: float = -math.inf, high: float = math.inf) -> float | T:
        text = self.attributes.pop(name, "")
        return self.to_number(name, text, low, high) if text else default

    def to_number(self, name: str, text: str, low: float = -math.inf, high: float = math.inf) -> float:
        """A finite number, with a decimal point or comma; brought into range with a warning."""
        try:
            number = float(text.replace(",", ".").replace("−", "-"))
        except ValueError:
            raise self.error("invalid", f"{name} must be a number, not {quoted(text)}.", name) from None
        if not math.isfinite(number):
            raise self.error("limit", f"{name} must be a finite number, not {quoted(text)}.", name)
        if low <= number <= high:
            return number
        used = min(max(number, low), high)
        self.warn("out-of-range", f"{name} {number:g} is outside {low:g} to {high:g}; using {used:g}.", name)
        return used

    def choice(self, name: str, options: Mapping[str, T], default: T) -> T:
        """The option that an attribute names, in any letter case. The options' keys are lower case."""
        text = self.attributes.pop(name, "")
        if text and text.lower() not in options:
            advice = did_you_mean(text, options)
            self.warn("unknown-value", f"{name}={quoted(text)} is not known, and is ignored.{advice}", name)
        return options.get(text.lower(), default)

    def finish(self, known: Collection[str] = ()) -> None:
        """Warn of unread attributes. `known` ones pass, and serve as spelling suggestions."""
        for name in self.attributes:
            if name not in known and not name.endswith("schemalocation"):
                advice = did_you_mean(name, known)
                self.warn(
                    "unknown-attribute", f"<{self.name}> has no attribute {quoted(name)}.{advice}", name
                )

    def skip(self, parent: "Tag", known: Collection[str] = ()) -> None:
        """Warn that this element means nothing where it stands."""
        advice = did_you_mean(self.name, known)
        self.warn(
            "unknown-element", f"<{self.name}> is not known in <{parent.name}>, and is skipped.{advice}"
        )

    def children(self) -> "list[Tag]":
        """The elements inside one that holds no text. Warns of any text between them."""
        text, tags = self.element.text, []
        for child in self.element:
            tags.append(Tag(child, self.file, self.warnings))
            if not text or text.isspace():
                text = child.tail
        if text and not text.isspace():
            words = quoted(" ".join(text.split()))
            self.warn("stray-text", f"the text {words} means nothing in <{self.name}>, and is skipped.")
        return tags
