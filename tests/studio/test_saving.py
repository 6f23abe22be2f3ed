import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx
import pytest
from click.testing import CliRunner
from lxml import etree

from greta import Agent
from greta.cli import main
from greta.model.files import DEFAULTS
from greta.studio.common.saving import TextFile

# The server dies, with no chance to tidy up, as the save takes its nth step on the file system.
DYING = """
import os, sys
from pathlib import Path
from greta.studio.libraries.intention import INTENTION
from greta.studio.libraries.store import LibraryStore
from greta.studio.common.messages import Saving
from greta.studio.common.workspace import Workspace

store = LibraryStore(Workspace(Path(sys.argv[1])), INTENTION, "")
opened = store.open("performative-hello")
form = opened.form.model_copy(update={"means": "New."})

def die(event, arguments):
    if event == sys.argv[2]:
        os._exit(9)

sys.addaudithook(die)
store.save(Saving(name=opened.name, form=form, original=opened.name, version=opened.version))
"""


@pytest.mark.parametrize(("step", "is_new"), [("os.rename", False), ("os.chmod", True)])
def test_dying_during_a_save_leaves_the_old_file_or_the_new(project, step, is_new):
    path = project / "lexicons" / "intentions.yaml"
    old = path.read_text()
    assert subprocess.run([sys.executable, "-c", DYING, project, step], check=False).returncode == 9
    assert path.read_text() == (old.replace("Says hello; an example to change.", "New.") if is_new else old)
    assert Agent(ini=project).reload() == ()


def test_a_save_is_flushed_to_the_disk_before_it_replaces_the_file(project, studio, monkeypatch):
    path, seen = project / "lexicons" / "intentions.yaml", []
    old, opened = path.read_text(), studio.open("intention", "performative-hello")
    monkeypatch.setattr("os.fsync", lambda _file: seen.append(path.read_text()))
    opened["form"]["means"] = "New."
    studio.save("intention", opened)
    assert seen == [old] != [path.read_text()]


def test_killing_the_server_amid_saves_leaves_the_old_file_or_the_new(project, served):
    (server, address), path = served, project / "lexicons" / "intentions.yaml"
    first, meanings = path.read_text(), ["Says hello; an example to change."]
    entry = f"{address}studio/api/intention/entry"

    def text(means):
        return first.replace(meanings[0], means)

    def keep_saving():
        with httpx.Client(timeout=120, trust_env=False) as client:
            opened = client.get(entry, params={"name": "performative-hello"}).json()
            for number in count():
                meanings.append(f"Take {number}.")
                body = {"name": opened["name"], "original": opened["name"], "version": opened["version"]}
                body["form"] = opened["form"] | {"means": meanings[-1]}
                opened = client.put(entry, json=body).raise_for_status().json()

    with ThreadPoolExecutor(1) as pool:
        saving = pool.submit(keep_saving)
        try:
            # A kill at any of these moments would leave what is read. The real one comes as a draft appears.
            while not saving.done() and len(meanings) < 12:
                assert path.read_text() in map(text, meanings)
                if len(meanings) > 3 and any(path.parent.glob("*.part")):
                    break
                time.sleep(0)
        finally:
            server.kill()
            server.wait()
    assert isinstance(saving.exception(), httpx.TransportError)
    assert len(meanings) > 3
    assert path.read_text() in map(text, meanings[-2:])
    assert Agent(ini=project).reload() == ()


@pytest.mark.parametrize("served", [["--no-studio"]], indirect=True)
def test_a_server_without_the_studio_has_agents_but_no_editors(served):
    with httpx.Client(base_url=served[1], timeout=120, trust_env=False) as client:
        assert client.get("/agents/main").status_code == 200
        assert client.get("/studio/").status_code == 404
        assert client.put("/studio/api/intention/entry", json={}).status_code == 404


@pytest.mark.parametrize("folder", [None, DEFAULTS])
def test_the_installed_package_is_no_project(studio_of, folder):
    studio = studio_of(folder)
    opened = studio.open("hand", "fist")
    assert "greta init" in studio.copy("hand", opened, "club", status=422)["message"]
    assert studio.preview("hand", opened).status_code == 200


def test_a_library_outside_the_project_is_not_written(project, studio):
    outside = project.parent / "outside.yaml"
    outside.write_text(text := "version: 1\nhands:\n  far: {index: [1, 2, 3]}\n")
    (project / "lexicons" / "hands.yaml").symlink_to(outside)
    opened = studio.open("hand", "far")
    opened["form"]["means"] = "Changed."
    assert "not inside the project" in studio.save("hand", opened, status=422)["message"]
    assert outside.read_text() == text


def test_a_save_keeps_the_permissions(project, studio):
    path = project / "lexicons" / "intentions.yaml"
    path.chmod(0o600)
    mode = path.stat().st_mode
    studio.copy("intention", studio.open("intention", "performative-hello"), "performative-hi")
    assert "performative-hi:" in path.read_text()
    assert path.stat().st_mode == mode


def test_init_makes_a_project_that_performs_and_never_overwrites_one(project):
    report = Agent(ini=project, strict=True).perform(project / "hello.xml").report
    assert "smile" in [signal["name"] for signal in report["signals"]]
    (project / "Greta.ini").write_text("# Mine")
    again = CliRunner().invoke(main, ["init", str(project)])
    assert (again.exit_code, (project / "Greta.ini").read_text()) == (1, "# Mine")


@pytest.mark.parametrize("old", ["Łódź", "Lodz"])
def test_xml_is_read_and_saved_in_the_encoding_that_it_declares(tmp_path, old):
    text = f'<?xml version="1.0" encoding="ISO-8859-2"?>\n<a b="{old}" c="x"/>\n'
    (tmp_path / "f.xml").write_bytes(text.encode("latin2"))
    file = TextFile.read(tmp_path / "f.xml")
    assert file.text == text
    saved = etree.fromstring(file.encode(text.replace('"x"', '"Żółć €"')))
    assert dict(saved.attrib) == {"b": old, "c": "Żółć €"}
