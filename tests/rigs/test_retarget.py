from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from greta.geometry.rotation import length
from greta.geometry.tree import to_local
from greta.ik.checks import IKError
from greta.ik.skeleton import Skeleton
from greta.model.diagnostics import GretaError
from greta.rigs.bone_map import encode_bone_map, guess_bone_map, read_bone_map
from greta.rigs.clip import Clip
from greta.rigs.files import read_rig
from greta.rigs.retargeting import retarget
from tests.rigs.bodies import JOINTS, busy, hanging, modelled, posed, turn


def unplanted(clip, target):
    return retarget(clip, target, replace(guess_bone_map(clip.skeleton, target), plant_feet=False))


def shape(clip):
    positions = clip.world()[0]
    return positions - positions[:, :1]


def renamed(skeleton, old, new):
    return Skeleton(
        [name.replace(old, new) for name in skeleton.names], skeleton.parents, skeleton.offsets, skeleton.rest
    )


@pytest.mark.parametrize("whole", [("y", 0), ("y", 180), ("x", 90)])
def test_the_pose_is_kept_whatever_the_rest_pose_axes_and_size(whole):
    clip = busy(hanging())
    moved = unplanted(clip, modelled(45, 30, whole, scale=0.5))
    assert shape(moved) == approx(shape(clip) * 0.5 @ turn(*whole).T, abs=1e-9)
    assert (moved.world()[0][-1, 0] @ turn(*whole))[[0, 2]] == approx([0.15, 0.25], abs=0.002)
    assert shape(unplanted(moved, hanging())) == approx(shape(clip), abs=1e-9)


def test_a_rest_pose_with_every_bone_along_x_is_replaced_by_the_first_frame():
    clip, body = busy(hanging()), hanging()
    positions, rotations = clip.world()
    axes = np.tile(np.eye(3), (len(body), 1, 1))
    for bone in ("LeftUpLeg", "LeftLeg", "RightUpLeg", "RightLeg"):
        axes[body.index(bone)] = turn("z", -90)
    offsets, _ = to_local(body.parents, positions[0], axes)
    odd = Clip.from_world(Skeleton(body.names, body.parents, offsets), positions, rotations @ axes, 30)
    assert shape(unplanted(odd, body)) == approx(shape(clip), abs=1e-9)


def test_feet_stay_put_in_a_squat_on_a_body_of_other_proportions():
    bend = np.linspace(0, 60, 30)
    legs = {
        side + bone: turn("x", bend * share)
        for side in ("Left", "Right")
        for bone, share in (("UpLeg", -1), ("Leg", 2), ("Foot", -1))
    }
    clip = posed(hanging(), 30, np.outer(0.88 * (np.cos(np.radians(bend)) - 1), [0, 1, 0]), **legs)
    offsets = hanging().offsets.copy()
    offsets[[JOINTS["l_knee"], JOINTS["r_knee"]], 1] += 0.12
    offsets[[JOINTS["l_ankle"], JOINTS["r_ankle"]], 1] -= 0.12
    stilts = Skeleton(clip.skeleton.names, clip.skeleton.parents, offsets)
    assert np.ptp(unplanted(clip, stilts).world()[0][:, JOINTS["l_ankle"], 2]) > 0.15
    assert retarget(clip, stilts).world()[0][:, JOINTS["l_ankle"]] == approx(
        np.tile([0.1, 0.08, 0], (30, 1)), abs=1e-3
    )


def test_feet_that_drift_in_the_capture_are_held_still():
    clip = posed(hanging(), 60, np.linspace((0, 0, 0), (0.06, 0, 0), 60))
    positions = retarget(clip, modelled()).world()[0]
    assert np.ptp(positions[:, JOINTS["r_metatarsal"]], axis=0).max() < 1e-4
    assert np.ptp(positions[:, 0, 0]) == approx(0.06)


def test_a_captured_walk_on_a_users_avatar_neither_slides_nor_sinks_nor_jerks(shared):
    walk, avatar = (
        read_rig(shared / "corpus/bvh/c-Walkaround.bvh").clips[0],
        read_rig(shared / "corpus/rigs/brunette-t.glb"),
    )
    theirs, ours = walk.world()[0], retarget(walk, avatar.skeleton).world()[0]
    for side in ("Left", "Right"):
        captured, ball = (
            theirs[:, walk.skeleton.index(f"{side}FootHeel_end")],
            avatar.skeleton.index(f"{side}ToeBase"),
        )
        down = (length(np.diff(captured, axis=0)) * walk.fps < 0.05) & (captured[1:, 1] < 0.035)
        assert down.mean() > 0.4
        assert np.percentile(length(np.diff(ours[:, ball, ::2], axis=0))[down] * walk.fps, 99) < 0.005
        assert ours[:, ball, 1].min() > avatar.skeleton.forward()[0][ball, 1] - 0.002
        jerks = [length(np.diff(path, 2, axis=0)).max() for path in (captured, ours[:, ball])]
        assert jerks[1] < 1.5 * jerks[0]


