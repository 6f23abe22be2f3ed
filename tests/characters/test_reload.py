import queue
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from greta import Agent
from greta.characters.manager import CharacterManager
from greta.studio.routes import router

GESTURE = '<bml><gesture id="b" lexeme="mine" start="0"/></bml>'
FACE = '<bml><face id="b" start="0" end="1"><lexeme lexeme="mine"/></face></bml>'
HEAD = '<bml><head id="b" lexeme="mine" start="0"/></bml>'
TORSO = '<bml><torso id="b" lexeme="mine" start="0"/></bml>'
INTENTION = '<fml-apml><fml><performative id="p" type="mine" start="0" end="2"/></fml></fml-apml>'
SET = "intentions: {performative-mine: {signals: [{head: nod, core: true, amount: %s}]}}"

# A library with a gap for one number, and a request that shows it.
KINDS = {
    "lexicon": (SET, INTENTION),
    "qualifiers": (SET % 1 + "\nqualifiers: {performative-mine: {head: {SPC: -%s}}}", INTENTION),
    "baseline": ("head: {mine: {pose: {down: 9}}}\nbaseline: {head: {SPC: %s}}", HEAD),
    "face": ("faces: {mine: {units: {12: %s}}}", FACE),
    "unit": ("faces: {mine: {units: {1: 1}}}\naction_units: {1: {faps: {31: %se2}}}", FACE),
    "gesture": ("gestures: {mine: {stroke: [{height: %s}]}}", GESTURE),
    "hand": ("gestures: {mine: {stroke: [{shape: own}]}}\nhands: {own: {index: [%se2, 0, 0]}}", GESTURE),
    "head": ("head: {mine: {pose: {down: %se1}}}", HEAD),
    "torso": ("torso: {mine: {pose: {forward: %se1}}}", TORSO),
}


@pytest.fixture
def ini(write):
    return write("Greta.ini", "LIBRARIES = library\n")


@pytest.fixture
def save(write):
    return lambda kind, value: write("library/mine.yaml", f"version: 1\n{KINDS[kind][0] % value}\n")


def frames(agent, request):
    performance = agent.perform(request)
    return np.hstack([performance.fap, performance.bap])


@pytest.mark.parametrize("kind", KINDS)
def test_an_edit_takes_effect_on_the_next_request(kind, ini, save):
    request = KINDS[kind][1]
    save(kind, 0.2)
    agent = Agent(ini=ini, idle=False)
    before = frames(agent, request)
    save(kind, 0.7)
    after = frames(agent, request)
    assert not np.array_equal(before, after)
    assert np.array_equal(after, frames(Agent(ini=ini, idle=False), request))


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("", 1),
        ("version: 1\n", 1),
        ("version: 1\nhead:\n  mine: {pose: {do", 3),
        ("version: 1\nhead:\n  mine:\n    pose: {down: lots}\n", 4),
    ],
)
def test_a_broken_file_keeps_the_last_good_one_until_it_is_mended(text, line, ini, save, write):
    path = save("head", 0.9)
    agent = Agent(ini=ini, idle=False)
    good = frames(agent, HEAD)
    write("library/mine.yaml", text)
    for _ in range(2):
        (warning,) = agent.perform(HEAD).diagnostics
        assert (warning.code, warning.file, warning.line) == ("reload-failed", str(path), line)
        assert np.array_equal(frames(agent, HEAD), good)
    save("head", 0.3)
    assert agent.reload() == ()
    assert not np.array_equal(frames(agent, HEAD), good)


@pytest.mark.parametrize("named", ["library", "library/mine.yaml"])
@pytest.mark.parametrize("remove", [Path.unlink, lambda path: shutil.rmtree(path.parent)])
def test_a_deleted_file_keeps_its_entries_until_it_is_back(named, remove, save, write):
    path = save("head", 0.9)
    agent = Agent(ini=write("Greta.ini", f"LIBRARIES = {named}\n"), idle=False)
    good = frames(agent, HEAD)
    remove(path)
    for stillness in (0.1, 0.2):
        assert [(d.code, d.file) for d in agent.perform(HEAD).diagnostics] == [("reload-failed", str(path))]
        assert np.array_equal(frames(agent, HEAD), good)
        write("Greta.ini", f"LIBRARIES = {named}\n# {stillness}\n")
    save("head", 0.3)
    assert agent.reload() == ()
    assert not np.array_equal(frames(agent, HEAD), good)


