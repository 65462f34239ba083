"""All that the dialogue remembers, and what follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from host.dialogue.delivery import Delivery, Pace
from host.dialogue.events import Invitation
from host.dialogue.expectation import Ask
from host.dialogue.lines import Line
from host.dialogue.material import Pack, Theme
from host.dialogue.meanings import CardRef, Command, Meaning, PlayCard, SayRanks
from host.rules.cards import HAND_SIZE, MIN_PLAYERS
from host.rules.game import Game
from host.rules.view import CardView, HandView, Phase, View
from host.text import identity


@dataclass(frozen=True)
class LessonOffer:
    """The host has asked whether to teach the rules."""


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


@dataclass(frozen=True)
class SecondLook:
    """A rank that the host half guessed has come up again, so it asks about the earlier card."""

    card: CardRef
    clashing: SayRanks


Aside = LessonOffer | Renaming | Rewording | Introducing | SecondLook

_ASK_BY_PHASE = {
    Phase.READING: Ask.NEXT,
    Phase.PLAYING: Ask.CARD,
    Phase.REVEALING: Ask.RANK,
    Phase.TALKING: Ask.NEXT,
    Phase.FINISHED: Ask.REMATCH,
}


@dataclass(frozen=True)
class State:
    game: Game
    resumed: bool = False  # it was a saved game
    bantered: tuple[str, ...] = ()  # the keys of its talking points so far
    guessed: frozenset[CardRef] = frozenset()  # cards whose ranks were not heard beyond doubt

    # The evening, which outlasts a game.
    game_number: int = 1
    last_players: tuple[str, ...] = ()
    next_game: tuple[str, ...] = ()  # who came too late for this one
    stand_in_names: tuple[str, ...] = ()
    unfinished: Game | None = None  # a saved game that could be resumed
    packs: tuple[Pack, ...] = ()
    chosen_packs: tuple[str, ...] = ()  # their names, once the table has picked any by voice
    deck: tuple[Theme, ...] = ()  # suggestions, the next one first
    examples: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by a theme's identity
    past_themes: tuple[str, ...] = ()  # of earlier games
    live: bool = False  # people are playing now, by voice or keyboard, and not a script
    family: bool = False  # adult packs are locked out
    host_name: str = ""
    novices: bool = False
    taught: frozenset[str] = frozenset()
    delivery: Delivery = field(default_factory=Delivery)
    phones: frozenset[str] = frozenset()
    wants_phones: bool = False  # asks the loop to serve the page and send an Invitation
    invitation: Invitation | None = None
    over: bool = False

    # The exchange under way.
    aside: Aside | None = None  # a question that comes before the game's own
    choices: tuple[Meaning, ...] = ()  # awaiting confirmation
    offer: Meaning | None = None  # what a yes would mean, though the host has not waited for one
    held: PlayCard | None = None  # the last card of a trick, for a beat
    certainty: float = 1.0  # of the meaning that is being acted on
    chatter: int = 0  # remarks since the last move
    talk_since_asking: int = 0
    pressed: bool = False  # the host has asked for a firm yes
    passed_over: Meaning | str | None = None  # the last guess or miss, should it come again
    talk_since_passing: int = 0
    twins: bool = False  # the table has said that a slip or a rank comes twice
    dictating: bool = False  # the writers have put down their pens
    rejected_theme: bool = False  # just now, so the holder needs no reminder of whom they ask
    paused: bool = False
    misses: int = 0
    nudged: bool = False
    last_lines: tuple[Line, ...] = ()
    variety: int = 0  # picks among a line's wordings

    @property
    def view(self) -> View:
        return self.game.view

    @property
    def brisk(self) -> bool:
        return self.delivery.pace is Pace.BRISK

    @property
    def offers_to_resume(self) -> bool:
        return self.choices == (Command.RESUME,) and self.unfinished is not None

    @property
    def can_stand_in(self) -> bool:
        answered = any(len(examples) >= HAND_SIZE for examples in self.examples.values())
        return answered and bool(self.stand_in_names)

    @property
    def ask(self) -> Ask:
        if self.paused:
            return Ask.PAUSED
        match self.aside:
            case LessonOffer():
                return Ask.YES_OR_NO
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
        return _ASK_BY_PHASE.get(self.view.phase) or self._ask_while_writing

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
        elsewhere = self.phones | (self.view.stand_ins if self.can_stand_in else frozenset())
        return [hand for hand in self.view.hands if not (hand.ready or hand.writer in elsewhere)]

    @property
    def hand_in_dictation(self) -> HandView | None:
        if self.themeless or not self.on_paper:
            return None
        begun = next((hand for hand in self.on_paper if hand.cards), None)
        return begun or (self.on_paper[0] if self.dictating else None)

    def examples_for(self, hand: HandView) -> tuple[str, ...]:
        return self.examples.get(identity(hand.theme or ""), ())


@dataclass(frozen=True)
class Reply:
    state: State
    lines: tuple[Line, ...] = ()
    asks: bool = True  # whether the pending question follows the lines

    def after(self, *lines: Line) -> "Reply":
        return Reply(self.state, (*lines, *self.lines), self.asks)


def say(state: State, *lines: Line) -> Reply:
    """Say the lines, then ask the pending question."""
    return Reply(state, lines)


def remark(state: State, *lines: Line) -> Reply:
    """Say the lines and no more. With none, keep quiet."""
    return Reply(state, lines, asks=False)


def ref(card: CardView) -> CardRef:
    return CardRef(card.round, card.holder, card.number, card.item, card.said_as)
