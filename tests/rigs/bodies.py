"""Rigs as other programs make them, and Blender as a second reader."""

import json
import subprocess
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from greta.geometry.tree import to_local
from greta.ik.skeleton import Skeleton
from greta.rigs.clip import Clip

# H-Anim joint, Mixamo bone, parent, and place in the zero pose.
_MIDDLE = [
    ("HumanoidRoot", "Hips", None, (0, 1.0, 0)),
    ("vl1", "Spine", "Hips", (0, 1.1, 0)),
    ("vt1", "Spine1", "Spine", (0, 1.3, 0)),
    ("vc4", "Neck", "Spine1", (0, 1.5, 0)),
    ("skullbase", "Head", "Neck", (0, 1.6, 0)),
]
_SIDE = [
    ("sternoclavicular", "Shoulder", "Spine1", (0.04, 1.45, 0)),
    ("shoulder", "Arm", "{}Shoulder", (0.2, 1.45, 0)),
    ("elbow", "ForeArm", "{}Arm", (0.2, 1.15, 0)),
    ("wrist", "Hand", "{}ForeArm", (0.2, 0.9, 0)),
    ("index1", "HandIndex1", "{}Hand", (0.2, 0.8, 0.0)),
    ("pinky1", "HandPinky1", "{}Hand", (0.2, 0.8, -0.05)),
    ("hip", "UpLeg", "Hips", (0.1, 0.96, 0)),
    ("knee", "Leg", "{}UpLeg", (0.1, 0.52, 0)),
    ("ankle", "Foot", "{}Leg", (0.1, 0.08, 0)),
    ("metatarsal", "ToeBase", "{}Foot", (0.1, 0.02, 0.13)),
]
ROWS = _MIDDLE + [
    (short + joint, side + bone, parent.format(side), (x * sign, y, z))
    for short, side, sign in (("l_", "Left", 1), ("r_", "Right", -1))
    for joint, bone, parent, (x, y, z) in _SIDE
]
JOINTS = {joint: index for index, (joint, *_) in enumerate(ROWS)}


def turn(axes, degrees):
    several = len(axes) == 1 and np.ndim(degrees) > 0
    return Rotation.from_euler(axes, np.array(degrees)[..., None] if several else degrees, True).as_matrix()


def hanging(scale=1.0):
    """A humanoid in the zero pose, with no rest rotations."""
    names = [row[1] for row in ROWS]
    places = {row[1]: np.array(row[3]) * scale for row in ROWS} | {None: 0}
    return Skeleton(names, [row[2] for row in ROWS], [places[row[1]] - places[row[2]] for row in ROWS])


def posed(skeleton, frames=1, travel=(0, 0, 0), **rotations):
    local = np.tile(skeleton.rest, (frames, 1, 1, 1))
    for name, rotation in rotations.items():
        local[:, skeleton.index(name)] = local[:, skeleton.index(name)] @ rotation
    return Clip.of(skeleton, local, travel)


def modelled(arms=90, elbows=0, whole=("y", 0), scale=1.0):
    """The same humanoid modelled with its arms out, turned as a whole, with bone axes at random."""
    plain = hanging(scale)
    positions = posed(
        plain,
        LeftArm=turn("z", arms),
        RightArm=turn("z", -arms),
        LeftForeArm=turn("x", -elbows),
        RightForeArm=turn("x", -elbows),
    ).world()[0][0]
    axes = Rotation.random(len(plain), random_state=1).as_matrix()
    return Skeleton(plain.names, plain.parents, *to_local(plain.parents, positions @ turn(*whole).T, axes))


def busy(skeleton, frames=12, degrees=30, seed=0):
    """Every joint swaying about all three axes."""
    reach = np.random.default_rng(seed).uniform(-1, 1, (len(skeleton), 3)) * np.radians(degrees)
    moves = Rotation.from_rotvec((np.linspace(0, 1, frames)[:, None, None] * reach).reshape(-1, 3))
    local = skeleton.rest @ moves.as_matrix().reshape(frames, -1, 3, 3)
    return Clip.of(skeleton, local, np.linspace((0, 0, 0), (0.3, 0, 0.5), frames))


def bvhio_positions(path, frames):
    """Each joint's path by name, in the file's unit, as the bvhio package reads it."""
    import bvhio

    root, paths = bvhio.readAsHierarchy(str(path)), {}
    for frame in frames:
        root.loadPose(frame)
        for joint, _, _ in root.layout():
            paths.setdefault(joint.Name, []).append(tuple(joint.PositionWorld))
    return {name: np.array(points) for name, points in paths.items()}


_IN_BLENDER = """
import json, sys
library, jobs = sys.argv[-2], json.loads(sys.argv[-1])
sys.path.append(library)  # Debian's Blender does not bring numpy, and uses an alias that it has dropped.
import bpy, numpy
vars(numpy).setdefault("bool", bool)
import builtins  # Its BVH importer opens files in a mode that Python has dropped.
plain_open = open
builtins.open = lambda path, mode="r", *more, **named: plain_open(path, mode.replace("U", ""), *more, **named)
results = []
for path, fps, frames in jobs:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.fps = fps
    if path.endswith(".bvh"):
        bpy.ops.import_anim.bvh(filepath=path, frame_start=1, update_scene_fps=True)
    elif path.endswith(".dae"):
        bpy.ops.wm.collada_import(filepath=path)
    else:
        bpy.ops.import_scene.gltf(filepath=path)
    rig = next(item for item in scene.objects if item.type == "ARMATURE")
    joints, boxes = {}, []
    for frame in frames:
        scene.frame_set(frame)
        for bone in rig.pose.bones:
            x, y, z = rig.matrix_world @ bone.head
            joints.setdefault(bone.name, []).append([x, z, -y])
        graph = bpy.context.evaluated_depsgraph_get()
        meshes = [item.evaluated_get(graph) for item in scene.objects if item.type == "MESH"]
        points = [item.matrix_world @ vertex.co for item in meshes for vertex in item.data.vertices]
        points = numpy.array([(x, z, -y) for x, y, z in points] or [(0, 0, 0)])
        boxes.append([points.min(axis=0).tolist(), points.max(axis=0).tolist()])
    last = max([action.frame_range[1] for action in bpy.data.actions], default=0)
    rate = scene.render.fps / scene.render.fps_base
    results.append({"joints": joints, "boxes": boxes, "last_frame": last, "fps": rate})
print("RESULT", json.dumps(results))
"""


def in_blender(*jobs):
    """For each (path, fps, frames): the joints' paths, the meshes' bounds, the last frame and the rate."""
    command = ["blender", "-b", "--python-exit-code", "1", "--python-expr", _IN_BLENDER, "--"]
    command += [Path(np.__file__).parents[1], json.dumps([(str(path), *more) for path, *more in jobs])]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout.partition("RESULT")[2].splitlines()[0])
