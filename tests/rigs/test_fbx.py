"""FBX: binary files that Blender writes, and an ASCII one whose geometry is known."""

import io
import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image
from pytest import approx

from greta.avatar.model import load_avatar
from greta.cli import main
from greta.model.diagnostics import GretaError
from greta.mpeg4.files import read_bap
from greta.rigs import Rig, read_rig, write_rig
from greta.rigs.gltf_writer import encode_glb
from tests.avatar.playback import khronos_errors, skeleton
from tests.rigs.bodies import busy, modelled

FLAG = Path(__file__).parents[1] / "fuzz/samples/fbx/flag.fbx"
INCH = 0.0254
VARIANTS = {
    "centimetres": {},
    "metres_z_up": {"axis_up": "Z", "axis_forward": "Y", "apply_scale_options": "FBX_SCALE_ALL"},
}

_EXPORT = """
import json, sys
library, folder, variants = sys.argv[-3:]
sys.path.append(library)
import bpy, numpy
vars(numpy).setdefault("bool", bool)
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.context.scene.render.fps = 30
bpy.ops.import_scene.gltf(filepath=folder + "/source.glb")
body = next(item for item in bpy.data.objects if item.type == "MESH")
body.data.uv_layers.new()
body.shape_key_add(name="Basis")
body.shape_key_add(name="jawOpen").data[0].co.z += 0.1
tree = body.data.materials[0].node_tree
texture = tree.nodes.new("ShaderNodeTexImage")
texture.image = bpy.data.images.load(folder + "/skin.png")
tree.links.new(texture.outputs["Color"], tree.nodes["Principled BSDF"].inputs["Base Color"])
bpy.context.scene.frame_start, bpy.context.scene.frame_end = 0, 11
bpy.context.scene.frame_set(7)  # Saved in a pose that is not the bind pose.
for name, options in json.loads(variants).items():
    bpy.ops.export_scene.fbx(
        filepath=f"{folder}/{name}.fbx", path_mode="COPY", embed_textures=True, add_leaf_bones=False,
        bake_anim_use_nla_strips=False, bake_anim_use_all_actions=False, bake_anim_simplify_factor=0,
        **options,
    )
"""


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder, body = tmp_path_factory.mktemp("fbx"), modelled()
    write_rig(folder / "source.glb", Rig(body, clips=(busy(body),)))
    Image.new("RGB", (4, 4), (10, 200, 30)).save(folder / "skin.png")
    command = ["blender", "-b", "--python-exit-code", "1", "--python-expr", _EXPORT, "--"]
    command += [Path(np.__file__).parents[1], folder, json.dumps(VARIANTS)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    (folder / "skin.png").unlink()
    return folder


def base_colour(gltf):
    texture = gltf.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"]
    return Image.open(io.BytesIO(gltf.image(gltf.json["textures"][texture]["source"])[0]))


def in_world(gltf, attribute):
    ((node, matrix),) = gltf.shown_meshes()
    (part,) = gltf.json["meshes"][node["mesh"]]["primitives"]
    if attribute == "target":
        return gltf.floats(part["targets"][0]["POSITION"]) @ matrix[:3, :3].T
    return gltf.floats(part["attributes"][attribute]) @ matrix[:3, :3].T + matrix[:3, 3]


@pytest.mark.parametrize("variant", VARIANTS)
def test_blenders_fbx_has_the_joints_mesh_and_motion_that_went_in(exported, variant):
    source, rig = read_rig(exported / "source.glb"), read_rig(exported / f"{variant}.fbx")
    order = [rig.skeleton.index(name) for name in source.skeleton.names]
    assert (rig.clips[0].fps, len(rig.clips[0])) == (30, 12)
    assert rig.clips[0].world()[0][:, order] == approx(source.clips[0].world()[0], abs=1e-4)
    at_rest = [each.origin.gltf.world_matrices()[list(each.origin.nodes), :3, 3] for each in (source, rig)]
    assert at_rest[1][order] == approx(at_rest[0], abs=1e-4)
    before, after = (in_world(each.origin.gltf, "POSITION") for each in (source, rig))
    assert np.linalg.norm(before[:, None] - after, axis=2).min(axis=1).max() < 1e-4
    assert khronos_errors(encode_glb(rig)) == []


def test_an_fbx_avatar_has_its_embedded_texture_and_its_blend_shape(exported):
    avatar = load_avatar(str(exported / "centimetres.fbx"), skeleton())
    assert base_colour(avatar.gltf).getpixel((0, 0)) == (10, 200, 30)
    assert "jawOpen" in avatar.face.shapes
    assert in_world(avatar.gltf, "target").max(axis=0) == approx((0, 0.1, 0), abs=1e-5)


def test_an_fbx_avatar_warns_of_a_texture_that_it_cannot_show(exported, tmp_path):
    (tmp_path / "me.fbx").write_bytes(
        (exported / "centimetres.fbx").read_bytes().replace(b"\x89PNG", b"????")
    )
    diagnostics = load_avatar(str(tmp_path / "me.fbx"), skeleton()).diagnostics
    assert any('"skin.png" is damaged' in each.message for each in diagnostics)


def test_an_fbx_clip_gives_the_frames_of_the_same_clip_in_gltf(exported):
    for name in ("source.glb", "centimetres.fbx"):
        done = CliRunner().invoke(main, ["convert", str(exported / name), str(exported / f"{name}.bap")])
        assert done.exit_code == 0, done.output
    expected, found = (
        read_bap(exported / f"{name}.bap").frames for name in ("source.glb", "centimetres.fbx")
    )
    assert np.abs(found - expected).max() < 200  # In units of 1e-5 radians.


def test_an_ascii_file_in_inches_with_z_up_stands_in_its_bind_pose():
    rig = read_rig(FLAG)
    corners = in_world(rig.origin.gltf, "POSITION") / INCH
    assert corners == approx(np.array([(0, 20, 0), (10, 20, 0), (10, 30, 0), (0, 30, 0)]), abs=1e-4)
    assert in_world(rig.origin.gltf, "target")[2] / INCH == approx((0, 0, 5), abs=1e-4)
    assert rig.origin.gltf.json["meshes"][0]["extras"]["targetNames"] == ["flutter"]
    (clip,) = rig.clips
    tip = clip.world()[0][[0, -1], rig.skeleton.index("tip")] / INCH
    assert (clip.name, clip.duration) == ("swing", 1)
    assert tip == approx(np.array([(0, 30, 0), (10, 20, 0)]), abs=1e-4)


def test_textures_are_found_beside_the_file_and_opacity_becomes_alpha(tmp_path):
    (tmp_path / "flag.fbx").write_bytes(FLAG.read_bytes())
    (tmp_path / "textures").mkdir()
    Image.new("RGB", (2, 2), (9, 8, 7)).save(tmp_path / "cloth.tga")
    Image.new("L", (1, 1), 60).save(tmp_path / "textures/holes.png")
    rig = read_rig(tmp_path / "flag.fbx")
    assert base_colour(rig.origin.gltf).getpixel((1, 1)) == (9, 8, 7, 60)
    assert rig.origin.gltf.json["materials"][0]["alphaMode"] == "MASK"
    assert rig.warnings == ()


def test_a_missing_and_a_damaged_texture_are_named_in_warnings(tmp_path):
    (tmp_path / "flag.fbx").write_bytes(FLAG.read_bytes())
    (tmp_path / "cloth.tga").write_bytes(b"no picture")
    missing, broken = (warning.message for warning in read_rig(tmp_path / "flag.fbx").warnings)
    assert '"holes.png" is not embedded' in missing
    assert '"cloth.tga" is damaged' in broken


def test_a_file_that_is_cut_off_gets_one_line(exported, tmp_path):
    (tmp_path / "cut.fbx").write_bytes((exported / "centimetres.fbx").read_bytes()[:9000])
    with pytest.raises(GretaError, match=r"cut\.fbx: error: the FBX file is cut off or damaged.*again\.$"):
        read_rig(tmp_path / "cut.fbx")
