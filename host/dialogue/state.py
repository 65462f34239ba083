"""All that the dialogue remembers, and what follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import takewhile
from typing import Any

from host.dialogue.attention import Attention
from host.dialogue.characters import Character, called
from host.dialogue.company import Company
from host.dialogue.delivery import Delivery, Pace
from host.dialogue.events import Invitation
from host.dialogue.expectation import Ask, PastTurn
from host.dialogue.lines import Line
from host.dialogue.material import Pack, PracticeHand, Theme
from host.dialogue.meanings import CardRef, Command, Meaning, PlayCard, SayRanks
from host.rules import moves
from host.rules.cards import HAND_SIZE, MIN_PLAYERS
from host.rules.game import Game
from host.rules.teams import members
from host.rules.view import CardView, HandView, Phase, View
from host.text import identity


@dataclass(frozen=True)
class LessonOffer:
    """The host has asked whether to teach the rules."""


@dataclass(frozen=True)
class PracticeOffer:
    """And then whether to try a trick."""


@dataclass(frozen=True)
class Practice:
    """A trick with the host's own cards, which is no part of the game."""

    plays: tuple[CardRef, ...] = ()


@dataclass(frozen=True)
class Replacing:
    """A card belongs in a hand that is full, so the host has asked which one does not."""

    holder: str
    item: str
    to_play: bool = False


@dataclass(frozen=True)
class Renaming:
    player: str
    spelt: bool = False


@dataclass(frozen=True)
class Rewording:
    card: CardRef | None  # None: a card not yet dictated
    spelt: bool = False


@dataclass(frozen=True)
class Introducing:
    """Somebody is joining, and the host has asked who."""

    seat: str = ""  # that they are taking over


@dataclass(frozen=True)
class SecondLook:
    """A rank that the host half guessed has come up again, so it asks about the earlier card."""

    card: CardRef
    clashing: SayRanks


Aside = (
    LessonOffer
    | PracticeOffer
    | Practice
    | Replacing
    | Renaming
    | Rewording
    | Introducing
    | SecondLook
)

_ASK_BY_PHASE = {
    Phase.READING: Ask.NEXT,
    Phase.PLAYING: Ask.CARD,
    Phase.REVEALING: Ask.RANK,
    Phase.TALKING: Ask.NEXT,
    Phase.FINISHED: Ask.REMATCH,
}


@dataclass(frozen=True)
class Evening:
    """What outlasts a game."""

    live: bool = False  # people are playing now, by voice or keyboard, and not a script
    host_name: str = ""
    stand_in_names: tuple[str, ...] = ()
    game_number: int = 1
    resumed: bool = False  # this game was a saved one
    unfinished: Game | None = None  # a saved game that could be resumed
    last_players: tuple[str, ...] = ()
    arrivals: tuple[str, ...] = ()  # phones that have come while that is on offer
    invitation: Invitation | None = None
    met: frozenset[str] = frozenset()  # who need not be asked whether they are new
    practice: tuple[PracticeHand, ...] = ()
    keep_score: bool = False  # and learn no titles from paper


@dataclass(frozen=True)
class Library:
    """Where themes come from."""

    packs: tuple[Pack, ...] = ()
    chosen: tuple[str, ...] = ()  # the names of packs, once the table has picked any by voice
    deck: tuple[Theme, ...] = ()  # suggestions, the next one first
    examples: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by a theme's identity
    hinted: tuple[Theme, ...] = ()  # for one holder, who is offered these before the deck
    past_themes: tuple[str, ...] = ()  # of earlier games
    family: bool = False  # adult packs are locked out


@dataclass(frozen=True)
class Manner:
    """How the host speaks, and what it need not say again."""

    delivery: Delivery = field(default_factory=Delivery)
    readings: Mapping[str, str] = field(default_factory=dict)  # how players' names are said
    novices: bool = False
    taught: frozenset[str] = frozenset()
    bantered: tuple[str, ...] = ()  # the keys of this game's talking points so far
    last_lines: tuple[Line, ...] = ()
    variety: int = 0  # picks among a line's wordings


