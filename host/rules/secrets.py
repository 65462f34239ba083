"""Which of the ranks that only the host knew it has given away. None of those can be played."""

from dataclasses import replace

from host.rules.position import Hand, Position


def with_told_cards(position: Position) -> Position:
    """A trick's ranks are out once its last card is down, and the leftovers' with the round's."""
    for hand in position.hands:
        if hand.host_knows_ranks and (due := _due(position, hand)):
            cards = (replace(c, told=True) if n in due else c for n, c in enumerate(hand.cards, 1))
            position = position.with_hand(replace(hand, cards=tuple(cards)))
    return position


def told_count(position: Position) -> int:
    return sum(card.told for hand in position.hands for card in hand.cards)


def playable(position: Position, hand: Hand) -> list[int]:
    numbered = enumerate(hand.cards, 1)
    return [n for n, card in numbered if not (card.told or position.trick_with(hand, n))]


def _due(position: Position, hand: Hand) -> set[int]:
    tricks = position.tricks_of(hand.round)
    all_down = 0 < len(tricks) == position.tricks_in(hand.round)
    if all_down and (tricks[-1].complete or tricks[-1].thrown_out):
        numbers = set(range(1, len(hand.cards) + 1))
    else:
        numbers = {trick.plays[hand.holder] for trick in tricks if trick.complete}
    return {number for number in numbers if not hand.card(number).told}
