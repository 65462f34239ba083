"""`favhost hear`: what the host would make of recordings, one JSON line a file."""

import argparse
import json
import sys
import time
from functools import partial
from pathlib import Path

from host.cli.options import add_settings, settings_from
from host.cli.sounds import sounds_on_demand
from host.dialogue import manager
from host.dialogue.delivery import Delivery, Pace
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.handlers.evening import Plan
from host.dialogue.policy import decision_on
from host.errors import BadFileError, BadInputError
from host.language.language import Language
from host.recognition.recogniser import Recogniser, open_recogniser
from host.rules.editions import EDITIONS
from host.session.loop import Session
from host.session.typed import Script
from host.session.voice.recordings import hear_clip, read_recording
from host.simulation.conversation import Conversation
from host.storage.packs import load_packs
from host.storage.scripts import read_script
from host.storage.settings import Settings
from host.storage.tables import load_table
from host.text import MAX_ITEM_LENGTH, identity, tidy


def add_arguments(parser: argparse.ArgumentParser) -> None:
    moment = parser.add_mutually_exclusive_group(required=True)
    moment.add_argument("--ask", choices=("card", "rank"), help="what was asked for")
    moment.add_argument("--after", metavar="SCRIPT", help="or the moment that a script leads to")
    parser.add_argument("--table", metavar="FILE", type=Path, help="for the script's game")
    parser.add_argument("--seed", type=int, default=0, help="for the script's game (default: 0)")
    parser.add_argument(
        "--item", action="append", default=[], help="a card in the hand; once for each card"
    )
    add_settings(parser, "engine", "language", "edition", "pace", "models_dir")
    parser.add_argument("files", nargs="+", metavar="FILE", help="a WAV or FLAC recording")


def run(arguments: argparse.Namespace) -> int:
    if arguments.item if arguments.after else arguments.table:
        raise BadInputError("--item goes with --ask, and --table with --after.")
    settings = settings_from(arguments)
    language = Language.load(settings.language)
    moment = _after_script(arguments, settings, language) if arguments.after else None
    expectation = moment.step.expectation if moment else _expectation(arguments.ask, arguments.item)
    dictation = expectation.ask not in (Ask.CARD, Ask.RANK, Ask.NEXT)
    status = 0
    with open_recogniser(settings, lambda told: _warn(told.message), dictation) as recogniser:
        language.warm_up()
        recogniser.wait_ready()
        for file in arguments.files:
            try:
                print(
                    json.dumps(_report(file, recogniser, language, expectation, moment)), flush=True
                )
            except BadFileError as error:  # one bad file does not cost the rest their turn
                _warn(tidy(str(error)))
                status = error.status
    return status


def _after_script(
    arguments: argparse.Namespace, settings: Settings, language: Language
) -> Conversation:
    """As `play --script` would get there, but nothing is shown or saved."""
    packs, chosen = load_packs(settings.language, settings.packs)
    plan = Plan(
        arguments.seed,
        EDITIONS[settings.edition],
        load_table(arguments.table) if arguments.table else None,
        packs,
        chosen,
        delivery=Delivery(pace=Pace(arguments.pace or Pace.FULL)),
        host_name=settings.host_name,
        stand_in_names=language.stand_in_names,
    )
    with sounds_on_demand(settings, language, partial(print, file=sys.stderr)) as sounds:
        script = Script(language, sounds, arguments.after, read_script(arguments.after))
        session = Session(language, manager.start(plan), script)
        session.run()
    if session.step.over:
        raise BadFileError(arguments.after, None, "ends the evening, so the host is not listening")
    return Conversation(language, session.step)


def _expectation(ask: str, items: list[str]) -> Expectation:
    if ask == "rank":
        return Expectation.for_rank()
    if not items:
        raise BadInputError("--ask card needs the hand: give --item once for each card.")
    for place, item in enumerate(items):
        if not 0 < len(tidy(item)) <= MAX_ITEM_LENGTH:
            raise BadInputError(f"--item {place + 1} needs 1 to {MAX_ITEM_LENGTH} characters.")
        if identity(item) in map(identity, items[:place]):
            raise BadInputError(f"--item {item!r} is in the hand twice.")
    return Expectation.for_card(items)


def _report(
    file: str,
    recogniser: Recogniser,
    language: Language,
    expectation: Expectation,
    moment: Conversation | None,
) -> object:
    clip = read_recording(Path(file))
    began = time.perf_counter()
    heard = hear_clip(recogniser, language, clip, expectation)
    decision = decision_on(heard, expectation)
    return {
        "file": file,
        "heard": heard.text,
        "verdict": decision.verdict.name.lower(),
        "value": decision.value,
        "ms": round(1000 * (time.perf_counter() - began)),
    } | ({"reply": moment.given(heard).reply} if moment else {})


def _warn(message: str) -> None:
    print("favhost:", message, file=sys.stderr)
