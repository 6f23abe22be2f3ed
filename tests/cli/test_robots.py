import csv
import json
import re
import shlex
from pathlib import Path

import numpy as np
import pytest
import yaml
from lxml import etree
from pytest import approx
from scipy.interpolate import CubicHermiteSpline

from greta import Agent
from greta.geometry.rotation import about, angle_between, unit
from greta.mpeg4.clips import bap_to_clip
from greta.rigs import Clip, joint_trajectory, read_rig, retarget, write_rig
from greta.rigs.robot_motion import within_speeds
from tests.rigs.bodies import busy, hanging

ROOT = Path(__file__).parents[2]
ROBOT = ROOT / "examples/robot.urdf"
WAVE = """<bml xmlns="http://www.bml-initiative.org/bml/bml-1.0" id="b">
<gesture id="g" lexeme="wave" start="0.5"/><head id="h" lexeme="SHAKE" start="1" end="2.5"/></bml>"""


@pytest.fixture(scope="module")
def wave():
    performance = Agent().perform(WAVE)
    return bap_to_clip(performance.bap, performance._stage.skeleton, performance.fps)


def changed(folder, *edits):
    text = ROBOT.read_text()
    for pattern, new in edits:
        text, count = re.subn(pattern, new, text, flags=re.DOTALL)
        assert count
    (folder / "r.urdf").write_text(text)
    return read_rig(folder / "r.urdf")


def direction(clip, start, end):
    places = clip.world()[0]
    return unit(places[:, clip.skeleton.index(end)] - places[:, clip.skeleton.index(start)])


def degrees_apart(a, b):
    return np.degrees(np.arccos(np.clip((a * b).sum(axis=-1), -1, 1)))


def column(trajectory, name):
    return trajectory.positions[:, trajectory.names.index(name)]


def test_the_robot_waves_as_the_person_does(wave):
    clip = retarget(wave, read_rig(ROBOT))
    upper = direction(clip, "right_upper_arm", "right_forearm"), direction(wave, "r_shoulder", "r_elbow")
    lower = direction(clip, "right_forearm", "right_hand"), direction(wave, "r_elbow", "r_middle1")
    assert degrees_apart(*upper).max() < 12 and degrees_apart(*lower).max() < 15
    raised = lower[1][:, 1] > 0.7
    palm = clip.world()[1][:, clip.skeleton.index("right_hand"), :, 1]  # Its Y is to the left at rest.
    assert raised.sum() > 10 and np.median(palm[raised, 2]) > 0.7
    tips = direction(clip, "right_knuckles", "right_tips")
    assert np.median(degrees_apart(tips, lower[0])[raised]) < 15


def test_the_head_turns_as_the_persons_does(wave):
    clip = retarget(wave, read_rig(ROBOT))
    ours = clip.world()[1][:, clip.skeleton.index("head"), :, 0]
    theirs = wave.world()[1][:, wave.skeleton.index("skullbase"), :, 2]
    assert np.ptp(theirs[:, 0]) > 0.15 and degrees_apart(ours, theirs).max() < 3


@pytest.mark.parametrize("fps", [10, 25, 100])
def test_a_slow_and_stiff_robot_keeps_its_limits_and_the_timing(wave, tmp_path, fps):
    clip = wave.resampled(fps)
    robot = changed(tmp_path, (r'velocity="\S+"', 'velocity="1.2"'), ('lower="-2.2"', 'lower="-1.5"'))
    slow, free = joint_trajectory(clip, robot), joint_trajectory(clip, read_rig(ROBOT))
    for joint in etree.parse(tmp_path / "r.urdf").xpath("joint[not(mimic)]"):
        limit, angles = joint.find("limit"), column(slow, joint.get("name"))
        assert float(limit.get("lower")) <= angles.min() and angles.max() <= float(limit.get("upper"))
        assert np.abs(np.diff(angles)).max() * fps <= 1.2
    # ROS's controller lays these splines through points that have velocities.
    spline = CubicHermiteSpline(slow.times, slow.positions, slow.velocities)
    assert np.abs(spline(np.linspace(0, slow.times[-1], 10 * len(slow.times)), 1)).max() <= 1.2
    bends = [each[0] - each for each in (column(t, "right_elbow_pitch") for t in (slow, free))]
    assert bends[0].max() > 0.8
    middles = [np.average(slow.times, weights=np.maximum(bend, 0)) for bend in bends]
    assert middles[0] == approx(middles[1], abs=0.1)


