"""Reading the word and phoneme times that a cloud voice or a recogniser gave with its audio."""

import json
import math
import re
from pathlib import Path
from typing import Any

from greta.model.diagnostics import Source
from greta.model.files import read_text
from greta.speech.recordings.subtitles import parse_subtitles
from greta.speech.recordings.times import Timed, Times

TIMES_VERSION = 1

_MAX_BYTES = 50_000_000
_SHAPE = '{"words": [{"text": "Hello", "start": 0.1, "end": 0.5}]}'


def read_times(path: Path) -> Times:
    """SRT, WebVTT, or JSON: lists of words and phonemes, or what Whisper, Polly or ElevenLabs give."""
    source, text = Source(str(path)), read_text(path, _MAX_BYTES)
    is_json = text.lstrip().startswith(("{", "["))
    if not is_json and ("-->" in text or path.suffix.lower() in (".srt", ".vtt")):
        if not (cues := parse_subtitles(text, str(path))):
            raise source.error("times", 'the file has no cue with words, under a line "START --> END".')
        return Times(tuple(cues), (), source)
    values = _json_values(text, source)
    version = values[0].get("version") if values and isinstance(values[0], dict) else None
    if isinstance(version, int) and version > TIMES_VERSION:
        raise source.error("times", f"format version {version} needs a newer greta-agent.")
    try:
        words, phonemes = _entries(values[0] if len(values) == 1 else values)
        times = Times(tuple(_words(words)), tuple(_timed(_lower(entry)) for entry in phonemes), source)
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
        entries = [entry for entry in map(_lower, document) if entry.get("type", "word") == "word"]
        if any("words" in entry for entry in entries):  # faster-whisper's bare segments.
            return _entries({"segments": entries})
        return [chunk for entry in entries for chunk in entry.get("chunks") or [entry]], []
    document = _lower(document)
    if "value" in document:
        return _entries([document])
    document = document.get("alignment") or document
    if "characters" in document:
        keys = ("characters", "character_start_times_seconds", "character_end_times_seconds")
        rows = zip(*(document[key] for key in keys), strict=True)
        return [{"text": c, "start": start, "end": end} for c, start, end in rows], []
    if "transcription" in document:  # whisper.cpp counts in milliseconds.
        spans = ((_text(entry), entry["offsets"]) for entry in document["transcription"])
        return [
            {"text": text, "timestamp": [_number(span[edge]) / 1000 for edge in ("from", "to")]}
            for text, span in spans
        ], []
    in_segments = [word for segment in document.get("segments") or () for word in _words_of(_lower(segment))]
    words = document.get("words") or in_segments or document.get("chunks") or []
    return words, document.get("phonemes") or []


def _words_of(segment: dict[str, Any]) -> list[Any]:
    """A segment's words, or the segment itself where none of them has a time."""
    words = segment.get("words") or []
    if "text" in segment and _has_start(segment) and not any(_has_start(_lower(word)) for word in words):
        return [{"text": segment["text"], "timestamp": (segment["start"], segment.get("end"))}]
    return words


def _has_start(entry: dict[str, Any]) -> bool:
    start = entry.get("start", entry.get("time"))
    return start is not None and not (isinstance(start, float) and math.isnan(start))


def _words(entries: list[Any]) -> list[Timed]:
    """WhisperX gives numbers and signs no times. A run of those becomes a cue between its neighbours."""
    entries = [_lower(entry) for entry in entries]
    for entry in entries:
        if "timestamp" in entry:  # Hugging Face's chunk, of a word or a sentence.
            entry["start"], entry["end"] = entry["timestamp"] or (None, None)
    if entries and not any(map(_has_start, entries)):
        raise KeyError("start")
    words: list[Timed] = []
    untimed: list[str] = []
    for entry in [*entries, None]:
        if entry is not None and not _has_start(entry):
            untimed.append(_text(entry))
            continue
        following = [] if entry is None else [_timed(entry)]
        if untimed:
            start = (words[-1].end or words[-1].start) if words else 0.0
            end = following[0].start if following else None
            words.append(
                Timed(" ".join(untimed), start if end is None else min(start, end), end, is_cue=True)
            )
        words += following
        untimed = []
    return words


def _text(entry: dict[str, Any]) -> str:
    text = entry[next((key for key in ("word", "symbol", "phoneme") if key in entry), "text")]
    return "" if text is None else str(text)


def _timed(entry: dict[str, Any]) -> Timed:
    if "value" in entry and "time" in entry:  # Polly: "start" and "end" are offsets into the text.
        return Timed(str(entry["value"]), _number(entry["time"]) / 1000)
    end = None if entry.get("end") is None else _number(entry["end"])
    return Timed(_text(entry), _number(entry["start"]), end, is_cue="timestamp" in entry)


def _number(value: Any) -> float:
    try:
        return float(value.replace(",", ".") if isinstance(value, str) else value)
    except (TypeError, ValueError):
        raise ValueError(f"{json.dumps(value)[:40]} is no number of seconds") from None
