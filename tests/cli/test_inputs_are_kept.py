"""No output replaces what the run read, and nothing is removed that we did not write."""

import json
import shutil
import subprocess
import sys
from itertools import takewhile
from pathlib import Path

import pytest

from greta import Agent, GretaError, Simulation
from greta.model.files import BUILT
from greta.rigs import read_rig, write_rig

NOD = '<bml><head id="h" lexeme="nod"/></bml>'
HELLO = '<bml><speech id="s">Hello</speech></bml>'
ROOM = json.dumps({"version": 1, "objects": {"cup": {"position": [1, 1.5, 1]}}})
WAIT = "{ID: w, MotionType: Blend, Properties: {BlendDuration: 0.2}}"
TALK = "{ID: t, MotionType: Talk, Properties: {File: script.json}}"
TEXTS = {
    **dict.fromkeys(("room.xml", "hero.xml", "move.xml", "nod.xml", "mine.xml"), NOD),
    "room.json": ROOM,
    "two-ben.json": ROOM,
    "room.yaml": f"scene: room.json\ninstructions: [{WAIT}]",
    "later.yaml": f"scene: room.json\ninstructions: [{WAIT}]",
    "broken.yaml": "scene: room.json\ninstructions: [{MotionType: [1]}]",
    "two.yaml": f"scene: two-ben.json\navatars: {{ada: {{}}, ben: {{}}}}\ninstructions: [{WAIT}]",
    "script.json": NOD,
    "script.yaml": f"[{TALK}]",
    "statue.yaml": "version: 1\nobjects: {statue: {mesh: hero.glb, position: [1, 0, 2]}}",
    "say.json": json.dumps([{"word": "Hello", "start": 0.0, "end": 0.3}]),
    "mine.json": json.dumps({"version": 1, "intentions": {"my-own": {"signals": [{"gesture": "clap"}]}}}),
    "libraries.ini": "LEXICON = mine.json",
    "looks.ini": "AVATAR = hero.glb\nSCENE = room.json",
    "targets.json": json.dumps({"targets": [{"joint": "l_wrist", "position": [0.3, 1.2, 0.3]}]}),
}


