"""Changes elements in the text of an XML file, and leaves every other character where it was."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from xml.sax.saxutils import escape

from greta.model.xml_tree import Element, local_name
from greta.studio.splicing.edits import Edit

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
class Span:
    """Where an element is written."""

    tag: str
    start: int
    head_end: int
    """Just after its last attribute."""
    attributes: dict[str, re.Match[str]]
    end: int
    closing: int | None = None
    """The start of its end tag."""
    children: "list[Span]" = field(default_factory=list)


def root_span(text: str) -> Span:
    """The text is well formed."""
    stack = [Span("", 0, 0, {}, 0)]
    for token in _TOKEN.finditer(text):
        if token["closes"]:
            closed = stack.pop()
            closed.closing, closed.end = token.span()
        elif token["tag"]:
            found = _ATTRIBUTE.finditer(text, *token.span("attributes"))
            head_end = token.end("tag") + len(token["attributes"].rstrip())
            span = Span(token["tag"], token.start(), head_end, {m[1].lower(): m for m in found}, token.end())
            stack[-1].children.append(span)
            stack += [] if token["empty"] else [span]
    return stack[0].children[0]


class Splicer:
    def __init__(self, text: str) -> None:
        self.text, self.root = text, root_span(text)
        self._step = (self.root.children and self.margin(self.root.children[0])) or "    "

    def change(self, span: Span, old: Element | None, new: Element, thorough: bool) -> Iterator[Edit]:
        """`old` is how our writer would put what `span` says, so what the two lack is not ours to touch.

        Only what differs between `old` and `new` is changed, unless `thorough`.
        """
        if not thorough and old is not None and _same(old, new):
            return
        if thorough or old is None or old.attrib != new.attrib:
            yield from self._attributes(span, old, new, every=thorough or not len(new))
        before, after = _keyed(old if old is not None else ()), _keyed(new)
        own = _keyed_spans(span.children)
        for key, child in own.items():
            if key in after:
                yield from self.change(child, before.get(key), after[key], thorough)
            elif key in before or (thorough and key[0] in _OTHER_SPELLINGS):
                yield self.removal(child)
        waiting: list[Element] = []
        for key, element in after.items():
            if key in own and waiting:
                margin = self.margin(own[key])
                yield (
                    own[key].start,
                    own[key].start,
                    "".join(f"{self.written(e, margin)}\n{margin}" for e in waiting),
                )
                waiting = []
            elif key not in own and (thorough or key not in before or not _same(before[key], element)):
                waiting.append(element)
        if waiting:
            yield self.appended(span, [self.written(each, self.inner_margin(span)) for each in waiting])

    def _attributes(self, span: Span, old: Element | None, new: Element, every: bool) -> Iterator[Edit]:
        before = {} if old is None else dict(old.items())
        for name, value in new.items():
            found = span.attributes.get(name.lower())
            if not every and before.get(name) == value:
                continue
            if found is None:
                yield span.head_end, span.head_end, f' {name}="{escaped(value)}"'
            elif not _alike(found[3], escaped(value)):
                yield *found.span(3), escaped(value)
        for name in before.keys() - set(new.keys()):
            if found := span.attributes.get(name.lower()):
                yield *found.span(), ""

    def removal(self, span: Span) -> Edit:
        """With its line, if it has one to itself."""
        line, rest = (
            self.text.rfind("\n", 0, span.start),
            re.compile(r"[ \t]*(?=\n)").match(self.text, span.end),
        )
        alone = rest and line >= 0 and not self.text[line : span.start].strip()
        return (line, rest.end(), "") if rest and alone else (span.start, span.end, "")

    def appended(self, parent: Span, parts: Iterable[str]) -> Edit:
        lines = "".join(f"\n{self.inner_margin(parent)}{part}" for part in parts)
        closing = f"\n{self.margin(parent)}"
        if parent.closing is None:
            return parent.head_end, parent.end, f">{lines}{closing}</{parent.tag}>"
        at = len(self.text[: parent.closing].rstrip())
        return at, at, lines + closing * (at == parent.closing)

    def written(self, element: Element, margin: str) -> str:
        head = f"<{element.tag!s}" + "".join(f' {name}="{escaped(value)}"' for name, value in element.items())
        inner = margin + self._step
        children = "".join(f"\n{inner}{self.written(child, inner)}" for child in element)
        return f"{head}>{children}\n{margin}</{element.tag!s}>" if children else f"{head}/>"

    def margin(self, span: Span) -> str:
        line = self.text[self.text.rfind("\n", 0, span.start) + 1 : span.start]
        return line[: len(line) - len(line.lstrip())]

    def inner_margin(self, span: Span) -> str:
        return self.margin(span.children[-1]) if span.children else self.margin(span) + self._step


_Key = tuple[str | int, ...]


def _keyed(elements: Iterable[Element]) -> dict[_Key, Element]:
    every = list(elements)
    return dict(zip(_keys((local_name(each), dict(each.items())) for each in every), every, strict=True))


def _keyed_spans(spans: list[Span]) -> dict[_Key, Span]:
    named = (
        (span.tag.rpartition(":")[2].lower(), {name: m[3] for name, m in span.attributes.items()})
        for span in spans
    )
    return dict(zip(_keys(named), spans, strict=True))


def _keys(elements: Iterable[tuple[str, dict[str, str]]]) -> Iterator[_Key]:
    seen: Counter[_Key] = Counter()
    for tag, attributes in elements:
        usual = {"side": "both" if tag == "action" else "right"}
        key = (
            tag,
            *(attributes.get(name, usual.get(name, "")).strip().lower() for name in _IDENTITIES.get(tag, ())),
        )
        seen[key] += 1
        yield *key, seen[key]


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


def escaped(value: str) -> str:
    return escape(value, {'"': "&quot;", "'": "&apos;"})
