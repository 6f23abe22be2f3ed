"""Rig files by their names: the table of readers and writers."""

from os import PathLike
from pathlib import Path

from greta.ik import checks
from greta.model.diagnostics import Source
from greta.model.files import read_bytes, write_files
from greta.rigs.bvh_reader import parse_bvh
from greta.rigs.bvh_writer import encode_bvh
from greta.rigs.clip import Clip
from greta.rigs.gltf_reader import rig_from_gltf
from greta.rigs.gltf_writer import encode_glb, encode_gltf
from greta.rigs.model_file import read_model
from greta.rigs.rig import Rig
from greta.rigs.side_files import MAX_RIG_BYTES

READABLE = (".bvh", ".dae", ".zae", ".glb", ".gltf", ".vrm", ".vrma", ".fbx", ".urdf")
WRITABLE = (".bvh", ".glb", ".gltf")


def is_robot(path: str | PathLike[str]) -> bool:
    """Xacro counts, so that it gets the reader's advice."""
    return str(path).lower().endswith((".urdf", ".xacro"))


def read_rig(path: str | PathLike[str], *, unit: float | None = None) -> Rig:
    """Read BVH, Collada, FBX, glTF or URDF. `unit` is a BVH file's in metres, where the guess is wrong.

    A `Skin` has no morph targets: a morphed mesh has its base shape.
    """
    path = Path(path)
    suffix = ".urdf" if is_robot(path) else _suffix(path, READABLE, "read")
    if unit is not None:
        unit = checks.positive(unit, "the unit")
        if suffix != ".bvh":
            raise checks.IKError(f"only BVH takes a unit; a {suffix} file names its own.")
    if suffix == ".bvh":
        return parse_bvh(read_bytes(path, MAX_RIG_BYTES), str(path), unit)
    if suffix in (".dae", ".zae"):
        from greta.rigs.collada_reader import parse_collada

        return parse_collada(read_bytes(path, MAX_RIG_BYTES), str(path), path.parent)
    if suffix == ".urdf":
        from greta.rigs.urdf_reader import read_urdf

        return read_urdf(path)
    return rig_from_gltf(read_model(path))


def read_joints(path: Path) -> Rig:
    """As `read_rig`, without a robot's meshes: they are slow to read, and often missing."""
    if not is_robot(path):
        return read_rig(path)
    from greta.rigs.urdf_reader import read_urdf

    return read_urdf(path, meshes=False)


def write_rig(path: str | PathLike[str], content: Rig | Clip) -> None:
    """Write BVH or glTF. A BVH file takes the first clip, or else the rest pose, and no mesh.

    A rig from glTF keeps the rest of its file, unless its skins or its joints were replaced.
    """
    if not isinstance(content, Rig | Clip):
        raise checks.IKError(f"write_rig takes a Rig or a Clip, not {type(content).__name__}.")
    path = Path(path)
    rig = Rig(content.skeleton, clips=(content,)) if isinstance(content, Clip) else content
    suffix = _suffix(path, WRITABLE, "write")
    if suffix == ".bvh":
        write_files({path: encode_bvh(rig.clips[0] if rig.clips else Clip.of(rig.skeleton))})
    else:
        write_files({path: encode_glb(rig) if suffix == ".glb" else encode_gltf(rig)})


def _suffix(path: Path, known: tuple[str, ...], verb: str) -> str:
    if path.suffix.lower() not in known:
        message = f'cannot {verb} a rig as "{path.suffix}". Choose from: {", ".join(known)}.'
        raise Source(str(path)).error("unknown-format", message)
    return path.suffix.lower()
