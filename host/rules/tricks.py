"""Who wins a trick, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from host.rules.cards import FAVORITE, JOKER


class Reason(StrEnum):
    UPSET = auto()  # a joker caught a favorite
    LOWEST = auto()
    FIRST_OF_EQUALS = auto()
    ALL_JOKERS = auto()


@dataclass(frozen=True)
class Ruling:
    place: int  # in play order, from 0
    reason: Reason


def judge(ranks: Sequence[int]) -> Ruling:
    """Rule on the ranks of one trick, given in play order."""
    if JOKER in ranks and FAVORITE in ranks:
        return Ruling(ranks.index(JOKER), Reason.UPSET)
    liked = [rank for rank in ranks if rank != JOKER]
    if not liked:
        return Ruling(0, Reason.ALL_JOKERS)
    best = min(liked)
    reason = Reason.LOWEST if liked.count(best) == 1 else Reason.FIRST_OF_EQUALS
    return Ruling(ranks.index(best), reason)
