"""favhost play: by voice, typed, or from a script."""

import argparse
import secrets
import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from host.cli.options import add_settings, settings_from
from host.cli.sounds import sounds_on_demand
from host.dialogue.company import Company
from host.dialogue.delivery import Delivery, Pace
from host.dialogue.handlers.evening import Plan
from host.errors import BadInputError, HostError
from host.language.language import Language
from host.rules.editions import EDITIONS
from host.service.launcher import Launcher
from host.service.stopping import Stopped, farewell, stop_on_sigterm
from host.session.display import open_display
from host.session.loop import Outcome
from host.session.result import ResultFile
from host.session.typed import Keyboard, Script
from host.storage.characters import load_characters, load_common_tastes
from host.storage.packs import load_packs
from host.storage.scripts import read_script
from host.storage.settings import Settings
from host.storage.tables import load_table

_INPUT_ENDED = 3
_SCRIPT_SEED = 0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--text", action="store_true", help="type instead of speaking")
    mode.add_argument("--script", metavar="FILE", help="read what is said from a file, or - ")
    mode.add_argument("--standby", action="store_true", help="wait for the wake phrase, for ever")
    parser.add_argument("--table", metavar="FILE", type=Path, help="players and their answers")
    parser.add_argument("--result", metavar="FILE", type=Path, help="write the result as JSON")
    parser.add_argument("--resume", action="store_true", help="carry on with the last game")
    parser.add_argument("--pack", action="append", help="a pack's name or path; may be repeated")
    parser.add_argument("--seed", type=int, help="makes shuffles and wordings repeat")
    add_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.standby and (arguments.table or arguments.resume):
        raise BadInputError("--standby hosts game after game, so it takes no --table or --resume")
    for source in filter(None, (arguments.table, arguments.script, *(arguments.pack or ()))):
        if arguments.result and Path(source).resolve() == arguments.result.resolve():
            raise BadInputError(f"--result would overwrite {source}")
    pace = Pace(arguments.pace) if arguments.pace else None
    settings = settings_from(argparse.Namespace(**vars(arguments) | {"pace": None}))
    if arguments.script is not None:
        settings = replace(
            settings, phones=bool(arguments.phones), keep_score=bool(arguments.keep_score)
        )
    language = Language.load(settings.language)
    plan = _plan(arguments, settings, language)
    result = ResultFile(arguments.result) if arguments.result else None
    launcher = Launcher(
        settings, language, plan, [result] if result else [], getattr(arguments, "game", None), pace
    )
    try:
        with stop_on_sigterm():
            outcome = _play(arguments, launcher)
    except Stopped as stopped:
        return stopped.status
    if result:
        result.check()
    if outcome is Outcome.INPUT_ENDED:
        print("favhost: the input ended before the game did", file=sys.stderr)
        return _INPUT_ENDED
    return 0


def _plan(arguments: argparse.Namespace, settings: Settings, language: Language) -> Plan:
    packs, chosen = load_packs(settings.language, arguments.pack or settings.packs)
    cast, live = load_characters(settings.language), arguments.script is None
    own = [each.name for each in cast if live and each.name not in language.stand_in_names]
    any_seed = _SCRIPT_SEED if arguments.script is not None else secrets.randbits(32)
    return Plan(
        seed=any_seed if arguments.seed is None else arguments.seed,
        edition=EDITIONS[settings.edition],
        table=load_table(arguments.table) if arguments.table else None,
        packs=packs,
        chosen=chosen,
        resume=arguments.resume,
        live=live,
        delivery=Delivery(pace=Pace(arguments.pace or Pace.FULL)),
        family=settings.family,
        host_name=settings.host_name,
        stand_in_names=(*own, *language.stand_in_names),
        practice=language.practice_hands,
        keep_score=settings.keep_score,
        company=Company(cast, load_common_tastes(settings.language), language.likeness),
    )


def _play(arguments: argparse.Namespace, launcher: Launcher) -> Outcome:
    if arguments.script is not None:
        name = "standard input" if arguments.script == "-" else arguments.script
        lines = read_script(arguments.script)
        with (
            closing(open_display(launcher.language)) as display,
            sounds_on_demand(launcher.settings, launcher.language, display.note) as sounds,
        ):
            script = Script(launcher.language, sounds, name, lines)
            # A script must do the same thing every time, whatever was played before it.
            return launcher.host(script, display, remember=arguments.resume)
    if arguments.text:
        return _typed(launcher)
    return _spoken(launcher, arguments.standby)


def _typed(launcher: Launcher) -> Outcome:
    with (
        closing(open_display(launcher.language, typed=sys.stdin.isatty())) as display,
        sounds_on_demand(launcher.settings, launcher.language, display.note) as sounds,
    ):
        keyboard = Keyboard(launcher.language, sounds, display.prompt, display.note)
        return launcher.host(keyboard, display)


def _spoken(launcher: Launcher, standby: bool) -> Outcome:
    from host.service.standby import stand_by
    from host.service.watchdog import Watchdog
    from host.session.voice.opening import NoSoundError, open_voice_console

    with ExitStack() as stack:
        display = stack.enter_context(closing(open_display(launcher.language)))
        watchdog = stack.enter_context(Watchdog())
        opening = open_voice_console(
            launcher.settings, launcher.language, display.note, standby, watchdog.heartbeat
        )
        try:
            console = stack.enter_context(opening)
        except NoSoundError as error:
            stack.close()
            return _offer_typing(launcher, error)
        with farewell(console, display):
            return (
                stand_by(launcher, console, display) if standby else launcher.host(console, display)
            )


def _offer_typing(launcher: Launcher, error: HostError) -> Outcome:
    if sys.stdin.isatty() and sys.stdout.isatty():
        print(error)
        print("Play by typing instead? [Y/n] ", end="", flush=True)
        answer = sys.stdin.readline()
        if answer and not answer.strip().lower().startswith("n"):
            return _typed(launcher)
    raise HostError(f"{error}\nWithout sound, try `favhost play --text` or `favhost demo`.")
