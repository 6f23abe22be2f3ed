import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from greta.avatar.model import load_avatar
from greta.export.glb import encode_glb
from greta.model.diagnostics import GretaError
from greta.rigs.glb import read_gltf
from greta.rigs.glb_builder import GlbBuilder
from tests.avatar.playback import humanoid, poses, recording, skeleton, stage

TARGETS = ["jawOpen", "eyeBlinkLeft", "mouthSmileLeft", "browInnerUp"]


def error_for(name):
    with pytest.raises(GretaError) as caught:
        load_avatar(str(name), skeleton())
    return str(caught.value)


def test_the_shipped_avatars_load_with_no_warning():
    for name in ("camille", "Victor"):
        assert load_avatar(name, skeleton()).diagnostics == ()


def test_a_users_whole_avatar_loads_with_no_warning(shared):
    assert load_avatar(str(shared / "corpus/rigs/brunette-t.glb"), skeleton()).diagnostics == ()


def test_missing_limbs_are_named_in_the_error(tmp_path):
    humanoid(tmp_path / "own.glb", without=["LeftFoot", "RightHand"])
    assert "own.glb: error: the avatar lacks these bones: LeftFoot, RightHand." in error_for(
        tmp_path / "own.glb"
    )


def test_an_arm_bone_of_no_length_is_named_in_the_error(tmp_path):
    humanoid(tmp_path / "own.glb")
    builder = GlbBuilder(read_gltf(tmp_path / "own.glb"))
    next(node for node in builder.json["nodes"] if node.get("name") == "LeftHand").pop("matrix")
    (tmp_path / "own.glb").write_bytes(builder.encode())
    assert 'own.glb: error: the bone "LeftForeArm" has no length' in error_for(tmp_path / "own.glb")


def test_an_avatar_that_the_player_cannot_show_is_refused(tmp_path):
    humanoid(tmp_path / "own.glb")
    builder = GlbBuilder(read_gltf(tmp_path / "own.glb"))
    builder.json["extensionsRequired"] = ["MSFT_texture_dds"]
    (tmp_path / "own.glb").write_bytes(builder.encode())
    assert "MSFT_texture_dds, which the player cannot show" in error_for(tmp_path / "own.glb")


def test_missing_fingers_eyes_and_targets_are_warnings(tmp_path):
    humanoid(tmp_path / "own.glb", without=["Pinky", "Eye"], targets=TARGETS[1:])
    bones, targets = load_avatar(str(tmp_path / "own.glb"), skeleton()).diagnostics
    assert "LeftHandPinky1, RightHandPinky1, LeftEye, RightEye" in bones.message
    assert "to speak (jawOpen)." in targets.message


def test_a_misspelt_name_gets_the_nearest():
    assert 'Did you mean "victor"?' in error_for("viktor")


def test_cut_off_empty_and_absent_files_get_one_line(tmp_path):
    humanoid(tmp_path / "own.glb")
    (tmp_path / "cut.glb").write_bytes((tmp_path / "own.glb").read_bytes()[:500])
    (tmp_path / "empty.glb").write_bytes(b"")
    for name, cause in (("cut", "cut off"), ("empty", "not a glTF file"), ("absent", "cannot read")):
        message = error_for(tmp_path / f"{name}.glb")
        assert f"{name}.glb" in message and cause in message and "\n" not in message


def places(tree):
    for key in range(len(tree)) if isinstance(tree, list) else list(tree):
        yield tree, key
        if isinstance(tree[key], dict | list) and key != "matrix":
            yield from places(tree[key])


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    path = tmp_path_factory.mktemp("rig") / "own.glb"
    humanoid(path, vrm="VRM", without=["Hand" + f for f in ("Thumb", "Middle", "Ring")], targets=TARGETS)
    return path


def test_a_thigh_that_is_declared_above_the_hips_is_refused(rig):
    builder = GlbBuilder(read_gltf(rig))
    bones = builder.json["extensions"]["VRM"]["humanoid"]["humanBones"]
    next(bone for bone in bones if bone["bone"] == "leftUpperLeg")["node"] = 0
    rig.with_name("thigh.glb").write_bytes(builder.encode())
    assert "Hips also stands for another joint" in error_for(rig.with_name("thigh.glb"))


@settings(max_examples=150)
@given(st.integers(0, 10_000), st.sampled_from([None, -1, 0, 3, 1e300, "x", [], {}, [0, 0, 0], [0] * 16]))
def test_any_one_damaged_value_plays_or_gets_an_error_of_ours(rig, place, value):
    builder = GlbBuilder(read_gltf(rig))
    every = list(places(builder.json))
    holder, key = every[place % len(every)]
    holder[key] = json.loads(json.dumps(value))
    rig.with_name("damaged.glb").write_bytes(builder.encode())
    with contextlib.suppress(GretaError):
        glb = encode_glb(recording(bap=poses({39: -90})), stage(rig.with_name("damaged.glb")))
        assert glb.startswith(b"glTF")