def test_a_swing_that_is_too_fast_shrinks_and_keeps_its_peaks():
    swing = np.sin(np.arange(100) * np.pi / 10)[:, None]
    kept = within_speeds(swing, np.array([0.1]))[:, 0]
    assert np.abs(np.diff(kept)).max() == approx(0.1) and 20 + kept[20:40].argmax() == 25
    assert within_speeds(swing, np.array([np.inf])) == approx(swing)


def test_the_way_that_person_or_robot_faces_makes_no_difference(wave, tmp_path):
    usual = joint_trajectory(wave, read_rig(ROBOT)).positions
    backward = changed(tmp_path, ('xyz="0 0 0.56"', 'xyz="0 0 0.56" rpy="0 0 3.14159265"'))
    assert joint_trajectory(wave, backward).positions == approx(usual, abs=0.02)
    rotations = wave.rotations.copy()
    rotations[:, 0] = about(1, 2.0) @ rotations[:, 0]
    turned = Clip.of(wave.skeleton, rotations, fps=wave.fps)
    assert joint_trajectory(turned, read_rig(ROBOT)).positions == approx(usual, abs=0.15)


def test_a_robot_with_its_root_in_the_chest_bows_on_its_base(wave, tmp_path):
    old = '<parent link="base"/><child link="chest"/><origin xyz="0 0 0.56"/><axis xyz="0 1 0"/>'
    robot = changed(tmp_path, (old, '<parent link="chest"/><child link="base"/><axis xyz="0 -1 0"/>'))
    rotations = wave.skeleton.rest.copy()
    rotations[0] = about(0, 0.3)
    bow = Clip.of(wave.skeleton, rotations)
    assert column(joint_trajectory(bow, robot), "waist_pitch") == approx(0.3, abs=0.01)
    base = robot.skeleton.index("base")
    assert angle_between(retarget(bow, robot).world()[1][0, base], robot.skeleton.forward()[1][base]) < 1e-4


def test_the_examples_in_the_manual_run_and_their_files_agree(greta):
    manual = (ROOT / "docs/robots.md").read_text("utf-8")
    write_rig("walk.bvh", busy(hanging()))
    results = [greta(*shlex.split(line, comments=True)) for line in re.findall("(?m)^greta (.*)", manual)]
    assert [result.exit_code for result in results] == [0] * 5
    for told in (results[0].stdout, results[2].stderr):
        assert "head: head_yaw, head_pitch\n" in told and "left hand: left_fingers\n" in told
    assert re.search(r"left_fingertips .* 0 to 80.21°, 458.4°/s, follows left_fingers", results[3].stdout)
    header, *rows = csv.reader(next(Path("out").glob("*.joints.csv")).read_text().splitlines())
    message, table = yaml.safe_load(next(Path("out").glob("*.ros.yaml")).read_text()), np.array(rows, float)
    assert message["joint_names"] == header[1:] and "left_fingertips" not in header
    assert [point["positions"] for point in message["points"]] == table[:, 1:].tolist()
    assert message["points"][26]["time_from_start"] == {"sec": 1, "nanosec": 40_000_000}
    assert not any(message["points"][-1]["velocities"])
    written, names = Path("walk.yaml").read_text(), {}
    exec(
        re.search("```python(.*?)```", manual, re.DOTALL)[1].replace("examples/robot.urdf", ROBOT.as_posix()),
        names,
    )
    assert Path("walk.yaml").read_text() == written
    names["trajectory"].save("walk.json")
    assert json.loads(Path("walk.json").read_text()) == yaml.safe_load(written)

    pose, skeleton = next(csv.DictReader(Path("pose.csv").read_text().splitlines())), names["robot"].skeleton
    angles = [float(pose.get(skeleton.names[joint], 0)) for joint in skeleton.space.axial]
    hand = skeleton.forward(skeleton.pose(angles))[0][skeleton.index("left_hand")]
    assert hand == approx([0.2, 0.8, 0.25], abs=1e-3)


def test_a_glb_has_the_robot_standing_with_its_meshes(greta):
    Path("wave.xml").write_text(WAVE)
    assert greta("run", "wave.xml", "--avatar", ROBOT, "--format", "glb").exit_code == 0
    rig = read_rig("out/wave.glb")
    places, turns = rig.clips[0].world()
    heights = np.concatenate([skin.deform(places[0], turns[0])[:, 1] for skin in rig.skins])
    assert (heights.min(), heights.max()) == approx((0, 1.13), abs=0.01)
    assert places[:, rig.skeleton.index("right_hand"), 1].max() > 0.8


