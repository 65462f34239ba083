"""`favhost hear`: what the host would make of recordings, one JSON line a file."""

import argparse
import json
import sys
import time
from pathlib import Path

from host.cli.options import add_settings, settings_from
from host.dialogue.expectation import Expectation
from host.errors import BadFileError, BadInputError
from host.language.language import Language
from host.recognition.recogniser import Recogniser, open_recogniser
from host.session.languages import open_language
from host.session.voice.recordings import hear_clip, read_recording
from host.text import MAX_ITEM_LENGTH, identity, tidy


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--ask", required=True, choices=("card", "rank"), help="what was asked for")
    parser.add_argument(
        "--item", action="append", default=[], help="a card in the hand; once for each card"
    )
    add_settings(parser, "engine", "language", "models_dir")
    parser.add_argument("files", nargs="+", metavar="FILE", help="a WAV or FLAC recording")


def run(arguments: argparse.Namespace) -> int:
    expectation = _expectation(arguments.ask, arguments.item)
    settings = settings_from(arguments)
    language = open_language(settings, _warn, fetch=True)
    status = 0
    with open_recogniser(settings, lambda told: _warn(told.message), dictation=False) as recogniser:
        recogniser.wait_ready()
        for file in arguments.files:
            try:
                print(json.dumps(_report(file, recogniser, language, expectation)), flush=True)
            except BadFileError as error:  # one bad file does not cost the rest their turn
                _warn(tidy(str(error)))
                status = error.status
    return status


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
    file: str, recogniser: Recogniser, language: Language, expectation: Expectation
) -> object:
    clip = read_recording(Path(file))
    began = time.perf_counter()
    heard = hear_clip(recogniser, language, clip, expectation)
    return {
        "file": file,
        "heard": heard.text,
        "verdict": heard.reading.verdict.name.lower(),
        "value": heard.reading.value,
        "ms": round(1000 * (time.perf_counter() - began)),
    }


def _warn(message: str) -> None:
    print("favhost:", message, file=sys.stderr)