def tree(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def originals(tmp_path_factory):
    folder = tmp_path_factory.mktemp("originals")
    for name, text in TEXTS.items():
        (folder / name).write_text(text)
    shutil.copy(BUILT / "avatars/victor.glb", folder / "hero.glb")
    Agent().say("Hello").save(folder, "wav")
    Agent().perform(NOD, name="move").save(folder, "fap,bap,bvh,json")
    return folder


@pytest.fixture
def folder(originals, tmp_path, monkeypatch):
    shutil.copytree(originals, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "link").symlink_to(tmp_path)
    (tmp_path / "alias.glb").symlink_to("hero.glb")
    (tmp_path / "twin.glb").hardlink_to("hero.glb")
    return tmp_path


@pytest.mark.parametrize(
    "words",
    [
        "run hero.xml --avatar hero.glb --format fap,glb -o .",
        "run hero.xml --avatar alias.glb --format glb -o .",
        "run hero.xml --avatar twin.glb --format glb -o .",
        "run hero.xml --avatar hero.glb --format glb -o link",
        "run hero.xml --avatar hero.glb --format glb -o new/..",
        "run hero.xml --ini looks.ini --format glb -o .",
        "run hero.xml --scene statue.yaml --format glb -o .",
        "run room.xml --scene room.json -o .",
        "run room.xml --ini looks.ini -o .",
        "run room.yaml -o .",
        "run two.yaml -o .",
        "run script.yaml -o .",
        "run move.xml --clip move.bvh --format bvh -o .",
        "run mine.xml --ini libraries.ini -o .",
        "say Hello --audio say.wav -o .",
        "say Hello --audio say.wav --times say.json --format json -o .",
        "convert move.bap hero.glb --avatar hero.glb",
        "convert move.bap hero.glb --scene statue.yaml",
        "convert move.bap move.json",
        "convert move.bvh hero.glb --avatar hero.glb --bone-map new.yaml",
        "convert move.bvh alias.glb --rig hero.glb --bone-map new.yaml",
        "convert move.bvh room.json --scene room.json",
        "gallery face:joy --avatar hero.glb -o hero.glb",
        "gallery face:joy --ini libraries.ini -o libraries.ini",
        "ik hero.glb --targets targets.json -o targets.json",
    ],
)
def test_an_output_that_would_replace_an_input_is_refused_before_anything_is_written(greta, folder, words):
    before = tree(folder)
    result = greta(*words.split())
    assert (result.exit_code, tree(folder) == before) == (1, True)
    assert "this is one of the inputs, so it is not replaced. Give the output another" in result.stderr


@pytest.mark.parametrize("other", ["later.yaml", "broken.yaml"])
@pytest.mark.parametrize("jobs", [1, 2])
def test_what_a_later_input_of_the_batch_names_is_kept(greta, folder, other, jobs):
    result = greta("run", "room.xml", "nod.xml", other, "-o", ".", "--jobs", jobs)
    assert (result.exit_code, Path("room.json").read_text()) == (1, ROOM)
    assert (Path("room.fap").exists(), Path("nod.fap").exists()) == (False, True)


def test_a_data_file_in_a_folder_of_inputs_is_kept(greta):
    for name in ("room.xml", "room.json"):
        Path(name).write_text(TEXTS[name])
    assert (greta("run", ".", "-o", ".").exit_code, Path("room.json").read_text()) == (1, ROOM)


def test_a_file_behind_standard_input_is_kept(tmp_path):
    (text := tmp_path / "say.json").write_text("Hello")
    with text.open() as file:
        command = [sys.executable, "-m", "greta", "say", "-", "-o", tmp_path]
        assert subprocess.run(command, stdin=file, check=False).returncode == 1
    assert text.read_text() == "Hello"


def test_watch_keeps_a_scene_and_writes_there_once_it_has_moved(folder):
    def round_fails():
        lines = takewhile(lambda line: not line.startswith("Watching"), process.stderr)
        told = "".join(lines)
        assert told
        return "one of the inputs" in told

    command = ["timeout", "120", sys.executable, "-m", "greta", "run", "room.yaml", "--watch", "-o", "."]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert round_fails()
            assert Path("room.json").read_text() == ROOM
            Path("room.json").rename("hall.json")
            for _ in range(3):
                Path("room.yaml").write_text(TEXTS["room.yaml"].replace("room", "hall"))
                assert not round_fails()
        finally:
            process.terminate()


def with_clip():
    agent = Agent()
    agent.use_clip("move.bvh")
    return agent.perform("move.xml")


def simulated():
    simulation = Simulation()
    simulation.assign("script.yaml")
    return simulation.run()["main"]


@pytest.mark.parametrize(
    ("perform", "formats"),
    [
        (lambda: Agent(avatar="hero.glb").perform("hero.xml"), "fap,glb"),
        (lambda: Agent(scene="statue.yaml").perform("hero.xml"), "glb"),
        (lambda: Agent(scene="room.json").perform("room.xml"), "fap,json"),
        (lambda: Agent(ini="libraries.ini").perform("mine.xml"), "json"),
        (lambda: Agent().perform("room.yaml"), "json"),
        (lambda: Agent().perform("script.json"), "json"),
        (with_clip, "bvh"),
        (simulated, "json"),
    ],
)
def test_a_performance_is_not_saved_over_what_its_agent_read(folder, perform, formats):
    before, performance = tree(folder), perform()
    with pytest.raises(GretaError, match="one of the inputs"):
        performance.save(".", formats)
    assert tree(folder) == before


def test_a_rig_that_a_program_read_can_still_be_saved_in_its_place(folder):
    Agent().use_clip("move.bvh")
    write_rig("move.bvh", read_rig("move.bvh"))


@pytest.mark.parametrize("words", ["run . -o .", "run talk.xml --format glb,json,wav", "say Hello -o ."])
def test_running_twice_into_one_folder_works(greta, tmp_path, words):
    Path("talk.xml").write_text(HELLO)
    assert greta(*words.split()).exit_code == 0
    first = tree(tmp_path)
    assert (greta(*words.split()).exit_code, tree(tmp_path) == first) == (0, True)


@pytest.mark.parametrize("after_one_of_ours", [False, True])
def test_a_sound_that_we_did_not_write_stays_with_a_warning(greta, after_one_of_ours):
    if after_one_of_ours:
        Path("talk.xml").write_text(HELLO)
        greta("run", "talk.xml", "-o", ".")
    Path("talk.xml").write_text(NOD)
    Path("talk.wav").write_bytes(b"a recording")
    result = greta("run", "talk.xml", "-o", ".")
    Agent().perform("talk.xml").save(".")
    assert (result.exit_code, Path("talk.wav").read_bytes()) == (0, b"a recording")
    assert "talk.wav: warning: there is no speech" in result.stderr


@pytest.mark.parametrize("formats", ["fap,bap,wav,json", "wav", "fap"])
def test_our_own_earlier_sound_is_not_left_beside_silent_frames(greta, formats):
    Path("talk.xml").write_text(HELLO)
    greta("run", "talk.xml")
    greta("run", "talk.xml", "--format", "svg")
    assert Path("out/talk.wav").exists()
    Path("talk.xml").write_text(NOD)
    assert "warning" not in greta("run", "talk.xml", "--format", formats).stderr
    assert not Path("out/talk.wav").exists()


def test_init_leaves_a_link_whose_file_is_away(greta):
    Path("hello.xml").symlink_to("elsewhere.xml")
    assert greta("init").exit_code == 0
    assert Path("hello.xml").is_symlink()
