"""Tells which inputs of a batch are already done."""

import json
from collections.abc import Mapping
from typing import Any

from greta.cli._inputs import STDIN, Input
from greta.cli._output import Destination
from greta.export.formats import suffix_of


def is_finished(item: Input, output: Destination, made_with: Mapping[str, Any]) -> bool:
    """Every file is there and newer than the input; and the report, if one is written, has these entries.

    Files are written whole or not at all, so one that is there is complete.
    """
    paths = {name: output.folder / (item.name + suffix_of(name)) for name in output.formats}
    try:
        report = json.loads(paths["json"].read_bytes()) if "json" in paths else None
        if report is not None and not _agrees(report, made_with):
            return False
        # Without speech there is no sound file; where no report tells, the other files must.
        if "wav" in paths and len(paths) > 1 and not (report and report["words"]):
            del paths["wav"]
        return (
            item.path != STDIN and min(p.stat().st_mtime for p in paths.values()) >= item.path.stat().st_mtime
        )
    except (OSError, ValueError, KeyError, TypeError):
        return False


def _agrees(written: Any, wanted: Any) -> bool:
    """A report may say more than is asked, as that of instructions does of its avatar's height."""
    settings = written["settings"]
    return all(written[key] == value for key, value in wanted.items() if key != "settings") and all(
        settings[key] == value for key, value in wanted["settings"].items()
    )
