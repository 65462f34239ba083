"""The table has the last word: one sentence, at most one yes, and it can be undone."""

import pytest

from host.rules.view import Phase
from tests.support.moments import TRICK
from tests.support.talk import Evening

DECIDED = (*TRICK, "one, two, three")
SECOND = ("next", "pretzels", "alien", "lisbon")
TWO_TRICKS = (*DECIDED, *SECOND, "three, four, five")


@pytest.mark.parametrize(
    ("words", "scores"),
    [
        (["give Cleo a point"], [1, 1, 1]),
        (["take a point from Ana"], [0, 1, 0]),
        (["throw that trick out", "yes"], [1, 0, 0]),
        (["finish the game now", "yes"], [1, 1, 0]),
        (["I played Las Vegas, not Kyoto", "yes"], [1, 1, 0]),
    ],
)
def test_each_overruling_takes_effect_and_can_be_undone(words, scores):
    evening = Evening.on_paper(*TWO_TRICKS)
    before = evening.view
    assert evening.after(*words).view != before
    assert list(evening.view.scores.values()) == scores
    assert evening.after("undo").view == before


def test_finishing_now_names_the_winner_and_quitting_does_not():
    evening = Evening.on_paper(*DECIDED, "next", "pretzels", "finish the game now", "yes")
    assert (evening.view.winners, "Ana has one point" in evening.said) == (("Ana",), True)
    assert Evening.on_paper(*DECIDED, "quit", "yes").view.phase is Phase.TALKING


def test_a_wrong_card_from_some_tricks_ago_keeps_the_rank_that_was_read_off_it():
    evening = Evening.on_paper(*TWO_TRICKS, "I played Las Vegas, not Kyoto", "yes")
    first = evening.view.tricks[0].plays[0]
    assert (first.item, first.rank) == ("Las Vegas", 1)
    assert "Kyoto" in [card.item for card in evening.view.held_by("Ana").unplayed]


def test_or_has_its_own_if_the_host_knows_it():
    evening = Evening.with_known_ranks(*TRICK, "next", "I played Las Vegas, not Kyoto")
    assert "Las Vegas was a three" in evening.say("yes")
    assert evening.view.scores == {"Ana": 0, "Ben": 0, "Cleo": 1}


@pytest.mark.parametrize("insisting", ["two", "yes", "it was used twice", "no, it really is a two"])
def test_a_rank_used_twice_is_queried_and_then_accepted(insisting):
    evening = Evening.on_paper(*DECIDED, *SECOND)
    assert "already shown a two" in evening.say("two")
    assert evening.after(insisting).on_the_table()[0] == ("Pretzels", 2)


def test_a_trick_can_be_thrown_out_before_it_is_decided():
    evening = Evening.on_paper(*TRICK, "one", "throw that trick out", "yes", "next")
    assert (evening.view.turn, evening.view.decided) == ("Ben", ())


def test_two_slips_may_say_the_same_thing_and_one_may_be_missing():
    evening = Evening.dictating("Ludo", "Ludo", "two slips say the same thing", "Uno, Risk, Chess")
    assert "mystery card" in evening.say("a slip is missing")
    assert evening.items("Ana") == ["Ludo", "Ludo", "Uno", "Risk", "Chess", "❓"]
    evening.after("yes", *["a1, b2, c3, d4, e5, f6", "yes"] * 2, "next")
    assert evening.decision("the mystery card").value == "❓"
    assert evening.after("ludo").on_the_table() == [("Ludo", None)]


def test_an_adult_pack_needs_a_yes_in_live_play_and_children_lock_it_out():
    evening = Evening.brisk().after("Ana, Ben and Cleo", "yes", "no")
    assert "adults only" in evening.say("use the after dark pack")
    assert "After dark" in evening.say("yes")
    evening.say("there are children here")
    assert "locked" in evening.say("use the after dark pack")
    assert all(theme.ask.startswith("Favorite") for theme in evening.step.state.library.deck)
