"""Measures of motion for tests, taken from the frames alone."""

import numpy as np

from greta.mpeg4.bap import ANGLE_UNIT_RAD

FINGERS = ("thumb", "index", "middle", "ring", "pinky")


def bml(*elements):
    return "<bml>\n" + "\n".join(elements) + "\n</bml>"


def fml(speech, *intentions):
    said = f'<speech id="s1">{speech}</speech>' if speech else ""
    return f"<fml-apml><bml>{said}</bml>\n<fml>\n" + "\n".join(intentions) + "\n</fml></fml-apml>"


def signal(performance, name):
    return next(item for item in performance.report["signals"] if item["id"] == name)


def codes(performance):
    return [diagnostic.code for diagnostic in performance.diagnostics]


def world(performance):
    return performance._stage.skeleton.pose(performance.bap)


def frame_at(performance, time):
    """The frame at a time of the document."""
    return round((time + performance.report["offset"]) * performance.fps)


def wrist_speed(performance, side="r"):
    """Metres a second between frames, and the times of those steps."""
    path = world(performance).position(f"{side}_wrist")
    speed = np.linalg.norm(np.diff(path, axis=0), axis=1) * performance.fps
    return speed, (np.arange(len(speed)) + 0.5) / performance.fps


def wrist_speed_peak(performance, side="r"):
    speed, times = wrist_speed(performance, side)
    return times[speed.argmax()]


def facing(performance, joint="skullbase"):
    """Degrees to the left and down of a joint's forward axis, for each frame."""
    x, y, z = world(performance).rotation(joint)[:, :, 2].T
    return np.degrees(np.arctan2(x, z)), np.degrees(np.arcsin(-y))


def line_of_sight(performance, side="l"):
    """An eye's place and unit direction for each frame, by the players' rule: Ry(yaw)·Rx(pitch)."""
    yaw, pitch = (performance.fap[:, column + (side == "r")] * ANGLE_UNIT_RAD for column in (22, 24))
    local = np.stack([np.sin(yaw) * np.cos(pitch), -np.sin(pitch), np.cos(yaw) * np.cos(pitch)], axis=-1)
    pose = world(performance)
    return pose.position(f"{side}_eyeball_joint"), np.einsum("fij,fj->fi", pose.rotation("skullbase"), local)


def degrees_between(a, b):
    cosine = np.sum(a * b, axis=-1) / np.linalg.norm(a, axis=-1) / np.linalg.norm(b, axis=-1)
    return np.degrees(np.arccos(np.clip(cosine, -1, 1)))


def lip_gap(performance):
    return -(performance.fap[:, 3] + performance.fap[:, 4])


def hand_depth(performance, body):
    """How far the skin of any finger joint or wrist lies inside the trunk or the head, in metres.

    An outline's slice counts as the ellipse that fits it, in the frame of the nearest spine joint.
    """
    pose, points = world(performance), body.skeleton.points
    parts = ["wrist", *(finger + joint for finger in FINGERS for joint in ("1", "2", "3", "_tip"))]
    hands = np.stack([pose.position(f"{side}_{part}") for side in "lr" for part in parts], axis=1)
    radii = np.tile([0.02, *[0.01, 0.008, 0.007, 0.0] * 5], 2)
    chain = ["HumanoidRoot", "vl5", "vl3", "vt12", "vt6"]
    bands = [-np.inf, *(points[joint][1] for joint in chain[1:]), np.inf]
    volumes = [(joint, body.trunk, *bands[i : i + 2]) for i, joint in enumerate(chain)]
    deepest = np.zeros(len(hands))
    for joint, outline, low, high in [*volumes, ("skullbase", body.head, -np.inf, np.inf)]:
        local = (hands - pose.position(joint)[:, None]) @ pose.rotation(joint) + points[joint]
        x, y, z = np.moveaxis(local, -1, 0)
        width, back, front = (np.interp(y, outline[:, 0], column) for column in outline.T[1:])
        z = z - (back + front) / 2
        share = np.maximum(np.hypot(x / width, z / ((front - back) / 2)), 1e-6)
        depth = np.hypot(x, z) * (1 / share - 1) + radii
        inside = (y >= max(low, outline[0, 0])) & (y <= min(high, outline[-1, 0]))
        deepest = np.maximum(deepest, np.where(inside, depth, 0).max(axis=1))
    return deepest


def body_faults(judge, bap, fps=25):
    return judge.faults(judge.body_figures(np.pad(bap, ((0, 0), (1, 0))).astype(float), fps))
