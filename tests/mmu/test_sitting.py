"""Sitting down on real seats and getting up, judged by geometry on the frames."""

import re
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from greta import GretaError, Simulation
from greta.body.floor import triangles_of
from greta.rigs.glb_builder import VERTICES, GlbBuilder
from tests.mmu.seats import ROOMS, box, chair, depths, desk, do, frame_of, limb, run, script, sliding
from tests.motion import body_faults, world

SHORT, TALL = {"character": "camille", "height": 1.5}, {"character": "victor", "height": 1.9}
AWAY = {"position": [1.8, 0, 1.8]}
SIT, STAND = do("sit", "Pose/Sit", TargetID="seat"), do("up", "Pose/Stand", "sit:end + 0.5")
SOFT_M = 0.04  # Flesh and cushions give.
BOX, DESK = ROOMS["box"][1], ROOMS["desk"][1]


def heading(performance, joint="HumanoidRoot"):
    ahead = world(performance).rotation(joint)[..., 2]
    return np.degrees(np.arctan2(ahead[:, 0], ahead[:, 2]))


def height(performance):
    return world(performance).position("l_hip")[:, 1]


def deepest(performance, frames=slice(None)):
    return max(depth[frames].max() for depth in depths(performance).values())


def reasons(performance):
    return [event["reason"] for event in performance.report["events"] if event["type"] == "abort"]


@pytest.mark.parametrize("who", [SHORT, TALL], ids=["short", "tall"])
@pytest.mark.parametrize("room", ROOMS)
def test_anyone_sits_down_on_any_seat_and_gets_up_without_passing_through_it(room, who, judge):
    top, objects = ROOMS[room]
    performance = run(objects, {"a": who | AWAY}, SIT, STAND)["a"]
    assert performance.diagnostics == ()
    seated, body = frame_of(performance, "sit", "end"), world(performance)
    centres, radii = limb(performance, "thigh", "l")
    assert (centres[seated, :2, 1] - radii[:2]).min() == approx(top, abs=0.025)
    assert abs(body.position("HumanoidRoot")[seated, 2]) < 0.2
    assert heading(performance)[seated] == approx(-30 if room == "chair" else 0, abs=2)
    assert deepest(performance) < SOFT_M
    assert min(body.position(f"l_{part}")[:, 1].min() for part in ("heel", "toe_tip")) > -0.005
    assert sliding(performance) < 0.003
    assert height(performance)[-1] == approx(height(performance)[0], abs=0.02)
    assert body_faults(judge, performance.bap) == []


@pytest.mark.parametrize(("room", "under_feet"), [("box", 0), ("sofa", 0), ("desk", 0), ("bar", 0.36)])
def test_seated_feet_are_on_the_floor_or_on_a_rung(room, under_feet):
    performance = run(ROOMS[room][1], {"a": {"sit": "seat"}}, do("hi", "Talk", Text="Hi."))["a"]
    toes = world(performance).position("l_metatarsal")
    assert toes[:, 1] - performance._stage.skeleton.points["l_metatarsal"][1] == approx(under_feet, abs=0.01)
    assert np.ptp(toes, axis=0).max() < 0.003


def test_timing_and_lean_are_those_of_captured_people():
    from fitting.capture import CLIPS, performed
    from fitting.sitting import captured_transfers, transfers

    if not CLIPS.is_dir():
        pytest.skip("the captured clips are not here")
    performance = run(BOX, {"a": AWAY}, SIT, do("up", "Pose/Stand", "sit:end + 2"))["a"]
    ours, theirs = (
        list(transfers(performed(performance.bap, performance._stage.skeleton))),
        captured_transfers(),
    )
    assert [each.rises for each in ours] == [False, True]
    for own in ours:
        figures = [
            (np.ptp(each.height_span), np.ptp(each.travel_span), each.lean_span[1], each.lean / each.depth)
            for each in (own, *(each for each in theirs if each.rises == own.rises))
        ]
        low, high = np.percentile(figures[1:], [15, 85], axis=0)
        assert (low < figures[0]).all() and (figures[0] < high).all()


def test_a_sofa_has_a_place_for_each_and_a_chair_for_one():
    avatars = {"a": {"sit": "seat"}, "b": AWAY, "c": {"position": [-1.8, 0, 1.8]}}
    sits = [do(name, "Pose/Sit", avatar=name, TargetID="seat") for name in "bc"]
    sitters = run(ROOMS["sofa"][1], avatars, *sits).values()
    places = sorted(world(each).position("HumanoidRoot")[-1, 0] for each in sitters)
    assert np.diff(places).min() > 0.5 and all(height(each)[-1] < 0.45 for each in sitters)
    del avatars["a"]
    assert reasons(run(BOX, avatars, *sits)["c"])[-1] == '"seat" is taken by "b"'


