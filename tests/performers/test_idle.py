"""A body that waits: it glances, changes its rest pose and touches itself, and gives way to what is asked."""

from dataclasses import replace

import numpy as np
import pytest

from greta import Agent, LiveAgent, Simulation
from greta.live.ticker import ManualClock
from greta.runtime.character_switch import switch_character
from greta.runtime.session import Session
from tests.motion import FINGERS, body_faults, facing, hand_depth, line_of_sight, world

FPS = 25
CHARACTERS = ("camille", "victor")


def block(*behaviours):
    return f'<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b">{"".join(behaviours)}</bml>'


def wait(seconds):
    return f'<wait id="w" duration="{seconds}"/>'


def gaze_away(performance):
    """Degrees from straight ahead, where the listener is."""
    return np.degrees(np.arccos(np.minimum(line_of_sight(performance)[1][:, 2], 1)))


def hands_raised(performance):
    """Metres of the higher wrist over where it began."""
    pose = world(performance)
    heights = np.stack([pose.position(f"{side}_wrist")[:, 1] for side in "lr"])
    return (heights - heights[:, :1]).max(axis=0)


def spells(flags):
    """The first frame of each, and the one after its last."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)


def movements(performance, part):
    return [movement for movement in performance.report["movements"] if movement["part"] == part]


def session_of(agent):
    return Session(agent._preparer)


@pytest.fixture(scope="module", params=CHARACTERS)
def waiting(request):
    agent = Agent(request.param, seed=5)
    return agent, agent.perform(block(wait(600)))


def test_it_glances_about_as_often_as_people_and_keeps_coming_back(waiting):
    away = gaze_away(waiting[1]) > 8
    lengths = np.diff(spells(away)) / FPS
    assert 5 <= len(lengths) / 10 <= 12  # The captured people: 9 a minute.
    assert lengths.max() < 5.5 and 0.15 < away.mean() < 0.4


def test_the_eyes_lead_a_glance_and_the_chest_joins_a_wide_one(waiting):
    performance = waiting[1]
    eyes, head, chest = gaze_away(performance), facing(performance)[0], facing(performance, "vt6")[0]
    wide = [(first, last) for first, last in spells(eyes > 8) if np.abs(head[first:last]).max() > 25]
    assert len(wide) > 3
    farthest = [first + np.abs(head[first:last]).argmax() for first, last in wide]
    assert 0.15 < np.median(chest[farthest] / head[farthest]) < 0.45  # The captured people: 0.26.
    for first, _ in wide:
        assert eyes[first + 3] > 20 and abs(head[first + 2] - head[first]) < 6


def test_the_head_is_still_between_bouts(waiting):
    speed = np.hypot(*np.diff(facing(waiting[1]))) * FPS
    assert (speed < 3).mean() > 0.35 and np.percentile(speed, 95) > 15


def test_no_stretch_of_ten_minutes_comes_round_again(waiting):
    yaw = facing(waiting[1])[0][::5]
    assert max(np.corrcoef(yaw[:-lag], yaw[lag:])[0, 1] for lag in range(50, len(yaw) // 2)) < 0.35


def test_the_hands_change_their_pose_within_the_limits_and_clear_of_body_and_each_other(waiting, judge):
    agent, performance = waiting
    assert len({movement["name"] for movement in movements(performance, "hands")}) >= 4
    assert body_faults(judge, performance.bap) == []
    assert hand_depth(performance, session_of(agent).character.body).max() < 0.008
    pose, parts = world(performance), ["wrist", *(finger + "2" for finger in FINGERS)]
    left, right = (np.stack([pose.position(f"{side}_{part}") for part in parts], axis=1) for side in "lr")
    assert np.linalg.norm(left[:, :, None] - right[:, None], axis=-1).min() > 0.006


def test_the_report_explains_every_raised_hand_and_the_file_ends_at_rest(waiting):
    performance = waiting[1]
    spans = [(movement["start"], movement["end"]) for movement in movements(performance, "hands")]
    for first, last in spells(hands_raised(performance) > 0.1) / FPS:
        assert any(start < first and last < end for start, end in spans)
    assert hands_raised(performance)[-1] < 0.02 and gaze_away(performance)[-1] < 1


def test_it_still_idles_after_ten_hours():
    motion = session_of(Agent("camille")).motion
    assert {movement.part for movement in motion.explain(36000, 36300)} >= {"gaze", "hands"}
    whole = motion.frames(36000 * FPS, 500, FPS).bap
    pieces = [motion.frames(36000 * FPS + first, 10, FPS).bap for first in range(0, 500, 10)]
    assert np.array_equal(np.vstack(pieces), whole)


@pytest.mark.parametrize("changes", [{"STILLNESS": 1}, {"EYE_CONTACT": 1, "REST": "rest_ready"}])
def test_settings_keep_the_gaze_and_the_hands_where_they_are(changes):
    performance = Agent("camille", set=changes).perform(block(wait(120)))
    assert gaze_away(performance).max() < 4 and np.abs(hands_raised(performance)).max() < 0.04


def test_a_lasting_pose_and_a_lasting_gaze_are_kept():
    folded = '<postureShift id="p"><pose part="ARMS" lexeme="ARMS_CROSSED"/></postureShift>'
    aside = '<gazeShift id="g" target="user" offsetDirection="LEFT" offsetAngle="20"/>'
    performance = Agent("camille").perform(block(folded, aside, wait(120)))
    assert np.ptp(hands_raised(performance)[100:]) < 0.04 and np.ptp(gaze_away(performance)[100:]) < 5


@pytest.mark.parametrize("seed", range(3))
def test_it_idles_before_and_after_a_signal_but_not_during_it(seed):
    smile = '<faceLexeme id="f" lexeme="RAISE_BROWS" start="40" end="70"/>'
    performance = Agent("camille", seed=seed).perform(block(smile, wait(110)))
    away = gaze_away(performance)
    assert away[: 35 * FPS].max() > 10 and away[75 * FPS :].max() > 10
    assert away[40 * FPS : 72 * FPS].max() < 4 and hands_raised(performance)[40 * FPS : 72 * FPS].max() < 0.04


def test_a_wait_an_idle_avatar_and_a_live_agent_move_alike():
    offline = Agent("victor", seed=1).perform(block(wait(43))).bap[: 40 * FPS]
    simulation = Simulation(agent=Agent("victor", seed=1))
    simulation.assign([{"MotionType": "Talk", "Properties": {"Document": block(wait(43))}}])
    (simulated,) = simulation.run().values()
    assert np.array_equal(simulated.bap[: 40 * FPS], offline)
    assert np.array_equal(live(Agent("victor", seed=1), 40)[: 40 * FPS], offline)


def live(agent, seconds, begin=lambda living: None):
    clock, frames = ManualClock(), []
    with LiveAgent(agent, clock=clock) as living:
        living.subscribe(lambda frame: frames.append(frame.bap), "frame")
        begin(living)
        while len(frames) < seconds * FPS:
            clock.advance(0.4)
            living.step()
    return np.array(frames)


def test_a_listener_keeps_facing_the_speaker():
    agent = Agent("camille", seed=2)
    bap = live(agent, 60, lambda living: living.listen("speaking"))
    ahead = session_of(agent).skeleton.pose(bap).rotation("skullbase")[:, :, 2]
    yaw = np.degrees(np.abs(np.arctan2(ahead[:, 0], ahead[:, 2])))
    assert yaw.max() < 20 and (yaw < 8).mean() > 0.85


def test_a_gesture_that_joins_any_idle_pose_arrives_in_its_place_on_time(waiting, judge):
    agent, performance = waiting
    offer = block('<gesture id="g" lexeme="offer"/>')
    document, _ = agent._preparer.read(offer, session_of(agent).character, None)
    for name, movement in {each["name"]: each for each in movements(performance, "hands")}.items():
        for after_s in (0.6, 2.2):
            session, now = session_of(agent), round((movement["start"] + after_s) * FPS)
            before, session.time = session.motion.frames(now - 10, 10, FPS).bap, now / FPS
            plan = session.perform(document)
            bap = np.vstack([before, plan.motion.frames(now, 80, FPS).bap])
            assert [fault for fault in body_faults(judge, bap) if "step" not in fault] == [], name
            unidle = replace(plan.motion, claims=plan.motion.claims.anew(session.time))
            alone = unidle.frames(now, 80, FPS).bap
            stroke = round(plan.report.signals[0].sync["stroke"] * FPS)
            poses = [session.skeleton.pose(frames[[stroke]]) for frames in (bap[10:], alone)]
            joined, usual = (pose.position("r_wrist") for pose in poses)
            assert np.linalg.norm(joined - usual) < 0.01, name


def test_a_switch_of_character_in_any_idle_pose_does_not_jump(waiting, judge):
    agent, performance = waiting
    motion, other = session_of(agent).motion, session_of(Agent("default")).character
    for name, movement in {each["name"]: each for each in movements(performance, "hands")}.items():
        now = round((movement["start"] + 2.2) * FPS)
        switched = switch_character(motion, replace(motion.situation, character=other), now / FPS, FPS)
        bap = np.vstack([motion.frames(now - 10, 10, FPS).bap, switched.frames(now, 40, FPS).bap])
        assert [fault for fault in body_faults(judge, bap) if "step" not in fault] == [], name


def test_a_worker_does_not_idle_while_it_holds_a_look(tmp_path):
    (tmp_path / "room.yaml").write_text("version: 1\nobjects:\n  lamp: {position: [0.5, 1.6, 2]}\n")
    simulation = Simulation(agent=Agent("camille", scene=tmp_path / "room.yaml"))
    look = {"MotionType": "Pose/Gaze", "Properties": {"TargetID": "lamp"}, "EndCondition": "w:end"}
    simulation.assign([look, {"ID": "w", "MotionType": "Talk", "Properties": {"Document": block(wait(40))}}])
    (performance,) = simulation.run().values()
    assert np.ptp(facing(performance)[0][2 * FPS : 39 * FPS]) < 6  # It sways; a glance is 9 degrees or more.
    assert hands_raised(performance).max() < 0.05
