"""Places `<boundary>` and `<pitchaccent>` in the text, by the markers that their times name."""

import re
from bisect import bisect_left
from functools import cached_property
from itertools import islice

from greta.bml.draft import DocumentDraft
from greta.bml.times import read_sync
from greta.model.diagnostics import nearest, quoted
from greta.model.document import Intention
from greta.model.limits import MAX_DURATION_S
from greta.model.speech import Accent, Mark, Pause
from greta.model.sync import SPAN_POINTS, TimeRef
from greta.model.xml_tree import Tag

LEVELS = {
    "none": "none",
    "weak": "reduced",
    "reduced": "reduced",
    "medium": "moderate",
    "moderate": "moderate",
    "strong": "strong",
}
_BOUNDARY_TONES = {tone.lower(): tone for tone in ("L", "H", "LL", "LH", "HL", "HH")}
_ACCENT_TONES = {
    spelling.lower(): tone
    for tone in ("Hstar", "Lstar", "LstarplusH", "LplusHstar", "HstarplusL", "HplusLstar")
    for spelling in (tone, tone.replace("star", "*").replace("plus", "+"))
}
# Greta's lengths for elements without an end.
_BOUNDARY_S, _SHORT_BOUNDARY_S = 0.5, 0.3
_ACCENT_S, _LOW_ACCENT_S = 1.0, 0.6
_ATTRIBUTES = ("id", "type", "start", "end", "duration", "level", "importance")
_NEXT_WORD = re.compile(r"\W*\S*")
_NUMBERED = re.compile(r"(?<![0-9])[0-9]{1,9}$")
_MAX_SPELLING_CANDIDATES = 200


class ProsodyReader:
    """The pauses and accents of one speech. Adds to `marks` for an element that names no place."""

    def __init__(self, speech: str, text: str, marks: dict[str, Mark], draft: DocumentDraft) -> None:
        self.speech = speech
        self.text = text
        self.marks = marks
        self.draft = draft
        self.pauses: list[Pause] = []
        self.accents: list[Accent] = []

    def read(self, tag: Tag, opens: int, closes: int) -> None:
        """`opens` and `closes` are where the element itself stands in the text."""
        name = self.draft.identify(tag)
        sync = read_sync(tag, SPAN_POINTS, self.draft.end_as_duration)
        if "start" not in sync:
            sync["start"] = self._new_mark(name, opens)
            if closes > opens and "end" not in sync:
                sync["end"] = self._new_mark(name, closes)
        written = sync["start"]
        start = sync["start"] = self._resolve(tag, written, "start")
        if (end := sync.get("end")) and (end.owner, end.point) == (written.owner, written.point):
            sync["end"] = TimeRef(end.offset, start.owner, start.point)
        elif end:
            sync["end"] = self._resolve(tag, end, "end")
        position = self._position(start)
        if position is None:
            message = f'<{tag.name}> starts at "{start}", which is no place in the text, so it is not heard.'
            tag.warn("unplaced", f'{message} Start it at a marker, such as "{self.speech}:tm1".')
        if tag.name == "boundary":
            tone, importance = self._boundary(tag, sync, position), 0.5
        else:
            tone, importance = self._accent(tag, sync, position), tag.number("importance", 1.0)
        tag.finish(_ATTRIBUTES)
        if self.draft.prosody_intends:
            intention = Intention(name, tag.name, f"{tag.name}-{tone}", sync, importance, source=tag.source)
            self.draft.intentions.append(intention)

    def _boundary(self, tag: Tag, sync: dict[str, TimeRef], position: int | None) -> str:
        tone = tag.choice("type", _BOUNDARY_TONES, "LL")
        seconds = _SHORT_BOUNDARY_S if tone == "L" else _BOUNDARY_S
        milliseconds = tag.number("duration", seconds * 1000, 0)
        if milliseconds > MAX_DURATION_S * 1000:
            raise tag.error("limit", f"the duration is over the limit of {MAX_DURATION_S / 3600:g} hours.")
        start = sync["start"]
        end = sync.setdefault("end", TimeRef(milliseconds / 1000, None, "start"))
        if (end.owner, end.point) == (start.owner, start.point):
            seconds = end.offset - start.offset
        elif (end.owner, end.point) == (None, "start"):
            seconds = end.offset
        if seconds < 0:
            tag.warn("reversed-span", "the boundary ends before it starts, so it makes no pause.")
        elif position is not None:
            self.pauses.append(Pause(position, seconds, tone))
        return tone

    def _accent(self, tag: Tag, sync: dict[str, TimeRef], start: int | None) -> str:
        tone = tag.choice("type", _ACCENT_TONES, "Hstar")
        level = tag.choice("level", LEVELS, "moderate")
        seconds = _LOW_ACCENT_S if tone == "Lstar" else _ACCENT_S
        end = self._position(sync.setdefault("end", TimeRef(seconds, None, "start")))
        if start is None:
            return tone
        if end is None or end == start:  # No marker closes it, so it takes one word.
            word = _NEXT_WORD.match(self.text, start)
            end = word.end() if word else start
        if end < start:
            tag.warn("reversed-span", "the pitch accent ends before it starts, so it is not heard.")
        elif end > start:
            self.accents.append(Accent(start, end, level, tone))
        return tone

    def _new_mark(self, stem: str, position: int) -> TimeRef:
        name = self.draft.new_id(stem)
        self.marks[name] = Mark(name, position)
        return TimeRef(0.0, self.speech, name)

    def _position(self, time: TimeRef) -> int | None:
        if time.owner != self.speech or time.point is None:
            return None
        if time.point in self.marks:
            return self.marks[time.point].position
        return 0 if time.point == "start" else len(self.text)

    def _resolve(self, tag: Tag, time: TimeRef, side: str) -> TimeRef:
        """The same time on a marker that exists, if it is meant to be on this speech."""
        owner, point = time.owner, time.point
        if point is None or (owner == self.speech and (point in self.marks or point in SPAN_POINTS)):
            return time
        if owner is None and point.lower() in SPAN_POINTS:
            return TimeRef(time.offset, None, point.lower())
        ours = owner is None or owner.lower() == self.speech.lower()
        if not ours and owner in self.draft.written_ids:
            return time
        found = point if point in self.marks else self._folded.get(point.lower())
        if found is None or not ours:
            found = found or self._nearest(point, side)
            written = quoted(str(TimeRef(0, owner, point)))
            tag.warn("unknown-marker", f'no marker {written}; using "{self.speech}:{found}".')
        return TimeRef(time.offset, self.speech, found)

    def _nearest(self, point: str, side: str) -> str:
        number, numbered = _NUMBERED.search(point), self._numbered
        if number is None or not numbered:
            return nearest(point, (*islice(self.marks, _MAX_SPELLING_CANDIDATES), *SPAN_POINTS)) or side
        wanted = int(number[0])
        index = bisect_left(numbered, (wanted, ""))
        if index == len(numbered) and side == "end":
            return "end"
        return min(numbered[max(index - 1, 0) : index + 1], key=lambda pair: abs(pair[0] - wanted))[1]

    @cached_property
    def _folded(self) -> dict[str, str]:
        return {name.lower(): name for name in (*SPAN_POINTS, *reversed(self.marks))}

    @cached_property
    def _numbered(self) -> list[tuple[int, str]]:
        return sorted((int(number[0]), name) for name in self.marks if (number := _NUMBERED.search(name)))
