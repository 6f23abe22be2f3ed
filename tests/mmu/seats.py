"""Furniture to sit on, and how deep a performed body is in it."""

import json

import numpy as np

from greta import Simulation
from greta.body.blocks import Block
from tests.motion import world


def box(size, position, **more):
    return {"shape": "box", "size": list(size), "position": list(position), **more}


def chair(top=0.45, arms=False, **place):
    """It faces -X within its group, so that only its back tells the way."""
    legs = [box((0.04, top - 0.04, 0.04), (x, top / 2 - 0.02, z)) for x in (-0.2, 0.2) for z in (-0.2, 0.2)]
    rests = [box((0.4, 0.04, 0.05), (0, top + 0.2, z)) for z in (-0.28, 0.28) if arms]
    parts = [box((0.46, 0.04, 0.46), (0, top - 0.02, 0)), box((0.04, 0.45, 0.46), (0.23, top + 0.225, 0))]
    return {"objects": [*parts, *legs, *rests], **place}


def desk(z, top=0.75):
    legs = [box((0.05, top - 0.04, 0.05), (x, top / 2 - 0.02, d)) for x in (-0.7, 0.7) for d in (-0.3, 0.3)]
    return {"position": [0, 0, z], "objects": [box((1.5, 0.04, 0.7), (0, top - 0.02, 0)), *legs]}


def stool(top, rung=None):
    legs = [
        box((0.03, top - 0.04, 0.03), (x, top / 2 - 0.02, z)) for x in (-0.16, 0.16) for z in (-0.16, 0.16)
    ]
    rungs = [box((0.35, 0.03, 0.03), (0, rung - 0.015, 0.19))] if rung else []
    pad = {"shape": "cylinder", "size": [0.38, 0.04], "position": [0, top - 0.02, 0]}
    return {"objects": [pad, *legs, *rungs]}


SOFA = {
    "objects": [
        box((1.8, 0.33, 0.62), (0, 0.165, 0)),
        box((2.2, 0.8, 0.22), (0, 0.4, -0.42)),
        *(box((0.2, 0.58, 0.62), (x, 0.29, 0)) for x in (-1, 1)),
    ]
}
ROOMS = {
    "box": (0.45, {"seat": box((0.45, 0.45, 0.45), (0, 0.225, 0))}),
    "chair": (0.46, {"seat": chair(0.46, arms=True, turn=60)}),
    "desk": (0.45, {"seat": chair(turn=90), "desk": desk(0.65)}),
    "sofa": (0.33, {"seat": SOFA, "table": box((1, 0.4, 0.5), (0, 0.2, 1.15))}),
    "high": (0.58, {"seat": stool(0.58)}),
    "bar": (0.76, {"seat": stool(0.76, 0.36)}),
    "pillar": (0.76, {"seat": {"shape": "cylinder", "size": [0.36, 0.76], "position": [0, 0.38, 0]}}),
}
"""By name: the height of the seat, and the objects."""


def do(name, motion_type, after=None, avatar=None, **properties):
    more = ({"StartCondition": after} if after else {}) | ({"AvatarID": avatar} if avatar else {})
    return {"ID": name, "MotionType": motion_type, "Properties": properties, **more}


def script(objects, avatars, *instructions):
    return json.dumps(
        {"scene": {"objects": objects}, "avatars": avatars, "instructions": instructions}, indent=1
    )


def run(objects, avatars, *instructions, **options):
    simulation = Simulation(**options)
    simulation.assign(script(objects, avatars, *instructions))
    return simulation.run()


def time_of(performance, instruction, kind):
    events = performance.report["events"]
    return next(e["time"] for e in events if (e["instruction"], e["type"]) == (instruction, kind))


def frame_of(performance, instruction, kind):
    return round(time_of(performance, instruction, kind) * performance.fps)


# Each limb's ends, and its radius at each for a body of 1.7 m.
_LIMBS = {
    "thigh": ("hip", "knee", 0.08, 0.055),
    "shin": ("knee", "ankle", 0.055, 0.04),
    "foot": ("heel", "toe_tip", 0.0, 0.0),
    "trunk": ("hip", "shoulder", 0.08, 0.06),
    "arm": ("shoulder", "elbow", 0.04, 0.035),
    "forearm": ("elbow", "wrist", 0.035, 0.025),
    "hand": ("wrist", "middle_tip", 0.02, 0.006),
    "thumb": ("wrist", "thumb_tip", 0.02, 0.006),
}


def limb(performance, name, side):
    """Centres (frames, 7, 3) and radii."""
    first, last, *radii = _LIMBS[name]
    body, scale = world(performance), performance._stage.skeleton.height / 1.7
    ends = (body.position(f"{side}_{joint}") for joint in (first, last))
    return np.linspace(*ends, 7, axis=1), scale * np.linspace(*radii, 7)


def depths(performance, scene=None):
    """By limb: how deep it is in any furniture, on each frame."""
    blocks, found = [Block.of(part) for part in (scene or performance._stage.scene).objects], {}
    for name in _LIMBS:
        balls = [limb(performance, name, side) for side in "lr"]
        found[name] = np.max([(r - b.distance(c)).max(axis=1) for c, r in balls for b in blocks], axis=0)
    return found


def sliding(performance):
    """The most metres in one frame by which the ball of a foot moves while it is on the floor."""
    body, most = world(performance), 0.0
    for side in "lr":
        ball = body.position(f"{side}_metatarsal")
        down = ball[:, 1] < performance._stage.skeleton.points["l_metatarsal"][1] + 0.002
        most = max(
            most, np.linalg.norm(np.diff(ball[:, ::2], axis=0), axis=1)[down[1:] & down[:-1]].max(initial=0)
        )
    return most
