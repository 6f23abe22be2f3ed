"""A document moves a body in the same way offline, in a Talk instruction and live."""

import json

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pytest import approx

from greta import Agent, LiveAgent, Simulation
from greta.live.ticker import ManualClock
from greta.performers.tracks.stance import LEGS_FADE_S
from tests.motion import body_faults, world
from tests.performers.test_crossing_hands import ABRUPT, CROSSING, HURRIED, pair

ROOM = """version: 1
objects:
  cup: {shape: cylinder, size: [0.08, 0.1], position: [-1, 0.8, 1.5]}
  spot: {position: [1, 0, 1]}
"""


def block(*behaviours):
    return f'<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b">{"".join(behaviours)}</bml>'


def shift(stance, start=0):
    return f'<postureShift id="shift" start="{start}"><stance type="{stance}"/></postureShift>'


def talk(document, **fields):
    return {"MotionType": "Talk", "Properties": {"Document": document}, **fields}


def timed(template, *names):
    starts = st.integers(0, 30).map(lambda tenths: tenths / 10)
    return st.builds(template.format, name=st.sampled_from(names), start=starts)


BEHAVIOURS = (
    timed('<speech id="s" start="{start}"><text>{name}</text></speech>', "Hello there.", "No, it is huge!"),
    timed('<gesture id="g" lexeme="{name}" start="{start}"/>', "wave", "offer", "across", "beat"),
    timed('<gesture id="g2" lexeme="{name}" start="{start}" mode="LEFT_HAND"/>', "thick", "never"),
    timed('<pointing id="p" target="{name}" start="{start}"/>', "cup", "user"),
    timed('<gaze id="z" target="{name}" start="{start}"/>', "cup", "user"),
    timed('<head id="h" lexeme="{name}" start="{start}"/>', "NOD", "SHAKE"),
    timed('<faceLexeme id="f" lexeme="{name}" start="{start}"/>', "RAISE_BROWS", "OPEN_MOUTH"),
    timed(shift("{name}", "{start}"), "SITTING", "CROUCHING", "LYING"),
    timed('<posture id="o" start="{start}"><stance type="{name}"/></posture>', "SITTING", "CROUCHING"),
    timed('<posture id="a" start="{start}"><pose part="ARMS" lexeme="{name}"/></posture>', "ARMS_CROSSED"),
    timed('<locomotion id="l" target="{name}" start="{start}"/>', "spot", "user"),
)
BLOCKS = st.tuples(*(st.just("") | each for each in BEHAVIOURS)).filter(any).map(lambda some: block(*some))
INTENTIONS = st.builds(
    '<fml-apml><bml><speech id="s"><tm id="a"/>{}<tm id="b"/></speech></bml>'
    '<fml><{} id="i" start="s:a" end="s:b"/></fml></fml-apml>'.format,
    st.sampled_from(["Good morning to you.", "Would you like some?"]),
    st.sampled_from(['performative type="greet"', 'emotion type="joy"', 'performative type="ask"']),
)


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    path = tmp_path_factory.mktemp("scene") / "room.yaml"
    path.write_text(ROOM)
    return path


def simulated(agent, *instructions):
    simulation = Simulation(agent=agent)
    simulation.assign(instructions)
    (performance,) = simulation.run().values()
    return performance


def live(agent, content, count):
    """FAPs beside BAPs."""
    clock, frames = ManualClock(), []
    with LiveAgent(agent, clock=clock) as living:
        living.subscribe(lambda frame: frames.append(np.append(frame.fap, frame.bap)), "frame")
        living.submit(content)
        while len(frames) < count:
            clock.advance(0.3)
            living.step()
    return np.array(frames[:count])


