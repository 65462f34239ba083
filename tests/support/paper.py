"""A brisk evening on paper, driven by meanings, so that no reading of words comes into it."""

from host.dialogue import meanings as m
from host.dialogue.meanings import Command
from host.dialogue.state import ref
from tests.support.talk import HANDS, PLAYERS, Evening


def named(**plan):
    return Evening.brisk(**plan).meant(m.AddPlayers(PLAYERS))


def at_themes(**plan):
    return named(**plan).meant(Command.YES, Command.NO)


def writing(**plan):
    return at_themes(**plan).meant(*map(m.OfferTheme, ("places", "snacks", "films")))


def reading(**plan):
    return writing(**plan).meant(Command.DONE)


def in_play(**plan):
    return reading(**plan).meant(*(m.Dictate(HANDS[holder]) for holder in PLAYERS))


def card(evening, item):
    return next(ref(c) for hand in evening.view.hands for c in hand.cards if c.item == item)


def ranks(*values):
    return m.SayRanks(tuple(map(m.RankClaim, values)))


def play_trick(evening, values):
    """`values` are by seat."""
    for _ in PLAYERS:
        evening.meant(m.PlayCard(evening.step.expectation.cards[0]))
    return evening.meant(ranks(*(values[PLAYERS.index(p)] for p in evening.view.order)))
