import numpy as np
import pytest

from build_steps.avatars import BUILT
from greta.export.capture import capture
from greta.rigs.glb import read_gltf
from greta.rigs.glb_builder import GlbBuilder

SIDE = 160
ASIDE_M = 0.5


def test_the_shadow_lies_under_a_planted_foot_and_leaves_a_lifted_one(camille):
    glb = GlbBuilder(read_gltf(BUILT / "camille.glb"))
    nodes = {node["name"]: node for node in glb.json["nodes"]}
    for name in nodes.keys() - {"face"}:
        nodes[name].pop("mesh", None)  # Nothing hides the ground.
    nodes["l_hip"]["translation"][0], nodes["r_hip"]["translation"][0] = ASIDE_M, -ASIDE_M
    # A clip of one key lifts the right leg.
    lifted = np.add(nodes["r_hip"]["translation"], (0, 0.3, 0))[None]
    sampler = {"input": glb.add_accessor(np.zeros(1)), "output": glb.add_accessor(lifted)}
    glb.add_animation("lift", {(glb.json["nodes"].index(nodes["r_hip"]), "translation"): sampler})

    (picture,) = capture(glb.encode(), [(0, "full")], (SIDE, SIDE), "white")
    darkness = 255 - np.asarray(picture.convert("L"))[SIDE // 2 :].min(axis=0)
    # The full view is 1.2 body heights high and, here, as wide.
    column = round(SIDE * (0.5 + ASIDE_M / (1.2 * camille.skeleton.height)))
    assert darkness.argmax() == pytest.approx(column, abs=3)
    assert darkness[column] > 2 * darkness[SIDE - column]
