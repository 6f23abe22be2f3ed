import json
import os
import resource
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from greta.model.files import DEFAULTS
from greta.mpeg4.files import read_bap, read_fap

EXAMPLES = DEFAULTS / "examples"
NOD = '<bml><head id="h" lexeme="nod"/></bml>'


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*")}


def test_the_same_command_gives_the_same_bytes_in_any_order(tmp_path):
    files = [EXAMPLES / "greet.xml", EXAMPLES / "bonjour.xml"]
    for name, order in (("1", files), ("2", files[::-1])):
        command = [sys.executable, "-m", "greta", "run", *order, "-o", tmp_path / name]
        subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": name})
    assert len(contents(tmp_path / "1")) == 8
    assert contents(tmp_path / "1") == contents(tmp_path / "2")


def test_every_shipped_example_performs_without_a_warning(greta):
    result = greta(
        "run", *sorted(EXAMPLES.glob("*.xml")), "--strict", "--scene", EXAMPLES / "scenes/room.yaml"
    )
    assert result.exit_code == 0, result.stderr


def test_a_stream_prints_the_frames_of_the_files_and_nothing_else(greta, tmp_path):
    lines = [json.loads(line) for line in greta("run", "-", "--stream", input=NOD).stdout.splitlines()]
    assert not (tmp_path / "out").exists()
    greta("run", "-", input=NOD)
    assert [line["frame"] for line in lines] == list(range(len(lines)))
    assert np.array_equal([line["bap"] for line in lines], read_bap(tmp_path / "out/stdin.bap").frames)
    assert np.array_equal([line["fap"] for line in lines], read_fap(tmp_path / "out/stdin.fap").frames)


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "greta", "run", EXAMPLES / "greet.xml", "--stream"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


def test_a_batch_goes_on_after_a_bad_file_and_leaves_nothing_of_it(greta, tmp_path):
    (tmp_path / "a.xml").write_text("<bml>\n<head id='h'\n</bml>")
    (tmp_path / "b.xml").write_text(NOD)
    result = greta("run", "a.xml", "missing.xml", "b.xml")
    assert result.exit_code == 1
    assert [line.split(": error")[0] for line in result.stderr.splitlines()[:2]] == ["a.xml:3", "missing.xml"]
    assert sorted(contents(tmp_path / "out")) == ["b.bap", "b.fap", "b.json"]


def test_inputs_of_one_name_keep_their_own_output(greta, tmp_path):
    for name in ("in/x/talk.xml", "in/y/talk.xml", "in/y/Talk.bml", "in/x-talk.xml"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(NOD)
    assert greta("run", "in", "--format", "bap").exit_code == 0
    assert len({name.casefold() for name in contents(tmp_path / "out")}) == 4


def test_strict_fails_on_a_warning_and_writes_nothing(greta, tmp_path):
    result = greta("run", "-", "--strict", input='<bml><gesture id="g" lexeme="wav"/></bml>')
    assert result.exit_code == 1
    assert "error: no gesture" in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "words",
    [
        ("--fps", "0"),
        ("--fps", "nan"),
        ("--format", "gbl"),
        ("--set", "SPC"),
        ("--set", "SPC=9"),
        ("--without", "legs"),
    ],
)
def test_bad_usage_exits_with_2(greta, words):
    assert greta("run", "-", *words, input=NOD).exit_code == 2


def test_options_reach_the_output(greta, tmp_path):
    greta("run", "-", "--fps", 30, "--seed", 7, "--character", "VICTOR", "--no-idle", "-o", "o", input=NOD)
    report = json.loads((tmp_path / "o/stdin.json").read_bytes())
    assert (report["fps"], report["seed"], report["character"], report["settings"]["idle"]) == (
        30,
        7,
        "victor",
        False,
    )
    assert read_bap(tmp_path / "o/stdin.bap").fps == 30


def test_a_full_device_gets_one_line():
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "greta", "run", EXAMPLES / "greet.xml", "--stream"]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (result.returncode, result.stderr) == (1, "greta: error: No space left on device.\n")


