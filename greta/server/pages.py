"""Serves a page that the build made: its HTML, its script and its style sheet."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from greta.export.bundles import read_bundle
from greta.server.guard import with_cookie

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="{name}.css">
{body}
<noscript>This page needs JavaScript.</noscript>
"""
_FRESH = {"Cache-Control": "no-cache"}


def add_page(router: APIRouter, name: str, title: str, body: str, policy: str) -> None:
    """`body` loads the script, `name`.js. `policy` is the Content-Security-Policy."""
    html = _PAGE.format(name=name, title=title, body=body)

    @router.get("/", include_in_schema=False)
    def page(request: Request) -> Response:
        return with_cookie(request, HTMLResponse(html, headers={"Content-Security-Policy": policy, **_FRESH}))

    router.get(f"/{name}.js", include_in_schema=False)(lambda: bundle(f"{name}.js", "text/javascript"))
    router.get(f"/{name}.css", include_in_schema=False)(lambda: bundle(f"{name}.css", "text/css"))


def bundle(file: str, media_type: str) -> Response:
    return Response(read_bundle(file), media_type=media_type, headers=_FRESH)
