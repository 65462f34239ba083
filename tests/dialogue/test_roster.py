"""Stand-ins, leavers, joiners and teams."""

import pytest

from host.dialogue.expectation import Ask
from host.dialogue.material import Answers, Table
from host.rules.cards import BEST_FIRST
from tests.support.moments import TRICK, play_out
from tests.support.talk import GAMES, HANDS, PLAYERS, Evening

SIX = "Ludo, Uno, Risk, Chess, Go, Poker"


def alone(seed=0):
    return Evening(seed=seed).after("I'm Ana", "you be the third player", "no", "yes")


def four():
    names = (*PLAYERS, "Dev")
    answers = (Answers(r, n, f"{n} {r}", HANDS["Ben"], BEST_FIRST) for r in (1, 2) for n in names)
    return Evening(Table(names, tuple(answers)))


def finish(evening):
    replies = {Ask.THEME: "yes", Ask.CHECK_HAND: "yes", Ask.ITEMS: SIX, Ask.WRITING: "ready"}
    while not evening.view.winners:
        expectation = evening.step.expectation
        if evening.ask is Ask.CARD:
            evening.say(f"card {expectation.cards[0].number}")
        else:
            evening.say(
                str(expectation.ranks[0]) if expectation.ranks else replies.get(evening.ask, "next")
            )
    return evening.view


def test_two_people_are_offered_a_stand_in():
    evening = Evening().after("Ana and Ben")
    assert "I can stand in" in evening.say("that's everyone")
    assert evening.after("yes").view.players == ("Ana", "Ben", "Robin")


def test_one_person_plays_a_whole_game_and_then_another():
    evening = alone()
    view = finish(evening)
    assert (view.players, sum(view.scores.values())) == (("Ana", "Robin", "Morgan"), 6)
    assert evening.after("same players again").view.stand_ins == {"Robin", "Morgan"}


def test_a_stand_ins_tastes_stay_the_same_from_game_to_game():
    hands = (finish(alone(seed)).written_by("Robin").cards for seed in (1, 2))
    one, other = ({card.item: card.rank for card in hand} for hand in hands)
    assert one == other
    assert set(one) < set(GAMES)


def test_a_stand_in_is_given_only_themes_that_it_has_answers_for():
    evening = Evening().after("I'm Ana", "you be the third player", "no")
    assert "no answers" in evening.say("my theme is old girlfriends")
    assert "gets Favorite dice games" in evening.say("my theme is dice games")


def test_undo_passes_over_the_stand_ins_moves():
    evening = Evening.on_paper("next", "Ben has to leave", "yes", "Kyoto")
    assert (len(evening.on_the_table()), evening.view.turn) == (2, "Cleo")
    assert evening.after("undo").on_the_table() == []
    assert evening.after("undo").view.stand_ins == set()


def test_a_leaver_is_played_out_and_the_table_closes_up():
    evening = four().after("next")
    assert evening.say("Dev has to leave") == "Is Dev leaving for good?"
    view = finish(evening.after("yes"))
    assert [len(trick.plays) for trick in view.tricks] == [4] * 4 + [3] * 3
    assert (view.players, sum(view.scores.values()), "Dev" in view.scores) == (PLAYERS, 7, True)
    assert all(hand.holder != hand.writer for hand in view.hands)


def test_a_leavers_unfinished_answers_are_written_for_him():
    evening = Evening.seated("my theme is hats", "yes", "yes", "Cleo has to leave", "yes")
    assert "no answers for that theme" in evening.said
    assert evening.view.written_by("Cleo").ready
    assert finish(evening).players == PLAYERS


def test_one_turn_is_covered_for_somebody_who_has_stepped_out():
    evening = Evening.on_paper("next", "Ben has stepped out", "Kyoto", "alien", "1 2 3", "next")
    assert (len(evening.view.decided), evening.view.turn) == (1, "Ben")


def test_a_joiner_takes_over_a_stand_in_at_once():
    evening = alone()
    assert "take over from Robin" in evening.say("Dana is joining us")
    assert (evening.view.players, evening.view.stand_ins) == (("Ana", "Dana", "Morgan"), {"Morgan"})


def test_or_else_is_dealt_in_from_the_next_round_or_game():
    evening = Evening.with_known_ranks(*TRICK)
    assert "next round, between Cleo and Ana" in evening.say("Dana is joining us")
    while evening.view.round == 1:
        evening.say(
            f"card {evening.step.expectation.cards[0].number}" if evening.view.turn else "next"
        )
    assert "next game" in evening.say("Eli is joining us")
    assert [len(trick.plays) for trick in finish(evening).tricks] == [3] * 3 + [4] * 4
    assert evening.after("same players again").view.players == (*PLAYERS, "Dana", "Eli")


@pytest.mark.parametrize(
    ("extra", "teams"), [("Gus", ["Fay & Gus"]), ("Gus, Hal", ["Eli & Fay", "Gus & Hal"])]
)
def test_seven_or_more_are_helped_into_teams(extra, teams):
    evening = Evening().after(f"Ana, Ben, Cleo, Dev, Eli, Fay, {extra}", "yes")
    assert len(evening.view.players) == 6
    assert list(evening.view.players[-len(teams) :]) == teams
    assert teams[-1] in evening.say("Gus goes first")


def test_the_last_person_cannot_leave_the_stand_ins_to_it():
    assert "nobody would be left" in alone().after("Ana has to leave").say("yes")


def test_a_finished_table_can_still_change():
    assert play_out(Evening.with_known_ranks()).after("Ben has to leave").view.players == (
        "Ana",
        "Cleo",
    )
