import pytest

from host.dialogue.expectation import Ask, Expectation
from host.dialogue.policy import Verdict
from tests.support.moments import brief, moment
from tests.support.talk import decided, english


def means(when, text):
    return brief(moment(when).decision(text))


@pytest.mark.parametrize(
    ("when", "text", "meaning"),
    [
        ("Ana's card", "reykjavik", "play Reykjavík"),
        ("Ana's card", "Ray Kyavik.", "play Reykjavík"),
        ("Ana's card", "machupichu", "play Machu Picchu"),
        ("Ana's card", "grandmas house please", "play Grandma's house"),
        ("Ana's card", "um, okay, Vegas I guess", "play Las Vegas"),
        ("Ben's card", "salt and vinegar", "play Salt & vinegar chips"),
        ("Ben's card", "salt n vinegar chips", "play Salt & vinegar chips"),
        ("Ben's card", "liquorice", "play Licorice"),
        ("Ben's card", "nacho's!", "play Nachos"),
        ("Ben's card", "the apple one", "play Apple slices"),
        ("Cleo's card", "plan nine", "play Plan 9 from Outer Space"),
        ("Cleo's card", "troll two", "play Troll 2"),
        ("Cleo's card", "troll too", "play Troll 2"),
        ("Cleo's card", "bird demic", "play Birdemic"),
        ("Cleo's card", "room", "play The Room"),
        ("which troll", "hunter", "play Troll Hunter"),
        ("which troll", "two", "play Troll 2"),
        ("which troll", "no, Birdemic", "play Birdemic"),
        ("ranks", "too", "2"),
        ("ranks", "For.", "4"),
        ("ranks", "3", "3"),
        ("ranks", "the broken heart", "0"),
        ("ranks", "oh, it's a five", "5"),
        ("ranks", "two, zero and four", "2 0 4"),
        ("ranks", "204", "2 0 4"),
        ("ranks", "two for nachos", "Nachos 2"),
        (
            "ranks",
            "birdemic was the joker and kyoto one, nachos is a two",
            "Birdemic 0 Kyoto 1 Nachos 2",
        ),
        ("ranks with Troll 2", "troll two three", "Troll 2 3"),
        ("ranks with Troll 2", "Troll 2 was a 2", "Troll 2 2"),
        ("Ben's card", "I guess the pretzel one", "play Pretzels"),
        ("lesson offer", "no thanks we know it", "no"),
        ("second theme", "sure why not", "yes"),
        ("second theme", "ill do worst bosses", "theme worst bosses"),
        ("one rank in", "I mean four", "confirm instead 4"),
        ("talk", "wait, Birdemic was a three?", "Birdemic 3"),
        ("second theme", "no, pizza toppings", "theme pizza toppings"),
        ("second theme", "red wine", "confirm theme red wine"),
        ("talk", "pretzels", "play Pretzels"),
        ("talk", "nxet", "next"),
        ("talk", "okay, next!", "next"),
        ("second theme", "I can't think of anything", "give_ideas"),
        ("no items in", "Yes, No, Next, One, Ben", "items Yes No Next One Ben"),
        ("hello", "what are we doing", "help"),
        ("two items in", "wait, I can't read this", "ignore"),
        ("no items in", "ER", "items ER"),
    ],
)
def test_moves(when, text, meaning):
    assert means(when, text) == meaning


def test_two_close_cards_get_a_question():
    offered = moment("which troll").step.expectation.choices
    assert {choice.card.item for choice in offered} == {"Troll 2", "Troll Hunter"}
    assert moment("which troll").decision("the second one").options == offered[1:]


