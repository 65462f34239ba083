import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host.rules import moves
from host.rules.cards import RANKS
from host.rules.editions import ENGLISH, SECOND
from host.rules.game import Game
from host.rules.refusals import IllegalMoveError, Refusal
from host.rules.view import Phase
from tests.rules.test_tricks import referee

NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay")
ITEMS = tuple("abcdef")


def dealt(players=NAMES[:3], edition=SECOND, ranks=lambda round_, writer: None, seed=0):
    deals = [moves.Deal(r, w, "Theme", ITEMS, ranks(r, w)) for r in (1, 2) for w in players]
    return Game.new(seed, edition, [moves.Seat(players), moves.Begin(), *deals])


def after(game, *made):
    return Game.new(game.seed, game.view.edition, (*game.moves, *made))


def reveal(*cards):
    return moves.Reveal(tuple(moves.Shown(1, *card) for card in cards))


TRICK = (moves.Proceed(), moves.Play("Ana", 1), moves.Play("Ben", 1), moves.Play("Cleo", 1))
RANKED = (*TRICK, reveal(("Ana", 1, 1), ("Ben", 1, 2), ("Cleo", 1, 3)))
SECOND_TRICK = (moves.Proceed(), moves.Play("Ben", 2), moves.Play("Cleo", 2), moves.Play("Ana", 2))


@settings(max_examples=40)
@given(st.integers(3, 6), st.sampled_from([SECOND, ENGLISH]), st.randoms(use_true_random=False))
def test_whole_games_follow_the_rules_and_keep_their_secrets(count, edition, random):
    players = NAMES[:count]
    truth = {(r, w): tuple(random.sample(RANKS, 6)) for r in (1, 2) for w in players}
    told = {key for key in truth if random.random() < 0.5}
    game = dealt(players, edition, lambda *key: truth[key] if key in told else None)
    scores, leaders = dict.fromkeys(players, 0), []
    while game.view.phase is not Phase.FINISHED:
        while game.view.phase is not Phase.PLAYING:
            game = game.after(moves.Proceed())
        leaders.append(game.view.turn)
        while game.view.phase is Phase.PLAYING:
            settled = {card for trick in game.view.decided for card in trick.plays}
            hidden = [c for hand in game.view.hands for c in hand.cards if c not in settled]
            assert all(card.rank is None for card in hidden)
            card = random.choice(game.view.held_by(game.view.turn).unplayed)
            game = game.after(moves.Play(card.holder, card.number))
        plays = game.view.trick.plays
        ranks = [truth[card.round, card.writer][ITEMS.index(card.item)] for card in plays]
        for card, rank in zip(plays, ranks, strict=True):
            if (card.round, card.writer) not in told:
                shown = moves.Shown(card.round, card.holder, card.number, rank)
                game = game.after(moves.Reveal((shown,)))
        assert [card.rank for card in game.view.trick.plays] == ranks
        scores[plays[referee(ranks)].holder] += 1
        assert game.view.scores == scores

    tricks = 2 * (count if edition is SECOND else 5)
    assert leaders == [players[n % count] for n in range(tricks)]
    assert game.view.winners == tuple(p for p in players if scores[p] == max(scores.values()))
    assert Game.new(game.seed, edition, game.moves) == game


@pytest.mark.parametrize(("edition", "holders"), [(SECOND, "Ben Cleo"), (ENGLISH, "Cleo Ben")])
def test_who_holds_anas_answers(edition, holders):
    game = dealt(edition=edition, ranks=lambda *_: RANKS)
    first = game.view.written_by("Ana").holder
    while game.view.round == 1:
        turn = game.view.turn
        number = turn and game.view.held_by(turn).unplayed[0].number
        game = game.after(moves.Play(turn, number) if turn else moves.Proceed())
    assert [first, game.view.written_by("Ana").holder] == holders.split()


@given(st.permutations(range(6)), st.integers())
def test_neither_the_view_nor_a_hands_order_depends_on_the_ranking(order, seed):
    def game(items, ranks):
        deal = moves.Deal(1, "Ana", "Theme", items, ranks)
        return Game.new(seed, SECOND, [moves.Seat(NAMES[:3]), moves.Begin(), deal])

    reordered = tuple(ITEMS[place] for place in order)
    assert game(reordered, RANKS).view == game(ITEMS, RANKS).view
    assert repr(game(ITEMS, tuple(order))) == repr(game(ITEMS, RANKS))


