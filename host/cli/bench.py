"""`favhost bench`: accuracy, pace and footprint on this machine, beside a stock pipeline."""

import argparse
import json
import os
import platform
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from host.bench import report
from host.bench.corpus import recorded
from host.bench.parts import PARTS, SILENT_PARTS, USUAL_PARTS, Figures
from host.bench.rig import Rig
from host.catalog.store import ModelStore
from host.cli.options import add_settings, settings_from
from host.language.language import Language
from host.recognition.recogniser import open_recogniser
from host.simulation.voices import open_player_voices
from host.storage.settings import Settings
from host.synthesis.choice import open_voice

_HEADLINES = ("reply_ms_p50", "reply_ms_p95", "stock_reply_ms_p50")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--only",
        nargs="+",
        action="extend",
        choices=[*PARTS, *SILENT_PARTS, "all"],
        metavar="PART",
        help=f"of {', '.join([*PARTS, *SILENT_PARTS])}, or all (default: {' '.join(USUAL_PARTS)})",
    )
    parser.add_argument(
        "--corpus", type=Path, metavar="DIR", help="recordings with a manifest.csv, to listen to"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object, not tables")
    add_settings(parser, "engine", "voice", "models_dir")


def run(arguments: argparse.Namespace) -> int:
    settings = replace(settings_from(arguments), record=None)
    language = Language.load(settings.language)
    if arguments.corpus:
        recorded(arguments.corpus)  # a bad one is refused now, not minutes into the run
    wanted = arguments.only or USUAL_PARTS
    results = {}
    for name, figures in _measured(wanted, settings, language, arguments.corpus):
        results[name] = dict(figures)
        if not arguments.json:
            report.show(name, figures)
    if arguments.json:
        headlines = {key: results["pace"][key] for key in _HEADLINES if "pace" in results}
        print(json.dumps(headlines | results, indent=2))
    return 0


def _measured(
    wanted: Sequence[str], settings: Settings, language: Language, corpus: Path | None
) -> Iterator[tuple[str, Figures]]:
    if spoken := [name for name in PARTS if name in wanted or "all" in wanted]:
        yield "setup", _setup(settings, language, corpus)
        with open_player_voices(ModelStore.of(settings), language.code) as player_voices:
            rig = Rig(settings, language, player_voices, corpus)
            for name in spoken:
                _note(f"Measuring {name}...")
                yield name, PARTS[name](rig)
    for name in (name for name in SILENT_PARTS if name in wanted or "all" in wanted):
        _note(f"Measuring {name}...")
        yield name, SILENT_PARTS[name](language.code)


def _setup(settings: Settings, language: Language, corpus: Path | None) -> dict[str, object]:
    """Also fetches the models, so that no part is timed with a download in it."""
    voice = open_voice(settings, language.code, _note)
    voice.close()
    with open_recogniser(settings, lambda notice: _note(notice.message)) as recogniser:
        recogniser.wait_ready()
    return {
        "machine": f"{platform.machine()}, {os.cpu_count()} cores",
        "python": platform.python_version(),
        "language": language.code,
        "recogniser": recogniser.model,
        "voice": voice.name,
        "speech": f"synthetic, and the recordings in {corpus}" if corpus else "synthetic",
    }


def _note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
