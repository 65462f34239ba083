import pytest

from host.numbering import split_at_numbers, without_numbers

CARDS = ["1917", "2 Fast 2 Furious", "3:10 to Yuma", "Rocky (1976)", "Up", "6 Underground"]
FORMS = ["{}. {}", "{}) {}", "({}) {}", "{}: {}", "{} - {}", "#{} {}", "No. {}: {}", "{1} ({0})"]


@pytest.mark.parametrize("form", [*FORMS, "{}.{}", "{} {}", "{}\ufe0f\u20e3 {}"])
@pytest.mark.parametrize("last", [0, 6])
def test_a_run_of_numbers_is_stripped(form, last):
    assert without_numbers([*map(form.format, [1, 2, 3, 4, 5, last], CARDS)]) == CARDS


@pytest.mark.parametrize("count", [2, 5])
def test_a_run_may_stop_early(count):
    cards = [f"{n}. {card}" if n <= count else card for n, card in enumerate(CARDS, 1)]
    assert without_numbers(cards) == CARDS


def test_a_joker_that_alone_has_its_number_loses_it():
    assert without_numbers([*CARDS[:5], "0. Cats"]) == [*CARDS[:5], "Cats"]


@pytest.mark.parametrize(
    "cards",
    [
        CARDS,
        ["1. FC Köln", "Ajax", "Celtic", "Porto", "Roma", "Schalke 04"],
        ["1.5 litres", "2.5 litres", "3 pints", "A mug", "A jug", "0.5 litres"],
        ["1", "2", "3", "4", "5", "0"],
        ["Rocky 1", "Rocky 2", "Rocky 3", "Rocky 4", "Rocky 5", "Creed"],
        ["1st grade", "2nd grade", "3rd grade", "4th grade", "5th grade", "6th grade"],
    ],
)
def test_numbers_that_belong_to_the_answers_stay(cards):
    assert without_numbers(cards) == cards


def test_a_line_is_cut_at_its_numbers_and_not_at_its_commas():
    line = "1. Monsters, Inc., 2. Up; 3. Cars 2 4. Coco, and 5. Soul"
    assert split_at_numbers(line) == [
        "1. Monsters, Inc.",
        "2. Up",
        "3. Cars 2",
        "4. Coco",
        "5. Soul",
    ]
    assert split_at_numbers(", ".join(CARDS)) is None
