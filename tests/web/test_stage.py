import asyncio
from dataclasses import replace

import pytest

from host.dialogue.expectation import Ask
from host.language.sentence import Sentence
from host.rules import moves
from host.rules.editions import ENGLISH, SECOND
from host.rules.game import Game
from host.web import stage as staging
from host.web.stage import Stage
from tests.support.phones import scene_with

PLAYERS = ("Mia", "Noé", "Omar")
COUNT = [Sentence(word, beat=True) for word in ("One", "Two", "Three")]


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(staging, "BEAT_SECONDS", 0)


def at_the_reveal(edition):
    """A stage that has just been shown a trick's last card, and that trick."""
    hands = [tuple(f"{player} {n}" for n in range(6)) for player in PLAYERS]
    deals = [moves.Deal(1, p, p, h, tuple(range(6))) for p, h in zip(PLAYERS, hands, strict=True)]
    *before, last = (moves.Play(player, 1) for player in PLAYERS)
    game = Game.new(
        0, edition, [moves.Seat(PLAYERS), moves.Begin(), *deals, moves.Proceed(), *before]
    )
    scene = scene_with(game.view, Ask.CARD)
    stage = Stage(on_change=lambda: None)
    stage.show(scene)
    stage.show(replace(scene, view=game.after(last).view, moment=1))
    return stage, stage.scene.view.trick


async def turned_after(stage, *sentences):
    for sentence in sentences:
        stage.said(sentence)
        await asyncio.sleep(0.001)
    return [card.rank is not None for card in stage.view.trick.plays]


def test_cards_winner_and_score_wait_for_the_count():
    async def watch():
        stage, trick = at_the_reveal(SECOND)
        assert await turned_after(stage, Sentence(trick.plays[0].item), *COUNT) == [False] * 3
        assert (stage.beat, stage.view.trick.winner) == ("Three", None)
        assert sum(stage.view.scores.values()) == 0
        assert {card.rank for hand in stage.view.hands for card in hand.cards} == {None}
        assert await turned_after(stage, Sentence("Well!")) == [True] * 3
        assert (stage.beat, stage.view) == (None, stage.scene.view)

    asyncio.run(watch())


def test_with_no_count_each_card_turns_as_it_is_named():
    async def watch():
        stage, trick = at_the_reveal(ENGLISH)
        first, second, third = (Sentence(f"{card.item} is up.") for card in trick.plays)
        assert await turned_after(stage, third, first) == [True, False, False]
        assert stage.view.trick.winner is None
        assert await turned_after(stage, second, third) == [True] * 3
        assert stage.view.trick == trick

    asyncio.run(watch())


def test_cards_turn_anyway_when_the_host_is_cut_short(monkeypatch):
    monkeypatch.setattr(staging, "SILENCE_SECONDS", 0)

    async def watch():
        stage, trick = at_the_reveal(SECOND)
        await turned_after(stage, COUNT[0])
        assert (stage.beat, stage.view.trick) == (None, trick)

    asyncio.run(watch())
