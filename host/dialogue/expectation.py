"""What the host expects next. Grammars, hints, candidates and spoken help all come from it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from host.dialogue.attention import Attention
from host.dialogue.material import Pack
from host.dialogue.meanings import CardRef, Command, Meaning, PlayCard, RankClaim, SayRanks
from host.rules.cards import RANKS


class Ask(StrEnum):
    NAMES = auto()
    CHECK_NAMES = auto()
    THEME = auto()
    WRITING = auto()  # people are writing; the host waits to hear that they are done
    ITEMS = auto()
    CHECK_HAND = auto()
    SPELLING = auto()
    NEXT = auto()
    CARD = auto()
    RANK = auto()
    YES_OR_NO = auto()
    PAUSED = auto()
    REMATCH = auto()

    @property
    def open_ended(self) -> bool:
        """Whether the answer may be any words at all."""
        return self in (Ask.NAMES, Ask.THEME, Ask.ITEMS, Ask.SPELLING)

    @property
    def free_talk(self) -> bool:
        """Whether the table is expected to be talking among itself."""
        return self in (Ask.NEXT, Ask.WRITING, Ask.PAUSED, Ask.REMATCH)


_USUAL_ANSWERS = {
    Ask.CHECK_NAMES: (Command.YES, Command.NO),
    Ask.YES_OR_NO: (Command.YES, Command.NO),
    Ask.THEME: (Command.YES, Command.SUGGEST_THEME),
    Ask.WRITING: (Command.DONE,),
    Ask.CHECK_HAND: (Command.YES, Command.NO),
    Ask.NEXT: (Command.NEXT,),
    Ask.PAUSED: (Command.RESUME,),
    Ask.REMATCH: (Command.YES, Command.NO),
}


@dataclass(frozen=True)
class PastTurn:
    text: str
    taken_up: bool  # by the host, which acted on it or asked about it


@dataclass(frozen=True)
class Expectation:
    ask: Ask
    cards: tuple[CardRef, ...] = ()  # those the question is about
    other_cards: tuple[CardRef, ...] = ()  # played, or someone else's: unlikely, but answered
    ranks: tuple[int, ...] = ()  # those still open to the cards asked about
    in_play: tuple[CardRef, ...] = ()  # the trick on the table
    played: tuple[CardRef, ...] = ()  # in the whole game, in order
    players: tuple[str, ...] = ()
    stand_ins: tuple[str, ...] = ()  # who can be asked about themselves and their answers
    alone: bool = False  # so there is nobody but the host to talk to
    leftovers: tuple[CardRef, ...] = ()  # unplayed, and free to have their ranks said
    packs: tuple[str, ...] = ()
    on_offer: tuple[Pack, ...] = field(default=(), hash=False)  # to be searched for a hint
    theme: str = ""
    just_read: tuple[CardRef, ...] = ()  # the hand last taken down, until another is begun
    dictated: bool = False  # so a card that is due may be one that the host does not have
    examples: tuple[str, ...] = ()  # known spellings for dictation
    single: bool = False  # one name or item is wanted, so the answer is no list
    choices: tuple[Meaning, ...] = ()  # what the host has just asked to have confirmed
    offer: Meaning | None = None  # that a yes would take up, though no answer is needed
    held: CardRef | None = None  # the last card, for the beat in which it can be taken back
    shown: tuple[tuple[CardRef, int], ...] = ()  # the ranks of the last trick that has any
    last_card: bool = False  # of the trick is due
    turns: tuple[PastTurn, ...] = ()  # the last two things that the table said
    attention: Attention = field(default_factory=Attention)
    host_name: str = ""  # from the settings, besides the language's own word for the host
    patience: float | None = None  # seconds of silence before the dialogue wants to be told

    @property
    def likely_answers(self) -> list[Meaning]:
        answers: list[Meaning] = [Command.YES, Command.NO] if self.choices else []
        answers += (Command.NO, Command.UNDO) if self.held else ()
        if self.ask is Ask.CARD:
            answers += map(PlayCard, self.cards)
        answers += (SayRanks((RankClaim(rank),)) for rank in self.ranks if self.ask is Ask.RANK)
        return [*answers, *(a for a in _USUAL_ANSWERS.get(self.ask, ()) if a not in answers)]

    @property
    def as_listened_for(self) -> "Expectation":
        """Somebody who is alone has no talk between tricks, so a card is simply due."""
        is_card_due = self.alone and self.ask is Ask.NEXT and self.cards
        return replace(self, ask=Ask.CARD) if is_card_due else self

    def tells_leftovers(self, meaning: object) -> bool:
        claims = meaning.claims if isinstance(meaning, SayRanks) else ()
        return bool(claims) and all(claim.card in self.leftovers for claim in claims)

    @classmethod
    def for_card(cls, items: Sequence[str]) -> "Expectation":
        """A turn to play one of these items, outside any game."""
        return cls(Ask.CARD, tuple(CardRef(1, "", n, item) for n, item in enumerate(items, 1)))

    @classmethod
    def for_rank(cls) -> "Expectation":
        """A turn to say any rank, outside any game."""
        return cls(Ask.RANK, ranks=RANKS)
