"""A part of a line that fills a request's slot. Templates and the reader both give these."""

from collections.abc import Sequence
from dataclasses import dataclass

from host.dialogue.requests import Slot


@dataclass(frozen=True)
class Span:
    slot: Slot
    text: str
    rank: int | None = None  # that the words stand for
    opens_a_clause: bool = False


def texts(spans: Sequence[Span], slot: Slot) -> list[str]:
    return [span.text for span in spans if span.slot is slot]
