"""The brisk pace, the talking points and the beat before an announcement."""

import random
from dataclasses import replace

import pytest

from host.bench.words import words
from host.dialogue import banter
from host.dialogue.delivery import Pace
from host.dialogue.expectation import Ask
from host.dialogue.material import Answers, Table
from host.dialogue.meanings import Command, PlayCard
from host.rules.cards import BEST_FIRST
from tests.support.moments import TRICK
from tests.support.talk import HANDS, Evening, english, table

DECIDED = (*TRICK, "one, two, three")
KNOWN = table((BEST_FIRST, BEST_FIRST))


@pytest.mark.parametrize(
    ("players", "from_file", "most"), [(3, False, 700), (6, False, 1400), (4, True, 620)]
)
def test_a_brisk_game_keeps_to_its_words(players, from_file, most):
    assert words(english(), players, from_file, Pace.BRISK, seed=9) <= most


def test_the_leaders_clear_play_needs_no_next():
    assert Evening.brisk(table()).after(*DECIDED, "I play pretzels").on_the_table() == [
        ("Pretzels", None)
    ]


def test_a_rank_is_echoed_just_enough_to_catch_a_mishearing():
    evening = Evening.brisk(table()).after(*TRICK)
    assert evening.say("one") == "A one. Ben?"
    assert "Birdemic, a three" in evening.say("Birdemic was a three")


def test_the_pace_changes_by_voice():
    evening = Evening.brisk(table()).after(*TRICK, "explain more")
    assert evening.say("one").startswith("Kyoto, a one.")
    assert evening.after("talk less").say("two").startswith("A two.")


def six_player_game(seed):
    names, dice = ("Ana", "Ben", "Cleo", "Dev", "Eli", "Fay"), random.Random(seed)
    answers = (Answers(r, n, f"{n} {r}", HANDS["Ben"], BEST_FIRST) for r in (1, 2) for n in names)
    evening, lines = Evening(Table(names, tuple(answers)), seed).meant(Command.TALK_LESS), []
    while not evening.view.winners:
        cards = evening.step.expectation.cards
        evening.meant(PlayCard(dice.choice(cards)) if evening.view.turn else Command.NEXT)
        lines += evening.step.lines
    return lines


def test_talking_points_are_varied_and_never_come_twice_in_a_game():
    kinds = set()
    for seed in range(8):
        keys = [said.key for said in six_player_game(seed) if said.key.startswith("banter.")]
        assert len(keys) == len(set(keys)) >= 6
        kinds |= {key.split(".")[1] for key in keys}
    assert len(kinds) >= 9
    wordings = english().prompts.wordings
    assert all(f"banter.{kind}.{n}" in wordings for kind in kinds for n in range(banter.WORDINGS))


def test_at_the_end_of_a_round_the_unplayed_ranks_are_offered():
    evening = Evening(KNOWN).after("talk less")
    while not evening.view.round_over:
        evening.say(
            f"card {evening.step.expectation.cards[0].number}" if evening.view.turn else "next"
        )
    assert "unplayed cards?" in evening.said
    assert f"{evening.view.hands[0].unplayed[0].item} was" in evening.say("yes")


@pytest.mark.parametrize(("words", "played"), [("undo", None), ("no, I said Alien", "Alien")])
def test_the_last_card_can_be_taken_back_before_its_rank_is_announced(words, played):
    evening = Evening.brisk(KNOWN).after(*TRICK)
    assert (evening.said, evening.view.turn) == ("Birdemic.", "Cleo")
    evening.say(words)
    if played:
        assert "One, two, three!" in evening.silence()
        assert evening.on_the_table()[-1] == (played, 5)
    else:
        assert (len(evening.on_the_table()), evening.ask) == (2, Ask.CARD)


def test_a_language_keeps_its_own_words_at_the_brisk_pace(tmp_path):
    for kind, text in (
        ("intents", "intents: {}"),
        ("prompts", "ask: {card: Deine Karte}\nwhy: {top: Warum}"),
    ):
        (tmp_path / kind / "de").mkdir(parents=True)
        (tmp_path / kind / "de" / "host.yaml").write_text(text)
    german, evening = type(english()).load("de", tmp_path), Evening.brisk(table()).after(*TRICK[:2])
    assert german.render(evening.step.lines[-1])[0].text == "Deine Karte"
    point = next(said for said in evening.after(*DECIDED[2:]).step.lines if "banter" in said.key)
    assert german.render(replace(point, brief=True))[0].text == "Warum"
