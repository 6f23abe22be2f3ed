"""The agents of a hub see each other move, and handle the same objects."""

import json
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from greta.body.footsteps import Placement
from greta.live.hub import Hub
from greta.live.ticker import ManualClock
from greta.runtime.preparer import Preparer
from tests.live.stepped_agent import SteppedAgent
from tests.mmu.working import peak_acceleration
from tests.motion import bml, degrees_between

ROOM = """version: 1
objects:
  stand: {shape: box, size: [0.2, 0.9, 0.2], position: [0, 0.45, 0.45]}
  cup: {shape: cylinder, size: [0.07, 0.1], position: [0, 0.95, 0.45]}
  spot: {position: [-2, 0, 2]}
"""
BOB = Placement(0, 0.9, np.pi)  # Across the stand from main, facing it.
SIT = '<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b"><postureShift id="p" start="0">'
SIT += '<stance type="SITTING"/></postureShift></bml>'


def order(motion_type, **properties):
    return json.dumps([{"MotionType": motion_type, "Properties": properties}])


def in_bobs_frame(point):
    return np.array([-point[0], point[1], 0.9 - point[2]])


def sight(live):
    """The left eye's place and direction on the last frame."""
    pose, (yaw, pitch) = live.pose, live.fap[-1, [22, 24]] * 1e-5
    local = (np.sin(yaw) * np.cos(pitch), -np.sin(pitch), np.cos(yaw) * np.cos(pitch))
    return pose.position("l_eyeball_joint")[-1], pose.rotation("skullbase")[-1] @ local


@pytest.fixture
def pair(tmp_path):
    (tmp_path / "room.yaml").write_text(ROOM)
    clock = ManualClock()
    hub = Hub.of(Preparer.of("default", idle=False, scene=tmp_path / "room.yaml"), clock=clock)
    return hub, SteppedAgent(hub.main, clock), SteppedAgent(hub.add("bob", "victor", BOB), clock)


@pytest.mark.parametrize("how", ["look_at", "document", "instruction"])
def test_an_agent_looks_at_where_another_has_walked(pair, how):
    _, main, bob = pair
    if how == "look_at":
        main.agent.look_at("bob")
    elif how == "instruction":
        main.agent.submit(order("Pose/Gaze", TargetID="bob"))
    main.run(2)
    bob.finish(bob.agent.submit(order("Locomotion/Walk", TargetID="spot")))
    if how == "document":
        main.agent.submit(bml('<gaze id="g" target="bob" start="0" end="4"/>'))
    main.run(2)
    eye, direction = sight(main)
    bobs_eye = in_bobs_frame(bob.pose.position("l_eyeball_joint")[-1])  # That turn is its own inverse.
    assert bobs_eye[::2] == approx((-2, 2), abs=0.15)
    assert degrees_between(direction, bobs_eye - eye) < 3


def test_an_agent_points_at_where_another_has_walked(pair):
    _, main, bob = pair
    bob.finish(bob.agent.submit(order("Locomotion/Walk", TargetID="spot")))
    main.agent.submit(bml('<pointing id="p" target="bob" mode="RIGHT_HAND" start="0" end="6"/>'))
    main.run(3)
    knuckle, tip = (main.pose.position(name)[-1] for name in ("r_index1", "r_index_tip"))
    assert (
        degrees_between(tip - knuckle, in_bobs_frame(bob.pose.position("l_eyeball_joint")[-1]) - knuckle) < 6
    )


def test_the_gaze_goes_down_with_one_who_sits(pair):
    _, main, bob = pair
    main.agent.look_at("bob")
    bob.finish(bob.agent.submit(SIT))
    main.run(2)
    eye, direction = sight(main)
    assert direction[1] < -0.1
    assert degrees_between(direction, in_bobs_frame(bob.pose.position("l_eyeball_joint")[-1]) - eye) < 4


