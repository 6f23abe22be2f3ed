"""Brings into a simulation the avatars that instructions name."""

from pathlib import Path

from greta.mmu.instruction import flattened
from greta.mmu.world import World
from greta.model.diagnostics import GretaError, did_you_mean
from greta.runtime.actor import Actor
from greta.runtime.instructions import AvatarEntry, InstructionFile
from greta.runtime.preparer import Preparer

MAIN = "main"
MAX_AVATARS = 64


def cast(script: InstructionFile, world: World, preparer: Preparer, within: Path | None) -> None:
    """Adds the avatars that are new. An ID that the script does not cast may be a character's name."""
    bodies, wanted = world.bodies, dict(script.avatars)
    for each in flattened(script.instructions):
        if each.avatar and each.avatar not in wanted and each.avatar not in bodies:
            if script.avatars:
                message = f'no avatar "{each.avatar}".{did_you_mean(each.avatar, script.avatars)}'
                raise each.source.error("unknown-avatar", message)
            wanted[each.avatar] = AvatarEntry(_character_named(each.avatar, preparer), source=each.source)
    for name, casting in (wanted or ({} if bodies else {MAIN: AvatarEntry()})).items():
        if name not in bodies:
            if len(bodies) >= MAX_AVATARS:
                raise casting.source.error("limit", f"the scene is over the limit of {MAX_AVATARS} avatars.")
            bodies[name] = Actor(name, casting, preparer, world, within)


def _character_named(name: str, preparer: Preparer) -> str | None:
    try:
        return preparer.manager.load(name).character.name if name.isalnum() else None
    except GretaError:
        return None
