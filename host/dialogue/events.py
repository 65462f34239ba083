"""What can happen to the dialogue."""

from dataclasses import dataclass

from host.dialogue.meanings import Meaning


@dataclass(frozen=True)
class Said:
    meaning: Meaning
    certainty: float = 1.0  # that it is what was meant


@dataclass(frozen=True)
class Tapped:
    """From a phone: certain, and no answer to whatever the host last asked aloud."""

    meaning: Meaning


@dataclass(frozen=True)
class Unsure:
    options: tuple[Meaning, ...]
    addressed: bool = False


@dataclass(frozen=True)
class Missed:
    """Somebody seems to have tried to answer, and was not understood."""

    addressed: bool = False  # to the host by name, so it must not pass in silence
    sound: str = ""  # of the words, to tell when they are said again


@dataclass(frozen=True)
class Chatter:
    """Talk that was not for the host."""


@dataclass(frozen=True)
class Silence:
    """Nobody spoke for as long as the expectation's patience."""


@dataclass(frozen=True)
class Invitation:
    """The page for phones is now being served."""

    address: str
    code: str


Event = Said | Tapped | Unsure | Missed | Chatter | Silence | Invitation
