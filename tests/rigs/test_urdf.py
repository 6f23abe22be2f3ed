import re
import struct
from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from scipy.spatial.transform import Rotation

from greta.ik import Target, solve
from greta.model.diagnostics import GretaError
from greta.rigs import read_rig

ARM = """<robot name="arm">
<link name="base"><inertial><mass value="3"/></inertial></link>
<link name="upper"/>
<link name="rod"><inertial><origin xyz="0.1 0 0"/><mass value="1"/></inertial></link>
<link name="cuff"/><link name="finger"/><link name="tool"/>
<joint name="turn" type="revolute"><parent link="base"/><child link="upper"/>
  <origin xyz="0.1 0.2 0.3" rpy="0.3 -0.5 0.7"/><axis xyz="0 3 4"/>
  <limit lower="-1" upper="2" velocity="1.5" effort="1"/></joint>
<joint name="slide" type="prismatic"><parent link="upper"/><child link="rod"/>
  <origin xyz="0.4 0 0" rpy="1.2 0 -0.4"/><limit lower="0" upper="0.3" velocity="0.2" effort="1"/></joint>
<joint name="spin" type="continuous"><parent link="rod"/><child link="cuff"/>
  <origin xyz="0 0.2 0.1"/><axis xyz="0 0 -1"/></joint>
<joint name="copy" type="revolute"><parent link="cuff"/><child link="finger"/>
  <origin xyz="0.1 0 0"/><axis xyz="0 1 0"/><mimic joint="turn" multiplier="-0.5" offset="0.1"/>
  <limit lower="-3" upper="3" velocity="9" effort="1"/></joint>
<joint name="mount" type="fixed"><parent link="finger"/><child link="tool"/>
  <origin xyz="0.05 0 0.02" rpy="0 1 0"/></joint>
<gazebo reference="tool"><material>Gazebo/Red</material></gazebo>
</robot>"""
TO_ROS = [2, 0, 1]
CORNERS = [(0, 0, 0), (1, 0, 0), (0, 2, 3)]
MESHES = {
    "a.STL": bytes(80) + struct.pack("<I12fH", 1, 0, 0, 0, *np.ravel(CORNERS), 0),
    "b.stl": b"solid s\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 2 3\n"
    b"endloop\nendfacet\nendsolid s\n",
    "c.obj": b"# caf\xe9\nv 0 0 0\nv 1 0 0\nv 0 2 3\nf 1 2 3\n",
    "d.dae": b"""<COLLADA><asset><unit meter="0.5"/><up_axis>Z_UP</up_axis></asset><library_geometries>
<geometry id="g"><mesh><source id="p"><float_array id="f" count="9">0 0 0 2 0 0 0 4 6</float_array>
<technique_common><accessor source="#f" count="3" stride="3"><param name="X"/><param name="Y"/>
<param name="Z"/></accessor></technique_common></source><vertices id="v">
<input semantic="POSITION" source="#p"/></vertices><triangles count="1">
<input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry>
</library_geometries><library_visual_scenes><visual_scene><node><instance_geometry url="#g"/></node>
</visual_scene></library_visual_scenes></COLLADA>""",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("ROS_PACKAGE_PATH", "AMENT_PREFIX_PATH"):
        monkeypatch.delenv(name, raising=False)


def put(path, data):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(data)


def read(text, path="r.urdf"):
    put(path, text.encode())
    return read_rig(path)


def showing(shape, path="r.urdf"):
    visual = f'<visual><origin xyz="0 0 1"/>\n<geometry>{shape}</geometry></visual>'
    return read(f'<robot name="r"><link name="base">{visual}</link></robot>', path)


def bounds(rig):
    (skin,) = rig.skins
    vertices = skin.deform(*rig.skeleton.forward())[:, TO_ROS]
    return np.array([vertices.min(axis=0), vertices.max(axis=0)])


def test_forward_kinematics_agree_with_pinocchio(capsys):
    skeleton = read(ARM).skeleton
    places, turns = skeleton.forward(skeleton.pose([0.8, 0.25, -2.5, 0]))
    tool = skeleton.index("tool")
    # Pinocchio 4.1, with the mimic joint at -0.3.
    assert places[tool, TO_ROS] == approx([0.247870551, 0.660985725, 0.670226131], abs=1e-8)
    assert turns[tool, TO_ROS, 0] == approx([-0.960946784, -0.178096407, 0.211808754], abs=1e-8)
    assert turns[tool, TO_ROS, 2] == approx([0.265790217, -0.807086298, 0.527226012], abs=1e-8)
    assert capsys.readouterr().err == ""


def test_limits_speeds_and_masses_are_read():
    skeleton = read(ARM).skeleton
    joints = [skeleton.index(name) for name in ("turn", "slide", "spin")]
    assert [(skeleton.constraints[j].low, skeleton.constraints[j].high) for j in joints[:2]] == [
        (-1, 2),
        (0, 0.3),
    ]
    assert skeleton.speeds[joints].tolist() == [1.5, 0.2, np.inf]
    places, turns = skeleton.forward()
    rod = skeleton.index("rod")
    assert skeleton.center_of_mass() == approx((places[rod] + 0.1 * turns[rod, :, 0]) / 4)


def test_a_solver_slides_and_keeps_the_mimic_joint():
    skeleton = read(ARM).skeleton
    goal = skeleton.forward(skeleton.pose([0.8, 0.25, -2.5, 0]))[0][skeleton.index("tool")]
    solution = solve(skeleton, Target("tool", goal))
    turn, slide, _, copy = solution.angles
    assert solution.converged and 0 < slide <= 0.3 and copy == approx(0.1 - 0.5 * turn)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('<link name="upper"/>', '<link name="upper"', 4, "not well-formed"),
        ('<parent link="rod"/>', '<parent link="rood"/>', 11, 'no link "rood". Did you mean "rod"?'),
        ('<parent link="base"/>', '<parent link="tool"/>', 16, "closes a loop"),
        ('<child link="tool"/>', '<child link="upper"/>', 16, "makes a loop"),
        ('<link name="upper"/>', '<link name="upper"/><link name="odd"/>', 3, 'joins the link "odd"'),
        ('<link name="upper"/>', '<link name="base"/>', 3, "two links"),
        ("0.4 0 0", "0.4 NaN 0", 10, "3 finite numbers"),
        ("0.4 0 0", "0,4 0", 10, "3 finite numbers"),
        ('lower="-1"', 'lower="3"', 6, 'joint "turn"'),
        ("0 3 4", "0 0 0", 6, "axis"),
        ('<limit lower="0" upper="0.3" velocity="0.2" effort="1"/>', "", 9, "needs a <limit>"),
        ("continuous", "continous", 11, 'Did you mean "continuous"?'),
        ('<parent link="rod"/>', "", 11, "parent"),
        ('joint="turn"', 'joint="tun"', 14, 'Did you mean "turn"?'),
        ('joint="turn"', 'joint="copy"', 14, "follows itself"),
        ('value="3"', 'value="-3"', 2, "below zero"),
        ('upper="2"', 'upper="${pi}"', 8, "xacro"),
        ('<link name="upper"/>', '<xacro:include filename="a"/>', 3, "xacro"),
        (
            'name="upper"/>',
            'name="upper"><visual><geometry><cone/></geometry></visual></link>',
            3,
            "one of: box",
        ),
        ("robot", "sdf", 1, "not URDF"),
        ('lower="-1" upper="2"', 'lower="10" upper="170"', 8, "degrees"),
        ('rpy="0 1 0"', 'quat_xyzw="0 0 0 0"', 17, "not all zeros"),
        ('rpy="0 1 0"', 'rpy="0 1 0" quat_xyzw="0 0 0 1"', 17, "either rpy"),
        ("<mimic", '<safety_controller soft_lower_limit="nan"/><mimic', 14, "a finite number"),
    ],
)
def test_a_broken_file_names_line_and_cause(old, new, line, cause):
    with pytest.raises(GretaError) as caught:
        read(ARM.replace(old, new))
    fault = caught.value.diagnostic
    assert (fault.file, fault.line) == ("r.urdf", line) and cause in fault.message