@pytest.mark.parametrize(
    ("objects", "words"),
    [
        ({"seat": box((0.5, 1.2, 0.5), (0, 0.6, 0))}, "too high to sit on: its top is at 1.20 m"),
        ({"seat": box((0.5, 0.1, 0.5), (0, 0.05, 0))}, "too low to sit on: its top is at 0.10 m"),
        ({"seat": box((0.1, 0.5, 0.1), (0, 0.25, 0))}, "no level top"),
        ({"seat": {"position": [0, 0, 0]}}, "is a point"),
        ({"seat": chair(turn=90), "bin": box((1, 0.7, 0.5), (0, 0.35, 0.55))}, 'no room .* for "bin"'),
        (BOX | {"bag": box((0.3, 0.2, 0.3), (0, 0.55, 0))}, 'no room .* for "bag"'),
    ],
)
def test_a_seat_that_will_not_do_is_refused_with_the_reason(objects, words):
    with pytest.raises(GretaError, match=rf"instructions:\d+: error: .*{words}"):
        run(objects, {"a": {"sit": "seat"}}, STAND)
    with pytest.raises(GretaError, match=words):
        run(objects, {"a": AWAY}, SIT, strict=True)


def test_an_unknown_or_taken_seat_is_an_error():
    with pytest.raises(GretaError, match=r'no seat "sat" in the scene\. Did you mean "seat"'):
        run(BOX, {"a": {"sit": "sat"}}, SIT)
    with pytest.raises(GretaError, match='Did you mean "seat"'):
        run(BOX, {"a": AWAY}, do("sit", "Pose/Sit", TargetID="sat"))
    with pytest.raises(GretaError, match='"seat" is taken by "a"'):
        run(BOX, {"a": {"sit": "seat"}, "b": {"sit": "seat"}}, SIT)


def test_a_chair_with_arms_at_a_desk_cannot_be_got_into_or_out_of():
    objects = {"seat": chair(arms=True, turn=90), "desk": desk(0.65)}
    assert "no way onto" in reasons(run(objects, {"a": AWAY}, SIT)["a"])[0]
    assert "no way off" in reasons(run(objects, {"a": {"sit": "seat"}}, do("up", "Pose/Stand"))["a"])[0]


@pytest.mark.parametrize("room", ["box", "desk", "sofa"])
def test_someone_seated_gets_up_to_walk(room):
    walk = do("go", "Locomotion/Walk", TargetID="spot")
    performance = run(ROOMS[room][1] | {"spot": {"position": [-2, 0, -1.5]}}, {"a": {"sit": "seat"}}, walk)[
        "a"
    ]
    root = world(performance).position("HumanoidRoot")
    assert root[np.linalg.norm(root[:, ::2] - root[0, ::2], axis=1) > 0.6, 1].min() > 0.78
    assert root[-1, ::2] == approx((-2, -1.5), abs=0.05)
    assert deepest(performance) < SOFT_M and sliding(performance) < 0.003


@pytest.mark.parametrize(
    ("cup", "gets_up"), [((-0.2, 0.5), False), ((-0.1, 0.62), False), ((-0.65, 0.85), True)]
)
def test_what_is_near_is_taken_from_the_seat_and_what_is_far_standing(cup, gets_up, judge):
    objects = DESK | {"cup": {"shape": "cylinder", "size": [0.07, 0.1], "position": [cup[0], 0.8, cup[1]]}}
    take = do("take", "Object/PickUP", TargetID="cup", Hand="Right", FinishWithGoal=True)
    performance = run(objects, {"a": {"sit": "seat"}}, take)["a"]
    assert performance.diagnostics == () and body_faults(judge, performance.bap) == []
    assert (height(performance).max() > 0.8) == gets_up
    if not gets_up:
        assert np.ptp(world(performance).position("HumanoidRoot"), axis=0).max() < 0.005
        assert world(performance).position("r_wrist")[:, 1].min() > 0.76


