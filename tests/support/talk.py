"""A table to talk at: the real language and dialogue, with nothing around them."""

from functools import cache

from host.dialogue import manager
from host.dialogue.delivery import Delivery, Pace
from host.dialogue.events import Heard, Silence, Tapped
from host.dialogue.handlers.evening import Plan
from host.dialogue.material import Answers, Pack, Table, Theme
from host.dialogue.meanings import NoMeaning
from host.dialogue.policy import decision_on
from host.language.language import Language
from host.rules.cards import BEST_FIRST
from host.rules.editions import SECOND

PLAYERS = ("Ana", "Ben", "Cleo")
# By holder, best first with the dislike last.
HANDS = {
    "Ana": ("Kyoto", "Reykjavík", "Las Vegas", "Machu Picchu", "Lisbon", "Grandma's house"),
    "Ben": ("Nachos", "Pretzels", "Salt & vinegar chips", "Mochi", "Licorice", "Apple slices"),
    "Cleo": ("Troll 2", "Troll Hunter", "The Room", "Plan 9 from Outer Space", "Alien", "Birdemic"),
}
GAMES = ("Gloomhaven", "Carcassonne", "Azul", "Ticket to Ride", "Dixit", "Wingspan", "Scythe")
PACKS = (
    Pack("games", "Game night", False, tuple(
        Theme(f"Favorite {kind} games", GAMES)
        for kind in ("board", "card", "dice", "video", "party", "word", "ball", "old")
    )),
    Pack("late", "After dark", True, (Theme("Guilty secrets"), Theme("Bad dates"))),
)  # fmt: skip


@cache
def english():
    return Language.load()


def decided(text, expectation):
    return decision_on(english().understand(text, expectation), expectation)


def in_doubt(meaning, rest=NoMeaning.UNCLEAR):
    """As likely as not."""
    return Heard(scores={meaning: 0.5, rest: 0.5})


def table(ranks=(None, None), hands=HANDS):
    """The same cards in both rounds. `ranks` has, for each round, what the host is told."""
    return Table(
        PLAYERS,
        tuple(
            Answers(
                round_, PLAYERS[(seat + side) % 3], f"Theme {round_}{seat}", hands[holder], told
            )
            for round_, side, told in zip((1, 2), (-1, 1), ranks, strict=False)
            for seat, holder in enumerate(PLAYERS)
        ),
    )


class Evening:
    def __init__(self, table=None, seed=0, edition=SECOND, **plan):
        self.step = manager.start(
            Plan(seed, edition, table, PACKS, stand_in_names=("Robin", "Morgan"), **plan)
        )
        self.transcript = [self.said]

    @classmethod
    def on_paper(cls, *utterances):
        """Hands from a table file, with the ranks on paper."""
        return cls(table()).after(*utterances)

    @classmethod
    def with_known_ranks(cls, *utterances):
        return cls(table((BEST_FIRST, BEST_FIRST))).after(*utterances)

    @classmethod
    def brisk(cls, table=None, **plan):
        return cls(table, live=True, delivery=Delivery(pace=Pace.BRISK), **plan)

    @classmethod
    def seated(cls, *utterances):
        return cls().after("Ana, Ben and Cleo", "yes", "no", *utterances)

    @classmethod
    def dictating(cls, *utterances):
        return cls.seated("yes", "yes", "yes", "ready", *utterances)

    @property
    def view(self):
        return self.step.state.view

    @property
    def ask(self):
        return self.step.expectation.ask

    @property
    def said(self):
        variety = self.step.state.manner.variety
        return " ".join(s.text for line in self.step.lines for s in english().render(line, variety))

    def decision(self, text):
        return decided(text, self.step.expectation)

    def say(self, text):
        """The host's answer; empty if it keeps quiet."""
        return self.event(english().understand(text, self.step.expectation))

    def after(self, *utterances):
        for text in utterances:
            self.say(text)
        return self

    def meant(self, *meanings):
        for meaning in meanings:
            self.event(Heard.surely(meaning))
        return self

    def tap(self, meaning):
        return self.event(Tapped(meaning))

    def silence(self):
        return self.event(Silence())

    def event(self, event):
        self.step = manager.step(self.step.state, event)
        self.transcript.append(self.said)
        return self.said

    def items(self, holder):
        return [card.item for card in self.view.held_by(holder).cards]

    def on_the_table(self):
        return [(card.item, card.rank) for card in self.view.tricks[-1].plays]
