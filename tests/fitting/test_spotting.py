import random

import pytest

from host.evidence import Evidence
from host.fitting.spotting import fit_spotter, strangers
from host.fitting.trials import Trial
from host.language.hearing.spotter import Spotter, packed, unpacked
from tests.support.talk import english

PLACES = {"two": (3, 0), "Yes!": (0, 3), "tree": (0, 0)}


def trials(voice, places, count=40):
    dice = random.Random(0)
    return [
        (
            Trial(said, "rank", voice=voice),
            Evidence(sketch=tuple(dice.gauss(x, 0.5) for x in place)),
        )
        for said, place in places.items()
        for _ in range(count)
    ]


def test_the_games_words_are_learnt_and_anything_else_is_none_of_them():
    spotter = fit_spotter(english(), trials("a", PLACES) + trials("a", {"five": (3, 3)}, count=5))
    assert set(spotter.weights) == {"two", "yes"}
    assert spotter.chances((3, 0))["two"] > 0.7
    assert spotter.chances((0, 3))["yes"] > 0.7
    assert sum(spotter.chances((0, 0)).values()) < 0.3


def test_each_voice_is_judged_by_a_spotter_that_never_heard_it():
    swapped = PLACES | {"two": PLACES["Yes!"], "Yes!": PLACES["two"]}
    spotters = strangers(english(), trials("a", PLACES) + trials("b", swapped))
    assert spotters["a"].chances((3, 0))["yes"] > 0.7
    assert spotters["b"].chances((3, 0))["two"] > 0.7


@pytest.mark.parametrize("sketch", [(), (1.0, 2.0, 3.0)], ids=["none", "another model's"])
def test_a_sketch_that_does_not_fit_spots_nothing(sketch):
    assert Spotter({"two": (1, 1, 1)}).chances(sketch) == {}


def test_packed_numbers_come_back_and_damaged_ones_are_refused():
    assert unpacked(packed([0.5, -3.0])) == (0.5, -3.0)
    with pytest.raises(ValueError, match="finite"):
        unpacked(packed([float("nan")]))
