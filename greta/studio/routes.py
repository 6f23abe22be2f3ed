"""The studio: its page, and the routes of its editors. They are internal to that page."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from greta.export.bundles import read_bundle
from greta.server.guard import with_cookie
from greta.studio import overview
from greta.studio.characters import routes as character_routes
from greta.studio.common.refusals import api_router
from greta.studio.common.workspace import Workspace
from greta.studio.libraries import routes as library_routes
from greta.studio.rigs import routes as rig_routes
from greta.studio.scenes import routes as scene_routes

_EDITORS = (character_routes, library_routes, rig_routes, scene_routes, overview)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; "
    "media-src blob:; connect-src 'self' blob: data:; base-uri 'none'; frame-ancestors 'none'"
)
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Greta studio</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="studio.css">
<body>
<noscript>The studio needs JavaScript.</noscript>
<script type="module" src="studio.js"></script>
"""


def router(project: Path | None, character: str | None = None) -> APIRouter:
    """For /studio. `project` is the user's Greta.ini, or its folder; without one, nothing can be saved."""
    workspace, routes = Workspace(project, character), api_router()

    @routes.get("/", include_in_schema=False)
    def page(request: Request) -> Response:
        return with_cookie(request, HTMLResponse(_PAGE, headers={"Content-Security-Policy": _POLICY}))

    @routes.get("/studio.js", include_in_schema=False)
    def script() -> Response:
        return Response(read_bundle("studio.js"), media_type="text/javascript")

    @routes.get("/studio.css", include_in_schema=False)
    def style() -> Response:
        return Response(read_bundle("studio.css"), media_type="text/css")

    for editor in _EDITORS:
        routes.include_router(editor.router(workspace), prefix="/api")
    return routes
