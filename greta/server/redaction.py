"""Takes the server's files and other agents out of what a visitor is told."""

import re
from dataclasses import replace
from typing import Any

from greta.model.diagnostics import Diagnostic, GretaError
from greta.runtime.requests.events import Feedback, fields_of

_UNNAMED = ("", "request", "say", "audio")  # What messages call input that has no id.
_PATH = re.compile(r"""(?:^|[\s"'(=])(?:~|\.\.?|[A-Za-z]:)?[/\\](?!agents/)[^\s"']+[/\\]""")
_HIDDEN = "the cause lies with the server, and only its owner is told."


def redacted_error(error: GretaError, request: str) -> GretaError:
    return GretaError(*(Diagnostic(**_fault(fields_of(each), request)) for each in error.diagnostics))


def redacted_feedback(feedback: Feedback) -> Feedback:
    details, request = dict(feedback.details), feedback.request
    if feedback.event == "warning":
        details = _fault(details, request)
    elif feedback.event == "state":
        details["diagnostics"] = []
    elif feedback.event == "prediction":
        faults = redacted_faults(details["report"]["diagnostics"], request)
        details["report"] = {**details["report"], "diagnostics": faults, "settings": {}}
    elif _PATH.search(details.get("reason") or ""):
        details["reason"] = _HIDDEN
    return replace(feedback, details=details)


def redacted_faults(faults: list[dict[str, Any]], request: str) -> list[dict[str, Any]]:
    return [_fault(fault, request) for fault in faults]


def _fault(fault: dict[str, Any], request: str) -> dict[str, Any]:
    """Only one that lies in the visitor's own input, and quotes no path, keeps its words."""
    name = re.sub(r":\d+\Z", "", fault["file"])  # The text of a Talk is named after its line.
    own = name in _UNNAMED or (request in (name, fault["file"]) and not re.search(r"[/\\]", name))
    if own and fault["code"] not in ("internal", "unknown-agent") and not _PATH.search(fault["message"]):
        return fault
    return {**fault, "message": _HIDDEN, "file": "", "line": None}
