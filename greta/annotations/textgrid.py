"""Reads Praat's TextGrid, long or short. praatio and pympi name no lines, and drop a time's minus sign.

To Praat such a file is a row of numbers, quoted texts and flags, and all between them is comment.
"""

import re
from collections.abc import Iterator

from greta.annotations.tiers import Annotation, Tier, TierFile, in_order
from greta.model.diagnostics import Source
from greta.model.files import decode

_TOKEN = re.compile(r'(?P<text>"(?:[^"]++|"")*+"?)|![^\n]*|(?P<number>[-+]?\.?\d[^\s"]*)|[^\s"=]+')


class _Values:
    def __init__(self, text: str, name: str) -> None:
        self.source = Source(name, 1)
        """Of the value that was taken last."""
        self._tokens = self._scan(text)

    def _scan(self, text: str) -> Iterator[re.Match[str]]:
        line, position = 1, 0
        for token in _TOKEN.finditer(text):
            if token.lastgroup:
                line, position = line + text.count("\n", position, token.start()), token.start()
                self.source = Source(self.source.file, line)
                yield token

    def _take(self, kind: str, wanted: str) -> str:
        token = next(self._tokens, None)
        if token is None or token[0].count('"') % 2:
            raise self.source.error("syntax", f"the file is cut off before {wanted}. Save it again in Praat.")
        if token.lastgroup != kind:
            raise self.source.error("syntax", f"expected {wanted}, not {token[0][:40]}.")
        return token[0]

    def text(self, wanted: str) -> str:
        return " ".join(self._take("text", wanted)[1:-1].replace('""', '"').split())

    def number(self, wanted: str) -> float:
        written = self._take("number", wanted)
        if not re.fullmatch(r"[-+]?\d{0,12}(?:[.,]\d*)?(?:[eE](?:-\d+|\+?0?\d))?", written):
            raise self.source.error("syntax", f"expected {wanted}, not {written[:40]}.")
        return float(written.replace(",", "."))

    def finish(self) -> None:
        if next(self._tokens, None):
            raise self.source.error("syntax", 'there is more here than the "size" above says. Correct that.')


def read_textgrid(data: bytes, name: str) -> TierFile:
    text = decode(data, name)
    if not re.search(r'"ooTextFile[^"]*"[^"]*"TextGrid"', text[:1000]):
        message = 'this is no TextGrid in text form. In Praat, choose "Save as text file".'
        raise Source(name, 1).error("unknown-format", message)
    values = _Values(text, name)
    values.text("the file's type"), values.text("its class")
    _, end = values.number("the start time"), values.number("the end time")
    count = 0 if "<absent>" in text[:200] else int(values.number("the number of tiers"))
    tiers = tuple(_tier(values) for _ in range(count))
    values.finish()
    return TierFile(tiers, end=end)


def _tier(values: _Values) -> Tier:
    kind = values.text("a tier's class")
    if kind not in ("IntervalTier", "TextTier"):
        raise values.source.error("syntax", f'expected "IntervalTier" or "TextTier", not "{kind[:40]}".')
    name, source = values.text("a tier's name"), values.source
    values.number("the tier's start time"), values.number("the tier's end time")
    annotations = []
    for _ in range(int(values.number("the tier's size"))):
        start = values.number("a time")
        end = values.number("an end time") if kind == "IntervalTier" else start
        label = values.text("a label in quotes")
        if label and end < start:
            raise values.source.error("times", f'"{label[:40]}" ends before it starts. Correct its times.')
        annotations.append(Annotation(label, start, end, values.source))
    return Tier(name, in_order(annotations), source)
