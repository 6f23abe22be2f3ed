"""Standing: the weight on one leg, feet that never slide, and a centre of mass that stays over them."""

import numpy as np
import pytest
from scipy.spatial import ConvexHull

from greta import Agent
from greta.agent.simulation import Simulation
from greta.mpeg4.bap import JOINT_INDEX, decode_bap
from greta.runtime.character_switch import switch_character
from greta.runtime.session import Session
from tests.motion import bml, world

TALK = (
    "The ferry leaves at nine, so we should be at the harbour by half past eight. I have packed the big "
    "basket and two blankets. On the island there is a long beach, a small museum, and a path that climbs "
    "to the lighthouse. If it rains, we can always come back early. What do you think?"
)
# Each segment's share of the body's mass, and its two ends (Winter, Biomechanics, table 4.1).
SEGMENTS = [(0.497, "HumanoidRoot", "vc7"), (0.081, "skullbase", "skull_tip")] + [
    (mass, f"{side}_{a}", f"{side}_{b}")
    for side in "lr"
    for mass, a, b in (
        (0.028, "shoulder", "elbow"),
        (0.022, "elbow", "middle1"),
        (0.1, "hip", "knee"),
        (0.0465, "knee", "ankle"),
        (0.0145, "ankle", "metatarsal"),
    )
]
HALF_A_SHOE_M = 0.04
TO_THE_USER = '<locomotion id="l" target="user"/>'
WALK = {
    "MotionType": "Locomotion/Walk",
    "Properties": {"TargetID": "goal"},
    "Constraints": [{"ID": "goal", "GeometryConstraint": [0, 0, 2]}],
}


def wait(seconds):
    return bml(f'<gaze id="g" target="user" start="{seconds - 1}" end="{seconds}"/>')


@pytest.fixture(scope="module", params=["camille", "victor"])
def standing(request):
    agent = Agent(request.param, seed=3)
    return agent.perform(wait(300)), agent.say(TALK)


def down(pose, side):
    """Whether heel or toe is within 5 mm of the floor."""
    return np.minimum(*(pose.position(f"{side}_{end}")[:, 1] for end in ("heel", "toe_tip"))) < 0.005


def worst_slide(performance, joint="metatarsal"):
    """Millimetres a second, over spans of 0.4 s for all of which the foot lies flat."""
    pose, span, worst = world(performance), round(0.4 * performance.fps), 0.0
    for side in "lr":
        flat = np.maximum(*(pose.position(f"{side}_{end}")[:, 1] for end in ("heel", "toe_tip"))) < 0.002
        planted = np.convolve(flat, np.ones(span + 1), "valid") == span + 1
        path = pose.position(f"{side}_{joint}")[:, ::2]
        worst = max(worst, np.linalg.norm(path[span:] - path[:-span], axis=1)[planted].max() / 0.4)
    return 1000 * worst


def test_a_planted_foot_does_not_slide(standing):
    assert max(worst_slide(performance) for performance in standing) < 3


def test_a_foot_is_sometimes_moved_and_the_report_says_when(standing):
    idle = standing[0]
    pose = world(idle)
    steps = [movement for movement in idle.report["movements"] if "foot" in movement["name"]]
    assert 2 <= len(steps) <= 8
    for step in steps:
        frames = slice(round(step["start"] * idle.fps), round(step["end"] * idle.fps))
        ankle = pose.position(f"{step['name'][0]}_ankle")[frames]
        assert 0.03 < np.linalg.norm(ankle[-1] - ankle[0]) < 0.2
    assert (down(pose, "l") | down(pose, "r")).all()


def test_the_centre_of_mass_stays_over_the_feet_that_are_down(standing):
    for performance in standing:
        pose = world(performance)
        centre = sum(mass * (pose.position(a) + pose.position(b)) / 2 for mass, a, b in SEGMENTS)[:, ::2]
        soles = {
            s: np.stack([pose.position(f"{s}_{e}")[:, ::2] for e in ("heel", "toe_tip")], 1) for s in "lr"
        }
        downs, across = {side: down(pose, side) for side in "lr"}, np.array([HALF_A_SHOE_M, 0])
        for frame in range(0, len(centre), 5):
            ends = np.vstack([soles[side][frame] for side in "lr" if downs[side][frame]])
            edges = ConvexHull(np.vstack([ends + across, ends - across])).equations
            assert (edges[:, :2] @ centre[frame] + edges[:, 2]).max() < 0, frame / performance.fps


def test_the_weight_rests_on_one_leg_while_the_other_knee_is_soft(standing):
    pose, angles = world(standing[0]), decode_bap(standing[0].bap)[0]
    left, right = (np.degrees(angles[:, JOINT_INDEX[f"{side}_knee"], 0]) for side in "lr")
    aside = (pose.position("HumanoidRoot") - (pose.position("l_ankle") + pose.position("r_ankle")) / 2)[:, 0]
    on_left, on_right = aside > 0.03, aside < -0.03
    assert on_left.mean() > 0.1 and on_right.mean() > 0.1
    assert np.median((right - left)[on_left]) > 5 and np.median((left - right)[on_right]) > 5
    assert min(left.min(), right.min()) > 1


def test_a_file_ends_in_the_pose_that_it_began_in_even_with_a_foot_out(standing):
    out = next(movement for movement in standing[0].report["movements"] if "foot" in movement["name"])
    pose = world(Agent(standing[0].report["character"], seed=3).perform(wait(round(out["end"] + 3))))
    for joint in ("l_ankle", "r_ankle", "l_knee", "HumanoidRoot"):
        assert np.linalg.norm(pose.position(joint)[-1] - pose.position(joint)[0]) < 0.003


