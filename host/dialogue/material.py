"""What an evening can be prepared with: packs of themes, and answers written in advance."""

from dataclasses import dataclass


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
