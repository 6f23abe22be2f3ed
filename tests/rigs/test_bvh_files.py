from itertools import permutations

import numpy as np
import pytest
from pytest import approx

from greta.ik.skeleton import Skeleton
from greta.model.diagnostics import GretaError
from greta.rigs.bvh_reader import parse_bvh
from greta.rigs.bvh_writer import encode_bvh
from greta.rigs.clip import Clip
from tests.rigs.bodies import busy, bvhio_positions, hanging, modelled, posed, turn

ARM = """HIERARCHY
ROOT base
{
  OFFSET 0 0 0
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT elbow
  {
    OFFSET 0 1.5 0
    CHANNELS 3 Zrotation Xrotation Yrotation
    End Site
    {
      OFFSET 0 1 0
    }
  }
}
MOTION
Frames: 2
Frame Time: 0.04
0 0 0 0 0 0 0 0 0
0.5 0 0 90 0 0 0 90 0
"""


def read(text, **more):
    return parse_bvh(text if isinstance(text, bytes) else text.encode(), "arm.bvh", **more)


@pytest.mark.parametrize("order", ["".join(axes) for axes in permutations("XYZ")])
def test_rotations_apply_in_the_order_of_their_channels(order):
    text = ARM.replace("3 Zrotation Xrotation Yrotation", "3 " + " ".join(f"{a}rotation" for a in order))
    (clip,) = read(text.replace("0 90 0\n", "20 -50 70\n")).clips
    assert clip.rotations[1, 1] == approx(turn(order, [20, -50, 70]))


@pytest.mark.parametrize(
    "text",
    [
        ARM,
        ARM.replace("\n", "\r\n").encode("utf-16"),
        ARM.replace("\n", "\r").lower(),
        ARM.replace(".", ","),
        ARM.replace(" ", "\t") + "\n\n\x1a",
        ARM.replace("\n  {", " {").replace("elbow", "Bip01 L Forearm"),
        "# made by hand\n" + ARM.replace("Frames: 2", "Frames:2"),
        ARM.replace("0.5 0 0 90 ", "0.5 0 0\n90 "),
        ARM.replace("0.5 0 0 90 0 0 0 90 0", "5e-1,0,0,90,0,0,0,90,0"),
        ARM.replace("3 Zrotation Xrotation Yrotation", "1 Xrotation")
        .replace(" 0 0\n0.5", "\n0.5")
        .replace("0 90 0\n", "90\n"),
        ARM.replace("3 Z", "6 Xposition Yposition Zposition Z").replace(
            "\n0.5 0 0 90", " 0 0 0\n0.5 0 0 90 0 0 0"
        ),
    ],
)
def test_files_as_programs_write_them_give_the_same_motion(text):
    rig = read(text)
    assert rig.warnings == ()
    assert rig.clips[0].fps == 25
    assert rig.clips[0].world()[0][:, 2] == approx(np.array([[0, 2.5, 0], [-1, 0, 1]]))


def test_a_miscounted_header_loses_no_frame():
    rig = read(ARM.replace("Frames: 2", "Frames: 1"))
    assert len(rig.clips[0]) == 2
    assert [(warning.code, warning.line) for warning in rig.warnings] == [("frame-count", 17)]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("0 90 0\n", "0\n", 20, "cut off"),
        ("0 90 0\n", "0 90 0 7\n", 20, "10 values for 9"),
        ("0 0 0\n0.5", "0\n0.5", 19, "7 values for 9"),
        ("0 90 0\n", "0 nan 0\n", 20, "finite"),
        ("0 90 0\n", "0 ninety 0\n", 20, "ninety"),
        ("Frames: 2", "Frames: 200", 17, "cut off"),
        ("0.04", "0", 18, "frame time"),
        ("0.04", "9000", None, "2 hours"),
        ("3 Zrotation", "3 Zrotaton", 9, '"Zrotation"'),
        ("    OFFSET 0 1.5 0\n", "", 13, "no OFFSET"),
        ("HIERARCHY", "<html>", 1, "not a BVH"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, line, cause):
    with pytest.raises(GretaError, match=cause) as caught:
        read(ARM.replace(old, new))
    assert caught.value.diagnostic.line == line


