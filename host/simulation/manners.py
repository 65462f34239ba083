"""How synthetic players put things. The wordings are the language's `ways_to_say`."""

import random
from enum import Enum, auto

from host.dialogue.lines import line
from host.dialogue.meanings import AddPlayers, Command, Dictate, Meaning, PlayCard, SayRanks
from host.language.language import Language
from host.rules.view import Phase, View

# The chances of each, for a card or a rank that is due.
_THINKS, _EGGED_ON, _INTERRUPTED = 0.4, 0.4, 0.25


class Manner(Enum):
    TERSE = auto()  # titles and numbers
    MIXED = auto()  # and every third move in a sentence
    CHATTY = auto()  # sentences, with thinking aloud, egging on and talk between them
    CURIOUS = auto()  # and a beginner's question before each round's first card


class Wording:
    def __init__(self, language: Language, manner: Manner) -> None:
        self._language, self._manner = language, manner
        self._ways = language.templates.ways_to_say
        self._dice = random.Random(0)
        self._moves = 0
        self._in_hand: list[str] = []  # of the player whose card is due

    def sentence(self, move: Meaning) -> str | None:
        """For a first try, if this player is in the mood. Later tries are plain."""
        kinds: dict[object, str] = {PlayCard: "card", SayRanks: "rank", Command.NEXT: "next"}
        kind = kinds.get(move if isinstance(move, Command) else type(move))
        ways = self._ways.get(f"{kind}_in_a_sentence")
        if not ways or (isinstance(move, SayRanks) and move.claims[0].card):
            return None
        self._moves += 1
        if self._manner is Manner.TERSE or (self._manner is Manner.MIXED and self._moves % 3):
            return None
        sentence = self._dice.choice(ways).format(it=self._language.phrase(move))
        others = [i for i in self._in_hand if isinstance(move, PlayCard) and i != move.card.item]
        thought = self._one_of("thinking_aloud", others) if self._dice.random() < _THINKS else None
        return f"{thought} {sentence}" if thought else sentence

    def plain(self, move: Meaning, tries: int) -> str:
        match move:
            case AddPlayers(texts) | Dictate(texts):
                return ", ".join(texts)
            case SayRanks((claim,)) if claim.card:
                subject = claim.card.holder if tries % 3 == 2 else claim.card.item
                said = line("card.ranked", item=subject, rank=self._language.phrase(move))
                return self._language.prompts.text(said)
        return self._language.phrase(move, tries)

    def chat(self, view: View) -> str | None:
        """A neighbour's remark: after every trick, and now and then before a move."""
        if self._manner is Manner.CURIOUS and view.phase is Phase.READING:
            return next(iter(self._ways.get("question", [])[view.round - 1 :]), None)
        if self._manner not in (Manner.CHATTY, Manner.CURIOUS) or view.winners:
            return None
        due = view.turn if view.phase is Phase.PLAYING else None
        self._in_hand = [card.item for card in view.held_by(due).unplayed] if due else []
        if due and not view.stand_ins and self._dice.random() < _EGGED_ON:
            return self._one_of("egging_on", self._in_hand, player=due)
        if view.turn and self._dice.random() > _INTERRUPTED:
            return None
        return self._one_of("chat", [card.item for card in view.trick.plays] if view.trick else [])

    def _one_of(self, kind: str, items: list[str], player: str = "") -> str | None:
        if not (items and (ways := self._ways.get(kind))):
            return None
        return self._dice.choice(ways).format(it=self._dice.choice(items), player=player)
