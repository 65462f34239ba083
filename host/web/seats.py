"""Which guest holds which seat, kept in step with the dialogue, which has the last word.

A guest keeps a person's name. That person may have a seat alone, share one in a team, wait for
one, or have left it and yet come back.
"""

import time
from collections.abc import Iterable

from host.dialogue.meanings import FreePhone, TakePhone
from host.rules.teams import members
from host.rules.view import Phase
from host.session.watcher import Scene
from host.text import identity
from host.web.guests import Guest, GuestList
from host.web.outbox import Outbox
from host.web.refusal import RefusedError, require

_CLAIM_SECONDS = 10  # for which a seat is kept while the dialogue has yet to grant it


class Seats:
    def __init__(self, guests: GuestList, outbox: Outbox) -> None:
        self._guests = guests
        self._outbox = outbox
        self._scene: Scene | None = None

    def of(self, guest: Guest) -> str | None:
        """The player that a guest may act for."""
        scene = self._scene
        return _seat_for(guest.seat, scene.phones.intersection(scene.names)) if scene else None

    def left(self, guest: Guest) -> str | None:
        scene = self._scene
        if not scene or self.of(guest):
            return None
        return _among((*scene.parted, *scene.view.left), guest.seat)

    def teaming(self, guest: Guest) -> str | None:
        """The name of a guest who came to a full table, while the host offers a team."""
        scene = self._scene
        return _among(scene.teaming, guest.seat) if scene and not self.of(guest) else None

    def is_taken(self, name: str) -> bool:
        """A seat left over from an earlier game is kept from nobody."""
        return any(map(self._has_a_place, self._claimants(name)))

    def claim(self, guest: Guest, name: str, scene: Scene, even_if_late: bool) -> None:
        if guest in self._claimants(name) and self._has_a_place(guest):
            return
        require(not self._has_a_place(guest), "already_seated")
        require(not self.is_taken(name), "seat_taken")
        seat = _seat_for(name, scene.names)
        require(seat or scene.view.phase is Phase.SEATING or even_if_late, "game_begun")
        name = _among((*scene.names, *members(seat or ""), *scene.view.scores), name) or name
        self._outbox.send(guest, TakePhone(name), control=(guest, name))
        if guest.seat in scene.parted and guest.seat != name:
            self.leave(guest)
        for earlier in self._claimants(name):
            earlier.seat = None
        guest.seat, guest.asked_at = name, time.monotonic()
        self._guests.save()

    def leave(self, guest: Guest) -> None:
        is_known = self.of(guest) or (self._scene and guest.seat in self._scene.parted)
        if guest.seat and is_known:
            self._outbox.post(FreePhone(guest.seat))
        guest.seat = guest.asked_at = None
        self._guests.save()

    def follow(self, scene: Scene) -> None:
        held = {guest: seat for guest in self._guests if (seat := self.of(guest))}
        teaming = [guest for guest in self._guests if self.teaming(guest)]
        before, self._scene = self._scene, scene
        if isinstance(scene.tapped, TakePhone):
            for guest in self._claimants(scene.tapped.player):
                guest.asked_at = None if scene.refusal or self.teaming(guest) else guest.asked_at
        for guest in teaming:
            if not (self.teaming(guest) or _seat_for(guest.seat, scene.names)):
                self.leave(guest)
                guest.refuse(RefusedError("table_full"))
        if before and before.game_number != scene.game_number:
            for guest in self._guests:
                guest.asked_at = None
        elif before and (scene.unfinished or not before.unfinished):
            self._follow_names(held, before, scene)
        for guest in filter(self.of, self._guests):
            guest.asked_at = None
        self.welcome_back()
        is_under_way = scene.view.phase is not Phase.SEATING and not scene.unfinished
        if before and before.moment != scene.moment and is_under_way:
            self._forget_absentees()

    def welcome_back(self) -> None:
        """Seat the phones of an earlier run: all of them in a resumed game, else those now here."""
        if not (scene := self._scene) or scene.unfinished:
            return
        for guest in self._guests:
            player = _seat_for(guest.seat, scene.names)
            unseated = player not in scene.phones and guest.asked_at is None
            if player and unseated and not self.left(guest) and (guest.streams or scene.resumed):
                guest.seat = name = _among((player, *members(player)), guest.seat) or player
                guest.asked_at = time.monotonic()
                self._outbox.post(TakePhone(name))

    def _follow_names(self, held: dict[Guest, str], before: Scene, scene: Scene) -> None:
        """A seat that is gone was freed, unless it has a new name."""
        lost = {g: seat for g, seat in held.items() if not (self.of(g) or self.left(g))}
        renamed = scene.phones - before.phones - set(before.names)
        successor = min(renamed) if len({*lost.values()}) == len(renamed) == 1 else None
        for guest, seat in lost.items():
            is_out_of_the_team = guest.seat != seat and {*members(successor or "")} < {
                *members(seat)
            }
            guest.seat, guest.asked_at = None if is_out_of_the_team else successor, None
        if lost:
            self._guests.save()

    def _forget_absentees(self) -> None:
        """The game goes on without them, so they must not be waited for when it is resumed."""
        absent = [g for g in self._guests if g.seat and not (self._has_a_place(g) or self.left(g))]
        for guest in absent:
            guest.seat = None
        if absent:
            self._guests.save()

    def _has_a_place(self, guest: Guest) -> bool:
        is_asking = (
            guest.asked_at is not None and time.monotonic() - guest.asked_at < _CLAIM_SECONDS
        )
        return bool(self.of(guest) or self.teaming(guest) or (guest.seat and is_asking))

    def _claimants(self, name: str) -> list[Guest]:
        """Those who go by this name, by a team's that has it, or by a member's of this team."""
        return [
            guest
            for guest in self._guests
            if guest.seat and (_seat_for(guest.seat, (name,)) or _seat_for(name, (guest.seat,)))
        ]


def _seat_for(name: str | None, seats: Iterable[str]) -> str | None:
    return next((seat for seat in seats if _among((seat, *members(seat)), name)), None)


def _among(players: Iterable[str], name: str | None) -> str | None:
    return next((p for p in players if name and identity(p) == identity(name)), None)
