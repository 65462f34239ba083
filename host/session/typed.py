"""Consoles that read lines: the keyboard and the script. A line may stand for a recording."""

import queue
import sys
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from host.dialogue.events import Heard, Silence
from host.dialogue.meanings import CardRef, takes_back
from host.dialogue.policy import Verdict, decision_on
from host.errors import BadFileError, BadInputError, HostError
from host.language.language import Language
from host.language.sentence import Sentence
from host.session.console import Console, Turn
from host.storage.scripts import Kind, ScriptLine, sound_named
from host.text import tidy

# Starts a recording, and gives the console that hears it, whose input ends when that is over.
PlaySound = Callable[[Path], Console]

_POLL_SECONDS = 0.05


class _Lines(ABC):
    def __init__(self, language: Language, play_sound: PlaySound) -> None:
        self._language = language
        self._play_sound = play_sound
        self._room: Console | None = None  # while a recording is playing

    def say(self, turn: Turn) -> None:
        if self._room:
            self._room.say(turn)
        else:
            for sentence in turn.sentences:
                turn.on_sentence(sentence)

    def listen(self, turn: Turn, interrupt: threading.Event) -> Heard | Silence | None:
        if self._room:
            with suppress(EOFError):
                return self._room.listen(turn, interrupt)
            self._room = None
        return self._next_line(turn, interrupt)

    def finish(self) -> None:
        if self._room:
            self._room.finish()

    @abstractmethod
    def _next_line(self, turn: Turn, interrupt: threading.Event) -> Heard | Silence | None:
        """None also when it has started a recording."""

    def _read_as(self, text: str, turn: Turn) -> Heard:
        return self._language.understand(text, turn.expectation)

    def _play(self, file: str) -> None:
        if not file:
            raise BadInputError("(sound FILE) needs the name of a WAV or FLAC file")
        self._room = self._play_sound(Path(file))


class Keyboard(_Lines):
    """Reads on a thread, so that a tap on a phone need not wait for the Enter key."""

    def __init__(
        self,
        language: Language,
        play_sound: PlaySound,
        prompt: Callable[[], None],
        note: Callable[[str], None],
    ) -> None:
        super().__init__(language, play_sound)
        self._prompt, self._note = prompt, note
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=1)
        self._waiting: list[str | None] = []  # a line that has been looked at, and not taken
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()

    def _next_line(self, turn: Turn, interrupt: threading.Event) -> Heard | Silence | None:
        if turn.expectation.held:
            return self._during_the_beat(turn, turn.expectation.held)
        self._prompt()
        while not interrupt.is_set():
            if self._peek(_POLL_SECONDS):
                if (text := self._waiting.pop()) is None:
                    raise EOFError
                if (file := sound_named(text)) is None:
                    return self._read_as(text, turn)
                try:
                    self._play(file)
                except HostError as error:  # a slip of the keys must not end the game
                    self._note(tidy(str(error)))
                break
        return None

    def _during_the_beat(self, turn: Turn, card: CardRef) -> Heard | Silence:
        """Any other line was typed ahead, and is kept for the question that follows."""
        self._prompt()
        text = self._waiting[0] if self._peek(turn.expectation.patience or 0) else None
        if text and sound_named(text) is None:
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


class Script(_Lines):
    def __init__(
        self, language: Language, play_sound: PlaySound, name: str, lines: Iterator[ScriptLine]
    ) -> None:
        super().__init__(language, play_sound)
        self._name = name
        self._lines = lines
        self._said: list[str] = []  # since the last utterance or recording began

    def say(self, turn: Turn) -> None:
        super().say(self._noting(turn))

    def listen(self, turn: Turn, interrupt: threading.Event) -> Heard | Silence | None:
        return super().listen(self._noting(turn), interrupt)

    def _noting(self, turn: Turn) -> Turn:
        def on_sentence(sentence: Sentence) -> None:
            self._said.append(sentence.text)
            turn.on_sentence(sentence)

        return replace(turn, on_sentence=on_sentence)

    def _next_line(self, turn: Turn, interrupt: threading.Event) -> Heard | Silence | None:
        line = self._next_utterance()
        if line is None:
            raise EOFError
        self._said.clear()
        if line.kind is not Kind.SOUND:
            return Silence() if line.kind is Kind.SILENCE else self._read_as(line.text, turn)
        try:
            self._play(line.text)
        except BadInputError as error:
            raise BadFileError(self._name, line.number, str(error)) from error
        return None

    def finish(self) -> None:
        """The host has said goodbye, but what the script expects of it still counts."""
        super().finish()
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
