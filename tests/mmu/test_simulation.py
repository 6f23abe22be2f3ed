import json
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from pytest import approx

from greta import Agent, GretaError
from greta.agent.simulation import Simulation
from greta.cli.run import command
from greta.export.glb import encode_glb
from greta.rigs.glb import parse_gltf
from tests.mmu.working import (
    TABLE,
    centres,
    do,
    frame_at,
    gap_to_legs,
    posed,
    root,
    run,
    start,
    times,
    walk_to,
)

EXAMPLES = Path(__file__).parents[2] / "examples/work"
LIVELY = Agent()


def example(name, **options):
    simulation = Simulation(agent=LIVELY, **options)
    simulation.assign(EXAMPLES / f"{name}.yaml")
    return simulation


@pytest.fixture(scope="module")
def fetch():
    return example("fetch").run()["main"]


def test_the_fetch_example_puts_the_cup_on_the_shelf_and_explains_it_on_the_way(fetch):
    cup, (low, high) = centres(fetch, "cup"), fetch._stage.scene.bounds("middle_board")
    assert not fetch.diagnostics and cup[-1, 1] == approx(high[1] + 0.05, abs=0.005)
    assert (low[::2] < cup[-1, ::2]).all() and (cup[-1, ::2] < high[::2]).all()
    assert np.linalg.norm(np.diff(cup, axis=0), axis=1).max() < 0.07
    first, last = (round(fetch.report["words"][index]["start"] * 25) for index in (0, -1))
    assert (
        np.linalg.norm(root(fetch)[last] - root(fetch)[first]) > 2 and np.ptp(fetch.fap[first:last, 2]) > 50
    )


def test_the_examples_keep_within_the_limits_on_motion(fetch, judge, tmp_path):
    crate = example("crate").run()["porter"]
    assert not crate.diagnostics and centres(crate, "crate")[-1, 1] == approx(0.88, abs=0.005)
    assert gap_to_legs(crate, "crate", [0.36, 0.26, 0.26]) > 0.01
    for performance in (fetch, crate):
        assert not judge.faults(judge.measure(performance.save(tmp_path)[0].with_suffix(".bap")))


def test_steps_streams_and_runs_give_the_same_frames(fetch):
    stepped = example("fetch", record=False)
    moments = [stepped.step() for _ in fetch.bap[1:]]
    assert np.abs(np.array([moment.bap for moment in moments]) - fetch.bap[1:]).max() <= 1
    assert np.abs(np.array([moment.fap for moment in moments]) - fetch.fap[1:]).max() <= 1
    assert np.array([m.objects["cup"][:3, 3] for m in moments]) == approx(centres(fetch, "cup")[1:], abs=1e-3)
    assert np.abs(np.array([frame.bap for _, frame in example("fetch").stream()]) - fetch.bap).max() <= 1


@pytest.mark.parametrize("frames", [0, 40, 110, 200, 340])
def test_a_restored_checkpoint_gives_the_frames_of_the_uninterrupted_run(fetch, frames):
    simulation = example("fetch")
    for _ in range(frames):
        simulation.step()
    checkpoint = simulation.checkpoint()
    for _ in range(2):
        simulation.move("cup", (0, 1, 0.4))
        simulation.assign([walk_to(-1, -1), do("say", "Talk", Text="No.") | {"AvatarID": "other"}])
        simulation.step(1.0)
        simulation.restore(checkpoint)
    again = simulation.run()["main"]
    assert np.array_equal(again.bap, fetch.bap) and np.array_equal(again.fap, fetch.fap)
    assert again.report == fetch.report and np.array_equal(again.audio.samples, fetch.audio.samples)


def test_a_gesture_takes_the_free_hand(agent):
    take = do("take", "Object/PickUP", TargetID="cup", Hand="Right")
    wave = do(
        "wave",
        "Talk",
        "take:PositioningFinished",
        BML='<bml><gesture lexeme="wave" start="0" end="2"/></bml>',
    )
    performance = run(agent, take, wave, objects=TABLE)
    pose, frame = posed(performance), frame_at(performance, "wave:start")
    assert (
        np.ptp(pose.position("l_wrist")[frame:, 1]) > 0.3
        and np.ptp(pose.position("r_wrist")[frame:, 1]) < 0.03
    )


def test_a_marker_in_speech_starts_an_instruction(agent):
    talk = do("talk", "Talk", BML='<bml><speech id="s">Follow me <tm id="go"/> now</speech></bml>')
    performance = run(agent, talk, walk_to(0, 1, after="talk:go"))
    assert times(performance)["walk:start"] == approx(performance.markers["s:go"] + 0.06, abs=0.03)


def test_talk_that_is_ended_falls_silent(agent):
    performance = run(
        agent, do("talk", "Talk", until="talk:start + 1.5", Text="One two three four five. " * 5)
    )
    assert performance.audio.duration < 1.6 and max(w["start"] for w in performance.report["words"]) < 1.5


def test_one_file_drives_several_avatars_of_their_own_heights(agent):
    simulation = Simulation(agent=agent)
    avatars = {"ada": {"height": 1.5}, "ben": {"character": "victor", "height": 1.9, "position": [2, 0, 0]}}
    walks = [
        walk_to(0, 2) | {"AvatarID": "ada"},
        walk_to(2, 3, id="b", after="walk:end") | {"AvatarID": "ben"},
    ]
    simulation.assign({"avatars": avatars, "instructions": walks})
    ada, ben = simulation.run().values()
    assert [posed(each).position("skull_tip")[0, 1] for each in (ada, ben)] == approx([1.5, 1.9], abs=0.01)
    assert root(ben)[frame_at(ada, "walk:end")] == approx((2, 0)) and root(ben)[-1] == approx(
        (2, 3), abs=0.01
    )


