"""`python -m fitting [TABLE ...]` fits all tables of the shipped file again, or those named.

A table is the module of its name, whose `fit()` gives each figure with a line that explains it.
"""

import json
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from greta.body.captured import FILE


def _table(name: str) -> dict[str, Any]:
    figures = import_module(f"fitting.{name}").fit().items()
    return {
        key: {"means": means, "value": (np.round(value, 3) + 0.0).tolist()} for key, (value, means) in figures
    }


def _written(value: Any, indent: str = "") -> str:
    """JSON with one figure a line."""
    if not isinstance(value, dict) or "means" in value:
        return json.dumps(value, ensure_ascii=False)
    lines = [f'{indent}  "{key}": {_written(each, indent + "  ")}' for key, each in value.items()]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def main(names: list[str]) -> None:
    content = json.loads(FILE.read_bytes())
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    names = names or [module.stem for module in modules if "\ndef fit(" in module.read_text("utf-8")]
    tables = content["tables"] | {name: _table(name) for name in names}
    FILE.write_text(_written(content | {"tables": dict(sorted(tables.items()))}) + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
