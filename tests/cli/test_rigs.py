from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from pytest import approx

from greta.cli import main
from greta.mpeg4.files import read_bap
from greta.rigs.files import read_rig, write_rig
from greta.rigs.rig import Rig
from tests.avatar.playback import khronos_errors, skeleton
from tests.rigs.bodies import hanging, modelled, posed, turn


def convert(line):
    return CliRunner().invoke(main, ["convert", *line.split()], catch_exceptions=False)


def reach(path, shoulder="LeftArm", wrist="LeftHand"):
    """The arm's direction at the end."""
    clip = read_rig(path).clips[0]
    last = clip.world()[0][-1]
    arm = last[clip.skeleton.index(wrist)] - last[clip.skeleton.index(shoulder)]
    return arm / np.linalg.norm(arm)


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    """A second in which the left arm rises to point forward, and a rig of the user's."""
    monkeypatch.chdir(tmp_path)
    write_rig("point.bvh", posed(hanging(), 31, LeftArm=turn("x", np.linspace(0, -90, 31))))
    write_rig("mine.glb", Rig(modelled(scale=0.8)))


def test_a_capture_becomes_baps_and_those_go_onto_a_rig():
    assert convert("point.bvh point.bap").exit_code == 0
    bap = read_bap(Path("point.bap"))
    pose = skeleton().pose(bap.frames)
    assert (len(bap.frames), bap.fps) == (26, 25)
    assert (pose.position("l_wrist") - pose.position("l_shoulder"))[-1, :2] == approx([0, 0], abs=0.002)
    assert convert("point.bap out.glb --rig mine.glb").exit_code == 0
    assert reach("out.glb") == approx([0, 0, 1], abs=0.01)


@pytest.mark.parametrize("line", ["out.glb", "out.gltf", "out.bvh --rig mine.glb", "out.glb --rig mine.glb"])
def test_the_motion_arrives_in_every_rig_format(line):
    assert convert(f"point.bvh {line}").exit_code == 0
    assert reach(line.split()[0]) == approx([0, 0, 1], abs=1e-3)
    assert "out.glb" not in line or khronos_errors(Path("out.glb").read_bytes()) == []


def test_a_vrm_file_is_converted_as_the_glb_that_it_is():
    assert convert("point.bvh point.glb").exit_code == 0
    Path("point.glb").rename("point.vrm")
    assert convert("point.vrm out.bvh").exit_code == 0
    assert reach("out.bvh") == approx([0, 0, 1], abs=1e-3)


def test_a_character_takes_the_place_of_the_clips_skeleton():
    assert convert("point.bvh out.bvh --character camille").exit_code == 0
    assert reach("out.bvh", "l_shoulder", "l_wrist") == approx([0, 0, 1], abs=0.01)


def test_a_bone_map_is_written_once_and_then_obeyed():
    line = "point.bvh out.glb --rig mine.glb --bone-map map.yaml"
    assert "wrote the guessed bone map" in convert(line).stderr
    text = Path("map.yaml").read_text()
    Path("map.yaml").write_text(
        text.replace('"Left', '"?').replace('"Right', '"Left').replace('"?', '"Right').partition("rig:")[0]
    )
    assert convert(line).stderr == ""
    assert abs(reach("out.glb", "RightArm", "RightHand")[2]) == approx(1, abs=1e-3)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("point.bvh out.dae", "Choose from"),
        ("point.bvh out.fap", "Choose from"),
        ("point.bvh out.bap --rig mine.glb", "with --rig"),
        ("point.bvh mine.glb --rig mine.glb", "one of the inputs"),
        ("mine.glb out.bap", "no animation"),
        ("gone.bvh out.bap", "cannot read"),
    ],
)
def test_a_request_that_cannot_be_met_gets_one_line_and_no_file(line, cause):
    result = convert(line)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr
    assert not list(Path().glob("out.*"))


def test_one_of_several_clips_is_chosen_by_name():
    body = hanging()
    clips = [replace(posed(body, LeftArm=turn("x", -90 * n)), name=name) for n, name in enumerate(["a", "b"])]
    write_rig("two.glb", Rig(body, clips=tuple(clips)))
    assert '"a" is used and not b' in convert("two.glb out.bvh").stderr
    assert reach("out.bvh") == approx([0, -1, 0], abs=1e-3)
    assert convert("two.glb out.bvh --clip b").stderr == ""
    assert reach("out.bvh") == approx([0, 0, 1], abs=1e-3)
