"""The HTTP side of the room."""

import json
from collections.abc import Mapping
from http import HTTPStatus
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from host.web.guard import address_of
from host.web.guests import Guest
from host.web.refusal import RefusedError, require
from host.web.room import Room
from host.web.snapshot import Json
from host.web.taps import TAPS

COOKIE = "favhost"

_COOKIE_SECONDS = 7 * 24 * 60 * 60
_PAGES = Path(__file__).parent / "pages"
_PAGE_PATHS = {"phone.html": "/", "table.html": "/table"}
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def build_app(room: Room, wording: Mapping[str, str]) -> Starlette:
    api = _Api(room)
    files = [
        _fixed(_address_of_file(path), path.read_bytes(), media_type)
        for path in _PAGES.rglob("*")
        if (media_type := _MEDIA_TYPES.get(path.suffix))
    ]
    routes = [
        *files,
        _fixed("/wording.js", f"export default {json.dumps(wording)};".encode(), "text/javascript"),
        Route("/api/join", api.join, methods=["POST"]),
        Route("/api/seat", api.seat, methods=["POST"]),
        Route("/api/leave", api.leave, methods=["POST"]),
        Route("/api/tap/{kind}", api.tap, methods=["POST"]),
        Route("/api/state", api.state),
        Route("/api/events", api.events),
        Route("/api/qr.svg", api.qr),
        Route("/api/recap.html", api.recap),
    ]
    return Starlette(routes=routes, exception_handlers={RefusedError: _refuse})


def _address_of_file(path: Path) -> str:
    return _PAGE_PATHS.get(path.name, f"/{path.relative_to(_PAGES).as_posix()}")


def _fixed(path: str, content: bytes, media_type: str) -> Route:
    async def serve(_request: Request) -> Response:
        return Response(content, media_type=media_type)

    return Route(path, serve)


async def _refuse(_request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, RefusedError)
    return JSONResponse(refusal.body, refusal.status)


class _Api:
    """Every endpoint is a coroutine, which keeps it on the room's own thread."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._qr = room.invitation.qr_image

    async def join(self, request: Request) -> Response:
        code = (await _body(request)).get("code")
        response = JSONResponse({})
        if not self._room.guests.find(request.cookies.get(COOKIE, "")):
            token = self._room.admit(code, address_of(request.scope))
            # Lax, so that it is sent when a camera app opens the page.
            response.set_cookie(COOKIE, token, _COOKIE_SECONDS, httponly=True, samesite="lax")
        return response

    async def seat(self, request: Request) -> Response:
        body = await _body(request)
        self._room.claim(self._guest(request), body, address_of(request.scope))
        return JSONResponse({})

    async def leave(self, request: Request) -> Response:
        self._room.leave(self._guest(request))
        return JSONResponse({})

    async def tap(self, request: Request) -> Response:
        kind, body = request.path_params["kind"], await _body(request)
        require(kind in TAPS, "bad_request", HTTPStatus.NOT_FOUND)
        self._room.tap(self._guest(request), kind, body)
        return JSONResponse({})

    async def state(self, request: Request) -> Response:
        return JSONResponse(self._room.state(self._guest(request)))

    async def events(self, request: Request) -> Response:
        events = self._room.events(self._guest(request))
        return StreamingResponse(events, media_type="text/event-stream")

    async def qr(self, request: Request) -> Response:
        self._guest(request)  # the image holds the room code
        return Response(self._qr, media_type=_MEDIA_TYPES[".svg"])

    async def recap(self, request: Request) -> Response:
        self._guest(request)
        saved_as = {"Content-Disposition": 'attachment; filename="favorite-things.html"'}
        return HTMLResponse(self._room.recap(), headers=saved_as)

    def _guest(self, request: Request) -> Guest:
        if guest := self._room.guests.find(request.cookies.get(COOKIE, "")):
            return guest
        raise RefusedError("not_joined", HTTPStatus.UNAUTHORIZED)


async def _body(request: Request) -> Json:
    try:
        body = json.loads(await request.body())
    except (ValueError, RecursionError, ClientDisconnect):
        body = None
    if not isinstance(body, dict):
        raise RefusedError("bad_request", HTTPStatus.BAD_REQUEST)
    return body
