import stat
from types import SimpleNamespace

import pytest

from host import folders
from host.cli.main import main
from host.dialogue.findings import Read
from host.rules import moves
from host.session.befriending import Befriender
from host.storage.friends import load_friends
from tests.dialogue.test_findings import words
from tests.support.endings import NAMES, TRICKS, dealt, played

FINISHED = played(dealt(), *TRICKS)
HALFWAY = played(dealt(), *TRICKS[:3])


def show(watcher, *games, **scene):
    usual = {"game_number": 1, "resumed": False, "unfinished": (), "forgotten": ()}
    for game in games:
        watcher.show(SimpleNamespace(view=game.view, **usual | scene))


def on_disk():
    return "".join(path.read_text() for path in folders.friends().iterdir())


def test_a_game_is_remembered_privately_and_only_as_far_as_it_was_revealed():
    show(Befriender(), dealt())
    assert not folders.friends().exists()
    show(Befriender(), played(dealt(), TRICKS[0]))
    assert [(o.person, o.item, o.rank) for o in load_friends().opinions] == [
        ("Cleo", "Cleo1x1", 1), ("Ana", "Ana1x2", 2), ("Ben", "Ben1x3", 3),
    ]  # fmt: skip
    assert "Ana1x1" not in on_disk()
    assert stat.S_IMODE(folders.friends().stat().st_mode) == 0o700
    assert stat.S_IMODE((folders.friends() / "000001.json").stat().st_mode) == 0o600


def test_no_undo_or_resume_counts_a_game_twice():
    show(Befriender(), HALFWAY)
    watcher = Befriender()
    show(watcher, HALFWAY, unfinished=NAMES[:3])
    show(watcher, HALFWAY, HALFWAY.after(moves.Finish()), HALFWAY, resumed=True)
    assert load_friends().won("Ana") == 0
    show(watcher, FINISHED, resumed=True)
    show(Befriender(), FINISHED, resumed=True)
    friends = load_friends()
    assert (len(friends.games), friends.played("Ben"), friends.won("ANA")) == (1, 1, 1)
    assert friends.themes_of("Ben") == ("Ben's theme 1", "Ben's theme 2")
    assert friends.reads_by("Ana")[0] == Read("Ana", "Cleo", 12, 12)


def test_a_rematch_with_the_same_cards_is_another_game():
    watcher = Befriender()
    show(watcher, FINISHED)
    show(watcher, dealt(), FINISHED, game_number=2)
    assert load_friends().won("Ana") == 2


def test_a_stand_in_is_no_friend_but_its_themes_are_spent():
    show(Befriender(), played(dealt(NAMES[:2], stand_in="Robin"), *TRICKS))
    friends = load_friends()
    assert friends.names == ("Ana", "Ben")
    assert len(friends.themes_of("Robin")) == 2
    assert "Robin1x" not in on_disk()


def test_the_host_recalls_a_game_only_of_those_who_are_here():
    show(Befriender(), FINISHED)
    friends = load_friends()
    assert words([friends.reminder(dealt().view)]) == "Last time, Ana read Cleo perfectly."
    without_cleo = dealt(("Ana", "Dev", "Eli")).view
    assert words([friends.reminder(without_cleo)]) == "Last time, Ana finished on top."
    assert friends.reminder(dealt(NAMES[3:]).view) is None
    assert friends.without("Ana").reminder(dealt().view) is None


@pytest.mark.parametrize("seat", ["Ana", "Gus & Ana"])
@pytest.mark.parametrize("by_voice", [True, False])
def test_whoever_is_forgotten_stays_so_when_their_game_goes_on(seat, by_voice):
    def game(tricks):
        return played(dealt((seat, "Ben", "Cleo")), *TRICKS[:tricks])

    watcher = Befriender()
    show(watcher, game(2))
    if by_voice:
        show(watcher, game(2), forgotten=("Ana",))
    else:
        assert main(["games", "forget", "ana"]) == 0
    show(Befriender(), game(2), game(6), resumed=True)
    assert "Ana" not in on_disk()
    assert load_friends().played("Ben") == 1


@pytest.mark.parametrize("content", ["", "[]", '{"favhost-friends": 1}', '{"favhost-friends": 2}'])
def test_a_file_that_cannot_be_read_is_left_alone_and_costs_no_other(content, capsys):
    folders.friends().mkdir(parents=True)
    (folders.friends() / "000001.json").write_text(content)
    show(Befriender(), FINISHED)
    assert main(["games", "stats"]) == 0
    said, warned = capsys.readouterr()
    assert said.splitlines()[1].split() == ["Ana", "1", "1", "2", "Cleo", "100%"]
    assert "000001.json" in warned
    assert (folders.friends() / "000001.json").read_text() == content


def test_stats_for_one_person_and_for_a_stranger(capsys):
    show(Befriender(), FINISHED)
    assert main(["games", "stats", "cleo"]) == 0
    assert "Cleo's theme 1: Cleo1x1 (1), Cleo1x2 (2)" in capsys.readouterr().out
    assert main(["games", "forget", "Clea"]) == 2
    assert 'did you mean "Cleo"' in capsys.readouterr().err


def test_a_disk_that_cannot_be_written_does_not_stop_the_game(caplog):
    folders.state().mkdir(parents=True)
    folders.friends().touch()
    show(Befriender(), FINISHED)
    assert "Cannot remember" in caplog.text
