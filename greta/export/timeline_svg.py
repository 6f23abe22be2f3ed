"""The svg format: the timeline as a figure. Plain shapes and text, so that any editor can restyle it."""

import math
from collections.abc import Iterator
from html import escape
from itertools import pairwise

from greta.export.lanes import Bar, lay_out
from greta.export.stage import Staging
from greta.model.result import Recording

_PX_PER_S = 150  # Most words then fit their bars.
_MIN_TRACK_PX = 720
_LEFT_PX, _MARGIN_PX, _ROW_PX, _BAR_PX = 84, 12, 24, 20
_FONT_PX, _MIN_FONT_PX = 11, 7
_LETTER_EM = 0.54  # The mean width of a Helvetica letter; no font is at hand to measure.
_INK, _FAINT, _RULE = "#1c2430", "#626d7c", "#e3e7ed"
# Okabe and Ito's colours, which stay apart for colour-blind readers.
_COLOURS = {
    "intentions": "#cc79a7",
    "instructions": "#cc79a7",
    "face": "#e69f00",
    "gaze": "#56b4e9",
    "head": "#009e73",
    "gesture": "#0072b2",
    "shoulder": "#d55e00",
    "torso": "#d55e00",
}
_TRANSIT, _HOLD, _PEAK = 0.2, 0.36, 0.55
_OPACITY_AFTER = {"start": 0.0, "relax": 0.0, "strokeStart": _PEAK, "stroke": _PEAK, "attackPeak": _PEAK}
_DASHES = f'fill="none" stroke="{_FAINT}" stroke-dasharray="3 2"'
_MARKS = {"moved": "† ", "shortened": "* "}


def encode_svg(recording: Recording, stage: Staging) -> bytes:
    duration = max(recording.report.duration, 0.1)
    scale = max(_PX_PER_S, _MIN_TRACK_PX / duration)
    right = _LEFT_PX + duration * scale
    shapes, y = [], _MARGIN_PX
    for name, rows in lay_out(recording.report).items():
        shapes.append(_text(_MARGIN_PX, y + 14, name.capitalize(), _FAINT))
        for row in rows:
            for bar in row:
                start, end = (min(max(time, 0.0), duration) for time in (bar.start, bar.end))
                shapes.append("".join(_bar(bar, start, end, scale, y, _COLOURS.get(name, _FAINT))))
            y += _ROW_PX
        y += 4
    step = next(seconds for seconds in (0.01, 0.1, 0.5, 1) if seconds * scale >= 60)
    grid = []
    for tick in range(math.floor(duration / step) + 1):
        x = _LEFT_PX + tick * step * scale
        grid += [_line(x, _MARGIN_PX, x, y + 4, _RULE), _text(x - 3, y + 16, f"{tick * step:g}", _FAINT)]
    grid += [_line(_LEFT_PX, y, right, y, _FAINT), _text(_MARGIN_PX, y + 16, "Time (s)", _FAINT)]
    width, height = math.ceil(right + 2 * _MARGIN_PX), y + 52
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">'
    )
    title, paper = f"<title>{_plain(recording.name)}</title>", _box(0, 0, width, 'fill="#fff"', height)
    return "\n".join([opening, title, paper, *grid, *shapes, *_legend(y + 28), "</svg>\n"]).encode()


def _bar(bar: Bar, start: float, end: float, scale: float, y: float, colour: str) -> Iterator[str]:
    def x_of(time: float) -> float:
        return _LEFT_PX + min(max(time, start), end) * scale

    left, width = x_of(start), max((end - start) * scale - 1, 2)
    yield f"<g><title>{_plain(' · '.join(filter(None, (bar.label, bar.status, bar.reason))))}</title>"
    if bar.status == "dropped":
        yield _box(left, y, width, _DASHES)
    else:
        yield _box(left, y, width, _tint(colour, _TRANSIT))
        for (point, time), (_, until) in pairwise(sorted(bar.sync.items(), key=lambda item: item[1])):
            if opacity := _OPACITY_AFTER.get(point, _HOLD):
                yield _box(x_of(time), y, x_of(until) - x_of(time), _tint(colour, opacity))
        if "stroke" in bar.sync:
            yield _line(x_of(bar.sync["stroke"]), y - 2, x_of(bar.sync["stroke"]), y + 4, _INK)
    label = _MARKS.get(bar.status, "") + bar.label
    room = (width - 3) / _LETTER_EM
    size = min(max(room / max(len(label), 1), _MIN_FONT_PX), _FONT_PX)
    if len(label) > (letters := max(int(room / size + 0.5), 2)):
        label = label[: letters - 1] + "…"
    yield _text(left + 2, y + 14, label, _FAINT if bar.status == "dropped" else _INK, size) + "</g>"


def _legend(y: float) -> Iterator[str]:
    for offset, paint, label in (
        (0, _tint(_FAINT, _TRANSIT), "preparation, retraction"),
        (150, _tint(_FAINT, _HOLD), "hold"),
        (210, _tint(_FAINT, _PEAK), "stroke, apex"),
        (310, _DASHES, "dropped"),
    ):
        yield _box(_LEFT_PX + offset, y, 16, paint, 12) + _text(_LEFT_PX + offset + 21, y + 10, label, _FAINT)
    for index, (status, mark) in enumerate(_MARKS.items()):
        yield _text(_LEFT_PX + 392 + 62 * index, y + 10, mark + status, _FAINT)


def _tint(colour: str, strength: float) -> str:
    """The colour mixed with white: some print formats have no transparency."""
    channels = (round(255 + (channel - 255) * strength) for channel in bytes.fromhex(colour[1:]))
    return f'fill="#{bytes(channels).hex()}"'


def _box(x: float, y: float, width: float, paint: str, height: float = _BAR_PX) -> str:
    return f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{height}" {paint}/>'


def _line(x1: float, y1: float, x2: float, y2: float, colour: str) -> str:
    return f'<line x1="{x1:.1f}" y1="{y1}" x2="{x2:.1f}" y2="{y2}" stroke="{colour}"/>'


def _text(x: float, y: float, text: str, colour: str, size: float = _FONT_PX) -> str:
    return f'<text x="{x:.1f}" y="{y}" font-size="{size:.1f}" fill="{colour}">{_plain(text)}</text>'


def _plain(text: str) -> str:
    """Escaped, and without the control characters that XML forbids."""
    return escape("".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text))
