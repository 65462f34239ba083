"""The two ends of the loop: a console that talks with the table, and watchers that look on."""

import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from host.dialogue.delivery import Delivery
from host.dialogue.events import Heard, Silence
from host.dialogue.expectation import Expectation
from host.language.sentence import Sentence


class Urgency(Enum):
    """What becomes of a turn that finds the host still speaking."""

    WAITS = auto()
    CUTS_IN = auto()  # the game has overtaken the earlier lines
    GIVES_WAY = auto()  # it is not worth falling behind for


@dataclass(frozen=True)
class Turn:
    """The host's side of one exchange."""

    sentences: Sequence[Sentence]  # none, when the last thing heard was table talk
    delivery: Delivery
    expectation: Expectation
    on_sentence: Callable[[Sentence], None]  # to be called, from any thread, as each one starts
    likely_replies: Callable[[], Iterable[Sentence]]  # worth rendering while idle, best first
    urgency: Urgency = Urgency.WAITS


class Console(Protocol):
    """The microphone and speaker, a keyboard or a script."""

    def say(self, turn: Turn) -> None:
        """Deliver the turn's sentences, as its urgency says. May return before the end."""

    def listen(self, turn: Turn, interrupt: threading.Event) -> Heard | Silence | None:
        """Wait for words. None means that `interrupt` was set; EOFError, that input has ended."""

    def finish(self) -> None:
        """Return once everything has been said."""
