"""The screens against the real dialogue, one sentence at a time."""

import asyncio
from dataclasses import replace

import pytest

from host.dialogue.material import Table
from host.rules.cards import BEST_FIRST
from host.rules.editions import ENGLISH, SECOND
from host.session.watcher import scene_of
from host.web.announced import AnnouncedGame
from tests.support.talk import HANDS, PLAYERS, Evening, english, table

SNACKS = ("popcorn", "nachos", "mochi", "olives", "dates", "kale")


class Screen:
    def __init__(self, evening):
        self.evening, self.moment = evening, 0
        self.game = AnnouncedGame(on_change=lambda: None)
        self.game.show(scene_of(evening.step, 0))

    def hear(self, text):
        before = self.evening.step.state.game
        self.evening.say(text)
        self.moment += self.evening.step.state.game is not before
        self.game.show(scene_of(self.evening.step, self.moment))

    def speak(self, until=None):
        """Let the host speak, and give the key of each line with how many cards are face up."""

        async def follow():
            for line in self.evening.step.lines:
                for sentence in english().render(line):
                    self.game.said(sentence)
                    await asyncio.sleep(0.001)
                seen.append((line.key, sum(self.face_up)))
                if until and until(line):
                    return

        seen = []
        asyncio.run(follow())
        return seen

    @property
    def face_up(self):
        return [card.rank is not None for card in self.game.view.trick.plays]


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


def test_the_last_trick_stays_up_until_the_champion_is_named():
    tricks = [["next", *(HANDS[p][n] for p in PLAYERS[n:] + PLAYERS[:n])] for n in range(3)]
    *earlier, last = [word for words in (*tricks, ["next"], *tricks) for word in words]
    screen = Screen(Evening.with_known_ranks(*earlier))
    screen.hear(last)
    screen.speak(until=lambda line: line.decides)
    assert screen.game.view.trick.winner
    assert (screen.game.view.winners, screen.game.in_suspense) == ((), True)
    screen.speak()
    assert (screen.game.view, screen.game.in_suspense) == (screen.evening.view, False)
