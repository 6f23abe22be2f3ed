"""Reads back the JSON report of a run: the inverse of `Report.to_json`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, get_args, get_origin

from greta.model.diagnostics import Source
from greta.model.files import read_text
from greta.model.result import REPORT_VERSION, Event, IntentionRecord, Report, SignalRecord
from greta.model.speech import Phoneme, Word

_MAX_BYTES = 100_000_000  # Two hours of speech make about 15 MB.
_MAX_TIME_S = 1e9

_LEFT_OUT: dict[Any, dict[str, Any]] = {
    Report: {"settings": {}, "movements": []},
    Word: {"position": 0, "stress": 0.0, "prominence": 0.0},
    Phoneme: {"stress": 0},
    IntentionRecord: {"word": "", "concept": "", "confidence": 0.0},
    SignalRecord: {"side": ""},
    Event: {"reason": "", "avatar": ""},
}
"""What stands in for the fields that a file does not keep, or may lack."""


def read_report(path: Path) -> Report:
    source = Source(str(path))
    try:
        data = json.loads(read_text(path, _MAX_BYTES))
        if not isinstance(data, dict) or data.get("version") != REPORT_VERSION:
            raise source.error("not-a-report", f"this is not a greta report of version {REPORT_VERSION}.")
        json.dumps(data, allow_nan=False)  # Python reads NaN, which is no JSON and would stop the page.
        report: Report = _checked(Report, data)
        return report
    except json.JSONDecodeError as error:
        raise Source(str(path), error.lineno).error("syntax", f"this is not JSON: {error.msg}.") from None
    except KeyError as error:
        raise source.error("not-a-report", f"the report lacks a field {error}.") from None
    except (TypeError, ValueError, AttributeError, RecursionError) as error:
        raise source.error("not-a-report", f"the report is damaged: {error}.") from None


def _checked(kind: Any, value: Any) -> Any:
    """A value of the file as the type that its field has. Raises TypeError if it is of another."""
    if kind is float:
        if not isinstance(value, int | float) or abs(value) > _MAX_TIME_S:
            raise TypeError(f"{value!r:.40} is not a time")
        return float(value)
    if kind is Any or type(value) is kind:
        return value
    if isinstance(kind, type) and is_dataclass(kind):
        given = _LEFT_OUT.get(kind, {}) | _checked(dict, value)
        return kind(*[_checked(field.type, given[field.name]) for field in fields(kind)])
    container, inner = get_origin(kind), get_args(kind)
    if container in (tuple, Sequence):
        return tuple(_checked(inner[0], item) for item in _checked(list, value))
    if container is Mapping:
        return {name: _checked(inner[1], item) for name, item in _checked(dict, value).items()}
    # What is left is a choice: of words, or of types such as `str | None`.
    if value in inner or type(value) in inner:
        return value
    wanted = f"one of {inner}" if inner else f"of type {kind.__name__}"
    raise TypeError(f"{value!r:.40} is not {wanted}")
