"""Meshopt, Draco and KTX2, each made by its makers' encoder, and the process in which they are decoded."""

import base64
import io
import json
import os
import time

import DracoPy
import meshopt
import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image
from pytest import approx

from greta.cli import main
from greta.model.diagnostics import GretaError
from greta.rigs import _decoder_process
from greta.rigs._decoder_process import decode_apart
from greta.rigs._gltf_container import join_glb, split_glb
from greta.rigs.glb import parse_gltf, read_gltf
from greta.rigs.glb_builder import INDICES, VERTICES, GlbBuilder
from tests.avatar.playback import humanoid, khronos_errors

POINTS = np.array([(0, 0, 0), (1, 0, 0), (1, 2, 0), (0, 2, 0.5)], np.float32)
NORMALS = np.array([(0, 0, 1), (0.6, 0, 0.8), (0, -0.6, -0.8), (1, 0, 0)], np.float32)
FACES = np.array([(0, 1, 2), (0, 2, 3)], np.uint16)

# 8 by 8 pixels from Basis Universal 2.10: (200, 40, 40) above (40, 40, 200), whose alpha is 128 in UASTC.
ETC1S = base64.b64decode(
    "q0tUWCAyMLsNChoKAAAAAAEAAAAIAAAACAAAAAAAAAAAAAAAAQAAAAEAAAABAAAAaAAAACwAAACUAAAAJAAAALgAAAAAAAAAigAA"
    "AAAAAABCAQAAAAAAAAIAAAAAAAAAAAAAAAAAAAAsAAAAAAAAAAIAKACjAQIAAwMAAAgAAAAAAAAAAAA/AAAAAAAAAAAA/////x8A"
    "AABLVFh3cml0ZXIAQmFzaXMgVW5pdmVyc2FsIDIuMTAAAAIAAgAtAAAACQAAACwAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAU"
    "wEQAAAAAAADiwQUwJQAAAAAAgGQHOAATAQAAAAAASIEDYAqAAAAAAAApAxsEAAAAqKqqqgI0wEQAAAAAAAASRQCYABAAAAAAQBwB"
    "JgQIAAAAgCBySgHABAAAAAAAAAIIAKAB"
)
UASTC = base64.b64decode(
    "q0tUWCAyMLsNChoKAAAAAAEAAAAIAAAACAAAAAAAAAAAAAAAAQAAAAEAAAAAAAAAaAAAACwAAACUAAAALAAAAAAAAAAAAAAAAAAA"
    "AAAAAADAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAsAAAAAAAAAAIAKACmAQIAAwMAABAAAAAAAAAAAAB/AwAAAAAAAAAA/////x8A"
    "AABLVFh3cml0ZXIAQmFzaXMgVW5pdmVyc2FsIDIuMTAAAAQAAAB/fwAAFxkF5T/IxgAAAAAAAAAAABcZBeU/yMYAAAAAAAAAAAAX"
    "BQUZMDAmAwAAAAAAAAAAFwUFGTAwJgMAAAAAAAAAAA=="
)


def requiring(builder, *extensions):
    builder.json["extensionsUsed"] = builder.json["extensionsRequired"] = [*extensions]
    return builder.encode()


def with_meshopt(builder, streams, extension="EXT_meshopt_compression", *more):
    """`streams` are each view's rows, mode and filter. The views move to a buffer that has no data."""
    for index, (rows, mode, filter_name) in streams.items():
        data = meshopt.encode_gltf_buffer(rows, mode, version=int(extension.startswith("KHR")))
        builder.add_view(data)
        how = {"count": len(rows), "byteStride": rows[0].nbytes, "mode": mode, "filter": filter_name}
        packed = builder.json["bufferViews"].pop() | how
        builder.json["bufferViews"][index].update(buffer=1, extensions={extension: packed})
    text, binary = split_glb(requiring(builder, extension, *more), "a.glb")
    document = json.loads(text)
    document["buffers"].append({"byteLength": len(binary), "extensions": {extension: {"fallback": True}}})
    return join_glb(json.dumps(document).encode(), binary)


def meshopt_quad(extension="EXT_meshopt_compression"):
    builder = GlbBuilder()
    position = builder.add_accessor(POINTS, VERTICES)
    normal = builder.add_accessor(np.round(NORMALS * 32767).astype(np.int16), VERTICES, normalized=True)
    del builder.json["accessors"][normal]["min"], builder.json["accessors"][normal]["max"]
    corners = builder.add_accessor(FACES.ravel(), INDICES)
    part = {"attributes": {"POSITION": position, "NORMAL": normal}, "indices": corners}
    builder.add("nodes", {"mesh": builder.add("meshes", {"primitives": [part]})})
    streams = {
        position: (meshopt.encode_filter_exp(POINTS, 20), "ATTRIBUTES", "EXPONENTIAL"),
        normal: (
            meshopt.encode_filter_oct(np.pad(NORMALS, ((0, 0), (0, 1))), 8, 16),
            "ATTRIBUTES",
            "OCTAHEDRAL",
        ),
        corners: (FACES.ravel(), "TRIANGLES", "NONE"),
    }
    return with_meshopt(builder, streams, extension, "KHR_mesh_quantization")


