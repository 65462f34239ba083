"""Recordings played to the real host in a simulated room, where time runs flat out."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Self

from host.audio.duplex import blocks
from host.audio.samples import Clip
from host.dialogue.events import Heard, Silence
from host.dialogue.lines import Line
from host.language.language import Language
from host.session.console import Turn
from host.session.voice.console import VoiceConsole
from host.session.voice.opening import open_voice_console
from host.simulation.room import Acoustics, SimulatedRoom
from host.storage.settings import Settings

_AFTERWARDS = blocks(0.8)  # for the last word to be noticed, and for its breath to be over
_LINES_TO_LEARN_THE_ROOM = 8


class Replay:
    """A console whose input ends when the recording has, and the host has had its say."""

    def __init__(self, room: SimulatedRoom, console: VoiceConsole) -> None:
        self._room, self._console = room, console

    def playing(self, clip: Clip) -> Self:
        if not self._room.acoustics.background:  # so the recording brings its own
            self._console.turn_taking.forget_the_noise()
        self._room.speak(clip)
        return self

    def say(self, turn: Turn) -> None:
        self._console.say(turn)

    def listen(self, turn: Turn, interrupt: threading.Event) -> Heard | Silence | None:
        event = self._console.listen(turn, interrupt, until=self._is_over)
        if event is None and self._is_over():
            raise EOFError
        return event

    def finish(self) -> None:
        self._console.finish()

    def _is_over(self) -> bool:
        busy = self._console.speaking or self._console.turn_taking.someone_speaking
        return not busy and self._room.now >= self._room.players_quiet_since + _AFTERWARDS


@contextmanager
def open_replay(
    settings: Settings,
    language: Language,
    notify: Callable[[str], None],
    acoustics: Acoustics | None = None,
    dictation: bool = True,
) -> Iterator[Replay]:
    room, settings = SimulatedRoom(acoustics), replace(settings, record=None)
    with open_voice_console(
        settings, language, notify, device=room, dictation=dictation
    ) as console:
        # At a table, the greeting would have shown the host that it can listen while it speaks.
        for _ in range(_LINES_TO_LEARN_THE_ROOM):
            if not console.turn_taking.guard.interruptible:
                console.announce(Line("listening"), lambda _: None)
        yield Replay(room, console)
