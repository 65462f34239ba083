"""Playing by the table of actions alone."""

import random

import pytest

from host.dialogue import actions
from host.dialogue.actions import Purpose
from host.dialogue.events import Invitation
from host.dialogue.expectation import Ask
from host.dialogue.meanings import Command, OfferTheme, SendAnswers, TakePhone
from host.rules.cards import BEST_FIRST
from host.rules.view import Phase
from tests.support.talk import HANDS, PLAYERS, Evening, table


def offered(evening, purpose=None):
    found = actions.available(evening.step.state)
    return [action for action in found if purpose in (None, action.purpose)]


def press(evening, name, about=None):
    (action,) = (a for a in offered(evening) if (a.name, a.about) == (name, about))
    return evening.tap(action.meaning)


def on_phones():
    evening = Evening.brisk()
    for player in PLAYERS:
        evening.tap(TakePhone(player))
    press(evening, "start")
    return evening


def writing():
    evening = on_phones()
    press(evening, "no")
    for player in PLAYERS:
        evening.tap(OfferTheme(f"{player} asks", player))
    return evening


def send(evening, writer, items):
    return evening.tap(SendAnswers(1, writer, items[:5], items[5]))


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_tapped_there_is_an_answer_to_tap_until_the_game_ends(seed):
    evening, chance = Evening.brisk(table((None, BEST_FIRST))), random.Random(seed)
    for _ in range(500):
        if evening.view.winners:
            return
        onwards = [a for a in offered(evening) if a.purpose is not Purpose.REQUEST]
        assert onwards, evening.transcript[-3:]
        action = chance.choice(offered(evening) if chance.random() < 0.15 else onwards)
        assert evening.tap(action.meaning), action
        assert not evening.step.refusal, action
    raise AssertionError(evening.transcript[-5:])


def test_a_late_tap_does_nothing():
    evening = Evening.on_paper("next")
    before = evening.step.state.game
    assert [evening.tap(command) for command in (Command.NEXT, Command.YES)] == ["", ""]
    assert evening.step.refusal.key == "refusal.too_late"
    assert evening.step.state.game is before


def test_finishing_by_tap_is_confirmed_first():
    evening = Evening.on_paper("next")
    press(evening, "finish")
    assert [action.name for action in offered(evening, Purpose.ANSWER)] == ["yes", "no"]
    press(evening, "yes")
    assert evening.view.phase is Phase.FINISHED


def test_no_undo_is_offered_that_would_be_refused():
    evening = Evening.with_known_ranks("next", "Kyoto", "Nachos", "Alien")
    assert "undo" not in [action.name for action in offered(evening)]
    assert "given away" in evening.say("undo")
    assert evening.view.decided


def test_the_read_out_waits_for_answers_that_were_reopened():
    evening = writing()
    send(evening, "Ana", ("Natchos", *HANDS["Ben"][1:]))
    press(evening, "reopen")
    send(evening, "Ben", HANDS["Cleo"])
    send(evening, "Cleo", HANDS["Ana"])
    assert (evening.view.phase, evening.items("Ben")) == (Phase.WRITING, [])
    send(evening, "Ana", HANDS["Ben"])
    assert (evening.view.phase, set(evening.items("Ben"))) == (Phase.READING, set(HANDS["Ben"]))
    assert "reopen" not in [action.name for action in offered(evening)]


def test_undo_does_not_call_off_a_theme_that_has_been_answered():
    evening = writing()
    send(evening, "Ben", HANDS["Cleo"])
    assert "Cleo asks stays" in evening.say("undo")


def test_an_early_start_shuts_nobody_out_and_a_ghost_can_be_removed():
    evening = on_phones()
    evening.tap(TakePhone("Dve"))
    evening.tap(TakePhone("Dev"))
    press(evening, "remove", "Dve")
    assert (evening.view.players, evening.ask) == ((*PLAYERS, "Dev"), Ask.CHECK_NAMES)


def test_a_phone_can_join_late_leave_and_come_back():
    evening = writing()
    evening.tap(TakePhone("Dev"))
    press(evening, "depart", "Cleo")
    press(evening, "yes")
    assert (evening.view.waiting, evening.view.stand_ins) == (("Dev",), {"Cleo"})
    evening.tap(TakePhone("Cleo"))
    assert (evening.view.stand_ins, evening.step.state.phones) == (set(), {*PLAYERS, "Dev"})


def test_a_resumed_table_of_phones_is_not_told_about_slips():
    def opening(seated):
        invitation = Invitation("host:1", "1234", frozenset(seated))
        return Evening(last_game=writing().step.state.game, resume=True, invitation=invitation).said

    assert "slips" in opening(PLAYERS[:2])
    assert "slips" not in opening(PLAYERS)


def test_the_recap_outlasts_minutes_of_silence_and_a_newcomer():
    evening = Evening(table(), invitation=Invitation("host:1", "1234")).after("next")
    press(evening, "finish")
    press(evening, "yes")
    assert evening.step.expectation.patience >= 300
    evening.tap(TakePhone("Dev"))
    assert evening.view.phase is Phase.FINISHED
    press(evening, "rematch")
    assert evening.view.players == (*PLAYERS, "Dev")
