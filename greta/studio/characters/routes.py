"""Characters."""

from functools import partial

from fastapi import APIRouter

from greta.studio.characters.form import CharacterForm
from greta.studio.characters.store import CharacterStore
from greta.studio.common.entry_api import entry_router
from greta.studio.common.messages import Payload
from greta.studio.common.workspace import Workspace


class CharacterChoices(Payload):
    voices: list[str]
    avatars: list[str]


def router(workspace: Workspace) -> APIRouter:
    routes = entry_router(workspace, "character", CharacterForm, partial(CharacterStore, workspace))

    @routes.get("/choices")
    def choices() -> CharacterChoices:
        from greta.avatar.model import SHIPPED
        from greta.speech import piper_store
        from greta.speech.espeak import variants

        voices = ["espeak", *(f"piper:{name}" for name in piper_store.installed()), "pyttsx3", "mary"]
        found = workspace.folder.glob("avatars/*") if workspace.folder else ()
        files = (path for path in found if path.suffix.lower() in (".glb", ".vrm", ".fbx"))
        return CharacterChoices(
            voices=[*voices, *(f"espeak:{name}" for name in variants())],
            avatars=[*SHIPPED, *sorted(workspace.label(path) for path in files if workspace.owns(path))],
        )

    return routes
