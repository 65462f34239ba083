"""What the host has to say, before it is put into any language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from host.dialogue.meanings import CardRef
from host.rules.cards import JOKER
from host.rules.editions import Edition
from host.rules.view import CardView


class Occasion(Enum):
    ALWAYS = auto()
    ONCE = auto()  # an evening
    ONCE_FOR_NOVICES = auto()
    UNLESS_BRISK = auto()
    IN_FULL = auto()  # at any pace
    FIRST_IN_FULL = auto()  # and from then on briefly, if the pace is brisk


class Sting(Enum):
    """A sound that is played before a line."""

    COUNT = auto()
    UPSET = auto()
    WIN = auto()


@dataclass(frozen=True)
class Line:
    key: str  # into the prompts
    values: Mapping[str, "Value"] = field(default_factory=dict)
    occasion: Occasion = Occasion.ALWAYS
    reveals: tuple[CardRef, ...] = ()  # the cards whose ranks it makes known
    decides: bool = False  # it names the winner of the trick on the table, or of the game
    places: tuple[str, ...] = ()  # the players whose final standing it tells
    lists_of: str = ""  # the player whose answers it is about, for the screens to show
    sting: Sting | None = None
    brief: bool = False  # in its brisk wording, if it has one
    otherwise: "Line | None" = None  # for a language that has no words of its own for this


Value = str | int | Line | tuple["Value", ...]

NOTHING = Line("")
COUNT = Line("count", sting=Sting.COUNT)
BEATS = 3  # in the count


def line(key: str, /, **values: Value) -> Line:
    return Line(key, values)


def once(key: str, /, **values: Value) -> Line:
    return Line(key, values, Occasion.ONCE)


def tip(key: str, /, **values: Value) -> Line:
    """A piece of the rules, taught at the moment it matters."""
    return Line(key, values, Occasion.ONCE_FOR_NOVICES)


def extra_tip(key: str, /, **values: Value) -> Line:
    """One that a language can do without, since its lesson covers the same ground."""
    return Line(key, values, Occasion.ONCE_FOR_NOVICES, otherwise=NOTHING)


def when(occasion: Occasion, key: str, /, **values: Value) -> Line:
    return Line(key, values, occasion)


def named(card: CardView | CardRef) -> str | Line:
    """By its title, or else by its holder."""
    return card.item or line("untitled.card", holder=card.holder)


def themed(key: str, /, theme: str, **values: Value) -> Line:
    """A theme that is a question cannot stand in a sentence as the others do."""
    plain = line(key, theme=theme, **values)
    return (
        Line(f"as_question.{key}", plain.values, otherwise=plain) if theme.endswith("?") else plain
    )


def rank_name(rank: int | None, edition: Edition) -> Line:
    """A rank as it stands in a sentence, with its article."""
    return Line(f"rank.{edition.zero if rank == JOKER else rank}")


def zero_name(edition: Edition) -> Line:
    return Line(f"zero.{edition.zero}")


def points(count: int) -> Line:
    return line({0: "points.none", 1: "points.one"}.get(count, "points.many"), count=count)
