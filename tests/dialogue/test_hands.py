"""Hearing a hand out at the brisk pace, mending it, or doing without it; and mending ranks."""

import pytest

from host.dialogue import actions
from host.dialogue import meanings as m
from host.dialogue.expectation import Ask
from host.dialogue.meanings import Command
from host.rules.cards import BEST_FIRST
from host.session.foresight import likely_replies
from tests.support.paper import card, in_play, play_trick, ranks, reading, writing
from tests.support.talk import HANDS, Evening, english, in_doubt, table

ANA, BEN, CLEO = (HANDS[holder] for holder in ("Ana", "Ben", "Cleo"))


def test_a_hand_is_heard_out_in_silence_and_needs_no_yes():
    evening = reading()
    assert evening.meant(m.Dictate(ANA[:2])).said == ""
    assert evening.meant(m.Dictate(ANA[1:4])).said == ""
    assert "Ana, that's 4. What else?" in evening.silence()
    assert evening.meant(m.Dictate(ANA[4:])).said == "Ben, your cards?"
    assert evening.meant(Command.UNDO).items("Ana") == [*ANA[:4]]


def test_a_seventh_card_takes_the_place_of_one_that_is_dropped():
    evening = reading().meant(m.Dictate(("Sit down", *ANA)))
    assert (evening.ask, "left out Grandma's house" in evening.said) == (Ask.CHECK_HAND, True)
    evening.meant(m.DropCard(card(evening, "Sit down")))
    assert (evening.items("Ana"), evening.view.held_by("Ana").ready) == ([*ANA], True)


def test_cards_that_were_queried_while_the_holder_read_on_are_asked_about_at_the_end():
    evening = reading()
    evening.event(in_doubt(m.Dictate(ANA[:2])))
    assert "Kyoto and Reykjavík?" in evening.meant(m.Dictate(ANA[2:]), Command.DONE).said
    assert evening.meant(Command.YES).said == "Ben, your cards?"


def test_a_false_start_is_read_back():
    evening = reading().meant(m.Dictate(("Kyo", *ANA[:5])))
    assert (evening.ask, "Kyo, Kyoto" in evening.said) == (Ask.CHECK_HAND, True)


def test_the_hand_just_read_can_still_be_mended():
    evening = reading().meant(m.Dictate(("Fish", "chips", *ANA[:4])))
    evening.meant(m.JoinCards(card(evening, "Fish"), card(evening, "chips"), "Fish and chips"))
    assert evening.said.endswith("Ana, that's 5. What else?")
    evening.meant(m.SplitCard(card(evening, "Fish and chips"), ("Fish", "chips")))
    assert evening.said.endswith("Ben, your cards?")
    assert "Which should Oslo replace" in evening.meant(m.AddCards(("Oslo",))).said
    evening.meant(m.PlayCard(card(evening, "chips")), m.ChangeCard(None, "Lima"))
    assert evening.items("Ana") == ["Fish", *ANA[:4], "Lima"]
    assert "Ana's cards again?" in evening.meant(Command.START_OVER).said
    assert evening.meant(Command.YES).items("Ana") == []


def test_a_short_hand_is_queried_once_and_its_missing_card_is_caught_in_play():
    evening = reading().meant(m.Dictate(ANA[:5]), Command.DONE)
    assert "I have only 5" in evening.said
    evening.meant(Command.DONE, m.Dictate(BEN), m.Dictate(CLEO), m.PlayUnheard("Oslo"), Command.YES)
    assert evening.on_the_table() == [("Oslo", None)]
    assert evening.items("Ana") == [*ANA[:5], "Oslo"]


def test_a_card_that_was_got_wrong_is_mended_as_it_is_played():
    evening = in_play()
    evening.meant(m.PlayUnheard("Tokyo", card(evening, "Kyoto")), Command.YES)
    evening.meant(m.PlayUnheard("Crisps", card(evening, "Nachos")), Command.NO, Command.YES)
    evening.meant(m.PlayCard(card(evening, "Mochi")))
    assert evening.on_the_table() == [("Tokyo", None), ("Crisps", None)]
    assert {"Nachos", "Mochi"} & set(evening.items("Ben")) == {"Nachos"}


def test_only_a_dictated_hand_may_hold_a_card_that_the_host_does_not_have():
    words = "I'll play Timbuktu"
    assert in_play().meant(Command.NEXT).decision(words).options == (m.PlayUnheard("Timbuktu"),)
    assert Evening.brisk(table()).meant(Command.NEXT).decision(words).options == ()