def test_a_speaker_changes_legs_as_the_turn_begins_more_often_than_not():
    talks = [Agent(seed=seed).say(TALK).report["movements"] for seed in range(8)]
    assert sum(any("turn begins" in movement["reason"] for movement in talk) for talk in talks) >= 4


@pytest.mark.parametrize("options", [{"idle": False}, {"set": {"stillness": 1}}, {"without": ["torso"]}])
def test_an_experimenter_can_still_have_legs_like_a_statue(options):
    gestures = (f'<gesture id="g{n}" lexeme="offer" stroke="{4 * n}"/>' for n in range(1, 4))
    performance = Agent(**options).perform(bml(f'<speech id="s">{TALK}</speech>', *gestures))
    pose = world(performance)
    for joint in ("HumanoidRoot", "l_knee", "r_knee", "l_ankle", "r_ankle"):
        assert np.ptp(pose.position(joint), axis=0).max() < 0.002
    assert not [movement for movement in performance.report["movements"] if movement["part"] == "legs"]


@pytest.mark.parametrize("into_step_s", [-5, 0.3, 0.9, 4])
def test_a_walk_takes_the_feet_from_wherever_idling_has_them(standing, into_step_s):
    out = next(movement for movement in standing[0].report["movements"] if "foot" in movement["name"])
    simulation = Simulation(agent=Agent(standing[0].report["character"], seed=3))
    simulation.step(out["start"] + into_step_s)
    simulation.assign(**WALK)
    simulation.step(0.04)
    simulation.step(14)
    performance = simulation.performances()["main"]
    assert worst_slide(performance) < 3
    assert np.abs(np.diff(world(performance).position("HumanoidRoot"), 2, axis=0)).max() * 25**2 < 6


def steps_of(motion, start=0, end=300):
    return [movement for movement in motion.explain(start, end) if "foot" in movement.name]


def root_acceleration(skeleton, bap):
    """The greatest, in metres a second squared. A root in whole millimetres alone gives up to 1.8."""
    return np.linalg.norm(np.diff(skeleton.pose(bap).position("HumanoidRoot"), 2, axis=0), axis=1).max() * 625


def test_the_pelvis_does_not_bump_as_a_foot_leaves_the_floor_or_meets_it():
    session = Session(Agent("camille", seed=3)._preparer)
    for step in steps_of(session.motion):
        bap = session.motion.frames(round(25 * step.start), 50, 25).bap
        assert root_acceleration(session.skeleton, bap) < 2.2


def test_a_large_shift_of_weight_does_not_stop_dead():
    session = Session(Agent(seed=3, set={"stillness": 0, "torso.SPC": 1})._preparer)
    for shift in (each for each in session.motion.explain(0, 70) if each.name == "weight shift"):
        bap = session.motion.frames(round(25 * shift.start), 50, 25).bap
        assert root_acceleration(session.skeleton, bap) < 2.2


@pytest.mark.parametrize("after_s", [0.3, 0.7, 0.9])
def test_one_foot_stays_down_when_a_walk_cuts_into_an_idle_step(after_s):
    for number in (0, 2):  # A left foot and a right one.
        simulation = Simulation(agent=Agent("camille", seed=3))
        step = steps_of(Session(Agent("camille", seed=3)._preparer).motion)[number]
        simulation.step(round(25 * (step.start + after_s)) / 25)
        simulation.assign(**WALK)
        for _ in range(10):
            simulation.step(0.2)
        pose = world(simulation.performances()["main"])
        assert (down(pose, "l") | down(pose, "r")).all()


def test_the_file_after_a_walk_begins_with_the_feet_where_the_walk_left_them():
    agent = Agent("camille")
    walked, said = world(agent.perform(bml(TO_THE_USER))), world(agent.say("Here I am."))
    for joint in ("l_toe_tip", "r_toe_tip", "l_heel", "r_heel", "HumanoidRoot"):
        assert np.linalg.norm(walked.position(joint)[-1] - said.position(joint)[0]) < 0.003


def test_a_walk_that_is_cut_off_before_its_first_step_leaves_the_body_where_it_was():
    agent = Agent("camille")
    session = Session(agent._preparer)
    later = TO_THE_USER.replace("/>", ' start="3"/>')
    session.perform(agent._preparer.read(bml(later), session.character, None)[0])
    session.time = 1.0
    session.cut_off()
    session.perform(agent._preparer.read(bml(TO_THE_USER), session.character, None)[0])
    root = session.skeleton.pose(session.motion.frames(25, 150, 25).bap).position("HumanoidRoot")
    assert np.linalg.norm(root[-1] - root[0]) > 0.3


def test_the_feet_move_again_once_a_hand_has_done_its_work():
    simulation = Simulation(agent=Agent("camille", seed=3))
    place = [{"ID": "place", "GeometryConstraint": [-0.2, 1.1, 0.35]}]
    reach = {"TargetID": "place", "Hand": "Right"}
    simulation.assign(ID="reach", MotionType="Pose/Reach", Properties=reach, Constraints=place)
    simulation.assign(MotionType="Object/Release", StartCondition="reach:end", Properties={"Hand": "Right"})
    simulation.run()
    simulation.step(80)
    assert not down(world(simulation.performances()["main"]), "l").all()


@pytest.mark.parametrize(("before", "after"), [(0.3, 1), (1, 0.3)])
def test_the_feet_are_as_still_as_the_character_that_takes_over(before, after):
    old, new = (Session(Agent(seed=3, set={"stillness": value})._preparer) for value in (before, after))
    switched = switch_character(old.motion, new.motion.situation, 10.0, 25)
    ankle = new.skeleton.pose(switched.frames(30, 100, 1).bap).position("l_ankle")
    assert (np.ptp(ankle, axis=0).max() > 0.02) == (after < 1)