def test_huge_limits_stand_for_none():
    huge = re.sub(r'(upper|velocity)="[\d.]+"', r'\1="1e16"', ARM)
    skeleton = read(huge).skeleton
    assert np.isinf(skeleton.speeds).all() and skeleton.constraints[skeleton.index("slide")].high > 1000


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('lower="-1"', 'lowr="-1"', 8, '"lower"'),
        ('<axis xyz="0 3 4"', '<axes xyz="0 3 4"', 7, "<axis>"),
        ("<mimic", "<mimick", 14, "<mimic>"),
        ('<origin xyz="0.1 0 0"/><mass', '<orgin xyz="0.1 0 0"/><mass', 4, "<origin>"),
        ('lower="-1" upper="2"', 'lower="-90" upper="90"', 8, "degrees"),
    ],
)
def test_a_slip_that_changes_the_robot_is_not_passed_in_silence(old, new, line, cause):
    (warning,) = read(ARM.replace(old, new)).warnings
    assert warning.line == line and cause in warning.message


@pytest.mark.parametrize(
    ("added", "span", "warnings"),
    [
        ('<safety_controller soft_lower_limit="-0.9" soft_upper_limit="5" k_velocity="9"/>', (-0.9, 2), 0),
        ('<safety_controller k_velocity="9"/>', (-1, 2), 0),
        ('<limit lower="-3" upper="3"/>', (-1, 2), 1),
    ],
)
def test_the_range_is_that_of_the_first_limit_within_the_soft_limits(added, span, warnings):
    robot = read(ARM.replace('velocity="1.5" effort="1"/>', f'velocity="1.5" effort="1"/>{added}'))
    limit = robot.skeleton.constraints[robot.skeleton.index("turn")]
    assert (limit.low, limit.high) == span and len(robot.warnings) == warnings


