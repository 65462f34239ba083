"""Most lines are soon learnt, so those are shown less often, and count for more when they are."""

import random
import zlib
from collections.abc import Iterable, Iterator

from host.fitting.examples import Example

_HARD = 0.25  # a loss from which a line is shown in every pass
_SELDOMEST = 0.25


def source_of(example: Example) -> int:
    return zlib.crc32(f"{example.situation} {example.line}".encode())


class Effort:
    def __init__(self) -> None:
        self.losses: dict[int, float] = {}

    def note(self, source: int, loss: float) -> None:
        """A line is staged afresh each time, so one easy showing is not the whole truth."""
        self.losses[source] = max(loss, min(self.losses.get(source, 0), _HARD) / 2)

    def worth_showing(
        self, lines: Iterable[Example], rng: random.Random
    ) -> Iterator[tuple[Example, float]]:
        for line in lines:
            hardness = self.losses.get(source_of(line), _HARD) / _HARD
            if rng.random() < (chance := min(1, max(_SELDOMEST, hardness**0.5))):
                yield line, 1 / chance
