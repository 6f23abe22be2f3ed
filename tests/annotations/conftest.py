import pytest
from click.testing import CliRunner

from greta.cli import main


@pytest.fixture
def greta(tmp_path, monkeypatch):
    """The command, in a folder of its own."""
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
