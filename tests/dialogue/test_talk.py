"""Talk cannot walk the game forward, and a player who is trying is never ignored."""

import random

import pytest

from host.dialogue.events import Heard
from host.dialogue.meanings import NoMeaning, PlayCard, RankClaim, SayRanks
from tests.support.moments import TRICK
from tests.support.talk import Evening, in_doubt, table

DECIDED = (*TRICK, "one, two, three")
OPENING = ["so I was at the garage", "and they kept me waiting for hours", "that's typical of them"]
MURMURS = ["uh-huh", "yeah", "yup", "okay", "right", "mm", "sure", "exactly", "hmm", "no", "wow"]
SCRAPS = ["brakes", "the clutch", "go ahead", "keep going", "never mind", "the first time"]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("before", [("next",), TRICK, DECIDED], ids=["card", "rank", "next"])
def test_a_long_conversation_changes_nothing(before, seed):
    evening = Evening.brisk(table()).after(*before)
    view = evening.view
    evening.after(
        *OPENING * 3, "two", *random.Random(seed).choices(MURMURS * 3 + SCRAPS + OPENING, k=53)
    )
    assert evening.view == view


def test_murmurs_are_no_failed_answers():
    evening = Evening.on_paper("next")
    assert [evening.say("uh-huh") for _ in range(5)] == [""] * 5
    assert evening.after("yeah").on_the_table() == []


@pytest.mark.parametrize("talk", [[], OPENING * 3], ids=["in quiet", "after talk"])
def test_tries_that_are_misheard_each_time_anew_lead_to_yes_or_no(talk):
    evening = Evening.on_paper(*TRICK, *talk)
    replies = [evening.event(Heard("mumble", lone=True)) for _ in range(7)]
    assert replies[0] == ""
    assert sum("yes or no" in reply for reply in replies) == 2  # since a yes may be misheard too
    assert evening.after("no", "no", "yes").on_the_table()[0] == ("Kyoto", 2)


def test_lone_remarks_between_tricks_get_no_reply_and_do_not_deafen_the_host():
    evening = Evening.on_paper(*DECIDED, *OPENING * 3)
    assert [evening.event(Heard("mumble", lone=True)) for _ in range(9)] == [""] * 9
    assert not evening.step.expectation.attention.is_elsewhere


def test_a_question_from_a_guess_lapses_once_the_talk_moves_on():
    evening = Evening.on_paper("next")
    assert evening.event(in_doubt(PlayCard(evening.step.expectation.cards[0]))).endswith("?")
    assert evening.after(*OPENING[:2], "yes").on_the_table() == []


def test_after_long_talk_a_title_or_next_still_acts_and_a_bare_number_must_be_said_twice():
    evening = Evening.on_paper(*OPENING * 3, "next", *OPENING * 3, *TRICK[1:], *OPENING * 4)
    assert evening.after("two").on_the_table()[0] == ("Kyoto", None)
    assert evening.after("two").on_the_table()[0] == ("Kyoto", 2)


@pytest.mark.parametrize("talk", [OPENING, OPENING * 2])
def test_a_miss_that_is_repeated_gets_a_hint_even_amid_talk(talk):
    evening = Evening.on_paper("next", *talk)
    assert evening.say("flibber") == ""
    replies = evening.say("flibber"), evening.say("flibber")
    assert replies[0]
    assert "Card 1" in " ".join(replies)


def at_the_theme():
    return Evening.brisk().after("Ana, Ben and Cleo", "yes", "no")


def test_amid_talk_a_theme_is_taken_if_it_is_announced_or_repeated():
    assert "gets thing 7" in at_the_theme().after(*OPENING * 2).say("my theme is thing 7")
    evening = at_the_theme().after(*OPENING * 2)
    assert evening.say("old brakes") == ""
    assert "gets old brakes" in evening.say("old brakes")


def test_a_murmur_after_two_remarks_does_not_take_the_theme_on_offer():
    evening = at_the_theme().after(*OPENING[:2])
    view = evening.view
    assert evening.after("right").view == view
    assert evening.after("yes").view != view


def test_an_opinion_gets_a_question_and_a_report_acts_at_once():
    evening = Evening.on_paper(*DECIDED)
    assert evening.say("Kyoto is a five").endswith("?")
    assert evening.view.scores["Ana"] == 1
    assert "goes to Ben" in Evening.on_paper(*DECIDED).say("Kyoto was a five")


def test_the_leaders_bare_title_starts_the_next_trick_only_when_the_table_is_quiet():
    assert Evening.on_paper(*DECIDED, "pretzels").on_the_table() == [("Pretzels", None)]
    assert len(Evening.on_paper(*DECIDED, *OPENING * 4, "pretzels").view.tricks) == 1


def test_a_correction_from_nobody_in_particular_finds_its_card():
    evening = Evening.on_paper(*DECIDED, "sorry, mine was really a four")
    assert "Which card was a four?" in evening.say("no")
    assert evening.after("nachos").on_the_table()[1] == ("Nachos", 4)


def test_a_rank_that_was_a_guess_gets_a_second_look_when_another_clashes():
    evening = Evening.on_paper(*TRICK, "one")
    evening.event(Heard(scores={SayRanks((RankClaim(2),)): 0.86, NoMeaning.UNCLEAR: 0.14}))
    evening.after("three", "next", "pretzels", "alien", "lisbon")
    assert "misheard earlier. What was Nachos?" in evening.say("two")
    evening.say("five")
    assert [card.rank for trick in evening.view.tricks for card in trick.plays][:4] == [1, 5, 3, 2]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what does the joker do", "wins if someone has played a one"),
        ("what if it's a draw", "played first wins"),
        ("how do you win", "most points"),
        ("why did that win", "Ana's Kyoto was a one"),
        ("what did Ben play", "Ben played Nachos"),
        ("what has Cleo got left", "Alien"),
        ("who wrote nachos", "Ana wrote Nachos"),
        ("what rank was Birdemic", "Birdemic was a three"),
        ("what rank is Lisbon", "still a secret"),
        ("how many tricks are left", "5 tricks to go"),
        ("what do we need to play", "slips of paper"),
        ("hang on a minute", "."),
    ],
)
def test_questions_get_answers_from_the_games_state(question, answer):
    evening = Evening.on_paper(*DECIDED)
    view = evening.view
    assert answer in evening.say(question)
    assert evening.view == view


def test_no_answer_gives_away_a_rank_that_only_the_host_knows():
    evening = Evening.with_known_ranks("next", "Kyoto")
    for question in ("what rank was Kyoto", "what rank did Ana get", "what were the other cards"):
        assert "a one" not in evening.say(question)
