"""People come and go, the host is restarted, and no tap vanishes."""

import random

import pytest

from host.dialogue import actions
from host.dialogue import meanings as m
from host.dialogue.events import Heard, Invitation
from host.dialogue.expectation import Ask
from host.dialogue.handlers.evening import is_barely_begun
from host.dialogue.meanings import Command
from host.rules.cards import BEST_FIRST
from host.rules.view import Phase
from host.session.watcher import scene_of
from host.storage import journal
from tests.dialogue.test_taps import offered, press, send, writing
from tests.support import paper
from tests.support.talk import HANDS, PLAYERS, Evening, english, table

GUESTS = (*PLAYERS, "Dev", "Eli", "Fay", "Gus")


def scene(evening):
    return scene_of(evening.step, 0)


def restarted(evening, game=None):
    invitation = Invitation("host:1", "1234", evening.step.state.phones)
    return Evening.brisk(last_game=game or evening.step.state.game, invitation=invitation)


def on_phones(ranks=(BEST_FIRST, BEST_FIRST)):
    evening = Evening.brisk(table(ranks), invitation=Invitation("host:1", "1234"))
    for player in PLAYERS:
        evening.tap(m.TakePhone(player))
    return evening


def any_tap(evening, dice):
    view, name = evening.view, dice.choice(GUESTS)
    if dice.random() < 0.12:
        return dice.choice([m.TakePhone(name), m.RenamePlayer(name, dice.choice(GUESTS))])
    if view.phase is Phase.WRITING and not evening.step.expectation.choices and dice.random() < 0.8:
        hand, items = dice.choice([h for h in view.hands if not h.ready]), HANDS["Ben"]
        answers = m.SendAnswers(view.round, hand.writer, items[:5], items[5])
        return answers if hand.theme else m.OfferTheme(f"Theme {dice.random()}", hand.holder)
    onwards = [a for a in offered(evening) if a.purpose is not actions.Purpose.REQUEST]
    return dice.choice(onwards if onwards and dice.random() < 0.75 else offered(evening)).meaning


@pytest.mark.parametrize("seed", range(6))
def test_no_tap_vanishes_and_a_restart_changes_nothing(seed, tmp_path):
    evening, dice, book = on_phones(), random.Random(seed), journal.Journal(tmp_path)
    for turn in range(90):
        before, tap = evening.step, any_tap(evening, dice)
        is_a_button = tap in [action.meaning for action in offered(evening)]
        foreseen = scene(evening).refusal_of(tap)
        said = evening.tap(tap)
        assert evening.step.refusal == foreseen
        assert not (is_a_button and foreseen), (tap, foreseen)
        assert said or foreseen or before.state.has_phone(tap.player)
        if evening.step.over or evening.step.state.evening.game_number > 1:
            break
        book.save(evening.step.state.game)
        if turn % 15 == 14 and evening.view.tricks:
            live = scene(evening)
            again = restarted(evening, journal.load(journal.newest_first(tmp_path)[0]).game)
            assert (scene(again).view, scene(again).phones) == (live.view, live.phones)
    book.close()


def test_a_name_typed_during_the_offer_keeps_it_and_is_dealt_in_either_way():
    def offer():
        evening = restarted(on_phones().meant(Command.NEXT))
        evening.tap(m.TakePhone("Dev"))
        assert [action.name for action in offered(evening)] == ["yes", "no"]
        assert scene(evening).phones == {*PLAYERS, "Dev"}
        return evening

    assert offer().meant(Command.YES).view.waiting == ("Dev",)
    assert offer().meant(Command.NO).view.players == ("Dev",)


def test_a_pause_survives_and_takes_no_card():
    evening = on_phones().meant(Command.NEXT)
    play = next(action.meaning for action in offered(evening) if action.name == "card")
    again = restarted(evening.meant(Command.PAUSE)).meant(Command.YES)
    again.tap(play)
    assert (again.ask, again.step.refusal.key) == (Ask.PAUSED, "refusal.paused")
    assert not restarted(again.meant(Command.QUIT, Command.YES)).meant(Command.YES).view.paused


def test_a_recap_survives_until_the_table_says_goodbye_and_nobody_wipes_it_unasked():
    evening = on_phones().meant(Command.NEXT, Command.FINISH_NOW, Command.YES)
    assert restarted(evening).ask is Ask.REMATCH
    assert "Shall I take out Ben?" in press(evening, "remove", "Ben")
    assert evening.meant(Command.NO).view.phase is Phase.FINISHED
    assert restarted(evening.meant(Command.NO)).ask is Ask.NAMES


