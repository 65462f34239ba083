"""How loud and how fast the table wants the host."""

from dataclasses import dataclass
from enum import StrEnum, auto

MAX_STEPS = 3


class Pace(StrEnum):
    FULL = auto()
    BRISK = auto()


@dataclass(frozen=True)
class Delivery:
    """Steps away from normal, at most MAX_STEPS either way."""

    volume: int = 0
    speed: int = 0
    pace: Pace = Pace.FULL