def test_two_agents_have_one_cup(pair):
    _, main, bob = pair
    cup = np.array([0, 0.95, 0.45])

    def seen_by(live, start):
        return (live.frames[-1].objects["cup"] @ np.append(start, 1))[:3]

    for taker in (bob, main):
        taker.finish(taker.agent.submit(order("Object/PickUp", TargetID="cup", Hand="Right")))
        main.run(2)
        by_main, by_bob = seen_by(main, cup), seen_by(bob, in_bobs_frame(cup))
        assert by_bob == approx(in_bobs_frame(by_main), abs=0.005)
        held_at = by_bob if taker is bob else by_main
        assert np.linalg.norm(held_at - taker.pose.position("r_wrist")[-1]) < 0.13
        assert np.linalg.norm(by_main - cup) > 0.05
        if taker is bob:
            bob.finish(
                bob.agent.submit(order("Object/Move", SubjectID="cup", TargetID="stand", Hand="Right"))
            )
            bob.finish(bob.agent.submit(order("Object/Release", Hand="Right")))


def test_an_agent_that_is_sent_a_scene_has_objects_of_its_own(pair):
    _, main, bob = pair
    bob.finish(bob.agent.submit(Path(__file__).parents[2] / "examples/work/fetch.yaml"))
    assert "cup" in bob.frames[-1].objects and main.frames[-1].objects == {}


def test_a_walk_to_an_agent_that_leaves_fails_with_its_cause(pair):
    hub, main, _ = pair
    hub.add("bob", place=Placement(4, 4))
    going = main.agent.submit(order("Locomotion/Walk", TargetID="bob"))
    main.run(1)
    hub.remove("bob")
    main.finish(going)
    assert "abort" in [event.details["point"] for event in main.feedback("sync", going)]
    assert any('"bob" has left' in warning.message for warning in going.diagnostics)


def test_when_an_agent_leaves_only_the_instruction_that_aimed_at_it_fails(pair):
    hub, main, _ = pair
    main.agent.submit(order("Pose/Gaze", TargetID="bob"))
    talk = main.agent.submit(order("Talk", Text="One two three four five six seven eight."))
    main.run(1)
    hub.remove("bob")
    assert main.finish(talk).details["status"] == "completed" and main.heard_until() > 2
    assert ["has left the scene" in each.details["message"] for each in main.feedback("warning")] == [True]


def test_a_stance_follows_the_last_steps_of_a_walk_that_was_interrupted(pair):
    _, main, _ = pair
    main.agent.submit(order("Locomotion/Walk", TargetID="spot"))
    main.run(1)
    main.agent.interrupt()
    main.finish(main.agent.submit(SIT))
    root, ankle = main.pose.position("HumanoidRoot"), main.pose.position("l_ankle")
    sinking = int(np.argmax(root[:, 1] < root[0, 1] - 0.15))
    assert root[-1, 1] < root[0, 1] - 0.3 and np.ptp(ankle[sinking:], axis=0).max() < 0.02


def test_a_request_that_follows_a_talk_closely_does_not_take_it_for_a_listeners_nod(pair):
    _, main, _ = pair
    main.agent.listen("speaking")
    main.run(0.3)
    talk = main.agent.submit(order("Talk", Text="One two three four five six seven eight."))
    main.run(0.4)
    main.finish(talk, main.agent.submit(bml('<head lexeme="nod"/>')))
    assert main.heard_until() > 2.5


def test_speech_that_a_talk_cuts_off_ends_as_interrupted(pair):
    _, main, _ = pair
    said = main.agent.say("One two three four five six seven eight nine ten eleven twelve.")
    main.run(2)
    talk = main.agent.submit(order("Talk", Text="Stop."))
    assert main.finish(said, talk).details["status"] == "completed"
    assert said.ending.details["status"] == "interrupted" and "twelve" not in said.ending.details["spoken"]


def offered(main):
    giving = main.agent.submit(order("Object/Handover", SubjectID="cup", TargetID="bob"))
    for _ in range(100):
        main.run(0.1)
        if "Offered" in [event.details["point"] for event in main.feedback("sync", giving)]:
            return giving
    raise AssertionError("the cup was not held out")


def bobs_gap_to_the_cup(bob):
    cup = bob.frames[-1].objects["cup"] @ np.append(in_bobs_frame([0, 0.95, 0.45]), 1)
    return np.linalg.norm(cup[:3] - bob.pose.position("r_wrist")[-1])


