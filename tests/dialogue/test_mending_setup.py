"""Seats, names and themes, each mended in a sentence."""

import pytest

from host.dialogue import manager
from host.dialogue import meanings as m
from host.dialogue.expectation import Ask
from host.dialogue.handlers.evening import Plan
from host.dialogue.lines import line
from host.dialogue.meanings import Command, Query
from host.language.filling.hints import ThemeFinder
from host.language.language import Language
from host.rules.editions import SECOND
from host.storage.packs import load_packs
from tests.support.paper import at_themes, in_play, named, play_trick, reading, writing
from tests.support.talk import HANDS, PACKS, Evening, english


def themes(evening):
    return {hand.writer: hand.theme for hand in evening.view.hands}


def test_reseating_keeps_each_writers_theme_and_says_who_passes_to_whom():
    evening = writing()
    before = themes(evening)
    assert "Ben to Ana" in evening.meant(m.SwapSeats("Ben", "Cleo")).said
    assert (evening.view.players, themes(evening)) == (("Ana", "Cleo", "Ben"), before)
    assert evening.meant(m.Reorder(("Ana", "Ben"))).view.players == ("Ana", "Ben", "Cleo")


def test_names_can_be_dropped_together_and_after_a_theme():
    evening = named().meant(m.AddPlayers(("Calls", "Rajesh", "Raj")))
    evening.meant(
        m.RemovePlayers(("Calls", "Rajesh")), Command.YES, Command.NO, m.OfferTheme("hats")
    )
    assert evening.meant(m.RemovePlayer("Ben")).view.players == ("Ana", "Cleo", "Raj")
    assert themes(evening)["Raj"] == "hats"
    assert "at least three" in evening.meant(m.RemovePlayer("Ana")).said


def test_a_taught_name_is_said_and_heard_that_way():
    evening = Evening.brisk().meant(m.AddPlayers(("Niamh", "Ben")), m.SayName("Niamh", "Neev"))
    language = Language.load()
    language.say_names_as(evening.step.state.manner.readings)
    (sentence,) = language.render(line("turn.now", player="Niamh"))
    assert (sentence.text, sentence.spoken) == ("It's Niamh's turn.", "It's Neev's turn.")
    assert language.context(evening.step.expectation).players(["Neev"]) == {"Niamh": 1.0}


def test_any_theme_can_change_until_its_cards_are_read():
    evening = writing().meant(m.ChangeTheme("Cleo", "hats"))
    assert themes(evening) == {"Cleo": "hats", "Ana": "snacks", "Ben": "films"}
    evening.meant(m.ChangeTheme(None)).say("Ana")
    assert (evening.ask, "Ben, for Ana" in evening.said) == (Ask.THEME, True)
    evening.meant(m.OfferTheme("birds"), Command.DONE, m.Dictate(HANDS["Ana"]))
    assert "so hats stays" in evening.meant(m.ChangeTheme("Cleo", "dogs")).said
    assert themes(evening) == {"Cleo": "hats", "Ana": "birds", "Ben": "films"}


@pytest.mark.parametrize("start", [writing, reading, in_play])
def test_somebody_who_comes_before_the_first_card_is_dealt_in_if_the_table_agrees(start):
    assert "next round" in start().meant(m.Arrival("Gran"), Command.NO).said
    evening = start().meant(m.Arrival("Gran"), Command.YES)
    assert ("Cleo to Gran" in evening.said, "anyone new" in evening.said) == (True, True)
    evening.meant(Command.NO, m.OfferTheme("hats"))
    assert (evening.ask, evening.view.tricks_per_round) == (Ask.WRITING, 4)
    assert themes(evening) == {"Gran": "hats", "Cleo": "places", "Ana": "snacks", "Ben": "films"}


def test_and_into_round_two_with_everybodys_points_kept():
    evening = in_play()
    for ranks in ((1, 2, 3), (2, 3, 4), (3, 4, 5)):
        play_trick(evening, ranks)
    evening.meant(Command.NEXT, m.Arrival("Gran"), Command.YES)
    assert evening.view.scores == {"Ana": 3, "Ben": 0, "Cleo": 0, "Gran": 0}
    assert len(evening.view.hands) == 4


def test_several_points_are_given_or_taken_at_once():
    evening = writing().meant(m.AdjustScore("Ana", 3))
    assert "Ana has 3 points" in evening.meant(Query("score")).said
    assert "Ana has no points" in evening.meant(m.AdjustScore("Ana", -5)).said


@pytest.mark.parametrize(
    ("hint", "pack"),
    [
        ("food", "food"),
        ("my five year old", "young-children"),
        ("an easy one for a six-year-old", "young-children"),
        ("travelling", "travel"),
    ],
)
def test_a_hint_finds_a_theme_of_that_kind(hint, pack):
    packs = load_packs("en")[1]
    likes = tuple(english().prompts.own("packs.for_children"))
    nearest = ThemeFinder(english().reader.likeness, packs, likes).nearest(hint)
    assert nearest[0] in [t.ask for p in packs if p.key == pack for t in p.themes]


def test_a_hint_is_followed_or_else_the_host_says_that_it_has_nothing():
    first, second = (theme.ask for theme in PACKS[0].themes[2:4])
    evening = at_themes()
    assert first in evening.meant(m.ThemeHint("dice", (first, second))).said
    assert second in evening.meant(Command.SUGGEST_THEME).said
    assert evening.meant(Command.YES).step.state.library.hinted == ()
    assert "nothing for sin" in evening.meant(m.ThemeHint("sin", ("Guilty secrets",))).said


def test_the_childrens_pack_comes_first_when_they_are_there_and_otherwise_not_at_all():
    packs, chosen = load_packs("en")
    easy = {theme for pack in packs if pack.for_children for theme in pack.themes}
    evening = Evening()
    evening.step = manager.start(Plan(0, SECOND, packs=packs, chosen=chosen))
    assert easy.isdisjoint(evening.step.state.library.deck)
    assert set(evening.meant(Command.FAMILY).step.state.library.deck[: len(easy)]) == easy


def test_a_theme_that_is_a_question_is_asked_as_one():
    said = at_themes().say("my theme is what would you save from a fire?")
    assert said.startswith("Cleo, here's your question: what would you save from a fire? Ben")
