"""A fish follows a figure of eight. Its head rides the path, and each vertebra looks back along it."""

import numpy as np
from stage import FPS, Shape, Y, Z, prop, rigid, save, sheet, spindle

from greta.ik import Hinge, Skeleton, Solution, Solver, Target, from_axis_angle
from greta.rigs import automatic_weights

BONES, BONE, LAP_S = 8, 0.1, 8
ORANGE, BLUE = (0.9, 0.3, 0.03), (0.1, 0.3, 0.6)

fish = Skeleton.chain([BONE] * BONES, Hinge(Y, -0.6, 0.6), axis=-Z).constrained({"joint0": None})

turn = np.linspace(0, 2 * np.pi, 2000)
track = np.stack([1.6 * np.sin(turn), np.full_like(turn, 0.5), 0.7 * np.sin(2 * turn)], -1)
travelled = np.concatenate([[0], np.linalg.norm(np.diff(track, axis=0), axis=1).cumsum()])


def along(distance):
    return np.stack([np.interp(distance % travelled[-1], travelled, axis) for axis in track.T], -1)


def animate() -> Solution:
    time = np.arange(LAP_S * FPS) / FPS
    swum = time / LAP_S * travelled[-1]
    ahead = along(swum) - along(swum - BONE)
    targets = [Target("joint0", along(swum), from_axis_angle(Y, np.arctan2(ahead[:, 0], ahead[:, 2])))]
    for bone in range(1, BONES):
        behind = swum - (bone + 2) * BONE
        side = np.cross(Y, along(behind + BONE) - along(behind)) / BONE
        beat = 0.1 * (bone / BONES) ** 2 * np.sin(2 * np.pi * 2 * time - 0.7 * bone)  # A wave to the tail.
        targets.append(Target(f"joint{bone}", look_at=along(behind) + side * beat[:, None], forward=-Z))
    return Solver(fish, floating=True).follow(targets, FPS)


if __name__ == "__main__":
    body = spindle(0.12 * Z, -0.74 * Z, 0.08, 0.16)
    body[..., :2] *= np.interp(body[..., 2:], [-0.74, -0.15], [0.35, 1])
    vertices, triangles = sheet(body)
    shapes = [Shape(vertices, triangles, automatic_weights(fish, vertices, triangles), ORANGE)]
    for sign in (1, -1):
        shapes.append(rigid(fish, "joint7", spindle(0.03 * Z, (0, 0.16 * sign, -0.2), 0.008, 0.05), ORANGE))
        eye = spindle((0.02 * sign, 0.04, 0.03), (0.055 * sign, 0.04, 0.03), 0.016, 0.016)
        shapes.append(rigid(fish, "joint0", eye, (0.01, 0.01, 0.01)))
    shapes.append(rigid(fish, "joint2", spindle(0.1 * Y, (0, 0.22, -0.2), 0.008, 0.05), ORANGE))
    sideways = np.cross(Y, np.gradient(track, axis=0))
    sideways *= 0.02 / np.linalg.norm(sideways, axis=1, keepdims=True)
    ribbon = np.stack([track + sideways, track - sideways], 1)[np.r_[0:2000:10, 0]] - 0.2 * Y
    ribbon[..., 1] += 0.01 * np.cos(np.linspace(0, 2 * np.pi, len(ribbon)))[:, None]  # It crosses itself.
    swim = animate()
    save("fish", swim, [(fish, swim, shapes), prop(ribbon, BLUE)])
