"""Why a request was not carried out, in the one form that every editor shows."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute

from greta.model.diagnostics import GretaError
from greta.studio.common.messages import FieldError


class Refusal(Exception):
    """`field` is the dotted path of the value at fault, such as "poses.1.seconds"; or "name"; or empty."""

    status = 422

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.problem = FieldError(message=message, field=field)


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    """What is on disk is no longer what the editor opened."""

    status = 409


def sentence(message: str) -> str:
    """A diagnostic's message as the editors show it."""
    return message[:1].upper() + message[1:]


def refusal_at(field: str, error: GretaError) -> Refusal:
    return Refusal(sentence(error.diagnostic.message), field)


class _RefusingRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def answer(request: Request) -> Response:
            try:
                return await handle(request)
            except RequestValidationError as error:
                first = error.errors()[0]
                path = [str(part) for part in first["loc"][1:]]
                message = first["msg"].removeprefix("Value error, ").replace("Input should", "This must")
                refusal = Refusal(f"{message.rstrip('.')}.", ".".join(path[path[:1] == ["form"] :]))
            except GretaError as error:
                refusal = Refusal(str(error).replace("error: ", "", 1))
            except Refusal as error:
                refusal = error
            return JSONResponse(refusal.problem.model_dump(), refusal.status)

        return answer


def api_router(prefix: str = "") -> APIRouter:
    """A router that answers a Refusal, a GretaError or an invalid body with a FieldError."""
    return APIRouter(prefix=prefix, route_class=_RefusingRoute, responses={422: {"model": FieldError}})