@dataclass(frozen=True)
class Slips:
    """What the host knows of the paper on the table, beyond the game's own record."""

    dictating: bool = False  # the writers have put down their pens
    twins: bool = False  # the table has said that a slip or a rank comes twice
    spare: tuple[str, ...] = ()  # read out when the hand was full already
    doubted: tuple[str, ...] = ()  # asked about, but the holder read on
    queried: tuple[str, ...] = ()  # a hand that the host has said is short
    guessed: frozenset[CardRef] = frozenset()  # cards whose ranks were not heard beyond doubt


@dataclass(frozen=True)
class Exchange:
    """The question under way."""

    aside: Aside | None = None  # one that comes before the game's own
    choices: tuple[Meaning, ...] = ()  # awaiting confirmation
    offer: Meaning | None = None  # what a yes would mean, though the host has not waited for one
    held: PlayCard | None = None  # the last card of a trick, for a beat
    turns: tuple[PastTurn, ...] = ()
    misses: int = 0
    nudged: bool = False


@dataclass(frozen=True)
class State:
    game: Game
    evening: Evening = field(default_factory=Evening)
    library: Library = field(default_factory=Library)
    manner: Manner = field(default_factory=Manner)
    slips: Slips = field(default_factory=Slips)
    exchange: Exchange = field(default_factory=Exchange)
    attention: Attention = field(default_factory=Attention)
    company: Company = field(default_factory=Company)
    phones: frozenset[str] = frozenset()  # the names that have one, whether or not they are here

    def with_evening(self, **changes: Any) -> "State":
        return replace(self, evening=replace(self.evening, **changes))

    def with_library(self, **changes: Any) -> "State":
        return replace(self, library=replace(self.library, **changes))

    def with_manner(self, **changes: Any) -> "State":
        return replace(self, manner=replace(self.manner, **changes))

    def with_slips(self, **changes: Any) -> "State":
        return replace(self, slips=replace(self.slips, **changes))

    def with_exchange(self, **changes: Any) -> "State":
        return replace(self, exchange=replace(self.exchange, **changes))

    def with_company(self, **changes: Any) -> "State":
        return replace(self, company=replace(self.company, **changes))

    def character(self, name: str) -> Character | None:
        """A script's stand-ins are no characters, unless it has asked for them by name."""
        is_cast = self.evening.live or name in self.company.invited
        return called(name, self.company.cast) if is_cast else None

    def character_behind(self, answers: HandView | CardView) -> Character | None:
        return self.character(answers.author) if answers.invented else None

    def with_phone_renamed(self, old: str, new: str) -> "State":
        return replace(self, phones=self.phones - {old} | {new}) if self.has_phone(old) else self

    def has_phone(self, player: str) -> bool:
        return not self.phones.isdisjoint((player, *members(player)))

    @property
    def view(self) -> View:
        return self.game.view

    @property
    def game_on_show(self) -> Game:
        """The saved one, for as long as the host asks whether to carry on with it."""
        return (self.offers_to_resume and self.evening.unfinished) or self.game

    @property
    def paused(self) -> bool:
        return self.view.paused

    @property
    def brisk(self) -> bool:
        return self.manner.delivery.pace is Pace.BRISK

    @property
    def lone_player(self) -> str | None:
        """Who has only stand-ins for company, and so needs no paper and no time to talk."""
        view = self.view
        is_alone = len(view.present) == 1 and view.characters >= {*view.players} - {*view.present}
        is_quick = self.evening.live and self.brisk and view.all_hands
        return view.present[0] if is_alone and is_quick else None

    @property
    def says_favorites(self) -> bool:
        """Whether the hand to be dictated comes from its writer, in order, and not from slips."""
        return self.lone_player is not None and not self.evening.keep_score

    @property
    def offers_to_resume(self) -> bool:
        return self.exchange.choices == (Command.RESUME,) and self.evening.unfinished is not None

    @property
    def can_stand_in(self) -> bool:
        answered = any(len(examples) >= HAND_SIZE for examples in self.library.examples.values())
        return answered and bool(self.evening.stand_in_names)

    @property
    def ask(self) -> Ask:
        if self.paused:
            return Ask.PAUSED
        match self.exchange.aside:
            case LessonOffer() | PracticeOffer():
                return Ask.YES_OR_NO
            case Practice() | Replacing():
                return Ask.CARD
            case Renaming(spelt=True) | Rewording(spelt=True):
                return Ask.SPELLING
            case Renaming() | Introducing():
                return Ask.NAMES
            case SecondLook():
                return Ask.RANK
            case Rewording():
                return Ask.ITEMS
        if self.view.phase is Phase.SEATING:
            return Ask.NAMES if len(self.view.players) < MIN_PLAYERS else Ask.CHECK_NAMES
        if self.laying_down:
            return Ask.NEXT
        return _ASK_BY_PHASE.get(self.view.phase) or self._ask_while_writing

    @property
    def to_play(self) -> tuple[str, ...]:
        view = self.view
        return view.order[len(view.tricks[-1].plays) :] if view.phase is Phase.PLAYING else ()

    @property
    def laying_down(self) -> tuple[str, ...]:
        """Those who play next, and hold no card that the host would know by name."""
        view = self.view
        people = takewhile(lambda player: player not in view.stand_ins | view.away, self.to_play)
        return tuple(takewhile(lambda player: not view.held_by(player).titled, people))

    @property
    def _ask_while_writing(self) -> Ask:
        if self.themeless:
            return Ask.THEME
        if hand := self.hand_in_dictation:
            return Ask.CHECK_HAND if len(hand.cards) == HAND_SIZE else Ask.ITEMS
        return Ask.WRITING

    @property
    def themeless(self) -> list[HandView]:
        return [hand for hand in self.view.hands if hand.theme is None]

    @property
    def on_paper(self) -> list[HandView]:
        """The hands that have yet to be dictated."""
        return [h for h in self.view.hands if not (h.ready or self._writes_elsewhere(h.writer))]

    def _writes_elsewhere(self, writer: str) -> bool:
        return self.can_stand_in if writer in self.view.stand_ins else self.has_phone(writer)

    @property
    def hand_in_dictation(self) -> HandView | None:
        if self.themeless or not self.on_paper:
            return None
        begun = next((hand for hand in self.on_paper if hand.cards), None)
        is_due = self.slips.dictating or self.says_favorites
        return begun or (self.on_paper[0] if is_due else None)

    @property
    def hand_just_read(self) -> HandView | None:
        """The host has moved on from it without a check, so a repair may be meant for it."""
        made = (m for m in reversed(self.view.history) if not isinstance(m, moves.Respell))
        last = next(made, None)
        is_fresh = isinstance(last, moves.TakeDown) and any(last.items) and not self.view.trick
        return (
            self.view.written_by(last.writer)
            if isinstance(last, moves.TakeDown) and is_fresh
            else None
        )

    @property
    def hand_last_heard(self) -> HandView | None:
        hand = self.hand_in_dictation
        return hand if hand and hand.cards else self.hand_just_read or hand

    def examples_for(self, hand: HandView) -> tuple[str, ...]:
        return self.library.examples.get(identity(hand.theme or ""), ())


class Effect(Enum):
    """What the dialogue, which does no I/O, asks of the loop."""

    OPEN_PHONES = auto()  # and send an Invitation
    END_EVENING = auto()


@dataclass(frozen=True)
class Reply:
    state: State
    lines: tuple[Line, ...] = ()
    asks: bool = True  # whether the pending question follows the lines
    effect: Effect | None = None
    refusal: Line | None = None  # why nothing was done

    def after(self, *lines: Line) -> "Reply":
        return replace(self, lines=(*lines, *self.lines))


def say(state: State, *lines: Line) -> Reply:
    """Say the lines, then ask the pending question."""
    return Reply(state, lines)


def remark(state: State, *lines: Line) -> Reply:
    """Say the lines and no more. With none, keep quiet."""
    return Reply(state, lines, asks=False)


def refuse(state: State, reason: Line) -> Reply:
    return Reply(state, (reason,), refusal=reason)


def ref(card: CardView) -> CardRef:
    return CardRef(card.round, card.holder, card.number, card.item, card.said_as)
