from contextlib import closing
from types import SimpleNamespace

from host.rules import moves
from host.rules.game import Game
from host.session.saving import Saver
from host.storage import journal, saved_games
from host.storage.journal import Journal
from host.storage.saved_games import GAMES_KEPT
from tests.support.endings import NAMES, TRICKS, dealt, played

EMPTY = Game.new(moves=[moves.Seat(NAMES[:3])])
THEMED = EMPTY.after(moves.Begin()).after(moves.SetTheme(1, "Cleo", "Soups"))


def start(*games):
    for game in games:
        with closing(Journal()) as book:
            evening = SimpleNamespace(game_number=1, resumed=False)
            Saver(book).save(SimpleNamespace(game=game, evening=evening), print)


def test_tonights_game_is_offered_once_it_has_a_theme():
    old = played(dealt(), TRICKS[0])
    start(old, EMPTY)
    assert saved_games.latest().game == old
    start(THEMED)
    assert saved_games.latest().game == THEMED


def test_empty_starts_push_out_only_each_other():
    start(THEMED, *[EMPTY] * (GAMES_KEPT + 1))
    assert sorted(saved_games.by_number()) == [1, *range(4, GAMES_KEPT + 3)]


def test_an_empty_start_costs_a_full_shelf_nothing():
    start(*[THEMED] * GAMES_KEPT, EMPTY, EMPTY)
    assert sorted(saved_games.by_number()) == [*range(1, GAMES_KEPT + 1), GAMES_KEPT + 2]


def test_a_game_that_another_host_is_playing_is_pruned_only_afterwards():
    with closing(Journal()) as other:
        other.save(THEMED)
        start(*[THEMED] * (GAMES_KEPT + 1))
        assert sorted(saved_games.by_number())[:2] == [1, 3]
        assert journal.load(saved_games.by_number()[1]).game == THEMED
    saved_games.prune()
    assert sorted(saved_games.by_number()) == [*range(3, GAMES_KEPT + 3)]
