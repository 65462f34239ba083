"""The unit of the host's speech."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sentence:
    text: str
    beat: bool = False  # one step of the count, to be spoken in time
