"""The moves by which the table has the last word."""

from dataclasses import replace

from host.rules import moves
from host.rules.cards import turned_round
from host.rules.position import Adjustment, Phase, Position
from host.rules.preparing import hand_with_card, hand_written_by
from host.rules.refusals import Refusal, require
from host.rules.secrets import playable, with_told_cards


def award(position: Position, move: moves.Award) -> Position:
    require(position.hands, Refusal.NOT_NOW)
    require(move.player in position.scores, Refusal.NO_SUCH_PLAYER)
    enough = position.scores[move.player] + move.points >= 0
    require(enough, Refusal.NO_POINTS, player=move.player)
    so_far = sum(map(position.is_over, position.tricks))
    change = Adjustment(move.player, move.points, so_far, move.may_owe)
    return replace(position, adjustments=(*position.adjustments, change))


def throw_out(position: Position, move: moves.ThrowOut) -> Position:
    """Nobody wins the trick, and its cards stay played."""
    require(move.trick in range(len(position.tricks)), Refusal.NOT_NOW)
    trick = position.tricks[move.trick]
    require(trick.numbers and not trick.thrown_out, Refusal.NOT_NOW)
    tricks = (replace(t, thrown_out=True) if t is trick else t for t in position.tricks)
    return with_told_cards(replace(position, tricks=tuple(tricks)))


def retake(position: Position, _move: moves.Retake) -> Position:
    """A later trick that has no cards yet is closed again."""
    position = replace(position, tricks=tuple(t for t in position.tricks if t.numbers))
    require(position.tricks_of(position.round) and not position.ended, Refusal.NOT_NOW)
    trick = position.tricks[-1]
    require(trick.complete and not trick.thrown_out, Refusal.NOT_NOW)
    for player, number in trick.plays.items():
        hand = position.held_by(player, trick.round)
        if not hand.host_knows_ranks:
            unranked = replace(hand.card(number), rank=None)
            position = position.with_hand(hand.with_card(number, unranked))
    return position


def reverse(position: Position, move: moves.Reverse) -> Position:
    hand = hand_written_by(position, move.writer)
    require(hand.ready, Refusal.NOT_NOW)
    cards = tuple(replace(card, rank=card.rank and turned_round(card.rank)) for card in hand.cards)
    backwards = not (hand.backwards or hand.host_knows_ranks)
    return position.with_hand(replace(hand, cards=cards, backwards=backwards))


def finish(position: Position, _move: moves.Finish) -> Position:
    require(position.phase not in (Phase.SEATING, Phase.FINISHED), Refusal.NOT_NOW)
    return replace(position, ended=True, paused=False)


def amend(position: Position, move: moves.Amend) -> Position:
    """Two cards of a hand change places. One whose rank is out does not come back into play."""
    hand = hand_with_card(position, move.round, move.holder, move.mistaken)
    hand_with_card(position, move.round, move.holder, move.number)
    mistaken, real = hand.card(move.mistaken), hand.card(move.number)
    require(position.trick_with(hand, move.mistaken), Refusal.NOT_PLAYED, item=mistaken.item)
    require(move.mistaken != move.number, Refusal.ALREADY_PLAYED, item=real.item)
    if not hand.host_knows_ranks:  # the ranks were read off the cards that were really there
        hand = hand.with_card(move.mistaken, replace(mistaken, rank=real.rank))
        hand = hand.with_card(move.number, replace(real, rank=mistaken.rank))
    elif move.returns:
        hand = hand.with_card(move.mistaken, replace(mistaken, told=False))
        hand = hand.with_card(move.number, replace(real, told=False))
    elif not position.trick_with(hand, move.number):
        is_spent = real.set_aside or (mistaken.told and not position.is_played_out(move.round))
        hand = hand.with_card(move.mistaken, replace(mistaken, set_aside=is_spent))
        hand = hand.with_card(move.number, replace(real, set_aside=False))
    swap = {(move.holder, move.mistaken): move.number, (move.holder, move.number): move.mistaken}
    tricks = tuple(
        replace(trick, numbers=tuple(swap.get(play, play[1]) for play in trick.plays.items()))
        if trick.round == move.round
        else trick
        for trick in position.tricks
    )
    amended = with_told_cards(replace(position.with_hand(hand), tricks=tricks))
    hand, last = amended.held_by(move.holder, move.round), tricks[-1]
    to_come = amended.cards_to_come(move.holder, move.round)
    require(len(playable(amended, hand)) >= to_come, Refusal.RANKS_ANNOUNCED)
    if last.round == move.round and not (last.complete or last.thrown_out):
        on_the_table = last.plays.get(move.holder)
        require(not (on_the_table and hand.card(on_the_table).told), Refusal.RANKS_ANNOUNCED)
    return amended
