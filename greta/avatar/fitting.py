"""Fitting a file's bones to the H-Anim skeleton: which is which, how the avatar stands, and its size."""

from collections.abc import Mapping

import numpy as np

from greta.avatar.body import SIDES, TWIST_BONES, BodyRig
from greta.geometry.rotation import inverse
from greta.geometry.transform import orthogonal, split_matrix, to_matrices
from greta.geometry.tree import lineage, nearest_among
from greta.model.arrays import Floats
from greta.model.diagnostics import Source
from greta.mpeg4.bap import JOINT_INDEX, JOINTS, PARENTS, ROOT
from greta.mpeg4.skeleton import PARENT_INDEX, TIPS, BodySkeleton
from greta.rigs.glb import Gltf
from greta.rigs.humanoid import LIMBS, facing, missing_bones, recognise, require_lengths, vrm_bones, zero_pose

_MIXAMO = {
    ROOT: "Hips",
    "skullbase": "Head",
    "shoulder": "Arm",
    "elbow": "ForeArm",
    "wrist": "Hand",
    "hip": "UpLeg",
    "knee": "Leg",
    "ankle": "Foot",
    "sternoclavicular": "Shoulder",
    "eyeball_joint": "Eye",
    "vt1": "Spine",
}
_NEAR_M = 0.003  # An avatar that is this near to its place and size is left as it is.
_ANKLE_SHARE = 0.13  # Of the eyes' height. An ankle above this, even on heels, is not standing on y = 0.


def usual_name(joint: str) -> str:
    """What Mixamo calls a joint's bone, since more users know that than H-Anim's name."""
    side = {"l_": "Left", "r_": "Right"}.get(joint[:2], "")
    part = joint[2:] if side else joint
    return side + _MIXAMO.get(part, f"Hand{part.capitalize()}")


def find_bones(gltf: Gltf) -> dict[str, int]:
    """Nodes by H-Anim joint, twist bones included."""
    names = gltf.names
    with gltf.reading("the list of VRM bones"):
        declared = {str(name): node for name, node in vrm_bones(gltf.json).items()}
        if not all(type(node) is int and 0 <= node < len(names) for node in declared.values()):
            raise gltf.damaged("a VRM bone is not among its nodes")
    bones = recognise(names, gltf.parents, declared)
    if missing := missing_bones(bones):
        raise Source(gltf.name).error(
            "missing-bones",
            f"the avatar lacks these bones: {', '.join(map(usual_name, missing))}."
            " Use a humanoid rig with Mixamo, Ready Player Me or VRM bone names.",
        )
    return bones | {name: names.index(name) for name in TWIST_BONES if name in names}


def placement(gltf: Gltf, bones: Mapping[str, int], skeleton: BodySkeleton) -> Floats:
    """The matrix (4, 4) that stands an avatar at the origin, facing +Z, its eyes at the skeleton's height.

    Gaze, pointing and cameras were worked out for the skeleton, so they hold only at its size.
    """
    positions = gltf.world_matrices()[:, :3, 3]
    turn = facing(bones, positions)
    at = {joint: turn @ positions[node] for joint, node in bones.items()}
    top = "l_eyeball_joint" if "l_eyeball_joint" in at else "skullbase"
    ankle, wanted = at["l_ankle"][1], skeleton.points
    if at[top][1] - ankle < 1e-6:
        raise Source(gltf.name).error(
            "damaged", "the avatar's head is not above its feet. Export it standing."
        )
    floor = 0.0
    if not 0 <= ankle <= _ANKLE_SHARE * at[top][1]:
        floor = ankle - (at[top][1] - ankle) * wanted["l_ankle"][1] / (wanted[top][1] - wanted["l_ankle"][1])
    scale = wanted[top][1] / (at[top][1] - floor)
    # The trunk, from hips to head, is what hands must find and stay out of.
    trunk = ("l_hip", "r_hip", "l_shoulder", "r_shoulder", "skullbase")
    shift = np.mean([wanted[joint] - scale * at[joint] for joint in trunk], axis=0)
    matrix = to_matrices((shift[0], -scale * floor, shift[2]), scale * turn)
    return np.eye(4) if np.abs(matrix - np.eye(4)).max() < _NEAR_M else matrix


