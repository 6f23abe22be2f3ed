"""Expected values follow expressions.md and lookAt.md of the VRMC_vrm 1.0 specification."""

import io
import json

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image
from pytest import approx

from greta import Agent
from greta.avatar.model import load_avatar
from greta.cli.check import command as check
from greta.model.diagnostics import GretaError
from greta.mpeg4.visemes import VISEME_NAMES, VISEMES
from greta.rigs.glb import read_gltf
from greta.rigs.glb_builder import GlbBuilder
from tests.avatar.playback import Played, faces, humanoid, khronos_errors, skeleton

VOWELS = {"aa": "a", "ih": "i", "ou": "u", "ee": "e", "oh": "o"}
EMOTIONS = {"happy": "joy", "relaxed": "fun", "sad": "sorrow", "angry": "angry", "surprised": "unknown"}
LOOKS = {name: name.lower() for name in ("lookLeft", "lookRight", "lookUp", "lookDown")}
OLD_NAMES = VOWELS | EMOTIONS | LOOKS | {"blink": "blink", "blinkLeft": "blink_l", "blinkRight": "blink_r"}
TARGETS = {name: f"morph{index}" for index, name in enumerate(OLD_NAMES)}
# Each direction's inputMaxValue and outputScale.
RANGES = {
    "HorizontalInner": (40, 4),
    "HorizontalOuter": (40, 10),
    "VerticalDown": (20, 6),
    "VerticalUp": (60, 3),
}
SHUT, SMILE = {19: 1024, 20: 1024}, dict.fromkeys((12, 13, 59, 60), 2000)

both_versions = pytest.mark.parametrize("version", ["VRM", "VRMC_vrm"])


def vrm(path, version="VRMC_vrm", *, by_bones=True, weight=1.0, only=OLD_NAMES, **settings):
    """Each preset has a morph target of its own. `settings` are more fields, by preset."""
    turn = (0, 180 * (version == "VRM"), 0)
    names = humanoid(path, vrm=version, turn=turn, targets=list(TARGETS.values()))
    builder = GlbBuilder(read_gltf(path))
    own, face = builder.json["extensions"][version], len(builder.json["nodes"]) - 1
    ranges = {key: (most, out if by_bones else out / 10) for key, (most, out) in RANGES.items()}
    indices = {name: index for index, name in enumerate(OLD_NAMES) if name in only}
    if version == "VRM":
        groups = [
            {"name": name.title(), "presetName": OLD_NAMES[name]}
            | {"binds": [{"mesh": 0, "index": index, "weight": 100 * weight}]}
            | settings.get(name, {})
            for name, index in indices.items()
        ]
        own["blendShapeMaster"] = {"blendShapeGroups": groups}
        own["firstPerson"] = {f"lookAt{key}": {"xRange": x, "yRange": y} for key, (x, y) in ranges.items()}
        own["firstPerson"]["lookAtTypeName"] = "Bone" if by_bones else "BlendShape"
        own["humanoid"]["humanBones"].append({"bone": "jaw", "node": -1})
    else:
        presets = {
            name: {"morphTargetBinds": [{"node": face, "index": index, "weight": weight}]}
            | settings.get(name, {})
            for name, index in indices.items()
        }
        own["expressions"] = {"preset": presets}
        own["lookAt"] = {
            f"rangeMap{key}": {"inputMaxValue": x, "outputScale": y} for key, (x, y) in ranges.items()
        }
        own["lookAt"]["type"] = "bone" if by_bones else "expression"
        own["humanoid"]["humanBones"]["upperChest"] = {"node": -1}
    path.write_bytes(builder.encode())
    return names


@pytest.fixture
def path(tmp_path):
    return tmp_path / "me.vrm"


def shown(path, fap, names):
    played = Played(path, fap)
    return np.column_stack([played.weight("face", TARGETS[name]) for name in names])


def visemes(*names):
    return VISEMES[[VISEME_NAMES.index(name) for name in names]].round().astype(np.int32)


def gaze(*angles):
    """Degrees to the left, and down."""
    return faces(
        *(dict(zip((23, 24, 25, 26), np.radians(np.repeat(each, 2)) * 1e5, strict=True)) for each in angles)
    )


