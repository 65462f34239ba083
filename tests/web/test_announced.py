"""The screens against the real dialogue, one sentence at a time."""

import asyncio
import random
from dataclasses import replace

import pytest

from host.dialogue.material import Table
from host.dialogue.meanings import (
    AdjustScore,
    Arrival,
    Command,
    Departure,
    Instead,
    PlayCard,
    Query,
    RankClaim,
    SayRanks,
)
from host.dialogue.state import ref
from host.rules.cards import BEST_FIRST
from host.rules.editions import ENGLISH, SECOND
from host.rules.view import Phase
from host.session.watcher import scene_of
from host.web import announced
from host.web.announced import AnnouncedGame
from tests.support.talk import HANDS, PLAYERS, Evening, english, table

SNACKS = ("popcorn", "nachos", "mochi", "olives", "dates", "kale")


@pytest.fixture(autouse=True)
def loop():
    with asyncio.Runner() as Screen.runner:
        yield


class Screen:
    def __init__(self, evening):
        self.evening, self.moment = evening, 0
        self.game = AnnouncedGame(on_change=lambda: None)
        self._soon(self.game.show, scene_of(evening.step, 0))

    def hear(self, said):
        before = self.evening.step.state.game
        (self.evening.say if type(said) is str else self.evening.meant)(said)
        self.moment += self.evening.step.state.game is not before
        self._soon(self.game.show, scene_of(self.evening.step, self.moment))

    def speak(self, until=None):
        """Let the host speak, and give the key of each line with how many cards are face up."""
        seen = []
        for line in self.evening.step.lines:
            for sentence in english().render(line):
                self._soon(self.game.said, sentence)
            seen.append((line.key, sum(self.face_up)))
            if until and until(line):
                break
        return seen

    def _soon(self, action, value):
        async def act():
            action(value)
            for _ in range(2):  # lets a pause of no length end
                await asyncio.sleep(0)

        self.runner.run(act())

    @property
    def face_up(self):
        trick = self.game.view.trick
        return [card.rank is not None for card in trick.plays] if trick else []


def laid(edition, on_paper=None):
    """Everyone holds the same lower-case titles."""
    answers = table((BEST_FIRST, BEST_FIRST), dict.fromkeys(PLAYERS, SNACKS)).answers
    answers = tuple(replace(a, ranks=None) if a.writer == on_paper else a for a in answers)
    return Evening(Table(PLAYERS, answers), edition=edition).after("next", "popcorn", "popcorn")


@pytest.mark.parametrize("edition", [SECOND, ENGLISH])
def test_each_card_turns_with_its_own_line_and_the_point_with_the_verdict(edition):
    screen = Screen(laid(edition))
    screen.hear("popcorn")
    seen = screen.speak(until=lambda line: line.reveals and line.reveals[0].holder == "Cleo")
    assert [count for key, count in seen if key == "reveal.card"] == [1, 2, 3]
    assert {count for key, count in seen if key != "reveal.card"} == {0}
    assert screen.game.in_suspense
    assert (screen.game.view.trick.winner, sum(screen.game.view.scores.values())) == (None, 0)
    screen.speak()
    assert (screen.game.view, screen.game.in_suspense) == (screen.evening.view, False)


def test_known_ranks_wait_for_a_paper_card_that_was_led_even_after_a_restart():
    screen = Screen(laid(ENGLISH, on_paper="Ben"))
    screen.hear("nachos")
    screen.speak()
    assert screen.face_up == Screen(screen.evening).face_up == [False] * 3
    screen.hear("three")
    assert [count for _, count in screen.speak()[:3]] == [1, 2, 3]


def test_cards_turn_when_the_host_is_cut_short():
    screen = Screen(laid(SECOND))
    screen.hear("popcorn")
    screen.speak(until=lambda line: line.key == "count")
    screen.hear("what's the score")
    assert (screen.face_up, screen.game.beat) == ([False] * 3, "three!")
    screen.speak()
    assert (screen.game.view, screen.game.beat) == (screen.evening.view, None)


def test_the_last_trick_stays_up_until_the_standings_which_fill_in_from_the_last():
    tricks = [
        ["next", *(HANDS[p][n + (p != "Ana") * 2] for p in PLAYERS[n:] + PLAYERS[:n])]
        for n in range(3)
    ]
    *earlier, last = [word for words in (*tricks, ["next"], *tricks) for word in words]
    screen = Screen(Evening.with_known_ranks(*earlier))
    screen.hear(last)
    screen.speak(until=lambda line: line.decides)
    assert screen.game.view.trick.winner
    assert (screen.game.view.winners, screen.game.in_suspense) == ((), True)
    screen.speak(until=lambda line: line.places)
    last_placed = min(PLAYERS, key=screen.evening.view.scores.get)
    assert screen.game.view.phase is Phase.FINISHED
    assert set(screen.evening.view.winners) <= screen.game.untold <= set(PLAYERS) - {last_placed}
    screen.speak()
    assert (screen.game.view, screen.game.in_suspense) == (screen.evening.view, False)


def test_the_screens_catch_up_with_a_host_that_has_dropped_its_lines(monkeypatch):
    screen = Screen(laid(SECOND))
    screen.hear("popcorn")
    monkeypatch.setattr(announced, "QUIET_SECONDS", 0)
    screen.speak(until=lambda line: line.key == "count")
    assert (screen.game.view, screen.game.in_suspense) == (screen.evening.view, False)


@pytest.mark.parametrize("seed", range(6))
def test_a_quiet_host_leaves_the_public_view_on_the_screens(seed):
    chance = random.Random(seed)
    screen = Screen(laid((SECOND, ENGLISH)[seed % 2], on_paper=chance.choice(PLAYERS)))
    for _ in range(60):
        view, player = screen.evening.view, chance.choice(PLAYERS)
        cards = [ref(card) for card in view.held_by(player).cards]
        played = chance.choice(screen.evening.step.expectation.played or cards)
        usual = screen.evening.step.expectation.likely_answers[:6] or [Command.YES]
        unusual = (
            *(Command.UNDO, Query("repeat"), Command.THROW_OUT_TRICK, Command.RETAKE_RANKS),
            Instead(PlayCard(chance.choice(cards))),
            Instead(PlayCard(replace(played, number=played.number % 6 + 1)), played),
            Instead(SayRanks((RankClaim(chance.randrange(6), played),))),
            *(Departure(player), Arrival(player), AdjustScore(player, -1)),
        )
        screen.hear(chance.choice(usual if chance.random() < 0.6 else unusual))
        screen.speak()
        assert (screen.game.view, screen.game.in_suspense) == (screen.evening.view, False)
        if screen.evening.view.phase not in (Phase.PLAYING, Phase.REVEALING, Phase.TALKING):
            break
    assert screen.evening.view.tricks[1:]
