"""Changes elements in the text of an XML file, and leaves every other character where it was."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar
from xml.sax.saxutils import escape

from lxml import etree

from greta.model.lxml_tree import Element
from greta.model.xml_text import unqualified
from greta.studio.splicing.edits import Edit, line_of, margin_of

_TOKEN = re.compile(
    r"""<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|<!(?:[^>\[]|\[.*?\])*>
      |<(?P<closes>/?)(?P<tag>[^\s/>]+)(?P<attributes>(?:[^>"']|"[^"]*"|'[^']*')*?)(?P<empty>/?)>""",
    re.DOTALL | re.VERBOSE,
)
_ATTRIBUTE = re.compile(r"""\s+([^\s=]+)\s*=\s*(["'])(.*?)\2""", re.DOTALL)
_IDENTITIES = {
    "hand": ("side",),
    "parameters": ("axis",),
    "action": ("name", "side"),
    "fap": ("num",),
    "alternative": ("name",),
    **dict.fromkeys(("signal", "item", "ifpresent", "thenpresent", "thennotpresent"), ("id",)),
}
"""The attributes that tell elements of one tag apart. Others go by their order."""
_OTHER_SPELLINGS = {"phase", "hand", "symbolicposition", "trajectory", "parameters", "action", "alternative"}
"""Elements that a file may have though the writer says the same without them."""


@dataclass(slots=True)
class XmlSpan:
    """Where an element is written."""

    tag: str
    start: int
    head_end: int
    """Just after its last attribute."""
    attributes: dict[str, re.Match[str]]
    end: int
    closing: int | None = None
    """The start of its end tag."""
    children: "list[XmlSpan]" = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.tag.rpartition(":")[2].lower()

    def with_attributes(self, values: Mapping[str, str | None]) -> Iterator[Edit]:
        """None removes an attribute."""
        for name, value in values.items():
            found = self.attributes.get(name.lower())
            if found:
                yield (*found.span(), "") if value is None else (*found.span(3), _escaped(value))
            elif value is not None:
                yield self.head_end, self.head_end, f' {name}="{_escaped(value)}"'

    def get(self, name: str, default: str = "") -> str:
        """An attribute as it is written."""
        return found[3] if (found := self.attributes.get(name.lower())) else default


_Child = TypeVar("_Child", Element, XmlSpan)


def root_span(text: str) -> XmlSpan:
    """The text is well formed."""
    stack = [XmlSpan("", 0, 0, {}, 0)]
    for token in _TOKEN.finditer(text):
        if token["closes"]:
            closed = stack.pop()
            closed.closing, closed.end = token.span()
        elif token["tag"]:
            found = _ATTRIBUTE.finditer(text, *token.span("attributes"))
            head_end = token.end("tag") + len(token["attributes"].rstrip())
            span = XmlSpan(
                token["tag"], token.start(), head_end, {m[1].lower(): m for m in found}, token.end()
            )
            stack[-1].children.append(span)
            stack += [] if token["empty"] else [span]
    return stack[0].children[0]


class XmlSplicer:
    def __init__(self, text: str, step: str = "") -> None:
        """`step` is one level of indent; by default, that of the root's first child."""
        self.text, self.root = text, root_span(text)
        self.step = step or (self.root.children and self.margin(self.root.children[0])) or "    "

    def change(self, span: XmlSpan, old: Element | None, new: Element, thorough: bool) -> Iterator[Edit]:
        """`old` is how our writer would put what `span` says, so what the two lack is not ours to touch.

        Only what differs between `old` and `new` is changed, unless `thorough`.
        """
        if not thorough and old is not None and _same(old, new):
            return
        if thorough or old is None or old.attrib != new.attrib:
            yield from span.with_attributes(_changes(span, old, new, every=thorough or not len(new)))
        before, after = _keyed(old if old is not None else ()), _keyed(new)
        own = _keyed(span.children)
        for key, child in own.items():
            if key in after:
                yield from self.change(child, before.get(key), after[key], thorough)
            elif key in before or (thorough and child.name in _OTHER_SPELLINGS):
                yield self.removal(child)
        waiting: list[Element] = []
        for key, element in after.items():
            if key in own and waiting:
                yield self.inserted(own[key], waiting)
                waiting = []
            elif key not in own and (thorough or key not in before or not _same(before[key], element)):
                waiting.append(element)
        if waiting:
            yield self.appended(span, [self.written(each, self.inner_margin(span)) for each in waiting])

    def removal(self, span: XmlSpan) -> Edit:
        """With its line, if it has one to itself."""
        line, following = line_of(self.text, span.start)[0], line_of(self.text, span.end)[1]
        around = self.text[line : span.start] + self.text[span.end : following]
        alone = line and around.isspace() and around.endswith("\n")
        return (line - 1, following - 1, "") if alone else (span.start, span.end, "")

    def inserted(self, before: XmlSpan, elements: Iterable[Element]) -> Edit:
        margin = self.margin(before)
        return before.start, before.start, "".join(f"{self.written(e, margin)}\n{margin}" for e in elements)

    def appended(self, parent: XmlSpan, parts: Iterable[str]) -> Edit:
        lines = "".join(f"\n{self.inner_margin(parent)}{part}" for part in parts)
        closing = f"\n{self.margin(parent)}"
        if parent.closing is None:
            return parent.head_end, parent.end, f">{lines}{closing}</{parent.tag}>"
        at = len(self.text[: parent.closing].rstrip())
        return at, at, lines + closing * (at == parent.closing)

    def written(self, element: Element, margin: str) -> str:
        etree.indent(element, self.step)
        return etree.tostring(element, encoding="unicode", with_tail=False).replace("\n", f"\n{margin}")

    def margin(self, span: XmlSpan) -> str:
        return margin_of(self.text, span.start)

    def inner_margin(self, span: XmlSpan) -> str:
        return self.margin(span.children[-1]) if span.children else self.margin(span) + self.step


def _changes(span: XmlSpan, old: Element | None, new: Element, every: bool) -> dict[str, str | None]:
    """The attributes that `old` and `new` differ in, or `every` one of `new`, unless the file has it so."""
    before = {} if old is None else dict(old.items())
    values = {
        name: value
        for name, value in new.items()
        if (every or before.get(name) != value) and not _alike(span.get(name), _escaped(value))
    }
    return {**values, **dict.fromkeys(before.keys() - set(new.keys()))}


def _keyed(children: Iterable[_Child]) -> dict[tuple[tuple[str, ...], int], _Child]:
    """By identity, and by order among those of one identity."""
    keyed, seen = {}, Counter[tuple[str, ...]]()
    for child in children:
        identity = _identity(child)
        seen[identity] += 1
        keyed[identity, seen[identity]] = child
    return keyed


def _identity(child: Element | XmlSpan) -> tuple[str, ...]:
    tag = child.name if isinstance(child, XmlSpan) else unqualified(str(child.tag))
    usual = {"side": "both" if tag == "action" else "right"}
    return tag, *(child.get(name, usual.get(name, "")).strip().lower() for name in _IDENTITIES.get(tag, ()))


def _same(a: Element, b: Element) -> bool:
    alike = a.tag == b.tag and set(a.keys()) == set(b.keys()) and len(a) == len(b)
    return (
        alike and all(_alike(value, b.get(name, "")) for name, value in a.items()) and all(map(_same, a, b))
    )


def _alike(a: str, b: str) -> bool:
    try:
        return abs(float(a) - float(b)) < 1e-4  # The editor's forms are rounded to four places.
    except ValueError:
        return a == b


def _escaped(value: str) -> str:
    return escape(value, {'"': "&quot;", "'": "&apos;"})
