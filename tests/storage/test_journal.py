import errno
import json
import os
import stat
from pathlib import Path

import pytest

from host.errors import BadFileError
from host.rules.game import Game
from host.rules.moves import Seat
from host.storage import journal, saved_games
from host.storage.journal import Journal
from tests.support.moments import TRICK
from tests.support.talk import Evening

FORMAT_1 = Path(__file__).with_name("saved-format-1.jsonl")


@pytest.fixture
def history(tmp_path):
    """A journal, and the game as it stood after each of its lines."""
    evening, book, games = Evening(), Journal(tmp_path), []
    for text in ("Ana, Ben, Cleo", "yes", "no", "yes", "undo", "my theme is Crème brûlée"):
        game = evening.after(text).step.state.game
        if game not in games[-1:]:
            games.append(game)
            book.save(game)
    return saved_games.latest(tmp_path).path, games


def test_format_1_opens_whole():
    """Never edit the file: a change that breaks this test needs a new format and a migration."""
    saved = journal.load(FORMAT_1)
    assert not saved.damaged
    assert len({type(move) for move in saved.game.moves}) == 13
    plays = [(card.holder, card.item, card.rank) for card in saved.game.view.trick.plays]
    assert plays == [("Ben", "Nachos", 1), ("Cleo", "Pink", 4), ("Ana", "Cairo", 4)]


def test_format_2_opens_whole():
    """Never edit this file either. It holds every kind of move that the format has."""
    saved = journal.load(FORMAT_1.with_name("saved-format-2.jsonl"))
    view = saved.game.view
    assert not (saved.damaged or saved.foreign)
    assert len({type(move) for move in saved.game.moves}) == 21
    assert [[(card.item, card.rank) for card in trick.plays] for trick in view.tricks] == [
        [("Chess", 2), ("Cat", 3), ("Oslo", 2)],
        [("Ant", 1), ("Lima", 3), ("Risk", 4)],
    ]
    assert (view.scores, view.winners) == ({"Ana": 1, "Ben": 1, "Chloe": 0}, ("Ana", "Ben"))
    assert view.stand_ins == {"Ben"}


def test_format_3_opens_whole():
    """Nor this one. It holds every kind of move that the format added."""
    saved = journal.load(FORMAT_1.with_name("saved-format-3.jsonl"))
    view = saved.game.view
    assert not (saved.damaged or saved.foreign)
    plays = [(card.player, card.item, card.rank) for card in view.trick.plays]
    assert plays == [("Ana", "Cat", 3), ("Cleo", "", 2), ("Ben", "Rome", 1)]
    assert (view.trick.winner, view.held_by("Dev").backwards) == ("Ben", True)
    assert (view.players, view.waiting, view.closed) == (("Ana", "Cleo", "Dev"), ("Eli",), True)


def continued(tmp_path, format_, keep, *records):
    """The format 2 game, from that many moves on."""
    lines = FORMAT_1.with_name("saved-format-2.jsonl").read_text().splitlines()[1:]
    header = {"favhost-game": format_, "seed": 0, "edition": "second"}
    lines = [json.dumps(header), *lines, json.dumps({"keep": keep, "moves": records})]
    (path := tmp_path / "game.jsonl").write_text("\n".join(lines) + "\n")
    saved = journal.load(path)
    assert not (saved.damaged or saved.foreign)
    return saved.game.view


@pytest.mark.parametrize(("format_", "scores"), [(2, {"Dev": 1}), (3, {"Dev": 0, "Ben": 1})])
def test_an_older_game_keeps_the_points_that_a_newcomer_inherited(tmp_path, format_, scores):
    left, joined = {"move": "leave", "player": "Ben"}, {"move": "join", "player": "Dev"}
    view = continued(tmp_path, format_, 33, left, joined)
    assert {name: view.scores[name] for name in view.scores.keys() - {"Ana", "Chloe"}} == scores
    assert view.written_by("Dev").author == "Ben"


@pytest.mark.parametrize(("format_", "score"), [(2, 0), (3, 1)])
def test_an_older_game_keeps_the_score_that_a_debt_left(tmp_path, format_, score):
    taken, given = ({"move": "award", "player": "Ben", "points": n} for n in (-1, 1))
    view = continued(tmp_path, format_, 33, taken, {"move": "throw_out", "trick": 0}, given)
    assert view.scores["Ben"] == score


