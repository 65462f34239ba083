from itertools import product

import pytest

from host.rules.tricks import Reason, judge


def referee(ranks):
    """Written apart from the rules: each card in turn tries to beat the best so far."""
    strength = {1: 5, 2: 4, 3: 3, 4: 2, 5: 1, 0: 6 if 1 in ranks else 0}
    best = 0
    for place, rank in enumerate(ranks):
        if strength[rank] > strength[ranks[best]]:
            best = place
    return best


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_every_possible_trick_agrees_with_the_referee(players):
    for ranks in product(range(6), repeat=players):
        assert judge(ranks).place == referee(ranks), ranks


@pytest.mark.parametrize(
    ("ranks", "place", "reason"),
    [
        ((1, 2, 4, 5), 0, Reason.LOWEST),
        ((1, 3, 5, 0), 3, Reason.UPSET),
        ((2, 3, 4, 0), 0, Reason.LOWEST),
        ((2, 1, 1, 3), 1, Reason.FIRST_OF_EQUALS),
        ((0, 1, 0), 0, Reason.UPSET),
        ((0, 5, 0), 1, Reason.LOWEST),
        ((0, 0, 0), 0, Reason.ALL_JOKERS),
    ],
)
def test_a_ruling_says_why(ranks, place, reason):
    ruling = judge(ranks)
    assert (ruling.place, ruling.reason) == (place, reason)
