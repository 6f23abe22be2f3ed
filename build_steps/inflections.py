"""Writes the inflected forms of the shipped word lists into greta/_built/inflections/."""

import json
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def build() -> None:
    sys.path.insert(0, str(ROOT))
    from greta.characters.text_rules import parse_rule_file
    from greta.text.inflections import BUILT_TABLES, look_up, table_name

    BUILT_TABLES.mkdir(parents=True, exist_ok=True)
    stale = set(BUILT_TABLES.iterdir())
    for path in sorted((ROOT / "lexicons" / "text").rglob("*.yaml")):
        file = parse_rule_file(path.read_bytes(), path)
        for listed in filter(None, map(file.listed, ("words", "tone"))) if file.language else ():
            table = BUILT_TABLES / table_name(file.language, listed)
            stale.discard(table)
            if not table.is_file():
                table.write_text(json.dumps(look_up(file.language, listed)), "ascii")
    for table in stale:
        table.unlink()


if __name__ == "__main__":
    build()
