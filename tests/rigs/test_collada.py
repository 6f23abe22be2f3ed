import io
import re
import zipfile

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from greta.model.diagnostics import GretaError
from greta.rigs.collada_reader import parse_collada
from greta.rigs.gltf_writer import encode_glb
from tests.avatar.playback import khronos_errors


def source(name, values, *params, kind="float"):
    count, inner = len(values.split()), "".join(f'<param name="{p}" type="{kind}"/>' for p in params)
    return (
        f'<source id="{name}"><{kind}_array id="{name}-a" count="{count}">{values}</{kind}_array>'
        f'<technique_common><accessor source="#{name}-a">{inner}</accessor></technique_common></source>'
    )


# A flag on a pole of 100 cm, Z up. Its top joint turns a quarter about Y in a second.
FLAG = f"""<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.01"/><up_axis>Z_UP</up_axis></asset>
<library_images><image id="cloth"><init_from>cloth.png</init_from></image></library_images>
<library_effects><effect id="fx"><profile_COMMON>
<newparam sid="surface"><surface type="2D"><init_from>cloth</init_from></surface></newparam>
<newparam sid="sampler"><sampler2D><source>surface</source></sampler2D></newparam>
<technique sid="t"><lambert><diffuse><texture texture="sampler" texcoord="uv"/></diffuse>
</lambert></technique></profile_COMMON></effect></library_effects>
<library_materials><material id="paint"><instance_effect url="#fx"/></material></library_materials>
<library_geometries><geometry id="flag"><mesh>
{source("points", "0 0 0 50 0 0 50 0 100 0 0 100", "X", "Y", "Z")}{source("uv", "0 0 1 0 1 1 0 1", "S", "T")}
<vertices id="corners"><input semantic="POSITION" source="#points"/></vertices>
<polylist count="1" material="m"><input semantic="VERTEX" source="#corners" offset="0"/>
<input semantic="TEXCOORD" source="#uv" offset="0"/><vcount>4</vcount><p>0 1 2 3</p></polylist>
</mesh></geometry></library_geometries>
<library_controllers><controller id="skin"><skin source="#flag">
<bind_shape_matrix>1 0 0 0 0 1 0 0 0 0 1 100 0 0 0 1</bind_shape_matrix>
{source("joints", "j1 j0", "JOINT", kind="Name")}{source("weights", "1 0.5", "WEIGHT")}
{source("binds", "1 0 0 0 0 1 0 0 0 0 1 -100 0 0 0 1 1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1", "TRANSFORM")}
<joints><input semantic="JOINT" source="#joints"/><input semantic="INV_BIND_MATRIX" source="#binds"/></joints>
<vertex_weights count="4"><input semantic="JOINT" source="#joints" offset="0"/>
<input semantic="WEIGHT" source="#weights" offset="1"/><vcount>1 2 1 1</vcount><v>1 0 0 1 1 1 0 0 0 0</v>
</vertex_weights></skin></controller></library_controllers>
<library_animations><animation id="wave">{source("in", "0 1", "TIME")}{source("out", "0 90", "ANGLE")}
{source("how", "LINEAR LINEAR", "INTERPOLATION", kind="Name")}
{source("into", "0 0 0.666667 90", "X", "Y")}{source("away", "0.333333 0 1 90", "X", "Y")}
<sampler id="keys"><input semantic="INPUT" source="#in"/><input semantic="OUTPUT" source="#out"/>
<input semantic="INTERPOLATION" source="#how"/><input semantic="IN_TANGENT" source="#into"/>
<input semantic="OUT_TANGENT" source="#away"/></sampler>
<channel source="#keys" target="top/turn.ANGLE"/></animation></library_animations>
<library_visual_scenes><visual_scene id="scene">
<node id="foot" sid="j0" name="Foot" type="JOINT"><node id="top" sid="j1" name="Top" type="JOINT">
<translate>0 0 100</translate><rotate sid="turn">0 1 0 0</rotate></node></node>
<node id="mesh"><instance_controller url="#skin"><skeleton>#foot</skeleton><bind_material><technique_common>
<instance_material symbol="m" target="#paint"/></technique_common></bind_material></instance_controller>
</node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene></COLLADA>"""


def morph(name, base):
    return (
        f'<controller id="{name}"><morph source="#{base}">'
        + source(f"{name}-shapes", "flag", "MORPH_TARGET", kind="IDREF")
        + source(f"{name}-shares", "0", "MORPH_WEIGHT")
        + f'<targets><input semantic="MORPH_TARGET" source="#{name}-shapes"/>'
        f'<input semantic="MORPH_WEIGHT" source="#{name}-shares"/></targets></morph></controller>'
    )


def with_controllers(*controllers, skinned="flag", shown="skin"):
    text = FLAG.replace('<skin source="#flag"', f'<skin source="#{skinned}"')
    text = text.replace('url="#skin"', f'url="#{shown}"')
    return text.replace("</library_controllers>", "".join(controllers) + "</library_controllers>")


def read(text):
    return parse_collada(text if isinstance(text, bytes) else text.encode(), "flag.dae")


