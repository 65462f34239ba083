"""The room code, and the devices that have given it. Both outlast a restart of the host."""

import contextlib
import hashlib
import json
import os
import re
import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from host.storage.settings import PORTS
from host.web.refusal import RefusedError

CODE_DIGITS = 4
MAX_GUESTS = 64
KEPT_SECONDS = 24 * 60 * 60  # since the last use; another day's party gets another code


@dataclass(eq=False)
class Guest:
    """One browser: a phone, or a table screen, which takes no seat."""

    seat: str | None = None
    asked_at: float | None = None  # when the dialogue was told of this seat, if it has been
    streams: int = 0
    refusal: dict[str, int | str] | None = None  # the last that came after its request's reply

    def refuse(self, refusal: RefusedError) -> None:
        self.refusal = {**refusal.body, "number": time.time_ns() // 1000}


class GuestList:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._guests: dict[str, Guest] = {}  # by the hash of the token, which only the guest has
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self.port = 0
        # Without the file, players only have to join again.
        with contextlib.suppress(OSError, ValueError, RecursionError):
            if time.time() - path.stat().st_mtime < KEPT_SECONDS:
                self._restore(json.loads(path.read_bytes()))

    def __iter__(self) -> Iterator[Guest]:
        return iter(self._guests.values())

    def find(self, token: str) -> Guest | None:
        return self._guests.get(_hash(token))

    def admit(self) -> str:
        """A new guest's token. When the list is full, the guest who needs it least makes room."""
        if len(self._guests) >= MAX_GUESTS:
            need = {key: (bool(g.seat), bool(g.streams)) for key, g in self._guests.items()}
            del self._guests[min(need, key=need.__getitem__)]
        token = secrets.token_urlsafe(32)
        self._guests[_hash(token)] = Guest()
        self.save()
        return token

    def save(self) -> None:
        seats = {key: guest.seat for key, guest in self._guests.items()}
        record = {"code": self.code, "port": self.port, "seats": seats}
        staged = self._path.with_suffix(".new")
        with contextlib.suppress(OSError):  # the journal warns of a full disk; play goes on
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with open(staged, "w", encoding="utf-8", opener=_owner_only) as file:
                json.dump(record, file)
                file.flush()
                os.fsync(file.fileno())
            staged.replace(self._path)

    def _restore(self, record: object) -> None:
        match record:
            case {"code": str(code), "port": int(port), "seats": dict(seats)} if (
                re.fullmatch("[0-9]" * CODE_DIGITS, code)
                and port in PORTS
                and all(isinstance(seat, str | None) for seat in seats.values())
            ):
                self.code, self.port = code, port
                self._guests = {key: Guest(seat) for key, seat in seats.items()}


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def _owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
