"""A Talk shares the body with the instructions around it."""

import numpy as np
from pytest import approx

from greta import Simulation
from greta.mmu import Unit
from tests.motion import signal, world
from tests.runtime.test_same_frames import block, shift, talk


def after_reaching(target, hand, document):
    simulation = Simulation("examples/work/kitchen.yaml", idle=False)
    reach = {"MotionType": "Pose/Reach", "Properties": {"TargetID": target, "Hand": hand}}
    simulation.assign(
        [
            {"ID": "walk", "MotionType": "Locomotion/Walk", "Properties": {"TargetID": target}},
            {"ID": "reach", "StartCondition": "walk:end", **reach},
            talk(document, StartCondition="reach:end"),
        ]
    )
    return simulation.run()["main"]


def test_a_crouch_is_not_added_to_that_of_a_reach():
    performance = after_reaching("crate", "Both", block(shift("CROUCHING")))
    assert signal(performance, "shift")["status"] == "dropped" and performance.diagnostics
    assert world(performance).position("HumanoidRoot")[:, 1].min() > 0.3


def test_a_hand_that_has_reached_comes_along_when_a_talk_walks_off():
    performance = after_reaching("cup", "Right", block('<locomotion id="l" target="shelf"/>'))
    wrist, shoulder = (world(performance).position(joint)[-1] for joint in ("r_wrist", "r_shoulder"))
    assert not performance.diagnostics and wrist[::2] == approx(shoulder[::2], abs=0.2)


def test_a_silent_talk_that_is_ended_leaves_the_speech_of_another_alone():
    words = "One two three four five six seven eight nine ten"
    simulation = Simulation()
    nod = talk(block('<head id="h" lexeme="NOD" end="3"/>'), ID="nod", EndCondition="nod:start + 1")
    simulation.assign([nod, {"MotionType": "Talk", "Properties": {"Text": words}}])
    assert [word["text"] for word in simulation.run()["main"].report["words"]] == words.split()


class Brief(Unit):
    motion_type = "Brief"

    def step(self, body):
        return body.time > 0.2 * len(self.instruction.id)


class Lean(Unit):
    motion_type = "Lean"

    def step(self, body):
        body.set_joint("vl5", x=0.5)
        return body.time > 2


def test_no_unit_misses_a_frame_when_a_parent_becomes_a_mere_group():
    simulation = Simulation(units=[Brief, Lean], idle=False)
    parent = {
        "ID": "group",
        "MotionType": "Brief",
        "Instructions": [{"ID": "the_child", "MotionType": "Brief"}],
    }
    first = [{"ID": name, "MotionType": "Brief"} for name in "ab"]
    simulation.assign([*first, parent, {"MotionType": "Lean"}])
    spine = world(simulation.run()["main"]).rotation("vl5")[1:45]
    assert np.ptp(spine, axis=0).max() < 1e-3
