import hashlib
import shutil
import subprocess
import sys

import pytest

from build_steps import avatars

# Refuses every import that the build hook's environment lacks.
BARE_BUILD = """
import sys, runpy, pathlib

class Bare:
    def find_spec(self, name, path, target=None):
        top = name.partition(".")[0]
        ours = ("greta", "build_steps")
        required = ("lazy_loader", "numpy", "PIL", "yaml")
        if top not in (*sys.stdlib_module_names, *ours, *required) and top[0] != "_":
            raise ImportError(name)

sys.meta_path.insert(0, Bare())
runpy.run_path("build_steps/avatars.py")["build"](pathlib.Path(sys.argv[1]))
"""


def test_a_rebuild_on_the_build_requirements_alone_gives_the_same_bytes(tmp_path):
    subprocess.run([sys.executable, "-c", BARE_BUILD, tmp_path], cwd=avatars.ROOT, check=True)
    assert {path.name for path in tmp_path.glob("*.glb")} == {"camille.glb", "victor.glb"}
    for path in tmp_path.glob("*.glb"):
        assert path.read_bytes() == (avatars.BUILT / path.name).read_bytes(), path.name
    assert avatars.build(tmp_path) is False


class Rebuilding(Exception):
    pass


@pytest.fixture
def built(tmp_path, monkeypatch):
    """An up-to-date built folder. A build that goes for the data raises Rebuilding."""

    def refuse(folder):
        raise Rebuilding

    monkeypatch.setattr(avatars, "data_wheel", refuse)
    folder = shutil.copytree(avatars.BUILT, tmp_path / "avatars")
    (folder / "inputs.sha256").write_text(avatars.inputs_hash(avatars.ROOT))
    return folder


def test_unchanged_inputs_skip_the_work(built):
    assert avatars.build(built) is False


def test_a_deleted_avatar_is_built_again(built):
    (built / "victor.glb").unlink()
    with pytest.raises(Rebuilding):
        avatars.build(built)


def test_an_edited_look_is_built_again(built, tmp_path, monkeypatch):
    for pattern in avatars.SOURCES:
        for path in avatars.ROOT.glob(pattern):
            copy = tmp_path / path.relative_to(avatars.ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, copy)
    monkeypatch.setattr(avatars, "ROOT", tmp_path)
    assert avatars.build(built) is False
    (tmp_path / "build_steps/modelling/looks.py").write_text("LOOKS = ()")
    with pytest.raises(Rebuilding):
        avatars.build(built)


def test_a_damaged_download_is_not_used_and_a_failed_one_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.setattr(avatars, "DATA_PACKAGE", "data==1")
    monkeypatch.setattr(avatars, "DATA_SHA256", hashlib.sha256(b"whole").hexdigest())
    kept = tmp_path / "data-1.zip"
    kept.write_bytes(b"whole")
    assert avatars.data_wheel(tmp_path) == kept
    kept.write_bytes(b"who")
    with pytest.raises(SystemExit, match="could not download data==1"):
        avatars.data_wheel(tmp_path)
