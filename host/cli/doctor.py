"""favhost doctor: whether voice play can work here, and what to do if not."""

import argparse
import sys
from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from host.cli.options import add_settings, settings_from
from host.errors import HostError
from host.portability import how_to_install
from host.service.findings import SPEAKER, Finding, Grade
from host.service.installing import System
from host.service.system_checks import check_libraries, check_memory, check_models, check_saving
from host.storage.settings import Settings, load_settings, save_setting
from host.text import tidy

_STYLES = {Grade.OK: "green", Grade.WARN: "yellow", Grade.FAIL: "bold red"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_settings(parser, "engine", "voice", "input_device", "output_device", "models_dir")
    parser.add_argument(
        "--find-speaker",
        action="store_true",
        help="play a tone on each output, and save the one that is heard",
    )


def run(arguments: argparse.Namespace) -> int:
    settings = settings_from(arguments)
    if arguments.find_speaker:
        _find_speaker(settings)
        return 0
    console = Console(soft_wrap=True)
    failed = unheard = False
    for finding in _findings(settings):
        grade = (f"{finding.grade:5}", _STYLES[finding.grade])
        console.print(Text.assemble(grade, f"{finding.subject:12} {tidy(finding.detail)}"))
        if finding.fix:
            console.print(Text(f"{'':17} fix: {finding.fix}", "bold"))
        failed |= finding.grade is Grade.FAIL
        unheard |= finding.subject == SPEAKER and finding.grade is not Grade.OK
    if failed:
        console.print("Voice play cannot work yet.")
    else:
        console.print(f"Voice play can work{', if you heard the tone' if unheard else ''}.")
    if unheard and _agrees("Try each output, and save the one that is heard?"):
        _find_speaker(settings)
    return int(failed)


def _findings(settings: Settings) -> Iterator[Finding]:
    for check in (check_libraries, check_memory, check_saving, check_models):
        yield from check(settings)
    try:
        from host.service.service_checks import check_service
        from host.service.sound_checks import check_sound
    except (ImportError, OSError) as error:
        yield Finding(Grade.FAIL, "Sound", str(error), how_to_install("libsndfile1"))
    else:
        yield from check_sound(settings)
        yield from check_service(settings, load_settings(), System())


def _find_speaker(settings: Settings) -> None:
    from host.service.speaker_search import find_audible_speaker

    name = find_audible_speaker(settings.input_device, lambda news: print(tidy(news)), _agrees)
    if name is None:
        raise HostError("No output was heard. Check the speaker's cable, power and volume.")
    file = save_setting("output_device", name)
    print(f"{tidy(name)} was heard, and is now the output_device in {file}")


def _agrees(question: str) -> bool:
    """No, if nobody is at a terminal to answer."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    print(f"{question} [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower().startswith("y")