@pytest.mark.parametrize("told_after", [None, 0, 1.5])
def test_a_live_agent_takes_a_cup_that_is_held_out_whether_or_not_it_is_told_to(pair, told_after):
    _, main, bob = pair
    giving = offered(main)
    if told_after is not None:
        main.run(told_after)
        taking = bob.agent.submit(order("Object/PickUp", TargetID="cup", Hand="Right"))
        assert bob.finish(taking).details["status"] == "completed"
    assert main.finish(giving).details["status"] == "completed" and not giving.diagnostics
    main.run(2)
    assert bobs_gap_to_the_cup(bob) < 0.15 and not bob.feedback("warning")
    assert peak_acceleration(bob.pose.position("r_wrist"), 25) < 45


def test_a_live_receiver_first_finishes_its_own_work(pair):
    _, main, bob = pair
    giving = offered(main)
    talk = bob.agent.submit(order("Talk", Text="One two three four five six seven eight."))
    assert bob.finish(talk).details["status"] == "completed" and bobs_gap_to_the_cup(bob) > 0.2
    assert main.finish(giving).details["status"] == "completed" and bobs_gap_to_the_cup(bob) < 0.15


def test_a_live_receiver_draws_back_when_the_giver_is_interrupted(pair):
    _, main, bob = pair
    offered(main)
    rest = bob.pose.position("r_wrist")[-1]
    for _ in range(50):
        main.run(0.08)
        if reached := np.linalg.norm(bob.pose.position("r_wrist")[-1] - rest) > 0.05:
            break
    main.agent.interrupt()
    main.run(4)
    assert reached and bobs_gap_to_the_cup(bob) > 0.3
    assert bob.pose.position("r_wrist")[-1] == approx(rest, abs=0.03)


def test_a_live_receiver_draws_back_when_the_giver_is_removed(pair):
    hub, main, bob = pair
    giving = bob.agent.submit(order("Object/Handover", SubjectID="cup", TargetID="main"))
    bob.run(0.1)
    rest = main.pose.position("r_wrist")[-1]
    for _ in range(200):
        bob.run(0.08)
        if reached := np.linalg.norm(main.pose.position("r_wrist")[-1] - rest) > 0.05:
            break
    assert reached and "Offered" in [event.details["point"] for event in bob.feedback("sync", giving)]
    hub.remove("bob")
    main.run(4)
    assert main.pose.position("r_wrist")[-1] == approx(rest, abs=0.03)


def test_live_agents_see_a_lid_go_with_its_cup(tmp_path):
    (tmp_path / "room.yaml").write_text(ROOM + "  lid: {shape: box, size: 0.02, position: [0, 1.01, 0.45]}")
    clock = ManualClock()
    hub = Hub.of(Preparer.of("default", idle=False, scene=tmp_path / "room.yaml"), clock=clock)
    main, bob = SteppedAgent(hub.main, clock), SteppedAgent(hub.add("bob", "victor", BOB), clock)
    main.finish(main.agent.submit(order("Object/PickUp", TargetID="cup", Hand="Right")))
    for moves in (main.frames[-1].objects, bob.frames[-1].objects):
        assert moves["lid"] == approx(moves["cup"]) and np.abs(moves["cup"] - np.eye(4)).max() > 0.05


def test_two_agents_give_way_to_each_other(tmp_path):
    (tmp_path / "room.yaml").write_text(
        "version: 1\nobjects: {north: {position: [0, 0, 6]}, south: {position: [0, 0, -1]}}"
    )
    clock = ManualClock()
    hub = Hub.of(Preparer.of("default", idle=False, scene=tmp_path / "room.yaml"), clock=clock)
    main = SteppedAgent(hub.main, clock)
    bob = SteppedAgent(hub.add("bob", "victor", Placement(0, 5, np.pi)), clock)
    north = main.agent.submit(order("Locomotion/Walk", TargetID="north"))
    main.run(1)
    main.finish(north, bob.agent.submit(order("Locomotion/Walk", TargetID="south")))
    own, bobs = (each.pose.position("HumanoidRoot")[:, ::2] for each in (main, bob))
    bobs = (0, 5) - bobs
    assert own[-1] == approx((0, 6), abs=0.1) and bobs[-1] == approx((0, -1), abs=0.1)
    assert np.linalg.norm(own - bobs, axis=1).min() > 0.5
    assert np.ptp(own[:, 0]) > 0.15 and peak_acceleration(own, 25) < 5
