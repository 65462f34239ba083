"""What every speech engine offers."""

from typing import Protocol

from host.audio.samples import Samples
from host.dialogue.expectation import Expectation
from host.language.reading import Verdict

Guess = tuple[str, Verdict]  # the words, and the most that the sound justifies

NOTHING: Guess = ("", Verdict.IGNORE)


class Engine(Protocol):
    def begin(self, expectation: Expectation) -> None:
        """Start on a new utterance."""

    def feed(self, samples: Samples) -> None:
        """Take the next stretch of it, at 16 kHz."""

    def guess(self) -> Guess:
        """Decode all of it so far. The speaker may only have paused, so more can follow."""

    def pace(self) -> float:
        """Roughly the seconds that a short answer takes this machine to decode."""
