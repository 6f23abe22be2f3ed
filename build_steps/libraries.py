"""Parses the shipped libraries, bodies and text rules into greta/_built/libraries/, so that no run has to."""

import os
import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def build() -> None:
    sys.path.insert(0, str(ROOT))
    from greta.characters.text_rules import read_rule_file
    from greta.library.cache import read_cached_library, read_cached_yaml
    from greta.model.files import BUILT

    shutil.rmtree(BUILT / "libraries", ignore_errors=True)
    os.environ["GRETA_CACHE"] = str(BUILT)
    for path in (ROOT / "lexicons").rglob("*.yaml"):
        if path.is_relative_to(ROOT / "lexicons" / "text"):
            read_rule_file(path)
        else:
            read_cached_library(path, {})
    for path in (ROOT / "characters" / "bodies").glob("*.yaml"):
        read_cached_yaml(path)


if __name__ == "__main__":
    build()
