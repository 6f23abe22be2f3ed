import contextlib
import copy
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from greta.ik import Skeleton
from greta.model.diagnostics import GretaError
from greta.rigs.glb import parse_gltf
from greta.rigs.glb_builder import GlbBuilder
from greta.rigs.gltf_reader import rig_from_gltf
from greta.rigs.gltf_writer import encode_glb
from greta.rigs.rig import Rig
from greta.rigs.skin import Skin, bone_shapes
from tests.avatar.playback import khronos_errors
from tests.rigs.bodies import busy, modelled


def read(data):
    return rig_from_gltf(parse_gltf(data, "a.glb"))


def in_centimetres(interpolation="LINEAR", values=((0.0, 0, 0), (100, 0, 0))):
    """Two joints under a scaled armature, with a plain node between them, and a triangle on the second."""
    builder = GlbBuilder()
    lifted = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 50, 0, 1]
    builder.json["nodes"] = [
        {"name": "Armature", "scale": [0.01] * 3, "children": [1]},
        {"name": "a", "children": [2]},
        {"name": "between", "translation": [0, 50, 0], "children": [3]},
        {"name": "b", "matrix": lifted},
        {"mesh": 0, "skin": 0},
    ]
    bind = np.diag([100.0, 100, 100, 1])
    bind[1, 3] = -100
    builder.add("skins", {"joints": [3, 1], "inverseBindMatrices": builder.add_accessor([bind, bind])})
    attributes = {
        "POSITION": builder.add_accessor([[0.0, 1, 0], [1, 1, 0], [0, 2, 0]]),
        "JOINTS_0": builder.add_accessor(np.zeros((3, 4), "u1")),
        "WEIGHTS_0": builder.add_accessor([[1.0, 0, 0, 0]] * 3),
    }
    builder.add("meshes", {"primitives": [{"attributes": attributes}]})
    keys = {"input": builder.add_accessor([0.0, 1]), "output": builder.add_accessor(values)}
    channel = {"sampler": 0, "target": {"node": 1, "path": "translation"}}
    builder.add("animations", {"samplers": [keys | {"interpolation": interpolation}], "channels": [channel]})
    return builder


def test_an_armatures_scale_is_baked_into_metres():
    rig = read(in_centimetres().encode())
    positions, rotations = (values[-1] for values in rig.clips[0].world())
    assert positions[rig.skeleton.index("b")] == approx([1, 1, 0])
    assert rig.skins[0].deform(positions, rotations) == approx(np.array([[1, 1, 0], [2, 1, 0], [1, 2, 0]]))


@pytest.mark.parametrize(
    ("interpolation", "values", "expected"),
    [
        ("LINEAR", [0, 100], 0.2),
        ("STEP", [0, 100], 0),
        ("CUBICSPLINE", [0, 0, 100, 0, 100, 0], (0.2**3 - 2 * 0.2**2 + 0.2) + (3 * 0.2**2 - 2 * 0.2**3)),
    ],
)
def test_keys_are_joined_as_the_specification_says(interpolation, values, expected):
    (clip,) = read(in_centimetres(interpolation, np.outer(values, [1.0, 0, 0])).encode()).clips
    assert clip.offsets[round(0.2 * clip.fps), 0, 0] == approx(expected)
    assert clip.offsets[-1, 0, 0] == approx(1)


def test_a_clip_begins_at_time_zero_and_holds_its_first_key():
    builder = in_centimetres(values=[[100.0, 0, 0], [200, 0, 0]])
    builder.json["animations"][0]["samplers"][0]["input"] = builder.add_accessor([0.5, 1.5])
    (clip,) = read(builder.encode()).clips
    assert clip.duration == approx(1.5)
    assert clip.offsets[[0, round(clip.fps / 2), round(clip.fps)], 0, 0] == approx([1, 1, 1.5])


def test_an_animated_node_keeps_the_rest_of_its_matrix():
    builder = in_centimetres(values=[[0.0, 0, 0, 1]] * 2)
    builder.json["animations"][0]["channels"][0]["target"] = {"node": 3, "path": "rotation"}
    rig = read(builder.encode())
    assert rig.clips[0].world()[0][0, rig.skeleton.index("b")] == approx([0, 1, 0])


@pytest.mark.parametrize(("interpolation", "count"), [("LINEAR", 6), ("CUBICSPLINE", 2), ("SMOOTH", 2)])
def test_keys_that_do_not_fit_their_interpolation_are_refused(interpolation, count):
    with pytest.raises(GretaError, match="animation"):
        read(in_centimetres(interpolation, np.zeros((count, 3))).encode())


