"""Apache Thrift's library plays MOSIM's launcher, host and listener."""

import re
import socket

import numpy as np
import pytest
from scipy.spatial.transform import Rotation
from thrift.Thrift import TApplicationException

from tests.integrations.mosim_host import (
    CO_SIMULATOR,
    Host,
    description,
    instruction,
    neutral,
    struct,
    thing,
    transform,
    world,
    yaw,
)
from tests.integrations.peers import COMPACT, HOST, Client, Map, Server, free_ports
from tests.waiting import until

WALK, REACH, GAZE, RELEASE = (f"greta.{name}" for name in ("Walk", "Reach", "Gaze", "Release"))
# A wrist's +Y runs along the fingers and its +X out of the palm: here ahead, and down.
PALM_DOWN = Rotation.from_matrix(np.array([[0, -1, 0], [0, 0, 1], [-1, 0, 0]]).T)


def launcher(port=0):
    return Server(COMPACT, lambda method, _: [] if method.startswith("Get") else {1: True}, port)


class Services:
    def __init__(self, served, stack):
        self.launcher = stack.enter_context(launcher())
        self.ports = free_ports(2)
        served.start(
            MOSIM=f"{HOST}:{self.launcher.port}",
            MOSIM_ADAPTER_PORT=self.ports[0],
            MOSIM_ACCESS_PORT=self.ports[1],
        )
        self.adapter, self.access = (stack.enter_context(Client(port, COMPACT)) for port in self.ports)


@pytest.fixture
def mosim(served, stack):
    return Services(served, stack)


@pytest.fixture
def host(mosim):
    return Host(mosim.adapter, [CO_SIMULATOR])


def degrees_between(a, b):
    return np.degrees((a.inv() * b).magnitude())


def test_the_test_hosts_skeleton_is_mosims():
    zero = world(neutral())
    assert len(neutral()) == 258 and len(zero) == 65
    assert zero["LeftWrist"][0] == pytest.approx([-0.75, 1.53, -0.07], abs=0.006)
    assert zero["RightBallTip"][0] == pytest.approx([0.11, 0.01, 0.15], abs=0.006)
    assert zero["RightWrist"][1].apply([1, 0, 0]) == pytest.approx([0, -1, 0], abs=1e-3)


def test_both_services_register_and_do_so_again_with_a_new_launcher(mosim, stack, monkeypatch):
    monkeypatch.setattr("greta.integrations.mosim.service._CHECK_S", 0.0)
    service = until(lambda: mosim.launcher.got("RegisterService"))[0]
    adapter = mosim.launcher.got("RegisterAdapter")[0]
    assert (adapter[4], service[4]) == tuple([{1: HOST, 2: port}] for port in mosim.ports)
    assert service[1] == "coSimulationAccess"
    assert (mosim.adapter("GetAdapterDescription"), mosim.access("GetDescription")) == (adapter, service)
    offered = {unit[4]: unit[1] for unit in mosim.adapter("GetLoadableMMUs")}
    assert {"Locomotion/Walk", "Pose/Reach", "Object/Carry"} < offered.keys()
    assert offered["coSimulation"] == "CoSimulation", "the name that MOSIM's Unity demo looks for"
    mosim.launcher.__exit__()
    again = stack.enter_context(launcher(mosim.launcher.port))
    assert until(lambda: again.got("RegisterAdapter"))[0] == adapter


@pytest.mark.parametrize(("scale", "hand", "side"), [(1.0, "Right", 1), (0.85, "Left", -1)])
def test_the_co_simulator_walks_and_reaches_to_the_right_place(mosim, scale, hand, side):
    host = Host(mosim.adapter, [CO_SIMULATOR], scale)
    host.stand((1, 0, -1), yaw(30))
    spot, facing = np.array([3, 0, 1.5]), yaw(90)
    wrist = spot + facing.apply(np.array([0.25 * side, 1.15, 0.42]) * scale)
    crate = thing("3", "Crate", (2, 0, 0.25), box=(0.6, 0.8, 0.6), offset=(0, 0.4, 0))
    host.push([thing("1", "WalkTarget", spot, facing), thing("2", "Grasp", wrist, facing * PALM_DOWN), crate])
    assert host.assign(instruction("walk", "Locomotion/Walk", TargetName="WalkTarget", Velocity="1,1"))[1]
    assert host.assign(instruction("reach", "Pose/Reach", "walk:end", TargetID="2", Hand=hand))[1]

    host.step()
    assert host["Root"][0] == pytest.approx([1, 0, -1], abs=0.01)
    while ("walk", "end") not in host.events:
        host.step()
        posture = world(host.values, scale)
        assert abs(posture["Root"][0] - (2, 0, 0.25)).max() > 0.4, "it goes round the crate"
        assert -0.01 < min(posture[f"{foot}Ball"][0][1] for foot in ("Left", "Right")) < 0.06
        assert not host.failures
    assert host["Root"][0] == pytest.approx(spot, abs=0.02)
    assert degrees_between(host["Root"][1], facing) < 2
    host.step_to_end("reach")
    assert host[f"{hand}Wrist"][0] == pytest.approx(wrist, abs=0.01)
    assert degrees_between(host[f"{hand}Wrist"][1], facing * PALM_DOWN) < 2
    assert host.events == [("walk", "start"), ("walk", "end"), ("reach", "start"), ("reach", "end")]


