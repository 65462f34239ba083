import pytest

from host.dialogue.material import Answers, Table
from host.errors import BadFileError
from host.storage.tables import load_table

TABLE = """\
players: [Mia, Noé, Omar]
rounds:
  - Mia:
      theme: Titles
      items: [No, 1984, 007, 3:10, 1.10, null]
  - Noé:
      theme: Soups
      favorites:
        - Pho
        - Miso
        - Laksa
        - Borscht
        - Gumbo
      dislike: Gazpacho
"""
TITLES = Answers(1, "Mia", "Titles", ("No", "1984", "007", "3:10", "1.10", "null"), None)
SOUPS = Answers(
    2, "Noé", "Soups", ("Pho", "Miso", "Laksa", "Borscht", "Gumbo", "Gazpacho"), (1, 2, 3, 4, 5, 0)
)
PLAYERS = ("Mia", "Noé", "Omar")


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "table.yaml").write_text(text, encoding="utf-8")
        return load_table(tmp_path / "table.yaml")

    return load


@pytest.mark.parametrize(
    ("clean", "untidy"),
    [
        ("", ""),
        ("players:", "PLAYERS :"),
        ("[Mia, Noé, Omar]", "Mia,  Noé , Omar,"),
        ("- Noé:", "- NOE:"),
        ("favorites", "Favourites"),
        ("- Miso\n", "- Miso  \n        -\n"),
        ("rounds:\n", "rounds:\n  -\n"),
        ("Gazpacho", "[Gazpacho]"),
        ("Gazpacho\n", "Gazpacho\n      items:\n    Omar:\n"),
    ],
)
def test_a_table_reads_the_same_however_it_is_typed(load, clean, untidy):
    assert load(TABLE.replace(clean, untidy)) == Table(PLAYERS, (TITLES, SOUPS))


@pytest.mark.parametrize(
    "favorites",
    [
        "1. Pho, 2. Miso, 3. Laksa, 4. Borscht, 5. Gumbo",
        "1) Pho 2) Miso 3) Laksa 4) Borscht 5) Gumbo",
        "[1: Pho, 2: Miso, 3: Laksa, 4: Borscht, 5: Gumbo]",
        "[5. Gumbo, 4. Borscht, 3. Laksa, 2. Miso, 1. Pho]",
    ],
)
def test_numbered_favorites_lose_their_numbers_and_keep_their_ranks(load, favorites):
    start, end = TABLE.index("favorites:"), TABLE.index("      dislike")
    assert load(f"{TABLE[:start]}favorites: {favorites}\n{TABLE[end:]}").answers[1] == SOUPS


def test_rounds_may_be_left_out(load):
    lines = TABLE.splitlines(keepends=True)
    assert load(lines[0]) == Table(PLAYERS)
    assert load("".join(lines[:5])).answers == (TITLES,)
    assert load("".join([*lines[:2], "  -\n", *lines[5:]])).answers == (SOUPS,)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (TABLE, "", "line 1: a table file needs its players"),
        (TABLE, "- Mia", 'line 1: a table file should have lines like "players: ..."'),
        (", Omar", "", "line 1: the game is for 3 to 6 players, not 2"),
        ("Omar", "A, B, C, D, E", "line 1: the game is for 3 to 6 players, not 7"),
        ("Omar", "mia", 'line 1: two players are called "mia"'),
        ("rounds", "ronds", 'line 2: unknown key "ronds"; did you mean "rounds"?'),
        ("- Mia", "- Mya", 'line 3: unknown player "Mya"; did you mean "Mia"?'),
        ("- Mia", "- Zed", 'line 3: unknown player "Zed"; the choices are Mia, Noé, Omar'),
        ("  - Noé", "    mia", 'line 6: duplicate player "Mia", first on line 3'),
        ("items:", "Theme:", 'line 5: duplicate key "theme", first on line 4'),
        (", null", "", "line 5: Mia needs 6 items, not 5"),
        ("1984", "1,984", "line 5: Mia needs 6 items, not 7; an item with a comma"),
        ("null", "NO!", """line 5: Mia's answers for round 1 have "NO!" twice"""),
        ("Titles", "", 'line 4: Mia\'s answers for round 1 need a "theme"'),
        ("- Gumbo", "-", "line 9: Noé needs 5 favorites, not 4"),
        ("Gazpacho", "", "line 7: Noé's answers for round 2 need either six"),
        ("Gazpacho", "miso", "line 14: Noé's answers for round 2 have the same item twice"),
        ("Gazpacho", "Gazpacho" * 20, 'line 14: "dislike" is over the limit of 120 characters'),
        ("Gazpacho", "Gazpacho\n  - Omar:", "line 15: a game has 2 rounds, not 3"),
    ],
)
def test_a_fault_names_file_line_and_cause_but_no_ranked_item(load, right, wrong, message):
    with pytest.raises(BadFileError) as fault:
        load(TABLE.replace(right, wrong))
    cause = str(fault.value).partition("table.yaml, ")[2]
    assert cause.startswith(message)
    assert not [item for item in SOUPS.items if item.lower() in cause.lower()]
    assert fault.value.status == 2


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Ana, Ben, Cleo and Dev", ("Cleo", "Dev")),
        ("Ana, Ben, Cleo, and Dev", ("Cleo", "Dev")),
        ("[Ana, Ben, Cleo & Dev]", ("Cleo", "Dev")),
        ("Ana and Ben and Andy", ("Andy",)),
        ('[Ana, Ben, "Mum and Dad"]', ("Mum and Dad",)),
        ("\n- Ana\n- Ben\n- Mum and Dad", ("Mum and Dad",)),
        ("Ana, Ben, Mum and Dad\nrounds:\n- Mum and Dad:", ("Mum and Dad",)),
    ],
)
def test_a_line_of_players_may_end_with_and(tmp_path, text, last):
    (tmp_path / "table.yaml").write_text(f"players: {text}")
    assert load_table(tmp_path / "table.yaml").players == ("Ana", "Ben", *last)
