"""Consoles without sound: the keyboard and the script."""

import queue
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from host.dialogue.events import Heard, Silence
from host.dialogue.meanings import CardRef, takes_back
from host.dialogue.policy import Verdict, decision_on
from host.errors import HostError
from host.language.language import Language
from host.session.console import Turn
from host.storage.scripts import Kind, ScriptLine

_POLL_SECONDS = 0.05


class _Silent:
    def __init__(self, language: Language) -> None:
        self._language = language

    def _read_as(self, text: str, turn: Turn) -> Heard:
        return self._language.understand(text, turn.expectation)

    def say(self, turn: Turn) -> None:
        for sentence in turn.sentences:
            turn.on_sentence(sentence)

    def finish(self) -> None:
        """Nothing is ever left unsaid."""


class Keyboard(_Silent):
    """Reads on a thread, so that a tap on a phone need not wait for the Enter key."""

    def __init__(self, language: Language, prompt: Callable[[], None]) -> None:
        super().__init__(language)
        self._prompt = prompt
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=1)
        self._waiting: list[str | None] = []  # a line that has been looked at, and not taken
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()

    def listen(self, turn: Turn, interrupt: threading.Event) -> Heard | Silence | None:
        if turn.expectation.held:
            return self._during_the_beat(turn, turn.expectation.held)
        self._prompt()
        while not interrupt.is_set():
            if self._peek(_POLL_SECONDS):
                if (text := self._waiting.pop()) is None:
                    raise EOFError
                return self._read_as(text, turn)
        return None

    def _during_the_beat(self, turn: Turn, card: CardRef) -> Heard | Silence:
        """Any other line was typed ahead, and is kept for the question that follows."""
        self._prompt()
        if self._peek(turn.expectation.patience or 0) and (text := self._waiting[0]):
            heard = self._read_as(text, turn)
            decision = decision_on(heard, turn.expectation)
            if decision.verdict is Verdict.ACT and takes_back(decision.options[0], card):
                self._waiting.pop()
                return heard
        return Silence()

    def _peek(self, seconds: float) -> bool:
        with suppress(queue.Empty):
            self._waiting = self._waiting or [self._lines.get(timeout=seconds)]
        return bool(self._waiting)

    def _read(self) -> None:
        # Unbuffered: a daemon thread caught inside a buffered read aborts Python's shutdown.
        try:
            with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keys:
                for raw in keys:
                    self._lines.put(raw.decode(sys.stdin.encoding, "replace").strip("\ufeff\r\n"))
        except (OSError, ValueError, AttributeError):
            pass  # there is no standard input, which is the same as its end
        self._lines.put(None)


class Script(_Silent):
    def __init__(self, language: Language, name: str, lines: Iterator[ScriptLine]) -> None:
        super().__init__(language)
        self._name = name
        self._lines = lines
        self._said: list[str] = []  # since the last utterance

    def say(self, turn: Turn) -> None:
        super().say(turn)
        self._said += (sentence.text for sentence in turn.sentences)

    def listen(self, turn: Turn, interrupt: threading.Event) -> Heard | Silence | None:
        line = self._next_utterance()
        if line is None:
            raise EOFError
        self._said.clear()
        return Silence() if line.kind is Kind.SILENCE else self._read_as(line.text, turn)

    def finish(self) -> None:
        """The host has said goodbye, but what the script expects of it still counts."""
        while self._next_utterance():
            self._said.clear()

    def _next_utterance(self) -> ScriptLine | None:
        for line in self._lines:
            if line.kind is not Kind.EXPECT:
                return line
            said = " ".join(self._said)
            if " ".join(line.text.casefold().split()) not in said.casefold():
                instead = f'it said "{said}"' if said else "it said nothing"
                cause = f'expected the host to say "{line.text}", but {instead}'
                raise HostError(f"{self._name}, line {line.number}: {cause}")
        return None