def test_mosims_own_json_is_mirrored(agent):
    place = {"ID": "t", "Position": {"X": 1.0, "Y": 0, "Z": 2}, "Rotation": {"X": 0, "Y": 0, "Z": 0, "W": 1}}
    geometry = {
        "ParentObjectID": "",
        "ParentToConstraint": place,
        "RotationConstraint": None,
        "WeightingFactor": 0,
    }
    walk = do("w", "Locomotion/Walk", constraints=[{"ID": "t", "GeometryConstraint": geometry}], TargetID="t")
    simulation = Simulation(agent=agent)
    simulation.assign(json.dumps([walk | {"Action": None, "__isset": {"Properties": True}}], indent="\t"))
    assert root(simulation.run()["main"])[-1] == approx((-1, 2), abs=0.01)


def test_json_may_escape_any_character(agent):
    assert Simulation(agent=agent).assign(json.dumps([do("\U0001f642é", "Pose/Idle")])) == ["\U0001f642é"]


def test_a_part_goes_with_its_object_in_the_glb(agent):
    cup = TABLE["cup"] | {"position": [0, 0.4, 0.05], "objects": {"straw": {"position": [0, 0.1, 0]}}}
    objects = {"stand": {"position": [-0.2, 0, 0.4], "turn": 30, "scale": [1, 2, 1], "objects": {"cup": cup}}}
    take = do("take", "Object/PickUP", TargetID="cup", Hand="Right")
    performance = run(agent, take, walk_to(1, 1, after="take:PositioningFinished"), objects=objects)
    gltf = parse_gltf(encode_glb(performance._recording, performance._stage), "made")
    clip, names = gltf.json["animations"][0], [node.get("name") for node in gltf.nodes]
    tracks = {
        names[each["target"]["node"]]: gltf.floats(clip["samplers"][each["sampler"]]["output"])
        for each in clip["channels"]
        if each["target"]["path"] == "translation"
    }
    stand = gltf.world_matrices()[names.index("stand")]
    shown = tracks["cup"] @ stand[:3, :3].T + stand[:3, 3]
    assert (
        np.linalg.norm(shown[-1] - posed(performance).position("r_wrist")[-1]) < 0.17
        and "straw" not in tracks
    )


def test_files_must_stay_within_the_folder_given(agent, tmp_path):
    (tmp_path / "outside.xml").write_text("<bml/>")
    (tmp_path / "project").mkdir()
    with pytest.raises(GretaError, match="outside the project"):
        Simulation(agent=agent, within=tmp_path / "project").assign(do("t", "Talk", File="../outside.xml"))


@pytest.mark.parametrize("dt", [0, -1, float("nan"), float("inf")])
def test_a_step_must_have_a_length(agent, dt):
    with pytest.raises(GretaError, match="dt is"):
        start(agent, walk_to(0, 1)).step(dt)


def test_run_writes_one_output_for_each_avatar_and_streams_them(tmp_path):
    walks = [walk_to(x, 0.5, id=name) | {"AvatarID": name} for x, name in enumerate(("ada", "../ben"))]
    (tmp_path / "two.txt").write_text(json.dumps(walks))
    assert (
        CliRunner().invoke(command, [str(tmp_path / "two.txt"), "-o", str(tmp_path / "out")]).exit_code == 0
    )
    assert sorted(path.name for path in (tmp_path / "out").glob("*.bap")) == ["two-.._ben.bap", "two-ada.bap"]
    lines = CliRunner().invoke(command, ["-", "--stream"], input=json.dumps(walks)).stdout.splitlines()
    assert [json.loads(line)["avatar"] for line in lines[:2]] == ["ada", "../ben"]
    assert len(lines) == 2 * round(json.loads((tmp_path / "out/two-ada.json").read_text())["duration"] * 25)


def test_run_never_overwrites_its_input_or_takes_a_report_for_one(tmp_path):
    text = json.dumps([walk_to(0, 0.5)])
    (tmp_path / "walk.json").write_text(text)
    for _ in range(2):
        assert CliRunner().invoke(command, [str(tmp_path), "-o", str(tmp_path)]).exit_code == 0
    assert (tmp_path / "walk.json").read_text() == text
    assert sorted(path.name for path in tmp_path.glob("*.json")) == ["walk-out.json", "walk.json"]


def test_a_fault_in_a_file_names_its_line_and_strict_refuses_a_failure(tmp_path):
    (tmp_path / "a.yaml").write_text("- ID: a\n  MotionType: Pose/Idle\n  Properties:\n    Speed: 1\n")
    result = CliRunner().invoke(command, [str(tmp_path / "a.yaml")])
    assert result.exit_code == 1 and "a.yaml:4: error" in result.stderr
    (tmp_path / "b.yaml").write_text("- {MotionType: Pose/Idle, StartCondition: 'x:end'}")
    assert (
        CliRunner().invoke(command, [str(tmp_path / "b.yaml"), "--strict", "-o", str(tmp_path)]).exit_code
        == 1
    )
    assert not list(tmp_path.glob("*.bap"))
