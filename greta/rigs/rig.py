"""What a rig file holds."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field

import numpy as np

from greta.ik.checks import IKError
from greta.ik.skeleton import Skeleton
from greta.model.diagnostics import Diagnostic, Source
from greta.rigs.clip import Clip
from greta.rigs.glb import Gltf
from greta.rigs.skin import Skin


@dataclass(frozen=True, slots=True, eq=False)
class Origin:
    """The glTF file that a rig came from, and where each of its parts is in it."""

    gltf: Gltf
    skeleton: Skeleton
    nodes: tuple[int, ...]
    """Each joint's node."""
    skins: Mapping[tuple[int, int], Skin]
    """By node, and number among the primitives of that node's mesh."""
    animations: Mapping[Clip, int]

    def holds(self, skeleton: Skeleton, skins: Sequence[Skin]) -> bool:
        """Whether these are still the file's joints and meshes. Limits may differ."""
        own = self.skeleton
        return (
            list(skins) == list(self.skins.values())
            and (skeleton.names, skeleton.parents) == (own.names, own.parents)
            and np.allclose(skeleton.offsets, own.offsets)
            and np.allclose(skeleton.rest, own.rest)
        )


@dataclass(frozen=True, slots=True, eq=False)
class Rig:
    """A skeleton with its meshes and motions, in metres with Y up. Any scale is baked into the offsets."""

    skeleton: Skeleton
    skins: tuple[Skin, ...] = ()
    clips: tuple[Clip, ...] = ()
    file: str = ""
    warnings: tuple[Diagnostic, ...] = ()
    _: KW_ONLY  # What follows is for our own readers and writers, and no promise to users.
    declared: Mapping[str, int] = field(default_factory=dict)
    """The joints that a VRM file names as humanoid bones."""
    origin: Origin | None = None
    """With this, a glTF writer keeps the file's meshes, materials and extensions, and adds the clips."""

    def __post_init__(self) -> None:
        for clip in self.clips:
            if clip.skeleton.names != self.skeleton.names:
                raise IKError(f'the clip "{clip.name}" is for another skeleton; retarget it first.')
        for skin in self.skins:
            if len(skin.inverse_binds) != len(self.skeleton):
                raise IKError(f'the skin "{skin.name}" is for another skeleton; bind it anew.')


@dataclass(frozen=True, slots=True, eq=False)
class Robot(Rig):
    """A rig from URDF. A person's motion reaches it through its hinges, and not bone by bone."""

    continuous: frozenset[str] = frozenset()
    """The joints that can turn for ever. To a solver, so can any other with a range of a full turn."""


@contextmanager
def blaming(source: Source) -> Iterator[None]:
    """Report what `greta.ik` refuses as a fault of this file."""
    try:
        yield
    except IKError as error:
        raise source.error("invalid", str(error)) from None
