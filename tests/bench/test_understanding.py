"""That the figures count what they say. Only the tuning lines are looked at here."""

import pytest

from host.bench import chatting, lines, understanding
from host.dialogue.events import Heard
from host.dialogue.meanings import PlayCard
from tests.support.talk import english, in_doubt


@pytest.fixture(scope="module")
def tuning():
    return list(lines.blind_lines(english(), lines.FOR_TUNING))


def test_a_floor_on_the_tuning_lines(tuning):
    figures = understanding.summary(
        [understanding.outcome(line, line.before.hearing(line.text)) for line in tuning]
    )
    assert figures["right_at_once"] >= 70
    assert figures["right_or_after_a_yes"] >= 88
    assert max(figures["wrong_change"], figures["remarks_acted_on"]) <= 2
    assert figures["remarks_asked_about"] <= 10


def test_a_right_play_a_question_and_a_wrong_play_are_told_apart(tuning):
    line = next(line for line in tuning if line.means == "play")
    right, wrong = (
        PlayCard(
            next(
                c
                for c in line.before.step.expectation.cards
                if (c.item == line.details["card"]) == fits
            )
        )
        for fits in (True, False)
    )
    hearings = [
        Heard.surely(right),
        in_doubt(right),
        Heard.surely(wrong),
        Heard(),
    ]
    figures = understanding.summary([understanding.outcome(line, heard) for heard in hearings])
    assert [figures[k] for k in ("right_at_once", "right_or_after_a_yes", "wrong_change")] == [
        25,
        50,
        25,
    ]


def test_a_stretch_is_spoilt_if_the_game_has_moved():
    start = chatting.phases(english())["after"]
    figures = chatting.tally(
        start, [["nice day", "isn't it"], ["nice day", "next"]], chatting.typed
    )
    assert (figures["spoilt"], figures["host_words_max"] > 0) == (1, True)
