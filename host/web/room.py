"""The guests, their seats and what they are shown. All of it lives on the server's thread."""

import asyncio
import contextlib
import json
import secrets
from collections.abc import AsyncIterator, Callable
from http import HTTPStatus

from host.dialogue.actions import Action
from host.dialogue.meanings import Meaning
from host.language.language import Language
from host.rules.view import Phase
from host.session.watcher import Scene
from host.text import MAX_ITEM_LENGTH, MAX_NAME_LENGTH, MAX_THEME_LENGTH
from host.web import snapshot, taps
from host.web.address import Address
from host.web.allowance import Allowance
from host.web.announced import AnnouncedGame
from host.web.guests import Guest, GuestList
from host.web.keepsake import recap_html
from host.web.outbox import Outbox
from host.web.refusal import RefusedError, require
from host.web.seats import Seats
from host.web.snapshot import Json

MAX_WRONG_CODES = 5  # a minute, from one address
MAX_STREAMS_EACH = 4
HEARTBEAT_SECONDS = 10


class Room:
    def __init__(
        self,
        guests: GuestList,
        invitation: Address,
        post: Callable[[Meaning], None],
        language: Language,
    ) -> None:
        self.guests = guests
        self.invitation = invitation
        self.announced = AnnouncedGame(self._wake_streams)
        self._language = language
        self._outbox = Outbox(post, language)
        self._seats = Seats(guests, self._outbox)
        self._wrong_codes = Allowance(MAX_WRONG_CODES, together=4 * MAX_WRONG_CODES, seconds=60)
        self._claims = Allowance(each=20, together=60, seconds=60)  # the host answers each aloud
        self._streams: dict[asyncio.Event, Guest] = {}
        self._closed = False

    def show(self, scene: Scene) -> None:
        self._outbox.follow(scene)
        self._seats.follow(scene)
        self.announced.show(scene)

    def close(self) -> None:
        self._closed = True
        self.announced.catch_up()

    def admit(self, code: object, address: str) -> str:
        """A token for whoever knows the code. During a lock-out even the right one is refused."""
        require(self._wrong_codes.remains(address), "slow_down", HTTPStatus.TOO_MANY_REQUESTS)
        guess = code.strip().encode(errors="replace") if isinstance(code, str) else b""
        if not secrets.compare_digest(guess, self.guests.code.encode()):
            self._wrong_codes.use(address)
            raise RefusedError("wrong_code", HTTPStatus.FORBIDDEN)
        return self.guests.admit()

    def claim(self, guest: Guest, body: Json, address: str) -> None:
        require(self._claims.remains(address), "slow_down", HTTPStatus.TOO_MANY_REQUESTS)
        name = taps.text(body.get("name"), MAX_NAME_LENGTH)
        self._seats.claim(guest, name, self._scene, even_if_late=body.get("late") is True)
        self._claims.use(address)
        self._wake_streams()

    def leave(self, guest: Guest) -> None:
        self._seats.leave(guest)
        self._wake_streams()

    def tap(self, guest: Guest, kind: str, body: Json) -> None:
        if player := self._seats.of(guest):
            meaning = taps.TAPS[kind](self._scene, player, body)
        else:
            offered = self._offered(guest)
            require(kind == "button" and offered, "no_seat", HTTPStatus.FORBIDDEN)
            meaning = taps.pressed(self._scene, offered, body)
        # The button is the table's: two players who press it together mean it once.
        self._outbox.send(guest, meaning, control=(kind, None if kind == "button" else player))

    def recap(self) -> str:
        view = self.announced.view
        if not (view and view.phase is Phase.FINISHED):
            raise RefusedError("not_finished")
        return recap_html(view, self._language)

    def state(self, guest: Guest) -> Json:
        scene, player = self.announced.scene, self._seats.of(guest)
        return {
            "address": self.invitation.address,
            "code": self.invitation.code,
            "limits": {"name": MAX_NAME_LENGTH, "theme": MAX_THEME_LENGTH, "item": MAX_ITEM_LENGTH},
            "closed": self._closed,
            "game": snapshot.game(self.announced, self._seats.is_taken, self._language),
            "actions": snapshot.actions(self.announced, self._offered(guest), self._language),
            "you": snapshot.seat(scene, player) if scene and player else None,
            "left": self._seats.left(guest),
            "teaming": self._seats.teaming(guest),
            "refusal": guest.refusal,
            "captions": list(self.announced.captions),
            "beat": self.announced.beat,
        }

    async def events(self, guest: Guest) -> AsyncIterator[str]:
        """Each event is the whole state, so nothing queues for a slow or a returning guest."""
        changed = self._subscribe(guest)
        try:
            yield "retry: 1000\n\n"
            while changed in self._streams:
                changed.clear()
                last = self._closed
                yield f"data: {json.dumps(self.state(guest), separators=(',', ':'))}\n\n"
                if last:
                    return
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), HEARTBEAT_SECONDS)
        finally:
            self._streams.pop(changed, None)
            guest.streams -= 1

    def _offered(self, guest: Guest) -> list[Action]:
        scene, has_left = self.announced.scene, self._seats.left(guest) is not None
        return snapshot.open_to(scene, self._seats.of(guest), has_left) if scene else []

    def _subscribe(self, guest: Guest) -> asyncio.Event:
        own = [stream for stream, owner in self._streams.items() if owner is guest]
        if len(own) >= MAX_STREAMS_EACH:  # the oldest is likely a connection that the Wi-Fi dropped
            del self._streams[own[0]]
            own[0].set()
        changed = asyncio.Event()
        self._streams[changed] = guest
        guest.streams += 1
        self._seats.welcome_back()
        return changed

    def _wake_streams(self) -> None:
        for changed in self._streams:
            changed.set()

    @property
    def _scene(self) -> Scene:
        if not self.announced.scene:
            raise RefusedError("too_late")
        return self.announced.scene
