"""What a player can mean, whether they said it, typed it or tapped it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto


class Command(StrEnum):
    """A meaning with nothing more to it than its name."""

    YES = auto()
    NO = auto()
    NEXT = auto()
    DONE = auto()
    RULES = auto()
    PAUSE = auto()
    RESUME = auto()
    LOUDER = auto()
    SOFTER = auto()
    SLOWER = auto()
    FASTER = auto()
    NEW_GAME = auto()
    QUIT = auto()
    UNDO = auto()
    SAME_PLAYERS = auto()
    SUGGEST_THEME = auto()
    START_OVER = auto()
    USE_PHONES = auto()
    WAIT = auto()  # for a moment, which is less than a pause
    TALK_LESS = auto()
    EXPLAIN_MORE = auto()
    FAMILY = auto()  # there are children at the table
    ADD_STAND_IN = auto()
    INSIST = auto()  # that a writer really used a rank twice
    SAME_SLIPS = auto()  # two slips of a hand say the same thing
    MISSING_SLIP = auto()  # or one is lost, blank or unreadable
    THROW_OUT_TRICK = auto()
    FINISH_NOW = auto()
    PRACTICE = auto()
    KEEP_SCORE = auto()  # and learn no titles
    RETAKE_RANKS = auto()


BIG_STEPS = (Command.QUIT, Command.NEW_GAME, Command.FINISH_NOW, Command.THROW_OUT_TRICK)


@dataclass(frozen=True)
class Query:
    """A question that changes nothing. Its name is that of its row in the table of requests."""

    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class CardRef:
    round: int
    holder: str
    number: int  # its place in the hand, from 1
    item: str  # empty if the host has not heard it
    said_as: str = ""  # a reading that a player has taught the host


@dataclass(frozen=True)
class AddPlayers:
    names: tuple[str, ...]
    alike: tuple[
        tuple[str, str], ...
    ] = ()  # each name that sounds like an earlier one, and that one


@dataclass(frozen=True)
class RenamePlayer:
    player: str | None  # None: the one named last
    name: str | None  # None: the host should ask


@dataclass(frozen=True)
class RemovePlayer:
    player: str


@dataclass(frozen=True)
class RemovePlayers:
    players: tuple[str, ...]


@dataclass(frozen=True)
class Reorder:
    players: tuple[str, ...]  # all of them, or some who sit side by side, clockwise


@dataclass(frozen=True)
class SwapSeats:
    one: str
    other: str


@dataclass(frozen=True)
class DealIn:
    """To this round, which has yet to see a card."""

    player: str


@dataclass(frozen=True)
class SayName:
    player: str | None  # None: the one named last
    reading: str


@dataclass(frozen=True)
class ChooseLeader:
    player: str


@dataclass(frozen=True)
class ChoosePack:
    name: str


@dataclass(frozen=True)
class OfferTheme:
    theme: str
    holder: str | None = None  # None: whoever was asked


@dataclass(frozen=True)
class ChangeTheme:
    player: str | None  # its writer. None: the host should ask, unless it is plain
    theme: str | None = None  # None: it is to be chosen afresh


@dataclass(frozen=True)
class ThemeHint:
    hint: str
    nearest: tuple[str, ...] = ()  # of the packs' themes, the best first


@dataclass(frozen=True)
class Dictate:
    items: tuple[str, ...]


@dataclass(frozen=True)
class AddCards:
    """That the host missed."""

    items: tuple[str, ...]


@dataclass(frozen=True)
class DropCard:
    card: CardRef | None  # None: the one dictated last


@dataclass(frozen=True)
class JoinCards:
    card: CardRef
    other: CardRef
    item: str


@dataclass(frozen=True)
class SplitCard:
    card: CardRef
    items: tuple[str, ...]  # none, if there is no telling where the cut goes


@dataclass(frozen=True)
class ChangeCard:
    card: CardRef | None  # None: the one dictated last
    item: str | None  # None: the host should ask


@dataclass(frozen=True)
class Spell:
    """A wish to spell a card or a name; with neither, the one given last."""

    card: CardRef | None = None
    player: str | None = None


@dataclass(frozen=True)
class PlayCard:
    card: CardRef
    respelt: str = field(default="", compare=False)  # as it was heard now, if that is better


@dataclass(frozen=True)
class PlayUnheard:
    """A card that the host got wrong in dictation, or never heard."""

    item: str
    mistaken: CardRef | None = None  # the one that is much like it


@dataclass(frozen=True)
class ReverseHand:
    player: str | None  # the writer who took five for the best. None: the host should ask


@dataclass(frozen=True)
class RankClaim:
    rank: int
    card: CardRef | None = None
    player: str | None = None  # with neither, the card the host asked about


@dataclass(frozen=True)
class SayRanks:
    claims: tuple[RankClaim, ...]


@dataclass(frozen=True)
class ReadHand:
    player: str | None  # None: whoever's turn it is


@dataclass(frozen=True)
class Instead:
    """The last thing the host took was misheard, and this is what was meant."""

    meant: "Meaning"
    mistaken: CardRef | None = None  # the card that the host took, if it was named


@dataclass(frozen=True)
class SameRank:
    """The card asked about has the rank of this player's; with none, the rank said last."""

    player: str | None = None