def test_a_deleted_file_of_text_rules_stays_too(write):
    path = write("rules/mine.yaml", "version: 1\ntags: {yes: nod}\n")
    manager = CharacterManager(write("Greta.ini", "TEXT_RULES = rules\n"))
    (before,) = manager.load().character.text_rules
    path.unlink()
    assert manager.load().character.text_rules == (before,)


def test_a_renamed_file_is_not_missed(ini, save):
    path = save("face", 1)
    manager = CharacterManager(ini)
    manager.load()
    renamed = path.rename(path.with_name("faces.yaml"))
    assert manager.load().diagnostics == ()
    assert manager.load().character.libraries.faces.get("mine").source.file == str(renamed)


def test_what_the_studio_deletes_is_gone_for_the_live_agents(ini, save):
    path = save("face", 1)
    manager, app = CharacterManager(ini), FastAPI()
    manager.load()
    app.include_router(router(ini, served=manager))
    studio = TestClient(app)
    opened = studio.get("/api/face/entry", params={"name": "mine"}).json()
    studio.delete("/api/face/entry", params={"name": "mine", "version": opened["version"]})
    assert not path.exists()
    assert manager.load().diagnostics == ()
    assert manager.load().character.libraries.faces.get("mine") is None


def test_a_new_file_in_a_library_folder_is_found(ini, save, write):
    save("head", 1)
    manager = CharacterManager(ini)
    assert manager.load().character.libraries.faces.get("smug") is None
    write("library/more.yml", "version: 1\nfaces: {smug: {units: {12: 0.2}}}\n")
    write("library/.#more.yaml", "an editor's lock")
    assert manager.load().character.libraries.faces.get("smug")


def test_a_new_broken_file_does_not_hold_back_edits_to_the_others(ini, save, write):
    save("head", 1)
    manager = CharacterManager(ini)
    manager.load()
    draft = write("library/draft.yaml", "")
    save("face", 1)
    loaded = manager.load()
    assert [warning.file for warning in loaded.diagnostics] == [str(draft)]
    assert loaded.character.libraries.faces.get("mine")


@pytest.mark.parametrize("broken", ["", "STILLNESS = 0.8x\n"])
def test_an_ini_file_reloads_and_survives_a_bad_edit(broken, write):
    ini = write("Greta.ini", "STILLNESS = 0.1\n")
    manager = CharacterManager(ini)
    assert manager.load().character.manner.stillness == 0.1
    write("Greta.ini", "STILLNESS = 0.8\n")
    assert manager.load().character.manner.stillness == 0.8
    write("Greta.ini", broken)
    loaded = manager.load()
    assert loaded.character.manner.stillness == 0.8
    assert [(d.code, d.file, d.line) for d in loaded.diagnostics] == [("reload-failed", str(ini), 1)]


def test_watch_performs_again_on_each_save(ini, save, write, tmp_path):
    save("head", 0.5)
    document = write("talk.xml", HEAD)
    command = [sys.executable, "-m", "greta", "run", "--watch", "--no-idle", "--ini", ini, document]
    lines = queue.Queue()

    def next_output():
        while "Watching" not in lines.get(timeout=120):
            pass
        return (tmp_path / "out/talk.bap").read_bytes()

    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        reader = threading.Thread(target=lambda: list(map(lines.put, process.stderr)))
        reader.start()
        try:
            first = next_output()
            save("head", 2.5)
            second = next_output()
            write("talk.xml", HEAD.replace("mine", "shake"))
            assert len({first, second, next_output()}) == 3
        finally:
            process.kill()
            reader.join()