def zae(**files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        FLAG,
        FLAG.encode("utf-16"),
        "\n\n" + FLAG.replace("0.5", "0,5").replace("0.01", "0,01"),
        FLAG.replace("2005/11", "2008/03"),
        FLAG.replace("turn.ANGLE", "turn(3)").replace("j1 j0", "top foot"),
        FLAG.replace(' type="JOINT"', ""),
        zae(**{"flag.dae": FLAG}),
        with_controllers(morph("wind", "flag"), skinned="wind"),
        with_controllers(morph("wind", "flag"), morph("rain", "wind"), skinned="rain"),
        with_controllers(morph("wind", "skin"), shown="wind"),
    ],
    ids=range(10),
)
def test_the_skin_follows_the_keys_in_metres_with_y_up(text):
    rig = read(text)
    (clip,), (skin,) = rig.clips, rig.skins
    assert (rig.skeleton.names, clip.duration, len(skin.triangles)) == (("Foot", "Top"), 1, 2)
    first, *_, last = skin.deform(*clip.world())
    assert first == approx(np.array([[0, 1, 0], [0.5, 1, 0], [0.5, 2, 0], [0, 2, 0]]), abs=1e-6)
    assert last == approx(np.array([[0, 1, 0], [0.25, 0.75, 0], [1, 0.5, 0], [1, 1, 0]]), abs=1e-6)


@pytest.mark.parametrize(
    ("kind", "share"), [("LINEAR", 0.2), ("STEP", 0), ("BEZIER", 3 * 0.2**2 - 2 * 0.2**3)]
)
def test_keys_are_joined_by_their_interpolation(kind, share):
    (clip,) = read(FLAG.replace("LINEAR", kind)).clips
    assert clip.rotations[round(0.2 * clip.fps), 1, 0, 2] == approx(np.sin(share * np.pi / 2), abs=1e-5)


def test_matrix_keys_turn_the_bone_without_shrinking_it():
    still, turned = "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1", "0 0 1 0 0 1 0 0 -1 0 0 0 0 0 0 1"
    text = FLAG.replace("top/turn.ANGLE", "foot/m").replace(">0 90<", f">{still} {turned}<")
    text = re.sub('<input semantic="\\w+_TANGENT"[^>]*>', "", text)
    (clip,) = read(text.replace('<node id="top"', f'<matrix sid="m">{still}</matrix><node id="top"')).clips
    assert clip.world()[0][len(clip) // 2, 1] == approx([0.5**0.5, 0.5**0.5, 0])


def test_an_archive_gives_the_document_that_its_manifest_names_with_its_texture():
    picture = io.BytesIO()
    Image.new("RGB", (2, 2), "red").save(picture, "PNG")
    files = {"a.dae": "junk", "manifest.xml": "<dae_root>./my%20flag/b.dae#scene</dae_root>"}
    rig = read(zae(**files, **{"my flag/b.dae": FLAG, "my flag/cloth.png": picture.getvalue()}))
    assert (rig.warnings, rig.skins[0].texture) == ((), picture.getvalue())
    assert khronos_errors(encode_glb(rig)) == []
    assert "cloth.png" in read(FLAG).warnings[0].message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FLAG[:2000], "cut off"),
        (zae(**{"flag.dae": FLAG})[:500], "cut off"),
        (zae(readme="hello"), "no .dae"),
        ("<fml/>", "not a Collada"),
        (with_controllers(morph("wind", "wind"), skinned="wind"), "cannot read"),
        (with_controllers(morph("wind", "gone"), skinned="wind"), '"#gone" is not in the file'),
        (FLAG.replace(">0 90<", ">0 NaN<"), "finite"),
        (FLAG.replace("0 0 100</t", "0 100</t"), "3 finite"),
        (FLAG.replace("j1 j0", "j1 j9"), '"j9" is not in the scene'),
        (FLAG.replace("<p>0 1 2 3", "<p>0 1 2 9"), "cannot read"),
        (FLAG.replace("</rotate>", '</rotate><instance_node url="#foot"/>'), "limit"),
        (FLAG.replace("<COLLADA", '<!DOCTYPE c [<!ENTITY e "x">]><COLLADA').replace("Top", "&e;"), "Entity"),
    ],
    ids=range(12),
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(GretaError, match=cause):
        read(text)


@pytest.mark.parametrize(
    "diffuse", ["<color>0,25 0,5 0,75 1,0</color>", '<param ref="tint"/>'], ids=["color", "float4"]
)
def test_decimal_commas_in_a_material_keep_its_colour(diffuse):
    tint = '<newparam sid="tint"><float4>0,25 0,5 0,75 1,0</float4></newparam>'
    text = FLAG.replace('<texture texture="sampler" texcoord="uv"/>', diffuse)
    text = text.replace("</lambert>", "<transparency><float>1,000000</float></transparency></lambert>")
    rig = read(text.replace("<profile_COMMON>", f"<profile_COMMON>{tint}"))
    assert (rig.skins[0].colour, rig.warnings) == ((0.25, 0.5, 0.75), ())


def test_a_name_outside_ascii_does_not_lose_the_mesh():
    text = FLAG.replace('<geometry id="flag">', '<geometry id="flag" créé="2024">')
    assert len(parse_collada(text.encode(), "flag.dae").skins[0].vertices) == 4


def test_what_pycollada_cannot_parse_is_one_line():
    with pytest.raises(GretaError, match="cannot read the meshes"):
        parse_collada(FLAG.replace("COLLADASchema", "a&amp;b").encode(), "flag.dae")
