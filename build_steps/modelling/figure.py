"""One character's bare figure, which every visible part is fitted to."""

from dataclasses import dataclass

import numpy as np

from build_steps.modelling.face_targets import clear_of_eyeball, face_targets, resting_face
from build_steps.modelling.lips import lip_seal
from build_steps.modelling.looks import Look
from build_steps.modelling.makehuman import MakeHuman
from build_steps.modelling.mesh import Mesh
from build_steps.modelling.rig import BONE_INDEX, BONES, Rig, fit_rig, skin_weights
from build_steps.modelling.sculpt import sculpted
from greta.geometry.rotation import length
from greta.model.arrays import Floats


@dataclass(frozen=True, slots=True, eq=False)
class Figure:
    data: MakeHuman
    look: Look
    rig: Rig
    mesh: Mesh
    """The body's quads over all of MakeHuman's vertices, with `position`, `base`, `weights` and `morphs`."""
    targets: tuple[str, ...]
    """The names of the morphs."""
    eye_radius: float

    def group(self, name: str) -> Mesh:
        return self.mesh.keeping(self.data.quads(name))


def shape_figure(data: MakeHuman, look: Look) -> Figure:
    vertices = data.vertices + sum(weight * data.target(name) for name, weight in look.shape.items())
    rig = fit_rig(data, vertices)
    vertices, targets = sculpted(data, look, rig, vertices, face_targets(data))
    vertices = resting_face(data, vertices, targets)
    for name in ("mouthPressLeft", "mouthPressRight"):  # As drawn, they part the lips at the corners.
        targets[name] = targets[name] + lip_seal(data, vertices + targets[name])
    eye_radius = 0.98 * length(vertices[data.members("helper-l-eye")] - rig.bind["l_eyeball_joint"]).mean()
    morphs = np.stack(list(targets.values()), axis=1)
    for eye in ("l_eyeball_joint", "r_eyeball_joint"):
        morphs = clear_of_eyeball(morphs, vertices - rig.bind[eye], eye_radius)
    attributes = {
        "position": vertices,
        "base": data.vertices,
        "weights": skin_weights(data, rig, vertices),
        "morphs": morphs,
    }
    return Figure(data, look, rig, Mesh(data.quads("body"), attributes), tuple(targets), eye_radius)


def bound_to(mesh: Mesh, bone: str) -> Mesh:
    """The mesh, carried by one bone."""
    weights: Floats = np.eye(len(BONES))[BONE_INDEX[bone]]
    return mesh.having(weights=np.broadcast_to(weights, (len(mesh), len(BONES))))
