"""Time references as documents write them: `1.5`, `s1:tm2+0.5`, `start+2`, `after(g1:end)`."""

import math
import re
from functools import lru_cache

from greta.model.diagnostics import quoted
from greta.model.limits import MAX_DURATION_S
from greta.model.sync import TimeRef, find_point
from greta.model.xml_tree import Tag

_MAX_LENGTH = 500
_USUAL = re.compile(r"(\w+):(\w+)([+-][0-9]+(?:\.[0-9]+)?)?")
_WRAPPER = re.compile(r"\b(?:before|after|around|at)\s*\(", re.IGNORECASE)
_WITH_UNIT = re.compile(r"(?<![\w:.])([0-9]+\.?[0-9]*|\.[0-9]+)\s*(ms|s|sec)\b(?!\s*:)", re.IGNORECASE)
# From the first to the last character that no sum has, with the digits and dots that touch them.
_NAME = re.compile(r"(?:[0-9][0-9.-]*)?[^0-9.+\-\s()](?:.*[^0-9.+\-\s()])?[0-9.]*", re.DOTALL)
_REFERENCE = re.compile(r"(?:([^+()]+?)\s*:\s*)?([^\s+():]+)")
_REPEAT = re.compile(r"(?<=:stroke):[0-9]+")
_TOKEN = re.compile(r"[0-9.]+|\S")
_NOT_FINITE = ("nan", "inf", "infinity", "∞")


def read_sync(
    tag: Tag, points: tuple[str, ...], end_as_duration: bool = False, blocks: bool = False
) -> dict[str, TimeRef]:
    """The attributes that name one of `points`, in any spelling, under the points' own names."""
    sync: dict[str, TimeRef] = {}
    for name, point in _named_points(tuple(tag.attributes), points):
        sync.setdefault(point, read_time(tag, name, blocks))
    if end_as_duration and "end" in sync and sync["end"].point is None:
        sync["end"] = TimeRef(sync["end"].offset, None, "start")
    return sync


@lru_cache(maxsize=256)
def _named_points(attributes: tuple[str, ...], points: tuple[str, ...]) -> list[tuple[str, str]]:
    """The attributes that name a point, each with that point. The points' own names come first."""
    own = [(point, point) for point in points if point.lower() in attributes]
    others = (name for name in attributes if name not in map(str.lower, points))
    return own + [(name, point) for name in others if (point := find_point(name, points))]


def read_time(tag: Tag, name: str, blocks: bool = False) -> TimeRef:
    """With `blocks`, an owner may be "block:behaviour", and `g1:stroke:2` is taken as `g1:stroke`."""
    text = tag.text(name.lower())
    time: TimeRef | None
    if usual := _USUAL.fullmatch(text):
        time = TimeRef(float(usual[3] or 0), usual[1], usual[2])
    else:
        plain = text.replace(",", ".").replace("−", "-")
        try:
            time = TimeRef(float(plain))
        except ValueError:
            time = _expression(_REPEAT.sub("", plain) if blocks else plain, 1 + blocks)
    if time is None:
        message = f'{name}={quoted(text)} is not a time. Write seconds, or a reference such as "s1:tm2+0.5".'
        raise tag.error("invalid", message, name)
    if not abs(time.offset) <= MAX_DURATION_S:
        fault = "over the limit" if math.isfinite(time.offset) else "not a finite time within the limit"
        raise tag.error(
            "limit", f"{name}={quoted(text)} is {fault} of {MAX_DURATION_S / 3600:g} hours.", name
        )
    return time


def _expression(text: str, colons: int) -> TimeRef | None:
    if len(text) > _MAX_LENGTH:
        return None
    text = _WRAPPER.sub("(", text)
    text = _WITH_UNIT.sub(lambda m: f"{float(m[1]) / 1000:f}" if m[2].lower() == "ms" else m[1], text)
    if any(term.strip().lower() in _NOT_FINITE for term in re.split(r"[-+()]", text)):
        return TimeRef(math.nan)
    name = _NAME.search(text)
    offset = _sum(f"{text[: name.start()]}@{text[name.end() :]}" if name else text)
    if offset is None:
        return None
    if name is None:
        return TimeRef(offset)
    reference = _REFERENCE.fullmatch(name[0])
    if reference is None or name[0].count(":") > colons or (reference[1] is None and name[0][0].isdigit()):
        return None
    return TimeRef(offset, reference[1], reference[2])


def _sum(text: str) -> float | None:
    """Add up signed terms in parentheses. "@" stands for the name, which cannot be subtracted."""
    total, sign, signs, after_term, terms = 0.0, 1, [1], False, 0
    for token in _TOKEN.findall(text):
        if token in "+-":
            sign, after_term = -sign if token == "-" else sign, False
        elif token == ")" and len(signs) > 1:
            signs.pop()
            sign, after_term = 1, True
        elif after_term or (token == "@" and sign * signs[-1] < 0):
            return None
        elif token == "(":
            signs.append(sign * signs[-1])
            sign = 1
        else:
            try:
                total += 0 if token == "@" else sign * signs[-1] * float(token)
            except ValueError:
                return None
            sign, after_term, terms = 1, True, terms + 1
    return total if terms and len(signs) == 1 else None
