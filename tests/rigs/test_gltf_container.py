import base64
import json
import struct

import numpy as np
import pytest
from pytest import approx

from greta.model.diagnostics import GretaError
from greta.rigs._gltf_container import join_glb
from greta.rigs.glb import parse_gltf, read_gltf
from greta.rigs.glb_builder import VERTICES, GlbBuilder


def document(data=b"\0\0\0\0", uri=None, view=None, **more):
    uri = uri or "data:application/octet-stream;base64," + base64.b64encode(data).decode()
    views = [{"buffer": 0, "byteLength": len(data), **(view or {})}]
    parts = {"buffers": [{"uri": uri, "byteLength": len(data)}], "bufferViews": views}
    return json.dumps({"asset": {"version": "2.0"}, **parts, **more}).encode()


def accessor(data, view=None, **spec):
    return parse_gltf(document(data, view=view, accessors=[{"bufferView": 0, **spec}]), "a.gltf").accessor(0)


def test_interleaved_values_are_read_by_their_stride():
    data = struct.pack("<6f", 9, 1, 2, 9, 3, 4)
    values = accessor(data, {"byteStride": 12}, byteOffset=4, componentType=5126, type="VEC2", count=2)
    assert values.tolist() == [[1, 2], [3, 4]]


def test_normalised_integers_span_minus_one_to_one():
    values = accessor(
        struct.pack("4b", -128, -127, 0, 127), componentType=5120, type="SCALAR", count=4, normalized=True
    )
    assert values.tolist() == [-1, -1, 0, 1]


def test_matrices_are_stored_by_padded_columns():
    values = accessor(bytes([1, 2, 0, 0, 3, 4, 0, 0]), componentType=5121, type="MAT2", count=1)
    assert values.tolist() == [[[1, 3], [2, 4]]]


@pytest.mark.parametrize("sparse", [False, True])
@pytest.mark.parametrize("kind", ["i1", "u1", "i2", "u2", "u4", "f4"])
def test_what_is_built_is_read_back(kind, sparse):
    values, builder = np.array([[0, 0, 0], [1, 2, 3], [0, 0, 0]], kind), GlbBuilder()
    builder.add_accessor(values, VERTICES, sparse=sparse)
    gltf = parse_gltf(builder.encode(), "a.glb")
    assert (gltf.accessor(0).dtype, gltf.accessor(0).tolist()) == (values.dtype, values.tolist())
    assert gltf.json["accessors"][0]["max"] == [1, 2, 3]