def test_single_units_walk_and_reach_under_the_hosts_co_simulator(mosim):
    host = Host(mosim.adapter, [WALK, REACH, RELEASE])
    host.stand((0, 2, 0), yaw(0))  # On an upper floor.
    host.push([thing("7", "Shelf", (-2, 2, 1), yaw(-90), box=(1, 0.02, 0.3), offset=(0, 0.9, 0.6))])
    goal = {1: "goal", 2: {1: "", 2: transform("", (-2, 2, 1), yaw(-90))}}
    wrist = {1: "wrist", 2: {1: "7", 2: transform("", (0.2, 1.2, 0.4), PALM_DOWN)}}
    reach = instruction("reach", "Pose/Reach", "walk:end", [wrist], TargetID="wrist", Hand="Right")
    assert host.assign(instruction("walk", "Locomotion/Walk", None, [goal], TargetID="goal"), WALK)[1]
    assert "out of reach" in host.call("CheckPrerequisites", reach, REACH, host.session)[2][0]
    host.step_to_end("walk", WALK)
    assert host["Root"][0] == pytest.approx([-2, 2, 1], abs=0.02)
    assert host.call("CheckPrerequisites", reach, REACH, host.session) == {1: True}
    assert host.assign(reach, REACH)[1]
    host.step_to_end("reach", REACH)
    assert host["RightWrist"][0] == pytest.approx([-2.4, 3.2, 1.2], abs=0.01)
    assert host.events == [("walk", "end"), ("reach", "end")], "the host raises start itself"
    [held] = host.constraints
    assert held[8][1] == 24 and held[8][2][2][2] == pytest.approx(struct([-2.4, 3.2, 1.2]), abs=0.01)
    assert host.assign(instruction("release", "Object/Release", Hand="Right"), RELEASE)[1]
    host.step_to_end("release", RELEASE)
    assert host.constraints == [] and host["RightWrist"][0][1] < 3.1


def test_a_unit_passes_on_what_it_does_not_touch_and_follows_the_hosts_root(mosim):
    host = Host(mosim.adapter, [GAZE])
    host.push([thing("1", "Lamp", (6, 1.75, 6))])
    host.constraints = foreign = [{1: "theirs", 3: {1: "x", 3: struct((1, 2, 3))}}]
    assert host.assign(instruction("look", "Pose/Gaze", TargetID="1"), GAZE)[1]
    host.stand((4, 0, 2), yaw(0))
    before = list(host.values)
    for _ in range(40):
        host.step(GAZE)
    assert host.values[:35] == before[:35] and host.values[46:] == before[46:] and host.constraints == foreign
    x, _, z = host["HeadJoint"][1].apply([1, 0, 0])  # The direction of gaze.
    assert np.arctan2(x, z) == pytest.approx(np.arctan2(2, 4), abs=0.1)


@pytest.mark.parametrize(("unit", "kind"), [(WALK, "Locomotion/Walk"), (REACH, "Pose/Reach")])
def test_a_unit_that_refused_its_instruction_changes_nothing_when_it_is_stepped(mosim, unit, kind):
    host = Host(mosim.adapter, [unit])
    assert not host.assign(instruction("bad", kind, TargetID="nothing"), unit)[1]
    host.values[8] = -0.3  # Another unit crouches.
    before = list(host.values)
    for _ in range(10):
        host.step(unit)
    assert host.values == before


