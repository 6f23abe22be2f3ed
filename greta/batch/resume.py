"""Tells which inputs of a batch are already done."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from greta.batch.destination import Destination
from greta.batch.inputs import STDIN, Input
from greta.runtime.preparer import Preparer


def unfinished(preparer: Preparer, inputs: Sequence[Input], destination: Destination) -> list[Input]:
    options, settings = preparer.options, preparer.settings(preparer.character)
    made_with = {"character": preparer.name, "seed": options.seed, "fps": options.fps, **settings}
    return [item for item in inputs if not _is_finished(item, destination, made_with)]


def _is_finished(item: Input, destination: Destination, made_with: Mapping[str, Any]) -> bool:
    """Every file is there and newer than the input; and the report, if one is written, has these entries.

    Files are written whole or not at all, so one that is there is complete.
    """
    paths = destination.paths(item.name)
    try:
        report = json.loads(paths["json"].read_bytes()) if "json" in paths else None
        # A report may say more than is asked, as that of instructions does of its avatar's height.
        if report is not None and not made_with.items() <= (report | report["settings"]).items():
            return False
        # Without speech there is no sound file; where no report tells, the other files must.
        if "wav" in paths and len(paths) > 1 and not (report and report["words"]):
            del paths["wav"]
        return (
            item.path != STDIN and min(p.stat().st_mtime for p in paths.values()) >= item.path.stat().st_mtime
        )
    except (OSError, ValueError, KeyError, TypeError):
        return False
