"""Choosing how to show the game on standard output."""

import sys

from host.language.language import Language
from host.session.transcript import Transcript


def open_display(language: Language, typed: bool = False) -> Transcript:
    if not sys.stdout.isatty():
        return Transcript()
    from host.session.terminal import Terminal  # rich is slow to import, and a pipe needs none

    return Terminal(language, typed)
