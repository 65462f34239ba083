import re
from html import unescape

from host import folders
from host.cli.main import main
from host.storage.journal import Journal
from host.web.keepsake import recap_html
from tests.support.endings import NAMES, TRICKS, dealt, played
from tests.support.talk import english


def cards_on(page):
    return set(re.findall(r'rank-(\d)">\d</span><span dir="auto" class="item">([^<]*)', page))


def test_a_finished_game_has_its_champion_and_every_list():
    page = recap_html(played(dealt(), *TRICKS).view, english())
    assert re.search("<h1>[^<]*Ana", page)
    assert "Ana read Cleo perfectly." in page
    assert len(cards_on(page)) == 36
    assert all(item.endswith(rank) for rank, item in cards_on(page))


def test_only_revealed_ranks_are_on_the_page():
    page = recap_html(played(dealt(), TRICKS[0]).view, english())
    assert cards_on(page) == {("1", "Cleo1x1"), ("2", "Ana1x2"), ("3", "Ben1x3")}
    assert "The game so far" in page
    assert "Ana2x" not in page
    assert not cards_on(recap_html(dealt().view, english()))


def test_players_text_stays_text_and_the_page_needs_nothing_else():
    def nasty(writer, round_):
        return tuple(f'</style><script>"{n}&lt;{{item}}' for n in range(6))

    game = played(dealt(('<img src="x">', *NAMES[:2]), nasty), *TRICKS)
    page = recap_html(game.view, english())
    assert "<script" not in page
    assert '</style><script>"0&lt;{item}' in unescape(page)
    assert page.count("<img") == 1
    assert set(re.findall(r'<[^>]* (?:src|href)="(\w+)', page)) == {"data"}
    assert "url(" not in page


def test_the_command_writes_the_page_or_says_why_not(tmp_path, capsys):
    Journal().save(played(dealt(), *TRICKS))
    assert main(["games", "recap", "1", "--html", str(tmp_path / "night.html")]) == 0
    assert len(cards_on((tmp_path / "night.html").read_text())) == 36
    assert main(["games", "recap", "--html", str(tmp_path / "no" / "night.html")]) == 2
    assert "cannot write the page" in capsys.readouterr().err
    assert main(["games", "recap", "--html", str(next(folders.saved_games().iterdir()))]) == 2
