"""How far the eye bones may turn, for a file that does not say."""

from math import pi

import numpy as np

from greta.avatar.vrm import RangeMap, VrmLookAt
from greta.model.arrays import Floats
from greta.rigs.glb import Gltf

_EYEBALL_M = 0.012  # A person's iris is this far before the point that it turns about.


def drawn_eye_look_at(gltf: Gltf, eye: int, placed: Floats) -> VrmLookAt | None:
    """None for an eyeball, which lies round its bone and takes the true angle.

    A cartoon's iris is a disc far before its bone, and at the true angle it would slide out of sight.
    It goes as far as a person's does.
    """
    world, ahead = placed @ gltf.world_matrices(), []
    for node, _ in gltf.shown_meshes():
        skin = gltf.json["skins"][node["skin"]] if "skin" in node else {}
        if eye not in skin.get("joints", ()) or "inverseBindMatrices" not in skin:
            continue
        joint = skin["joints"].index(eye)
        forward = (world[eye] @ gltf.floats(skin["inverseBindMatrices"])[joint])[2]
        for primitive in gltf.json["meshes"][node["mesh"]]["primitives"]:
            if "JOINTS_0" in (columns := primitive["attributes"]):
                weights = (gltf.accessor(columns["JOINTS_0"]) == joint) * gltf.floats(columns["WEIGHTS_0"])
                held = gltf.floats(columns["POSITION"])[weights.sum(axis=1) > 0.9]
                ahead.extend(held @ forward[:3] + forward[3] - world[eye, 2, 3])
    if not ahead or min(ahead) < _EYEBALL_M:
        return None
    slowed = RangeMap(pi / 2, pi / 2 * _EYEBALL_M / float(np.max(ahead)))
    return VrmLookAt(True, slowed, slowed, slowed, slowed)
