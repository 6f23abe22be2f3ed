"""The page, the element's script, and the lists that they show."""

from pathlib import Path
from typing import Any

from fastapi import APIRouter, Response

from greta.live.hub import Hub
from greta.model.diagnostics import GretaError
from greta.model.files import DEFAULTS, read_text
from greta.runtime.requests.events import PROTOCOL
from greta.server.access import inside
from greta.server.pages import add_page, bundle

# Nothing is fetched from elsewhere: not even an address in a user's GLB.
_POLICY = (
    "default-src 'none'; script-src 'self' blob:; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' blob: data:; media-src blob:; connect-src 'self' blob: data:; frame-ancestors 'self'"
)
_MAX_EXAMPLES, _MAX_EXAMPLE_BYTES = 100, 100_000


def page_routes(hub: Hub, project: Path, has_studio: bool) -> APIRouter:
    router = APIRouter(tags=["page"])
    body = f'<body data-studio="{"studio/" if has_studio else ""}"><script src="live.js"></script>'
    add_page(router, "live", "Greta", body, _POLICY)

    @router.get("/health")
    def health() -> dict[str, Any]:
        return {"status": "ok", "protocol": PROTOCOL, "time": round(hub.now, 4), "agents": list(hub.ids)}

    @router.get("/characters")
    def characters() -> list[str]:
        """The names that an agent can switch to."""
        return list(hub.main.character.settings.known)

    @router.get("/examples", include_in_schema=False)
    def examples() -> list[dict[str, str]]:
        """The documents in the project's examples/ folder, then the shipped ones, each with its text."""
        found: dict[str, str] = {}
        for root in (project, DEFAULTS):
            for path in sorted((root / "examples").glob("*.*"))[:_MAX_EXAMPLES]:
                if path.name not in found and (text := _example(root, path)) is not None:
                    found[path.name] = text
        return [{"name": name, "text": text} for name, text in found.items()]

    @router.get("/greta-agent.js", response_class=Response)
    def element() -> Response:
        """The script that defines <greta-agent>."""
        return bundle("element.js", "text/javascript")

    @router.get("/greta-agent.d.ts", response_class=Response)
    def element_types() -> Response:
        """The TypeScript types of <greta-agent>."""
        return bundle("greta-agent.d.ts", "text/plain")

    @router.get("/greta-agent-tap.js", include_in_schema=False)
    def element_tap() -> Response:
        return bundle("tap.js", "text/javascript")

    return router


def _example(root: Path, path: Path) -> str | None:
    """None for what is no document, is too long for the page's box, or is a link out of the project."""
    if path.suffix.lower() not in (".xml", ".fml", ".bml", ".txt", ".yaml", ".json"):
        return None
    try:
        path = inside(root, f"examples/{path.name}")
        return read_text(path, _MAX_EXAMPLE_BYTES) if path.is_file() else None
    except GretaError:
        return None
