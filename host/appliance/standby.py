"""Between games: waiting for the wake phrase."""

import secrets
import threading
from dataclasses import replace
from typing import NoReturn

from host.appliance.party import Party
from host.dialogue.lines import line
from host.session.watcher import Watcher
from host.spoken.console import VoiceConsole


def stand_by(party: Party, console: VoiceConsole, display: Watcher) -> NoReturn:
    """Host game after game. An unfinished one is saved, and offered to whoever wakes the host."""
    phrase = party.settings.wake_phrase or party.language.wake_phrase
    deserted_after = party.settings.standby_minutes * 60
    while True:
        console.announce(line("standby", phrase=phrase), display.said)
        console.wait_for_wake(threading.Event())
        party.host(console, display, deserted_after=deserted_after)
        party = replace(party, plan=replace(party.plan, seed=secrets.randbits(32)))
