"""`favhost demo`: synthetic players speak a whole game into the real recogniser."""

import argparse
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from host.audio.card import SoundCard
from host.audio.devices import NoSoundError
from host.audio.recorder import Recorder
from host.audio.samples import Samples
from host.catalog.store import ModelStore
from host.cli.options import add_settings, settings_from
from host.errors import BadFileError, HostError
from host.language.language import Language
from host.session.display import open_display
from host.session.result import ResultFile
from host.simulation.games import AudibleRoom, example_table, one_player, open_simulation
from host.simulation.intentions import BEGINNERS, Intentions
from host.simulation.manners import Manner
from host.simulation.players import voices_for_a_table
from host.simulation.room import SimulatedRoom
from host.simulation.voices import open_player_voices
from host.storage.settings import Settings
from host.storage.tables import load_table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--save", type=Path, metavar="FILE", help="write the game's sound as a WAV")
    parser.add_argument("--result", type=Path, metavar="FILE", help="write the result as JSON")
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--table", type=Path, metavar="FILE", help="the players and their answers")
    who.add_argument("--alone", action="store_true", help="one player, with two stand-ins")
    who.add_argument("--beginners", action="store_true", help="four new players, on paper")
    add_settings(parser, "engine", "voice", "pace", "models_dir")
    parser.add_argument("--seed", type=int, default=1, help="decides who plays what (default: 1)")


def run(arguments: argparse.Namespace) -> int:
    settings = replace(settings_from(arguments), record=None)
    language = Language.load(settings.language)
    table = load_table(arguments.table) if arguments.table else example_table()
    table = one_player() if arguments.alone else table
    table = BEGINNERS if arguments.beginners else table
    manner = Manner.CURIOUS if arguments.beginners else Manner.CHATTY
    # This refuses an unfinished table before anything is loaded.
    dictates = Intentions(table, arguments.seed).from_hello
    results = [ResultFile(arguments.result)] if arguments.result else []
    with ExitStack() as stack:
        display = stack.enter_context(closing(open_display(language)))
        recorder = (
            stack.enter_context(closing(Recorder(arguments.save))) if arguments.save else None
        )
        room = _room(settings, stack, display.note)
        if recorder:
            room.observers.append(lambda sound: _save(recorder, sound, arguments.save))
        player_voices = stack.enter_context(
            open_player_voices(ModelStore.of(settings), language.code)
        )
        simulation = stack.enter_context(
            open_simulation(settings, language, room, display.note, dictates)
        )
        language.warm_up()
        voices = voices_for_a_table(player_voices)
        game = simulation.play(
            table, voices, arguments.seed, watchers=[display, *results], manner=manner
        )
    for result in results:
        result.check()
    if game.differences:
        raise HostError("\n".join(["The result is not what was meant.", *game.differences]))
    print(
        f"The result is what the synthetic players meant. They spoke {len(game.remarks)} "
        f"times, {game.second_tries} of them to repeat or confirm."
    )
    return 0


def _room(settings: Settings, stack: ExitStack, note: Callable[[str], None]) -> SimulatedRoom:
    try:
        speaker = stack.enter_context(
            SoundCard(settings.input_device, settings.output_device, deaf=True)
        )
    except NoSoundError:
        note("No speaker was found, so the demo runs flat out. --save game.wav keeps its sound.")
        return SimulatedRoom()
    return AudibleRoom(speaker)


def _save(recorder: Recorder, sound: Samples, path: Path) -> None:
    try:
        recorder.write(sound)
    except OSError as error:
        raise BadFileError(path, None, f"cannot write the sound: {error.strerror}") from error
