"""The policy, on fixed scores."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.dialogue.attention import Attention
from host.dialogue.events import Heard
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.meanings import Command, NoMeaning, PlayCard, Query
from host.dialogue.policy import Reason, Verdict, decide
from tests.support.talk import Evening

ACT, CONFIRM, IGNORE = Verdict.ACT, Verdict.CONFIRM, Verdict.IGNORE
TALK, UNCLEAR, UNKNOWN = NoMeaning.TALK, NoMeaning.UNCLEAR, NoMeaning.UNKNOWN
HAND = Expectation.for_card(["Oslo", "Lima", "Cairo"])
OSLO, LIMA, CAIRO = map(PlayCard, HAND.cards)
BETWEEN = replace(HAND, ask=Ask.NEXT)
QUIET, DEEP_IN_TALK = Attention(), Attention(8)


def verdict(meaning, chance, question=HAND, attention=QUIET):
    return decide({meaning: chance, TALK: 1 - chance}, attention, question).verdict


@pytest.mark.parametrize(("chance", "expected"), [(0.95, ACT), (0.5, CONFIRM), (0.1, IGNORE)])
def test_a_card_is_played_queried_or_let_pass(chance, expected):
    assert verdict(OSLO, chance) is expected


def test_a_tricks_last_card_costs_more():
    last = replace(HAND, last_card=True)
    assert (verdict(OSLO, 0.82), verdict(OSLO, 0.82, last)) == (ACT, CONFIRM)


def test_an_undo_takes_more_than_a_card_both_to_act_on_and_to_ask_about():
    assert [verdict(Command.UNDO, chance) for chance in (0.95, 0.82, 0.4)] == [ACT, CONFIRM, IGNORE]


def test_a_question_about_the_game_is_answered_or_let_pass_but_never_queried():
    assert {verdict(Query("score"), n / 20) for n in range(21)} == {ACT, IGNORE}


def test_between_tricks_a_toss_up_is_not_worth_a_question():
    assert [verdict(Command.NEXT, chance, BETWEEN) for chance in (0.65, 0.5)] == [CONFIRM, IGNORE]


def test_two_close_cards_are_both_offered_and_a_distant_third_is_not():
    decision = decide({OSLO: 0.5, LIMA: 0.45, CAIRO: 0.05}, QUIET, HAND)
    assert (decision.options, decision.reason) == ((OSLO, LIMA), Reason.CLOSE)


def test_what_was_queried_is_taken_when_it_is_heard_again():
    assert verdict(OSLO, 0.5, replace(HAND, choices=(OSLO,))) is ACT


def test_a_yes_that_ends_the_game_takes_more_than_one_that_plays_a_card():
    asked = (replace(HAND, choices=(choice,)) for choice in (OSLO, Command.QUIT))
    assert [verdict(Command.YES, 0.7, question) for question in asked] == [ACT, CONFIRM]


def test_talk_weighs_on_talk_alone():
    assert verdict(OSLO, 0.9, attention=DEEP_IN_TALK) is not ACT
    assert decide({OSLO: 0.9, UNCLEAR: 0.1}, DEEP_IN_TALK, HAND).verdict is ACT


@pytest.mark.parametrize(
    ("scores", "reason"),
    [
        ({UNKNOWN: 0.95, TALK: 0.05}, Reason.UNKNOWN),
        ({UNCLEAR: 0.95, TALK: 0.05}, Reason.UNCLEAR),
        ({UNCLEAR: 0.5, TALK: 0.5}, Reason.MISSED),
        ({UNKNOWN: 0.2, TALK: 0.8}, Reason.TALK),
        ({Query("score"): 0.4, Query("help"): 0.35, UNCLEAR: 0.25}, Reason.OWED),
    ],
)
def test_every_decision_has_its_reason(scores, reason):
    assert decide(scores, QUIET, HAND).reason is reason


@given(st.floats(0, 1), st.floats(0, 1), st.floats(0, 9), st.floats(0, 9))
def test_likelier_words_and_a_quieter_table_never_make_the_host_more_reluctant(a, b, x, y):
    low = verdict(OSLO, min(a, b), attention=Attention(max(x, y)))
    assert low <= verdict(OSLO, max(a, b), attention=Attention(min(x, y)))


@pytest.mark.parametrize("kind", [UNKNOWN, UNCLEAR])
@pytest.mark.parametrize("before", [(), ("next",), ("pause",)])
def test_whoever_plainly_speaks_to_the_host_gets_a_reply(kind, before):
    assert Evening.on_paper(*before).event(Heard("words", {kind: 1.0}))


def test_attention_survives_a_move():
    evening = Evening.brisk().after("Ana, Ben and Cleo", "yes", "no")
    for _ in range(9):
        evening.event(Heard("talk"))
    evening.event(Heard.surely(Command.YES))
    for _ in range(2):
        evening.event(Heard("yeah", {Command.YES: 0.75, TALK: 0.25}))
    assert len(evening.view.themes) == 1
