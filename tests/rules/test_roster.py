"""Any mix of joins, leaves and overrulings leaves a game that is whole and can be finished."""

from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from host.rules import moves
from host.rules.cards import RANKS
from host.rules.editions import ENGLISH, SECOND
from host.rules.game import Game
from host.rules.refusals import IllegalMoveError
from host.rules.view import Phase
from host.storage.move_records import from_record, to_record
from tests.rules.test_game import ITEMS, NAMES, dealt


def way_on(view, random):
    if view.phase is Phase.WRITING:
        writer = next(hand.writer for hand in view.hands if not hand.ready)
        return moves.Deal(view.round, writer, "Theme", ITEMS, random.choice([RANKS, None]))
    if view.phase is Phase.PLAYING:
        return moves.Play(view.turn, random.choice(view.held_by(view.turn).unplayed).number)
    if view.phase is Phase.REVEALING:
        card = view.unrevealed[0]
        shown = moves.Shown(card.round, card.holder, card.number, random.choice(RANKS))
        return moves.Reveal((shown,), insisted=True)
    return moves.Proceed()


def upset(view, random):
    player, number = random.choice([*NAMES, "Gus", "Hal"]), lambda: random.randint(1, 6)
    return random.choice(
        [
            moves.Join(player),
            moves.Leave(player),
            moves.Leave(player, for_good=False),
            moves.Award(player, random.choice([1, -1])),
            moves.ThrowOut(random.randint(0, len(view.tricks))),
            moves.Amend(random.choice([1, 2]), player, number(), number()),
        ]
    )


def check(view):
    assert 3 <= len(view.players) <= 6
    assert set(view.players) - view.stand_ins
    assert sorted(hand.writer for hand in view.hands) == sorted(view.players)
    assert all(hand.holder != hand.writer for hand in view.hands)
    assert min(view.scores.values()) >= 0
    plays = [(c.round, c.holder, c.number) for trick in view.tricks for c in trick.plays]
    assert len(plays) == len(set(plays))
    if view.phase is Phase.PLAYING:
        assert all(card.rank is None for card in view.trick.plays)
        assert all(card.rank is None for hand in view.hands for card in hand.unplayed)


@settings(max_examples=30)
@given(st.integers(3, 6), st.sampled_from([SECOND, ENGLISH]), st.integers())
def test_the_roster_and_the_scores_hold_through_anything(count, edition, seed):
    random = Random(seed)
    game = dealt(NAMES[:count], edition, lambda *_: random.choice([RANKS, None]))
    while game.view.phase is not Phase.FINISHED:
        with suppress(IllegalMoveError):
            before, game = game, game.after(upset(game.view, random))
            assert game.undo()[0].view == before.view
        check(game.view)
        if game.view.phase is not Phase.FINISHED:
            game = game.after(way_on(game.view, random))
    view = game.view
    assert sum(trick.round == 2 for trick in view.tricks) == edition.tricks_per_round(
        len(view.players)
    )
    if not any(isinstance(move, moves.Award) for move in game.moves):
        assert sum(view.scores.values()) == len(view.decided)
    assert Game.new(game.seed, edition, (from_record(to_record(m)) for m in game.moves)) == game
