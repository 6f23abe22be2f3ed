import numpy as np
import pytest

from greta import Agent
from tests.motion import bml, body_faults, codes, degrees_between, facing, frame_at, line_of_sight, signal


def peaks(values, above):
    return np.count_nonzero(np.diff((values > above) * 1) == 1)


@pytest.mark.parametrize("count", [1, 2, 4])
def test_a_nod_is_made_as_often_as_asked(agent, count):
    _, down = facing(agent.perform(bml(f'<head id="h" lexeme="nod" repetition="{count}"/>')))
    assert peaks(down, 0.45 * down.max()) == count


def test_a_long_span_is_filled_with_nods(agent):
    _, down = facing(agent.perform(bml('<head id="h" lexeme="nod" start="0" end="4"/>')))
    assert peaks(down, 0.25 * down.max()) >= 4


def test_a_tilted_head_can_still_nod(agent):
    elements = ('<head id="a" lexeme="left" start="0" end="4"/>', '<head id="b" lexeme="nod" stroke="2"/>')
    performance = agent.perform(bml(*elements))
    left, down = (angle[frame_at(performance, 2)] for angle in facing(performance))
    assert left > 10 and down > 4


def test_of_two_poses_the_later_gives_way(agent):
    elements = (
        '<head id="a" lexeme="left" start="0" end="3"/>',
        '<head id="b" lexeme="right" start="1" end="6"/>',
    )
    performance = agent.perform(bml(*elements))
    left, _ = facing(performance)
    assert left[frame_at(performance, 2)] > 10 and left[frame_at(performance, 4.5)] < -10
    assert signal(performance, "b")["status"] == "shortened"


def test_all_that_can_move_the_head_at_once_keeps_its_limit(judge):
    elements = (
        '<head id="a" lexeme="Shake_Big" amount="1" start="1" end="1.1"/>',
        '<head id="b" lexeme="left" amount="1" start="1" end="1.1"/>',
        '<gaze id="z" offsetDirection="LEFT" offsetAngle="70" influence="HEAD" start="1" end="1.1"/>',
    )
    performance = Agent(set={"TMP": 1, "PWR": 1, "SPC": 1}).perform(bml(*elements))
    assert body_faults(judge, performance.bap) == []


def test_eyes_lead_the_head_and_the_head_leads_the_torso():
    gaze = '<gaze id="z" offsetDirection="LEFT" offsetAngle="40" influence="TORSO" start="0" relax="3"/>'
    performance = Agent(idle=False, fps=100).perform(bml(gaze))
    sight = line_of_sight(performance)[1]
    turns = (np.arctan2(sight[:, 0], sight[:, 2]), facing(performance)[0], facing(performance, "vt1")[0])
    eyes, head, torso = (np.argmax(turn > turn.max() / 2) for turn in turns)
    assert eyes < head < torso


def test_eyes_hold_their_target_while_the_head_nods(agent):
    performance = agent.perform(
        bml('<head id="h" lexeme="Nod_Big"/>', '<head id="i" lexeme="shake" start="2"/>')
    )
    assert facing(performance)[1].max() > 8
    assert degrees_between(line_of_sight(performance)[1], np.array([0, 0, 1.0])).max() < 0.1


@pytest.mark.parametrize("place", [(0.2, 1.3, 0.5), (-1.5, 2.2, 1.5), (2, 1, 0.1), (0, 0.4, 1.2)])
def test_both_eyes_meet_the_object(place, tmp_path):
    scene = tmp_path / "scene.yaml"
    scene.write_text(
        f"version: 1\nobjects:\n  - {{name: thing, shape: sphere, size: 0.1, position: {list(place)}}}\n"
    )
    elements = ('<gaze id="z" target="thing" ready="2" relax="6"/>', '<head id="h" lexeme="nod" stroke="3"/>')
    performance = Agent(scene=scene).perform(bml(*elements))
    held = slice(frame_at(performance, 2), frame_at(performance, 6))
    for side in "lr":
        eye, sight = line_of_sight(performance, side)
        assert degrees_between(sight[held], place - eye[held]).max() < 2


def test_a_gaze_returns_to_the_last_shift(agent):
    shift = '<gazeShift id="a" offsetDirection="RIGHT" offsetAngle="25" start="0"/>'
    performance = agent.perform(
        bml(shift, '<gaze id="b" offsetDirection="UP" offsetAngle="15" start="2" end="4"/>')
    )
    sight = line_of_sight(performance)[1]
    assert np.degrees(np.arcsin(sight[frame_at(performance, 3), 1])) == pytest.approx(15, abs=0.1)
    assert np.degrees(np.arcsin(sight[-1])) == pytest.approx([-25, 0, 65], abs=0.1)


def test_an_unknown_target_is_reported_and_its_offset_still_plays(agent):
    performance = agent.perform(bml('<gaze id="z" target="chair" offsetDirection="LEFT" offsetAngle="20"/>'))
    assert codes(performance) == ["unknown-target"]
    assert line_of_sight(performance)[1][:, 0].max() == pytest.approx(np.sin(np.radians(20)), abs=0.01)


def test_one_shoulder_rises_alone(agent):
    bap = agent.perform(bml('<shoulder id="s" lexeme="up" side="left"/>')).bap
    assert np.ptp(bap[:, 23]) > 10_000
    assert np.ptp(bap[:, 24]) == 0


def test_a_look_at_the_feet_goes_down_and_not_round(tmp_path):
    scene = tmp_path / "scene.yaml"
    scene.write_text("version: 1\nobjects:\n  feet: {position: [0, 0, 0]}\n")
    left, down = facing(Agent(scene=scene, idle=False).perform(bml('<gaze id="z" target="feet"/>')))
    assert np.abs(left).max() < 1
    assert down.max() > 40


def test_laughs_do_not_add_up(agent, judge):
    laughs = (f'<laugh id="l{n}" start="0" end="3" intensity="1"/>' for n in range(6))
    assert body_faults(judge, agent.perform(bml(*laughs)).bap) == []


def test_gretas_shake_turns_about_y(agent):
    key = '<description type="gretabml"><reference>head=Shake_Big</reference></description>'
    left, down = facing(
        agent.perform(bml(f'<head lexeme="SHAKE" start="0.4" end="1.6" amount="1">{key}</head>'))
    )
    assert left.max() > 4 and left.min() < -4
    assert np.abs(down).max() < 1


def test_the_gaze_reaches_20_degrees_and_holds(agent):
    aim = 'influence="EYES" offsetDirection="LEFT" offsetAngle="20"'
    performance = agent.perform(bml(f'<gaze {aim} start="0.4" ready="0.8" relax="1.6" end="2"/>'))
    held = performance.fap[frame_at(performance, 0.8) : frame_at(performance, 1.6), 22:24]
    assert held == pytest.approx(np.radians(20) * 1e5, abs=2)
    assert not performance.fap[-1].any()


def test_the_torso_returns(agent):
    bap = agent.perform(bml('<torso lexeme="forward_lean" start="0.4" end="2.4"/>')).bap
    assert np.abs(bap - bap[0]).max() > 1000
    assert np.abs(bap[-1] - bap[0]).max() <= 1
