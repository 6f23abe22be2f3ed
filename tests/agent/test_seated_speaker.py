"""One character who speaks from a seat."""

import json

import numpy as np
import pytest
from pytest import approx

from greta import Agent, GretaError, LiveAgent
from greta.live.ticker import ManualClock
from tests.mmu.seats import ROOMS, depths, limb
from tests.motion import body_faults, world
from tests.runtime.test_same_frames import block, live, shift, simulated, talk


@pytest.fixture
def seated(tmp_path):
    def make(room, character="camille", **options):
        (tmp_path / "room.yaml").write_text(json.dumps({"version": 1, "objects": ROOMS[room][1]}))
        agent = Agent(character, scene=tmp_path / "room.yaml", **options)
        agent.sit_on("seat")
        return agent

    return make


def over_thighs(performance, side):
    """On each frame, the gap between a hand and the nearer thigh."""
    hand, radii = limb(performance, "hand", side)
    thighs = [limb(performance, "thigh", each) for each in "lr"]
    gaps = [np.linalg.norm(hand[:, :, None] - c[:, None], axis=-1) - r - radii[:, None] for c, r in thighs]
    return np.min(gaps, axis=(0, 2, 3))


def test_all_three_drivers_give_the_same_seated_frames(seated):
    document = block('<gesture id="g" lexeme="wave" start="0.3"/>')
    offline = seated("desk", idle=False).perform(document)
    frames, in_talk = (
        np.hstack([offline.fap, offline.bap]),
        simulated(seated("desk", idle=False), talk(document)),
    )
    assert world(offline).position("l_hip")[:, 1] == approx(0.53, abs=0.01)
    assert np.array_equal(np.hstack([in_talk.fap, in_talk.bap])[: len(frames)], frames)
    assert np.array_equal(live(seated("desk", idle=False), document, len(frames)), frames)


@pytest.mark.parametrize("character", ["camille", "victor"])
def test_hands_rest_on_the_desk_or_else_on_the_lap(seated, character):
    wait = block('<wait id="w" duration="1"/>')
    at_desk = seated("desk", character).perform(wait)
    for side in "lr":
        tip, wrist = (world(at_desk).position(f"{side}_{joint}") for joint in ("middle_tip", "wrist"))
        assert tip[:, 2].min() > 0.35 and wrist[:, 1].max() < 0.82
        thumb = world(at_desk).position(f"{side}_thumb_tip")
        assert np.minimum(tip, thumb)[:, 1] == approx(0.77, abs=0.02)
    for room in ("box", "sofa", "bar"):
        assert over_thighs(seated(room, character).perform(wait), "l") == approx(0.01, abs=0.025)


@pytest.mark.parametrize(("room", "character"), [("desk", "camille"), ("desk", "victor"), ("sofa", "victor")])
def test_gestures_clear_the_desk_and_the_thighs(seated, room, character, judge):
    agent = seated(room, character)
    names = [each.name for each in agent._preparer.character.libraries.gestures if each.kind != "rest"]
    performance = agent.say(" ".join(f"[gesture:{name}] And then there was that." for name in names[::10]))
    found = depths(performance)
    assert max(found[part].max() for part in ("hand", "thumb", "forearm")) < 0.015
    assert min(over_thighs(performance, side).min() for side in "lr") > -0.015
    assert body_faults(judge, performance.bap) == []


def test_a_seated_body_is_alive_but_shifts_no_weight(seated):
    performance = seated("chair").perform(block('<wait id="w" duration="45"/>'))
    body = world(performance)
    travel = {
        joint: np.ptp(body.position(joint), axis=0).max() for joint in ("l_hip", "r_toe_tip", "skull_tip")
    }
    assert travel["l_hip"] < 0.005 and travel["r_toe_tip"] < 0.003 and travel["skull_tip"] > 0.03
    assert "legs" not in {movement["part"] for movement in performance.report["movements"]}
    assert max(depths(performance)[part].max() for part in ("trunk", "arm")) < 0.015


def test_it_stands_up_and_sits_down_again_in_later_requests(seated):
    agent = seated("desk")
    up, down = (world(agent.perform(block(shift(stance)))) for stance in ("STANDING", "SITTING"))
    assert up.position("l_hip")[-1, 1] > 0.82
    assert down.position("l_hip")[[0, -1]] == approx(up.position("l_hip")[[-1, 0]], abs=0.02)


def test_a_live_agent_keeps_its_seat_when_it_is_cut_off_or_changes_character(seated):
    clock, frames = ManualClock(), []
    with LiveAgent(seated("desk"), clock=clock) as agent:
        agent.subscribe(lambda frame: frames.append(frame.bap), "frame")
        replacing = block('<gesture id="g" lexeme="wave"/>').replace('id="b"', 'id="b" composition="REPLACE"')
        for act in (
            lambda: agent.submit(replacing),
            agent.interrupt,
            lambda: agent.switch_character("victor"),
        ):
            act()
            for _ in range(8):
                clock.advance(0.3)
                agent.step()
    for character, frame in (("camille", frames[100]), ("victor", frames[-1])):
        skeleton = Agent(character)._preparer.character.body.skeleton
        assert skeleton.pose(frame[None]).position("l_hip")[0, 1] == approx(0.535, abs=0.015)


def test_an_unknown_seat_changes_nothing(seated):
    agent = seated("box")
    with pytest.raises(GretaError, match='Did you mean "seat"'):
        agent.sit_on("sat")
    assert world(agent.say("Hi.")).position("l_hip")[0, 1] < 0.6
    agent.sit_on(None)
    assert world(agent.say("Hi.")).position("l_hip")[0, 1] > 0.8
