import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from greta import Agent
from greta.agent.simulation import Simulation
from greta.mpeg4.bap import JOINT_INDEX, decode_bap
from greta.rigs.glb_builder import VERTICES, GlbBuilder
from tests.mmu.working import (
    TABLE,
    WALK,
    box,
    do,
    heading,
    peak_acceleration,
    posed,
    root,
    run,
    start,
    times,
    walk_to,
    way,
    why,
)

LIVELY = Agent("victor")


def gap_to_box(path, low, high):
    return np.linalg.norm(path - np.clip(path, low, high), axis=1).min()


def assert_feet_are_planted(performance):
    pose = posed(performance)
    for name in ("l_heel", "r_heel", "l_toe_tip", "r_toe_tip"):
        point = pose.position(name)
        assert point[:, 1].min() > -0.001  # The root's BAPs are whole millimetres.
        down = point[:, 1] < 0.001
        for frames in np.split(np.arange(len(down)), np.diff(down).nonzero()[0] + 1):
            if down[frames[0]]:
                assert np.linalg.norm(point[frames] - point[frames[0]], axis=1).max() < 0.01


@settings(max_examples=30)
@given(st.floats(-3, 3), st.floats(-3, 3), st.floats(-180, 180), st.floats(0.5, 1.8))
def test_a_walk_ends_at_its_goal_on_planted_feet(x, z, turn, speed):
    performance = run(LIVELY, walk_to(x, z, turn, Velocity=speed))
    pose = posed(performance)
    # The pelvis of a living body rests over one foot, so it is the feet that show where it stands.
    between_feet = (pose.position("l_ankle") + pose.position("r_ankle"))[-1, ::2] / 2
    assert np.linalg.norm(between_feet - (x, z)) < 0.05
    assert abs((heading(performance) - turn + 180) % 360 - 180) < 5
    assert_feet_are_planted(performance)
    assert np.linalg.norm(pose.position("l_ankle") - pose.position("r_ankle"), axis=1).min() > 0.08


@pytest.mark.parametrize("speed", [0.5, 0.8, 1.0, 1.4, 1.8])
def test_a_walk_cruises_at_its_velocity(agent, speed):
    performance = run(agent, walk_to(0, 8, Velocity=speed))
    z = root(performance)[:, 1]
    assert np.gradient(z)[(z > 2) & (z < 6)] * 25 == approx(speed, rel=0.1)
    assert_feet_are_planted(performance)


def test_the_gait_goes_heel_to_toe_on_long_legs_with_opposite_arms(agent):
    performance = run(agent, walk_to(0, 8, Velocity=1.2))
    pose, z = posed(performance), root(performance)[:, 1]
    cruise = (z > 2) & (z < 6)
    heel, toe = (pose.position(name)[cruise, 1] for name in ("l_heel", "l_toe_tip"))
    assert toe[heel < 0.002].max() > 0.04 and heel[toe < 0.002].max() > 0.08
    knee = np.degrees(decode_bap(performance.bap)[0][cruise, JOINT_INDEX["l_knee"], 0])
    assert knee.min() < 10 and 55 < knee.max() < 75  # Perry and Burnfield give 5° and 60°.
    foot, hand = ((pose.position(name)[:, 2] - z)[cruise] for name in ("l_ankle", "l_wrist"))
    assert np.corrcoef(foot, hand)[0, 1] < -0.8 and np.ptp(hand) > 0.15
    assert 0.02 < np.ptp(root(performance)[cruise, 0]) < 0.07


def test_a_walk_goes_round_a_wall_and_under_a_lamp(agent):
    objects = {"wall": box([2, 2, 0.2], [0.3, 1, 2]), "lamp": box([9, 0.1, 0.2], [0, 2.2, 3])}
    path = root(run(agent, walk_to(0, 4), objects=objects))
    assert gap_to_box(path, (-0.7, 1.9), (1.3, 2.1)) > 0.25
    assert path[-1] == approx((0, 4), abs=0.05) and np.abs(path[:, 0]).max() < 1.5


def test_a_walk_finds_the_doorway_in_a_mesh(agent, tmp_path):
    walls = [
        [(a, 0, 2), (b, 0, 2), (b, 3, 2), (a, 0, 2), (b, 3, 2), (a, 3, 2)] for a, b in ((-9, 1), (1.8, 9))
    ]
    builder = GlbBuilder()
    points = builder.add_accessor(np.array(walls, float).reshape(-1, 3), VERTICES)
    builder.add(
        "nodes", {"mesh": builder.add("meshes", {"primitives": [{"attributes": {"POSITION": points}}]})}
    )
    (tmp_path / "wall.glb").write_bytes(builder.encode())
    (tmp_path / "scene.yaml").write_text("version: 1\nobjects: {wall: {mesh: wall.glb}}")
    path = root(run(Agent(idle=False, scene=tmp_path / "scene.yaml"), walk_to(0, 4)))
    assert min(gap_to_box(path, (-9, 2), (1, 2)), gap_to_box(path, (1.8, 2), (9, 2))) > 0.22
    assert np.abs(path[:, 0]).max() < 1.8 and path[-1] == approx((0, 4), abs=0.05)


