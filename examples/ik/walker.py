"""Eight legs walk over uneven ground. The two-bone solver places every leg in every frame in one call."""

import numpy as np
from stage import FPS, Y, Z, limb, prop, rigid, save, spindle

from greta.ik import Hinge, Pose, Skeleton, Solution, Solver, Target, rotation_between

SPEED, CYCLE_S, SWING, STEP_HEIGHT, SECONDS = 0.45, 0.9, 0.4, 0.14, 8
DARK, RUST, GRASS = (0.05, 0.05, 0.07), (0.6, 0.15, 0.04), (0.25, 0.35, 0.15)

BEARINGS = np.radians([35, 72, 108, 145, -35, -72, -108, -145])
OUTWARD = np.stack([np.sin(BEARINGS), 0 * BEARINGS, np.cos(BEARINGS)], -1)
PHASES = (0, 0.5, 0.05, 0.55, 0.5, 0, 0.55, 0.05)  # Two sets of four legs take turns.

joints = [("body", None, (0, 0, 0), None)]
for leg, out in enumerate(OUTWARD):
    joints += [
        (f"hip{leg}", "body", out * (0.14, 0, 0.2), None),
        (f"knee{leg}", f"hip{leg}", out * 0.42, Hinge(np.cross(Y, out), 0.1, 2.7)),
        (f"foot{leg}", f"knee{leg}", out * 0.58, None),
    ]
names, parents, offsets, limits = zip(*joints, strict=True)
walker = Skeleton(names, parents, offsets, constraints=limits)


def on_ground(points):
    x, z = points[..., 0], points[..., 2]
    height = 0.16 * np.sin(1.7 * z) + 0.09 * np.sin(2.6 * x + 1.3 * z) + 0.04 * np.sin(5 * z) * np.cos(4 * x)
    return np.stack([x, height, z], -1)


def animate() -> Solution:
    time = np.arange(SECONDS * FPS) / FPS
    center = np.outer(time * SPEED, Z)
    # The body floats above, and leans with, the ground under its legs.
    around = on_ground(center[:, None] + 0.6 * OUTWARD)
    normal = np.cross(
        around[:, [0, 4]].sum(1) - around[:, [3, 7]].sum(1), (around[:, :4] - around[:, 4:]).sum(1)
    )
    rotations = np.tile(walker.rest, (len(time), 1, 1, 1))
    rotations[:, 0], place = rotation_between(Y, normal), around.mean(1) + 0.33 * Y
    targets = []
    for leg, out in enumerate(OUTWARD):
        step, part = np.divmod(time / CYCLE_S + PHASES[leg], 1)
        swung = np.minimum(part / SWING, 1)
        progress = step + swung**2 * (3 - 2 * swung) - PHASES[leg] - (1 - SWING) / 2
        foot = on_ground(0.75 * out + np.outer(progress * CYCLE_S * SPEED, Z))
        foot += np.outer(STEP_HEIGHT * np.sin(np.pi * swung) ** 2, Y)
        targets.append(Target(f"foot{leg}", foot, pole=place + rotations[:, 0] @ (0.3 * out + 2 * Y)))
    return Solver(walker, "two_bone").solve(targets, start=Pose(rotations, place))


if __name__ == "__main__":
    shapes = [
        rigid(walker, "body", spindle(0.3 * Z, -0.24 * Z, 0.17, 0.11), DARK),
        rigid(walker, "body", spindle((0, 0.03, -0.15), (0, 0.14, -0.6), 0.17, 0.15), RUST),
        *(limb(walker, f"knee{leg}", 0.03, DARK) for leg in range(8)),
        *(limb(walker, f"foot{leg}", 0.02, RUST) for leg in range(8)),
    ]
    z, x = np.meshgrid(np.linspace(-1.2, 4.8, 90), np.linspace(-1.4, 1.4, 44))
    walk = animate()
    save("walker", walk, [(walker, walk, shapes), prop(on_ground(np.stack([x, x, z], -1)), GRASS)])
