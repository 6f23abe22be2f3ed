"""Writes the inflected forms of the shipped word lists into greta/_built/inflections/."""

import json
import sys
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[1]


def build() -> None:
    sys.path.insert(0, str(ROOT))
    from greta.text.inflections import BUILT_TABLES, look_up, table_name

    BUILT_TABLES.mkdir(parents=True, exist_ok=True)
    stale = set(BUILT_TABLES.iterdir())
    for path in sorted((ROOT / "lexicons" / "text").rglob("*.yaml")):
        content = yaml.load(path.read_text("utf-8"), yaml.BaseLoader)
        for key in content.keys() & {"words", "tone"} if "language" in content else ():
            lists = (words if isinstance(words, str) else " ".join(words) for words in content[key].values())
            language, listed = content["language"], " ".join(lists)
            table = BUILT_TABLES / table_name(language, listed)
            stale.discard(table)
            if not table.is_file():
                table.write_text(json.dumps(look_up(language, listed)), "ascii")
    for table in stale:
        table.unlink()


if __name__ == "__main__":
    build()
