"""What can happen to the dialogue."""

from dataclasses import dataclass, field

from host.dialogue.meanings import Meaning, NoMeaning, Scores


@dataclass(frozen=True)
class Heard:
    text: str = ""
    scores: Scores = field(default_factory=lambda: {NoMeaning.TALK: 1.0})
    lone: bool = False  # a few words into a silence, which is how answers come, and not talk
    replaces: bool = False  # the last thing heard, whose speaker had not finished

    @classmethod
    def surely(cls, meaning: Meaning) -> "Heard":
        return cls(scores={meaning: 1.0})


@dataclass(frozen=True)
class Tapped:
    """From a phone: certain, but perhaps too late."""

    meaning: Meaning


@dataclass(frozen=True)
class Silence:
    """Nobody spoke for as long as the expectation's patience."""


@dataclass(frozen=True)
class Invitation:
    """The page for phones is now being served."""

    address: str
    code: str
    seated: frozenset[str] = frozenset()  # the names that phones had before a restart


Event = Heard | Tapped | Silence | Invitation
