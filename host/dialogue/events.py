"""What can happen to the dialogue."""

from dataclasses import dataclass

from host.dialogue.meanings import Meaning


@dataclass(frozen=True)
class Said:
    meaning: Meaning


@dataclass(frozen=True)
class Tapped:
    """From a phone: certain, and no answer to whatever the host last asked aloud."""

    meaning: Meaning


@dataclass(frozen=True)
class Unsure:
    options: tuple[Meaning, ...]


@dataclass(frozen=True)
class Missed:
    """Somebody seems to have tried to answer, and was not understood."""


@dataclass(frozen=True)
class Silence:
    """Nobody spoke for as long as the expectation's patience."""


@dataclass(frozen=True)
class Invitation:
    """The page for phones is now being served."""

    address: str
    code: str


Event = Said | Tapped | Unsure | Missed | Silence | Invitation
