"""Reads back the JSON report of a run: the inverse of `Report.to_json`."""

import json
from pathlib import Path
from typing import Any, TypeVar, get_args

from greta.model.diagnostics import Diagnostic, Source
from greta.model.files import read_text
from greta.model.result import REPORT_VERSION, Event, IntentionRecord, Report, SignalRecord, Status
from greta.model.speech import Phoneme, Word

_MAX_BYTES = 100_000_000  # Two hours of speech make about 15 MB.
_MAX_TIME_S = 1e9

T = TypeVar("T")


def read_report(path: Path) -> Report:
    source = Source(str(path))
    try:
        data = json.loads(read_text(path, _MAX_BYTES))
        if not isinstance(data, dict) or data.get("version") != REPORT_VERSION:
            raise source.error("not-a-report", f"this is not a greta report of version {REPORT_VERSION}.")
        json.dumps(data, allow_nan=False)  # Python reads NaN, which is no JSON and would stop the page.
        return _report(data)
    except json.JSONDecodeError as error:
        raise Source(str(path), error.lineno).error("syntax", f"this is not JSON: {error.msg}.") from None
    except KeyError as error:
        raise source.error("not-a-report", f"the report lacks a field {error}.") from None
    except (TypeError, ValueError, AttributeError, RecursionError) as error:
        raise source.error("not-a-report", f"the report is damaged: {error}.") from None


def _report(data: dict[str, Any]) -> Report:
    return Report(
        duration=_time(data["duration"]),
        fps=_time(data["fps"]),
        offset=_time(data["offset"]),
        character=_as(str, data["character"]),
        seed=_as(int, data["seed"]),
        # The file keeps neither a word's place in the text nor its stress.
        words=tuple(Word(_as(str, w["text"]), *_span(w), 0, w["start"], 0.0) for w in data["words"]),
        phonemes=tuple(Phoneme(_as(str, p["symbol"]), *_span(p)) for p in data["phonemes"]),
        markers=_times(data["markers"]),
        intentions=tuple(
            IntentionRecord(_as(str, i["id"]), _as(str, i["key"]), *_span(i), tuple(i["signals"]))
            for i in data["intentions"]
        ),
        signals=tuple(map(_signal, data["signals"])),
        events=tuple(map(_event, data["events"])),
        diagnostics=tuple(
            Diagnostic(d["severity"], d["code"], _as(str, d["message"]), _as(str, d["file"]), d["line"])
            for d in data["diagnostics"]
        ),
        settings=_as(dict, data.get("settings", {})),
    )


def _signal(data: dict[str, Any]) -> SignalRecord:
    if data["status"] not in get_args(Status):
        raise ValueError(f"{data['status']!r:.40} is no status")
    name, modality, entry, reason = (_as(str, data[key]) for key in ("id", "modality", "name", "reason"))
    intention = None if data["intention"] is None else _as(str, data["intention"])
    return SignalRecord(name, modality, entry, intention, _times(data["sync"]), data["status"], reason)


def _event(data: dict[str, Any]) -> Event:
    reason, avatar = (_as(str, data.get(key, "")) for key in ("reason", "avatar"))
    return Event(_as(str, data["instruction"]), _as(str, data["type"]), _time(data["time"]), reason, avatar)


def _span(data: dict[str, Any]) -> tuple[float, float]:
    return _time(data["start"]), _time(data["end"])


def _times(data: dict[str, Any]) -> dict[str, float]:
    return {name: _time(value) for name, value in data.items()}


def _time(value: object) -> float:
    if not isinstance(value, int | float) or abs(value) > _MAX_TIME_S:
        raise TypeError(f"{value!r:.40} is not a time")
    return float(value)


def _as(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{value!r:.40} is not of type {kind.__name__}")
    return value
