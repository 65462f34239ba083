"""The numbers that writers put beside their answers, which must not be read out with them."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from host.rules.cards import HAND_SIZE

_NUMBER = r"(?:#|no\.? ?)?(?P<number>[0-6])(?:st|nd|rd|th)?"
_PUNCTUATED = (
    rf"[(\[]?{_NUMBER}(?:\.?[)\]]|\ufe0f?\u20e3| ?[.:=](?!\d)| ?[-\u2013\u2014] ) ?(?P<item>.+)",
    r"#(?P<number>[0-6]) (?P<item>.+)",
    rf"(?P<item>.+?) ?[(\[]{_NUMBER}[)\]]",
)
# These may be part of a title: "2 Fast 2 Furious", "3:10 to Yuma", "1-Up".
_DOUBTFUL = r"(?:no\.? ?)?(?P<number>[0-6])[ .:/-] ?(?P<item>.+)"


class _Numbered(NamedTuple):
    number: int
    item: str
    doubtful: bool


def without_numbers(cards: Sequence[str], in_their_order: bool = False) -> list[str]:
    """Six cards without a run of numbers. The run may stop before the last card, the dislike.

    `in_their_order` sorts the first five by those numbers, as a countdown needs.
    """
    *five, last = found = [_numbered(card) for card in cards]
    numbers = [entry.number for entry in five if entry]
    whole_run = sorted(numbers) == list(range(1, HAND_SIZE))
    sure = [entry is not None and not entry.doubtful for entry in found]
    if not whole_run and sum(sure) < 2 and not (sure[-1] and last and last.number == 0):
        return list(cards)
    marked_alike = cards[-1][1:2] == cards[0][1:2]  # or else it may be "6 Underground"
    goes_on = last is not None and (last.number == 0 or (last.number == HAND_SIZE and marked_alike))
    stripped = [*(whole_run or s for s in sure[:-1]), sure[-1] or (whole_run and goes_on)]
    items = [
        entry.item if entry and strip else card
        for card, entry, strip in zip(cards, found, stripped, strict=True)
    ]
    if whole_run and in_their_order:
        items[:-1] = [item for _, item in sorted(zip(numbers, items, strict=False))]
    return items


def split_at_numbers(line: str) -> list[str] | None:
    """The entries of "1. Oslo 2. Lima 3. Monsters, Inc. ...", whatever else is between them."""
    starts: list[int] = []
    for mark in re.finditer(r"(?:^|(?<=[\s,;]))\(?([1-6])[.):](?!\d)", line):
        if int(mark[1]) == len(starts) + 1:
            starts.append(mark.start())
    if len(starts) < HAND_SIZE - 1 or line[: starts[0]].strip():
        return None
    entries = (line[start:end] for start, end in pairwise([*starts, len(line)]))
    return [entry.strip().removesuffix(", and").rstrip(",;") for entry in entries]


def _numbered(card: str) -> _Numbered | None:
    for pattern in (*_PUNCTUATED, _DOUBTFUL):
        if found := re.fullmatch(pattern, card, re.IGNORECASE):
            return _Numbered(int(found["number"]), found["item"], pattern is _DOUBTFUL)
    return None
