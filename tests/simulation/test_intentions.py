"""The demo's verdict, on games that are played without sound."""

from dataclasses import replace

import pytest

from host.dialogue import manager
from host.dialogue.delivery import Delivery, Pace
from host.dialogue.events import Heard
from host.dialogue.expectation import Ask
from host.dialogue.handlers.evening import Plan
from host.dialogue.meanings import PlayCard, RankClaim, SayRanks
from host.rules.editions import EDITIONS
from host.session.watcher import scene_of
from host.simulation.games import example_table, one_player
from host.simulation.intentions import Intentions
from tests.support.talk import PACKS


def play(intentions, mishear=lambda move, step: move, edition="second"):
    step = manager.start(Plan(0, EDITIONS[edition], example_table()))
    for _ in range(200):
        if step.over:
            break
        move = mishear(intentions.next_move(scene_of(step, 0)), step)
        step = manager.step(step.state, Heard.surely(move))
    return step.state.view


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_game_as_meant_has_no_differences(edition):
    intentions = Intentions(example_table(), 1)
    assert intentions.differences(play(intentions, edition=edition)) == []


def test_another_game_has():
    other = play(Intentions(example_table(), 2))
    assert "and the host has" in Intentions(example_table(), 1).differences(other)[0]


def test_so_has_one_that_was_cut_short():
    start = manager.start(Plan(0, EDITIONS["second"], example_table())).state.view
    assert Intentions(example_table(), 1).differences(start) == ["The game stopped after 0 tricks."]


def test_a_misheard_card_and_a_misheard_rank_are_put_right():
    slips = [Ask.CARD, Ask.RANK]

    def mishear(move, step):
        if step.expectation.ask not in slips:
            return move
        slips.remove(step.expectation.ask)
        if isinstance(move, PlayCard):
            return PlayCard(next(card for card in step.expectation.cards if card != move.card))
        return SayRanks((RankClaim((move.claims[0].rank + 1) % 6),))

    intentions = Intentions(example_table(), 1)
    assert intentions.differences(play(intentions, mishear)) == []
    assert not slips


@pytest.mark.parametrize("pace", Pace)
def test_one_player_asks_for_stand_ins_and_dictates(pace):
    intentions = Intentions(one_player(), 1)
    plan = Plan(0, EDITIONS["second"], packs=PACKS, stand_in_names=("Robin", "Morgan"))
    step = manager.start(replace(plan, live=True, delivery=Delivery(pace=pace)))
    while not step.state.view.winners:
        step = manager.step(step.state, Heard.surely(intentions.next_move(scene_of(step, 0))))
    assert intentions.differences(step.state.view) == []
    assert step.state.view.stand_ins == {"Robin", "Morgan"}