def test_a_full_disk_leaves_none_of_a_documents_files(tmp_path):
    def fill():  # The .fap of this document fits, and its .bap does not.
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    command = [sys.executable, "-B", "-m", "greta", "run", "-", "--no-idle", "--format", "fap,bap", "-o"]
    subprocess.run([*command, tmp_path / "whole"], input=NOD, text=True, check=True)
    size = (tmp_path / "whole/stdin.fap").stat().st_size
    result = subprocess.run(
        [*command, tmp_path / "out"], input=NOD, text=True, capture_output=True, preexec_fn=fill, check=False
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "stdin.bap: error: cannot write" in result.stderr
    assert contents(tmp_path / "out") == {}


@pytest.mark.parametrize(
    ("words", "status", "files"),
    [("run a.xml b.xml", 0, 6), ("check a.xml missing.xml", 1, 0), ("--help", 0, 0)],
)
def test_the_work_and_the_status_do_not_depend_on_anyone_reading(tmp_path, words, status, files):
    for name in ("a.xml", "b.xml"):
        (tmp_path / name).write_text('<bml><gesture id="g" lexeme="wav"/></bml>')
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "greta", *words.split()]
    result = subprocess.run(command, cwd=tmp_path, stdout=writing, stderr=writing, check=False)
    os.close(writing)
    assert (result.returncode, len(list(tmp_path.glob("out/[!.]*")))) == (status, files)


def test_a_file_that_can_be_read_only_once_is_performed(greta, tmp_path):
    reading, writing = os.pipe()
    os.write(writing, NOD.encode())
    os.close(writing)
    result = greta("run", f"/dev/fd/{reading}")
    os.close(reading)
    assert result.exit_code == 0, result.stderr


@pytest.mark.parametrize("option", [(), ("--scene", "room.yaml")])
def test_watch_performs_again_when_the_scene_is_saved(tmp_path, option):
    def look_at(x):
        (tmp_path / "room.yaml").write_text(f"version: 1\nobjects: {{cup: {{position: [{x}, 1.5, 1]}}}}")

    def next_output():
        assert any(line.startswith("Watching") for line in process.stderr)
        return (tmp_path / "out/work.bap").read_bytes()

    gaze = "{ID: g, MotionType: Pose/Gaze, Properties: {TargetID: cup}}"
    (tmp_path / "work.yaml").write_text(f"{'' if option else 'scene: room.yaml'}\ninstructions: [{gaze}]")
    look_at(1)
    command = ["timeout", "120", sys.executable, "-m", "greta", "run", "work.yaml", "--watch", *option]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        try:
            first = next_output()
            look_at(-1)
            assert next_output() != first
        finally:
            process.terminate()


def test_one_document_loads_nothing_that_it_does_not_need(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "greta", "run", EXAMPLES / "greet.xml"]
    (tmp_path / "Greta.ini").write_text("LIBRARIES = own.yaml\n")
    shutil.copy(EXAMPLES.parent / "lexicons/faces.yaml", tmp_path / "own.yaml")
    cached = os.environ | {"GRETA_CACHE": str(tmp_path / "cache")}
    run = partial(
        subprocess.run, command, cwd=tmp_path, env=cached, capture_output=True, text=True, check=True
    )
    told, again = run().stderr, run().stderr
    parsers = {"yaml", "greta.library.reader"}
    assert parsers.isdisjoint(line.rpartition("|")[2].strip() for line in again.splitlines())
    loaded = {line.rpartition("|")[2].strip() for line in told.splitlines()}
    unneeded = {
        "greta.mmu",
        "greta.text",
        "greta.live",
        "greta.avatar",
        "greta.rigs",
        "greta.runtime.requests",
    }
    assert "greta.planner" in loaded
    unneeded |= {"rich", "pydantic", "multiprocessing", "importlib.metadata", "soupsieve", "statistics"}
    unneeded |= {"bs4", "logging", "concurrent.futures", "greta.timing.block", "greta.body.floor"}
    unneeded |= {"psutil", "greta.performers.tracks.reach", "greta.performers.tracks.seated"}
    unneeded |= {
        "lxml",
        "hashlib",
        "shutil",
        "tomllib",
        "greta.body.grips",
        "greta.body.blocks",
        "greta.body.seat",
    }
    unneeded |= {"greta.body.clip_loop", "greta.model.tracked", "greta.bml.ssml", "greta.export.views"}
    unneeded |= {"pkgutil", "greta.bml.signals", "greta.body.hand_path", "greta.batch.resume"}
    assert parsers <= loaded
    assert loaded & unneeded == set()


def test_a_plug_in_can_still_use_the_css_selectors_whose_import_is_put_off():
    code = (
        "import atexit; from greta.cli import main\n"
        "atexit.register(lambda: print(__import__('bs4').BeautifulSoup('<p>Hi</p>', 'lxml').select('p')))\n"
        "main(['config'])"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert printed.endswith("[<p>Hi</p>]\n")


def test_the_emitted_plan_performs_the_same(greta, tmp_path):
    (tmp_path / "plan.xml").write_text(greta("run", EXAMPLES / "greet.xml", "--emit", "bml").stdout, "utf-8")
    greta("run", EXAMPLES / "greet.xml", "plan.xml")
    assert np.array_equal(
        read_bap(tmp_path / "out/plan.bap").frames, read_bap(tmp_path / "out/greet.bap").frames
    )