def test_a_walk_to_an_object_ends_before_it_and_facing_it(agent):
    objects = {"room": {"position": [2, 0, 0], "turn": 90, "objects": TABLE}}
    performance = run(agent, do("walk", WALK, TargetName="cup"), objects=objects)
    x, z = (2.45, 0.1) - root(performance)[-1]
    assert 0.3 < np.hypot(x, z) < 0.6 and heading(performance) == approx(np.degrees(np.arctan2(x, z)), abs=5)
    assert gap_to_box(root(performance), (2.3, -0.5), (2.9, 0.5)) > 0.22


def test_a_walk_follows_its_trajectory(agent):
    walk = walk_to(0, 4, Trajectory="way")
    walk["Constraints"].append(way((1.5, 0, 1), (-1.5, 0, 3)))
    path = root(run(agent, walk))
    gaps = [np.linalg.norm(path - point, axis=1) for point in ((1.5, 1), (-1.5, 3))]
    assert max(gap.min() for gap in gaps) < 0.25 and gaps[0].argmin() < gaps[1].argmin()


def test_a_blocked_walk_fails_and_says_why_unless_it_is_forced(agent):
    sides = [box([2, 1, 0.1], [0, 0.5, z]) for z in (2, 4)] + [box([0.1, 1, 2], [x, 0.5, 3]) for x in (-1, 1)]
    objects = {"pen": {"objects": sides}}
    blocked = run(agent, walk_to(0, 3), objects=objects)
    assert 'blocked by "pen"' in why(blocked, "walk") and not root(blocked).any()
    assert root(run(agent, walk_to(0, 3, ForcePath=True), objects=objects))[-1] == approx((0, 3), abs=0.05)


def test_a_walk_follows_a_target_that_moves(agent):
    simulation = start(agent, do("walk", WALK, TargetName="mark"), objects={"mark": {"position": [0, 0, 2]}})
    for frame in range(100):
        simulation.move("mark", (0.025 * frame, 0, 2 + 0.01 * frame))
        simulation.step()
    performance = simulation.run()["main"]
    assert root(performance)[-1] == approx((2.475, 2.99), abs=0.05) and times(performance)["walk:end"] > 4
    assert_feet_are_planted(performance)


@pytest.mark.parametrize("goal", [(3, 2, 1.0), (0, -2, 1.0), (0, 7, 1.8), (0, 4, 0.5)])
def test_an_update_changes_the_course_with_no_jump_in_velocity(goal):
    simulation = start(Agent(idle=False, fps=100), walk_to(0, 6))
    simulation.step(2.13)
    simulation.assign(walk_to(*goal[:2], Velocity=goal[2]))
    performance = simulation.run()["main"]
    assert root(performance)[-1] == approx(goal[:2], abs=0.05) and list(times(performance)) == [
        "walk:start",
        "walk:end",
    ]
    assert peak_acceleration(root(performance)[::4], 25) < 5  # A jump of 0.2 m/s in a frame would be 5.
    assert_feet_are_planted(performance)


def test_an_end_condition_brings_a_walk_to_a_stand(agent):
    performance = run(agent, walk_to(0, 20) | {"EndCondition": "walk:start + 2"})
    pose = posed(performance)
    assert times(performance)["walk:end"] == 2 and 1 < root(performance)[-1, 1] < 3
    assert pose.position("l_ankle")[-1, 1:] == approx(pose.position("r_ankle")[-1, 1:], abs=0.005)


def test_a_hand_that_was_reaching_comes_along_when_the_body_walks_off(agent):
    reach = do("reach", "Pose/Reach", TargetID="cup", Hand="Right")
    pose = posed(run(agent, reach, walk_to(0, -3, after="reach:start + 0.4"), objects=TABLE))
    hanging = pose.position("r_wrist") - pose.position("r_shoulder")
    assert hanging[-1] == approx(hanging[0], abs=0.01)


def test_two_avatars_that_walk_to_each_other_meet(agent):
    walks = [do(a, WALK, TargetID=b) | {"AvatarID": a} for a, b in ("ab", "ba")]
    simulation = Simulation(agent=agent)
    simulation.assign(
        {"avatars": {"a": {}, "b": {"position": [0, 0, 5], "turn": 180}}, "instructions": walks}
    )
    a, b = map(root, simulation.run().values())
    gaps = np.linalg.norm(a - b, axis=1)
    assert gaps.min() > 0.45 and gaps[-1] < 1.2 and len(gaps) < 250
