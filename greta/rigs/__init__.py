"""BVH, Collada and glTF files; skinning; and retargeting between skeletons. Metres, with Y up."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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

# Imported on first use: a scene's meshes need only the glTF reader.
_HOMES = {
    "BoneMap": "bone_map",
    "Clip": "clip",
    "Rig": "rig",
    "Skin": "skin",
    "automatic_weights": "weights",
    "limits_from_clip": "limits",
    "read_bone_map": "bone_map",
    "read_rig": "files",
    "retarget": "retargeting",
    "write_rig": "files",
}

if not TYPE_CHECKING:  # A type checker would take any misspelt name for an export.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
