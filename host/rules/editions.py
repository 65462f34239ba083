"""Where the two printings of the game differ."""

from dataclasses import dataclass

_LEFT, _RIGHT = 1, -1  # names go clockwise, so the left neighbour is the next one


@dataclass(frozen=True)
class Edition:
    name: str
    writer_side: tuple[int, int]  # the holder's neighbour who writes, in each round
    fixed_tricks: int | None  # None: as many as there are players
    counts_to_three: bool
    zero: str  # what the 0 is called, as a key into the prompts

    def tricks_per_round(self, players: int) -> int:
        return self.fixed_tricks or players


SECOND = Edition("second", (_RIGHT, _LEFT), None, counts_to_three=True, zero="joker")
ENGLISH = Edition("english", (_LEFT, _RIGHT), 5, counts_to_three=False, zero="broken_heart")
EDITIONS = {edition.name: edition for edition in (SECOND, ENGLISH)}
