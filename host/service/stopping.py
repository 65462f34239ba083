"""Being told to stop. The journal is always up to date, so all that is left is to say so."""

import signal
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

    before = {number: signal.signal(number, stop) for number in (signal.SIGTERM, signal.SIGALRM)}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def farewell(console: "VoiceConsole", display: Watcher) -> Iterator[None]:
    try:
        yield
    except Stopped:
        signal.alarm(_FAREWELL_SECONDS)  # whatever state the sound is in
        try:
            console.announce(Line("goodbye.stopped"), display.said)
        finally:
            signal.alarm(0)
        raise