def test_access_leaves_an_avatar_alone_whose_host_only_loaded_our_co_simulator(mosim):
    host, idle = Host(mosim.adapter, [WALK, CO_SIMULATOR]), instruction("idle", "Pose/Idle")
    assert "no co-simulator has the avatar" in mosim.access("AssignInstruction", idle, Map())[2][0]
    host.step()
    assert mosim.access("AssignInstruction", idle, Map()) == {1: True}


def test_two_units_in_one_frame_take_no_more_time_than_one(mosim):
    ends = []
    for units in ([WALK], [WALK, GAZE]):
        host = Host(mosim.adapter, units, session=f"hall{len(units)}")
        host.push([thing("1", "Door", (0, 0, 3))])
        for unit, kind in zip(units, ("Locomotion/Walk", "Pose/Gaze"), strict=False):
            assert host.assign(instruction(unit, kind, TargetID="1"), unit)[1]
        for _ in range(40):
            host.step(*units)
        ends.append(host["Root"][0])
    assert 0.5 < ends[0][2] < 1.7 and ends[1] == pytest.approx(ends[0])


def test_an_object_is_moved_by_its_pivot_and_the_host_is_told(host):
    table = thing("1", "Table", (0, 0, 0.65), box=(1.2, 0.9, 0.6), offset=(0, 0.45, 0))
    cup = thing("2", "Cup", (0.25, 0.9, 0.45), box=(0.06, 0.12, 0.06), offset=(0, 0.06, 0))
    host.push(
        [
            table,
            cup,
            thing("3", "Place", (-0.05, 0.9, 0.45)),
            thing("4", "Tip", (0.25, 1.02, 0.45), parent="Cup"),
        ]
    )
    assert host.assign(instruction("reach", "Pose/Reach", TargetID="2", Hand="Right"))[1]
    assert host.assign(
        instruction("move", "Object/Move", "reach:end", SubjectID="2", TargetID="3", Hand="Right")
    )[1]
    until(lambda: "2" in host.placed, host.step)
    host.push([thing("5", "Newcomer", (3, 0, 3), box=(1, 1, 1))])
    host.step_to_end("move")
    assert host.placed.keys() == {"2", "4"}
    assert host.placed["2"] == pytest.approx([-0.05, 0.9, 0.45], abs=0.01)
    assert host.placed["4"] == pytest.approx([-0.05, 1.02, 0.45], abs=0.015)


def test_a_walk_follows_a_target_that_the_host_moves_and_survives_its_removal(host):
    host.push([thing("1", "Goal", (0, 0, 3))])
    host.assign(instruction("walk", "Locomotion/Walk", TargetID="1"))
    host.step()
    host.push(changed=[{1: "1", 3: {1: [1.5, 0.0, 1.0], 2: yaw(90).as_quat().tolist()}}])
    host.step()
    host.push(removed=["1"])
    host.step_to_end("walk")
    assert host["Root"][0] == pytest.approx([1.5, 0, 1], abs=0.02)
    assert degrees_between(host["Root"][1], yaw(90)) < 2
    assert host.call("GetScene", host.session) == []


def test_a_checkpoint_repeats_what_followed_it(host):
    host.push([thing("1", "Goal", (1, 0, 2))])
    host.assign(instruction("walk", "Locomotion/Walk", TargetID="1"))
    host.step(seconds=0.5)
    key, start, runs = host.call("CreateCheckpoint", CO_SIMULATOR, host.session, ""), host.values, []
    for _ in range(2):
        host.step(seconds=1.0)
        runs.append(host.values)
        assert host.call("RestoreCheckpoint", CO_SIMULATOR, host.session, key, "")[1]
        host.values = start
    assert runs[0] == runs[1] != start
    assert not host.call("RestoreCheckpoint", CO_SIMULATOR, host.session, b"made up", "")[1]


