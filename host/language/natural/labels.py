"""The classifier's labels: where each can apply, and what is at stake in it."""

from collections.abc import Iterable
from enum import Enum

from host.dialogue.expectation import Ask

# Labels that only some situations have. Every other label competes everywhere.
_OWN = {
    "card": ("play", "swap_card", "correct_rank"),
    "rank": ("rank", "same_rank", "swap_card", "correct_rank"),
    "after": ("next", "play", "swap_card", "correct_rank", "opinion"),
    "names": ("names",),
    "theme": ("theme",),
    "items": ("item", "carried_item"),
    "any": ("next",),
}
SITUATIONS = tuple(_OWN)

_SITUATION = {
    Ask.CARD: "card",
    Ask.RANK: "rank",
    Ask.NEXT: "after",
    Ask.REMATCH: "after",
    Ask.NAMES: "names",
    Ask.CHECK_NAMES: "names",
    Ask.THEME: "theme",
    Ask.ITEMS: "items",
}


class Stake(Enum):
    """The probabilities from which the host acts, and asks."""

    AN_ANSWER = (0.6, 0.6)  # being wrong costs a sentence, and so would asking
    A_QUESTION_FOLLOWS = (0.7, 0.7)
    A_MOVE = (0.8, 0.4)
    AN_UPHEAVAL = (0.92, 0.55)


_MOVES = "play rank next yes no done resume same_players suggest_theme choose_leader same_rank"
_UPHEAVALS = """swap_card correct_rank undo pause join step_out give_point take_point add_stand_in
    missing_slip use_phones family"""
_CONFIRMED = "quit new_game finish_now throw_out_trick leave opinion"


def situation_at(ask: Ask) -> str:
    return _SITUATION.get(ask, "any")


def competing(labels: Iterable[str], situation: str) -> list[str]:
    elsewhere = {label for own in _OWN.values() for label in own} - {*_OWN[situation]}
    return [label for label in labels if label not in elsewhere]


def stake_in(label: str) -> Stake:
    if label in _MOVES.split():
        return Stake.A_MOVE
    if label in _UPHEAVALS.split():
        return Stake.AN_UPHEAVAL
    return Stake.A_QUESTION_FOLLOWS if label in _CONFIRMED.split() else Stake.AN_ANSWER
