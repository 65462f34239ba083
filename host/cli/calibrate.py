"""`favhost calibrate`: fit how far a recogniser's scores can be trusted."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path

import yaml
from rich.console import Console
from rich.progress import track

from host import folders
from host.catalog.store import ModelStore
from host.cli.options import add_settings, settings_from
from host.errors import BadFileError, HostError
from host.fitting.calibration import contests, fit
from host.fitting.gathering import Gathered, as_line, gather, read_gathered
from host.fitting.spotting import fit_spotter
from host.fitting.trials import Trials
from host.language import files
from host.language.hearing import trust
from host.language.hearing.spotter import Spotter, packed
from host.language.language import Language
from host.recognition.recogniser import open_recogniser
from host.simulation.corpus import read_corpus, read_learners
from host.simulation.voices import open_calibration_voices
from host.storage.settings import Settings

_ROOMS = 4  # that each recording is heard in


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--corpus", type=Path, metavar="DIR", help="recordings with a manifest.csv, to fit on too"
    )
    parser.add_argument(
        "--learners", type=Path, metavar="DIR", help="children's digits, half of them to fit on"
    )
    parser.add_argument("--clips", type=int, default=5000, help="synthetic ones (default: 5000)")
    parser.add_argument(
        "--evidence", type=Path, metavar="FILE", help="keep the evidence here, or reuse it"
    )
    parser.add_argument(
        "--output", type=Path, metavar="FILE", help="default: trust.yaml, beside the settings"
    )
    add_settings(parser, "engine", "language", "models_dir")


def run(arguments: argparse.Namespace) -> int:
    settings = settings_from(arguments)
    language = Language.load(settings.language)
    output = arguments.output or folders.config() / trust.FILE_NAME
    entries = files.read(output) if output.exists() else {}
    _write(output, yaml.safe_dump(entries, allow_unicode=True), only_try=True)
    if arguments.evidence and arguments.evidence.exists():
        gathered = read_gathered(arguments.evidence)
    else:
        gathering = _gather(settings, language, arguments)
        gathered = list(_kept(gathering, arguments.evidence) if arguments.evidence else gathering)
    found = list(contests(language, gathered))
    fitted, idle = fit(found) if found else (trust.UNCALIBRATED, [])
    if not fitted.weights:
        raise HostError(f"Only {len(found)} clips were heard as anything: too few to fit on.")
    model = gathered[0][1].model
    recorded = "".join(f" and {d.name}" for d in (arguments.corpus, arguments.learners) if d)
    # With voices of one family there is no stranger to try a spotter on, so it gets no weights.
    is_tried = any(name.startswith("spot") for cues in fitted.weights.values() for name in cues)
    spotter = fit_spotter(language, gathered) if is_tried else Spotter()
    entries[model] = {
        "language": language.code,
        "fitted_on": f"{len(gathered)} clips, from synthetic voices{recorded}",
        "weights": fitted.weights,
        "spotter": {w: packed(n) for w, n in spotter.weights.items()},
    }
    header = "# Written by `favhost calibrate`.\n"
    _write(output, header + yaml.safe_dump(entries, sort_keys=False, allow_unicode=True))
    print("Left out as idle:", ", ".join(map(" ".join, idle)) or "nothing")
    print(f"Calibrated {model} on {len(gathered)} clips, in {output}.")
    return 0


def _gather(
    settings: Settings, language: Language, arguments: argparse.Namespace
) -> Iterator[Gathered]:
    recordings, clips = read_corpus(arguments.corpus) if arguments.corpus else [], arguments.clips
    recordings += read_learners(arguments.learners, held_out=False) if arguments.learners else []
    note = partial(print, file=sys.stderr)
    with (
        open_calibration_voices(ModelStore.of(settings), language.code, note) as voices,
        open_recogniser(settings, lambda told: note(told.message), dictation=False) as recogniser,
    ):
        recogniser.wait_ready()
        trials = Trials(language, voices)
        sounds = chain(trials.recorded(recordings, _ROOMS), trials.synthetic(clips))
        total = clips + _ROOMS * len(recordings)
        shown = track(sounds, "Listening", total, console=Console(stderr=True))
        yield from gather(recogniser, language, shown)


def _kept(gathering: Iterator[Gathered], path: Path) -> Iterator[Gathered]:
    """Line by line, so that a run which is cut short can still be fitted."""
    _write(path, "", only_try=True)
    for one in gathering:
        try:
            with path.open("a", encoding="utf-8") as file:
                file.write(f"{as_line(one)}\n")
        except OSError as error:
            raise BadFileError(path, None, f"cannot be written: {error.strerror}") from None
        yield one


def _write(path: Path, text: str, only_try: bool = False) -> None:
    """Whole or not at all. A place that cannot be written is refused before the long wait."""
    draft = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(text, encoding="utf-8")
        draft.unlink() if only_try else draft.replace(path)
    except OSError as error:
        raise BadFileError(path, None, f"cannot be written: {error.strerror}") from None
