"""Being told to stop. The journal is always up to date, so all that is left is to say so."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from host.dialogue.lines import Line
from host.session.watcher import Watcher

if TYPE_CHECKING:
    from host.session.voice.console import VoiceConsole

_FAREWELL_SECONDS = 4


class Stopped(BaseException):
    """Like KeyboardInterrupt, it must pass through any `except Exception`."""

    status = 128 + signal.SIGTERM


@contextmanager
def stop_on_sigterm() -> Iterator[None]:
    def stop(*_: object) -> None:
        raise Stopped

    before = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


@contextmanager
def farewell(console: "VoiceConsole", display: Watcher) -> Iterator[None]:
    try:
        yield
    except Stopped:
        # A second signal ends the farewell, whatever state the sound is in.
        again = threading.Timer(_FAREWELL_SECONDS, os.kill, [os.getpid(), signal.SIGTERM])
        again.start()
        try:
            console.announce(Line("goodbye.stopped"), display.said)
        finally:
            again.cancel()
        raise