@pytest.mark.parametrize(
    ("when", "text"),
    [
        ("Ben's card", "nachos or pretzels"),
        ("Ben's card", "not the nachos"),
        ("Ben's card", "why would you like nachos"),
        ("Ben's card", "nachos are disgusting"),
        ("Ben's card", "and"),
        ("Cleo's card", "not plan nine from outer space"),
        ("Cleo's card", "I saw plan nine from outer space"),
        ("Cleo's card", "not troll two"),
        ("Cleo's card", "the"),
        ("ranks", "me too"),
        ("ranks", "that one"),
        ("ranks", "one more thing"),
        ("names", "pizza toppings"),
        ("ranks", "45"),
        ("ranks", "six"),
        ("ranks with Troll 2", "troll two"),
        ("talk", "three"),
        ("talk", "nachos are my favorite"),
        ("talk", "Kyoto is the one"),
        ("talk", "I meant to play pretzels"),
        ("talk", "next time I'll pick better"),
        ("talk", "that's it"),
        ("writing", "Ludo"),
        ("paused", "Kyoto"),
        ("hello", "pass the crisps please"),
        ("two items in", "okay"),
        ("two items in", "haha good one"),
        ("names", "cheers"),
        ("two items in", "haha"),
    ],
)
def test_table_talk_is_ignored(when, text):
    assert means(when, text) == "ignore"


@pytest.mark.parametrize(
    ("item", "said"),
    [
        ("1984", "nineteen eighty four"),
        ("007", "zero zero seven"),
        ("007", "double oh seven"),
        ("3:10 to Yuma", "three ten to yuma"),
        ("Rocky IV", "rocky 4"),
        ("Seven Samurai", "7 samurai"),
        ("The 3rd Man", "the third man"),
        ("Dr. No", "doctor no"),
        ("Crème brûlée", "creme brulee"),
        ("smile :(", "smile"),
        ("{card} [or] <rule>", "card or rule"),
        ("寿司", "寿司"),
        ("Next", "next"),
        ("Yes", "yes"),
        ("One", "one"),
        ("Help!", "help"),
        ("Play-Doh", "play doh"),
        ("Please Please Me", "please please me"),
        ("Why Not", "why not"),
        ("Glue Maven", "Gloomhaven"),
        ("As Ool", "Azul"),
        ("Car Kasson", "Carcassonne"),
    ],
)
def test_a_card_is_played_by_saying_it(item, said):
    reading = decided(said, Expectation.for_card(["Tea", "Roses", item, "Cheese"]))
    assert brief(reading) == f"play {item}"


@pytest.mark.parametrize(
    ("item", "remark"),
    [
        ("Attack of the Killer Tomatoes", "is a tack of the killer tomatoes any cooking"),
        ("Let's play favorite things", "Let's put away our things"),
    ],
)
def test_a_long_title_does_not_swallow_a_remark(item, remark):
    reading = decided(remark, Expectation.for_card([item]))
    assert (reading.verdict, reading.value) != (Verdict.ACT, item)


def test_numbers_work_whatever_the_cards_are_called():
    hand = Expectation.for_card(["Tea", "Card", "First"])
    assert {decided(said, hand).value for said in ("card 1", "the first one")} == {"Tea"}


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("two three one", "2 3 1"),
        ("two was a three", "Two 3"),
        ("no was a one, 007 five", "No 1 007 5"),
    ],
)
def test_ranks_beside_cards_with_awkward_names(text, meaning):
    cards = Expectation.for_card(["Two", "No", "007"]).cards
    asked = Expectation(Ask.RANK, cards, ranks=tuple(range(6)), in_play=cards)
    assert brief(decided(text, asked)) == meaning


def test_cards_that_sound_the_same_are_never_guessed_between():
    hand = Expectation.for_card(["Reign", "Rain"])
    assert brief(decided("rein", hand)) == "confirm play Reign | play Rain"


