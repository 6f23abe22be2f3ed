import contextlib
import copy
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from greta.model.diagnostics import GretaError
from greta.rigs.glb import parse_gltf
from greta.rigs.glb_builder import GlbBuilder
from greta.rigs.gltf_reader import rig_from_gltf
from greta.rigs.gltf_writer import encode_glb
from greta.rigs.rig import Rig
from greta.rigs.skin import bone_shapes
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