@settings(max_examples=25)
@given(BLOCKS | INTENTIONS, st.integers(0, 99), st.sampled_from([25, 30]), st.booleans())
@example(block(shift("SITTING"), '<gesture id="g" lexeme="wave" start="2"/>'), 0, 25, True)
@example(block(shift("CROUCHING")), 0, 25, False)
def test_every_driver_gives_the_same_frames(room, document, seed, fps, idle):
    def agent():
        return Agent("victor", seed=seed, fps=fps, idle=idle, scene=room)

    offline, talked = agent().perform(document), simulated(agent(), talk(document))
    count = len(offline.bap)
    in_talk = np.hstack([talked.fap, talked.bap])[:count]
    assert np.array_equal(live(agent(), document, count), in_talk)
    assert np.array_equal(live(agent(), json.dumps([talk(document)]), count), in_talk)
    # A file ends at rest, so there idle motion dies away. In the others the body lives on.
    until = max(count - round((LEGS_FADE_S + 0.3) * fps), 0) if idle else count
    assert np.array_equal(np.hstack([offline.fap, offline.bap])[:until], in_talk[:until])


@pytest.mark.parametrize(("stance", "lower_m"), [("CROUCHING", 0.5), ("SITTING", 0.37)])
def test_a_stance_in_a_talk_lowers_the_body_and_lasts_into_the_next(stance, lower_m):
    asking = {"MotionType": "Talk", "StartCondition": "down:end", "Properties": {"Text": "Why did you go?"}}
    performance = simulated(Agent("default"), talk(block(shift(stance)), ID="down"), asking)
    height = world(performance).position("HumanoidRoot")[:, 1]
    assert height[0] - height[-25:] == approx(lower_m, abs=0.06)
    assert performance.diagnostics == ()


def test_an_interviewer_sits_between_a_chair_and_a_desk(tmp_path):
    objects = {
        "chair": {"shape": "box", "size": [0.45, 0.45, 0.45], "position": [0, 0.225, -0.4]},
        "desk": {"shape": "box", "size": [1.4, 0.04, 0.7], "position": [0, 0.73, 0.25]},
    }
    asking = {"MotionType": "Talk", "StartCondition": "sit:end", "Properties": {"Text": "Why did you go?"}}
    script = {
        "version": 1,
        "scene": "desk.yaml",
        "instructions": [talk(block(shift("SITTING")), ID="sit"), asking],
    }
    (tmp_path / "desk.yaml").write_text(json.dumps({"version": 1, "objects": objects}))
    (tmp_path / "sit.yaml").write_text(json.dumps(script))
    performance = Agent().perform(tmp_path / "sit.yaml")
    assert world(performance).position("HumanoidRoot")[-1, 1] < 0.62  # Her seat is 0.45 m high.
    assert world(performance).position("l_hip")[-1, 1:] == approx((0.53, -0.4), abs=0.03)
    assert 0.76 < world(performance).position("l_wrist")[-1, 1] < 0.82  # On the desk.
    assert performance.diagnostics == ()


def test_whoever_sits_stands_up_to_walk(room, judge):
    walk = {"MotionType": "Locomotion/Walk", "StartCondition": "sit:end", "Properties": {"TargetID": "spot"}}
    performance = simulated(Agent("default", scene=room), talk(block(shift("SITTING")), ID="sit"), walk)
    root = world(performance).position("HumanoidRoot")
    on_the_way = root[:, 0] > 0.2
    assert root[:, 1].min() < 0.62 and root[on_the_way, 1].min() > root[0, 1] - 0.06
    assert root[-1, ::2] == approx((1, 1), abs=0.05)
    assert not body_faults(judge, performance.bap)


def test_a_stance_during_a_walk_instruction_is_dropped_and_says_so(room):
    walk = {"MotionType": "Locomotion/Walk", "Properties": {"TargetID": "spot"}}
    performance = simulated(Agent("default", scene=room), walk, talk(block(shift("CROUCHING"))))
    (signal,) = performance.report["signals"]
    assert signal["status"] == "dropped" and "walk" in performance.diagnostics[0].message
    assert np.ptp(world(performance).position("HumanoidRoot")[:, 1]) < 0.08


@pytest.mark.parametrize(
    ("manner", "document"),
    [
        ({}, CROSSING),
        (ABRUPT, pair("write", "never", 0.43)),
        (HURRIED, pair("arms_crossed", "facepalm", 1.14)),
    ],
)
def test_hands_that_cross_in_a_talk_keep_the_limits(manner, document, judge):
    assert not body_faults(judge, simulated(Agent("victor", set=manner), talk(document)).bap)
