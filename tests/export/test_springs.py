from dataclasses import replace

import numpy as np
import pytest

from greta.export.capture import capture
from greta.export.glb import encode_glb
from greta.rigs.glb import read_gltf
from greta.rigs.glb_builder import VERTICES, GlbBuilder
from tests.avatar.playback import humanoid, recording


def with_pendulum(path, version):
    """A red MToon strip on the hips, which the file holds out level. Only gravity works on it."""
    humanoid(path, vrm=version)
    builder = GlbBuilder(gltf := read_gltf(path))
    strip = np.array([(0, -1, 0), (10, -1, 0), (10, 1, 0), (0, -1, 0), (10, 1, 0), (0, 1, 0)]) * (
        0.04,
        0.02,
        0,
    )
    columns = {"POSITION": strip, "NORMAL": np.tile([0.0, 0, 1], (6, 1))}
    attributes = {name: builder.add_accessor(values, VERTICES) for name, values in columns.items()}
    toon = {"VRMC_materials_mtoon": {"specVersion": "1.0", "shadeColorFactor": [1, 0, 0]}}
    red = {"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}, "extensions": toon}
    mesh = builder.add(
        "meshes", {"primitives": [{"attributes": attributes, "material": builder.add("materials", red)}]}
    )
    tip = builder.add("nodes", {"translation": [0.4, 0, 0]})
    top = builder.add("nodes", {"mesh": mesh, "children": [tip]})
    upright = np.linalg.inv(gltf.world_matrices()[1])
    upright[:3, 3] = 0
    anchor = builder.add("nodes", {"matrix": upright.T.ravel().tolist(), "children": [top]})
    builder.json["nodes"][1]["children"].append(anchor)
    forces = {"gravityPower": 1, "dragForce": 0.2}
    builder.json["extensionsUsed"].append("VRMC_materials_mtoon")
    if version == "VRM":
        group = forces | {"stiffiness": 0, "bones": [top]}
        builder.json["extensions"]["VRM"]["secondaryAnimation"] = {"boneGroups": [group]}
    else:
        springs = [{"joints": [forces | {"stiffness": 0, "node": node} for node in (top, tip)]}]
        builder.json["extensions"]["VRMC_springBone"] = {"specVersion": "1.0", "springs": springs}
        builder.json["extensionsUsed"].append("VRMC_springBone")
    path.write_bytes(builder.encode())
    return str(path)


def slant(picture):
    """Degrees from the vertical; above zero when the strip's foot is to the viewer's right."""
    red, green, _ = np.moveaxis(np.asarray(picture.convert("RGB")).astype(int), -1, 0)
    rows, columns = np.nonzero(red - green > 80)
    (down, both), (_, across) = np.cov(rows, columns)
    return np.degrees(np.arctan2(2 * both, down - across) / 2)


@pytest.mark.parametrize("version", ["VRM", "VRMC_vrm"])
def test_spring_bones_hang_lag_and_are_not_flung_by_a_seek(tmp_path, camille, column, version):
    bap = np.zeros((30, 186), np.int32)
    bap[1:, column["HumanoidRoot_tr_lateral"]] = 90
    stage = replace(camille, avatar=with_pendulum(tmp_path / "me.vrm", version))
    shots = [(time, "full") for time in (0, 0.04, 0, 0.04, 0, 1.0)]
    pictures = capture(encode_glb(recording(bap=bap), stage), shots, (160, 160), interval=0.04)
    still, moved, back, again, _, sought = map(slant, pictures)
    assert [still, back, sought] == pytest.approx([0, 0, 0], abs=2)
    assert -14 < moved < -5, "its top went 9 cm to the right, which is 14° if its foot stays"
    assert again == pytest.approx(moved, abs=0.1)
