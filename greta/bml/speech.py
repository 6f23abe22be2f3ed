"""Reads `<speech>`: its words, the markers between them, and the SSML that we can honour."""

import re
import unicodedata
from collections.abc import Iterator
from operator import attrgetter

from greta.bml.draft import DocumentDraft
from greta.bml.prosody import LEVELS, ProsodyReader
from greta.bml.times import read_sync, read_time
from greta.model.diagnostics import quoted
from greta.model.limits import MAX_DURATION_S
from greta.model.replacing import replace
from greta.model.speech import BREAK_S, Accent, LanguageChange, Mark, Pause, Prosody, Reading, Speech
from greta.model.sync import SPAN_POINTS
from greta.model.xml_tree import Tag

_ATTRIBUTES = ("id", "start", "end", "language", "text", "ref", "voice", "type")
_SEPARATE = ("text", "speak", "p", "s")
_INLINE = ("w", "token", "lang", "voice")
_BOUNDARY_S = {"s": BREAK_S["medium"], "p": BREAK_S["strong"]}
_SAID = re.compile(r"""[^\s.,;:!?…)»”"。，、！？]""")  # What does not only close the words before it.
_ENDS_IN_STOP = re.compile(r"""[.!?…。！？؟।]["'”’»)\]」』 ]*$""")
_JOINS_NEXT_WORD = " '’-—…([«“¿¡"
_POSITION, _START = attrgetter("position"), attrgetter("start")
_SPACES = re.compile(r"\s+")


def read_speech(tag: Tag, draft: DocumentDraft) -> None:
    name = draft.identify(tag)
    content = _Content()
    content.read(tag)
    written = tag.text("text")
    if not content.length:
        content.add(written)
    elif written:
        tag.warn("ignored", "<speech> has both a text attribute and words inside; the words inside are said.")
    if recording := tag.text("ref"):
        tag.warn("unsupported", f"the recording {quoted(recording)} is not played; the text is synthesised.")
    text = "".join(content.pieces).rstrip()
    size = len(text)
    language, changes = _language_of(tag), tuple(content.languages)
    if len(changes) == 1:
        language, changes = changes[0].language or language, ()
    marks = {n: m if m.position <= size else Mark(n, size, m.time) for n, m in content.marks.items()}
    prosody = ProsodyReader(name, text, marks, draft)
    for element, start, end in content.prosody:
        prosody.read(element, min(start, size), min(end, size))
    pauses = [*prosody.pauses, *(Pause(min(at, size), seconds) for at, seconds in content.breaks)]
    pauses += _boundary_pauses(text, content.boundaries, pauses) if content.boundaries else ()
    accents = [*prosody.accents, *(Accent(a, min(b, size), level) for a, b, level in content.emphases)]
    draft.speeches.append(
        Speech(
            id=name,
            text=text,
            language=language,
            marks=tuple(sorted(marks.values(), key=_POSITION)),
            pauses=tuple(sorted(pauses, key=_POSITION)),
            accents=tuple(sorted(accents, key=_START)),
            sync=read_sync(tag, SPAN_POINTS),
            source=tag.source,
            prosody=tuple(replace(span, end=min(span.end, size)) for span in content.deliveries),
            readings=tuple(sorted(content.readings, key=_START)),
            language_changes=changes,
        )
    )
    tag.finish(_ATTRIBUTES)


def _language_of(tag: Tag) -> str:
    """xml:lang holds for all that is inside its element."""
    named, tagged = tag.text("language"), tag.text("lang")
    return named or tagged or " ".join(tag.element.lang.split())


def _boundary_pauses(text: str, boundaries: dict[int, float], given: list[Pause]) -> Iterator[Pause]:
    """The ends of <s> and <p>. The document's own pause or tone at the same place is used instead."""
    paused = {pause.position for pause in given}
    toned = {pause.position for pause in given if pause.tone}
    for place, seconds in boundaries.items():
        gap = {place, place + 1}  # On either side of the space.
        if 0 < place < len(text) and not gap & toned:
            tone = "" if _ENDS_IN_STOP.search(text, max(place - 10, 0), place) else "L"
            yield Pause(place, 0.0 if gap & paused else seconds, tone)


def _needs_space(before: str, after: str) -> bool:
    return after.isalnum() and before not in _JOINS_NEXT_WORD and not any(map(_is_unspaced, before + after))


