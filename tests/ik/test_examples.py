import re
import runpy
import sys
from pathlib import Path

import numpy as np
import pytest

from greta.geometry.rotation import angle_between
from greta.rigs.files import read_rig

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("name", ["fish", "bird", "flock", "walker", "human"])
def test_an_example_writes_a_smooth_animation_that_meets_its_targets(name, tmp_path, monkeypatch, capsys):
    monkeypatch.syspath_prepend(ROOT / "examples/ik")
    monkeypatch.setattr(sys, "argv", [name, str(tmp_path / "example.glb")])
    runpy.run_path(str(ROOT / f"examples/ik/{name}.py"), run_name="__main__")
    assert "All targets are reached." in capsys.readouterr().out
    rig = read_rig(tmp_path / "example.glb")
    clip = rig.clips[0]
    assert rig.skins and clip.duration > 3
    assert 30 < np.degrees(angle_between(clip.rotations[1:], clip.rotations[:-1]).max()) * clip.fps < 700


def test_the_manuals_code_runs_and_solves_in_ten_lines(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, *others = re.findall(r"```python\n(.*?)```", (ROOT / "docs/ik.md").read_text("utf-8"), re.S)
    assert len(first.splitlines()) <= 10
    names = {}
    for block in (first, *others):
        exec(block, names)
        assert names["solution"].converged.all()
