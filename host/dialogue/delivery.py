"""How loud and how fast the table wants the host."""

from dataclasses import dataclass

MAX_STEPS = 3


@dataclass(frozen=True)
class Delivery:
    """Steps away from normal, at most MAX_STEPS either way."""

    volume: int = 0
    speed: int = 0