def test_access_assigns_and_calls_back(mosim, host, stack):
    listener = stack.enter_context(Server(COMPACT))
    address = {1: HOST, 2: listener.port}
    for kind in ("end", "OnFrameEnd"):
        assert mosim.access("RegisterAtEvent", address, kind, "worker")[1]
    host.push([thing("1", "Goal", (0, 0, 1))])
    assert mosim.access("AssignInstruction", instruction("walk", "Locomotion/Walk", TargetID="1"), Map())[1]
    assert mosim.access("AssignInstruction", instruction("idle", "Pose/Idle"), Map())[1]
    host.step_to_end("walk")

    [heard] = until(lambda: listener.got("OnEvent"))
    assert heard[1] == [{1: "my walk", 2: "end", 3: "walk"}] and heard[2] == pytest.approx(heard[3] * 0.04)
    until(lambda: len(listener.got("OnFrameEnd")) == heard[3])
    assert listener.got("OnFrameEnd")[-1] == {1: "worker", 2: host.values}
    assert mosim.access("GetCurrentEvents", "worker") == heard
    assert mosim.access("GetHistory", "end", "worker") == [heard]
    assert mosim.access("GetHistoryFromFrames", 0, heard[3], "end", "worker") == []
    assert [frame[3] for frame in mosim.access("GetHistoryFromTime", 0.0, 0.5, "start", "")] == [1]

    assert not mosim.access("AbortInstruction", "walk")[1]
    assert mosim.access("UnregisterAtEvent", address, "OnFrameEnd", "worker")[1]
    assert mosim.access("Abort", "worker")[1]
    host.step()
    assert host.events[-2:] == [("idle", "abort"), ("idle", "end")]
    until(lambda: len(listener.got("OnEvent")) == 2)
    assert len(listener.got("OnFrameEnd")) == heard[3]


def test_only_the_callers_own_address_is_called_back(mosim, host, stack, monkeypatch):
    listener, called, connect = stack.enter_context(Server(COMPACT)), [], socket.create_connection

    def only_to_the_listener(address, *more):
        called.append(tuple(address))
        if address[0] != HOST:
            raise ConnectionRefusedError
        return connect(address, *more)

    monkeypatch.setattr(socket, "create_connection", only_to_the_listener)
    answer = mosim.access("RegisterAtEvent", {1: "127.0.0.2", 2: listener.port}, "OnFrameEnd", "")
    assert not answer[1] and "the caller's own address" in answer[2][0]
    assert mosim.access("RegisterAtEvent", {1: "localhost", 2: listener.port}, "OnFrameEnd", "")[1]
    host.step()
    until(lambda: listener.got("OnFrameEnd"))
    assert {name for name, _ in called} == {HOST}


def test_bad_calls_are_refused_with_a_reason_and_change_nothing(mosim, host):
    def reason(answer):
        assert answer[1] is False
        return answer[2][0]

    call, session, walk = host.call, host.session, instruction("w", "Locomotion/Walk", TargetName="Dor")
    host.push([thing("1", "Door", (0, 0, 3))])
    assert 'Did you mean "Door"' in reason(host.assign(walk))
    assert "Locomotion/Walk" in reason(host.assign(instruction("w", "Locomotion/Wlak")))
    assert "MOSIM 2.1" in reason(host.assign({1: "i", 2: "n", 3: "Pose/Idle", 4: Map(k="v")}))
    assert "LoadMMUs" in reason(host.assign(walk, WALK))
    assert "in use" in reason(call("CreateSession", session))
    assert "CreateSession" in reason(call("PushScene", {}, "elsewhere"))
    assert "within" in reason(call("PushScene", {1: [thing("2", "Far", (float("nan"), 0, 0))]}, session))
    assert "in metres" in reason(call("Initialize", description(scale=100), Map(), CO_SIMULATOR, session))
    assert "nobody" in reason(mosim.access("AssignInstruction", walk | {4: "nobody"}, Map()))
    short = {1: "worker", 2: [0.0] * 7}
    for seconds, state in ((float("nan"), host.state), (0.04, {1: short, 2: short})):
        with pytest.raises(TApplicationException, match=r"a step is|258 finite values"):
            call("DoStep", seconds, state, CO_SIMULATOR, session)
    answer = host.assign(instruction("w", "Locomotion/Walk", TargetID="1", Velocty="2"))
    assert answer[1] and 'Did you mean "Velocity"' in answer[2][0]
    host.step()
    assert host.events == [("w", "start")] and len(call("GetScene", session)) == 1


PUSH = b"\x82\x21\x00\x09PushScene\x1c"


@pytest.mark.parametrize(
    "data",
    [PUSH + b"\x39\x18\xff\xff\xff\x7f", PUSH + b"\x19\xfc" + b"\xff" * 100, PUSH + b"\x9c" * 5000],
    ids=["huge", "endless number", "deep"],
)
def test_a_malformed_message_costs_only_its_own_connection(mosim, data, caplog):
    with socket.create_connection((HOST, mosim.ports[0]), 30) as connection:
        connection.sendall(data)
        until(lambda: "limit" in caplog.text or "depth" in caplog.text)
    assert mosim.adapter("GetStatus")["Total Sessions"] == "0"


