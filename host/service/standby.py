"""Between games: waiting for the wake phrase."""

import secrets
import threading
from dataclasses import replace
from typing import NoReturn

from host.dialogue.lines import line
from host.service.launcher import Launcher
from host.session.voice.console import VoiceConsole
from host.session.watcher import Watcher


def stand_by(launcher: Launcher, console: VoiceConsole, display: Watcher) -> NoReturn:
    """Host game after game. An unfinished one is saved, and offered to whoever wakes the host."""
    phrase = launcher.settings.wake_phrase or launcher.language.wake_phrase
    deserted_after = launcher.settings.standby_minutes * 60
    while True:
        console.announce(line("standby", phrase=phrase), display.said)
        console.wait_for_wake(threading.Event())
        launcher.host(console, display, deserted_after=deserted_after)
        launcher = replace(launcher, plan=replace(launcher.plan, seed=secrets.randbits(32)))
