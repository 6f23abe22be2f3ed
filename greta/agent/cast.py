"""Brings into a simulation the avatars that instructions name."""

from pathlib import Path

from greta.agent.actor import Actor
from greta.agent.director import Director
from greta.agent.instructions import Casting, Script
from greta.mmu.instruction import flattened
from greta.mmu.world import World
from greta.model.diagnostics import GretaError, did_you_mean

MAIN = "main"
MAX_AVATARS = 64


def cast(script: Script, world: World, director: Director, within: Path | None) -> None:
    """Adds the avatars that are new. An ID that the script does not cast may be a character's name."""
    bodies, wanted = world.bodies, dict(script.avatars)
    for each in flattened(script.instructions):
        if each.avatar and each.avatar not in wanted and each.avatar not in bodies:
            if script.avatars:
                message = f'no avatar "{each.avatar}".{did_you_mean(each.avatar, script.avatars)}'
                raise each.source.error("unknown-avatar", message)
            wanted[each.avatar] = Casting(_character_named(each.avatar, director), source=each.source)
    for name, casting in (wanted or ({} if bodies else {MAIN: Casting()})).items():
        if name not in bodies:
            if len(bodies) >= MAX_AVATARS:
                raise casting.source.error("limit", f"the scene is over the limit of {MAX_AVATARS} avatars.")
            bodies[name] = Actor(name, casting, director, world, within)


def _character_named(name: str, director: Director) -> str | None:
    try:
        return director.manager.load(name).character.name if name.isalnum() else None
    except GretaError:
        return None
