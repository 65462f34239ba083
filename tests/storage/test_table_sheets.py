import pytest

from host.dialogue.material import Answers, Table
from host.errors import BadFileError
from host.rules.cards import BEST_FIRST
from host.storage.tables import load_table

HEADINGS = (
    "Timestamp,Your name,Theme,Favorite 1,Favorite 2,Favorite 3,Favorite 4,Favorite 5,Dislike"
)
SHEET = f"""\
{HEADINGS}
2026/01/02 10:01,Mia,Soups,Pho,Miso,Laksa,Borscht,Gumbo,Gazpacho
2026/01/02 10:02,Noé,,,,,,,
2026/01/02 10:03,mia,Films,Jaws,1917,Alien,Heat,Tremors,Cats
2026/01/02 10:04,Omar,,,,,,,
"""
SOUPS = ("Pho", "Miso", "Laksa", "Borscht", "Gumbo", "Gazpacho")
FILMS = ("Jaws", "1917", "Alien", "Heat", "Tremors", "Cats")
TABLE = Table(
    ("Mia", "Noé", "Omar"),
    (Answers(1, "Mia", "Soups", SOUPS, BEST_FIRST), Answers(2, "Mia", "Films", FILMS, BEST_FIRST)),
)


@pytest.fixture
def load(tmp_path):
    def load(text, name="form.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return load_table(tmp_path / name)

    return load


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(("name", "encoding"), [("a.CSV", "utf-8-sig"), ("a.txt", "utf-16")])
def test_titles_empty_rows_and_the_way_of_saving_make_no_difference(
    load, separator, name, encoding
):
    untidy = f'"Game" night; names, themes\n,,\n{SHEET},,,\n\n'.replace("\n", "\r\n")
    assert load(untidy.replace(",", separator), name, encoding) == TABLE


@pytest.mark.parametrize(
    "headings",
    [
        HEADINGS.upper(),
        "#,player,topic,fav_1,fav_2,fav_3,fav_4,fav_5,joker",
        "Email,Writer,Category,1,2,3,4,5,0",
        "Date,Name,Pick a theme,1st,2nd,3rd,4th,5th,Least favourite",
        "ID,Who are you?,Your theme,Favourite,Second favourite,Third,Fourth,Least favourite,Hate",
        "Time,1. Name,2. Theme,3. Rank 1,4. Rank 2,5. Rank 3,6. Rank 4,7. Rank 5,8. Broken heart",
        "Time,Name,Theme,Best,No. 2,No. 3,No. 4,No. 5,A thing you don\u2019t like in the theme",
    ],
)
def test_headings_may_be_worded_freely(load, headings):
    assert load(SHEET.replace(HEADINGS, headings)) == TABLE


@pytest.mark.parametrize(
    ("headings", "cells", "number", "ranks"),
    [
        ("Dislike,Fav 5,Fav 4,Fav 3,Fav 2,Fav 1", ",".join(SOUPS[::-1]), 1, BEST_FIRST),
        ("Favorites,Dislike", '"Pho, Miso, Laksa, Borscht, Gumbo",Gazpacho', 1, BEST_FIRST),
        (
            "Top 5,Joker",
            '"1. Pho\n2. Miso\n3. Laksa\n4. Borscht\n5. Gumbo",Gazpacho',
            1,
            BEST_FIRST,
        ),
        ("Round,Items", f"2,{';'.join(SOUPS)}", 2, None),
        ("Item 1,Item 2,Item 3,Item 4,Item 5,Item 6", ",".join(SOUPS), 1, None),
    ],
)
def test_the_answers_may_be_laid_out_in_other_ways(load, headings, cells, number, ranks):
    table = load(f"Name,Theme,{headings}\nMia,Soups,{cells}\nNoé\nOmar\n")
    assert table.answers == (Answers(number, "Mia", "Soups", SOUPS, ranks),)


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (HEADINGS, "", "line 1: no row has the headings Name, Theme"),
        (",Dislike", ",Other", 'line 1: the favorites need a column headed "Dislike"'),
        ("Favorite 5", "Other", "line 1: there are 4 columns for the favorites (4, 5, 6, 7)"),
        ("Omar", "Noe", "line 1: the game is for 3 to 6 players, not 2"),
        ("Omar", "Mia", "line 5: Mia already has a row for round 2, on line 4"),
        ("mia", "", "line 4: this row has no name"),
        ("Miso", "", "line 2: Mia needs 5 favorites, not 4"),
        ("Miso", "Miso, white", "line 2: there are more cells than headings"),
        ("Miso", "pho", "line 2: Mia's answers for round 1 have the same item twice"),
        ("Miso", '"Miso', "line 2: a cell is badly quoted"),
        ("Miso", "Miso" * 40, 'line 2: an entry in "favorites" is over the limit'),
        ("Soups", "", 'line 2: Mia\'s answers for round 1 need a "theme"'),
    ],
)
def test_a_fault_names_line_and_cause_but_no_ranked_item(load, right, wrong, message):
    with pytest.raises(BadFileError) as fault:
        load(SHEET.replace(right, wrong))
    cause = str(fault.value).partition("form.csv, ")[2]
    assert cause.startswith(message)
    assert not [item for item in SOUPS + FILMS if item.lower() in cause.lower()]
