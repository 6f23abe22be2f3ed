"""Short ways to write instructions, and measures taken from the BAPs alone."""

import numpy as np

from greta.agent.simulation import Simulation
from greta.mpeg4.bap import decode_bap

WALK, REACH = "Locomotion/Walk", "Pose/Reach"


def do(id, kind, after=None, until=None, constraints=(), **properties):
    fields = {"ID": id, "MotionType": kind, "StartCondition": after, "EndCondition": until}
    return fields | {"Properties": properties, "Constraints": list(constraints)}


def spot(position, rotation=None, parent=None):
    place = {"Position": position, "Rotation": rotation}
    return {"ID": "spot", "GeometryConstraint": {"ParentObjectID": parent, "ParentToConstraint": place}}


def way(*points):
    corners = [{"ParentToConstraint": {"Position": dict(zip("XYZ", p, strict=True))}} for p in points]
    return {"ID": "way", "PathConstraint": {"PolygonPoints": corners}}


def walk_to(x, z, turn=0, id="walk", after=None, **properties):
    return do(id, WALK, after, constraints=[spot([x, 0, z], [0, turn, 0])], TargetID="spot", **properties)


def reach_to(position, rotation=None, hand="Right", id="reach", after=None, **properties):
    return do(
        id, REACH, after, constraints=[spot(position, rotation)], TargetID="spot", Hand=hand, **properties
    )


def box(size, position, **more):
    return {"shape": "box", "size": size, "position": position, **more}


TABLE = {
    "table": box([1.0, 0.75, 0.6], [0, 0.375, 0.6]),
    "cup": {"shape": "cylinder", "size": [0.08, 0.1], "position": [-0.1, 0.8, 0.45]},
}


def start(agent, *instructions, objects=None, units=()):
    simulation = Simulation(agent=agent, units=units)
    simulation.assign({"scene": {"objects": objects}, "instructions": list(instructions)})
    return simulation


def run(agent, *instructions, **more):
    return start(agent, *instructions, **more).run()["main"]


def posed(performance):
    return performance._stage.skeleton.pose(performance.bap)


def root(performance):
    """(frames, 2) on the floor."""
    return decode_bap(performance.bap)[1][:, ::2]


def heading(performance):
    x, _, z = posed(performance).rotation("HumanoidRoot")[-1, :, 2]
    return np.degrees(np.arctan2(x, z))


def times(performance):
    return {f"{e['instruction']}:{e['type']}": e["time"] for e in performance.report["events"]}


def frame_at(performance, event):
    return round(times(performance)[event] * performance.fps)


def why(performance, instruction):
    events = performance.report["events"]
    return next(e["reason"] for e in events if (e["instruction"], e["type"]) == (instruction, "abort"))


def centres(performance, name):
    """An object's path, (frames, 3)."""
    return (performance._recording.moves[name] @ np.append(performance._stage.scene.locate(name), 1))[:, :3]


def gap_to_legs(performance, name, size):
    """The least distance in metres from a box to thighs and shins of an adult's girth. Negative inside."""
    pose, turns = posed(performance), performance._recording.moves[name][:, :3, :3]
    share, gaps = np.linspace(0, 1, 9)[:, None, None], []
    for side in "lr":
        hip, knee, ankle = (pose.position(f"{side}_{joint}") for joint in ("hip", "knee", "ankle"))
        for upper, lower, radii in ((hip, knee, (0.08, 0.055)), (knee, ankle, (0.055, 0.04))):
            offsets = upper + share * (lower - upper) - centres(performance, name)
            beyond = np.abs(np.einsum("sfi,fij->sfj", offsets, turns)) - np.divide(size, 2)
            outside = np.linalg.norm(np.maximum(beyond, 0), axis=-1)
            gaps.append((outside - np.interp(share[..., 0], (0, 1), radii)).min())
    return min(gaps)


def peak_acceleration(path, fps):
    return np.linalg.norm(np.diff(path, 2, axis=0), axis=1).max() * fps**2