@pytest.mark.parametrize("rpy", [(0.3, -0.5, 0.7), (0.4, np.pi / 2, 0)])
def test_a_namespace_and_a_quaternion_give_the_same_robot(rpy):
    quaternion = " ".join(map(str, Rotation.from_euler("xyz", rpy).as_quat()))
    plain = ARM.replace("0.3 -0.5 0.7", " ".join(map(str, rpy)))
    newer = ARM.replace('rpy="0.3 -0.5 0.7"', f'quat_xyzw="{quaternion}"')
    newer = newer.replace("<robot", '<robot version="1.1" xmlns="http://www.ros.org"')
    assert read(newer).skeleton.forward()[1] == approx(read(plain).skeleton.forward()[1], abs=1e-7)


@pytest.mark.parametrize("name", MESHES)
def test_a_mesh_is_found_in_its_package_and_scaled(name):
    put(f"bot-main/meshes/{name}", MESHES[name])
    rig = showing(f'<mesh filename="package://bot/meshes/{name}" scale="2 -1 1"/>', "bot-main/urdf/r.urdf")
    assert not rig.warnings and bounds(rig) == approx(np.array([(0, -2, 1), (2, 0, 4)]))


def test_a_package_is_found_where_ros_has_it(monkeypatch, tmp_path):
    put("install/share/bot/a.STL", MESHES["a.STL"])
    monkeypatch.setenv("AMENT_PREFIX_PATH", str(tmp_path / "install"))
    assert bounds(showing('<mesh filename="package://bot/a.STL"/>'))[1] == approx([1, 2, 4])


@pytest.mark.parametrize(
    ("shape", "half"),
    [
        ('<box size="1 2 3"/>', (0.5, 1, 1.5)),
        ('<cylinder radius="0.2" length="3"/>', (0.2, 0.2, 1.5)),
        ('<sphere radius="0.4"/>', (0.4, 0.4, 0.4)),
    ],
)
def test_primitives_have_their_size(shape, half):
    assert bounds(showing(shape)) == approx(np.outer([-1, 1], half) + (0, 0, 1), abs=0.005)


@pytest.mark.parametrize("name", ["gone.stl", "nan.stl", *MESHES])
def test_a_missing_or_damaged_mesh_is_named_with_its_line(name):
    for each, data in MESHES.items():
        put(each, data[: len(data) * 2 // 3])
    put("nan.stl", MESHES["b.stl"].replace(b"vertex 1", b"vertex nan"))
    rig = showing(f'<mesh filename="{name}"/>')
    (warning,) = rig.warnings
    assert warning.line == 2 and name in warning.message and not rig.skins
