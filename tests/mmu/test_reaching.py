"""A worker who steps, bends and squats to get a hand to its place, among furniture."""

import json
from itertools import product

import numpy as np
import pytest
from pytest import approx

from fitting.capture import CLIPS, performed
from fitting.picking import captured_picks, picks
from greta import Agent
from greta.agent.simulation import Simulation
from greta.rigs.glb_builder import VERTICES, GlbBuilder
from tests.mmu.test_walk import assert_feet_are_planted
from tests.mmu.working import (
    REACH,
    WALK,
    box,
    centres,
    do,
    posed,
    reach_to,
    root,
    run,
    spot,
    start,
    times,
    walk_to,
    why,
)

PART = [0.08, 0.06, 0.08]
BONES = {  # With an adult's radius, less what flesh and clothes give.
    ("wrist", "middle1"): 0.012,
    ("middle1", "middle_tip"): 0.0,
    ("elbow", "wrist"): 0.02,
    ("shoulder", "elbow"): 0.025,
    ("hip", "knee"): 0.045,
    ("knee", "ankle"): 0.03,
    ("ankle", "toe_tip"): 0.0,
    ("hip", "shoulder"): 0.05,
}


def bin_at(floor, rim, z=1.5):
    """Open, 60 by 40 cm."""
    middle, tall = (floor + rim) / 2, rim - floor
    walls = [box([0.6, tall, 0.02], [0, middle, z + side]) for side in (-0.2, 0.2)]
    walls += [box([0.02, tall, 0.4], [side, middle, z]) for side in (-0.3, 0.3)]
    return [box([0.6, floor, 0.4], [0, floor / 2, z]), *walls]


def rack(*heights):
    boards = [box([1.0, 0.02, 0.4], [0, height - 0.01, 1.5]) for height in heights]
    return [*boards, box([1.0, 2.0, 0.02], [0, 1.0, 1.71])]


PLACES = {
    "floor": ([], [0, 0.03, 1.5]),
    "low bin": (bin_at(0.12, 0.35), [0, 0.15, 1.45]),
    "bin on a stand": (bin_at(0.6, 0.85), [0, 0.63, 1.5]),
    "deep table": ([box([2.4, 0.8, 1.2], [0, 0.4, 1.8])], [0, 0.83, 1.7]),
    "far side of a table": ([box([1.2, 0.8, 1.4], [0, 0.4, 1.9])], [0.1, 0.83, 2.4]),
    "low shelf": (rack(0.45, 0.85, 1.25), [0, 0.48, 1.4]),
    "high shelf": (rack(0.85, 1.2, 1.55), [0, 1.58, 1.36]),
}


def work(height, objects, *instructions, scene=None):
    simulation = Simulation(agent=Agent(idle=False, scene=scene))
    avatars = {"main": {"height": height}}
    simulation.assign(
        {"scene": objects and {"objects": objects}, "avatars": avatars, "instructions": list(instructions)}
    )
    return simulation.run()["main"]


def fetch(hand="Right"):
    return do("walk", WALK, TargetID="part"), do(
        "take", "Object/PickUP", "walk:end", TargetID="part", Hand=hand
    )


def gap(points, boxes):
    beyond = np.array([np.abs(points - each["position"]) - np.divide(each["size"], 2) for each in boxes])
    return (np.linalg.norm(np.maximum(beyond, 0), axis=-1) + np.minimum(beyond.max(axis=-1), 0)).min()


def collisions(performance, boxes):
    """How deep each bone, and the part, gets into the boxes, where that is over 5 mm."""
    pose, shares, gaps = posed(performance), np.linspace(0, 1, 15)[:, None, None], {}
    for side, (bone, radius) in product("lr", BONES.items()):
        first, last = (pose.position(f"{side}_{joint}") for joint in bone)
        gaps[side, bone] = gap(first + shares * (last - first), boxes) - radius
    gaps["head"] = gap((pose.position("skullbase") + pose.position("skull_tip")) / 2, boxes) - 0.08
    gaps["part"] = gap(centres(performance, "part"), boxes) - PART[1] / 2
    return {name: round(float(-each), 3) for name, each in gaps.items() if each < -0.005}


