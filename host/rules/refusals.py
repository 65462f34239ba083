"""Why a move is not allowed."""

from enum import StrEnum, auto


class Refusal(StrEnum):
    NOT_NOW = auto()
    TOO_FEW_PLAYERS = auto()
    TOO_MANY_PLAYERS = auto()
    NAME_TAKEN = auto()
    NO_SUCH_PLAYER = auto()
    NO_SUCH_CARD = auto()
    NO_SUCH_RANK = auto()
    BLANK = auto()
    TOO_LONG = auto()
    NOT_SIX_CARDS = auto()
    DUPLICATE_ITEM = auto()
    NOT_YOUR_TURN = auto()
    ALREADY_PLAYED = auto()
    NOT_PLAYED = auto()
    RANK_SHOWN = auto()
    RANK_KNOWN = auto()
    RANKS_ANNOUNCED = auto()
    NOTHING_TO_UNDO = auto()
    NOBODY_LEFT = auto()
    NO_POINTS = auto()
    PAUSED = auto()


class IllegalMoveError(Exception):
    """A refusal, with the public facts that explain it."""

    def __init__(self, refusal: Refusal, **facts: str | int) -> None:
        super().__init__(refusal, facts)
        self.refusal = refusal
        self.facts = facts


def require(condition: object, refusal: Refusal, **facts: str | int) -> None:
    if not condition:
        raise IllegalMoveError(refusal, **facts)
