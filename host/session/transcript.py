"""The game as plain lines, for a pipe or a log."""

import sys

from host.dialogue.lines import BEATS
from host.dialogue.policy import Verdict
from host.language.sentence import Sentence
from host.session.watcher import Watcher
from host.text import tidy


class Transcript(Watcher):
    def __init__(self) -> None:
        self._beats: list[str] = []

    def said(self, sentence: Sentence) -> None:
        """The count's beats share one line."""
        self._beats = [*self._beats, sentence.text] if sentence.beat else []
        if not sentence.beat:
            self._caption(sentence)
        elif len(self._beats) == BEATS:
            self._caption(Sentence(" ".join(self._beats), beat=True))
            self._beats = []

    def heard(self, text: str, verdict: Verdict) -> None:
        if text.strip():
            _write(f"{'talk' if verdict is Verdict.IGNORE else 'heard'}: {tidy(text)}")

    def note(self, message: str) -> None:
        print(message, file=sys.stderr, flush=True)

    def prompt(self) -> None:
        """The keyboard is being waited for."""

    def close(self) -> None:
        """The evening is over."""

    def _caption(self, sentence: Sentence) -> None:
        _write(f"host: {sentence.text}")


def _write(line: str) -> None:
    sys.stdout.write(line + "\n")  # in one piece, since threads may take turns
    sys.stdout.flush()