def assert_sound(performance, judge):
    assert not performance.diagnostics
    assert not judge.faults(judge.body_figures(np.pad(performance.bap, ((0, 0), (1, 0))), performance.fps))
    assert_feet_are_planted(performance)


@pytest.mark.parametrize(("height", "hand"), [(1.52, "Left"), (1.9, "Right")])
@pytest.mark.parametrize("place", PLACES)
def test_a_worker_fetches_a_part_and_touches_nothing_else(judge, place, height, hand):
    boxes, position = PLACES[place]
    performance = work(height, {"part": box(PART, position), "furniture": {"objects": boxes}}, *fetch(hand))
    assert_sound(performance, judge)
    assert np.linalg.norm(centres(performance, "part")[-1, ::2] - root(performance)[-1]) < 0.55
    assert not boxes or not collisions(performance, boxes)
    after_walk = posed(performance).position("l_toe_tip")[round(25 * times(performance)["walk:end"]) :]
    assert np.ptp(after_walk, axis=0).max() < 0.01, "the walk ended where the hand gets there"


def test_a_hand_goes_into_a_mesh_bin_from_above(judge, tmp_path):
    boxes, position = PLACES["bin on a stand"]
    corners = np.array(list(product((-0.5, 0.5), repeat=3)))
    quads = [(0, 1, 3, 2), (4, 5, 7, 6), (0, 1, 5, 4), (2, 3, 7, 6), (0, 2, 6, 4), (1, 3, 7, 5)]
    cube = corners[[index for a, b, c, d in quads for index in (a, b, c, a, c, d)]]
    builder = GlbBuilder()
    points = builder.add_accessor(np.vstack([cube * b["size"] + b["position"] for b in boxes]), VERTICES)
    mesh = builder.add("meshes", {"primitives": [{"attributes": {"POSITION": points}}]})
    builder.add("nodes", {"mesh": mesh})
    (tmp_path / "bin.glb").write_bytes(builder.encode())
    objects = {"part": box(PART, position), "bin": {"mesh": "bin.glb"}}
    (tmp_path / "scene.yaml").write_text(json.dumps({"version": 1, "objects": objects}))
    performance = work(1.7, None, *fetch(), scene=tmp_path / "scene.yaml")
    assert_sound(performance, judge)
    assert centres(performance, "part")[-1, 1] > 0.8 and not collisions(performance, boxes)


def test_a_part_is_put_into_a_bin_and_the_hand_comes_out(judge):
    boxes, position = PLACES["bin on a stand"]
    put = {"SubjectID": "part", "TargetID": "spot", "Hand": "Right"}
    performance = work(
        1.7,
        {"part": box(PART, position), "bin": {"objects": boxes}},
        *fetch(),
        do("put", "Object/Move", "take:PositioningFinished", constraints=[spot([-0.1, 0.63, 1.5])], **put),
        do("release", "Object/Release", "put:end", Hand="Right"),
    )
    assert_sound(performance, judge)
    assert centres(performance, "part")[-1] == approx((-0.1, 0.63, 1.5), abs=0.01)
    assert not collisions(performance, boxes)


def test_a_shelf_that_is_too_high_fails_at_once_and_says_by_how_much():
    def lacking(shelf):
        objects = {"shelf": box([0.9, 0.03, 0.3], [0, shelf, 2]), "part": box(PART, [0, shelf + 0.045, 1.9])}
        performance = work(1.52, objects, *fetch())
        assert times(performance)["take:abort"] - times(performance)["walk:end"] < 0.05
        reason, _, centimetres = why(performance, "take").removesuffix(" cm").rpartition(" ")
        assert reason == '"part" is out of reach, by'
        return int(centimetres)

    assert lacking(2.15) - lacking(1.95) == approx(20, abs=3)


