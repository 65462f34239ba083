"""systemd's watchdog. Outside a service there is nobody to tell, and this does nothing."""

import os
import threading
from typing import Self

from host.portability import tell_systemd

_STARTING_BEAT_SECONDS = 5.0


class Watchdog:
    """Beats by itself while models download, and from then on only when the sound loop does."""

    def __init__(self) -> None:
        # Taken out of the environment, so that no worker process can speak for the service.
        address = os.environ.pop("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._running = threading.Event()

    def __enter__(self) -> Self:
        if self._address:
            self._notify("READY=1")
            threading.Thread(target=self._beat_while_starting, name="watchdog", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.set()
        self._notify("STOPPING=1")

    def heartbeat(self) -> None:
        self._running.set()
        self._notify("WATCHDOG=1")

    def _beat_while_starting(self) -> None:
        while not self._running.wait(_STARTING_BEAT_SECONDS):
            self._notify("WATCHDOG=1")

    def _notify(self, message: str) -> None:
        if self._address:
            tell_systemd(self._address, message.encode())