def test_a_robot_on_legs_balances_as_it_reaches(greta):
    joints = [("hip", 0, -2, 1), ("knee", -0.4, 0, 2.5), ("ankle", -0.4, -1, 1)]
    text = '<link name="body"><inertial><origin xyz="0 0 0.3"/><mass value="20"/></inertial></link>'
    for side, y in (("l", 0.1), ("r", -0.1)):
        parent = "body"
        for name, z, low, high in joints:
            text += f"""<link name="{side}_{name}"/><joint name="{side}_{name}" type="revolute">
            <parent link="{parent}"/><child link="{side}_{name}"/><origin xyz="0 {0 if z else y} {z}"/>
            <axis xyz="0 1 0"/><limit lower="{low}" upper="{high}"/></joint>"""
            parent = f"{side}_{name}"
    Path("legs.urdf").write_text(f"<robot>{text}</robot>")
    pose = json.loads(greta("ik", "legs.urdf", "-t", "body=0,-0.2,-0.15", "--balance").stdout)
    places = {joint["name"]: joint["position"] for joint in pose["joints"]}
    assert pose["converged"] and places["l_ankle"] == approx([0.1, -0.8, 0], abs=0.003)
    knee = next(joint["angle"] for joint in pose["joints"] if joint["name"] == "l_knee")
    assert knee == approx(np.degrees(2 * np.arccos(np.hypot(0.6, 0.15) / 0.8)), abs=1)


def swing(greta, joint, degrees):
    """Leads the tip of a one-joint arm, whose mesh is missing, through these bearings."""
    Path("arm.urdf").write_text(f"""<robot><link name="a"/><link name="tip"/>
    <link name="b"><visual><geometry><mesh filename="gone.stl"/></geometry></visual></link>
    <joint name="pan" {joint}<parent link="a"/><child link="b"/><axis xyz="0 0 1"/></joint>
    <joint name="rod" type="fixed"><parent link="b"/><child link="tip"/><origin xyz="1 0 0"/></joint>
    </robot>""")
    points = about(1, np.radians(degrees))[:, :, 2].tolist()
    keys = [{"time": n / 5, "position": point} for n, point in enumerate(points)]
    Path("t.json").write_text(json.dumps({"fps": 5, "targets": [{"joint": "tip", "keys": keys}]}))
    result = greta("ik", "arm.urdf", "--targets", "t.json", "--strict", "-o", "a.csv")
    return result.stderr if result.exit_code else np.loadtxt("a.csv", delimiter=",", skiprows=1)[:, 1]


def revolute(limit):
    return f'type="revolute"><limit lower="{-limit}" upper="{limit}"/>'


def test_a_joint_with_a_range_of_full_turns_is_never_sent_through_its_stop(greta):
    far = np.arange(100, 500, 20)
    assert swing(greta, 'type="continuous">', far) == approx(np.radians(far), abs=0.002)
    assert swing(greta, revolute(2 * np.pi), far) == approx(np.radians(far - 360), abs=0.002)
    refusal = swing(greta, revolute(np.pi), far[:8])
    assert 'arm.urdf: error: "pan" would turn from 100° to 240°, and its range is -180° to 180°' in refusal


def test_rounding_does_not_take_a_solved_joint_past_its_limit(greta):
    assert 1.5707 < swing(greta, revolute(1.5707958), [80, 90]).max() <= 1.5707958


def test_a_joint_with_no_speed_limit_is_told(greta, tmp_path):
    changed(tmp_path, ('velocity="1.5"', 'velocity="0"'))
    assert "as a person: waist_pitch." in greta("say", "Hi", "--avatar", "r.urdf", "--format", "ros").stderr
    assert "no speed limit: waist_pitch\n" in greta("check", "r.urdf").stdout


def test_what_will_not_move_is_told(greta, tmp_path):
    changed(tmp_path, (r'(name="head_\w+") type="revolute"', r'\1 type="fixed"'))
    assert "stay still: head." in greta("say", "Hi", "--avatar", "r.urdf", "--format", "ros").stderr
    assert "--avatar FILE.urdf" in greta("say", "Hi", "--format", "ros").stderr


def test_a_bone_map_names_joints_that_are_not_recognised(greta, tmp_path):
    changed(tmp_path, ('name="head_', 'name="motor_'))
    write_rig("walk.bvh", busy(hanging()))
    words = "convert", "walk.bvh", "a.csv", "--rig", "r.urdf", "--bone-map", "map.yaml"
    assert "held still: motor_yaw, motor_pitch" in greta(*words).stderr
    Path("map.yaml").write_text(
        Path("map.yaml").read_text().replace("skullbase:\n", "skullbase: motor_pitch\n")
    )
    assert "head: motor_yaw, motor_pitch" in greta(*words).stderr
    assert Path("a.csv").read_text().startswith("time,motor_yaw,motor_pitch,")
