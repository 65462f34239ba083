"""favhost doctor: whether voice play can work here, and what to do if not."""

import argparse
from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from host.cli.options import add_settings, settings_from
from host.service.findings import Finding, Grade
from host.service.system_checks import check_libraries, check_models, check_saving
from host.storage.settings import Settings
from host.text import tidy

_STYLES = {Grade.OK: "green", Grade.WARN: "yellow", Grade.FAIL: "bold red"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_settings(parser, "engine", "voice", "input_device", "output_device", "models_dir")


def run(arguments: argparse.Namespace) -> int:
    console = Console(soft_wrap=True)
    failed = False
    for finding in _findings(settings_from(arguments)):
        grade = (f"{finding.grade:5}", _STYLES[finding.grade])
        console.print(Text.assemble(grade, f"{finding.subject:12} {tidy(finding.detail)}"))
        if finding.fix:
            console.print(Text(f"{'':17} fix: {finding.fix}", "bold"))
        failed |= finding.grade is Grade.FAIL
    console.print("Voice play cannot work yet." if failed else "Voice play can work.")
    return int(failed)


def _findings(settings: Settings) -> Iterator[Finding]:
    for check in (check_libraries, check_saving, check_models):
        yield from check(settings)
    try:
        from host.service.sound_checks import check_sound
    except (ImportError, OSError) as error:
        yield Finding(Grade.FAIL, "Sound", str(error), "sudo apt install libsndfile1")
    else:
        yield from check_sound(settings)
