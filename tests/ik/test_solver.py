import numpy as np
import pytest
from numpy.testing import assert_allclose
from pytest import approx

from bench.ik import HIGH, LOW, hand, solved
from bench.ik_models import EFFECTORS, arm, humanoid, random_poses
from greta.geometry.rotation import about, angle_between, length, unit
from greta.ik import Ball, Hinge, IKError, Pose, Skeleton, Solver, Target, solve

X, Y, Z = np.eye(3)
ITERATIVE = ["auto", "dls", "ccd", "fabrik"]
ALL = [*ITERATIVE, "two_bone"]
LIMB = Skeleton(["shoulder", "elbow", "wrist"], [None, 0, 1], [0 * Y, -0.4 * Y, -0.3 * Y])
ELBOWED = LIMB.constrained({"elbow": Hinge(X, -2.6, 0)})
FORK = Skeleton(["root", "left", "right"], [None, 0, 0], [0 * X, X, -X])


@pytest.mark.parametrize("method", ALL)
def test_a_reachable_pose_is_reached(method):
    solution = solve(ELBOWED, Target("wrist", (0.3, 0, 0.4), about(0, -1.2)), method)
    assert solution.converged and solution.iterations > 0 and not solution.misses
    assert solution.position("wrist") == approx((0.3, 0, 0.4), abs=1e-3)
    assert angle_between(solution.orientation("wrist"), about(0, -1.2)) < np.radians(1)
    assert solution.angles == approx([-np.pi / 2], abs=0.01)  # A 3-4-5 triangle.


@pytest.mark.parametrize("method", ALL)
@pytest.mark.parametrize("skeleton", [LIMB, ELBOWED])
@pytest.mark.parametrize("height", [-0.5, 0.5])
def test_a_straight_limb_folds_for_a_target_on_its_own_line(method, skeleton, height):
    assert solve(skeleton, Target("wrist", height * Y), method).position(2) == approx(height * Y, abs=1e-3)


@pytest.mark.parametrize("method", ALL)
@pytest.mark.parametrize("distance", [1, 50])
def test_an_unreachable_target_gives_the_nearest_pose_and_says_so(method, distance):
    solution = solve(ELBOWED, Target("wrist", distance * X), method, start=ELBOWED.pose([-1]))
    assert not solution.converged
    assert solution.error == approx(distance - 0.7, abs=1e-3)
    assert solution.misses == [f'"wrist" misses its target by {distance - 0.7:.3g} m.']


@pytest.mark.parametrize("method", ALL)
def test_a_target_at_the_shoulder_folds_the_elbow_fully(method):
    nearest = np.sqrt(0.4**2 + 0.3**2 + 2 * 0.4 * 0.3 * np.cos(2.6))
    assert solve(ELBOWED, Target("wrist", (0, 0, 0)), method).error == approx(nearest, abs=1e-3)


@pytest.mark.parametrize("method", ITERATIVE)
def test_a_limit_leaves_the_bone_at_the_nearest_edge(method):
    solution = solve(Skeleton.chain([1], Ball(Y, 0.5)), Target("tip", Z), method)
    assert solution.position("tip") == approx([0, np.cos(0.5), np.sin(0.5)], abs=1e-3)


@pytest.mark.parametrize("method", ITERATIVE)
def test_a_joint_looks_from_its_offset_along_its_forward(method):
    solution = solve(humanoid(), Target("head", look_at=(1, 2, 1), offset=0.1 * Y, forward=X), method)
    turn = solution.orientation("head")
    assert unit((1, 2, 1) - solution.position("head") - turn @ (0.1 * Y)) @ turn @ X > np.cos(np.radians(1))


@pytest.mark.parametrize("method", ITERATIVE)
def test_weights_share_out_a_conflict(method):
    solution = solve(Skeleton.chain([1, 1]), [Target("tip", X, weight=3), Target("tip", Z)], method)
    assert solution.position("tip") == approx([0.75, 0, 0.25], abs=0.02)


@pytest.mark.parametrize("method", ITERATIVE)
def test_a_priority_wins_over_any_weight_and_the_rest_does_its_best(method):
    targets = [Target("tip", (1, 1, 0), priority=1), Target("joint1", (0.5, 0.5, 3), weight=9)]
    solution = solve(Skeleton.chain([1, 1]), targets, method)
    assert solution.reached.tolist() == [True, False]
    assert solution.position("joint1") == approx([0.5, 0.5, 0.5**0.5], abs=0.02)


@pytest.mark.parametrize("method", ITERATIVE)
def test_planted_feet_hold_while_the_root_moves_for_both_hands(method):
    body = humanoid()
    hands = [Target("left_hand", (0.2, 0.5, 0.5)), Target("right_hand", (-0.2, 0.5, 0.5))]
    # Straight knees are a local minimum, which no method is sure to leave without restarts.
    pins = {"planted": "left_foot", "pinned": ["right_foot"]}
    solution = solve(body, hands, method, floating=True, restarts=8, **pins)
    for foot in ("left_foot", "right_foot"):
        assert solution.position(foot) == approx(body.forward()[0][body.index(foot)], abs=1e-3)
    assert angle_between(solution.orientation("left_foot"), np.eye(3)) < np.radians(1)
    assert solution.translation[1] < -0.02
    assert solution.converged


