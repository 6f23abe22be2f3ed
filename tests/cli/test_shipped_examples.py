"""The docs name `examples/...`, and most of their readers have no checkout."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from greta import Agent, GretaError, Simulation
from greta.cli import main


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_commands_find_the_shipped_examples():
    for line in ("run examples/point.xml --scene examples/scenes/room.yaml", "check examples/scenes"):
        assert CliRunner().invoke(main, line.split(), catch_exceptions=False).exit_code == 0
    assert [path.name for path in Path().iterdir()] == ["out"]
    assert Path("out/point.bap").is_file()


def test_python_finds_the_shipped_examples():
    assert Agent().perform("examples/greet.xml").report["words"]
    assert "cup" in Simulation("examples/work/kitchen.yaml").step().objects
    assert Simulation().assign("examples/work/fetch.yaml")


def test_a_folder_of_the_user_hides_them():
    Path("examples").mkdir()
    with pytest.raises(GretaError, match="cannot read"):
        Agent().perform("examples/greet.xml")


@pytest.mark.parametrize("path", ["examples/absent.xml", "examples/../examples/greet.xml"])
def test_any_other_path_is_missing_under_the_name_given(path):
    with pytest.raises(GretaError) as caught:
        Agent().perform(path)
    assert (caught.value.diagnostic.code, caught.value.diagnostic.file) == ("unreadable", str(Path(path)))
