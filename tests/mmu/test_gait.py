"""The walk against what is known of people's."""

import numpy as np
import pytest
from pytest import approx

from bench.walking import steady_gait, walked
from fitting.capture import CLIPS
from fitting.gait import SPEEDS, walking_near
from fitting.manoeuvres import manoeuvres
from fitting.strides import medians, strides
from greta import Agent
from tests.mmu.working import posed, run, walk_to


@pytest.mark.skipif(not CLIPS.is_dir(), reason="needs the captured walkers")
@pytest.mark.parametrize("character", ["camille", "victor"])
def test_the_usual_gait_is_among_that_of_captured_walkers(character):
    people = walking_near(SPEEDS["usual"])
    ours = steady_gait(Agent(character, idle=False), np.median(people["speed"]))
    ranges = {name: np.percentile(values, [20, 80]) for name, values in people.items()}
    assert [name for name, (low, high) in ranges.items() if not low <= ours[name] <= high] == []


def test_a_faster_walk_has_longer_and_quicker_steps_and_larger_swings(agent):
    slow, fast = steady_gait(agent, 0.25), steady_gait(agent, 0.55)
    # Step length over cadence is the same at all speeds (Sekiya and Nagasaki, 1998).
    assert fast["step_length"] / fast["cadence"] == approx(slow["step_length"] / slow["cadence"], rel=0.1)
    assert fast["arm_swing"] > 2 * slow["arm_swing"] and fast["pelvis_rise"] > 1.5 * slow["pelvis_rise"]
    assert fast["pelvis_sway"] < slow["pelvis_sway"]


def test_no_two_strides_are_alike_and_the_left_arm_swings_further(agent):
    cycles = strides(walked(agent, (0, 10)))[2:-3]
    lengths = [cycle.length for cycle in cycles]
    assert 0.003 < np.std(lengths) / np.mean(lengths) < 0.04
    body = cycles[3].body
    left, right = (np.ptp(body.joints[f"{s}_wrist"][:, 2] - body.middle("hip")[:, 2]) for s in "lr")
    assert 1.05 < left / right < 1.6


def test_the_head_leads_the_pelvis_round_a_corner(agent):
    features = medians(manoeuvres(walked(agent, (0, 3), (3, 3), turn=90)))
    assert 0.1 < features["corner_head_lead"] < 0.4


@pytest.mark.parametrize("goal", [(0, 3, 0, 0.3), (0, 4, 0, 0.6), (2, -3, 90, 1.0), (0, 6, 180, 1.8)])
def test_a_planted_foot_does_not_slide_and_the_feet_keep_apart(agent, goal):
    pose, span = posed(run(agent, walk_to(*goal[:3], Velocity=goal[3]))), 10
    for name in ("l_heel", "r_heel", "l_toe_tip", "r_toe_tip"):
        spans = np.lib.stride_tricks.sliding_window_view(pose.position(name), span + 1, axis=0)
        planted = spans[(spans[:, 1] < 0.001).all(axis=1)]
        slides = np.linalg.norm(planted[:, ::2, -1] - planted[:, ::2, 0], axis=1) * 25 / span
        assert np.median(slides) < 0.003 and slides.max() < 0.005  # Rounding the root to 1 mm gives 0.0035.
    for part in ("heel", "toe_tip"):
        assert np.linalg.norm(pose.position(f"l_{part}") - pose.position(f"r_{part}"), axis=1).min() > 0.06