def test_keys_for_an_unknown_property_get_a_warning():
    builder = in_centimetres()
    builder.json["animations"][0]["channels"][0]["target"]["path"] = "Translation"
    (warning,) = read(builder.encode()).warnings
    assert 'keys for "Translation", which are not read' in warning.message


def test_a_rig_with_compressed_textures_is_read_and_keeps_them():
    builder = in_centimetres()
    builder.json["extensionsUsed"] = builder.json["extensionsRequired"] = ["MSFT_texture_dds"]
    again = read(encode_glb(read(builder.encode())))
    assert again.origin.gltf.json["extensionsRequired"] == ["MSFT_texture_dds"]


def test_new_skins_take_the_place_of_the_files_own():
    rig = read(in_centimetres().encode())
    shapes = bone_shapes(rig.skeleton)
    (written,) = read(encode_glb(replace(rig, skins=(shapes,)))).skins
    assert written.vertices == approx(shapes.vertices, abs=1e-6)


def test_a_vertex_names_each_joint_once_and_its_strongest_first():
    skeleton = Skeleton.chain([1] * 5)
    joints, weights = [[0, 1, 2, 3, 4, 4]] * 3, [[0.1, 0.11, 0.12, 0.13, 0.27, 0.27]] * 3
    skin = Skin.bound(skeleton, np.eye(3), [[0, 1, 2]], np.ones((3, 6)))
    data = encode_glb(Rig(skeleton, (replace(skin, joints=np.array(joints), weights=np.array(weights)),)))
    (written,) = read(data).skins
    assert (written.joints[0, 0], written.weights[0, 0]) == (4, approx(0.54))
    assert khronos_errors(data) == []


def test_a_limit_of_a_later_version_is_left_out_with_a_warning():
    builder = in_centimetres()
    builder.json["nodes"][1]["extras"] = {"greta_limit": "fixed", "greta_limit_version": 2}
    rig = read(builder.encode())
    assert rig.skeleton.constraints[0] is None
    assert "not of version 1" in rig.warnings[0].message


def test_a_clip_is_added_to_the_users_own_file():
    original = in_centimetres()
    original.json["extras"] = {"mine": True}
    rig = read(original.encode())
    clip = busy(rig.skeleton)
    again = read(encode_glb(replace(rig, clips=(clip, *rig.clips))))
    assert again.clips[0].world()[0] == approx(clip.world()[0], abs=1e-5)
    assert again.skins[0].deform(*again.clips[0].world()) == approx(
        rig.skins[0].deform(*clip.world()), abs=1e-5
    )
    assert again.origin.gltf.json["animations"][1] == original.json["animations"][0]
    assert again.origin.gltf.json["extras"] == {"mine": True}


@pytest.mark.parametrize(("frames", "fps"), [(1, 30), (2, 30), (2, 100), (12, 8), (40, 29.97), (40, 12.5)])
def test_a_skinned_clip_survives_and_is_valid(frames, fps):
    skeleton = modelled()
    clip, skin = replace(busy(skeleton, frames), fps=fps), bone_shapes(skeleton)
    data = encode_glb(Rig(skeleton, (skin,), (clip,)))
    again = read(data)
    played = again.clips[0].resampled(fps)
    assert again.skins[0].deform(*played.world()) == approx(skin.deform(*clip.world()), abs=1e-4)
    assert frames != 12 or khronos_errors(data) == []


def test_any_wrong_value_gives_a_rig_or_a_one_line_error():
    builder = in_centimetres()
    whole = builder.json

    def places(item, path=()):
        for key in item if isinstance(item, dict) else range(len(item)):
            yield (*path, key)
            if isinstance(item[key], dict | list) and key not in ("matrix", "min", "max"):
                yield from places(item[key], (*path, key))

    tried = 0
    for *path, last in places(whole):
        for wrong in (None, -1, 0, 1e30, "x", []):
            builder.json = item = copy.deepcopy(whole)
            for key in path:
                item = item[key]
            item[last] = wrong
            with contextlib.suppress(GretaError):
                rig = read(builder.encode())
                assert all(np.isfinite(clip.world()[0]).all() for clip in rig.clips)
                encode_glb(replace(rig, clips=(busy(rig.skeleton, 2),)))
            tried += 1
    assert tried > 500