CORNERS = [struct((x, y, z)) for x in (-0.1, 0.1) for y in (0, 0.4) for z in (-0.1, 0.1)]


@pytest.mark.parametrize(
    "shape",
    [{4: {1: 0.5}}, {5: {1: 0.5, 2: 2.0}}, {8: {1: CORNERS, 2: [0, 1, 2]}}],
    ids=["sphere", "capsule", "mesh"],
)
def test_each_kind_of_collider_is_a_metre_wide_obstacle(host, shape):
    pillar = thing("1", "Pillar", (0, 0.3, 1.3))
    pillar[3][4], pillar[4] = struct((5, 5, 5)), {1: "1", 2: 0, **shape}  # Only a mesh is yet to be scaled.
    host.push([pillar, thing("2", "Goal", (0, 0, 2.6))])
    host.assign(instruction("walk", "Locomotion/Walk", TargetID="2"))
    aside = []
    while ("walk", "end") not in host.events:
        host.step(seconds=0.2)
        assert not host.failures
        aside.append(abs(host["Root"][0][0]))
    assert 0.6 < max(aside) < 1.2


def test_path_and_posture_constraints_are_in_mosims_space(host):
    path = {1: "way", 5: {1: [{1: "", 2: transform("", place)} for place in ((1, 0, 1), (0, 0, 2))]}}
    bent = neutral()
    bent[143:147] = [np.cos(0.5), 0.0, 0.0, np.sin(0.5)]  # The right elbow bends forward.
    wanted = world(bent)
    posture = {1: "goal", 7: {1: {1: "worker", 2: [float(value) for value in bent]}}}
    assert host.assign(instruction("align", "Pose/AlignBody", None, [posture], GoalPosture="goal"))[1]
    host.step_to_end("align")
    for wrist in ("LeftWrist", "RightWrist"):
        assert host[wrist][0] == pytest.approx(wanted[wrist][0], abs=0.03)
    assert host.assign(instruction("walk", "Locomotion/Walk", None, [path], Trajectory="way"))[1]
    aside = []
    while ("walk", "end") not in host.events:
        host.step(seconds=0.2)
        assert not host.failures
        aside.append(host["Root"][0][0])
    assert max(aside) > 0.7 and host["Root"][0] == pytest.approx([0, 0, 2], abs=0.02)


def test_a_host_may_close_the_session_before_it_disposes_of_its_units(mosim, host):
    assert [unit[2] for unit in host.call("GetMMus", host.session)] == [CO_SIMULATOR]
    assert host.call("CloseSession", host.session)[1]
    assert host.call("Dispose", CO_SIMULATOR, host.session, "")[1]
    assert not mosim.access("Abort", "worker")[1]


def test_the_host_is_told_where_an_attached_part_goes(mosim):
    offered = {unit[4] for unit in mosim.adapter("GetLoadableMMUs")}
    assert {"Object/Attach", "Object/Detach", "Object/Handover"} < offered
    host = Host(mosim.adapter, ["greta.Attach", GAZE])
    host.push([thing(key, key, (0, y, 2), box=(0.1, 0.1, 0.1)) for key, y in (("1", 1.0), ("2", 0.9))])
    fix = instruction("fix", "Object/Attach", SubjectID="2", TargetID="1")
    assert host.assign(fix, "greta.Attach")[1]
    host.step_to_end("fix", "greta.Attach")
    host.push(changed=[{1: "1", 3: {1: [1.0, 1.0, 2.0]}}])
    assert host.assign(instruction("look", "Pose/Gaze", TargetID="1"), GAZE)[1]
    host.step(GAZE)
    assert host.placed == {"2": pytest.approx([1, 0.9, 2], abs=1e-4)}


@pytest.mark.parametrize("unit", ["greta.Handover", CO_SIMULATOR])
def test_a_handover_is_refused_with_what_to_do_instead(mosim, unit):
    host = Host(mosim.adapter, [unit])
    host.push([thing("1", "cup", (0, 1, 0.4), box=(0.1, 0.1, 0.1))])
    answer = host.assign(instruction("give", "Object/Handover", SubjectID="1", TargetID="other"), unit)
    assert not answer[1] and re.search("simulated alone.*Object/Release", answer[2][0])
