"""What an evening can be prepared with: packs of themes, and answers written in advance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

# The cosine of a text with each of several: roughly and at once, or else with care.
Likeness = Callable[[str, Sequence[str], bool], list[float]]


def nothing_alike(_text: str, others: Sequence[str], _roughly: bool) -> list[float]:
    """For a language with no encoder."""
    return [0.0] * len(others)


@dataclass(frozen=True)
class Theme:
    ask: str
    examples: tuple[str, ...] = ()


@dataclass(frozen=True)
class Pack:
    key: str  # the file's stem, as given to --pack
    name: str
    adults_only: bool
    themes: tuple[Theme, ...]

    @property
    def for_children(self) -> bool:
        return self.key == "young-children"


@dataclass(frozen=True)
class Answers:
    """One writer's cards for one round."""

    round: int
    writer: str
    theme: str
    items: tuple[str, ...]
    ranks: tuple[int, ...] | None  # one an item, or None when they are on paper


@dataclass(frozen=True)
class Table:
    players: tuple[str, ...]
    answers: tuple[Answers, ...] = ()


@dataclass(frozen=True)
class PracticeHand:
    """A few of the host's own answers."""

    theme: str
    items: tuple[str, ...]
    ranks: tuple[int, ...]
