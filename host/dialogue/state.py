"""All that the dialogue remembers, and what follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from host.dialogue.delivery import Delivery
from host.dialogue.events import Invitation
from host.dialogue.expectation import Ask
from host.dialogue.lines import Line
from host.dialogue.material import Pack, Theme
from host.dialogue.meanings import CardRef, Meaning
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


Aside = LessonOffer | Renaming | Rewording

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

    # The evening, which outlasts a game.
    game_number: int = 1
    last_players: tuple[str, ...] = ()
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
    def ask(self) -> Ask:
        if self.paused:
            return Ask.PAUSED
        match self.aside:
            case LessonOffer():
                return Ask.YES_OR_NO
            case Renaming(spelt=True) | Rewording(spelt=True):
                return Ask.SPELLING
            case Renaming():
                return Ask.NAMES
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
        return [h for h in self.view.hands if not h.ready and h.writer not in self.phones]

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
    return CardRef(card.round, card.holder, card.number, card.item)
