"""Between BAP frames and the clips of `greta.rigs`."""

from pathlib import Path

import numpy as np

from greta.geometry.rotation import from_euler, inverse
from greta.ik import skeleton as ik
from greta.model.arrays import Floats, Ints
from greta.model.diagnostics import Diagnostic, Source
from greta.mpeg4.bap import BAPS, JOINT_INDEX, JOINTS, decode_bap, encode_bap
from greta.mpeg4.skeleton import PARENT_INDEX, TIPS, BodySkeleton
from greta.rigs.bone_map import BoneMap, guess_bone_map, read_bone_map
from greta.rigs.clip import Clip
from greta.rigs.euler import smallest_angles
from greta.rigs.files import read_rig
from greta.rigs.humanoid import LIMBS, require_humanoid
from greta.rigs.limbs import ELBOW, KNEE, replace_limb
from greta.rigs.retargeting import retarget
from greta.rigs.rig import blaming

_AXES = {joint: [bap.axis for bap in BAPS if bap.joint == joint and not bap.translates] for joint in JOINTS}
_LIMB_TOPS = {
    JOINT_INDEX[side + limb[0]]: ([JOINT_INDEX[side + joint] for joint in limb], sign)
    for side in ("l_", "r_")
    for limb, sign in zip(LIMBS, (ELBOW, KNEE), strict=True)
}


def rig_skeleton(skeleton: BodySkeleton) -> ik.Skeleton:
    """The body as `greta.ik` and `greta.rigs` take it: the joints in the order of JOINTS, then the tips."""
    tips = {tip: joint for tip, joint in TIPS.items() if tip.endswith("_tip")}
    offsets = [skeleton.points[tip] - skeleton.points[joint] for tip, joint in tips.items()]
    parents: list[ik.Joint] = [*PARENT_INDEX, *tips.values()]
    return ik.Skeleton([*JOINTS, *tips], parents, np.vstack([skeleton.offsets, offsets]))


def bap_to_clip(bap: Ints, skeleton: BodySkeleton, fps: float, name: str = "clip") -> Clip:
    """BAP frames (frames, 186) as a clip on `rig_skeleton(skeleton)`."""
    angles, travel = decode_bap(bap)
    rig = rig_skeleton(skeleton)
    angles = np.pad(angles, ((0, 0), (0, len(rig) - len(JOINTS)), (0, 0)))
    return Clip.of(rig, from_euler(angles), travel, fps=fps, name=name)


def clip_to_bap(
    clip: Clip, skeleton: BodySkeleton, fps: float | None = None, bone_map: BoneMap | None = None
) -> Ints:
    """Any humanoid's clip as BAP frames (frames, 186) for this body, by default at the clip's own rate.

    Elbows and knees become true hinges: shoulders and hips take their sideways bend, and wrists and ankles
    their twist, so hands and feet keep their place and orientation. A `bone_map` leads to `rig_skeleton`.
    """
    rig = rig_skeleton(skeleton)
    bone_map = bone_map or guess_bone_map(clip.skeleton, rig)
    require_humanoid(bone_map.clip, "clip")
    positions, wanted = retarget(clip.resampled(fps or clip.fps), rig, bone_map).world()
    return encode_bap(_angles(skeleton, positions, wanted), positions[:, 0] - skeleton.offsets[0])


def read_bap_clip(
    path: Path, skeleton: BodySkeleton, fps: float, bone_map: Path | None = None
) -> tuple[Ints, tuple[Diagnostic, ...]]:
    """The first clip of a BVH, Collada, FBX or glTF file as BAP frames, and the file's warnings."""
    source, rig = read_rig(path), rig_skeleton(skeleton)
    if not source.clips:
        raise Source(str(path)).error("no-motion", "the file holds no animation.")
    bones = read_bone_map(bone_map, source, rig) if bone_map else guess_bone_map(source, rig)
    with blaming(Source(str(path))):
        return clip_to_bap(source.clips[0], skeleton, fps, bones), source.warnings


def _angles(skeleton: BodySkeleton, positions: Floats, wanted: Floats) -> Floats:
    """Euler angles (frames, joints, 3). Each joint makes up for the axes that those above it lack."""
    angles = np.zeros((len(positions), len(JOINTS), 3))
    places = {-1: positions[:, 0] - skeleton.offsets[0]}
    turns = {-1: np.eye(3)}
    hinges: dict[int, Floats] = {}
    for joint, parent in enumerate(PARENT_INDEX):
        name, goal = JOINTS[joint], wanted[:, joint]
        places[joint] = places[parent] + turns[parent] @ skeleton.offsets[joint]
        if joint in _LIMB_TOPS:
            chain, sign = _LIMB_TOPS[joint]
            limb = replace_limb(positions[:, chain], goal, sign, places[joint], positions[:, chain[2]])
            goal, hinges[chain[1]] = limb.rotation, limb.hinge
        local = inverse(turns[parent]) @ goal
        if joint in hinges:
            angles[:, joint, 0] = hinges[joint]
        elif name.endswith("ankle"):  # It aims the foot, and leaves the roll to the subtalar joint.
            local = inverse(turns[parent]) @ wanted[:, JOINT_INDEX[name.replace("ankle", "subtalar")]]
            x, y, z = local[:, :, 2].T
            ahead = np.where((z < 0) & (local[:, 0, 0] > 0), -1, 1)  # A foot may point past straight down.
            angles[:, joint, 0] = np.arctan2(-y, np.hypot(x, z) * ahead)
            angles[:, joint, 1] = np.arctan2(x * ahead, z * ahead)
        else:
            angles[:, joint, _AXES[name]] = smallest_angles(local)[:, _AXES[name]]
        turns[joint] = turns[parent] @ from_euler(angles[:, joint])
    return angles