class Topic(StrEnum):
    PLAYED = auto()
    WRITER = auto()
    RANK = auto()
    THEME = auto()


@dataclass(frozen=True)
class AskAbout:
    """A question about a card or a player; with neither, about whatever is at hand."""

    topic: Topic
    card: CardRef | None = None
    player: str | None = None


@dataclass(frozen=True)
class Pronounce:
    card: CardRef | None  # None: the one that the host has no reading for, or named last
    reading: str


@dataclass(frozen=True)
class Arrival:
    """Somebody new, or a player who is back."""

    name: str | None  # None: the host should ask


@dataclass(frozen=True)
class Departure:
    player: str | None  # None: the host should ask
    for_good: bool = True  # or else just for a turn
    member: str | None = None  # of that team, if the others stay


@dataclass(frozen=True)
class TakeOver:
    name: str | None  # None: the host should ask
    seat: str


@dataclass(frozen=True)
class ReadList:
    player: str | None  # its writer. None: everyone's


@dataclass(frozen=True)
class Forget:
    name: str | None  # None: whoever is speaking


@dataclass(frozen=True)
class PlayAgainst:
    names: tuple[str, ...]  # of characters


@dataclass(frozen=True)
class AboutStandIn:
    name: str | None  # None: all that are playing


@dataclass(frozen=True)
class AskStandIn:
    """What it thinks of one of its answers; with none named, of the last to be revealed."""

    name: str | None
    card: CardRef | None = None


@dataclass(frozen=True)
class AdjustScore:
    player: str
    points: int


@dataclass(frozen=True)
class TeamUp:
    """Six seats for more people than that."""

    players: tuple[str, ...]
    teams: tuple[str, ...]  # those of the players that are several people


@dataclass(frozen=True)
class Insist:
    """The slips really do say what the host has queried."""

    meant: "Meaning"


@dataclass(frozen=True)
class TakePhone:
    """A phone claims a seat, or adds one during set-up."""

    player: str


@dataclass(frozen=True)
class FreePhone:
    player: str


@dataclass(frozen=True, repr=False)  # the order is a secret
class SendAnswers:
    round: int
    writer: str
    favorites: tuple[str, ...]
    dislike: str


@dataclass(frozen=True)
class ReopenAnswers:
    round: int
    writer: str


Meaning = (
    Command
    | Query
    | AddPlayers
    | RenamePlayer
    | RemovePlayer
    | RemovePlayers
    | Reorder
    | SwapSeats
    | DealIn
    | SayName
    | ChooseLeader
    | ChoosePack
    | OfferTheme
    | ChangeTheme
    | ThemeHint
    | Dictate
    | AddCards
    | DropCard
    | JoinCards
    | SplitCard
    | ChangeCard
    | Spell
    | PlayCard
    | PlayUnheard
    | ReverseHand
    | SayRanks
    | ReadHand
    | Instead
    | SameRank
    | AskAbout
    | Pronounce
    | Arrival
    | Departure
    | TakeOver
    | ReadList
    | Forget
    | PlayAgainst
    | AboutStandIn
    | AskStandIn
    | AdjustScore
    | TeamUp
    | Insist
    | TakePhone
    | FreePhone
    | SendAnswers
    | ReopenAnswers
)


class NoMeaning(Enum):
    TALK = auto()  # it was not for the host
    UNCLEAR = auto()  # it was, but which card, name or request did not come through
    UNKNOWN = auto()  # it was, but the host has no such request


Scores = Mapping[Meaning | NoMeaning, float]  # the chance of each, adding up to one
ONLY_TALK: Scores = {NoMeaning.TALK: 1.0}


def takes_back(meaning: Meaning, card: CardRef) -> bool:
    """Whether this, said straight after a card, is a wish to stop or change it."""
    if isinstance(meaning, PlayCard):
        return meaning.card.holder == card.holder and meaning.card != card
    changes_a_card = isinstance(meaning, Instead) and isinstance(meaning.meant, PlayCard)
    return changes_a_card or meaning in (Command.UNDO, Command.NO, Command.WAIT, Command.PAUSE)
