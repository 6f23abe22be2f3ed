"""A bird beats its wings. Only the tips are animated; limits and a posture shape the three bones of each."""

import numpy as np
from stage import FPS, Floats, Shape, X, Y, Z, rigid, save, spindle, unit

from greta.ik import EllipticalCone, Hinge, Pose, Skeleton, Solution, Solver, Target

SIDES = {"left": 1, "right": -1}
BEATS_PER_S = 1.5
WHITE, SLATE, YELLOW = (0.85, 0.85, 0.8), (0.15, 0.2, 0.3), (0.9, 0.55, 0.02)

joints = [("body", None, (0, 0, 0), None)]
for side, x in SIDES.items():
    joints += [
        (
            f"{side}_shoulder",
            "body",
            (0.05 * x, 0.03, 0.04),
            EllipticalCone(x * X, Y, (1.1, 0.6), (-0.1, 0.1)),
        ),
        (f"{side}_elbow", f"{side}_shoulder", (0.16 * x, 0, 0), Hinge(-x * Y, 0.1, 1.2)),
        (f"{side}_wrist", f"{side}_elbow", (0.2 * x, 0, 0), EllipticalCone(x * X, Y, (0.9, 1.3), (0, 0))),
        (f"{side}_tip", f"{side}_wrist", (0.26 * x, 0, 0), None),
    ]
names, parents, offsets, limits = zip(*joints, strict=True)
bird = Skeleton(names, parents, offsets, constraints=limits)


def fly(place: Floats, heading: Floats, phase: Floats) -> Solution:
    """Wings for bodies at places (frames, ..., 3) with orientations, at each one's phase of the beat."""
    rotations = np.tile(bird.rest, (*phase.shape, 1, 1, 1))
    rotations[..., 0, :, :] = heading
    # Spread on the way down; drawn in and back on the way up. The wrist leads and the tip trails.
    lift, trail, tuck = 0.1 + 0.75 * np.cos(phase), 0.5 * np.sin(phase), (1 - np.sin(phase)) / 2
    targets = []
    for side, x in SIDES.items():
        shoulder, wrist = (bird.index(f"{side}_{name}") for name in ("shoulder", "wrist"))
        way = unit(np.stack([x * np.cos(lift), np.sin(lift), -0.3 * tuck], -1))
        tip = bird.offsets[shoulder] + way * (0.6 - 0.06 * tuck)[..., None]
        targets.append(Target(f"{side}_tip", place + (heading @ tip[..., None])[..., 0]))
        rotations[..., wrist, :, :] = Hinge(x * Z).rotation(trail) @ Hinge(x * Y).rotation(0.3 + 0.8 * tuck)
    return Solver(bird, locked="body").follow(targets, FPS, posture=Pose(rotations, place))


def plumage() -> list[Shape]:
    shapes = [
        rigid(bird, "body", spindle(0.18 * Z, -0.24 * Z, 0.07, 0.065), WHITE),
        rigid(bird, "body", spindle((0, 0.035, 0.13), (0, 0.035, 0.25), 0.04, 0.04), WHITE),
        rigid(bird, "body", spindle((0, 0.03, 0.22), (0, 0.025, 0.31), 0.012, 0.012), YELLOW),
        rigid(bird, "body", spindle(-0.15 * Z, -0.38 * Z, 0.06, 0.008), SLATE),
    ]
    for side, x in SIDES.items():
        for name, span, chord, full in (
            ("shoulder", 0.2, 0.09, 0.3),
            ("elbow", 0.24, 0.09, 0.3),
            ("wrist", 0.3, 0.08, 0.9),
        ):
            feathers = spindle((-0.04 * x, 0, -0.04), (span * x, 0, -0.04), chord, 0.01, full)
            shapes.append(rigid(bird, f"{side}_{name}", feathers, SLATE))
    return shapes


def animate() -> Solution:
    phase = np.arange(4 * FPS) / FPS * BEATS_PER_S * 2 * np.pi
    return fly(np.outer(1 - 0.03 * np.cos(phase), Y), np.eye(3), phase)


if __name__ == "__main__":
    flight = animate()
    save("bird", flight, [(bird, flight, plumage())])
