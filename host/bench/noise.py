"""Whole games in difficult rooms, and ten minutes of talk between two tricks."""

import itertools
import random
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from host.audio.duplex import BLOCKS_A_SECOND, blocks
from host.audio.samples import SPEECH_RATE, Clip, Samples
from host.bench.corpus import phrases, recorded
from host.bench.rig import PLAYER_DB, Rig, at_level, milliseconds
from host.dialogue.expectation import Ask
from host.dialogue.policy import Verdict
from host.language.sentence import Sentence
from host.session.voice.recordings import read_recording
from host.session.watcher import Scene, Watcher
from host.simulation.games import Simulation, example_table
from host.simulation.room import Acoustics, SimulatedRoom

TALK_SECONDS = 600

_TALKERS = 6
_BABBLE_SECONDS = 20


def measure_rooms(rig: Rig) -> dict[str, dict[str, object]]:
    babble = babble_behind_the_players(rig)
    rooms = {
        "babble 10 dB below": (Acoustics(background=babble), 0),
        "babble and echo": (Acoustics(echo=0.5, background=babble), 0),
        "players 25 dB quieter": (Acoustics(), -25),
        "clipping microphone": (Acoustics(echo=0.5, microphone_gain=12), 0),
        "ringing room and echo": (Acoustics(echo=1, reverberation_seconds=0.6), 0),
    }
    games = {name: _game(rig, *room) for name, room in rooms.items()}
    strangers = replace(rig, player_voices=rig.unseen_voices)
    games["babble, held-out voices"] = _game(strangers, Acoustics(background=babble), 0)
    return games


def _game(rig: Rig, acoustics: Acoustics, louder_db: float) -> dict[str, object]:
    room = SimulatedRoom(acoustics)
    endings = _Endings(room)
    with rig.simulation(room) as simulation:
        game = simulation.play(
            example_table(), rig.players(PLAYER_DB + louder_db), watchers=[endings]
        )
    return {
        "right_result": not game.differences,
        "remarks": len(game.remarks),
        "second_tries": game.second_tries,
        "turn_end_ms_p50": milliseconds(endings.seconds, 50),
        "turn_end_ms_p95": milliseconds(endings.seconds, 95),
    }


class _Endings(Watcher):
    """How much of the room's time goes by before a turn is taken as over. Decoding adds to it."""

    def __init__(self, room: SimulatedRoom) -> None:
        self._room = room
        self.seconds: list[float] = []

    def heard(self, text: str, verdict: Verdict) -> None:
        if verdict is not Verdict.IGNORE:
            self.seconds.append((self._room.now - self._room.players_quiet_since) / BLOCKS_A_SECOND)


def babble_behind_the_players(rig: Rig) -> Clip:
    return at_level(_babble(rig), PLAYER_DB - 10)


def _babble(rig: Rig) -> Clip:
    if rig.corpus and (path := rig.corpus / "babble.flac").exists():
        return read_recording(path)
    talk = [clip.at(SPEECH_RATE).samples for clip in itertools.islice(_talk(rig), 4 * _TALKERS)]
    length = _BABBLE_SECONDS * SPEECH_RATE
    talkers = [np.resize(np.concatenate(talk[n::_TALKERS]), length) for n in range(_TALKERS)]
    return Clip(np.sum([np.roll(t, n * 5000) for n, t in enumerate(talkers)], axis=0), SPEECH_RATE)


def _talk(rig: Rig) -> Iterator[Clip]:
    """Endless remarks, some about the cards on the table, and every other one real if possible."""
    dice, lines = random.Random(0), phrases(rig.language)["talk"]
    items = [item for answers in example_table().answers[:3] for item in answers.items]
    samples = recorded(rig.corpus) if rig.corpus else []
    real = list({s.clip: None for s in samples if s.group.startswith("talk-sentence")})
    voices = [cache(speak) for speak in rig.players()]
    while True:
        yield dice.choice(voices)(dice.choice(lines).format(item=dice.choice(items)))
        if real:
            yield at_level(dice.choice(real), PLAYER_DB)


def measure_talk(rig: Rig, seconds: float = TALK_SECONDS) -> dict[str, object]:
    with rig.simulation(SimulatedRoom()) as simulation:
        chatter = _Chatter(simulation, _talk(rig), seconds)
        simulation.room.observers.append(chatter.observe)
        game = simulation.play(
            example_table(), rig.players(), watchers=[chatter], hold_back=lambda: chatter.under_way
        )
    return {
        "seconds": seconds,
        "remarks": chatter.remarks,
        "replies": list(chatter.replies),
        "moves": chatter.moves,
        "longest_backlog_ms": round(1000 * chatter.longest_backlog),
        "right_result": not game.differences,
    }


class _Chatter(Watcher):
    """Starts talking once the first trick is decided and the host has finished."""

    def __init__(self, simulation: Simulation, talk: Iterator[Clip], seconds: float) -> None:
        self._simulation, self._talk, self._blocks_left = simulation, talk, blocks(seconds)
        self._dice = random.Random(0)
        self._moment: int | None = None
        self._next_remark = 0
        self._backlog = self._last_block = 0.0
        self.remarks = self.moves = 0
        self.replies: Sequence[str] = ()
        self.longest_backlog = 0.0

    @property
    def under_way(self) -> bool:
        return self._moment is not None and self._blocks_left > 0

    def show(self, scene: Scene) -> None:
        if self.under_way:
            self.moves += scene.moment != self._moment
        if self.under_way or (scene.view.decided and scene.expectation.ask is Ask.NEXT):
            self._moment = scene.moment

    def said(self, sentence: Sentence) -> None:
        if self.under_way and self.remarks:
            self.replies = (*self.replies, sentence.text)

    def observe(self, _: Samples) -> None:
        room = self._simulation.room
        if not self.under_way or (self._simulation.console.speaking and not self.remarks):
            return
        if self.remarks:  # a microphone would have gone on delivering while the host worked
            behind = time.monotonic() - self._last_block - 1 / BLOCKS_A_SECOND
            self._backlog = max(0, self._backlog + behind)
            self.longest_backlog = max(self.longest_backlog, self._backlog)
        self._blocks_left -= 1
        if room.now >= self._next_remark and self._blocks_left > blocks(8):
            room.speak(next(self._talk))
            self._next_remark = room.players_quiet_since + blocks(self._dice.uniform(-0.3, 1.5))
            self.remarks += 1
        self._last_block = time.monotonic()
