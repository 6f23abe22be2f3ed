"""The file beside an annotation that says which tier is which and whose: NAME.tiers.yaml, or tiers.yaml."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from greta.annotations.phones import ALPHABETS
from greta.model.names import folded
from greta.model.yaml_tree import Node, check_version, read_yaml

LEGEND = "tiers.yaml"
_VERSION = 1


@dataclass(frozen=True, slots=True)
class Legend:
    speaker: Node | None = None
    recording: Node | None = None
    language: str = ""
    alphabet: str = ""
    tiers: Mapping[str, Node] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)
    """Our name for each of the user's, which is folded."""


def legend_path(annotation: Path) -> Path | None:
    paths = (annotation.with_suffix(f".{LEGEND}"), annotation.with_name(LEGEND))
    return next(filter(os.path.lexists, paths), None)


def read_legend(path: Path | None) -> Legend:
    if path is None:
        return Legend()
    root = read_yaml(path)
    check_version(root, _VERSION)
    fields = root.fields(("version",), ("speaker", "recording", "language", "alphabet", "tiers", "labels"))
    tiers, labels = (fields[key].mapping() if key in fields else {} for key in ("tiers", "labels"))
    return Legend(
        fields.get("speaker"),
        fields.get("recording"),
        fields["language"].text() if "language" in fields else "",
        fields["alphabet"].choice({name: name for name in ALPHABETS}) if "alphabet" in fields else "",
        tiers,
        {folded(label): node.text() for label, node in labels.items()},
    )
