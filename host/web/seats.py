"""Which guest holds which seat, kept in step with the dialogue, which has the last word."""

import time
from collections.abc import Callable, Iterable

from host.dialogue.meanings import FreePhone, Meaning, TakePhone
from host.rules.cards import MAX_PLAYERS
from host.rules.view import Phase
from host.session.watcher import Scene
from host.text import identity
from host.web.guests import Guest, GuestList
from host.web.refusal import require

_CLAIM_SECONDS = 10  # for which a seat is kept while the dialogue has yet to grant it


class Seats:
    def __init__(self, guests: GuestList, post: Callable[[Meaning], None]) -> None:
        self._guests = guests
        self._post = post
        self._scene: Scene | None = None

    def of(self, guest: Guest) -> str | None:
        """The player that a guest may act for."""
        if not (scene := self._scene):
            return None
        return _among(scene.phones.intersection(scene.names), guest.seat)

    def is_taken(self, player: str) -> bool:
        """A seat left over from an earlier game is kept from nobody."""
        return any(self.of(guest) or _is_waiting(guest) for guest in self._claimants(player))

    def claim(self, guest: Guest, name: str, scene: Scene, even_if_late: bool) -> None:
        if guest in self._claimants(name) and self.is_taken(name):
            return
        require(not self.of(guest) and not _is_waiting(guest), "already_seated")
        require(not self.is_taken(name), "seat_taken")
        view, player = scene.view, _among(scene.names, name)
        if not player:
            require(view.phase is Phase.SEATING or even_if_late, "game_begun")
            people = {*view.players, *scene.waiting} - view.stand_ins
            require(len(people) < MAX_PLAYERS, "table_full")
            player = _among(view.scores, name)  # who had left
        for earlier in self._claimants(name):
            earlier.seat = None
        self._ask(guest, player or name)
        self._guests.save()

    def leave(self, guest: Guest) -> None:
        if player := self.of(guest):
            self._post(FreePhone(player))
        guest.seat = guest.asked_at = None
        self._guests.save()

    def follow(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        if before and before.game_number != scene.game_number:
            for guest in self._guests:
                guest.asked_at = None
        elif before and (lost := before.phones - scene.phones - set(before.unfinished)):
            renamed = scene.phones - before.phones - set(before.names)
            successor = min(renamed) if len(lost) == len(renamed) == 1 else None
            for guest in [guest for player in lost for guest in self._claimants(player)]:
                guest.seat, guest.asked_at = successor, None
            self._guests.save()
        for guest in filter(self.of, self._guests):
            guest.asked_at = None
        self.welcome_back()
        if before and before.moment != scene.moment and scene.view.phase is not Phase.SEATING:
            self._forget_absentees()

    def welcome_back(self) -> None:
        """Seat the phones of an earlier run: all of them in a resumed game, else those now here."""
        if not (scene := self._scene):
            return
        for guest in self._guests:
            player = _among(scene.names, guest.seat)
            unseated = player not in scene.phones and guest.asked_at is None
            offered = player in scene.unfinished and player not in scene.view.players
            if player and unseated and not offered and (guest.streams or scene.resumed):
                self._ask(guest, player)

    def _forget_absentees(self) -> None:
        """The game goes on without them, so they must not be waited for when it is resumed."""
        absent = [g for g in self._guests if g.seat and not self.of(g) and not _is_waiting(g)]
        for guest in absent:
            guest.seat = None
        if absent:
            self._guests.save()

    def _ask(self, guest: Guest, player: str) -> None:
        guest.seat, guest.asked_at = player, time.monotonic()
        if not self.of(guest):
            self._post(TakePhone(player))

    def _claimants(self, player: str) -> list[Guest]:
        return [guest for guest in self._guests if _among((player,), guest.seat)]


def _is_waiting(guest: Guest) -> bool:
    if guest.seat is None or guest.asked_at is None:
        return False
    return time.monotonic() - guest.asked_at < _CLAIM_SECONDS


def _among(players: Iterable[str], name: str | None) -> str | None:
    return next((p for p in players if name and identity(p) == identity(name)), None)
