"""Standing: the weight on one leg, feet that never slide, and a centre of mass that stays over them."""

import numpy as np
import pytest
from scipy.spatial import ConvexHull

from greta import Agent
from greta.agent.simulation import Simulation
from greta.mpeg4.bap import JOINT_INDEX, decode_bap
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
    performance = Agent(**options).say(TALK)
    pose = world(performance)
    for joint in ("HumanoidRoot", "l_knee", "r_knee", "l_ankle", "r_ankle"):
        assert np.ptp(pose.position(joint), axis=0).max() < 0.002
    assert not [movement for movement in performance.report["movements"] if movement["part"] == "legs"]


@pytest.mark.parametrize("into_step_s", [-5, 0.3, 0.9, 4])
def test_a_walk_takes_the_feet_from_wherever_idling_has_them(standing, into_step_s):
    out = next(movement for movement in standing[0].report["movements"] if "foot" in movement["name"])
    simulation = Simulation(agent=Agent(standing[0].report["character"], seed=3))
    simulation.step(out["start"] + into_step_s)
    simulation.assign(
        MotionType="Locomotion/Walk",
        Properties={"TargetID": "goal"},
        Constraints=[{"ID": "goal", "GeometryConstraint": [0, 0, 2]}],
    )
    simulation.step(0.04)
    simulation.step(14)
    performance = simulation.performances()["main"]
    assert worst_slide(performance) < 3
    assert np.abs(np.diff(world(performance).position("HumanoidRoot"), 2, axis=0)).max() * 25**2 < 6
