"""Figures on how people move, which `python -m fitting` measured on motion capture."""

import tomllib
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_suffix(".toml")
CAPTURED: dict[str, Any] = tomllib.loads(FILE.read_text("utf-8"))
"""By table and name. The file explains each."""
