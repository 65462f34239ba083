"""Ordinary sentences. These were written with the examples in view, so they measure nothing."""

import subprocess
import sys

import pytest

from host.dialogue.expectation import Expectation
from host.dialogue.meanings import NoMeaning
from host.language.understanding import understand
from tests.support.moments import TRICK, brief, moment
from tests.support.talk import Evening, decided, english, table

HAND = ["Pirates of the Caribbean", "Fish and chips", "Tetris", "Oslo", "Lima", "Waffles"]


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("er, I suppose it had better be the waffles", "play Waffles"),
        ("could I maybe have Tetris, then", "play Tetris"),
        ("Oslo, no, hang on, Lima", "play Lima"),
        ("oh sod it, the fish and chips", "play Fish and chips"),
        ("go on then, give me card three", "play Tetris"),
        ("I'll go for the one in Norway", "confirm play Oslo"),
        ("Oslo or Lima", "ignore"),
        ("Oslo are Lima", "ignore"),
        ("why would anyone like waffles", "ignore"),
        ("we went to Lima last year", "ignore"),
    ],
)
def test_a_card_inside_a_sentence(text, meaning):
    assert brief(decided(text, Expectation.for_card(HAND))) == meaning


@pytest.mark.parametrize(
    ("when", "text", "meaning"),
    [
        ("ranks", "argh, four", "4"),
        ("ranks", "mine says two", "2"),
        ("ranks", "it was only a five", "5"),
        ("ranks", "her least favorite", "5"),
        ("ranks", "two, no, sorry, it's a three", "3"),
        ("ranks", "I paid forty five for it", "ignore"),
        ("one rank in", "oh no, it's a three", "3"),
        ("one rank in", "same as yours", "same as"),
        ("ranks", "um, one, two and, er, four", "1 2 4"),
        ("ranks", "Kyoto one, and Birdemic was the joker, obviously", "Kyoto 1 Birdemic 0"),
        ("one rank in", "wait, that was a two", "confirm instead 2"),
        ("Ben's card", "no no, I said Lisbon", "instead play Lisbon"),
        ("Ben's card", "I wasn't playing that", "undo"),
        ("talk", "wait, Kyoto was a two, not a one", "Kyoto 2"),
        ("talk", "sorry, mine was really a three", "confirm instead 3"),
        ("talk", "how come that card won?", "why_won"),
        ("talk", "remind me what Ben played", "ask played Ben"),
        ("talk", "how much longer is this going to take", "how_long_left"),
        ("talk", "could you be a little louder, please", "louder"),
        ("hello", "so we have Ana, Ben and, er, Cleo", "add Ana Ben Cleo"),
        ("hello", "can somebody shut the door", "ignore"),
        ("hello", "mhm", "ignore"),
        ("two items in", "next up", "ignore"),
        ("two items in", "no sorry", "ignore"),
        ("two items in", "no, not Uno, Yahtzee", "change 2 Yahtzee"),
    ],
)
def test_what_is_meant(when, text, meaning):
    assert brief(moment(when).decision(text)) == meaning


@pytest.mark.parametrize(
    "title",
    [
        "And Then There Were None",
        "I Have a Dream",
        "They Are Billions",
        "Monsters, Inc.",
        "Host Club",
    ],
)
def test_a_dictated_title_survives(title):
    assert moment("two items in").decision(title).options[0].items == (title,)


def test_of_two_who_sound_alike_the_one_who_is_spelt_so_is_removed():
    assert Evening().after("Jon, John, Ana, Ben", "no", "remove John").view.players[0] == "Jon"


@pytest.mark.parametrize("name", ["host", "hey host", "Jeeves"])
@pytest.mark.parametrize("rest", ["", ", blah de blah", ", my aunt keeps bees"])
@pytest.mark.parametrize("before", [(), ("next",), ("pause",)])
def test_the_hosts_name_always_draws_a_reply(name, rest, before):
    evening = Evening(table(), host_name="Jeeves").after(*before, *["nice weather today"] * 6)
    view = evening.view
    assert evening.say(name + rest)
    assert evening.view == view


def test_the_same_consonants_with_far_fewer_syllables_do_not_play_a_card():
    reading = decided("I'll go with terms", Expectation.for_card(["Tiramisu", "Tea"]))
    assert brief(reading) != "play Tiramisu"


def answering(evening, text):
    """The player says yes if the host checks."""
    evening.say(text)
    return evening.after("yes") if evening.step.expectation.choices else evening


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Marta, Ha-neul and Tom", "Marta|Ha-neul|Tom"),
        ("Marta, An, Tom and Eli", "Marta|An|Tom|Eli"),
        ("We are three persons. Lukas, Ewa and Will.", "Lukas|Ewa|Will"),
        ("Tom, and Rajesh, but everyone calls me Raj", "Tom|Raj"),
    ],
)
def test_every_name_is_seated_whole(text, names):
    assert "|".join(answering(Evening(), text).view.players) == names


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("Blood, Sweat & Tears", "Blood, Sweat & Tears"),
        ("Wham! Greatest Hits", "Wham! Greatest Hits"),
        ("Weekend at Lorenzo's", "Weekend at Lorenzo's"),
        ("Right. Cold pizza, toast", "Cold pizza|toast"),
    ],
)
def test_every_title_is_written_down_whole(text, items):
    assert "|".join(answering(Evening.dictating("Up"), text).items("Ana")[1:]) == items


def test_a_theme_that_sounds_like_praise_is_taken():
    assert answering(Evening.seated(), "Great inventions").view.themes == ("Great inventions",)


def test_a_rank_that_is_said_twice_counts_once():
    evening = answering(Evening.on_paper(*TRICK), "Zero? It's a zero!")
    assert [rank for _, rank in evening.on_the_table()] == [0, None, None]


def test_several_points_are_given_at_once_and_told_before_any_trick():
    assert "Ben has 2 points" in answering(Evening.on_paper("next"), "give Ben two points").say(
        "score"
    )


@pytest.mark.parametrize("text", ["can you play some music", "can you order us a taxi"])
def test_a_request_that_the_host_does_not_have_gets_a_reply(text):
    assert "I don't know that one" in Evening.on_paper("next").say(text)


def test_a_language_with_no_reader_takes_lists_by_their_commas():
    def read(when, text):
        asked = moment(when).step.expectation
        return max((s := understand(english().context(asked), text, None).scores), key=s.get)

    assert read("hello", "Ana, Mary Jane and Dev").names == ("Ana", "Mary Jane", "Dev")
    assert read("no items in", "Salt and vinegar, tea").items == ("Salt and vinegar", "tea")
    assert read("two items in", "card one is Catan").item == "Catan"
    assert read("no items in", "hang on I lost one") is NoMeaning.TALK


def test_typed_play_needs_none_of_the_libraries_that_32_bit_systems_lack():
    lacking = "onnxruntime tokenizers piper ctranslate2 safetensors torch"
    program = (
        f"import sys; sys.modules.update(dict.fromkeys('{lacking}'.split()));"
        "from host.cli.main import main; sys.exit(main(['play', '--script', '-']))"
    )
    script = "so we have Ana, Ben and, er, Cleo\n> I have Ana, Ben and Cleo\n"
    done = subprocess.run(
        [sys.executable, "-c", program], input=script, text=True, capture_output=True
    )
    assert (done.returncode, done.stderr.count("expected")) == (3, 0)