def test_whoever_waits_for_the_next_game_is_saved_and_can_be_renamed_and_leave():
    evening = on_phones().meant(Command.NEXT, Command.FINISH_NOW, Command.YES)
    evening.tap(m.TakePhone("Dve"))
    evening = restarted(evening)
    evening.tap(m.RenamePlayer("Dve", "Dev"))
    assert (evening.view.waiting, "Dev" in scene(evening).phones) == (("Dev",), True)
    press(evening, "remove", "Dev")
    assert (evening.view.waiting, evening.view.phase) == ((), Phase.FINISHED)


def test_undoing_a_departure_gives_the_phone_its_seat_back():
    evening = on_phones().meant(m.Departure("Ben"), Command.YES)
    assert (scene(evening).phones, scene(evening).parted) == ({"Ana", "Cleo"}, {"Ben"})
    (undo,) = (action for action in offered(evening) if action.name == "undo")
    assert english().prompts.text(undo.affects) == "Brings Ben back."
    press(evening, "undo")
    assert scene(evening).phones == {*PLAYERS}


def test_a_doubtful_departure_of_nobody_in_particular_is_asked_about_in_plain_words():
    doubt = Heard(scores={m.Departure(None): 0.7, m.NoMeaning.UNCLEAR: 0.3})
    assert Evening.on_paper().event(doubt) == "Is somebody leaving the table?"


def test_a_seventh_phone_is_offered_a_team_which_one_member_can_leave():
    evening = Evening.brisk()
    for name in GUESTS:
        evening.tap(m.TakePhone(name))
    assert scene(evening).teaming == ("Gus",)
    press(evening, "yes")
    assert "Fay & Gus" in scene(evening).phones
    evening.meant(Command.YES, Command.NO, Command.YES)
    assert evening.say("Gus has to leave") == "Is Gus leaving for good?"
    assert evening.meant(Command.YES).view.players == GUESTS[:6]
    assert scene(evening).phones == {*GUESTS[:6]}


def test_somebody_can_take_over_a_players_cards():
    evening = paper.play_trick(paper.in_play(), (2, 1, 3))
    assert "Ben keeps any points" in evening.say("Can Grandma take over Ben's cards?")
    assert evening.view.scores == {"Ana": 0, "Grandma": 0, "Ben": 1, "Cleo": 0}
    assert evening.items("Grandma") == [*HANDS["Ben"]]


def test_answers_that_are_invented_for_a_leaver_go_by_a_stand_ins_name():
    evening = writing().meant(m.Departure("Cleo"), Command.YES)
    assert evening.view.written_by("Cleo").author == "Robin"
    assert "Robin's" in evening.meant(m.ReadHand("Ana")).said


def test_a_card_whose_rank_was_spoken_does_not_come_back_by_an_amendment_or_its_undo():
    evening = Evening(table((BEST_FIRST, BEST_FIRST))).meant(Command.NEXT)
    evening.meant(*(m.PlayCard(paper.card(evening, i)) for i in ("Kyoto", "Nachos", "Alien")))
    amendment = m.Instead(m.PlayCard(paper.card(evening, "Mochi")), paper.card(evening, "Nachos"))
    assert "Nachos, so it's out of play" in evening.meant(amendment, Command.YES).said
    assert "given away" in evening.meant(Command.UNDO).said
    assert {"Nachos", "Mochi"}.isdisjoint(c.item for c in evening.view.held_by("Ben").unplayed)


def test_a_wrongly_tapped_rank_is_asked_about_when_the_right_card_comes():
    evening = on_phones((None, None))
    for ranks in ((1, 2, 3), (2,)):
        for _ in PLAYERS:
            evening.tap(next(a.meaning for a in offered(evening) if a.name == "card"))
        for rank in ranks:
            press(evening, "rank", rank)
    assert "misheard earlier" in evening.said
    press(evening, "rank", 4)
    assert [card.rank for card in evening.view.held_by("Ben").cards[:2]] == [4, 2]


def test_answers_that_differ_by_an_accent_are_two_cards():
    evening = writing()
    send(evening, "Ana", ("Rosé", "Rose", "a", "b", "c", "rose!"))
    assert evening.step.refusal.key == "refusal.duplicate_item"
    send(evening, "Ana", ("Rosé", "Rose", "a", "b", "c", "d"))
    assert {"Rosé", "Rose"} < {*evening.items("Ben")}


def test_a_chosen_theme_counts_as_begun():
    evening = paper.at_themes()
    assert is_barely_begun(evening.view)
    assert not is_barely_begun(evening.meant(Command.YES).view)
