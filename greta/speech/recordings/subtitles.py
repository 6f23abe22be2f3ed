"""Reading SRT and WebVTT as the times of a recording.

The libraries for these drop a faulty cue without a word and leave WebVTT's inline timestamps unread.
"""

import html
import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from greta.model.diagnostics import Source
from greta.speech.recordings.times import Timed

_TIME = r"(?:\d{1,4}:)?\d\d?:[0-5]?\d(?:[.,]\d+)?"
_TIMING = re.compile(rf"\s*({_TIME})\s*--?>\s*({_TIME})(\s.*)?")
_LIKE_TIMING = re.compile(r"-->|^\s*\d+:\d+:\d+[.,]\d+\s")
_INLINE_TIME = re.compile(rf"<({_TIME})>")
_UNDERLINED = re.compile(r"<u>([^<]*)</u>")
# A ruby reading, a tag, an override such as {\an8}, or a noise such as [music].
_UNSAID = re.compile(r"<rt\b[^<>]*>[^<]*|</?[a-zA-Z][^<>]*>|\{\\[^{}]*\}|\[[^\[\]]*\]")


class _Cue(NamedTuple):
    start: float
    end: float
    lines: list[str]
    source: Source


def parse_subtitles(text: str, name: str) -> list[Timed]:
    """The cues in order of time, each split at its inline timestamps."""
    cues = sorted(_cues(text, name), key=lambda cue: cue.start)
    wording = ["", *(_plain(" ".join(cue.lines)) for cue in cues), ""]
    has_inline_times = bool(_INLINE_TIME.search(text))
    has_underlines = bool(_UNDERLINED.search(text))
    entries: list[Timed] = []
    shown: list[str] = []
    for index, cue in enumerate(cues):
        before, own, after = wording[index : index + 3]
        if has_underlines and own in (before, after):  # Whisper repeats a line, and underlines each word.
            words = _UNDERLINED.findall(" ".join(cue.lines))
            entries += [Timed(_plain(word), cue.start, cue.end, is_cue=True) for word in words]
            continue
        # YouTube's captions roll: a cue shows the line before it again.
        new = [line for line in cue.lines if not (has_inline_times and line.strip() in shown)]
        entries += _pieces(cue._replace(lines=new))
        shown = [_plain(line) for line in cue.lines]
    return sorted((entry for entry in entries if entry.text), key=lambda entry: entry.start)


def _cues(text: str, name: str) -> Iterator[_Cue]:
    lines, is_webvtt = text.split("\n"), text.lstrip().upper().startswith("WEBVTT")
    timings = [index for index, line in enumerate(lines) if _LIKE_TIMING.search(line)]
    for index, following in pairwise([*timings, len(lines)]):
        source, found = Source(name, index + 1), _TIMING.fullmatch(lines[index])
        if found is None:
            example = "00:00:01.000 --> 00:00:02.500" if is_webvtt else "00:00:01,000 --> 00:00:02,500"
            raise source.error("times", f'cannot read the times "{lines[index][:60]}". Write {example}.')
        body = lines[index + 1 : following]
        if is_webvtt:  # After an empty line come notes, styles and the next cue's name.
            body = list(takewhile(bool, body))
        elif following < len(lines) and body and body[-1].strip().isdigit():  # The next cue's number.
            body.pop()
        yield _Cue(_seconds(found[1]), _seconds(found[2]), body, source)


def _pieces(cue: _Cue) -> Iterator[Timed]:
    parts = _INLINE_TIME.split(" ".join(cue.lines))
    edges = [cue.start, *map(_seconds, parts[1::2]), cue.end]
    if edges != sorted(edges):
        raise cue.source.error("times", "the times of this cue go backwards. Correct them.")
    for index, (part, (start, end)) in enumerate(zip(parts[::2], pairwise(edges), strict=True)):
        words = _plain(part)
        if index and " " not in words:  # A timestamp says when its word starts, but not when it ends.
            yield Timed(words, start)
        else:
            yield Timed(words, start, end, is_cue=True)


def _plain(text: str) -> str:
    return " ".join(html.unescape(_UNSAID.sub("", _INLINE_TIME.sub("", text))).split())


def _seconds(time: str) -> float:
    parts = time.replace(",", ".").split(":")
    return sum(float(part) * 60.0**place for place, part in enumerate(reversed(parts)))