@pytest.mark.parametrize(
    "titles", [("Rocky", "Rocky II"), ("C", "C#"), ("Pizza", "🍕"), ("Alien", "Aliens")]
)
def test_an_exact_title_needs_no_question(titles):
    hand = Expectation.for_card(titles)
    assert [brief(decided(t, hand)) for t in titles] == [f"play {t}" for t in titles]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("ana ben cleo", ("Ana", "Ben", "Cleo")),
        ("Ana, Mary Jane, and Dev.", ("Ana", "Mary Jane", "Dev")),
        ("Anne-Marie, José & Zoë", ("Anne-Marie", "José", "Zoë")),
        ("sam b", ("Sam B",)),
        ("um so its me sam, and jess and also big dave", ("Sam", "Jess", "Big Dave")),
    ],
)
def test_names(text, names):
    assert moment("hello").decision(text).options[0].names == names


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("Salt and vinegar.", "Salt and vinegar"),
        ("a1, b2, c3, d4, e5 and f6", "a1|b2|c3|d4|e5|f6"),
        ("1. Alien, 2. Up, 3. Me, Myself & Irene", "Alien|Up|Me, Myself & Irene"),
        ("card one ham card two olives", "ham|olives"),
        ("20,000 Leagues", "20,000 Leagues"),
        ("I Will Survive", "I Will Survive"),
        ("okay, glue maven, car kasson, ticket to ride", "Gloomhaven|Carcassonne|Ticket to Ride"),
        ("Las Vegas, New York, San Diego", "Las Vegas|New York|San Diego"),
        ("Azul 2", "Azul 2"),
        ("Hazel", "Hazel"),
    ],
)
def test_dictated_lists(text, items):
    assert moment("no items in").decision(text).options[0].items == tuple(items.split("|"))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("A-Z-U-L.", "Azul"),
        ("gee el double oh em", "Gloom"),
        ("B as in banana, O, B", "Bob"),
        ("uniform papa space 2", "Up 2"),
        ("GL OOM", "Gloom"),
    ],
)
def test_spelling(text, word):
    assert means("spelling", text) == f"items {word}"


def test_recognisers_are_told_what_is_likely_and_what_is_not():
    listening = english().listening(moment("Cleo's card").step.expectation)
    assert ("Troll 2", "troll two", "Troll two", "troll 2") in [
        p.spellings for p in listening.answers
    ]
    assert "Nachos" in [phrase.text for phrase in listening.unlikely]
    assert {"plan nine from outer space", "play troll two", "card three"} <= {*listening.sentences}
    assert "nachos was a four" in english().listening(moment("ranks").step.expectation).sentences
    assert all(text.replace(" ", "").replace("'", "").isalpha() for text in listening.sentences)


@pytest.mark.parametrize("when", ["Ben's card", "ranks", "talk", "writing"])
def test_no_ordinary_move_is_announced_as_free_text(when):
    assert "" not in english().listening(moment(when).step.expectation).free_text_after


@pytest.mark.parametrize(
    ("when", "text"), [("Ben's card", "no nachos"), ("ranks", "no one"), ("one rank in", "no one")]
)
def test_what_a_comma_would_make_a_move_is_not_acted_on(when, text):
    assert moment(when).decision(text).verdict is not Verdict.ACT


@pytest.mark.parametrize("when", ["hello", "no items in"])
@pytest.mark.parametrize("text", ["Ha ha ha!", "Hehehe.", "Hee hee", "Hahahahaha", "(laughs)"])
def test_laughter_is_no_name_and_no_card(when, text):
    assert means(when, text) == "ignore"


@pytest.mark.xfail(reason="the reader is known to misread these", strict=True)
@pytest.mark.parametrize(
    ("when", "text", "meaning"),
    [
        ("second theme", "can we do game ones", "pack Game night"),
        ("second theme", "change natchos to nachos", "ignore"),
        ("ranks", "two or three", "ignore"),
        ("lesson offer", "lovely weather we are having", "ignore"),
        (
            "no items in",
            "1. Troll 2, 2. Up, 3. Me, Myself & Irene",
            "items Troll 2 Up Me, Myself & Irene",
        ),
        ("no items in", "Dr. Who. Mr. Bean. R.E.M.", "items Dr. Who Mr. Bean R.E.M."),
        ("two items in", "Yes", "items Yes"),
    ],
)
def test_known_misreadings(when, text, meaning):
    assert means(when, text) == meaning
