"""With both feet planted, a figure takes a ball from low on one side to high on the other, watching it."""

import numpy as np
from stage import FPS, X, Y, Z, limb, prop, rigid, save, spindle

from greta.ik import Ball, EllipticalCone, Hinge, Pose, Skeleton, Solution, Solver, Target, from_axis_angle

SIDES = {"left": 1, "right": -1}
SECONDS, RADIUS = 6, 0.12
SKIN, SHIRT, TROUSERS, RED = (0.7, 0.45, 0.3), (0.1, 0.35, 0.55), (0.08, 0.08, 0.12), (0.8, 0.08, 0.05)

joints = [
    ("pelvis", None, (0, 0.95, 0), Ball(Y, 0.5, (-0.4, 0.4), center=(0, 1, 0.4))),
    ("waist", "pelvis", (0, 0.12, 0), Ball(Y, 0.3, (-0.3, 0.3), center=(0, 1, 0.15))),
    ("chest", "waist", (0, 0.18, 0), Ball(Y, 0.25, (-0.3, 0.3))),
    ("head", "chest", (0, 0.27, 0), Ball(Y, 0.7, (-1.1, 1.1))),
]
for side, x in SIDES.items():
    hip = EllipticalCone(-Y, Z, (1.3, 0.6), (-0.4, 0.4), center=(0.1 * x, -1, 1.3))
    joints += [
        (f"{side}_shoulder", "chest", (0.19 * x, 0.17, 0), Ball(-Y, 1.5, (-1, 1), center=(x, -0.6, 1))),
        (f"{side}_elbow", f"{side}_shoulder", (0, -0.3, 0), Hinge(X, -2.5, -0.1)),
        (f"{side}_hand", f"{side}_elbow", (0, -0.26, 0), EllipticalCone(-Y, X, (1.1, 0.5), (-1.4, 1.4))),
        (f"{side}_hip", "pelvis", (0.11 * x, -0.05, 0), hip),
        (f"{side}_knee", f"{side}_hip", (0, -0.42, 0), Hinge(X, 0.05, 2.4)),
        (f"{side}_foot", f"{side}_knee", (0, -0.42, 0), EllipticalCone(-Y, Z, (0.7, 0.3), (-0.3, 0.3))),
    ]
names, parents, offsets, limits = zip(*joints, strict=True)
human = Skeleton(names, parents, offsets, constraints=limits)

rise = (1 - np.cos(2 * np.pi * np.arange(SECONDS * FPS) / (SECONDS * FPS))) / 2
bearing = 0.5 - rise
ball = np.stack([0.5 * np.sin(bearing), 0.45 + 1.25 * rise, 0.5 * np.cos(bearing)], -1)


def crouched(depth) -> Pose:
    """A balanced stance: knees forward, hips back and trunk leaning, with the ankles where they were."""
    rotations = np.tile(human.rest, (*np.shape(depth), 1, 1, 1))
    bends = {"pelvis": 0.7, "waist": 0.2, "hip": -1.9, "knee": 1.8, "foot": -0.6, "shoulder": -0.8}
    for joint, name in enumerate(human.names):
        bend = bends.get(name.split("_")[-1], 0) * depth - ("elbow" in name)
        rotations[..., joint, :, :] = from_axis_angle(X, bend)
    for name in ("waist", "chest"):  # The shoulders face the ball.
        rotations[:, human.index(name)] = from_axis_angle(Y, bearing / 2) @ rotations[:, human.index(name)]
    foot = human.index("left_foot")
    return Pose(rotations, human.forward()[0][foot] - human.forward(rotations)[0][..., foot, :])


def animate() -> Solution:
    targets = [Target("head", look_at=ball, offset=(0, 0.1, 0.08))]
    for side, x in SIDES.items():
        beside = ball + from_axis_angle(Y, bearing) @ X * (RADIUS + 0.02) * x
        palm = from_axis_angle(Y, bearing) @ from_axis_angle(X, -0.7 - 1.6 * rise)
        targets.append(Target(f"{side}_hand", beside, palm, offset=(0, -0.08, 0)))
    solver = Solver(human, planted=["left_foot", "right_foot"], floating=True)
    return solver.follow(targets, FPS, posture=crouched(0.1 + 0.9 * (1 - rise) ** 2))


if __name__ == "__main__":
    shapes = [
        rigid(human, "pelvis", spindle(-0.14 * Y, 0.16 * Y, 0.17, 0.12, 0.7), TROUSERS),
        rigid(human, "waist", spindle(-0.08 * Y, 0.24 * Y, 0.15, 0.11, 0.6), SHIRT),
        rigid(human, "chest", spindle(-0.1 * Y, 0.24 * Y, 0.185, 0.115, 0.5), SHIRT),
        limb(human, "head", 0.045, SKIN),
        rigid(human, "head", spindle(-0.01 * Y, 0.23 * Y, 0.085, 0.1), SKIN),
        rigid(human, "head", spindle((0, 0.09, 0.07), (0, 0.08, 0.125), 0.015, 0.02), SKIN),
    ]
    for side in SIDES:
        shapes += [
            limb(human, f"{side}_elbow", 0.048, SHIRT),
            limb(human, f"{side}_hand", 0.036, SKIN),
            rigid(human, f"{side}_hand", spindle((0, 0, 0), -0.17 * Y, 0.018, 0.045, 0.6), SKIN),
            limb(human, f"{side}_knee", 0.075, TROUSERS),
            limb(human, f"{side}_foot", 0.052, TROUSERS),
            rigid(
                human, f"{side}_foot", spindle((0, -0.025, -0.07), (0, -0.025, 0.2), 0.05, 0.035, 0.5), RED
            ),
        ]
    floor = np.array([[(-1, 0, -1), (-1, 0, 1)], [(1, 0, -1), (1, 0, 1)]], float)
    held = prop(spindle(-RADIUS * Z, RADIUS * Z, RADIUS, RADIUS), RED, ball)
    reach = animate()
    save("human", reach, [(human, reach, shapes), held, prop(floor, (0.5, 0.5, 0.5))])