def test_a_file_cut_off_anywhere_is_refused_or_warned_of():
    for size in range(len(ARM) - 2):
        try:
            assert read(ARM[:size]).warnings
        except GretaError as error:
            assert str(error).startswith("arm.bvh")


@pytest.mark.parametrize("per_metre", [1, 10, 100, 1000, 1 / 0.0254])
def test_the_unit_is_told_from_a_humanoids_size(per_metre):
    rig = read(encode_bvh(Clip.of(hanging(per_metre))))
    assert rig.skeleton.offsets[rig.skeleton.index("LeftLeg")] == approx([0, -0.44, 0])


def test_a_given_unit_wins():
    assert read(ARM, unit=0.1).skeleton.offsets[1] == approx([0, 0.15, 0])


def test_bvhio_reads_a_rig_with_turned_bone_axes_and_a_sliding_joint(tmp_path):
    clip = busy(modelled(), degrees=170)
    offsets = clip.offsets.copy()
    offsets[:, 3] += np.linspace(0, 0.2, len(clip))[:, None]
    clip = Clip(clip.skeleton, clip.rotations, offsets, 30)
    (tmp_path / "a.bvh").write_bytes(encode_bvh(clip))
    seen = bvhio_positions(tmp_path / "a.bvh", range(len(clip)))
    assert np.stack([seen[name] for name in clip.skeleton.names], 1) == approx(clip.world()[0], abs=2e-4)


def test_several_roots_and_awkward_names_are_written_as_one_tree():
    flock = Skeleton(["root", "a {b}", "a_b_", "x"], [None, 0, None, 2], np.arange(12).reshape(4, 3) / 10)
    clip = busy(flock)
    (again,) = read(encode_bvh(clip)).clips
    assert again.skeleton.parents.count(-1) == 1
    assert again.world()[0][:, [1, 2, 4, 5]] == approx(clip.world()[0], abs=1e-4)


def test_written_angles_do_not_jump_in_a_spin():
    text = encode_bvh(posed(Skeleton.chain([1]), 100, joint0=turn("y", np.arange(100) * 7.0))).decode()
    assert np.abs(np.diff(np.loadtxt(text.splitlines()[-100:]), axis=0)).max() == approx(7, abs=0.01)


def pole(*frames):
    """Five joints, each 1 m above the last. A frame has their Y positions."""
    joint = "JOINT j{}\n{{\nOFFSET 0 1 0\nCHANNELS 4 Xposition Yposition Zposition Zrotation\n"
    hierarchy = "".join(map(joint.format, range(5))).replace("JOINT", "ROOT", 1) + "}\n" * 5
    rows = "\n".join(" ".join(f"0 {y} 0 0" for y in frame) for frame in frames)
    return f"HIERARCHY\n{hierarchy}MOTION\nFrames: {len(frames)}\nFrame Time: 0.04\n{rows}"


@pytest.mark.parametrize(
    ("frames", "heights"),
    [
        ([(1, 0, 0, 0, 0)], (1, 2, 3, 4, 5)),
        ([(1, 1e-6, -1e-6, 0, 2e-5)], (1, 2, 3, 4, 5)),
        ([(1, 0.1, 0.1, -0.1, 0.2)], (1, 2.1, 3.2, 4.1, 5.3)),
        ([(1, 0, 0, 0, 0), (1, 0, 0, 0, 0.9)], (1, 2, 3, 4, 5.9)),
        ([(1, 1, 1, 1e-6, 1)], (1, 2, 3, 4, 5)),
        ([(0, 0.9, 1e-6, 1e-6, 1e-6), (0, 0.2, 0, 0, 0)], (0, 0.2, 1.2, 2.2, 3.2)),
        ([(1, 1, 1, 1, 0.2)], (1, 2, 3, 4, 4.2)),
    ],
    ids=["zeros", "noise", "all move", "one moves far", "one unused", "hips lie down", "one slides in"],
)
def test_position_channels_near_zero_count_from_the_offset(frames, heights):
    (clip,) = read(pole(*frames), unit=1).clips
    assert clip.world()[0][-1, :, 1] == approx(heights, abs=1e-4)
