"""BVH, Collada and glTF files; skinning; and retargeting between skeletons. Metres, with Y up."""

from greta.rigs.bone_map import BoneMap, read_bone_map
from greta.rigs.clip import Clip
from greta.rigs.files import read_rig, write_rig
from greta.rigs.limits import limits_from_clip
from greta.rigs.retargeting import retarget
from greta.rigs.rig import Rig
from greta.rigs.skin import Skin
from greta.rigs.weights import automatic_weights

__all__ = [
    "BoneMap",
    "Clip",
    "Rig",
    "Skin",
    "automatic_weights",
    "limits_from_clip",
    "read_bone_map",
    "read_rig",
    "retarget",
    "write_rig",
]
