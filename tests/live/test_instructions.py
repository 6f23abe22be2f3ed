import json
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from greta import GretaError
from greta.agent.simulation import Simulation
from greta.server.recorder import Recorder
from tests.live.stepped_agent import SteppedAgent
from tests.live.test_presence import speed_faults
from tests.motion import bml

WORK = Path(__file__).parents[2] / "examples" / "work"


def orders(*instructions):
    return json.dumps(instructions)


def walk(target):
    return {"ID": "go", "MotionType": "Locomotion/Walk", "Properties": {"TargetName": target}}


@pytest.fixture
def live():
    return SteppedAgent(scene=WORK / "kitchen.yaml", idle=False)


def test_instructions_run_as_they_do_offline(live, judge):
    offline = Simulation(character="default", idle=False)
    offline.assign(WORK / "fetch.yaml")
    (performance,) = offline.run().values()
    live.run(1)
    ticket = live.agent.submit(WORK / "fetch.yaml")
    assert live.finish(ticket).details["status"] == "completed"
    assert not ticket.diagnostics
    for event in offline.events:
        if not event.reason:
            assert live.sync(ticket, event.instruction)[event.type] - live.start(ticket) == approx(
                event.time, abs=0.1
            )
    assert live.frames[-1].objects["cup"] == approx(performance._recording.moves["cup"][-1], abs=0.02)
    assert ticket.ending.details["spoken"].split() == [word["text"] for word in performance.report["words"]]
    assert live.sounds and not speed_faults(judge, live.bap)


def test_a_recording_has_the_events_of_instructions_in_its_own_time(live):
    live.run(2)
    recorder = Recorder(live.agent)
    live.run(1)
    wait = {"ID": "wait", "MotionType": "Blend", "Properties": {"BlendDuration": 1.5}}
    ticket = live.agent.submit(orders(wait))
    live.finish(ticket)
    events = recorder.recording().report.events
    assert [(e.instruction, e.type) for e in events] == [
        (f"{ticket.id}:wait", kind) for kind in ("start", "end")
    ]
    assert [event.time for event in events] == approx([1, 2.5], abs=0.2)


def test_text_is_spoken_while_the_agent_walks(live):
    going, said = live.agent.submit(orders(walk("cup"))), live.agent.say("Off I go.")
    live.finish(going, said)
    assert live.sounds[0].time < going.ending.time - 0.5
    assert np.linalg.norm(live.pose.position("HumanoidRoot")[-1, [0, 2]]) > 1


def test_an_interrupted_walk_stops_and_later_requests_play_there(live, judge):
    going = live.agent.submit(orders(walk("cup")))
    live.run(1.2)
    live.agent.interrupt()
    live.run(4)
    stopped = live.pose.position("HumanoidRoot")[-1]
    live.agent.switch_character("victor")
    live.finish(live.agent.submit(bml('<gesture id="g" lexeme="wave" start="0"/>'), composition="replace"))
    root = live.pose.position("HumanoidRoot")
    assert going.ending.details["status"] == "interrupted" and np.linalg.norm(stopped[[0, 2]]) > 0.2
    assert root[-1, [0, 2]] == approx(stopped[[0, 2]], abs=0.03)
    assert np.linalg.norm(np.diff(root, axis=0), axis=1).max() * 25 < 2
    assert not speed_faults(judge, live.bap)


def test_an_interruption_takes_back_a_reaching_hand(live, judge):
    reach = {"MotionType": "Pose/Reach", "Properties": {"TargetID": "cup", "Hand": "Right"}}
    live.finish(
        live.agent.submit(orders(walk("cup"))), live.agent.submit(orders(reach), composition="append")
    )
    live.run(1)
    out = np.abs(live.bap[-1] - live.bap[0])[31:47].max()
    live.agent.interrupt()
    live.run(5)
    assert np.abs(live.bap[-1] - live.bap[0])[31:47].max() < 0.05 * out
    assert not speed_faults(judge, live.bap)


def test_a_faulty_instruction_fails_its_request_alone(live):
    bad, good = live.agent.submit(orders(walk("moon"))), live.agent.submit(orders(walk("cup")))
    live.finish(bad, good)
    assert [ticket.ending.details["status"] for ticket in (bad, good)] == ["failed", "completed"]
    assert "moon" in bad.diagnostics[0].message


def test_instructions_cannot_name_a_file_outside_the_project(tmp_path):
    live = SteppedAgent(scene=WORK / "kitchen.yaml", idle=False, project=tmp_path)
    with pytest.raises(GretaError, match="outside"):
        live.agent.submit(json.dumps({"scene": str(WORK / "kitchen.yaml"), "instructions": [walk("cup")]}))
    talk = {"MotionType": "Talk", "Properties": {"File": str(WORK.parent / "greet.xml")}}
    ticket = live.agent.submit(orders(talk))
    assert live.finish(ticket).details["status"] == "failed" and "outside" in ticket.diagnostics[0].message
