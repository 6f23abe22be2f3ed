"""The checks that every request and socket passes before any route sees it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import lru_cache

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from greta.model.diagnostics import GretaError, Source
from greta.runtime.requests.events import fields_of
from greta.server.access import Access, is_loopback
from greta.server.allowance import Allowance
from greta.server.redaction import redacted_error
from greta.server.visitors import SCOPE_KEY, TOKEN_PREFIX, Visitor, Visitors, visitor_of

_COOKIE, _TOKEN_KEY = "greta_token", "greta.token"
# A script tag sends no token, and these hold no secret.
_PUBLIC = ("/greta-agent.js", "/greta-agent-tap.js", "/greta-agent.d.ts")
_FORWARDED = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")
_REMEMBERED_CLIENTS = 1024
_STATUS = {
    **dict.fromkeys(("missing-token", "session-ended"), 401),
    **dict.fromkeys(("wrong-host", "foreign-origin", "outside-project", "outside", "not-allowed"), 403),
    **dict.fromkeys(("unknown-agent", "not-found", "closed"), 404),
    "not-recording": 409,
    **dict.fromkeys(("limit", "too-large"), 413),
    **dict.fromkeys(("too-fast", "queue-full", "too-many-agents", "too-many-sockets"), 429),
    **dict.fromkeys(("not-built", "server-full"), 503),
}


def refusal(error: GretaError, request: HTTPConnection | None = None) -> Response:
    """Every error of the server has this form. Give the `request` if it may name the server's files."""
    if request is not None and visitor_of(request):
        error = redacted_error(error, request.query_params.get("request", ""))
    status = _STATUS.get(error.diagnostic.code, 400)
    diagnostics = list(map(fields_of, error.diagnostics))
    headers = {
        401: {"WWW-Authenticate": "Bearer"},
        429: {"Retry-After": "1"},
        503: {"Retry-After": "10"},
    }.get(status)
    return JSONResponse({"error": str(error), "diagnostics": diagnostics}, status, headers)


def with_cookie(request: HTTPConnection, page: Response) -> Response:
    """A page's token comes in its address. The page's own requests then carry it as a cookie."""
    if token := request.scope.get(_TOKEN_KEY):
        page.set_cookie(
            _COOKIE, token, httponly=True, samesite="strict", secure=request.url.scheme == "https"
        )
    return page


class Guard:
    def __init__(self, app: ASGIApp, access: Access, visitors: Visitors) -> None:
        self._app, self._access, self._visitors = app, access, visitors
        self._allowance_of = lru_cache(_REMEMBERED_CLIENTS)(lambda _: Allowance(access.rate, access.burst))
        self._sockets = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request, is_socket = HTTPConnection(scope), scope["type"] == "websocket"
        with ExitStack() as counted:
            try:
                self._check_sender(request)
                if not is_socket:
                    send = _with_headers(send, request.headers.get("origin"))
                    if scope["method"] == "OPTIONS":
                        return await _preflight(request)(scope, receive, send)
                if visitor := self._visitor(request):
                    counted.enter_context(self._visitors.serving(visitor, is_socket))
                else:
                    counted.enter_context(self._serving_owner(request, is_socket))
                limit = visitor.budget.MAX_BODY_BYTES if visitor else self._access.max_body
                receive = receive if is_socket else await _body(request, receive, limit)
            except ClientDisconnect:  # Nobody is left to answer, and no route may act on half a body.
                return None
            except GretaError as error:
                if is_socket and "websocket.http.response" not in scope.get("extensions", {}):
                    return await send({"type": "websocket.close", "code": 1008})
                return await refusal(error)(scope, receive, send)
            known = {SCOPE_KEY: visitor} if visitor else {_TOKEN_KEY: self._access.token}
            await self._app({**scope, **known}, receive, send)

    def _check_sender(self, request: HTTPConnection) -> None:
        host, origin = request.headers.get("host", ""), request.headers.get("origin")
        if not self._access.allows_host(host):
            raise Source().error("wrong-host", f'this server is not "{host}". Allow it with --allow-host.')
        if origin is not None and not self._access.allows_origin(origin, host):
            message = f'pages from "{origin}" may not use this server. Allow them with --allow-origin.'
            raise Source().error("foreign-origin", message)

    def _visitor(self, request: HTTPConnection) -> Visitor | None:
        """The one whose token it has, even beside the owner's cookie, or on a server that needs no token."""
        offered = [token for token in _tokens(request) if token.startswith(TOKEN_PREFIX)]
        if not offered or offered[0] == self._access.token or request.scope["path"] in _PUBLIC:
            return None
        visitor = self._visitors.holder_of(offered[0])
        if not visitor.opens(request.scope.get("method", "SOCKET"), request.scope["path"]):
            raise Source().error("not-allowed", "a visitor's token opens only the routes of its own agent.")
        return visitor

    @contextmanager
    def _serving_owner(self, request: HTTPConnection, is_socket: bool) -> Iterator[None]:
        """Behind a proxy all have one address, so nothing that grows with the visitors is counted by it."""
        access, path = self._access, request.scope["path"]
        allowed = path in _PUBLIC or access.allows_token(_tokens(request))
        agent = path.removeprefix("/agents/").partition("/")[0]
        for_visitors = allowed and (path in (*_PUBLIC, "/sessions") or agent in self._visitors)
        if not for_visitors:
            self._allowance_of(request.client.host if request.client else "").take()
        if not allowed:
            message = (
                'the token is missing or wrong. Send "Authorization: Bearer TOKEN", or add ?token=TOKEN.'
            )
            raise Source().error("missing-token", message)
        if not access.token and path.startswith(("/sessions", "/studio")) and _is_passed_on(request):
            message = "through a proxy, the studio and sessions need a server with a token. Give --token."
            raise Source().error("not-allowed", message)
        counts = is_socket and not for_visitors
        if counts and self._sockets >= access.max_sockets:
            raise Source().error("too-many-sockets", f"the limit of {access.max_sockets} sockets is reached.")
        self._sockets += counts
        try:
            yield
        finally:
            self._sockets -= counts


def _is_passed_on(request: HTTPConnection) -> bool:
    """Of a server on loopback: whether a proxy or a tunnel has brought the request from elsewhere."""
    return not is_loopback(request.url.hostname or "") or any(name in request.headers for name in _FORWARDED)


async def _body(request: HTTPConnection, receive: Receive, limit: int) -> Receive:
    """Reads the body first, as it may be longer than declared, and hands it on."""
    declared, body = request.headers.get("content-length", ""), bytearray()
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
