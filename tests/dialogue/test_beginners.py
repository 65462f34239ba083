"""The lesson, the practice trick, and answers to a beginner's questions."""

import re

import pytest

from host.dialogue import actions
from host.dialogue import meanings as m
from host.dialogue.expectation import Ask
from host.dialogue.meanings import Command, Query
from host.dialogue.requests import BY_NAME
from host.rules.editions import ENGLISH, SECOND
from tests.support.paper import at_themes, in_play, named, play_trick, reading, writing
from tests.support.talk import HANDS, Evening, english, table


def practising():
    return named(practice=english().practice_hands).meant(Command.YES, Command.YES, Command.YES)


def reading_with_lesson():
    evening = named(practice=english().practice_hands).meant(Command.YES, Command.YES, Command.NO)
    return evening.meant(*[Command.YES] * 3, Command.DONE, *map(m.Dictate, HANDS.values()))


def test_the_game_is_told_in_two_sentences_and_a_practice_is_offered():
    evening = named(practice=english().practice_hands).meant(Command.YES)
    assert "Is anyone new?" in evening.said
    idea, offer = evening.meant(Command.YES).step.lines
    assert (len(english().render(idea)), offer.key) == (2, "ask.practice")
    assert evening.meant(Command.NO).ask is Ask.THEME


@pytest.mark.parametrize(
    ("picks", "told"),
    [
        ((2, 1, 2), "The lowest rank wins, so that's a point for Ana."),
        ((2, 2, 1), "then it wins. So that's a point for Ben!"),
        ((1, 1, 2), "In a tie the first card wins, so that's a point for Ben."),
    ],
)
def test_a_practice_trick_is_judged_and_leaves_the_game_alone(picks, told):
    evening = practising()
    before = evening.view
    for pick in picks:
        evening.meant(m.PlayCard(evening.step.expectation.cards[pick - 1]))
    assert told in evening.said
    assert (evening.view, evening.ask) == (before, Ask.THEME)


def test_a_practice_can_be_said_tapped_or_skipped():
    evening = practising()
    assert "Ben, my animals" in evening.say("chocolate")
    offered = {
        a.about: a.meaning for a in actions.available(evening.step.state) if a.name == "pick"
    }
    assert "Cleo, my weather" in evening.tap(offered["dogs"])
    assert evening.meant(Command.NEXT).ask is Ask.THEME


def test_a_practice_in_the_middle_of_a_trick_comes_back_to_it():
    evening = in_play(practice=english().practice_hands)
    before = evening.meant(m.PlayCard(evening.step.expectation.cards[0])).view
    evening.meant(Command.PRACTICE)
    evening.meant(m.AskAbout(m.Topic.RANK, evening.step.expectation.cards[0]))
    for _ in range(3):
        evening.meant(m.PlayCard(evening.step.expectation.cards[0]))
    assert (evening.view, evening.said[-4:]) == (before, "Ben?")


def test_every_new_name_brings_the_question_and_no_old_one_does():
    evening = at_themes().meant(Command.NEW_GAME, Command.YES, Command.SAME_PLAYERS)
    assert evening.ask is Ask.THEME
    evening.meant(Command.NEW_GAME, Command.YES, m.AddPlayers(("Ana", "Ben", "Zoë")), Command.YES)
    assert "anyone new" in evening.said


def test_round_one_can_be_played_from_the_hosts_words_alone():
    evening = reading_with_lesson()
    for ranks in ((2, 2, 3), (3, 4, 5), (4, 5, 2)):
        play_trick(evening, ranks)
    told = " ".join(evening.transcript)
    facts = (
        *("six slips", "one for the best", "zero for the dislike", "Cleo to Ana", "don't peek"),
        *("3 tricks", "lowest rank wins", "turn your card over", "It's a tie|A tie!"),
        *("unless someone plays a one", "lead passes to the left", "won't count"),
    )
    assert [fact for fact in facts if len(re.findall(fact, told)) != 1] == []


def test_round_two_says_that_the_direction_has_changed():
    evening = in_play()
    for ranks in ((1, 2, 3), (2, 3, 4), (3, 4, 5)):
        play_trick(evening, ranks)
    assert "change direction" in evening.meant(Command.NEXT).said
    assert "other way this time: Ben to Ana" in evening.meant(*[Command.YES] * 3).said


def test_simpler_and_an_example_give_other_words_about_the_same_thing():
    evening = writing()
    told = [evening.meant(Query(name)).said for name in ("simpler", "simpler", "rule_writing")]
    assert len(set(told)) == 3
    assert "zero pounces" in evening.meant(Query("rule_joker"), Query("simpler")).said
    assert "the zero wins" in evening.meant(Query("example")).said


@pytest.mark.parametrize(
    ("edition", "name", "told"),
    [
        (SECOND, "rule_whose_cards", "on your right, never your own"),
        (SECOND, "rule_whose_cards", "Ana has Cleo's"),
        (ENGLISH, "rule_whose_cards", "Ana has Ben's"),
        (SECOND, "rule_passing", "Cleo to Ana, Ana to Ben and Ben to Cleo. That's to your left."),
        (ENGLISH, "rule_passing", "to your right"),
        (SECOND, "rule_trick_count", "has 3 tricks. So you play 3 of your six cards."),
        (ENGLISH, "rule_trick_count", "has 5 tricks"),
        (SECOND, "rule_reveal", "together, on three"),
        (ENGLISH, "rule_reveal", "one at a time"),
        (ENGLISH, "rule_round_two", "left in round one, and on your right in round two"),
    ],
)
def test_a_fact_is_filled_in_from_the_game(edition, name, told):
    assert told in writing(edition=edition).meant(Query(name)).said


@pytest.mark.parametrize("name", [name for name in BY_NAME if name.startswith("rule_")])
def test_every_fact_has_its_values_before_the_seats_and_in_play(name):
    for evening in (Evening.brisk(), Evening.brisk(table())):
        for said in evening.meant(Query(name)).step.lines:
            fields = english().prompts.wordings[said.key][0].replace(":", "}").split("{")[1:]
            assert {field.partition("}")[0] for field in fields} <= said.values.keys()


def test_the_host_promises_no_brevity_that_it_cannot_give():
    assert "as brief as I get" in reading().meant(Command.TALK_LESS).said
