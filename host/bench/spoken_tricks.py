"""Whole tricks with all their talk, said by held-out synthetic voices as `(sound FILE)` lines."""

import logging
import tempfile
import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import soundfile

from host.bench.corpus import percent
from host.bench.noise import babble_behind_the_players
from host.bench.rig import PLAYER_DB, Rig, at_level
from host.bench.scenes import Result, Say, Try, play_trick
from host.dialogue.lines import Line
from host.language.sentence import Sentence
from host.session.loop import Session
from host.session.typed import Script
from host.session.voice.recordings import read_recording
from host.session.watcher import Watcher
from host.simulation.conversation import Conversation
from host.simulation.replay import Replay, open_replay
from host.simulation.room import Acoustics
from host.storage.scripts import Kind, ScriptLine
from host.storage.yaml_reader import read_mapping

_SPEEDS = (1.0, 0.9, 0.8)  # people slow down when they are not understood

_log = logging.getLogger(__name__)

Record = Callable[[str, float], Path]  # a line and its speed, to a recording of it


def measure_spoken_tricks(
    rig: Rig, path: Path, tricks: int | None = None
) -> dict[str, dict[str, object]]:
    """Each figure, in quiet and in babble, for all of a file's tricks or the first few."""
    scenes = read_mapping(path)["tricks"][:tricks]
    rooms = {"quiet": Acoustics(), "babble": Acoustics(background=babble_behind_the_players(rig))}
    settings = replace(rig.settings, voice="pyttsx3")  # the quickest, and nobody is listening
    figures = {}
    with tempfile.TemporaryDirectory(prefix="favhost-") as folder:
        record = _recorder(rig, Path(folder))
        for name, room in rooms.items():
            with open_replay(settings, rig.language, _log.debug, room, dictation=False) as replay:
                played = [play_trick(rig.language, s, _aloud(replay, record)) for s in scenes]
            figures[name] = _figures([[t for t in trick if not t.is_aside] for trick in played])
    return {row: {name: figures[name][row] for name in rooms} for row in figures["quiet"]}


def _recorder(rig: Rig, folder: Path) -> Record:
    unseen = rig.unseen_voices
    quick = [speak for name, speak in unseen.items() if not name.startswith("piper")]
    voices = [*unseen.values(), *quick]  # Piper's takes seconds over each line

    @cache
    def record(text: str, speed: float) -> Path:
        number = zlib.crc32(text.encode())
        clip = at_level(voices[number % len(voices)](text, speed), PLAYER_DB)
        soundfile.write(path := folder / f"{number}-{speed}.wav", clip.samples, clip.rate)
        return path

    return record


class _Spoken(Watcher):
    """Every line that the host began, even one that it broke off."""

    def __init__(self) -> None:
        self.lines: list[Line] = []

    def said(self, sentence: Sentence) -> None:
        if sentence.line and sentence.line not in self.lines:
            self.lines.append(sentence.line)


def _aloud(replay: Replay, record: Record) -> Say:
    tries: Counter[str] = Counter()

    def say(now: Conversation, text: str) -> Conversation:
        path = record(text, _SPEEDS[tries[text] % len(_SPEEDS)])
        tries[text] += 1
        line, spoken = ScriptLine(1, Kind.SOUND, str(path)), _Spoken()
        script = Script(
            now.language, lambda file: replay.playing(read_recording(file)), text, iter([line])
        )
        session = Session(now.language, replace(now.step, lines=()), script, [spoken])
        session.run()
        return replace(now, step=replace(session.step, lines=tuple(spoken.lines)))

    return say


def _figures(tricks: Sequence[Sequence[Try]]) -> dict[str, object]:
    tries = [one for trick in tricks for one in trick]
    for failure in (one for one in tries if one.result is not Result.RIGHT):
        _log.debug("%s", failure)
    moves = [one.result for one in tries if one.means != "talk"]
    remarks = [one.result for one in tries if one.means == "talk"]
    flows = [{one.result for one in trick} for trick in tricks]
    return {
        "tricks": len(tricks),
        "tricks with any wrong move": sum(Result.WRONG in flow for flow in flows),
        "tricks with no repeat, question or word to the talk": flows.count({Result.RIGHT}),
        "moves": len(moves),
        "moves taken at once (%)": percent(result is Result.RIGHT for result in moves),
        "remarks": len(remarks),
        "remarks that the host butted in on (%)": percent(r is not Result.RIGHT for r in remarks),
    }
