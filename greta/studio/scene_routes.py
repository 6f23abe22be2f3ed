"""Scenes."""

import re
from functools import partial
from html import escape

from fastapi import APIRouter, Response

from greta.rigs.glb import read_gltf
from greta.rigs.glb_builder import GlbBuilder
from greta.studio.entry_api import entry_router
from greta.studio.file_entries import project_files
from greta.studio.messages import Motion, Reference
from greta.studio.referrers import mentions
from greta.studio.refusals import api_router
from greta.studio.scene_form import SceneForm
from greta.studio.scene_store import Errand, SceneStore
from greta.studio.workspace import Workspace


def router(workspace: Workspace) -> APIRouter:
    routes = api_router()

    @routes.post("/scene/errand")
    def send(errand: Errand, character: str = "") -> Motion:
        with workspace.lock:
            return SceneStore(workspace, character).send(errand)

    @routes.get("/scene/meshes")
    def meshes() -> list[str]:
        return [workspace.label(path) for path in project_files(workspace, (".glb", ".gltf"))]

    @routes.get("/scene/mesh", response_class=Response)
    def mesh(file: str) -> Response:
        gltf = read_gltf(workspace.path(file))
        gltf.check_drawable()
        with gltf.reading("the structure"):
            return Response(GlbBuilder(gltf).encode(), media_type="model/gltf-binary")

    @routes.get("/scene/mentions")
    def mentioned(name: str) -> list[Reference]:
        """The documents that have an object as a target."""
        return list(mentions(workspace, rf"\btarget\s*=\s*[\"']{re.escape(escape(name))}[\"']"))

    routes.include_router(entry_router(workspace, "scene", SceneForm, partial(SceneStore, workspace)))
    return routes
