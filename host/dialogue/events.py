"""What can happen to the dialogue."""

from dataclasses import dataclass

from host.dialogue.meanings import Meaning


@dataclass(frozen=True)
class Said:
    meaning: Meaning
    certainty: float = 1.0  # that it is what was meant


@dataclass(frozen=True)
class Tapped:
    """From a phone: certain, but perhaps too late."""

    meaning: Meaning


@dataclass(frozen=True)
class Unsure:
    options: tuple[Meaning, ...]
    addressed: bool = False
    lone: bool = False


@dataclass(frozen=True)
class Missed:
    """Somebody seems to have tried to answer, and was not understood."""

    addressed: bool = False  # to the host by name, so it must not pass in silence
    sound: str = ""  # of the words, to tell when they are said again
    lone: bool = False


@dataclass(frozen=True)
class Chatter:
    """Talk that was not for the host, as far as its words tell."""

    lone: bool = False  # a few words into a silence, which is how answers come, and not talk


@dataclass(frozen=True)
class Silence:
    """Nobody spoke for as long as the expectation's patience."""


@dataclass(frozen=True)
class Invitation:
    """The page for phones is now being served."""

    address: str
    code: str
    seated: frozenset[str] = frozenset()  # the names that phones had before a restart


Untapped = Said | Unsure | Missed | Chatter | Silence | Invitation
Event = Untapped | Tapped
