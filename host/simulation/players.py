"""Synthetic players, who speak a game into a simulated room and behave as people would."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from host.audio.duplex import blocks
from host.audio.samples import Clip, Samples
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.lines import line
from host.dialogue.meanings import CardRef, Command, Meaning, SayRanks
from host.language.language import Language
from host.session.watcher import Scene, Watcher
from host.simulation.intentions import Intentions
from host.simulation.programs import Speak
from host.simulation.room import SimulatedRoom

_THINKING = blocks(0.35)
_PATIENCE = blocks(2.5)  # with no reply, before saying it again
_TRIES_BEFORE_A_NEIGHBOR_HELPS = 3
_MOST_TRIES = 20
_MOST_REMARKS = 400  # a game of six takes under a hundred
_SPEEDS = (1.0, 0.9, 0.8, 0.95)  # people slow down when they are not understood


@dataclass(frozen=True)
class Remark:
    player: str
    text: str
    clip: Clip
    expectation: Expectation
    began: int  # by the room's count of blocks
    tries: int  # how often this move had been tried before


class Players(Watcher):
    """They follow the game as a watcher. When they give up, the room's `read` raises EOFError."""

    def __init__(
        self,
        intentions: Intentions,
        voices: Sequence[Speak],
        language: Language,
        room: SimulatedRoom,
        host_is_speaking: Callable[[], bool],
    ) -> None:
        self.remarks: list[Remark] = []
        self.on_remark: Callable[[Remark], None] = lambda _: None
        self._intentions = intentions
        self._voices = voices
        self._language = language
        self._room = room
        self._host_is_speaking = host_is_speaking
        self._scene: Scene | None = None
        self._trying: tuple[int, Meaning] | None = None
        self._tries = self._confirmations = 0

    def show(self, scene: Scene) -> None:
        self._scene = scene

    def observe(self, _: Samples) -> None:
        """To be called by the room with every block."""
        room, scene = self._room, self._scene
        answered = room.host_quiet_since > room.players_quiet_since
        quiet = room.now - max(room.host_quiet_since, room.players_quiet_since)
        wait = _THINKING if answered else _PATIENCE
        if scene and quiet >= wait and not self._host_is_speaking():
            self._speak(scene)

    def _speak(self, scene: Scene) -> None:
        move = self._intentions.next_move(scene)
        if self._trying != (scene.moment, move):
            self._trying, self._tries, self._confirmations = (scene.moment, move), 0, 0
        if self._tries >= _MOST_TRIES or len(self.remarks) >= _MOST_REMARKS:
            self._scene = None
            raise EOFError
        tries, players = self._tries, scene.view.players
        self._tries += 1
        seat = players.index(scene.view.turn) if scene.view.turn else len(scene.view.decided)
        seat = (seat + tries // _TRIES_BEFORE_A_NEIGHBOR_HELPS) % len(players)
        text = self._words(move, scene.expectation, tries)
        clip = self._voices[seat % len(self._voices)](text, _SPEEDS[tries % len(_SPEEDS)])
        remark = Remark(players[seat], text, clip, scene.expectation, self._room.now, tries)
        self._room.speak(clip)
        self.remarks.append(remark)
        self.on_remark(remark)

    def _words(self, move: Meaning, expectation: Expectation, tries: int) -> str:
        choices = expectation.choices
        if len(choices) == 1 and self._confirmations < 2 * (1 + tries // 4):
            self._confirmations += 1
            right = _amounts_to(choices[0], move) or (
                expectation.ask is Ask.REMATCH and choices[0] is Command.QUIT
            )
            return self._language.phrase(Command.YES if right else Command.NO)
        if isinstance(move, SayRanks) and (card := move.claims[0].card):
            return self._correction(card, move, tries)
        return self._language.phrase(move, tries)

    def _correction(self, card: CardRef, move: SayRanks, tries: int) -> str:
        subject = card.holder if tries % 3 == 2 else card.item
        said = line("card.ranked", item=subject, rank=self._language.phrase(move))
        return self._language.prompts.text(said)


def _amounts_to(offered: Meaning, meant: Meaning) -> bool:
    if isinstance(offered, SayRanks) and isinstance(meant, SayRanks):
        return [claim.rank for claim in offered.claims] == [claim.rank for claim in meant.claims]
    return offered == meant


def voices_for_a_table(player_voices: Mapping[str, Speak]) -> list[Speak]:
    """The three most natural voices that need no download, or else the first three there are."""
    names = sorted(player_voices, key=lambda name: not name.startswith("flite"))
    return [player_voices[name] for name in names[:3]]
