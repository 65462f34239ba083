import pytest

from host.dialogue.expectation import Expectation
from host.dialogue.lines import line
from host.dialogue.policy import decision_on
from host.evidence import Evidence, Hypothesis, Source
from host.recognition.recogniser import open_recogniser
from host.session.voice.recordings import hear_clip
from host.storage.settings import Settings
from host.synthesis.choice import open_voice
from tests.support.talk import HANDS, Evening, decided, english, table

SAID = {
    "Rocky II": "Rocky two",
    "Henry VIII": "Henry the eighth",
    "Final Fantasy \N{ROMAN NUMERAL SEVEN}": "Final Fantasy seven",
    "World War I": "World War one",
    "Malcolm X": "Malcolm X",
    "1984": "nineteen eighty four",
    "20,000 Leagues": "twenty thousand Leagues",
    "$5 pizza": "five dollar pizza",
    "Finding £20": "Finding twenty pounds",
    "AC/DC": "AC DC",
    "Cuba Gooding Jr.": "Cuba Gooding Junior",
    "1990s": "nineteen nineties",
    "'80s pop": "eighties pop",
    "The 2000s": "The two thousands",
    "P!nk": "Pink",
    "Ke$ha": "Kesha",
    "🌮": "taco",
    "Se7en": "seven",
    "Numb3rs": "Numbers",
    "🍕": "slice of pizza",
    "Pizza 🍕": "Pizza",
    "Москва": "moskva",
}


@pytest.mark.parametrize(("title", "said"), SAID.items())
def test_a_title_is_said_as_people_say_it_and_played_by_that(title, said):
    (sentence,) = english().render(line("card.played", item=title))
    assert sentence.text.startswith(title)
    assert sentence.spoken.lower().rstrip(". ") == said.lower()
    assert decided(said, Expectation.for_card(["Tea", title])).value == title


@pytest.mark.parametrize(
    ("title", "said"),
    [
        ("R2-D2", "artoo detoo"),
        ("C-3PO", "see threepio"),
        ("🍕", "pizza"),
        ("🌮", "tacos"),
        ("🐙", "octopus"),
        ("WALL·E", "wally"),
        ("pho", "fuh"),
        ("Yacht", "yot"),
        ("Choir", "quire"),
    ],
)
def test_a_spoken_title_is_matched_by_its_sound(title, said):
    hand = Expectation.for_card(["Tea", title])
    heard = english().interpret(Evidence(hypotheses=(Hypothesis(said, Source.PLAIN),)), hand)
    assert decision_on(heard, hand).value == title


@pytest.mark.parametrize(("said", "rank"), [("1st", 1), ("4th", 4), ("second place", 2)])
def test_a_place_is_a_rank(said, rank):
    assert decided(said, Expectation.for_rank()).value == rank


def test_a_title_with_no_known_reading_goes_by_its_number_until_one_is_taught():
    evening = Evening(table(hands=HANDS | {"Ana": ("寿司", *HANDS["Ana"][1:])})).after("next")

    def spoken():
        return english().render(line("card.played", item="寿司"), view=evening.view)[0].spoken

    assert spoken() == f"Card {evening.items('Ana').index('寿司') + 1}."
    evening.say("call that sushi")
    assert spoken() == "Sushi."
    assert evening.after("sushi").on_the_table() == [("寿司", None)]


def test_the_recogniser_knows_a_title_by_what_the_hosts_real_voice_says():
    titles = ["Henry VIII", "Final Fantasy \N{ROMAN NUMERAL SEVEN}", "$5 pizza", "1984"]
    voice, hand = open_voice(Settings(), "en", print), Expectation.for_card(titles)
    clips = [voice.render(english().render(line("card.played", item=t))[0].spoken) for t in titles]
    voice.close()
    with open_recogniser(Settings(), print, dictation=False) as recogniser:
        heard = [hear_clip(recogniser, english(), clip, hand) for clip in clips]
    assert [decision_on(one, hand).value for one in heard] == titles