@pytest.mark.parametrize(
    "position", [(0, 0.15, 1.1), (-0.3, 1.75, 0.9), (1.1, 1.1, 0), (0.2, 1.2, -1.0), (-0.7, 0.5, -0.7)]
)
def test_a_reach_steps_to_what_the_arm_cannot_get(judge, position):
    performance = run(Agent(), reach_to(position))
    assert_sound(performance, judge)
    assert posed(performance).position("r_wrist")[-1] == approx(position, abs=0.01)
    assert np.linalg.norm(root(performance)[-1]) < np.hypot(*position[::2])


def test_a_reach_walks_as_far_as_its_min_distance_allows_and_stops_when_ended(agent):
    reach = reach_to([0, 1, 5], MinDistance=6)
    assert posed(run(agent, reach)).position("r_wrist")[-1] == approx((0, 1, 5), abs=0.01)
    assert 0.5 < root(run(agent, reach | {"EndCondition": "reach:start + 2"}))[-1, 1] < 3


def test_a_reach_leaves_the_legs_to_a_walk_and_steps_after_it(agent):
    performance = run(agent, walk_to(0, 2), reach_to([1.1, 1.2, 2]))
    assert root(performance)[round(25 * times(performance)["walk:end"])] == approx((0, 2), abs=0.03)
    assert posed(performance).position("r_wrist")[-1] == approx((1.1, 1.2, 2), abs=0.01)
    passing = run(agent, walk_to(0, 5), reach_to([1.1, 1.2, 2]))
    assert "out of reach" in why(passing, "reach") and root(passing)[-1] == approx((0, 5), abs=0.03)


def test_a_hand_that_stays_at_its_goal_keeps_the_feet_where_they_are(agent):
    far = reach_to([1.15, 1.1, 0], hand="Left", id="far", after="reach:end")
    performance = run(agent, reach_to([-0.3, 1.1, 0.3]), far)
    assert "while the other hand stays" in why(performance, "far")
    assert np.ptp(posed(performance).position("l_toe_tip"), axis=0).max() < 0.003


def test_a_move_steps_along_a_bench_with_its_part(judge):
    bench = box([3, 0.85, 0.6], [0, 0.425, 0.6])
    move = {"SubjectID": "part", "TargetID": "spot", "Hand": "Right"}
    performance = work(
        1.7,
        {"bench": bench, "part": box(PART, [-0.1, 0.88, 0.45])},
        do("move", "Object/Move", constraints=[spot([1.05, 0.88, 0.5])], **move),
    )
    assert_sound(performance, judge)
    assert centres(performance, "part")[-1] == approx((1.05, 0.88, 0.5), abs=0.01)
    assert root(performance)[-1, 0] > 0.4 and not collisions(performance, [bench])


def test_a_load_that_clears_a_cart_is_carried_close_up_to_it(judge):
    cart = box([0.8, 0.7, 0.5], [0, 0.35, 2])
    performance = work(
        1.8,
        {"cart": cart, "part": box([0.4, 0.2, 0.28], [0, 0.1, 0.5])},
        do("take", "Object/PickUP", TargetID="part", Hand="Both", FinishWithGoal=True),
        do("walk", WALK, "take:end", TargetID="cart"),
        do("put", "Object/Move", "walk:end", SubjectID="part", TargetID="cart", Hand="Both"),
    )
    assert_sound(performance, judge)
    arrived = root(performance)[round(25 * times(performance)["walk:end"])]
    assert 1.75 - arrived[1] < 0.35 and not collisions(performance, [cart])


def test_a_reach_steps_round_somebody_who_stands_in_the_way(agent):
    simulation = Simulation(agent=agent)
    reach = reach_to([0, 1.1, 3], MinDistance=4) | {"AvatarID": "a"}
    simulation.assign({"avatars": {"a": {}, "b": {"position": [0, 0, 1.3]}}, "instructions": [reach]})
    a, b = simulation.run().values()
    assert posed(a).position("r_wrist")[-1] == approx((0, 1.1, 3), abs=0.01)
    assert np.linalg.norm(root(a) - root(b), axis=1).min() > 0.5