def test_other_creatures_are_matched_by_name():
    small, large = Skeleton.chain([1, 1, 1]), Skeleton.chain([2, 2, 2])
    clip = busy(small)
    assert retarget(clip, renamed(large, "joint", "fish:Joint")).world()[0] == approx(2 * clip.world()[0])


def test_an_unknown_bone_is_named_and_a_bone_map_supplies_it(tmp_path):
    clip, file = busy(hanging()), tmp_path / "map.yaml"
    target = renamed(modelled(), "LeftForeArm", "avant: bras")
    with pytest.raises(IKError, match="rig are l_elbow"):
        retarget(clip, target)
    text = encode_bone_map(guess_bone_map(clip.skeleton, target), clip.skeleton, target).decode()
    text = text.replace("l_elbow:\n", 'l_elbow: "avant: bras"\n').replace("true", "false")
    file.write_text(text)
    assert shape(retarget(clip, target, read_bone_map(file, clip.skeleton, target))) == approx(shape(clip))


def test_a_bone_map_is_read_as_written_and_can_leave_bones_out(tmp_path):
    body, file = hanging(), tmp_path / "map.yaml"
    file.write_bytes(encode_bone_map(guess_bone_map(body, body), body, body))
    assert read_bone_map(file, body, body) == guess_bone_map(body, body)
    file.write_text("version: 1\nclip: {l_sternoclavicular: }\nbones: {RightShoulder: head}")
    clip = posed(body, LeftShoulder=turn("z", 20), Head=turn("y", 30))
    (local,) = retarget(clip, body, read_bone_map(file, body, body)).rotations
    assert local[body.index("LeftShoulder")] == approx(np.eye(3))
    assert local[body.index("RightShoulder")] == approx(turn("y", 30))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 2", "1: error: format version 2"),
        (
            "version: 1\nrig:\n  l_wrist: LeftHnad",
            '3: error: the rig has no bone "LeftHnad". Did you mean "LeftHand"',
        ),
        ("version: 1\nclip:\n  l_wirst: LeftHand", '3: error: unknown key "l_wirst"'),
        ("version: 1\nclip:\n  l_wrist: Head\n  r_wrist: Head", "4: error: .* another joint"),
    ],
)
def test_a_fault_in_a_bone_map_is_named_with_its_line(tmp_path, text, message):
    (tmp_path / "map.yaml").write_text(text)
    with pytest.raises(GretaError, match=message):
        read_bone_map(tmp_path / "map.yaml", hanging(), hanging())


def test_a_limb_of_no_length_is_refused():
    body = hanging()
    offsets = body.offsets.copy()
    offsets[JOINTS["l_knee"]] = 0
    with pytest.raises(IKError, match='"LeftUpLeg" has no length'):
        retarget(busy(body), Skeleton(body.names, body.parents, offsets))


def test_resampling_keeps_the_timing():
    clip = posed(Skeleton.chain([1]), 31, joint0=turn("z", np.arange(31) * 3.0)).resampled(25)
    assert clip.rotations[:, 0] == approx(turn("z", np.arange(26) * 3.6))


def test_an_animal_with_a_humanoids_names_stays_on_all_fours():
    legs = {name: turn("x", -90) for name in ("LeftUpLeg", "RightUpLeg", "LeftArm", "RightArm")}
    body = hanging()
    positions, rotations = posed(body, Hips=turn("x", 90), **legs).world()
    dog = Skeleton(body.names, body.parents, *to_local(body.parents, positions[0], rotations[0]))
    assert retarget(busy(dog), dog).world()[0] == approx(busy(dog).world()[0])
    with pytest.raises(IKError, match="T or A pose"):
        retarget(busy(body), dog)


def test_hands_clear_the_hips_of_a_rig_with_narrow_shoulders():
    body = hanging()
    offsets = body.offsets.copy()
    offsets[[JOINTS["l_shoulder"], JOINTS["r_shoulder"]], 0] /= 2
    (moved,) = shape(
        retarget(posed(body, RightArm=turn("x", -90)), Skeleton(body.names, body.parents, offsets))
    )
    assert moved[JOINTS["l_wrist"], 0] == approx(0.2, abs=0.001)
    assert moved[JOINTS["r_wrist"]] - moved[JOINTS["r_shoulder"]] == approx([0, 0, 0.55])


def test_a_bone_map_finds_a_name_however_it_was_typed(tmp_path):
    skeleton = Skeleton(["Hips", "Os \u00e9trange"], [None, 0], [(0, 1, 0), (0.2, 0.4, 0)])
    (path := tmp_path / "map.yaml").write_text("version: 1\nclip: {l_elbow: os\u00a0e\u0301trange}", "utf-8")
    assert read_bone_map(path, skeleton, skeleton).clip["l_elbow"] == 1