def fit_body(gltf: Gltf, nodes: Mapping[str, int], placed: Floats, skeleton: BodySkeleton) -> BodyRig:
    local, world = gltf.local_matrices(), placed @ gltf.world_matrices()
    positions = world[:, :3, 3]
    require_lengths(nodes, gltf.names, positions)
    if _hangs(gltf, nodes, positions):
        turns = np.tile(np.eye(3), (len(world), 1, 1))
    else:
        turns = zero_pose(nodes, gltf.parents, positions, skeleton.points)
    joints = {node: joint for joint, node in nodes.items()}
    if joints[nodes[ROOT]] != ROOT:
        raise gltf.damaged(f"the bone {usual_name(ROOT)} also stands for another joint")
    rows = {node: row for row, node in enumerate(node for node in gltf.order if node in joints)}
    carriers = [nearest_among(gltf.parents, gltf.parents[node], rows) for node in rows]

    def offset(start: int, end: int) -> Floats:
        """From one bone to another that it carries, in the zero pose."""
        result: Floats = turns[start] @ (positions[end] - positions[start])
        return result

    points: dict[str, Floats] = {}
    for node, above in zip(rows, carriers, strict=True):
        if abs(np.linalg.det(world[node, :3, :3])) < 1e-24:
            raise gltf.damaged(f"the bone {usual_name(joints[node])} is scaled to nothing")
        points[joints[node]] = positions[node] if above < 0 else points[joints[above]] + offset(above, node)
    parents = np.array([*world, placed])[[gltf.parents[node] for node in rows]]
    axes = orthogonal(parents[:, :3, :3])
    return BodyRig(
        nodes={joints[node]: node for node in rows},
        above=[rows.get(node, -1) for node in carriers],
        to_zero=turns[list(rows)],
        into_parent=inverse(axes),
        at_rest=axes @ np.array([split_matrix(local[node])[1] for node in rows]),
        origin=np.array([*positions, np.zeros(3)])[carriers] - parents[:, :3, 3],
        unscale=inverse(np.linalg.inv(parents[:, :3, :3])),
        twist_offsets={
            name: offset(nodes[j], nodes[name]) for name, j in TWIST_BONES.items() if name in nodes
        },
        own=BodySkeleton(_completed(points, skeleton.points)),
        planned=skeleton,
    )


def _hangs(gltf: Gltf, nodes: Mapping[str, int], positions: Floats) -> bool:
    """Whether the avatar was modelled in the zero pose, with H-Anim's own names."""
    limbs = [[side + joint for joint in limb] for side in SIDES for limb in LIMBS]
    named = all(gltf.nodes[nodes[joint]].get("name") == joint for limb in limbs for joint in limb)
    steps = np.diff([[positions[nodes[joint]] for joint in limb] for limb in limbs], axis=1)
    return named and bool((np.abs(steps[..., ::2]) < _NEAR_M).all() and (steps[..., 1] < 0).all())


def _completed(known: Mapping[str, Floats], model: Mapping[str, Floats]) -> dict[str, Floats]:
    """All joints and tips. One that the avatar lacks is the model's, moved as its known neighbours are."""
    points = dict(known)
    lines = {joint: lineage(PARENT_INDEX, JOINT_INDEX[joint]) for joint in JOINTS if joint in known}
    for joint in (*JOINTS, *TIPS):
        if joint in known:
            continue
        before = TIPS.get(joint) or PARENTS[joint]
        assert before is not None  # The root is always known.
        shift = points[before] - model[before]
        after = next((other for other, line in lines.items() if JOINT_INDEX.get(joint) in line), None)
        if after is not None:
            near, far = (np.linalg.norm(model[joint] - model[end]) for end in (before, after))
            shift = shift + (known[after] - model[after] - shift) * near / max(near + far, 1e-9)
        points[joint] = model[joint] + shift
    return points
