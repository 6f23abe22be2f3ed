"""`python -m fitting [TABLE ...]` fits all tables of the shipped file again, or those named.

A table is the module of its name, whose `fit()` gives each figure with a line that explains it.
"""

import sys
from importlib import import_module
from pathlib import Path

import numpy as np

from greta.body.captured import FILE

_HEADER = """\
# How people move, as figures that `python -m fitting` measured on motion capture. It rewrites this file.
# Units are radians, seconds and metres, unless a line names another.
#
# Credit: the CMU Graphics Lab Motion Capture Database (mocap.cs.cmu.edu, made with funding from NSF
# EIA-0196217); ReActIdle (Atxa Landa et al., arXiv 2509.05023; MIT); Microsoft Rocketbox (MIT).
version = 1
"""


def _table(name: str) -> str:
    lines = [f"{name}]"]
    for key, (value, meaning) in import_module(f"fitting.{name}").fit().items():
        lines += [f"# {meaning}", f"{key} = {(np.round(value, 3) + 0.0).tolist()}"]
    return "\n".join(lines) + "\n"


def main(names: list[str]) -> None:
    tables = {text.partition("]")[0]: text for text in FILE.read_text("utf-8").split("\n[")[1:]}
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    for name in names or [module.stem for module in modules if "\ndef fit(" in module.read_text("utf-8")]:
        tables[name] = _table(name)
    FILE.write_text("\n[".join([_HEADER, *(tables[name] for name in sorted(tables))]), "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