def test_an_update_in_mid_reach_takes_the_hand_along_to_the_new_place(agent, judge):
    simulation = start(agent, reach_to([-0.2, 0.4, 0.4]))
    simulation.step(0.5)
    simulation.assign(reach_to([0.9, 1.1, -0.7]))
    performance = simulation.run()["main"]
    assert_sound(performance, judge)
    assert posed(performance).position("r_wrist")[-1] == approx((0.9, 1.1, -0.7), abs=0.01)


@pytest.mark.parametrize(("height", "board"), [(1.52, 1.24), (1.6, 1.3), (1.9, 1.55)])
def test_a_part_is_fetched_from_far_back_on_a_board_at_shoulder_height(judge, height, board):
    boxes = rack(board - 0.4, board, board + 0.4)
    objects = {"part": box(PART, [0, board + 0.03, 1.55]), "rack": {"objects": boxes}}
    performance = work(height, objects, *fetch())
    assert_sound(performance, judge)
    assert centres(performance, "part")[-1, 2] < 1.4 and not collisions(performance, boxes)


def test_a_reach_with_no_clear_way_is_done_with_a_warning():
    objects = {"part": box([0.3, 0.16, 0.14], [0, 1.45, 1]), "board": box([1, 0.02, 0.4], [0, 1.36, 1])}
    performance = work(1.53, objects, do("take", "Object/PickUP", TargetID="part", Hand="Both"))
    assert [warning.code for warning in performance.diagnostics] == ["tight-place"]
    assert "take:PositioningFinished" in times(performance)


@pytest.mark.parametrize(("height", "board"), [(1.55, 0.45), (1.55, 1.3), (1.8, 1.3), (1.8, 1.5)])
def test_a_fetch_from_the_back_of_a_rack_warns_if_and_only_if_it_passes_through_a_board(height, board):
    boxes = rack(board - 0.4, board, board + 0.4)
    objects = {"part": box(PART, [0, board + 0.03, 1.65]), "rack": {"objects": boxes}}
    performance = work(height, objects, *fetch())
    passes_through = max(collisions(performance, boxes).values(), default=0) > 0.015
    assert [warning.code for warning in performance.diagnostics] == ["tight-place"] * passes_through
    assert "take:PositioningFinished" in times(performance)


def test_a_hand_goes_round_the_edge_of_a_board_overhead(judge):
    boxes = [box([0.9, 0.03, 0.3], [2, 1.75, 2])]
    objects = {"part": box(PART, [2, 1.795, 1.9]), "shelf": {"objects": boxes}}
    performance = work(1.85, objects, *fetch())
    assert_sound(performance, judge)
    assert not collisions(performance, boxes)


def test_no_step_is_taken_for_what_is_shut_in(agent):
    case = [*bin_at(0.6, 0.9, z=1.1), box([0.6, 0.02, 0.4], [0, 0.9, 1.1])]
    objects = {"case": {"objects": case}, "part": box(PART, [0, 0.63, 1.1])}
    performance = run(agent, do("reach", REACH, TargetID="part", Hand="Right"), objects=objects)
    assert "out of reach" in why(performance, "reach") and not root(performance).any()


@pytest.mark.skipif(not CLIPS.exists(), reason="needs the captured clips")
@pytest.mark.parametrize("height", [1.55, 1.85])
def test_a_pick_up_from_the_floor_is_like_those_of_captured_people(height):
    performance = work(height, {"part": box([0.08, 0.2, 0.08], [0, 0.1, 1.5])}, *fetch())
    (ours,), people = picks(performed(performance.bap, performance._stage.skeleton)), captured_picks()
    for name in ("ahead", "crouch", "pitch", "knee_share", "seconds", "free_swing", "free_span"):
        low, high = np.nanquantile([getattr(pick, name) for pick in people], [0.1, 0.9])
        assert low < getattr(ours, name) < high, name
