"""Reading the word and phoneme times that a cloud voice or a recogniser gave with its audio."""

import json
import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from greta.model.diagnostics import Source
from greta.model.files import read_text

TIMES_VERSION = 1

_MAX_BYTES = 50_000_000
_SHAPE = '{"words": [{"text": "Hello", "start": 0.1, "end": 0.5}]}'


@dataclass(frozen=True, slots=True)
class Timed:
    """A word or an IPA phoneme, in seconds. Some services give no end."""

    text: str
    start: float
    end: float | None = None


@dataclass(frozen=True, slots=True)
class Times:
    words: tuple[Timed, ...] = ()
    phonemes: tuple[Timed, ...] = ()
    source: Source = Source()  # noqa: RUF009 (frozen)


def read_times(path: Path) -> Times:
    """Lists of words and phonemes in JSON, Amazon Polly's speech marks, or ElevenLabs' character times."""
    source = Source(str(path))
    values = _json_values(read_text(path, _MAX_BYTES), source)
    version = values[0].get("version") if values and isinstance(values[0], dict) else None
    if isinstance(version, int) and version > TIMES_VERSION:
        raise source.error("times", f"format version {version} needs a newer greta-agent.")
    try:
        words, phonemes = _entries(values[0] if len(values) == 1 else values)
        times = Times(tuple(map(_timed, words)), tuple(map(_timed, phonemes)), source)
    except KeyError as error:
        raise source.error("times", f"an entry has no {error}. Write them as {_SHAPE}.") from None
    except (TypeError, ValueError, AttributeError, OverflowError) as error:
        raise source.error("times", f"cannot use the times: {error}. Write them as {_SHAPE}.") from None
    if not times.words and not times.phonemes:
        raise source.error("times", f"the file has no word or phoneme times. Write them as {_SHAPE}.")
    for entries in (times.words, times.phonemes):
        last = 0.0
        for entry in entries:
            end = entry.start if entry.end is None else entry.end
            if not (last <= entry.start <= end and math.isfinite(end)):
                message = f'the times of "{entry.text[:40]}" go backwards or are not finite. Correct them.'
                raise source.error("times", message)
            last = entry.start
    return times


def _json_values(text: str, source: Source) -> list[Any]:
    """One value, or one a line."""
    values, offset, space = [], 0, re.compile(r"\s*")
    try:
        while (gap := space.match(text, offset)) and gap.end() < len(text):
            value, offset = json.JSONDecoder().raw_decode(text, gap.end())
            values.append(value)
    except json.JSONDecodeError as error:
        raise Source(source.file, error.lineno).error("times", f"this is not JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise source.error("limit", "the JSON is nested too deep or holds too long a number.") from None
    return values


def _lower(entry: dict[str, Any]) -> dict[str, Any]:
    return {key.strip().lower(): value for key, value in entry.items()}


def _entries(document: Any) -> tuple[list[Any], list[Any]]:
    if isinstance(document, list):
        return [entry for entry in document if _lower(entry).get("type", "word") == "word"], []
    document = _lower(document)
    if "value" in document:
        return _entries([document])
    document = document.get("alignment") or document
    if "characters" in document:
        keys = ("characters", "character_start_times_seconds", "character_end_times_seconds")
        rows = zip(*(document[key] for key in keys), strict=True)
        return [{"text": c, "start": start, "end": end} for c, start, end in rows], []
    in_segments = [word for segment in document.get("segments") or () for word in segment.get("words", ())]
    return document.get("words") or in_segments, document.get("phonemes") or []


def _timed(entry: dict[str, Any]) -> Timed:
    entry = _lower(entry)
    if "value" in entry and "time" in entry:  # Polly: "start" and "end" are offsets into the text.
        return Timed(str(entry["value"]), _number(entry["time"]) / 1000)
    text = entry[next((key for key in ("word", "symbol", "phoneme") if key in entry), "text")]
    end = entry.get("end")
    return Timed(
        "" if text is None else str(text), _number(entry["start"]), None if end is None else _number(end)
    )


def _number(value: Any) -> float:
    try:
        return float(value.replace(",", ".") if isinstance(value, str) else value)
    except (TypeError, ValueError):
        raise ValueError(f"{json.dumps(value)[:40]} is no number of seconds") from None
