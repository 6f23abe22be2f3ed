"""A flock wheels after a moving point, by Reynolds' three rules. One call solves every bird's wings."""

import numpy as np
from bird import BEATS_PER_S, bird, fly, plumage
from stage import FPS, X, Y, Z, save, unit

from greta.ik import Pose, Solution, from_axis_angle

BIRDS, SECONDS, SPEED, ROOM = 12, 8, 3.0, 1.9


def animate() -> Solution:
    rng = np.random.default_rng(0)
    place, velocity = rng.normal((5, 4, 0), 1.2, (BIRDS, 3)), np.tile([0, 0, SPEED], (BIRDS, 1))
    bank, frames = np.zeros(BIRDS), []
    for frame in range(-2 * FPS, SECONDS * FPS):  # Two seconds go by unseen while they find their places.
        angle = (frame / FPS + 3.5) * SPEED / 5
        lure = np.array([5 * np.cos(angle), 4 + 0.5 * np.sin(2 * angle), 5 * np.sin(angle)])
        apart = place[:, None] - place
        separation = (unit(apart) * np.maximum(ROOM - np.linalg.norm(apart, axis=-1), 0)[..., None]).sum(1)
        alignment, cohesion = velocity.mean(0) - velocity, place.mean(0) - place
        steer = 6 * separation + 1.5 * alignment + cohesion * (0.3, 1.0, 0.3) + 2.5 * unit(lure - place)
        velocity = unit(velocity + steer / FPS) * SPEED
        place = place + velocity / FPS
        yaw, pitch = np.arctan2(velocity[:, 0], velocity[:, 2]), -np.arcsin(velocity[:, 1] / SPEED)
        sideways = steer[:, 0] * np.cos(yaw) - steer[:, 2] * np.sin(yaw)
        bank += 0.1 * (-np.arctan(sideways / 6) - bank)
        frames.append((place, from_axis_angle(Y, yaw) @ from_axis_angle(X, pitch) @ from_axis_angle(Z, bank)))
    places, headings = map(np.array, zip(*frames[2 * FPS :], strict=True))
    beats = np.outer(np.arange(len(places)) / FPS, BEATS_PER_S * rng.uniform(0.85, 1.05, BIRDS))
    return fly(places, headings, 2 * np.pi * (beats + rng.random(BIRDS)))


if __name__ == "__main__":
    flock, shapes = animate(), plumage()
    poses = [Pose(flock.rotations[:, n], flock.translation[:, n]) for n in range(BIRDS)]
    save("flock", flock, [(bird, pose, shapes) for pose in poses])
