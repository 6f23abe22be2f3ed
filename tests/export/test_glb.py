import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from greta.export.glb import encode_glb
from greta.model.diagnostics import GretaError
from greta.model.files import BUILT
from greta.mpeg4.files import read_bap, read_fap
from greta.rigs.glb import parse_gltf, read_gltf
from greta.rigs.glb_builder import VERTICES, GlbBuilder
from greta.scene.tree import Scene, SceneNode, Solid
from tests.avatar.playback import Played, faces, khronos_errors, poses, recording, skeleton, stage

IN_BLENDER = """
import json, sys
sys.path.append(sys.argv[-2])  # Debian's Blender needs numpy for glTF, but does not bring it.
import bpy, numpy
if "bool" not in vars(numpy):
    numpy.bool = bool  # Debian's Blender 3.4 imports glTF with an alias that its numpy has dropped.
bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.fps = 25
bpy.ops.import_scene.gltf(filepath=sys.argv[-1])

def vertices(item, frame):
    scene.frame_set(frame)
    shown = item.evaluated_get(bpy.context.evaluated_depsgraph_get())
    flat = numpy.empty(len(shown.data.vertices) * 3)
    shown.data.vertices.foreach_get("co", flat)
    matrix = numpy.array(shown.matrix_world)
    return flat.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3]

skinned = [item for item in scene.objects if item.type == "MESH" and item.modifiers]
heights = numpy.concatenate([vertices(item, 0)[:, 2] for item in skinned])
face = next(item for item in skinned if item.data.name == "face")
moved = numpy.linalg.norm(vertices(face, 25) - vertices(face, 0), axis=1).max()
scene.frame_set(50)
rig = next(item for item in scene.objects if item.type == "ARMATURE")
x, y, z = rig.matrix_world @ rig.pose.bones["r_wrist"].head
print("RESULT", json.dumps({
    "heights": [heights.min(), heights.max()],
    "last_frame": max(action.frame_range[1] for action in bpy.data.actions),
    "face_moved": moved,
    "wrist": [x, z, -y],
}))
"""


def at(x, y, z):
    matrix = np.eye(4)
    matrix[:3, 3] = x, y, z
    return matrix


@pytest.mark.parametrize("avatar", ["camille", "victor", "corpus/rigs/brunette-t.glb"])
def test_khronos_finds_no_error_in_other_programs_frames(shared, avatar):
    bap = read_bap(shared / "corpus/fap/poses.bap").frames[::2]
    fap = read_fap(shared / "corpus/fap/xface-fear.fap").frames[: len(bap)]
    assert khronos_errors(Played(shared / avatar if "/" in avatar else avatar, fap, bap).glb) == []


def test_khronos_finds_no_error_in_a_scene_with_another_programs_textured_mesh(shared):
    statue = SceneNode("statue", solid=Solid("mesh", (1, 1, 1), mesh=shared / "corpus/rigs/brunette-t.glb"))
    played = Played(bap=poses({}), scene=Scene((statue,)))
    assert len(played.gltf.nodes[played.index["statue"]]["children"]) == 10
    assert khronos_errors(played.glb) == []


def test_the_validator_does_find_errors():
    glb = Played(bap=poses({})).glb
    assert khronos_errors(glb.replace(b'"path":"rotation"', b'"path":"weights" ', 1))


def test_blender_imports_it_with_the_right_size_length_and_motion(tmp_path):
    fap, bap = faces(*[{}] * 25, {3: 600, 5: -600}, *[{}] * 25), poses(*[{}] * 50, {39: -90, 98: 20})
    (tmp_path / "take.glb").write_bytes(Played("camille", fap, bap).glb)
    command = [
        "blender",
        "-b",
        "--python-exit-code",
        "1",
        "--python-expr",
        IN_BLENDER,
        "--",
        Path(np.__file__).parents[1],
        tmp_path / "take.glb",
    ]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    seen = json.loads(done.stdout.partition("RESULT")[2].splitlines()[0])
    assert seen["heights"] == approx([0, skeleton().height], abs=0.04)
    assert seen["last_frame"] == approx(50)
    assert 0.008 < seen["face_moved"] < 0.03
    assert seen["wrist"] == approx(skeleton().pose(bap).position("r_wrist")[50], abs=0.002)


@pytest.mark.parametrize(("count", "fps"), [(0, 25), (1, 25), (31, 30), (2101, 60)])
def test_the_clip_has_a_linear_key_for_each_frame(count, fps):
    gltf = parse_gltf(encode_glb(recording(bap=poses(*[{}] * count), fps=fps), stage()), "take.glb")
    (clip,) = gltf.json["animations"]
    assert {sampler["interpolation"] for sampler in clip["samplers"]} == {"LINEAR"}
    assert gltf.floats(clip["samplers"][0]["input"]) == approx(np.arange(max(count, 1)) / fps)


