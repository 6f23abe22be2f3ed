import numpy as np
import pytest
from pytest import approx

from greta.geometry.rotation import angle_between, length, unit
from greta.mpeg4.bap import JOINT_INDEX, JOINTS, decode_bap, encode_bap
from greta.mpeg4.clips import bap_to_clip, clip_to_bap, read_bap_clip, rig_skeleton
from greta.rigs.files import read_rig, write_rig
from tests.avatar.playback import skeleton
from tests.rigs.bodies import busy, hanging, posed, turn


def varied_bap(frames=20):
    """Every parameter in use but the twist of elbows and knees, which bend the natural way."""
    random = np.random.default_rng(0)
    angles = random.uniform(-0.3, 0.3, (frames, len(JOINTS), 3))
    for side in "lr":
        angles[:, JOINT_INDEX[f"{side}_elbow"]] = np.outer(random.uniform(-2.4, -0.1, frames), [1, 0, 0])
        angles[:, JOINT_INDEX[f"{side}_knee"]] = np.outer(random.uniform(0.1, 2, frames), [1, 0, 0])
    return encode_bap(angles, random.uniform(-1, 1, (frames, 3)))


def test_a_clip_of_baps_has_the_skeletons_own_kinematics():
    bap = varied_bap()
    clip, pose = bap_to_clip(bap, skeleton(), 25), skeleton().pose(bap)
    for name in ("l_wrist", "r_index_tip", "l_toe_tip", "skull_tip"):
        assert clip.world()[0][:, clip.skeleton.index(name)] == approx(pose.position(name))


@pytest.mark.parametrize("suffix", [".bvh", ".glb"])
def test_baps_come_back_from_a_rig_file(tmp_path, suffix):
    bap = varied_bap()
    write_rig(tmp_path / f"take{suffix}", bap_to_clip(bap, skeleton(), 25))
    again, warnings = read_bap_clip(tmp_path / f"take{suffix}", skeleton(), 25)
    assert warnings == ()
    assert decode_bap(again)[0] == approx(decode_bap(bap)[0], abs=np.radians(0.5))
    assert decode_bap(again)[1] == approx(decode_bap(bap)[1], abs=0.0011)


@pytest.mark.parametrize("seed", range(4))
def test_hands_and_feet_keep_place_and_orientation_where_joints_lack_axes(seed):
    clip = busy(rig_skeleton(skeleton()), degrees=25, seed=seed)
    (positions, rotations), pose = clip.world(), skeleton().pose(clip_to_bap(clip, skeleton()))
    for name in ("l_wrist", "r_wrist", "l_subtalar", "r_subtalar"):
        joint = JOINT_INDEX[name]
        assert length(pose.position(name) - positions[:, joint]).max() < 0.005
        assert angle_between(pose.rotation(name), rotations[:, joint]).max() < 1e-3


def test_a_forearms_twist_goes_to_the_wrist_even_past_a_quarter_turn():
    clip = posed(hanging(), LeftForeArm=turn("XY", [-90, 120]))
    (angles,), _ = decode_bap(clip_to_bap(clip, skeleton()))
    assert np.degrees(angles[JOINT_INDEX["l_elbow"]]) == approx([-90, 0, 0], abs=0.1)
    assert np.degrees(angles[JOINT_INDEX["l_wrist"]]) == approx([0, 120, 0], abs=10)


def test_a_bow_at_one_bone_is_shared_among_the_vertebrae():
    bap = clip_to_bap(posed(hanging(), Spine1=turn("x", 36)), skeleton())
    assert np.degrees(decode_bap(bap)[0][0, [JOINT_INDEX[f"vt{n}"] for n in range(1, 13)], 0]) == approx(
        3, abs=0.01
    )


@pytest.mark.parametrize(("name", "hand"), [("strong_gesture", "Wrist"), ("c-Walkaround", "Hand")])
def test_captured_arms_point_the_same_way_on_our_body(shared, name, hand):
    clip = read_rig(shared / f"corpus/bvh/{name}.bvh").clips[0]
    pose, clip = skeleton().pose(clip_to_bap(clip, skeleton(), 25)), clip.resampled(25)
    theirs = dict(zip(clip.skeleton.names, clip.world()[0].swapaxes(0, 1), strict=True))
    captured = unit(theirs[f"Right{hand}"] - theirs["RightShoulder"])
    assert length(unit(pose.position("r_wrist") - pose.position("r_shoulder")) - captured).max() < 0.15
    soles = np.min(
        [pose.position(f"{side}_{part}")[:, 1] for side in "lr" for part in ("heel", "toe_tip")], axis=0
    )
    assert np.abs(soles).max() < 0.015
