"""A class name has one meaning in the package."""

import ast
from collections import defaultdict
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1] / "greta"


def test_no_class_name_is_defined_twice():
    """A public name stays, and so does a unit's, which is its MMUID: rename the other class.

    Gaze is both a unit and a schema of /openapi.json.
    """
    places = defaultdict(list)
    for file in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                places[node.name].append(f"{file.relative_to(PACKAGE)}:{node.lineno}")
    assert len(places) > 100
    assert len(places.pop("Gaze")) == 2
    assert {name: found for name, found in places.items() if len(found) > 1} == {}
