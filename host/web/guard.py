"""What a connection and a request must satisfy before the game sees anything of them."""

import asyncio
import socket
from collections.abc import Iterable
from http import HTTPStatus

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from host.web.allowance import Allowance
from host.web.refusal import RefusedError, require

MAX_BODY_BYTES = 16_384
MAX_CONNECTIONS = 128
MAX_CONNECTIONS_EACH = 48
MAX_REQUESTS_EACH_SECOND = 150
STALL_SECONDS = 10.0

HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
    ("Cache-Control", "no-store"),
]


class GuardedConnection(H11Protocol):
    """Uvicorn caps requests, but would let any number of silent connections stay for ever."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch = self.loop.call_later(STALL_SECONDS, self._drop_if_stalled, None)
        clients = (other.client for other in self.connections if isinstance(other, H11Protocol))
        peers = [client[0] for client in clients if client]
        own = peers.count(self.client[0]) if self.client else 0
        if len(peers) > MAX_CONNECTIONS or own > MAX_CONNECTIONS_EACH:
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.cancel()
        super().connection_lost(exc)

    def _drop_if_stalled(self, earlier_request: object) -> None:
        request = self.cycle
        streaming = request and request.response_started and not request.response_complete
        not_reading = self.transport.get_write_buffer_size() > 0
        if not_reading or (request is earlier_request and not streaming):
            self.transport.abort()
        else:
            self._watch = self.loop.call_later(STALL_SECONDS, self._drop_if_stalled, request)


class Guard:
    """Refuses floods, large bodies, and requests that another site has put a browser up to."""

    def __init__(self, app: ASGIApp, names: Iterable[str]) -> None:
        self._app = app
        machine = socket.gethostname()
        own = ("localhost", machine, f"{machine.partition('.')[0]}.local", *names)
        self._names = {name.lower() for name in own}
        self._requests = Allowance(MAX_REQUESTS_EACH_SECOND, 4 * MAX_REQUESTS_EACH_SECOND, 1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._pace(address_of(scope))
            self._check(scope)
        except RefusedError as refusal:
            answer = {"error": refusal.reason}
            response = JSONResponse(answer, refusal.status, {"Connection": "close"})
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _pace(self, address: str) -> None:
        if not self._requests.remains(address):
            await asyncio.sleep(1)  # a prompt refusal would only speed the flood up
            raise RefusedError("slow_down", HTTPStatus.TOO_MANY_REQUESTS)
        self._requests.use(address)

    def _check(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        # Any other name may be a stranger's, pointed at this machine to get round the browser.
        known = name in self._names or name == scope["server"][0]
        require(known, "other_host", HTTPStatus.BAD_REQUEST)
        origin = headers.get("origin", f"http://{host}").lower()
        require(origin == f"http://{host}", "other_origin", HTTPStatus.FORBIDDEN)
        # With its length declared, the HTTP parser itself holds a body to it.
        require("transfer-encoding" not in headers, "bad_request", HTTPStatus.LENGTH_REQUIRED)
        small = int(headers.get("content-length", "0")) <= MAX_BODY_BYTES
        require(small, "too_long", HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        if scope["method"] == "POST":  # a form on another site cannot send this type
            is_json = headers.get("content-type", "").startswith("application/json")
            require(is_json, "bad_request", HTTPStatus.UNSUPPORTED_MEDIA_TYPE)


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""