def test_opening_a_game_makes_each_move_once_however_many_were_undone(tmp_path, monkeypatch):
    made, after = [], Game.after
    monkeypatch.setattr(Game, "after", lambda game, move: made.append(move) or after(game, move))
    seat = {"move": "seat", "players": ["Ana"]}
    changes = [{"keep": n, "moves": [seat, seat]} for n in range(100)]
    lines = [{"favhost-game": 3, "seed": 0, "edition": "second"}, *changes]
    (path := tmp_path / "game.jsonl").write_text("\n".join(map(json.dumps, lines)))
    assert (len(journal.load(path).game.moves), len(made)) == (101, 200)


def test_a_cut_at_any_byte_loses_only_the_line_being_written(history):
    path, games = history
    whole = path.read_bytes()
    for length in range(whole.index(b"\n"), len(whole) + 1):
        path.write_bytes(whole[:length])
        saved = journal.load(path)
        lines = whole[: length + 1].count(b"\n") - 1
        assert not saved.damaged
        assert saved.game.moves == (games[lines - 1].moves if lines else ())


def test_play_goes_on_after_a_torn_line(history):
    path, games = history
    path.write_bytes(path.read_bytes()[:-9] + bytes(40))
    book = Journal(path.parent)
    book.begin(saved_games.latest(path.parent))
    book.save(games[-1])
    assert saved_games.latest(path.parent) == journal.SavedGame(path, games[-1], damaged=False)


@pytest.mark.parametrize(
    "damage",
    [
        b"\xff\xfe",
        b"[]",
        b'{"keep": 9, "moves": []}',
        b'{"keep": 1, "moves": [{"move": "seat", "players": [1]}]}',
        b"[" * 9999,
    ],
)
def test_damage_in_the_middle_keeps_what_came_before_and_the_file_itself(history, damage):
    path, games = history
    lines = path.read_bytes().split(b"\n")
    path.write_bytes(content := b"\n".join([*lines[:2], damage, *lines[3:]]))
    saved = journal.load(path)
    assert (saved.game, saved.damaged) == (games[0], True)
    book = Journal(path.parent)
    book.begin(saved)
    book.save(games[1])
    assert path.read_bytes() == content
    assert saved_games.latest(path.parent).game == games[1]


@pytest.mark.parametrize(("header", "cause"), [("", "damaged"), ('{"favhost-game": 99}', "newer")])
def test_an_unusable_file_names_its_cause(history, header, cause):
    history[0].write_text(header)
    with pytest.raises(BadFileError, match=cause):
        journal.load(history[0])


def test_saved_games_are_private(tmp_path):
    book = Journal(tmp_path / "games")
    for number in range(3):
        book.begin()
        book.save(Game.new(number, moves=[Seat(("Ana",))]))
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (tmp_path / "games").iterdir()]
    assert modes == [0o600] * 3
    assert stat.S_IMODE((tmp_path / "games").stat().st_mode) == 0o700
    assert saved_games.latest(tmp_path / "games").game.seed == 2


def test_saving_catches_up_once_a_full_disk_has_room(tmp_path, monkeypatch):
    def no_room(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    evening, book = Evening.on_paper(), Journal(tmp_path)
    book.save(evening.step.state.game)
    with monkeypatch.context() as full_disk:
        full_disk.setattr(os, "fsync", no_room)
        for text in TRICK[:2]:
            with pytest.raises(OSError, match="No space"):
                book.save(evening.after(text).step.state.game)
    book.save(evening.after(TRICK[2]).step.state.game)
    assert saved_games.latest(tmp_path).game == evening.step.state.game
    assert len(list(tmp_path.iterdir())) == 1


def test_recent_themes_are_remembered(history):
    assert journal.recent_themes(history[0].parent)[-1] == "Crème brûlée"


@pytest.mark.parametrize(
    "record",
    [
        {"move": "shuffle_seats"},
        {"move": "proceed", "slowly": True},
        {"move": "play", "player": "Ana", "number": 1},  # as if that release had allowed it
    ],
)
def test_another_releases_move_is_told_from_damage(tmp_path, record):
    whole = journal.load(FORMAT_1).game
    line = json.dumps({"keep": len(whole.moves), "moves": [record]})
    (path := tmp_path / "game.jsonl").write_text(f"{FORMAT_1.read_text()}{line}\n")
    assert journal.load(path) == journal.SavedGame(path, whole, damaged=False, foreign=True)


def test_a_format_1_game_with_invisible_names_keeps_its_cards_in_their_places():
    """The released host wrote this file, and showed the cards that are expected here."""
    saved = journal.load(FORMAT_1.with_name("saved-format-1-invisible.jsonl"))
    assert not (saved.damaged or saved.foreign)
    plays = [(card.item, card.rank) for card in saved.game.view.trick.plays]
    assert plays == [("Lima", 2), ("Oslo", 1), ("Oslo", 1)]
    assert saved.game.view.players[1].startswith("Blank")
