import numpy as np
import pytest
from pytest import approx

from greta import Agent
from greta.geometry.rotation import about, angle_between, from_euler, inverse, rotate
from greta.mpeg4.bap import JOINT_INDEX, decode_bap
from tests.mmu.working import (
    REACH,
    TABLE,
    WALK,
    box,
    centres,
    do,
    frame_at,
    gap_to_legs,
    peak_acceleration,
    posed,
    reach_to,
    root,
    run,
    spot,
    start,
    times,
    walk_to,
    way,
    why,
)

LIVELY = Agent()


def drift(performance, name, wrist, first, last):
    """How far an object moves in a wrist's frame."""
    pose = posed(performance)
    local = rotate(inverse(pose.rotation(wrist)), centres(performance, name) - pose.position(wrist))
    local = local[frame_at(performance, first) : frame_at(performance, last)]
    return np.linalg.norm(local - local[0], axis=1).max()


@pytest.mark.parametrize(
    ("hand", "position", "rotation"),
    [
        ("Left", (0.2, 1.1, 0.35), (90, 0, 0)),
        ("Left", (0.3, 0.9, 0.6), (110, 20, 0)),
        ("Left", (0.2, 0.25, 0.35), (150, 0, 0)),
        ("Right", (-0.2, 1.0, 0.4), (90, 0, 90)),
        ("Right", (-0.25, 1.6, 0.2), (10, 90, 0)),
        ("Right", (-0.1, 0.6, 0.5), (90, 0, 90)),
    ],
)
def test_a_reach_ends_at_its_pose(hand, position, rotation):
    performance = run(LIVELY, reach_to(position, rotation, hand))
    assert not performance.diagnostics
    pose, wrist, wanted = posed(performance), f"{hand[0].lower()}_wrist", from_euler(np.radians(rotation))
    for frame in (frame_at(performance, "reach:end"), -1):
        assert np.linalg.norm(pose.position(wrist)[frame] - position) < 0.01
        fingers, palm = (
            pose.rotation(wrist)[frame] @ v for v in ((0, -1, 0), (-1 if hand == "Left" else 1, 0, 0))
        )
        assert min(fingers @ wanted[:, 1], -palm @ wanted[:, 0]) > np.cos(np.radians(2))
    assert np.ptp(pose.position("l_toe_tip"), axis=0).max() < 0.003
    assert peak_acceleration(pose.position(wrist), 25) < 20


def test_a_reach_leans_and_crouches_only_where_it_must(agent):
    near, far, low = (
        posed(run(agent, reach_to(p))) for p in ([-0.2, 1.1, 0.3], [-0.2, 1.1, 0.65], [-0.2, 0.2, 0.3])
    )
    assert np.ptp(near.position("vt1"), axis=0).max() < 0.01
    assert np.ptp(far.position("vt1")[:, 2]) > 0.1 and np.ptp(far.position("HumanoidRoot")[:, 1]) < 0.05
    assert np.ptp(low.position("HumanoidRoot")[:, 1]) > 0.25


def test_a_reach_follows_its_trajectory_to_a_constraint_on_an_object(agent):
    constraints = [spot([0, 0.2, -0.1], parent="cup"), way((-0.4, 1.15, 0.15))]
    reach = do(
        "reach", REACH, constraints=constraints, TargetID="spot", Hand="Right", Trajectory="way", Velocity=0.5
    )
    wrist = posed(run(agent, reach, objects=TABLE)).position("r_wrist")
    assert np.linalg.norm(wrist - (-0.4, 1.15, 0.15), axis=1).min() < 0.025
    assert wrist[-1] == approx((-0.1, 1.0, 0.35), abs=0.005)


def test_a_hand_goes_over_the_table_and_not_through_it(agent):
    pose = posed(run(agent, do("reach", REACH, TargetID="cup", Hand="Right"), objects=TABLE))
    for _, y, z in (pose.position(name).T for name in ("r_wrist", "r_middle_tip")):
        assert y[z > 0.3].min() > 0.75


def test_two_reaches_both_keep_their_goals(agent):
    second = reach_to([0.2, 0.5, 0.4], hand="Left", id="left", after="reach:end")
    pose = posed(run(agent, reach_to([-0.2, 0.9, 0.4]), second))
    assert pose.position("r_wrist")[-1] == approx((-0.2, 0.9, 0.4), abs=0.005)
    assert pose.position("l_wrist")[-1] == approx((0.2, 0.5, 0.4), abs=0.005)


