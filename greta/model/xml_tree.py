"""XML elements being read, whose attributes check their own type and range."""

import math
from collections.abc import Collection, Iterator, Mapping
from typing import TypeVar

from greta.model.diagnostics import Diagnostic, GretaError, Source, did_you_mean, quoted
from greta.model.limits import MAX_ATTRIBUTES
from greta.model.xml_elements import XmlElement
from greta.model.xml_elements import parse_xml as parse_xml
from greta.model.xml_text import unqualified

T = TypeVar("T")


def source_of(element: XmlElement, file: str) -> Source:
    return Source(file, element.sourceline, element.attribute_lines)


def local_name(element: XmlElement) -> str:
    """The tag in lower case, without namespace or prefix."""
    return unqualified(element.tag)


class Tag:
    """One element being read. Names are lower case and local; an empty attribute counts as absent.

    Reading an attribute removes it, so that `finish` can report the ones that nothing read.
    """

    __slots__ = ("_source", "attributes", "element", "file", "name", "warnings")

    def __init__(self, element: XmlElement, file: str, warnings: list[Diagnostic]) -> None:
        self.element = element
        self.file = file
        self.warnings = warnings
        self.name = unqualified(element.tag)
        self._source: Source | None = None
        self.attributes: dict[str, str] = {}
        if len(element.attrib) > MAX_ATTRIBUTES:
            raise self.error("limit", f"<{self.name}> is over the limit of {MAX_ATTRIBUTES} attributes.")
        for key, value in element.attrib.items():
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