def test_the_seed_shuffles_hands():
    orders = {tuple(c.item for c in dealt(seed=seed).view.hands[0].cards) for seed in range(9)}
    assert len(orders) > 5


@pytest.mark.parametrize(
    ("made", "refusal"),
    [
        ([moves.Seat(NAMES[:2]), moves.Begin()], Refusal.TOO_FEW_PLAYERS),
        ([moves.Seat((*NAMES, "Gus"))], Refusal.TOO_MANY_PLAYERS),
        ([moves.Seat(("Zoë", "zoe"))], Refusal.NAME_TAKEN),
        ([moves.Seat(("Ana", " "))], Refusal.BLANK),
        ([moves.Seat(("A" * 41,))], Refusal.TOO_LONG),
        ([moves.Seat(NAMES), moves.Rename("Ana", "BEN")], Refusal.NAME_TAKEN),
        ([moves.Lead("Ana")], Refusal.NO_SUCH_PLAYER),
        ([moves.Proceed()], Refusal.NOT_NOW),
        ([moves.Exchange("Ana", 1)], Refusal.NOT_NOW),
    ],
)
def test_illegal_seating_is_refused_with_a_reason(made, refusal):
    with pytest.raises(IllegalMoveError) as refused:
        Game.new(moves=made)
    assert refused.value.refusal is refusal


@pytest.mark.parametrize(
    ("made", "refusal"),
    [
        ([moves.Deal(2, "Ana", "Theme", ITEMS[:5], None)], Refusal.NOT_SIX_CARDS),
        ([moves.Deal(2, "Ana", "Theme", ITEMS, (1, 1, 2, 3, 4, 5))], Refusal.NO_SUCH_RANK),
        ([moves.Deal(2, "Ana", "Theme", (*ITEMS[:5], "A!"), None)], Refusal.DUPLICATE_ITEM),
        ([moves.Deal(1, "Ana", "Theme", ITEMS, None)], Refusal.NOT_NOW),
        ([moves.Play("Ana", 1)], Refusal.NOT_NOW),
        ([moves.Proceed(), moves.Play("Ben", 1)], Refusal.NOT_YOUR_TURN),
        ([moves.Proceed(), moves.Play("Ana", 7)], Refusal.NO_SUCH_CARD),
        ([moves.Proceed(), moves.Play("Ana", 0)], Refusal.NO_SUCH_CARD),
        ([moves.Proceed(), moves.Play("Gus", 1)], Refusal.NO_SUCH_PLAYER),
        ([*TRICK[:2], reveal(("Ana", 1, 1))], Refusal.NOT_NOW),
        ([*TRICK[:2], moves.Lead("Ben")], Refusal.NOT_NOW),
        ([*TRICK, moves.Proceed()], Refusal.NOT_NOW),
        ([*TRICK, reveal(("Ana", 2, 1))], Refusal.NOT_PLAYED),
        ([*TRICK, reveal(("Ana", 1, 6))], Refusal.NO_SUCH_RANK),
        ([*RANKED, moves.Proceed(), moves.Play("Ben", 1)], Refusal.ALREADY_PLAYED),
        ([*RANKED, *SECOND_TRICK, reveal(("Ben", 2, 2))], Refusal.RANK_SHOWN),
    ],
)
def test_illegal_play_is_refused_with_a_reason(made, refusal):
    with pytest.raises(IllegalMoveError) as refused:
        after(dealt(), *made)
    assert refused.value.refusal is refusal


def test_two_ranks_of_one_hand_can_swap_in_one_move():
    game = after(dealt(), *RANKED, *SECOND_TRICK, reveal(("Ana", 2, 4)))
    assert game.view.tricks[0].winner == "Ana"
    assert game.after(reveal(("Ana", 1, 4), ("Ana", 2, 1))).view.tricks[0].winner == "Ben"


def test_announced_ranks_lock_their_trick():
    game = after(dealt(ranks=lambda _, writer: RANKS if writer == "Ana" else None), *TRICK[:-1])
    assert game.undo()[1] == moves.Play("Ben", 1)
    game = game.after(TRICK[-1])
    for attempt in (game.undo, lambda: game.after(moves.Exchange("Ana", 2))):
        with pytest.raises(IllegalMoveError) as refused:
            attempt()
        assert refused.value.refusal is Refusal.RANKS_ANNOUNCED


def test_undo_never_reaches_into_a_dealt_table():
    with pytest.raises(IllegalMoveError) as refused:
        dealt().undo()
    assert refused.value.refusal is Refusal.NOTHING_TO_UNDO
