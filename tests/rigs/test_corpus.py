"""Other people's files, against other people's readers."""

import re
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from greta.rigs.clip import Clip
from greta.rigs.files import WRITABLE, read_rig, write_rig
from greta.rigs.retargeting import retarget
from tests.avatar.playback import khronos_errors
from tests.rigs.bodies import bvhio_positions, in_blender

CAPTURES = {"Fluid_gesture": (872, 120), "strong_gesture": (909, 60), "c-Walkaround": (534, 60)}
AVATAR, COLLADA = "corpus/rigs/brunette-t.glb", "corpus/rigs/library_animation_clips.dae"
MM = 1e-3


@pytest.mark.parametrize("name", CAPTURES)
def test_captures_agree_with_bvhio(shared, name):
    path, frames = shared / f"corpus/bvh/{name}.bvh", range(0, 534, 41)
    (clip,) = read_rig(path).clips
    assert (len(clip), clip.fps) == CAPTURES[name]
    for joint, centimetres in bvhio_positions(path, frames).items():
        assert clip.world()[0][frames, clip.skeleton.index(joint)] == approx(centimetres / 100, abs=MM / 10)


@pytest.mark.parametrize("suffix", WRITABLE)
@pytest.mark.parametrize("file", [*(f"corpus/bvh/{name}.bvh" for name in CAPTURES), AVATAR, COLLADA])
def test_joints_survive_writing_and_reading(shared, tmp_path, file, suffix):
    rig = read_rig(shared / file)
    clip = rig.clips[0] if rig.clips else Clip.of(rig.skeleton)
    write_rig(tmp_path / f"copy{suffix}", replace(rig, clips=(clip,)))
    (again,) = read_rig(tmp_path / f"copy{suffix}").clips
    # BVH gives an End Site no name, so joints are matched by their place in the tree.
    mates = {}
    for joint in rig.skeleton.order:
        name, parent = rig.skeleton.names[joint], rig.skeleton.parents[joint]
        known = name in again.skeleton.names
        mates[joint] = again.skeleton.index(name) if known else again.skeleton.parents.index(mates[parent])
    assert again.fps == clip.fps
    assert np.abs(again.world()[0][:, list(mates.values())] - clip.world()[0][:, list(mates)]).max() < MM / 10


def test_blender_sees_the_same_joints_and_skins(shared, tmp_path):
    avatar, collada = read_rig(shared / AVATAR), read_rig(shared / COLLADA)
    assert [clip.name for clip in collada.clips] == ["bend", "turn"]
    walk = retarget(read_rig(shared / "corpus/bvh/c-Walkaround.bvh").clips[0].resampled(30), avatar.skeleton)
    write_rig(tmp_path / "walk.glb", replace(avatar, clips=(walk,)))
    write_rig(tmp_path / "bend.glb", replace(collada, clips=collada.clips[:1]))
    cases = [
        (shared / AVATAR, avatar, Clip.of(avatar.skeleton), [0]),
        (tmp_path / "walk.glb", avatar, walk, [0, 100, 200]),
        (tmp_path / "bend.glb", collada, collada.clips[0], [0, 6, 13]),
    ]
    for name in ("bend", "turn"):  # Blender reads no clips, so each gets a file without the other's keys.
        text = (shared / COLLADA).read_text()
        own = re.search(f'<animation_clip name="{name}".*?</animation_clip>', text, re.DOTALL)[0]
        for found in re.finditer(r'<animation id="([^"]+)">.*?</animation>', text, re.DOTALL):
            text = text if f'#{found[1]}"' in own else text.replace(found[0], "")
        text = re.sub("<library_animation_clips>.*</library_animation_clips>", "", text, flags=re.DOTALL)
        (tmp_path / f"{name}.dae").write_text(text)
        alone = read_rig(tmp_path / f"{name}.dae").clips[0]
        cases.append((tmp_path / f"{name}.dae", collada, alone, [0, 6, 13]))
        whole = next(clip for clip in collada.clips if clip.name == name)
        assert whole.rotations == approx(alone.rotations[-len(whole) :], abs=1e-4)
    seen = in_blender(*((path, round(clip.fps), frames) for path, _, clip, frames in cases))
    for (path, rig, clip, frames), theirs in zip(cases, seen, strict=True):
        positions, rotations = (values[frames] for values in clip.world())
        for joint, name in enumerate(rig.skeleton.names):
            assert positions[:, joint] == approx(np.array(theirs["joints"][name]), abs=MM), (path, name)
        vertices = np.concatenate([skin.deform(positions, rotations) for skin in rig.skins], axis=1)
        bounds = np.stack([vertices.min(axis=1), vertices.max(axis=1)], axis=1)
        assert bounds == approx(np.array(theirs["boxes"]), abs=MM), path


@pytest.mark.parametrize("file", ["corpus/bvh/c-Walkaround.bvh", COLLADA])
def test_khronos_finds_no_error_in_a_converted_file(shared, tmp_path, file):
    write_rig(tmp_path / "out.glb", read_rig(shared / file))
    assert khronos_errors((tmp_path / "out.glb").read_bytes()) == []
