"""Games whose every rank is chosen by the test."""

from functools import cache

from host.rules import moves
from host.rules.cards import BEST_FIRST
from host.rules.game import Game
from host.rules.view import Phase
from host.storage.characters import load_characters

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay")


@cache
def cast():
    return load_characters("en")


def plain(writer, round_):
    return tuple(f"{writer}{round_}x{rank}" for rank in BEST_FIRST)


def dealt(players=NAMES[:3], items=plain, seed=0, stand_in=None):
    """In round 1 Ana holds Cleo's answers, Ben Ana's and Cleo Ben's."""
    joins = [moves.Join(stand_in, stand_in=True)] if stand_in else []
    deals = [
        moves.Deal(r, w, f"{w}'s theme {r}", items(w, r), BEST_FIRST, by_stand_in=w == stand_in)
        for r in (1, 2)
        for w in (*players, *filter(None, [stand_in]))
    ]
    return Game.new(seed, moves=[moves.Seat(players), *joins, moves.Begin(), *deals])


def played(game, *tricks):
    """A trick is a rank for each seat, clockwise from the first, whoever leads."""
    for ranks in tricks:
        while game.view.phase is not Phase.PLAYING:
            game = game.after(moves.Proceed())
        for player in game.view.order:
            game = game.after(play(game, player, ranks[game.view.players.index(player)]))
    return game


def play(game, player, rank):
    hand = game.view.held_by(player)
    key = hand.round, hand.writer
    deal = next(m for m in game.moves if isinstance(m, moves.Deal) and (m.round, m.writer) == key)
    item = deal.items[deal.ranks.index(rank)]
    number = next(card.number for card in hand.cards if card.item == item)
    return moves.Play(player, number, by_stand_in=player in game.view.stand_ins | game.view.away)


# Ana wins four tricks and reads Cleo perfectly, Ben wins two, and Cleo opens round 2 with a joker.
TRICKS = ((1, 2, 3), (2, 1, 5), (3, 4, 4), (2, 3, 0), (4, 2, 3), (3, 5, 5))
