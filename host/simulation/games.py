"""The real host in a simulated room, with synthetic players round the table."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from host import folders
from host.audio.duplex import BLOCKS_A_SECOND, Duplex, SoundLostError
from host.audio.samples import Clip
from host.dialogue import manager
from host.dialogue.delivery import Delivery, Pace
from host.dialogue.handlers.evening import Plan
from host.dialogue.lines import Line
from host.dialogue.material import Pack, Table
from host.language.language import Language
from host.rules.cards import HAND_SIZE
from host.rules.editions import EDITIONS
from host.session.loop import Session
from host.session.saving import Saver
from host.session.voice.console import VoiceConsole
from host.session.voice.opening import open_voice_console
from host.session.watcher import Watcher
from host.simulation.intentions import Intentions
from host.simulation.manners import Manner
from host.simulation.players import Players, Remark
from host.simulation.programs import Speak
from host.simulation.room import SimulatedRoom
from host.storage.packs import load_packs
from host.storage.settings import Settings
from host.storage.tables import load_table


def example_table() -> Table:
    return load_table(folders.shipped("examples") / "table.yaml")


def one_player() -> Table:
    return Table(example_table().players[:1])


def _answered_packs(language: Language) -> list[Pack]:
    """Synthetic players dictate a theme's examples, so they need a whole hand of them."""
    return [
        replace(pack, themes=tuple(t for t in pack.themes if len(t.examples) >= HAND_SIZE))
        for pack in load_packs(language.code, ())[0]
    ]


@dataclass(frozen=True)
class SimulatedGame:
    differences: Sequence[str]  # between the result and what the players meant
    remarks: Sequence[Remark]
    seconds: float  # that it would have taken at a table

    @property
    def second_tries(self) -> int:
        return sum(remark.tries > 0 and remark.kind != "chat" for remark in self.remarks)


@dataclass(frozen=True)
class Simulation:
    settings: Settings
    language: Language
    room: SimulatedRoom
    console: VoiceConsole

    def session(
        self, table: Table, seed: int, watchers: Sequence[Watcher], saver: Saver | None = None
    ) -> Session:
        from_hello = Intentions(table, seed).from_hello
        plan = Plan(
            seed,
            EDITIONS[self.settings.edition],
            None if from_hello else table,
            _answered_packs(self.language) if from_hello else (),
            live=True,
            delivery=Delivery(pace=Pace(self.settings.pace)),
            stand_in_names=self.language.stand_in_names,
            practice=self.language.practice_hands,
        )
        opening = manager.start(plan)
        return Session(self.language, opening, self.console, watchers, saver)

    def warm_up(self) -> None:
        """Return once the models have loaded."""
        self.console.announce(Line("listening"), lambda _: None)
        self.language.warm_up()

    def play(
        self,
        table: Table,
        voices: Sequence[Speak],
        seed: int = 0,
        *,
        watchers: Sequence[Watcher] = (),
        manner: Manner = Manner.TERSE,
        saver: Saver | None = None,
        hold_back: Callable[[], bool] = lambda: False,
        on_remark: Callable[[Remark], None] = lambda _: None,
    ) -> SimulatedGame:
        """One whole game. The players wait while the host speaks, and while `hold_back` is true."""
        intentions, began = Intentions(table, seed), self.room.now
        players = Players(
            intentions,
            voices,
            self.language,
            self.room,
            lambda: self.console.speaking or hold_back(),
            manner,
        )
        players.on_remark = on_remark
        session = self.session(table, seed, [players, *watchers], saver)
        self.room.observers.append(players.observe)
        try:
            session.run()
        finally:
            self.room.observers.remove(players.observe)
        seconds = (self.room.now - began) / BLOCKS_A_SECOND
        return SimulatedGame(intentions.differences(session.scene.view), players.remarks, seconds)


@contextmanager
def open_simulation(
    settings: Settings,
    language: Language,
    room: SimulatedRoom,
    notify: Callable[[str], None] = lambda _: None,
    dictation: bool = False,
) -> Iterator[Simulation]:
    with open_voice_console(
        settings, language, notify, device=room, dictation=dictation
    ) as console:
        yield Simulation(settings, language, room, console)


class AudibleRoom(SimulatedRoom):
    """A simulated room that keeps to the clock, and is played through a real speaker."""

    def __init__(self, speaker: Duplex) -> None:
        super().__init__(live=True)
        self._speaker = speaker

    def speak(self, clip: Clip) -> None:
        super().speak(clip)
        self._sound(clip)

    def play(self, cue: int, clip: Clip) -> None:
        super().play(cue, clip)
        self._sound(clip)

    def _sound(self, clip: Clip) -> None:
        with contextlib.suppress(SoundLostError):  # the game can be finished in silence
            self._speaker.play(1, clip)