@both_versions
def test_each_vowel_shows_its_preset_by_the_binds_weight_and_shut_lips_show_none(path, version):
    vrm(path, version, weight=0.8)
    weights = shown(path, visemes(*VOWELS.values(), "pbm", "none"), VOWELS)
    assert weights == approx(0.8 * np.eye(7, 5), abs=0.01)
    assert load_avatar(str(path), skeleton()).diagnostics == ()


@both_versions
def test_a_bone_with_node_minus_one_is_one_that_the_avatar_lacks(path, version):
    vrm(path, version)
    assert khronos_errors(Played(path, visemes("a")).glb) == []


@both_versions
def test_each_lid_is_shut_once(path, version):
    vrm(path, version)
    weights = shown(path, faces(SHUT, {19: 1024}, {20: 1024}), ["blink", "blinkLeft", "blinkRight"])
    assert weights == approx(np.eye(3))


@both_versions
def test_the_librarys_faces_show_the_presets_of_their_names(path, version):
    vrm(path, version)
    agent = Agent(idle=False)
    names = ("joy_strong", "smile", "sadness", "anger", "surprise")
    takes = [
        agent.perform(f'<bml><faceLexeme id="f" lexeme="{name}" amount="1" start="0" end="2"/></bml>')
        for name in names
    ]
    weights = shown(path, np.array([take.fap[len(take.fap) // 2] for take in takes]), EMOTIONS)
    assert (weights.diagonal() > 0.5).all(), weights
    assert (weights - np.diag(weights.diagonal()) < 0.25).all(), weights


@both_versions
def test_a_binary_expression_is_on_or_off(path, version):
    vrm(path, version, blink={"isBinary": True})
    assert shown(path, faces({19: 300, 20: 300}, {19: 800, 20: 800}), ["blink"]).tolist() == [[0], [1]]


def test_overrides_block_or_fade_the_mouth_and_the_blink(path):
    half = dict.fromkeys(SMILE, 240)
    fap = visemes("a", "a", "a") + faces(SHUT, SHUT | half, SHUT | SMILE)
    vrm(path, only=["happy", "aa", "blink"], happy={"overrideMouth": "blend", "overrideBlink": "block"})
    happy, mouth, blink = shown(path, fap, ["happy", "aa", "blink"]).T
    assert 0.1 < happy[1] < 0.99
    assert mouth == approx(1 - happy, abs=1e-3)
    assert blink.tolist() == [1, 0, 0]
    vrm(path, only=["happy", "blink"], happy={"overrideBlink": "blend"}, blink={"isBinary": True})
    assert shown(path, fap, ["blink"]).T.tolist() == [[1, 0, 0]], "any override stops a binary expression"


@both_versions
def test_eye_bones_turn_by_the_range_maps(path, version):
    names = vrm(path, version)
    played = Played(path, gaze((0, 0), (20, 0), (-60, 0), (0, 10), (0, -30)))
    left, right = (played.turn(names[eye]).as_rotvec(degrees=True)[1:, :2] for eye in ("LeftEye", "RightEye"))
    assert left == approx(np.array([(0, 5), (0, -4), (3, 0), (-1.5, 0)]), abs=0.01)
    assert right == approx(np.array([(0, 2), (0, -10), (3, 0), (-1.5, 0)]), abs=0.01)
    assert not any(played.weight("face", TARGETS[name]).any() for name in LOOKS)


@both_versions
def test_a_look_at_by_expressions_leaves_the_eye_bones_still(path, version):
    names = vrm(path, version, by_bones=False)
    fap = gaze((20, 0), (-60, 0), (0, -30), (0, 10))
    assert shown(path, fap, LOOKS) == approx(np.diag([0.5, 1, 0.15, 0.3]), abs=1e-3)
    assert Played(path, fap).turn(names["LeftEye"]).magnitude() == approx(0, abs=1e-5)


@pytest.mark.parametrize(("nearest", "degrees"), [(0.0, 20), (0.04, 6)])
def test_an_eyeball_takes_the_true_angle_and_a_flat_iris_goes_as_far_as_a_persons(path, nearest, degrees):
    humanoid(path, scale=1.5084 / 1.64)  # Camille's height of the eyes.
    builder = GlbBuilder(gltf := read_gltf(path))
    eye = gltf.names.index("LeftEye")
    matrix = gltf.world_matrices()[eye]
    columns = {
        "POSITION": matrix[:3, 3] + [(0, 0, 0.04), (0.01, 0, 0.04), (0, 0.01, nearest)],
        "JOINTS_0": np.zeros((3, 4), np.uint8),
        "WEIGHTS_0": np.tile([1.0, 0, 0, 0], (3, 1)),
    }
    builder.json["meshes"][0]["primitives"][0]["attributes"] = {
        k: builder.add_accessor(v) for k, v in columns.items()
    }
    binds = builder.add_accessor(np.linalg.inv(matrix)[None])
    builder.json["nodes"][-1]["skin"] = builder.add("skins", {"joints": [eye], "inverseBindMatrices": binds})
    path.write_bytes(builder.encode())
    turn = Played(path, gaze((0, 0), (20, 0))).turn("LeftEye")
    assert np.degrees(turn.magnitude()[1]) == approx(degrees, abs=0.1)


def test_a_bind_to_a_target_that_is_not_there_is_named(path):
    vrm(path, aa={"morphTargetBinds": [{"node": 0, "index": 0, "weight": 1}]})
    with pytest.raises(GretaError, match=r"me\.vrm.*'aa' names a morph target"):
        load_avatar(str(path), skeleton())


def test_a_jaw_bone_alone_opens_the_mouth(path):
    humanoid(path, turn=(0, 90, 0))
    builder = GlbBuilder(gltf := read_gltf(path))
    head = gltf.names.index("Head")
    builder.json["nodes"][head]["children"].append(builder.add("nodes", {"name": "CC_Base_JawRoot"}))
    path.write_bytes(builder.encode())
    turns = Played(path, visemes("none", "a", "pbm")).turn("CC_Base_JawRoot").as_rotvec(degrees=True)
    assert 4 < turns[1, 0] < 15, "a turn about +X lowers a chin at +Z"
    assert turns[1, 1:] == approx(0, abs=0.01)
    assert turns[2] == approx(0, abs=0.01)


def test_check_says_what_was_found_and_what_will_not_move(path):
    painted = {"morphTargetBinds": [], "textureTransformBinds": [{"material": 0}]}
    names = vrm(path, only=[*VOWELS, "blink"], blink=painted)
    result = CliRunner().invoke(check, [str(path)])
    assert result.exit_code == 0
    for text in ("aa, ih, ou, ee, oh\n", "lips move by: VRM expressions", "to blink", "textures of: blink"):
        assert text in result.output
    (found,) = json.loads(CliRunner().invoke(check, [str(path), "--json"]).stdout)["avatars"]
    assert found["bones"]["l_wrist"] == names["LeftHand"]
    path.write_bytes(path.read_bytes()[:500])
    result = CliRunner().invoke(check, [str(path)])
    assert result.exit_code == 1
    assert result.stdout.count("\n") == 1
    assert result.stdout.startswith(f"{path}: error")


@pytest.mark.parametrize("is_cut", [False, True])
def test_check_warns_of_a_damaged_texture(path, is_cut):
    vrm(path)
    builder, png = GlbBuilder(read_gltf(path)), io.BytesIO()
    Image.effect_noise((32, 32), 50).save(png, "PNG")
    index = builder.add_image(png.getvalue()[: 300 if is_cut else None])
    path.write_bytes(builder.encode())
    result = CliRunner().invoke(check, [str(path)])
    assert result.exit_code == 0
    assert (f"image {index} is damaged" in result.output) == is_cut


def test_a_file_of_bones_alone_is_said_to_show_nobody(path):
    humanoid(path)
    builder = GlbBuilder(read_gltf(path))
    del builder.json["nodes"][-1]["mesh"]
    path.write_bytes(builder.encode())
    (warning,) = load_avatar(str(path), skeleton()).diagnostics
    assert "no mesh" in warning.message
