"""Scripted evenings that depart from the plan, through the real command."""

import json

import pytest

from tests.cli.test_play import ONE_TRICK, scripted

SECOND_CARDS = "next\nbacon and eggs\npenguin\ntoy story\n"
TWO_TRICKS = f"{ONE_TRICK}{SECOND_CARDS}two, one, three\n"  # both are Priya's
FINISH = "finish the game now\nyes\n"


def final_scores(script, tmp_path):
    done = scripted(script + FINISH, "--result", tmp_path / "result.json")
    outcome = json.loads((tmp_path / "result.json").read_text())
    assert (done.returncode, outcome["finished"]) == (0, True), done.stderr
    return outcome["scores"]


@pytest.mark.parametrize(
    ("script", "scores"),
    [
        (f"{TWO_TRICKS}give Omar a point\n", [0, 1, 2]),
        (f"{TWO_TRICKS}take a point from Priya\n", [0, 0, 1]),
        (f"{TWO_TRICKS}throw that trick out\nyes\n", [0, 0, 1]),
        (f"{TWO_TRICKS}I played Titanic, not Spirited Away\nyes\n> Titanic\n", [0, 0, 2]),
        (f"{ONE_TRICK}{SECOND_CARDS}two\nthree\none\n> already shown\nyes\n", [1, 0, 1]),
    ],
)
def test_each_overruling_ends_with_the_right_scores(script, scores, tmp_path):
    assert list(final_scores(script, tmp_path).values()) == scores


def test_a_joiner_takes_the_seat_of_a_leaver_and_wins_a_trick_in_it(tmp_path):
    script = f"{ONE_TRICK}Omar has to leave\nyes\nDana is joining us\n> take over\n"
    scores = final_scores(f"{script}{SECOND_CARDS}one, two, three\n", tmp_path)
    assert scores == {"Maya": 0, "Dana": 1, "Omar": 0, "Priya": 1}
