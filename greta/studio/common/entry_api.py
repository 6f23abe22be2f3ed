"""The routes that every editor of named entries has, over any EntryStore."""

from collections.abc import Callable
from typing import Any, Protocol

from fastapi import APIRouter

from greta.studio.common.messages import F, Opened, PreviewMotion, Reference, Saving, Summary, Unsaved
from greta.studio.common.refusals import api_router
from greta.studio.common.workspace import Workspace


class EntryStore(Protocol[F]):
    """The entries of one kind that one character has. It lives for one request."""

    def entries(self) -> list[Summary]: ...

    def open(self, name: str) -> Opened[F]: ...

    def save(self, saving: Saving[F]) -> Opened[F]: ...

    def delete(self, name: str, version: str) -> list[str]:
        """Returns notes for the user."""

    def references(self, name: str) -> list[Reference]: ...

    def preview(self, unsaved: Unsaved[F]) -> PreviewMotion: ...


def entry_router(
    workspace: Workspace, kind: str, form: Any, store: Callable[[str], EntryStore[Any]]
) -> APIRouter:
    """`form` is the Payload that holds an entry, and `store` takes the name of a character.

    Names travel in the query, where a slash or a dot in one means nothing.
    """
    router = api_router(f"/{kind}")

    @router.get("")
    def entries(character: str = "") -> list[Summary]:
        with workspace.lock:
            return store(character).entries()

    @router.get("/entry", response_model=Opened[form])
    def open_entry(name: str, character: str = "") -> Any:
        with workspace.lock:
            return store(character).open(name).model_dump()

    @router.put("/entry", response_model=Opened[form])
    def save(saving: Saving[form], character: str = "") -> Any:
        with workspace.lock:
            return store(character).save(saving).model_dump()

    @router.delete("/entry")
    def delete(name: str, version: str, character: str = "") -> list[str]:
        with workspace.lock:
            return store(character).delete(name, version)

    @router.get("/references")
    def references(name: str, character: str = "") -> list[Reference]:
        with workspace.lock:
            return store(character).references(name)

    @router.post("/preview")
    def preview(unsaved: Unsaved[form], character: str = "") -> PreviewMotion:
        with workspace.lock:
            return store(character).preview(unsaved)

    return router
