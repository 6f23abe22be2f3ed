"""The server's ASGI application."""

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from greta.live.hub import Hub
from greta.model.diagnostics import GretaError, Source
from greta.model.release import VERSION
from greta.server.access import Access
from greta.server.agent_routes import agent_routes
from greta.server.guard import Guard, refusal
from greta.server.messages import invalid
from greta.server.page_routes import page_routes
from greta.server.session_routes import session_routes
from greta.server.visitors import Visitors
from greta.server.voice_routes import voice_routes

_DESCRIPTION = (
    "Agents that speak, gesture and listen. Each sends its frames, audio and feedback on the WebSocket "
    "`/agents/{id}/events`, which docs/live.md describes."
)


def create_app(hub: Hub, *, access: Access | None = None, studio: APIRouter | None = None) -> FastAPI:
    """The `studio` passes the same checks as all routes. It is not promised, so not in the schema."""
    project, access = hub.project.resolve(), access or Access()
    visitors = Visitors(hub, access)
    app = FastAPI(title="greta-agent", version=VERSION, description=_DESCRIPTION, redoc_url=None)
    app.include_router(page_routes(hub, project, studio is not None))
    app.include_router(agent_routes(hub, project, access, visitors))
    app.include_router(session_routes(visitors))
    app.include_router(voice_routes(hub, may_write=studio is not None))
    if studio is not None:
        app.include_router(studio, prefix="/studio", include_in_schema=False)
    app.add_middleware(Guard, access=access, visitors=visitors)

    @app.exception_handler(GretaError)
    async def refuse(request: Request, error: GretaError) -> Response:
        return refusal(error, request)

    @app.exception_handler(RequestValidationError)
    async def refuse_invalid(_: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, bytes):  # It was not declared as JSON, as with `curl -d`.
            return refusal(
                Source().error("bad-message", 'send the body as "Content-Type: application/json".')
            )
        return refusal(invalid(error.errors()))

    @app.exception_handler(HTTPException)
    async def refuse_route(request: Request, error: HTTPException) -> Response:
        message = f"{request.method} {request.url.path}: {error.detail}. /docs lists the routes."
        response = refusal(Source().error("route", message))
        response.status_code = error.status_code
        response.headers.update(error.headers or {})
        return response

    return app