@pytest.mark.parametrize("position", [(0, 2.5, 0.3), (0, 1, 5)])
def test_an_unreachable_target_fails_and_says_why(agent, position):
    performance = run(agent, reach_to(position))
    assert "out of reach" in why(performance, "reach") and np.ptp(performance.bap, axis=0).max() == 0


def test_an_update_turns_a_reach_with_no_jump_in_velocity():
    simulation = start(Agent(idle=False, fps=100), reach_to([-0.2, 1.2, 0.4]))
    simulation.step(0.45)
    simulation.assign(reach_to([-0.5, 1.0, 0.2]))
    wrist = posed(simulation.run()["main"]).position("r_wrist")
    assert np.linalg.norm(wrist[46] - wrist[45]) * 100 > 0.5
    assert peak_acceleration(wrist, 100) < 20 and wrist[-1] == approx((-0.5, 1.0, 0.2), abs=0.005)


def test_a_reach_catches_a_target_that_moves(agent):
    simulation = start(
        agent,
        do("reach", REACH, TargetID="dot", Hand="Right"),
        objects={"dot": {"position": [-0.4, 1, 0.35]}},
    )
    for frame in range(75):
        simulation.move("dot", (-0.4 + 0.005 * frame, 1, 0.35))
        moment = simulation.step()
        if any(event.type == "end" for event in moment.events):
            break
    wrist = agent._preparer.character.body.skeleton.pose(moment.bap[None]).position("r_wrist")[0]
    assert frame < 50 and np.linalg.norm(wrist - moment.objects["dot"][:3, 3]) < 0.01


def test_the_fetch_of_mosims_manual_moves_a_cup(agent):
    performance = run(
        agent,
        do("idle", "Pose/Idle"),
        do("reach", REACH, TargetID="cup", Hand="Right"),
        do("grasp", "Pose/Grasp", "reach:end", Hand="Right"),
        do(
            "move",
            "Object/Move",
            "grasp:end",
            None,
            [spot([-0.35, 0.8, 0.4])],
            subjectID="cup",
            targetID="spot",
            Hand="Right",
        ),
        do("release", "Object/Release", "move:end", Hand="Right"),
        objects=TABLE,
    )
    cup, pose = centres(performance, "cup"), posed(performance)
    assert not performance.diagnostics and cup[-1] == approx((-0.35, 0.8, 0.4), abs=0.005)
    assert cup[:, 1].min() > 0.798 and cup[:, 1].max() > 0.83
    tip = pose.position("r_middle_tip")[frame_at(performance, "grasp:end")]
    assert np.linalg.norm((tip - cup[0])[::2]) == approx(0.047, abs=0.012)
    from_hip = pose.position("r_wrist") - pose.position("r_hip")
    assert from_hip[-1] == approx(from_hip[0], abs=0.06)


@pytest.mark.parametrize(("hand", "wrists"), [("Left", ["l_wrist"]), ("Both", ["l_wrist", "r_wrist"])])
def test_a_carried_object_stays_in_its_grip(hand, wrists):
    size = [0.3, 0.2, 0.2] if hand == "Both" else [0.05, 0.15, 0.08]
    objects = {"table": TABLE["table"], "load": box(size, [0, 0.75 + size[1] / 2, 0.45])}
    carry = do("carry", "Object/Carry", TargetID="load", Hand=hand)
    performance = run(
        LIVELY, carry, walk_to(2, -2, 90, after="carry:PositioningFinished", Velocity=1.3), objects=objects
    )
    for wrist in wrists:
        assert drift(performance, "load", wrist, "carry:PositioningFinished", "walk:end") < 0.005
    assert 0.15 < np.linalg.norm(centres(performance, "load")[-1, ::2] - root(performance)[-1]) < 0.5
    assert performance._recording.moves["load"][:, 1, 1].min() > np.cos(np.radians(10))


def test_what_was_lifted_from_the_floor_can_be_set_down_high(agent):
    objects = {"crate": box([0.3, 0.2, 0.2], [0, 0.1, 0.4]), "board": box([0.8, 0.03, 0.3], [0, 1.085, 2])}
    move = do("move", "Object/Move", "walk:end", SubjectID="crate", TargetID="board", Hand="Both")
    carry = do("carry", "Object/Carry", TargetID="crate", Hand="Both")
    performance = run(
        agent, carry, walk_to(0, 1.45, after="carry:PositioningFinished"), move, objects=objects
    )
    assert centres(performance, "crate")[-1] == approx((0, 1.2, 2), abs=0.01)