def test_quaternions_keep_their_sign_through_a_full_turn():
    played = Played(bap=poses(*({184: angle} for angle in range(0, 720, 10))))
    assert np.abs(np.diff(played.tracks[played.index["HumanoidRoot"], "rotation"], axis=0)).max() < 0.1


def test_the_same_frames_give_the_same_bytes():
    assert Played(bap=poses({39: -50})).glb == Played(bap=poses({39: -50})).glb


@pytest.mark.parametrize(("shape", "volume"), [("box", 6), ("sphere", np.pi), ("cylinder", 1.5 * np.pi)])
def test_shapes_have_their_size_and_face_outward(shape, volume):
    played = Played(bap=poses({}), scene=Scene((SceneNode("thing", solid=Solid(shape, (1, 2, 3))),)))
    (part,) = played.gltf.json["meshes"][played.gltf.nodes[played.index["thing"]]["mesh"]]["primitives"]
    points = played.gltf.floats(part["attributes"]["POSITION"])
    assert np.ptp(points, axis=0) == approx((1, 2, 3))
    corners = points[played.gltf.accessor(part["indices"]).reshape(-1, 3)]
    assert np.linalg.det(corners).sum() / 6 == approx(volume, rel=0.02)
    assert (np.sum(points * played.gltf.floats(part["attributes"]["NORMAL"]), axis=1) > 0).all()


def shown_in_scene(builder, tmp_path):
    """The output, and the node that shows the one mesh of the builder's file."""
    (tmp_path / "thing.glb").write_bytes(builder.encode())
    thing = SceneNode("thing", solid=Solid("mesh", (1, 1, 1), mesh=tmp_path / "thing.glb"))
    played = Played(bap=poses({}), scene=Scene((thing,)))
    (child,) = played.gltf.nodes[played.index["thing"]]["children"]
    return played, played.gltf.nodes[child]


def triangle(**node):
    builder = GlbBuilder()
    columns = {"POSITION": builder.add_accessor(np.eye(3), VERTICES)}
    mesh = builder.add("meshes", {"primitives": [{"attributes": columns, "targets": [columns]}]})
    builder.add("nodes", {"mesh": mesh, **node})
    return builder


def test_a_scenes_mesh_keeps_its_morph_weights(tmp_path):
    played, node = shown_in_scene(triangle(weights=[0.5]), tmp_path)
    mesh = played.gltf.json["meshes"][node["mesh"]]
    assert mesh["weights"] == [0.5]
    assert played.gltf.floats(mesh["primitives"][0]["targets"][0]["POSITION"]) == approx(np.eye(3))
    assert khronos_errors(played.glb) == []


def test_a_skinned_mesh_in_a_scene_stands_where_its_joints_put_it(tmp_path):
    builder = triangle(skin=0, translation=[9, 9, 9])
    builder.add("skins", {"joints": [builder.add("nodes", {"scale": [0.01] * 3, "translation": [0, 1, 0]})]})
    _, node = shown_in_scene(builder, tmp_path)
    assert node["scale"] + node["translation"] == approx([0.01, 0.01, 0.01, 0, 1, 0])


def test_a_mesh_that_the_player_cannot_show_is_refused_by_name(tmp_path):
    builder = triangle()
    builder.json["extensionsRequired"] = ["MSFT_texture_dds"]
    with pytest.raises(GretaError, match=r"thing\.glb.*MSFT_texture_dds.*PNG or JPEG"):
        shown_in_scene(builder, tmp_path)


def test_scene_objects_are_named_and_placed_in_the_agents_frame():
    statue = Solid("mesh", (1, 1, 1), mesh=BUILT / "avatars/victor.glb")
    things = (
        SceneNode("cup", at(0, 1, 0), Solid("cylinder", (0.1, 0.1, 0.1))),
        SceneNode("rug", solid=Solid("plane", (2, 0, 2))),
        SceneNode("statue", at(2, 0, 0), statue),
        SceneNode("", at(3, 0, 0), statue),
    )
    scene = Scene((SceneNode("room", at(1, 0, 2), children=things),), agent=at(0, 0, 0.5))
    played = Played(bap=poses({}), scene=scene)
    assert played.position("cup")[0] == approx((1, 1, 1.5))
    assert played.gltf.parents[played.index["room"]] == played.index["scene"]
    assert len(played.gltf.nodes[played.index["statue"]]["children"]) == len(
        read_gltf(statue.mesh).json["meshes"]
    )
    assert khronos_errors(played.glb) == []
