"""Figures on how people move, which `python -m fitting` measured on motion capture."""

import tomllib
from pathlib import Path
from typing import Any

import numpy as np

FILE = Path(__file__).with_suffix(".toml")
CAPTURED: dict[str, Any] = tomllib.loads(FILE.read_text("utf-8"))
"""By table and name. The file explains each."""
SHARES = (0.1, 0.3, 0.5, 0.7, 0.9)
"""Those at which a figure gives a distribution."""


def percentile_of(table: str, figure: str, share: float) -> float:
    """The value that this share of the captured ones is under."""
    return float(np.interp(share, SHARES, CAPTURED[table][figure]))