@pytest.mark.parametrize(
    ("character", "size", "hand"),
    [
        ("victor", [0.36, 0.26, 0.26], "Both"),
        ("victor", [0.3, 0.15, 0.2], "Both"),
        ("victor", [0.06, 0.2, 0.1], "Right"),
        ("camille", [0.45, 0.4, 0.35], "Both"),
    ],
)
def test_a_load_passes_the_knees_on_its_way_up_and_down(character, size, hand):
    place = [0, size[1] / 2, 1.5]
    down = {"SubjectID": "load", "TargetID": "spot", "Hand": hand}
    performance = run(
        Agent(character=character, idle=False),
        do("walk", WALK, TargetID="load"),
        do("up", "Object/Carry", "walk:end", TargetID="load", Hand=hand),
        do("down", "Object/Move", "up:PositioningFinished", constraints=[spot(place)], **down),
        objects={"load": box(size, place)},
    )
    assert centres(performance, "load")[:, 1].max() > 0.8 and not performance.diagnostics
    assert gap_to_legs(performance, "load", size) > -0.005


def test_a_full_hand_takes_nothing_more(agent):
    objects = TABLE | {"jar": box(0.06, [0.1, 0.78, 0.45])}
    first = do("cup", "Object/PickUP", TargetID="cup", Hand="Right")
    second = do("jar", "Object/PickUP", "cup:PositioningFinished", TargetID="jar", Hand="Right")
    assert 'holds "cup"' in why(run(agent, first, second, objects=objects), "jar")


def test_turn_turns_an_object_about_its_axis_with_new_grips(agent):
    objects = {"knob": box(0.06, [-0.15, 1.1, 0.45])}
    turn = do(
        "turn",
        "Object/Turn",
        SubjectID="knob",
        Axis="knob",
        Angle=80,
        Repetitions=2,
        AngularVelocity=90,
        Hand="Right",
    )
    performance = run(agent, turn, objects=objects)
    assert (
        np.degrees(angle_between(performance._recording.moves["knob"][-1, :3, :3], about(2, np.radians(160))))
        < 2
    )
    assert np.ptp(centres(performance, "knob"), axis=0).max() < 0.01
    assert [event.type for event in performance._recording.report.events].count("cycleEnd") == 2


def test_fingers_take_a_shape_and_give_it_up(agent):
    fist = do("fist", "Pose/MoveFingers", Hand="Left", HandPose="fist", Duration=0.4)
    loose = do("loose", "Pose/MoveFingers", "fist:FingersPositioned + 0.2", Hand="Left", Release=True)
    performance = run(agent, fist, loose)
    bend = np.degrees(np.abs(decode_bap(performance.bap)[0][:, JOINT_INDEX["l_middle2"], 2]))
    assert (
        times(performance)["fist:FingersPositioned"] == 0.4 and bend[10] > 85 and bend[-1] == approx(bend[0])
    )


@pytest.mark.parametrize("shape", ["relaxed", "open", "fist", "point"])
def test_a_hand_beside_the_thigh_stays_there_as_its_fingers_move(agent, shape):
    performance = run(agent, do("f", "Pose/MoveFingers", Hand="Left", HandPose=shape, Duration=0.4))
    assert np.ptp(posed(performance).position("l_wrist"), axis=0).max() < 0.01


def test_a_grasp_takes_fingertips_to_the_places_of_its_hand_pose(agent):
    reach = reach_to([0.2, 1, 0.3], hand="Left")
    wanted = posed(
        run(agent, reach, do("f", "Pose/MoveFingers", "reach:end", Hand="Left", HandPose="grip"))
    ).position("l_index_tip")[-1]
    tip = {"JointType": "LeftIndexTip", "GeometryConstraint": wanted}
    pose = {"ID": "pose", "PostureConstraint": {"JointConstraints": [tip]}}
    grasp = do("grasp", "Pose/Grasp", "reach:end", constraints=[pose], Hand="Left", HandPose="pose")
    assert posed(run(agent, reach, grasp)).position("l_index_tip")[-1] == approx(wanted, abs=0.003)
