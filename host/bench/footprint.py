"""Start-up time, memory and idle processor time, each in a process of its own."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from multiprocessing.connection import Connection

from host.audio.card import SoundCard
from host.audio.devices import NoSoundError
from host.audio.duplex import Duplex
from host.bench.rig import Rig
from host.bench.usage import usage, workers
from host.catalog.store import ModelStore
from host.dialogue import manager
from host.dialogue.handlers.evening import Plan
from host.errors import HostError
from host.language.language import Language
from host.language.sentence import Sentence
from host.rules.editions import EDITIONS
from host.session.loop import Session
from host.session.voice.opening import open_voice_console
from host.session.watcher import Watcher
from host.simulation.games import example_table, one_player
from host.simulation.manners import Manner
from host.simulation.room import SimulatedRoom
from host.simulation.voices import open_player_voices
from host.storage.packs import load_packs
from host.storage.settings import Settings
from host.worker import Worker, WorkerLostError

_STARTS = 3
_IDLE_SECONDS = 8
_MOST_SETTLING_SECONDS = 60
_PATIENCE_SECONDS = 1800


def measure_footprint(rig: Rig) -> dict[str, object]:
    try:
        memory, of_recogniser = _peak_memory(rig.settings, paper=False)
        on_paper, _ = _peak_memory(rig.settings, paper=True)
        starts = [_start(rig.settings, idle=run == _STARTS - 1) for run in range(_STARTS)]
    except WorkerLostError as error:
        raise HostError(
            f"The host under measurement failed: {error}. Try `favhost demo`."
        ) from error
    _, real_device, idle_share = starts[-1]
    return {
        "first_word_ms": round(1000 * statistics.median(seconds for seconds, _, _ in starts)),
        "script_start_ms": round(1000 * statistics.median(_script_start() for _ in range(_STARTS))),
        "idle_cpu_percent": round(100 * idle_share, 1),
        "peak_memory_mb": round(memory),
        "of_which_recogniser_mb": round(of_recogniser),
        "paper_game_peak_memory_mb": round(on_paper),
        "sound": "sound card" if real_device else "simulated",
    }


def _peak_memory(settings: Settings, paper: bool) -> tuple[float, float]:
    """Of all the host's processes, and of the recogniser's alone."""
    with closing(Worker("bench", _play_a_game, settings, paper)) as worker:
        whole, of_recogniser = worker.receive(_PATIENCE_SECONDS)
        return whole, of_recogniser


def _start(settings: Settings, idle: bool) -> tuple[float, bool, float]:
    began = time.monotonic()
    with closing(Worker("bench", _greet_and_wait, settings)) as worker:
        pid, real_device = worker.receive(_PATIENCE_SECONDS)
        return time.monotonic() - began, real_device, _idle_share(pid) if idle else 0.0


def _idle_share(pid: int) -> float:
    def share(seconds: float) -> float:
        before = usage(pid).cpu_seconds
        time.sleep(seconds)
        return (usage(pid).cpu_seconds - before) / seconds

    for _ in range(_MOST_SETTLING_SECONDS // 2):  # loading models and rendering replies ahead
        if share(2) < 0.3:
            break
    time.sleep(3)  # and the rest of the greeting
    return share(_IDLE_SECONDS)


def _script_start() -> float:
    with tempfile.TemporaryDirectory() as folder:
        began = time.monotonic()
        with subprocess.Popen(
            [sys.executable, "-m", "host", "play", "--script", "-"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "XDG_STATE_HOME": folder},
        ) as process:
            assert process.stdout
            process.stdout.readline()
            return time.monotonic() - began


class _FirstWord(Watcher):
    def __init__(self, connection: Connection, real_device: bool) -> None:
        self._connection, self._real_device = connection, real_device

    def said(self, sentence: Sentence) -> None:
        self._connection.send((os.getpid(), self._real_device))


def _greet_and_wait(connection: Connection, settings: Settings) -> None:
    """What `favhost play` does, but with no saved game, and with a simulated room if need be."""
    language = Language.load(settings.language)
    packs, _ = load_packs(language.code, ())
    device: Duplex
    try:
        device = SoundCard(settings.input_device, settings.output_device)
    except NoSoundError:
        device = SimulatedRoom(live=True)
    opening = manager.start(Plan(0, EDITIONS[settings.edition], packs=packs))
    with open_voice_console(settings, language, lambda _: None, device=device) as console:
        watcher = _FirstWord(connection, isinstance(device, SoundCard))
        Session(language, opening, console, [watcher]).run()


def _play_a_game(connection: Connection, settings: Settings, paper: bool) -> None:
    """On paper, a name and the cards are dictated, which takes the larger model too."""
    language = Language.load(settings.language)
    with ExitStack() as stack:
        player_voices = stack.enter_context(
            open_player_voices(ModelStore.of(settings), language.code)
        )
        rig = Rig(settings, language, player_voices)
        simulation = stack.enter_context(rig.simulation(SimulatedRoom(), dictation=paper))
        simulation.play(
            one_player() if paper else example_table(), rig.players(), manner=Manner.CHATTY
        )
        hearing = sum(usage(pid).peak_memory_mb for pid in workers(os.getpid(), "recogniser"))
        connection.send((usage(os.getpid()).peak_memory_mb, hearing))
