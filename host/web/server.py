"""The phones, as the rest of the host sees them: a watcher with a server on its own thread."""

import asyncio
import contextlib
import socket
import threading
from collections.abc import Callable

import uvicorn

from host import folders
from host.dialogue.meanings import Meaning
from host.language.language import Language
from host.language.sentence import Sentence
from host.session.watcher import Scene, Watcher
from host.storage.settings import Settings
from host.web.address import Address, listen, reachable_host
from host.web.guard import HEADERS, Guard, GuardedConnection
from host.web.guests import GuestList
from host.web.room import Room
from host.web.routes import build_app
from host.web.wording import load_wording

__all__ = ["Address", "Phones"]

_CLOSING_SECONDS = 1


class Phones(Watcher):
    """Never waits for a client: news is handed to the server's thread, and taps to `post`."""

    def __init__(
        self, settings: Settings, post: Callable[[Meaning], None], language: Language
    ) -> None:
        self._settings = settings
        self._language = language
        self._post = post
        self._scene: Scene | None = None
        self._serving: _Serving | None = None

    def open(self) -> Address:
        """Start serving, unless that has been done."""
        if not self._serving:
            self._serving = _Serving(self._settings, self._post, self._language)
            if self._scene:
                self.show(self._scene)
        return self._serving.room.invitation

    @property
    def returning(self) -> frozenset[str]:
        """The seats that phones held when the host last ran."""
        return self._serving.returning if self._serving else frozenset()

    def close(self) -> None:
        serving, self._serving = self._serving, None
        if serving:
            serving.stop()

    def show(self, scene: Scene) -> None:
        self._scene = scene
        if serving := self._serving:
            serving.call(lambda: serving.room.show(scene))

    def said(self, sentence: Sentence) -> None:
        if serving := self._serving:
            serving.call(lambda: serving.room.announced.said(sentence))


class _Serving:
    def __init__(
        self, settings: Settings, post: Callable[[Meaning], None], language: Language
    ) -> None:
        wording = load_wording(settings.language)
        guests = GuestList(folders.saved_games().parent / "phones.json")
        listener = listen(settings.bind, settings.port, guests.port)
        bound, guests.port = listener.getsockname()[:2]
        guests.save()
        self.returning = frozenset(guest.seat for guest in guests if guest.seat)
        address = Address(reachable_host(bound), guests.port, guests.code)
        self.room = Room(guests, address, post, language)
        config = uvicorn.Config(
            Guard(build_app(self.room, wording), names=[settings.bind]),
            http=GuardedConnection,
            ws="none",
            lifespan="off",
            headers=HEADERS,
            server_header=False,
            proxy_headers=False,  # or a client could choose the address that limits count by
            log_config=None,
            log_level="error",  # a route's exceptions, and nothing that any client can cause
            access_log=False,
            timeout_graceful_shutdown=_CLOSING_SECONDS,
        )
        self._server = uvicorn.Server(config)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(
            target=self._serve, args=(listener,), name="phones", daemon=True
        )
        self._thread.start()

    def call(self, action: Callable[[], None]) -> None:
        with contextlib.suppress(RuntimeError):  # the loop has just closed
            self._loop.call_soon_threadsafe(action)

    def stop(self) -> None:
        self.call(self.room.close)
        self._server.should_exit = True
        self._thread.join(3 * _CLOSING_SECONDS)

    def _serve(self, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._server.serve([listener]))
        self.room.guests.save()  # the code is kept for a day from now