class _Content:
    """Collects mixed content in document order. Positions may pass the end by one trailing space."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.length = 0
        self.marks: dict[str, Mark] = {}
        self.prosody: list[tuple[Tag, int, int]] = []
        self.breaks: list[tuple[int, float]] = []
        self.emphases: list[tuple[int, int, str]] = []
        self.deliveries: list[Prosody] = []
        self.readings: list[Reading] = []
        self.languages: list[LanguageChange] = []
        self.boundaries: dict[int, float] = {}
        self._language = ""
        self._last = " "
        self._parted = False

    def add(self, text: str | None) -> None:
        if not text:
            return
        # Voices misread a letter whose accent is a character of its own.
        text = " " if text.isspace() else _SPACES.sub(" ", unicodedata.normalize("NFC", text))
        if self._last == " ":
            text = text.lstrip()
        elif self._parted and _needs_space(self._last, text[0]):
            text = f" {text}"  # "one<tm/>two" is two words.
        self._parted = False
        is_other = not self.languages or self.languages[-1].language != self._language
        if is_other and (word := _SAID.search(text)):
            self.languages.append(LanguageChange(self.length + word.start(), self._language))
        if text:
            self.pieces.append(text)
            self.length += len(text)
            self._last = text[-1]

    def read(self, parent: Tag) -> None:
        self.add(parent.element.text)
        for tag in parent:
            self._element(tag)
            self.add(tag.element.tail)

    def _element(self, tag: Tag) -> None:
        start = self.length
        if tag.name in ("tm", "mark", "sync"):
            self._mark(tag)
            self._parted = True
            if tag.element.text or len(tag.element):
                self.read(tag)
        elif tag.name in ("boundary", "pitchaccent"):
            self._parted = True
            self.read(tag)
            self.prosody.append((tag, start, self.length))
        elif tag.name == "break":
            seconds = tag.choice("strength", BREAK_S, BREAK_S["medium"])
            if "time" in tag.attributes:
                seconds = self._seconds(tag, seconds)
            self.breaks.append((start, seconds))
            tag.finish(("time", "strength"))
            self._parted = True
            self.read(tag)
        elif tag.name == "emphasis":
            level = tag.choice("level", LEVELS, "moderate")
            tag.finish(("level",))
            pieces = len(self.pieces)
            self.read(tag)
            if self.length > start:
                start += self.pieces[pieces].startswith(" ")
                self.emphases.append((start, self.length, level))
        elif tag.name == "prosody":
            from greta.bml.ssml import read_prosody

            self.read(tag)
            self.deliveries.append(read_prosody(tag, start, self.length))
        elif tag.name in ("sub", "say-as", "phoneme"):
            self._reading(tag)
        elif tag.name in _INLINE:
            self._parted = True
            self._in_language(tag)
        elif tag.name in _SEPARATE:
            self._separate(tag)
            self._in_language(tag)
            self._separate(tag)
        elif tag.name != "description":
            tag.warn("unknown-element", f"<{tag.name}> has no effect in <speech>; any text in it is said.")
            self.read(tag)

    def _separate(self, tag: Tag) -> None:
        self.add(" ")
        if seconds := _BOUNDARY_S.get(tag.name):
            place = self.length - 1
            self.boundaries[place] = max(seconds, self.boundaries.get(place, 0.0))

    def _in_language(self, tag: Tag) -> None:
        outer, own = self._language, tag.text("lang") or tag.text("language")
        if tag.name == "lang" and not own:
            tag.warn("missing-attribute", "<lang> has no xml:lang, so the language stays as it is.")
        if tag.name == "voice" and tag.attributes:
            ignored = ", ".join(tag.attributes)
            tag.warn("unsupported", f"the {ignored} of <voice> has no effect: the character gives the voice.")
        self._language = own or outer
        self.read(tag)
        self._language = outer

    def _reading(self, tag: Tag) -> None:
        from greta.bml.ssml import read_reading

        start, pieces, inner = self.length, len(self.pieces), len(self.readings)
        self.read(tag)
        if self.length == start:  # With no text of its own, it is written as it is said.
            self.add(tag.attributes.get("alias") or tag.attributes.get("ph"))
        written = "".join(self.pieces[pieces:])
        first = start + len(written) - len(written.lstrip())
        if (reading := read_reading(tag, first, start + len(written.rstrip()))) and written.strip():
            self.readings[inner:] = [reading]

    def _mark(self, tag: Tag) -> None:
        name = tag.text("id") or tag.text("name").rpartition(":")[2]
        time = tag.number("time", None, 0, MAX_DURATION_S)
        tag.finish(("id", "name", "time"))
        if not name:
            tag.warn("missing-attribute", f"<{tag.name}> has no id, and is skipped.")
        elif name in self.marks:
            tag.warn("duplicate-id", f"marker {quoted(name)} is already used; references reach the first.")
        else:
            self.marks[name] = Mark(name, self.length, time)

    @staticmethod
    def _seconds(tag: Tag, default: float) -> float:
        time = read_time(tag, "time")
        if time.point is None and time.offset >= 0:
            return time.offset
        advice = 'Write "500ms" or "1s".'
        tag.warn("unknown-value", f'a break cannot last "{time}"; using {default:g} s. {advice}')
        return default


def _is_unspaced(sign: str) -> bool:
    """Chinese and Japanese."""
    return "\u3000" <= sign <= "\u9fff" or "\uff00" <= sign <= "\uffef"
