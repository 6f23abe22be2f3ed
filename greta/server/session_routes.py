"""The route that makes a visitor's session."""

import time
from typing import Any

from fastapi import APIRouter

from greta.server.messages import SessionSetup
from greta.server.visitors import Visitors


def session_routes(visitors: Visitors) -> APIRouter:
    router = APIRouter(tags=["visitors"])

    @router.post("/sessions", status_code=201)
    def admit(setup: SessionSetup | None = None) -> dict[str, Any]:
        """Make a private agent, and a token that opens only that. `expires` is in seconds since 1970."""
        setup = setup or SessionSetup()
        visitor = visitors.admit(setup.character, setup.lifetime)
        expires = round(time.time() + setup.lifetime, 3)
        return {"agent": visitor.agent, "token": visitor.token, "expires": expires}

    return router