def draco_quad(spoil=bytes):
    builder = GlbBuilder()
    data = DracoPy.encode(POINTS, FACES, quantization_bits=16, generic_attributes={7: NORMALS})
    position = next(each["unique_id"] for each in DracoPy.decode(data).attributes if each["unique_id"] != 7)
    builder.json["accessors"] = [{"componentType": 5126, "type": "VEC3", "count": 4} for _ in range(2)]
    packed = {"bufferView": builder.add_view(spoil(data)), "attributes": {"POSITION": position, "NORMAL": 7}}
    part = {"attributes": {"POSITION": 0, "NORMAL": 1}, "extensions": {"KHR_draco_mesh_compression": packed}}
    part["indices"] = builder.add("accessors", {"componentType": 5123, "type": "SCALAR", "count": 6})
    builder.add("nodes", {"mesh": builder.add("meshes", {"primitives": [part]})})
    return requiring(builder, "KHR_draco_mesh_compression")


def textured(*images):
    builder = GlbBuilder()
    for image in images:
        builder.add("textures", {"extensions": {"KHR_texture_basisu": {"source": builder.add_image(image)}}})
    return requiring(builder, "KHR_texture_basisu")


def plain_file(data):
    """As it is written again, which must need no decoder."""
    glb = GlbBuilder(parse_gltf(data, "a.glb")).encode()
    assert khronos_errors(glb) == []
    assert b"compression" not in glb and b"basisu" not in glb
    return parse_gltf(glb, "a.glb")


@pytest.mark.parametrize("make", [meshopt_quad, lambda: meshopt_quad("KHR_meshopt_compression"), draco_quad])
def test_a_compressed_mesh_has_the_triangles_that_went_in(make):
    gltf = plain_file(make())
    part = gltf.json["meshes"][0]["primitives"][0]
    found = np.hstack([gltf.floats(part["attributes"][name]) for name in ("POSITION", "NORMAL")])
    order = np.linalg.norm(found[:, None, :3] - POINTS, axis=2).argmin(axis=1)
    assert found == approx(np.hstack([POINTS, NORMALS])[order], abs=1e-3)
    faces = [np.roll(face, -face.argmin()).tolist() for face in order[gltf.triangles(part)]]
    assert sorted(faces) == FACES.tolist()


def test_ktx2_textures_have_the_colours_and_alpha_that_went_in():
    gltf = plain_file(textured(ETC1S, UASTC))
    for texture, alpha in zip(gltf.json["textures"], (255, 128), strict=True):
        image = Image.open(io.BytesIO(gltf.image(texture["source"])[0])).convert("RGBA")
        assert image.getpixel((1, 1)) == approx((200, 40, 40, 255), abs=12)
        assert image.getpixel((6, 6)) == approx((40, 40, 200, alpha), abs=12)


def test_a_compressed_avatar_is_exported_as_its_plain_twin_is(tmp_path):
    humanoid(tmp_path / "plain.glb", targets=["jawOpen"])
    plain = read_gltf(tmp_path / "plain.glb")
    views = (np.frombuffer(plain.view(n), np.uint8) for n in range(len(plain.json["bufferViews"])))
    streams = {n: (v.reshape(-1, 4), "ATTRIBUTES", "NONE") for n, v in enumerate(views) if not len(v) % 4}
    (tmp_path / "packed.glb").write_bytes(with_meshopt(GlbBuilder(plain), streams))
    (tmp_path / "a.xml").write_text('<bml><head lexeme="nod" start="0" end="1"/></bml>')
    for name in ("plain", "packed"):
        options = ["--format", "glb", "--avatar", f"{tmp_path / name}.glb", "-o", str(tmp_path / name)]
        done = CliRunner().invoke(main, ["run", str(tmp_path / "a.xml"), *options])
        assert done.exit_code == 0, done.output
    assert (tmp_path / "packed/a.glb").read_bytes() == (tmp_path / "plain/a.glb").read_bytes()


def meshopt_of_size(size):
    text, binary = split_glb(meshopt_quad(), "a.glb")
    document = json.loads(text)
    document["bufferViews"][0]["byteLength"] = size
    return join_glb(json.dumps(document).encode(), binary)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: meshopt_of_size(10**9), "unpacked, its data is over the limit of 256 MB"),
        (lambda: meshopt_of_size(4), "wrong count"),
        (lambda: draco_quad(lambda data: data[:30]), "the Draco data is cut off or damaged"),
        (lambda: textured(ETC1S[:200]), "a KTX2 texture is cut off or damaged"),
        (lambda: textured(UASTC[:20] + (16_000).to_bytes(4, "little") * 2 + UASTC[28:]), "16,000 by 16,000"),
    ],
)
def test_damaged_or_oversized_data_gets_one_line(make, cause):
    with pytest.raises(GretaError, match=rf"^a\.glb: error: .*{cause}.*\.$"):
        parse_gltf(make(), "a.glb")


@pytest.mark.parametrize(
    ("limits", "call", "cause"),
    [
        ({}, (os._exit, 139), "its decoder crashed"),
        ({"MAX_SECONDS": 0.1}, (time.sleep, 600), "over the limit of 0.1 s"),
        ({"MAX_MEMORY_BYTES": 1000}, (time.sleep, 600), "of memory"),
    ],
)
def test_a_decoder_that_crashes_hangs_or_swells_gets_one_line(limits, call, cause, monkeypatch):
    for name, value in limits.items():
        monkeypatch.setattr(_decoder_process, name, value)
    with pytest.raises(GretaError, match=cause):
        decode_apart("a.glb", "the data", *call)


def test_a_missing_decoder_is_named_in_the_version_that_is_needed():
    with pytest.raises(GretaError, match=r'Run: pip install "ufbx<0\.1"$'):
        decode_apart("a.fbx", "the FBX file", exec, "import sys; sys.modules['ufbx'] = None; import ufbx")
