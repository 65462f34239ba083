"""Any mix of joins, leaves and overrulings leaves a game that is whole and can be finished."""

from contextlib import suppress
from random import Random

import pytest

from host.rules import moves
from host.rules.cards import RANKS
from host.rules.editions import ENGLISH, SECOND
from host.rules.game import Game
from host.rules.refusals import IllegalMoveError
from host.rules.view import Phase
from host.storage.move_records import from_record, to_record
from tests.rules.test_game import ITEMS, NAMES, after, dealt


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
    seat, played = random.choice(view.players), [c for t in view.tricks for c in t.plays]
    amendments = [moves.Amend(c.round, c.holder, c.number, number()) for c in played[-4:]]
    return random.choice(
        [
            moves.Join(player),
            moves.Join(player, seat=seat),
            moves.Leave(player),
            moves.Leave(seat),
            moves.Leave(seat, for_good=False),
            moves.Award(player, random.choice([1, -1])),
            moves.Award(seat, -1),
            moves.ThrowOut(random.randint(0, len(view.tricks))),
            moves.ThrowOut(len(view.tricks) - 1),
            moves.Exchange(seat, number()),
            moves.Reseat(tuple(random.sample([*view.players, player], len(view.players)))),
            moves.Retake(),
            *amendments,
        ]
    )


def evening(seed):
    """Each game on the way, with the one before it and the move between, or None for an undo."""
    random = Random(seed)
    players, edition = NAMES[: 3 + seed % 4], (SECOND, ENGLISH)[seed % 3 == 0]
    game = dealt(players, edition, lambda *_: random.choice([RANKS, RANKS, None]))
    while game.view.phase is not Phase.FINISHED:
        before, chance = game, random.random()
        if chance < 0.55:
            move = way_on(game.view, random)
            game = game.after(move)
        else:
            move = upset(game.view, random) if chance < 0.88 else None
            with suppress(IllegalMoveError):
                game = game.after(move) if move else game.undo()[0]
        if game is not before:
            yield before, move, game


@pytest.fixture(scope="module", params=range(12))
def steps(request):
    return [*evening(request.param)]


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


def test_the_roster_holds_through_anything_and_a_restart_changes_nothing(steps):
    for _, _, game in steps:
        check(game.view)
    view = game.view
    tricks = view.edition.tricks_per_round(len(view.players))
    assert sum(trick.round == 2 for trick in view.tricks) == tricks
    saved = (from_record(to_record(move)) for move in game.moves)
    assert Game.new(game.seed, view.edition, saved) == game


def test_an_undo_is_refused_or_else_exact(steps):
    for before, move, game in steps:
        with suppress(IllegalMoveError):
            assert not (move and moves.is_undoable(move)) or game.undo()[0] == before


def test_no_card_can_be_played_once_the_host_has_given_its_rank_away(steps):
    told = set()
    for _, _, game in steps:
        view = game.view
        known = [c for hand in view.all_hands if hand.host_knows_ranks for c in hand.cards]
        if view.phase is Phase.PLAYING:
            in_play = [*view.trick.plays, *(c for hand in view.hands for c in hand.unplayed)]
            assert told.isdisjoint((c.round, c.author, c.number) for c in in_play if c in known)
        told |= {(c.round, c.author, c.number) for c in known if c.rank is not None}


def test_points_and_answers_stay_with_whoever_made_them(steps):
    def credits(view):
        cards = (card for hand in view.all_hands for card in hand.cards)
        return [(card.author, card.played and card.player) for card in cards]

    for before, move, game in steps:
        if isinstance(move, moves.Join | moves.Leave):
            assert game.view.scores == dict.fromkeys(game.view.scores, 0) | before.view.scores
            assert credits(game.view) == credits(before.view)


def test_a_trick_that_is_won_is_always_worth_a_point(steps):
    for before, move, game in steps:
        is_fresh = isinstance(move, moves.Play) or (
            isinstance(move, moves.Reveal) and moves.Retake() not in game.moves
        )
        if is_fresh and (winner := game.view.trick.winner):
            assert game.view.scores[winner] == before.view.scores[winner] + 1


def won_by(player, game):
    """The next trick, on paper."""
    game = game.after(moves.Proceed())
    for holder in game.view.order:
        game = game.after(moves.Play(holder, game.view.held_by(holder).unplayed[0].number))
    plays = game.view.trick.plays
    shown = (moves.Shown(c.round, c.holder, c.number, 2 + (c.holder != player)) for c in plays)
    return game.after(moves.Reveal(tuple(shown), insisted=True))


def test_a_point_that_was_taken_away_is_no_debt():
    game = after(won_by("Ana", dealt()), moves.Award("Ana", -1), moves.ThrowOut(0))
    assert won_by("Ana", game).view.scores["Ana"] == 1


def test_a_newcomer_gets_a_leavers_cards_alone_and_the_leaver_comes_back_to_her_points():
    game = after(won_by("Cleo", dealt()), moves.Leave("Cleo"), moves.Join("Dev"))
    view = game.view
    assert (view.players, view.left) == (("Ana", "Ben", "Dev"), ("Cleo",))
    assert (view.scores["Cleo"], view.scores["Dev"], view.trick.winner) == (1, 0, "Cleo")
    assert view.written_by("Dev").author == "Cleo"
    game = won_by("Dev", won_by("Ana", game.after(moves.Join("Cleo")))).after(moves.Proceed())
    assert game.view.players == ("Ana", "Ben", "Dev", "Cleo")
    assert game.view.scores == {"Ana": 1, "Ben": 0, "Dev": 1, "Cleo": 1}


def test_a_stand_in_hands_on_its_points_but_not_the_authorship_of_its_answers():
    seats = [moves.Seat(NAMES[:2]), moves.Join("Robin", stand_in=True), moves.Begin()]
    deals = [
        moves.Deal(1, w, "Theme", ITEMS, None, by_stand_in=w == "Robin")
        for w in ("Ana", "Ben", "Robin")
    ]
    view = won_by("Robin", Game.new(moves=seats + deals)).after(moves.Join("Dev")).view
    assert view.scores == {"Ana": 0, "Ben": 0, "Dev": 1}
    assert (view.written_by("Dev").author, view.written_by("Dev").invented) == ("Robin", True)