def test_world_matrices_chain_scale_rotation_and_translation():
    parent = {
        "children": [0],
        "scale": [2, 2, 2],
        "rotation": [0, 0, 0.5**0.5, 0.5**0.5],
        "translation": [0, 0, 5],
    }
    child = {"matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1]}
    assert parse_gltf(document(nodes=[child, parent]), "a").world_matrices()[0, :3, 3] == approx([0, 2, 5])


def test_a_builder_takes_in_side_files_and_keeps_extensions(tmp_path):
    (tmp_path / "my data.bin").write_bytes(b"abcd")
    (tmp_path / "skin.png").write_bytes(b"\x89PNG...")
    (tmp_path / "a.gltf").write_bytes(
        document(uri="my%20data.bin", images=[{"uri": "skin.png"}], extensions={"VRM": {"a": 1}})
    )
    packed = parse_gltf(GlbBuilder(read_gltf(tmp_path / "a.gltf")).encode(), "a.glb")
    assert (bytes(packed.view(0)), packed.image(0)) == (b"abcd", (b"\x89PNG...", "image/png"))
    assert packed.json["extensions"] == {"VRM": {"a": 1}}


def test_a_later_minor_version_is_read():
    assert parse_gltf(document(asset={"version": "2.3", "minVersion": "2.0"}), "a.gltf").nodes == []


def test_integers_may_be_spelt_as_decimals():
    spec = {"bufferView": 0.0, "componentType": 5121.0, "type": "SCALAR", "count": 4.0}
    mesh = {"primitives": [{"attributes": {"_ID": 0.0}}], "extras": {"count": 1.0}}
    nodes = [{"children": [1.0]}, {"mesh": 0.0}]
    gltf = parse_gltf(document(b"\1\2\3\4", accessors=[spec], meshes=[mesh], nodes=nodes), "a.gltf")
    assert (gltf.accessor(0).tolist(), gltf.parents) == ([1, 2, 3, 4], (-1, 0))
    assert json.dumps(gltf.json["meshes"][0]["extras"]) == '{"count": 1.0}'


def test_a_data_uri_need_not_be_base64():
    assert (
        bytes(parse_gltf(document(uri="data:application/gltf-buffer,ab%00%FF"), "a").view(0)) == b"ab\0\xff"
    )


def test_only_the_first_buffer_is_the_binary_chunk():
    views = [{"buffer": 1, "byteLength": 4}]
    text = document(buffers=[{"byteLength": 4}, {"byteLength": 4}], bufferViews=views)
    with pytest.raises(GretaError, match="past the end"):
        parse_gltf(join_glb(text, b"abcd"), "a.glb")


def with_draco_copy(**place):
    spec = {"componentType": 5126, "type": "VEC3", "count": 3, **place}
    packed = {"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0}}}
    mesh = {"primitives": [{"attributes": {"POSITION": 0}, "extensions": packed}]}
    return document(bytes(36), accessors=[spec], meshes=[mesh], extensionsUsed=[*packed])


def test_an_optional_compressed_copy_is_not_passed_on():
    assert b"draco" not in GlbBuilder(parse_gltf(with_draco_copy(bufferView=0), "a.gltf")).encode()


def test_a_compressed_mesh_with_no_plain_copy_is_decoded_though_not_declared_required():
    with pytest.raises(GretaError, match="Draco data is cut off or damaged"):
        parse_gltf(with_draco_copy(), "a.gltf")


@pytest.mark.parametrize(
    ("mode", "expected"),
    [(4, [[0, 1, 2]]), (5, [[0, 1, 2], [1, 3, 2]]), (6, [[1, 2, 0], [2, 3, 0]]), (1, [])],
)
def test_triangles_are_wound_as_the_specification_says(mode, expected):
    builder = GlbBuilder()
    position = builder.add_accessor(np.zeros((3 if mode == 4 else 4, 3)))
    primitive = {"attributes": {"POSITION": position}, "mode": mode}
    assert parse_gltf(builder.encode(), "a.glb").triangles(primitive).tolist() == expected


def test_a_side_file_with_an_impossible_name_is_reported_as_missing(tmp_path):
    with pytest.raises(GretaError, match="missing from its folder"):
        parse_gltf(document(uri="x" * 5000), "a.gltf", tmp_path)


def test_a_side_file_outside_the_folder_is_refused(tmp_path):
    (tmp_path / "data.bin").write_bytes(b"abcd")
    (tmp_path / "model").mkdir()
    for uri in ("../data.bin", str(tmp_path / "data.bin")):
        with pytest.raises(GretaError, match="not in the file's folder"):
            parse_gltf(document(uri=uri), "a.gltf", tmp_path / "model")


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"nodes": [{"children": [1]}, {"children": [0]}]}, "cycle"),
        ({"nodes": [{"children": [2]}, {"children": [2]}, {}]}, "two parents"),
        ({"nodes": [{"mesh": 3}]}, "not there"),
        ({"nodes": [{"translation": [1, 2]}]}, "transform"),
        ({"nodes": [{"translation": [1, 2, float("nan")]}]}, "finite"),
        ({"view": {"byteOffset": 2}}, "past the end"),
        ({"extensionsRequired": ["EXT_mesh_gpu_instancing"]}, "needs the extension EXT_mesh_gpu_instancing"),
        ({"asset": {"version": "1.0"}}, "glTF 2.0"),
        ({"asset": {"version": "20.0"}}, "glTF 2.0"),
        ({"asset": {"version": "2.3", "minVersion": "2.2"}}, "needs glTF 2.2"),
        ({"nodes": [{"children": [0.5]}]}, "not there"),
        ({"extras": json.loads("[" * 400 + "]" * 400)}, "limit of 100"),
    ],
)
def test_damage_is_named(parts, cause):
    with pytest.raises(GretaError, match=cause):
        parse_gltf(document(**parts), "a.gltf")


def test_a_file_cut_off_anywhere_is_refused():
    builder = GlbBuilder()
    builder.add_accessor([1.0, 2.0])
    for data in (builder.encode(), document()):
        for size in range(len(data)):
            with pytest.raises(GretaError):
                parse_gltf(data[:size], "a.glb")
