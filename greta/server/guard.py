"""The checks that every request and socket passes before any route sees it."""

import time
from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from greta.model.diagnostics import GretaError, Source
from greta.runtime.requests.events import fields_of
from greta.server.access import Access
from greta.server.visitors import Visitors

_COOKIE, _TOKEN_KEY = "greta_token", "greta.token"
_PUBLIC = ("/greta-agent.js",)  # A script tag sends no token, and the script holds no secret.
_REMEMBERED_CLIENTS = 1024
_STATUS = {
    "missing-token": 401,
    **dict.fromkeys(("wrong-host", "foreign-origin", "outside-project", "outside"), 403),
    **dict.fromkeys(("unknown-agent", "not-found", "closed"), 404),
    "not-recording": 409,
    **dict.fromkeys(("limit", "too-large"), 413),
    **dict.fromkeys(("too-fast", "queue-full", "too-many-agents", "too-many-sockets"), 429),
    "not-built": 503,
}


def refusal(error: GretaError) -> Response:
    """Every error of the server has this form."""
    status = _STATUS.get(error.diagnostic.code, 400)
    diagnostics = list(map(fields_of, error.diagnostics))
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status)
    return JSONResponse({"error": str(error), "diagnostics": diagnostics}, status, headers)


def with_cookie(request: HTTPConnection, page: Response) -> Response:
    """A page's token comes in its address. The page's own requests then carry it as a cookie."""
    if token := request.scope.get(_TOKEN_KEY):
        page.set_cookie(
            _COOKIE, token, httponly=True, samesite="strict", secure=request.url.scheme == "https"
        )
    return page


class Allowance:
    """A token bucket."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst, self._left, self._time = rate, burst, float(burst), time.monotonic()

    def wait(self) -> float:
        """Takes one and returns 0, or returns the seconds until there is one."""
        now = time.monotonic()
        self._left, self._time = min(self._left + (now - self._time) * self._rate, self._burst), now
        if self._left < 1:
            return (1 - self._left) / self._rate
        self._left -= 1
        return 0.0


class Guard:
    def __init__(self, app: ASGIApp, access: Access, visitors: Visitors) -> None:
        self._app, self._access, self._visitors = app, access, visitors
        self._allowance_of = lru_cache(_REMEMBERED_CLIENTS)(lambda _: Allowance(access.rate, access.burst))
        self._sockets = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request, is_socket = HTTPConnection(scope), scope["type"] == "websocket"
        try:
            self._check_sender(request)
            if not is_socket:
                send = _with_headers(send, request.headers.get("origin"))
                if scope["method"] == "OPTIONS":
                    return await _preflight(request)(scope, receive, send)
            self._check_use(request, is_socket)
            receive = receive if is_socket else await self._body(request, receive)
        except ClientDisconnect:  # Nobody is left to answer, and no route may act on half a body.
            return None
        except GretaError as error:
            if is_socket and "websocket.http.response" not in scope.get("extensions", {}):
                return await send({"type": "websocket.close", "code": 1008})
            return await refusal(error)(scope, receive, send)
        self._sockets += is_socket
        try:
            await self._app({**scope, _TOKEN_KEY: self._access.token}, receive, send)
        finally:
            self._sockets -= is_socket

    def _check_sender(self, request: HTTPConnection) -> None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._access.allows_host(host):
            raise Source().error("wrong-host", f'this server is not "{host}". Allow it with --allow-host.')
        if origin is not None and not self._access.allows_origin(origin, host):
            message = f'pages from "{origin}" may not use this server. Allow them with --allow-origin.'
            raise Source().error("foreign-origin", message)

    def _check_use(self, request: HTTPConnection, is_socket: bool) -> None:
        access, client = self._access, request.client.host if request.client else ""
        for visitor in filter(None, map(self._visitors.holder_of, _tokens(request))):
            if request.scope["path"].split("/")[1:3] == ["agents", visitor.agent]:
                return
        if wait := self._allowance_of(client).wait():
            message = f"over the limit of {access.rate:g} requests a second. Wait {ceil(wait)} s."
            raise Source().error("too-fast", message)
        if request.scope["path"] not in _PUBLIC and not access.allows_token(_tokens(request)):
            message = (
                'the token is missing or wrong. Send "Authorization: Bearer TOKEN", or add ?token=TOKEN.'
            )
            raise Source().error("missing-token", message)
        if is_socket and self._sockets >= access.max_sockets:
            raise Source().error("too-many-sockets", f"the limit of {access.max_sockets} sockets is reached.")

    async def _body(self, request: HTTPConnection, receive: Receive) -> Receive:
        """Reads the body first, as it may be longer than declared, and hands it on."""
        limit, declared, body = self._access.max_body, request.headers.get("content-length", ""), bytearray()
        too_large = Source().error("too-large", f"the body is over the limit of {limit / 1e6:g} MB.")
        if declared.isdecimal() and float(declared) > limit:
            raise too_large
        while (message := await receive())["type"] == "http.request":
            body += message.get("body", b"")
            if len(body) > limit:
                raise too_large
            if not message.get("more_body"):
                break
        else:
            raise ClientDisconnect
        waiting: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def again() -> Message:
            return waiting.pop() if waiting else await receive()

        return again


def _tokens(request: HTTPConnection) -> Iterator[str]:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    yield token.strip() if scheme.lower() == "bearer" else ""
    yield request.query_params.get("token", "")
    yield request.cookies.get(_COOKIE, "")


def _preflight(request: HTTPConnection) -> Response:
    allowed = {
        "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
        "Access-Control-Allow-Headers": request.headers.get(
            "access-control-request-headers", "authorization"
        ),
        "Access-Control-Allow-Private-Network": "true",
        "Access-Control-Max-Age": "600",
    }
    return Response(status_code=204, headers=allowed)


def _with_headers(send: Send, origin: str | None) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update({"X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin"})
            headers.setdefault("X-Frame-Options", "SAMEORIGIN")
            headers.add_vary_header("Origin")
            if origin is not None:
                headers["Access-Control-Allow-Origin"] = origin
                headers["Access-Control-Expose-Headers"] = "ETag, Content-Disposition"
        await send(message)

    return sending
