"""Synthetic players, who speak a game into a simulated room and behave as people would."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from host.audio.duplex import blocks
from host.audio.samples import Clip, Samples
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.meanings import AddPlayers, Command, Dictate, Meaning, SayRanks
from host.language.language import Language
from host.language.sentence import Sentence
from host.session.watcher import Scene, Watcher
from host.simulation.intentions import Intentions
from host.simulation.manners import Manner, Wording
from host.simulation.programs import Speak
from host.simulation.room import SimulatedRoom

_THINKING = blocks(0.35)
_AFTER_A_REMARK = blocks(1.2)
_PATIENCE = blocks(2.5)  # with no reply, before saying it again
_TRIES_BEFORE_A_NEIGHBOR_HELPS = 3
_MOST_TRIES = 20
_MOST_REMARKS = 400  # a game of six takes under a hundred
_SPEEDS = (1.0, 0.9, 0.8, 0.95)  # people slow down when they are not understood

Kind = Literal["plain", "sentence", "chat"]


@dataclass(frozen=True)
class Remark:
    text: str
    clip: Clip
    expectation: Expectation
    began: int  # by the room's count of blocks
    tries: int  # how often this move had been tried before
    kind: Kind


class Players(Watcher):
    """They follow the game as a watcher. When they give up, the room's `read` raises EOFError."""

    def __init__(
        self,
        intentions: Intentions,
        voices: Sequence[Speak],
        language: Language,
        room: SimulatedRoom,
        host_is_speaking: Callable[[], bool],
        manner: Manner = Manner.TERSE,
    ) -> None:
        self.remarks: list[Remark] = []
        self.on_remark: Callable[[Remark], None] = lambda _: None
        self._intentions = intentions
        self._voices = voices
        self._language = language
        self._wording = Wording(language, manner)
        self._chatted_at: int | None = None
        self._room = room
        self._host_is_speaking = host_is_speaking
        self._scene: Scene | None = None
        self._trying: tuple[int, Meaning] | None = None
        self._tries = self._confirmations = 0
        self._spoken_to = False

    def said(self, sentence: Sentence) -> None:
        self._spoken_to = True

    def show(self, scene: Scene) -> None:
        self._scene = scene

    def observe(self, _: Samples) -> None:
        """To be called by the room with every block."""
        room, scene = self._room, self._scene
        # The soft cue that they were heard is no answer.
        answered = self._spoken_to and room.host_quiet_since > room.players_quiet_since
        quiet = room.now - max(room.host_quiet_since, room.players_quiet_since)
        chatted = self.remarks and self.remarks[-1].kind == "chat"
        wait = _THINKING if answered else _AFTER_A_REMARK if chatted else _PATIENCE
        if scene and quiet >= wait and not (scene.expectation.held or self._host_is_speaking()):
            self._speak(scene)

    def _speak(self, scene: Scene) -> None:
        move = self._intentions.next_move(scene)
        if self._trying != (scene.moment, move):
            self._trying, self._tries, self._confirmations = (scene.moment, move), 0, 0
        if self._tries >= _MOST_TRIES or len(self.remarks) >= _MOST_REMARKS:
            self._scene = None
            raise EOFError
        tries, players = self._tries, scene.view.players
        speaker = scene.view.turn or scene.dictating
        seat = players.index(speaker) if speaker else len(scene.view.decided)
        text, kind = self._words(move, scene, tries)
        self._tries += kind != "chat"
        seat = 0 if self._intentions.alone else (seat + (kind == "chat")) % max(1, len(players))
        voice = self._voices[(seat + tries // _TRIES_BEFORE_A_NEIGHBOR_HELPS) % len(self._voices)]
        clip = voice(text, _SPEEDS[tries % len(_SPEEDS)])
        remark = Remark(text, clip, scene.expectation, self._room.now, tries, kind)
        self._room.speak(clip)
        self._spoken_to = False
        self.remarks.append(remark)
        self.on_remark(remark)

    def _words(self, move: Meaning, scene: Scene, tries: int) -> tuple[str, Kind]:
        expectation, choices = scene.expectation, scene.expectation.choices
        if len(choices) == 1 and self._confirmations < 2 * (1 + tries // 4):
            self._confirmations += 1
            right = _amounts_to(choices[0], move) or (
                expectation.ask is Ask.REMATCH and choices[0] is Command.QUIT
            )
            return self._language.phrase(Command.YES if right else Command.NO), "plain"
        chatted_at, self._chatted_at = self._chatted_at, scene.moment
        if chatted_at != scene.moment and (chat := self._wording.chat(scene.view)):
            return chat, "chat"
        if not tries and (sentence := self._wording.sentence(move)):
            return sentence, "sentence"
        return self._wording.plain(move, tries), "plain"


def _amounts_to(offered: Meaning, meant: Meaning) -> bool:
    if isinstance(offered, SayRanks) and isinstance(meant, SayRanks):
        return [claim.rank for claim in offered.claims] == [claim.rank for claim in meant.claims]
    return offered == meant or (
        isinstance(meant, AddPlayers | Dictate) and type(offered) is type(meant)
    )


def voices_for_a_table(player_voices: Mapping[str, Speak]) -> list[Speak]:
    """The three most natural voices that need no download, or else the first three there are."""
    names = sorted(player_voices, key=lambda name: not name.startswith("flite"))
    return [player_voices[name] for name in names[:3]]
