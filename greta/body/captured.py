"""Figures on how people move, which `python -m fitting` measured on motion capture."""

import json
from pathlib import Path
from typing import Any

import numpy as np

FILE = Path(__file__).with_suffix(".json")  # TOML would take a fiftieth of a short run to read.
CAPTURED: dict[str, Any] = {
    name: {key: figure["value"] for key, figure in table.items()}
    for name, table in json.loads(FILE.read_bytes())["tables"].items()
}
"""By table and name. The file explains each."""
SHARES = (0.1, 0.3, 0.5, 0.7, 0.9)
"""Those at which a figure gives a distribution."""


def percentile_of(table: str, figure: str, share: float) -> float:
    """The value that this share of the captured ones is under."""
    return float(np.interp(share, SHARES, CAPTURED[table][figure]))
