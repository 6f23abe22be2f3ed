"""A document as FML that reads back as the same document."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from itertools import pairwise
from xml.sax.saxutils import escape, quoteattr

from greta.bml.planned import PLAN
from greta.bml.ssml import attributes_of_prosody, attributes_of_reading
from greta.bml.writer import element_of, unless
from greta.model.document import ASKED_FOR, Document, Intention, Signal
from greta.model.speech import Speech
from greta.model.sync import TimeRef

Attributes = Mapping[str, object]

_SENTENCE_END = re.compile(r"(?<=[.!?…])(?<![A-Z][a-z]\.) ")


def write_fml(document: Document) -> str:
    """For documents made from text: a signal has only its importance and what BML has words for."""
    inside = {speech.id: _boundaries(speech, document) for speech in document.speeches}
    written = {id(intention) for found in inside.values() for intention in found.values()}
    is_ranked = any(signal.importance != ASKED_FOR for signal in document.signals)
    block = _tag("bml", {"xmlns:plan": PLAN if is_ranked else ""}, ">")
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<fml-apml>", f"  {block}"]
    for speech in document.speeches:
        lines += _speech(speech, inside[speech.id])
    lines += [f"    {_signal(signal)}" for signal in document.signals]
    lines += ["  </bml>", "  <fml>"]
    lines += [f"    {_intention(i)}" for i in document.intentions if id(i) not in written]
    return "\n".join([*lines, "  </fml>", "</fml-apml>", ""])


def _tag(name: str, attributes: Attributes, end: str = "/>") -> str:
    given = {key: str(value) for key, value in attributes.items() if value not in ("", None)}
    return f"<{name}" + "".join(f" {key}={quoteattr(value)}" for key, value in given.items()) + end


def _signal(signal: Signal) -> str:
    name, attributes = element_of(signal)
    return _tag(name, attributes | {"plan:importance": unless(signal.importance, ASKED_FOR)})


def _boundaries(speech: Speech, document: Document) -> dict[int, Intention]:
    """The boundaries that make this speech's pauses, by position."""
    places = {TimeRef(0.0, speech.id, mark.name): mark.position for mark in speech.marks}
    toned = {(pause.position, f"boundary-{pause.tone}") for pause in speech.pauses}
    starts = ((places.get(i.sync.get("start", TimeRef()), -1), i) for i in document.intentions)
    return {place: intention for place, intention in starts if (place, intention.key) in toned}


def _speech(speech: Speech, boundaries: Mapping[int, Intention]) -> Iterator[str]:
    yield "    " + _tag("speech", {"id": speech.id, "language": speech.language, **speech.sync}, ">")
    yield "      " + _content(speech, boundaries)
    for boundary in boundaries.values():
        yield "      " + _tag("boundary", {"id": boundary.id, "type": _type(boundary), **boundary.sync})
    yield "    </speech>"


def _content(speech: Speech, boundaries: Mapping[int, Intention]) -> str:
    """The text with its markers and SSML. A stretch that crosses another's end is closed and opened again."""
    points: dict[int, list[str]] = defaultdict(list)
    for mark in speech.marks:
        points[mark.position].append(_tag("tm", {"id": mark.name, "time": mark.time}))
    for pause in speech.pauses:
        if pause.position not in boundaries:
            points[pause.position].append(_tag("break", {"time": f"{pause.seconds:g}s"}))
    opening: dict[int, list[tuple[int, str, Attributes]]] = defaultdict(list)
    for (start, language), (end, _) in pairwise([*speech.language_changes, (len(speech.text), "")]):
        if language:
            opening[start].append((end, "lang", {"xml:lang": language}))
    for span in speech.prosody:
        opening[span.start].append((span.end, "prosody", attributes_of_prosody(span)))
    for accent in speech.accents:
        opening[accent.start].append((accent.end, "emphasis", {"level": accent.level}))
    for reading in speech.readings:
        opening[reading.start].append((reading.end, *attributes_of_reading(reading)))
    ends = (end for stretches in opening.values() for end, _, _ in stretches)
    parts: list[str] = []
    stack: list[tuple[int, str, Attributes]] = []
    done = 0
    for place in sorted({*points, *opening, *ends, len(speech.text)}):
        words = speech.text[done:place]
        if words.startswith(" ") and _SENTENCE_END.match(speech.text, done):  # Its stop was before a tag.
            parts.append("\n      ")
            words = words[1:]
        parts.append(_SENTENCE_END.sub("\n      ", escape(words)))
        done, crossing = place, []
        while any(end <= place for end, _, _ in stack):
            crossing.append(stack.pop())
            parts.append(f"</{crossing[-1][1]}>")
        parts += points.get(place, ())
        for stretch in sorted([*crossing[::-1], *opening.get(place, ())], key=lambda stretch: -stretch[0]):
            if stretch[0] > place:
                stack.append(stretch)
                parts.append(_tag(stretch[1], stretch[2], ">"))
    return "".join(parts)


def _type(intention: Intention) -> str:
    return intention.key.removeprefix(f"{intention.tag}-").removesuffix("*")


def _intention(intention: Intention) -> str:
    attributes = {
        "id": intention.id,
        "ref_type" if intention.tag == "world" else "type": _type(intention),
        "target": intention.target,
        **intention.sync,
        "importance": unless(intention.importance, 0.5),
        "intensity": unless(intention.intensity, 1.0),
        "size": unless(intention.size, 0.0),
        "speed": unless(intention.speed, 0.0),
        "place": intention.place,
        "character": intention.character,
        "main": intention.main,
        **(asdict(intention.cause) if intention.cause else {}),
    }
    return _tag(intention.tag, attributes)
