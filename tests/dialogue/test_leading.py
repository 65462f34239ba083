"""Between tricks at the brisk pace, where a card opens the next one."""

from dataclasses import replace

from host.dialogue import meanings as m
from host.dialogue.expectation import PastTurn
from tests.support.paper import card, in_play, play_trick
from tests.support.talk import decided


def test_the_reminder_before_the_first_trick_says_how_to_start():
    assert in_play().silence().endswith("Ana, tell me your card to start.")


def test_the_next_leader_can_mend_the_card_that_they_last_played():
    evening = play_trick(in_play(), (1, 2, 3))
    assert evening.say("no, I said Pretzels").startswith("Pretzels, not Nachos.")
    assert evening.on_the_table()[1] == ("Pretzels", 2)


def test_the_same_words_lead_if_the_host_has_missed_or_mistaken_the_lead():
    evening = play_trick(in_play(), (1, 2, 3))
    asked, lead = evening.step.expectation, m.PlayCard(card(evening, "Pretzels"))
    for after in (
        replace(asked, turns=(PastTurn("Pretzels", taken_up=False),)),
        replace(asked, choices=(m.PlayCard(card(evening, "Mochi")),)),
    ):
        assert decided("no, I said Pretzels", after).options == (lead,)