@pytest.mark.parametrize("by_voice", [False, True])
def test_keeping_score_calls_the_turns_counts_and_judges(by_voice):
    evening = reading().meant(Command.KEEP_SCORE) if by_voice else reading(keep_score=True)
    assert "Ana plays a card, then Ben and Cleo" in evening.meant(Command.NEXT).said
    assert "One, two, three!" in evening.meant(Command.DONE).said
    assert english().listening(evening.step.expectation).answers
    assert all(sentence.text for sentence in likely_replies(english(), evening.step))
    assert "Cleo's joker wins" in evening.meant(ranks(1, 2, 0)).said
    while not evening.view.winners:
        hand = evening.view.turn and evening.view.held_by(evening.view.turn)
        ways_on = {Ask.THEME: Command.YES, Ask.RANK: hand and ranks(hand.unshown_ranks[0])}
        evening.meant(ways_on.get(evening.ask, Command.DONE))
    assert sum(evening.view.scores.values()) == 6
    assert not any(gap in said for said in evening.transcript for gap in ("  ", " .", " ,", " ?"))


def test_keeping_score_leaves_a_phones_hand_its_titles_and_its_buttons():
    evening = writing(keep_score=True)
    evening.tap(m.TakePhone("Ana"))
    evening.tap(m.SendAnswers(1, "Ana", BEN[:5], BEN[5]))
    evening.meant(Command.DONE, Command.NEXT)
    assert "cards_down" in [action.name for action in actions.available(evening.step.state)]
    evening.meant(m.PlayCard(card(evening, "Nachos")))
    assert evening.said == 'Nachos. Cleo, play a card, and say "ready".'
    assert "Nachos, a one" in evening.tap(Command.DONE)


def test_keeping_score_can_be_taken_back_and_outlasts_a_restart():
    evening = reading().meant(m.Dictate(ANA[:2]), Command.KEEP_SCORE)
    resumed = Evening.brisk(last_game=evening.step.state.game, resume=True)
    assert resumed.step.state.evening.keep_score
    assert (evening.meant(Command.UNDO).ask, evening.items("Ana")) == (Ask.ITEMS, [*ANA[:2]])


def test_ranks_come_in_any_order_and_only_the_missing_one_is_asked_for():
    evening = in_play()
    evening.meant(*(m.PlayCard(card(evening, hand[0])) for hand in (ANA, BEN, CLEO)))
    claims = (m.RankClaim(4, player="Cleo"), m.RankClaim(2, card(evening, "Kyoto")))
    assert evening.meant(m.SayRanks(claims)).said.endswith("Ben?")


def test_a_tricks_ranks_can_be_taken_again_until_the_next_card():
    evening = play_trick(in_play(), (1, 2, 3)).meant(Command.NEXT, Command.RETAKE_RANKS)
    assert [rank for _, rank in evening.on_the_table()] == [None] * 3
    assert evening.meant(ranks(3, 1, 2)).view.scores == {"Ana": 0, "Ben": 1, "Cleo": 0}
    evening.meant(m.PlayCard(evening.step.expectation.cards[0]), Command.RETAKE_RANKS)
    assert "next trick has begun" in evening.said


def test_a_backwards_hand_is_turned_round_for_the_past_and_for_what_is_to_come():
    evening = play_trick(in_play(), (5, 2, 3)).meant(m.ReverseHand("Cleo"))
    assert evening.view.scores["Ana"] == 0
    assert evening.meant(Command.YES).view.scores == {"Ana": 1, "Ben": 0, "Cleo": 0}
    assert play_trick(evening, (4, 3, 4)).view.scores["Ana"] == 2


def test_turning_round_a_hand_whose_ranks_the_host_knows_gives_none_away():
    evening = Evening.brisk(table((BEST_FIRST, BEST_FIRST))).meant(m.ReverseHand(None))
    assert evening.say("Cleo").startswith("I've turned Cleo's ranks round. Ana")
    evening.meant(*(m.PlayCard(card(evening, hand[0])) for hand in (ANA, BEN, CLEO))).silence()
    assert [rank for _, rank in evening.on_the_table()] == [5, 1, 1]


@pytest.mark.parametrize(("respelt", "title"), [("Kioto", "Kioto"), ("Lisbon", "Kyoto")])
def test_a_card_takes_a_better_spelling_as_it_is_played_unless_another_has_it(respelt, title):
    evening = in_play()
    evening.meant(m.PlayCard(card(evening, "Kyoto"), respelt))
    assert (evening.on_the_table(), evening.said[:6]) == ([(title, None)], f"{title}.")
