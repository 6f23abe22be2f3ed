"""Takes the marks out of a chatbot's text, and keeps what they meant beside the words to say."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import replace

from greta.model.frozen import frozen
from greta.model.speech import BREAK_S, Pause, Reading
from greta.speech.normalization.numerals import is_german_month
from greta.text.rules import Rules
from greta.text.syntax import BLOCK, CLOSERS, COMMAS, FENCE, INLINE, RULER, STOPS, is_wrapped
from greta.text.thoughts import without_thoughts

LINE_GAP_S = 0.5  # Readers pause about half as long again after a paragraph as after a sentence.
_TAG_PAUSE_S = 0.6
_BLANK = re.compile("[\\s\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]+")
_HOST = re.compile(r"(?:https?://)?(?:[^/@]*@)?(?:www\.)?([^/:?#]*)")
_EMOTICONS = {")": "🙂", "(": "🙁", "D": "😀", "3": "❤"}
_BREAK_TIME = re.compile(r"time ?= ?[\"']?([0-9]{0,5}\.?[0-9]{1,5}) ?(ms)?")


@frozen
class Note:
    """A tag or an emoji, as "kind:name". An emoji comments on the words before it."""

    position: int
    tag: str
    looks_back: bool = False


@frozen
class Passage:
    """Positions are offsets into `text`, which is plain, with single spaces."""

    text: str
    notes: tuple[Note, ...] = ()
    stresses: tuple[tuple[int, int], ...] = ()
    items: tuple[tuple[int, int], ...] = ()
    """Where each item of a list starts, and its number; 0 for a bullet."""
    pauses: tuple[Pause, ...] = ()
    readings: tuple[Reading, ...] = ()
    falls: tuple[int, ...] = ()
    """The pauses that end a line with no punctuation."""
    unclosed: str = ""
    """The name of a block, such as "think", that took the rest of the text with it."""


def read_markup(
    text: str, rules: Rules, resolve: Callable[[str], str | None], *, starts_line: bool = True
) -> Passage:
    """`resolve` gives a bracket's "kind:name", or None where it is no tag."""
    reader = _Reader(rules, resolve)
    text, unclosed = without_thoughts(text)
    for number, line in enumerate(_lines(text.replace("\r\n", "\n").replace("\r", "\n"))):
        if number:
            reader.end_line()
        read = reader.read_line if number or starts_line else reader.read
        read(line)
    return replace(reader.passage(), unclosed=unclosed)


def _lines(text: str) -> Iterator[str]:
    """Wrapped lines are joined. Code is for the eye, so a fenced block is left out."""
    held: list[str] = []
    fence = ""
    for line in text.split("\n"):
        if fence:
            fence = "" if line.lstrip().startswith(fence) else fence
            continue
        if held and not is_wrapped(held[-1], line.lstrip()[:1]):
            yield " ".join(held)
            held = []
        opening = FENCE.match(line)
        fence = opening[1] if opening else ""
        held.append("" if fence else line)
    yield " ".join(held)


def _break_seconds(tag: str) -> float:
    if time := _BREAK_TIME.search(tag):
        return float(time[1]) / (1000 if time[2] else 1)
    return next((BREAK_S[word] for word in re.findall("[a-z-]+", tag) if word in BREAK_S), BREAK_S["medium"])


