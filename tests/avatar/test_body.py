import numpy as np
import pytest
from pytest import approx
from scipy.spatial.transform import Rotation

from greta.avatar.limbs import twist_about_y
from greta.avatar.model import load_avatar
from tests.avatar.playback import Played, faces, humanoid, khronos_errors, poses, skeleton

RIGS = {
    "T pose": {},
    "A pose": {"droop": 45},
    "centimetres, Z up": {"scale": 100, "turn": (90, 0, 0)},
    "away from the origin": {"shift": (2, -1, 3)},
    "VRM 0, facing back": {"vrm": "VRM", "turn": (0, 180, 0)},
    "VRM 1": {"vrm": "VRMC_vrm", "droop": 30},
}
# Rest, a bent elbow, the palm turned down, a wave, and a turn of the body.
WORKED = poses({}, {39: -90}, {39: -90, 47: 90}, {35: -90, 37: -90, 39: -90}, {184: 90, 39: -90})


def degrees_between(a, b):
    cosine = np.sum(a * np.array(b), axis=-1) / np.linalg.norm(a, axis=-1) / np.linalg.norm(b, axis=-1)
    return np.degrees(np.arccos(cosine.clip(-1, 1)))


@pytest.mark.parametrize("name", ["camille", "victor"])
def test_shipped_avatars_follow_the_skeleton_through_every_vertebra(name):
    bap = np.random.default_rng(0).integers(-30_000, 30_000, (20, 186)).astype(np.int32)
    bap[:, 180:183] //= 30
    played, pose = Played(name, bap=bap), skeleton(name).pose(bap)
    for joint in ("l_wrist", "r_wrist", "r_index3", "l_ankle", "skullbase", "l_eyeball_joint"):
        assert played.position(joint) == approx(pose.position(joint), abs=0.001)
    assert played.matrix(played.index["r_wrist"])[:, :3, :3] == approx(pose.rotation("r_wrist"), abs=1e-3)


@pytest.mark.parametrize("rig", RIGS)
def test_other_rigs_take_the_worked_poses(tmp_path, rig):
    names = humanoid(tmp_path / "own.glb", **RIGS[rig])
    played = Played(tmp_path / "own.glb", bap=WORKED)
    fingers = played.direction(names["RightHandIndex1"], names["RightHandIndex2"])
    thumb_side = played.direction(names["RightHandPinky1"], names["RightHandIndex1"])
    assert degrees_between(fingers, [(0, -1, 0), (0, 0, 1), (0, 0, 1), (0, 1, 0), (1, 0, 0)]).max() < 1
    palms = [(1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]
    assert degrees_between(np.cross(thumb_side, fingers), palms).max() < 12
    assert played.position(names["LeftEye"])[0] == approx(skeleton().points["l_eyeball_joint"], abs=0.03)
    assert played.position(names["LeftFoot"])[0, 1] == approx(0.07, abs=0.015)
    assert khronos_errors(played.glb) == []


def test_a_hand_near_the_body_arrives_whatever_the_arms_length(tmp_path):
    humanoid(tmp_path / "own.glb")
    bap = poses({}, {33: -40, 37: 50, 39: -125}, {33: -20, 37: 60, 39: -95, 98: 10})
    played = Played(tmp_path / "own.glb", bap=bap)
    assert played.position("RightHand")[1:] == approx(skeleton().pose(bap).position("r_wrist")[1:], abs=0.002)
    upper, lower = played.direction("RightArm", "RightForeArm"), played.direction("RightForeArm", "RightHand")
    assert degrees_between(upper[0], lower[0]) < 1
    for bone, end in (("RightArm", "RightForeArm"), ("RightForeArm", "RightHand")):
        assert np.ptp(np.linalg.norm(played.position(bone) - played.position(end), axis=1)) < 1e-4


def test_twist_bones_take_half_of_a_twist():
    played = Played(bap=poses({}, {46: 100}, {36: 80}))
    assert played.turn("l_forearm_twist")[1].as_rotvec(degrees=True) == approx((0, 50, 0), abs=0.1)
    assert played.turn("l_upperarm_twist")[2].as_rotvec(degrees=True) == approx((0, 40, 0), abs=0.1)


def test_a_forearm_with_no_twist_bone_rolls_half_way(tmp_path):
    humanoid(tmp_path / "own.glb")
    played = Played(tmp_path / "own.glb", bap=poses({}, {46: 100}))
    assert np.degrees(played.turn("LeftForeArm")[1].magnitude()) == approx(50, abs=2)


def test_twist_does_not_flip_overhead_or_at_a_half_turn():
    sweep = np.linspace(0, 360, 721)
    for angles in ([(x, 30, 1) for x in sweep], [(10, y, 0) for y in sweep], [(2, 0, z) for z in sweep]):
        twist = twist_about_y(Rotation.from_euler("xyz", angles, degrees=True).as_matrix())
        assert np.degrees(np.abs(np.diff(twist))).max() < 3


def test_head_faps_turn_the_head_down_left_and_to_the_right_shoulder():
    played = Played(fap=faces({}, {48: 30_000}, {49: 30_000}, {50: 30_000}, {48: 40_000, 49: 60_000}))
    assert played.turn("skullbase")[1:4].as_rotvec() == approx(0.3 * np.eye(3), abs=1e-3)
    assert played.turn("skullbase")[4].as_euler("xyz") == approx((0.4, 0.6, 0), abs=1e-3)


def test_eyes_turn_by_their_true_angle_from_the_head(tmp_path):
    humanoid(tmp_path / "own.glb", turn=(0, 180, 0))
    fap, bap = faces({}, {23: 34_906, 25: 17_453}), poses({}, {49: 25})
    for avatar, eye in (("camille", "l_eyeball_joint"), (tmp_path / "own.glb", "LeftEye")):
        gaze = Played(avatar, fap, bap).turn(eye)[1].apply((0, 0, 1))
        assert degrees_between(gaze, (1, -np.sqrt(2) * np.tan(np.radians(10)), 1)) < 0.01


@pytest.mark.parametrize("shipped", [True, False])
def test_windows_give_the_same_numbers_as_the_whole(shipped, tmp_path):
    humanoid(tmp_path / "own.glb", targets=["jawOpen", "eyeBlinkLeft"])
    random = np.random.default_rng(2)
    fap, bap = random.integers(-400, 400, (6, 68)), random.integers(-90_000, 90_000, (6, 186))
    fap[4, 47:50] = 0
    avatar = load_avatar("camille" if shipped else str(tmp_path / "own.glb"), skeleton())
    whole, part = avatar.animate(fap, bap), avatar.animate(fap[4:5], bap[4:5])
    assert {path for _, path in part} == {"rotation", "translation", "weights"}
    for key, values in part.items():
        assert values[0] == approx(whole[key][4], abs=1e-9)