def test_from_one_seat_to_another_with_a_load():
    objects = BOX | {
        "other": chair(turn=90, position=[2, 0, 0]),
        "shelf": box((0.3, 0.7, 0.3), (-0.5, 0.35, 0.3)),
    }
    objects["cup"] = {"shape": "cylinder", "size": [0.07, 0.1], "position": [-0.42, 0.75, 0.3]}
    take = do("take", "Object/PickUP", TargetID="cup", Hand="Right", FinishWithGoal=True)
    performance = run(
        objects, {"a": {"sit": "seat"}}, take, do("sit", "Pose/Sit", "take:end", TargetID="other")
    )["a"]
    assert performance.diagnostics == ()
    assert world(performance).position("HumanoidRoot")[-1] == approx((2, 0.54, 0), abs=0.08)


@pytest.mark.parametrize(("seconds", "sits"), [(2, False), (6.6, True)])
def test_a_sit_that_is_aborted_stops_on_the_way_or_comes_to_its_end(seconds, sits, judge):
    simulation = Simulation()
    simulation.assign(script(BOX, {"a": AWAY}, SIT))
    simulation.step(0.04)
    while simulation.time < seconds:
        simulation.step()
    simulation.abort()
    for _ in range(60):
        simulation.step()
    performance = simulation.performances()["a"]
    assert (height(performance)[-1] < 0.6) == sits and sliding(performance) < 0.003


def test_someone_seated_turns_trunk_and_head_to_a_person_at_the_side():
    avatars = {"a": {"sit": "seat"}, "b": {"position": [1.5, 0, 0]}}
    looks = do("look", "Pose/Gaze", TargetID="b"), do("hi", "Talk", Text="Hello there.")
    performance = run(BOX, avatars, *looks)["a"]
    hips, chest, head = (heading(performance, joint)[-1] for joint in ("HumanoidRoot", "vt6", "skullbase"))
    assert abs(hips) < 1 and 20 < chest < 45 and head == approx(90, abs=8)


@pytest.mark.parametrize("start", [{"position": [0.03, 0, 0.42]}, {"position": [0.3, 0, 0.6], "turn": 200}])
def test_the_stance_of_bml_takes_the_seat_that_is_there(start):
    shift = '<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b"><postureShift id="p">'
    shift += '<stance type="SITTING"/></postureShift></bml>'
    objects = {"seat": chair(0.36, turn=90)}
    performance = run(objects, {"a": start}, do("sit", "Talk", Document=shift))["a"]
    assert world(performance).position("HumanoidRoot")[-1] == approx((0, 0.45, 0), abs=0.06)
    assert deepest(performance) < SOFT_M and sliding(performance) < 0.003


def test_a_chair_that_is_one_mesh_is_sat_on_as_its_parts_are(tmp_path):
    parts = run({"seat": chair(arms=True, turn=125)}, {"a": AWAY}, SIT)["a"]
    builder, scene = GlbBuilder(), parts._stage.scene
    points = builder.add_accessor(np.vstack([*map(triangles_of, scene.objects)]).reshape(-1, 3), VERTICES)
    builder.add(
        "nodes", {"mesh": builder.add("meshes", {"primitives": [{"attributes": {"POSITION": points}}]})}
    )
    (tmp_path / "chair.glb").write_bytes(builder.encode())
    (tmp_path / "room.yaml").write_text("version: 1\nobjects: {seat: {mesh: chair.glb}}")
    mesh = run({}, {"a": AWAY}, SIT, scene=tmp_path / "room.yaml")["a"]
    assert heading(mesh)[-1] == approx(35, abs=2)
    assert world(mesh).position("l_hip")[-1] == approx(world(parts).position("l_hip")[-1], abs=0.03)
    assert max(depth.max() for depth in depths(mesh, scene).values()) < SOFT_M


def test_a_walker_goes_round_the_legs_of_someone_seated():
    objects = BOX | {"spot": {"position": [-2, 0, 0.6]}}
    walk = do("go", "Locomotion/Walk", avatar="b", TargetID="spot")
    sitter, walker = run(objects, {"a": {"sit": "seat"}, "b": {"position": [2, 0, 0.6]}}, walk).values()
    toe, path = world(sitter).position("l_toe_tip")[0], world(walker).position("HumanoidRoot")
    assert np.linalg.norm((path - toe)[:, ::2], axis=1).min() > 0.25


def test_the_file_in_the_manual_is_performed():
    manual = (Path(__file__).parents[2] / "docs/sitting.md").read_text("utf-8")
    simulation = Simulation()
    simulation.assign(re.search("```yaml\n(.*?)```", manual, re.DOTALL)[1])
    bob = simulation.run()["bob"]
    assert not simulation.diagnostics
    assert abs(heading(bob)[frame_of(bob, "sit", "end")]) == approx(180, abs=2)