class _Reader:
    def __init__(self, rules: Rules, resolve: Callable[[str], str | None]) -> None:
        self._rules, self._resolve = rules, resolve
        self._pieces: list[str] = []
        self._length = 0
        self._line_start = 0
        self._space = False
        self._closed_up = False
        """Something was taken out here, so punctuation that follows joins the word before."""
        self._parted = False
        self._notes: list[Note] = []
        self._stresses: list[tuple[int, int]] = []
        self._items: list[tuple[int, int]] = []
        self._pauses: dict[int, Pause] = {}
        self._readings: list[Reading] = []

    def passage(self) -> Passage:
        pauses = tuple(self._pauses.values())
        return Passage(
            "".join(self._pieces),
            tuple(self._notes),
            tuple(self._stresses),
            tuple(self._items),
            pauses,
            tuple(self._readings),
            tuple(pause.position for pause in pauses if pause.tone),
        )

    def end_line(self) -> None:
        if self._length > self._line_start:
            # A heading or an item has no full stop, and needs the fall of one.
            tone = "" if self._ends_with(STOPS + COMMAS) else "LL"
            self._pauses.setdefault(self._length, Pause(self._length, LINE_GAP_S, tone))
        self._line_start, self._space, self._parted = self._length, True, False

    def read_line(self, line: str) -> None:
        opening = BLOCK.match(line)
        if opening is None or RULER.fullmatch(line):
            return
        rest = (opening["bold"] or "") + line[opening.end() :]
        if opening["number"] and self._rules.language == "de" and is_german_month(rest):
            rest = line[opening.start("bold" if opening["bold"] else "number") :]
        elif opening["number"]:
            number, ordinals = int(opening["number"]), self._rules.ordinals
            say = ordinals[number - 1] if 0 < number <= len(ordinals) else str(number)
            self._items.append((self._add_read(f"{number},", f"{say},"), number))
            self._space = True
        elif opening["bullet"]:
            self._items.append((self._length, 0))
        self.read(rest.rstrip(" #") if opening["heading"] else rest)

    def read(self, text: str) -> None:
        done = 0
        for match in INLINE.finditer(text):
            self._add(text[done : match.start()])
            self._construct(match.lastgroup or "", match)
            done = match.end()
        self._add(text[done:])

    def _construct(self, kind: str, match: re.Match[str]) -> None:
        content = match[kind]
        if kind in ("escaped", "code"):
            self._add(content.replace("_", " ").replace("*", " "))
        elif kind in ("link", "struck"):
            self.read(content)
        elif kind == "tag":
            self._tag(content)
        elif kind == "silence":
            self._pause(_break_seconds(content))
        elif kind == "action":
            self._tag(content) if self._resolve(content) else self._add(" ")
        elif kind in ("address", "mail"):
            self._address(content if kind == "mail" else "".join(_HOST.findall(content)[:1]))
        elif kind in ("starred", "barred"):
            start = self._length
            self.read(content)
            self._stresses.append((start, self._length))
        elif kind == "emoji":
            signs = _EMOTICONS.get(content[-1], content)
            tags = (self._resolve(self._rules.emoji[sign]) for sign in signs if sign in self._rules.emoji)
            if tag := next(filter(None, tags), None):
                self._notes.append(Note(self._length, tag, self._length > self._line_start))
            self._space = self._closed_up = True
        elif kind == "parting":
            self._parted = self._space = True
        elif kind == "noise":
            self._space |= content.startswith(("<br", "</p>", "</li", "</div", "</t", "</h", "</s>", "<|"))
            self._closed_up = True
        elif kind != "colour":
            self._add({"times": " × ", "raised": "^"}.get(kind) or _unescaped(match[0]))

    def _tag(self, content: str) -> None:
        tag = self._resolve(content)
        if tag is None:
            self._add("[")
            self.read(content)
            self._add("]")
            return
        if tag == "pause:":
            self._pause(_TAG_PAUSE_S)
        else:
            self._notes.append(Note(self._length, tag))
        self._space = self._closed_up = True

    def _pause(self, seconds: float) -> None:
        self._pauses[self._length] = Pause(self._length, seconds)
        self._space = self._closed_up = True

    def _address(self, address: str) -> None:
        symbols = self._rules.symbols
        say = "".join(f" {symbols.get(c, '')} " if c in ".@_-+" else c for c in address)
        if address:
            self._add_read(address, " ".join(say.split()))

    def _add_read(self, text: str, say: str) -> int:
        self._add(text)
        self._readings.append(Reading(self._length - len(text), self._length, say))
        return self._length - len(text)

    def _add(self, text: str) -> None:
        text = _BLANK.sub(" ", unicodedata.normalize("NFC", text))
        words = text.strip()
        self._space |= text.startswith(" ")
        if not words:
            return
        punctuated = words[0] in ".,!?;:…"
        if self._parted and self._length > self._line_start and not punctuated:
            words = f" {words}" if self._ends_with(STOPS + COMMAS) else f", {words}"
        elif self._space and self._length and not (punctuated and self._closed_up):
            words = f" {words}"
        self._pieces.append(words)
        self._length += len(words)
        self._space, self._closed_up, self._parted = text.endswith(" "), False, False

    def _ends_with(self, signs: str) -> bool:
        return "".join(self._pieces[-3:]).rstrip(CLOSERS + " ").endswith(tuple(signs))


def _unescaped(text: str) -> str:
    if "&" not in text:  # The table of entities takes half a megabyte.
        return text
    from html import unescape

    return unescape(text)