def test_pins_hold_against_a_target_far_out_of_reach():
    feet = ["left_foot", "right_foot"]
    solution = solve(humanoid(), Target("left_hand", (0, 1, 9)), planted=feet, floating=True)
    assert solution.reached.tolist() == [False, True, True]
    assert solution.position("left_hand")[2] > 1


@pytest.mark.parametrize("method", ITERATIVE)
def test_locked_joints_and_those_above_a_chain_keep_their_start(method):
    start = Pose(about(2, np.full(6, 0.2)))
    target = Target("tip", (0, 3, 1), chain=4)
    solution = solve(Skeleton.chain([1] * 5), target, method, start=start, locked="joint3")
    assert solution.converged
    assert_allclose(solution.rotations[[0, 3, 5]], start.rotations[[0, 3, 5]], atol=1e-9)


@pytest.mark.parametrize("method", ["auto", "dls", "ccd"])
def test_a_posture_that_meets_the_target_is_found_from_another_start(method):
    posture = Pose(about(0, np.array([0.3, -1.5, 0])))
    places = ELBOWED.forward(posture.rotations)[0]
    start = solve(ELBOWED, Target("wrist", places[2], pole=X))
    solution = solve(ELBOWED, Target("wrist", places[2]), method, start=start, posture=posture)
    assert length(start.position("elbow") - places[1]) > 0.2
    assert solution.position("elbow") == approx(places[1], abs=0.01)


@pytest.mark.parametrize("method", ALL)
@pytest.mark.parametrize("skeleton", [LIMB, ELBOWED])
def test_the_elbow_follows_a_pole_or_a_swivel(method, skeleton):
    def elbow(**steering):
        return solve(skeleton, Target("wrist", 0.5 * Z, **steering), method).position("elbow")

    assert elbow(pole=(0, 5, 1)) == approx([0, 0.24, 0.32])
    assert_allclose(elbow(swivel=[0, np.pi / 2]), [[0, -0.24, 0.32], [0.24, 0, 0.32]], atol=1e-9)


@pytest.mark.parametrize("full", [False, True])
def test_the_human_arm_reaches_its_targets_in_a_batch_as_it_does_one_by_one(full):
    places, turns = hand(np.random.default_rng(5).uniform(LOW, HIGH, (600, 7)))
    solver = Solver(arm())
    batch = solver.solve(Target("hand", places, turns if full else None))
    assert solved(batch.angles, places, turns if full else None).mean() >= 0.995
    for n in (0, 599, batch.iterations.argmax()):
        single = solver.solve(Target("hand", places[n], turns[n] if full else None))
        assert_allclose(single.angles, batch.angles[n], atol=1e-6)


def test_restarts_reach_five_effectors_where_one_run_is_trapped():
    body = humanoid()
    places = body.forward(random_poses(body, 12).rotations)[0]
    targets = [Target(name, places[:, body.index(name)]) for name in EFFECTORS]
    assert not solve(body, targets, "dls").converged.all()
    assert solve(body, targets).converged.all()


@pytest.mark.parametrize("batch", [(), (0,), (1,), (2, 3)])
def test_results_have_the_shape_of_the_batch(batch):
    solution = solve(ELBOWED, Target("wrist", np.full((*batch, 3), 0.3)))
    assert solution.rotations.shape == (*batch, 3, 3, 3)
    assert solution.converged.shape == solution.error.shape == solution.iterations.shape == batch


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Target("wrist", (0, np.nan, 0)), "finite"),
        (lambda: Target("wrist", np.full((9, 3), np.inf)), "finite"),
        (lambda: Target("wrist"), "needs a position"),
        (lambda: Target("wrist", X, np.ones((3, 3))), "rotation matrices"),
        (lambda: Target("wrist", X, weight=0), "above zero"),
        (lambda: Target("wrist", X, pole=Y, swivel=1), "a pole or a swivel"),
        (lambda: Target(["wrist"], X), "name or index"),
        (lambda: solve(LIMB, Target("rist", X)), 'Did you mean "wrist"'),
        (lambda: solve(LIMB, []), "at least one"),
        (lambda: solve(LIMB, Target(2, X), "fabric"), 'Did you mean "fabrik"'),
        (lambda: solve(LIMB, [Target(2, np.ones((2, 3))), Target(1, np.ones((3, 3)))]), "do not match"),
        (lambda: solve(LIMB, Target(2, X), start=Pose(LIMB.rest * np.nan)), "finite"),
        (lambda: solve(Skeleton("ab", [-1, 0], np.zeros((2, 3))), Target("b", X)), "no length"),
        (lambda: solve(FORK, Target("left", Y), "two_bone"), "not two bones"),
        (lambda: solve(LIMB, Target(2, look_at=Y), "two_bone"), "use dls"),
        (lambda: solve(LIMB, Target(2, Y), "two_bone", locked="elbow"), "locked"),
        (lambda: Solver(LIMB).follow(Target(2, X), 30), "first axis"),
    ],
)
def test_bad_input_is_refused_in_one_line(call, message):
    with pytest.raises(IKError, match=message):
        call()


def test_a_hand_is_placed_by_its_arm_before_the_spine_bends():
    body = humanoid()
    solution = solve(body, Target("left_hand", (0.3, 1.3, 0.3)))
    assert solution.converged
    assert length(solution.position("head") - body.forward()[0][body.index("head")]) < 0.03
