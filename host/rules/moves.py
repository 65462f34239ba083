"""Everything that can change a game. Saved games store these, field by field."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Seat:
    """The players so far, clockwise. Replaces any earlier list."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class Rename:
    player: str
    name: str


@dataclass(frozen=True)
class Lead:
    player: str


@dataclass(frozen=True)
class Begin:
    """Everyone is seated."""


@dataclass(frozen=True)
class Reseat:
    """This round's players, before its first card. Themes and answers stay with their writers."""

    players: tuple[str, ...]


@dataclass(frozen=True)
class DropTheme:
    writer: str


@dataclass(frozen=True)
class SetTheme:
    round: int
    writer: str
    theme: str
    by_stand_in: bool = False


@dataclass(frozen=True)
class Draft:
    """The cards dictated so far, in the holder's order. Replaces any earlier draft."""

    writer: str
    items: tuple[str, ...]
    twins: bool = False  # two slips really say the same thing
    reopens: bool = False  # a hand that had been taken down, before the round's first trick
    in_order: bool = False  # five favorites, best first, then the dislike: six make a Deal


@dataclass(frozen=True)
class Approve:
    """The draft was read back and is right."""

    writer: str


@dataclass(frozen=True)
class TakeDown:
    """A paper hand is ready, under these titles. One that the host has not heard is empty."""

    writer: str
    items: tuple[str, ...]


@dataclass(frozen=True, repr=False)  # holds secrets
class Deal:
    """A whole hand from a file or a phone, to be shuffled."""

    round: int
    writer: str
    theme: str
    items: tuple[str, ...]
    ranks: tuple[int, ...] | None  # None when they are on paper
    shuffled: bool = False  # already
    by_stand_in: bool = False
    pen_name: str = ""  # of the stand-in, if it writes for a person who has left


@dataclass(frozen=True)
class Withdraw:
    """A writer takes back a dealt hand, to send it again."""

    round: int
    writer: str


@dataclass(frozen=True)
class Respell:
    holder: str
    number: int
    item: str


@dataclass(frozen=True)
class TeachReading:
    """How a card is said aloud, where its spelling does not tell."""

    holder: str
    number: int
    reading: str


@dataclass(frozen=True)
class Proceed:
    """The table has finished talking."""


@dataclass(frozen=True)
class Play:
    player: str
    number: int
    by_stand_in: bool = False


@dataclass(frozen=True)
class Exchange:
    """This is the card that the player really put into the current trick."""

    player: str
    number: int


@dataclass(frozen=True)
class Shown:
    round: int
    holder: str
    number: int
    rank: int


@dataclass(frozen=True)
class Reveal:
    """Ranks of played cards or leftovers, new or corrected. Taken together, so two can swap."""

    cards: tuple[Shown, ...]
    insisted: bool = False  # the writer really used a rank twice


@dataclass(frozen=True)
class Join:
    """Somebody new, or a player who is back."""

    player: str
    stand_in: bool = False
    seat: str = ""  # whose cards they take over, if not the first stand-in's
    inherits: bool = False  # a leaver's points too, as in older saved games


@dataclass(frozen=True)
class Leave:
    player: str
    for_good: bool = True  # or else for one card


@dataclass(frozen=True)
class Amend:
    """In some trick, the holder really played this card and not the mistaken one."""

    round: int
    holder: str
    mistaken: int
    number: int
    returns: bool = False  # the mistaken card stays playable, as in older saved games


@dataclass(frozen=True)
class Award:
    player: str
    points: int  # below zero to take some away
    may_owe: bool = False  # later wins make up for a shortfall, as in older saved games


@dataclass(frozen=True)
class ThrowOut:
    trick: int  # its place in the whole game, from 0


@dataclass(frozen=True)
class Retake:
    """The ranks that the players gave for the last trick played are to be said again."""


@dataclass(frozen=True)
class Reverse:
    """This round, the writer took five for the best."""

    writer: str


@dataclass(frozen=True)
class Finish:
    """The game ends here, with the scores as they stand."""


@dataclass(frozen=True)
class Pause:
    paused: bool = True


@dataclass(frozen=True)
class Close:
    """The table has seen the recap and said goodbye."""


Move = (
    Seat
    | Rename
    | Lead
    | Begin
    | Reseat
    | DropTheme
    | SetTheme
    | Draft
    | Approve
    | TakeDown
    | Deal
    | Withdraw
    | Respell
    | TeachReading
    | Proceed
    | Play
    | Exchange
    | Reveal
    | Join
    | Leave
    | Amend
    | Award
    | ThrowOut
    | Retake
    | Reverse
    | Finish
    | Pause
    | Close
)


def is_by_stand_in(move: Move) -> bool:
    return isinstance(move, SetTheme | Deal | Play) and move.by_stand_in


def is_undoable(move: Move) -> bool:
    """The table's own moves are: no stand-in's, no pause, and no hand from a file or a phone."""
    return not (isinstance(move, Deal | Withdraw | Pause | Close) or is_by_stand_in(move))
