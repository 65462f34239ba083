"""How synthetic players put things. The wordings are the language's `ways_to_say`."""

import random
from enum import Enum, auto

from host.dialogue.lines import line
from host.dialogue.meanings import AddPlayers, Command, Dictate, Meaning, PlayCard, SayRanks
from host.language.language import Language
from host.rules.view import Phase, View


class Manner(Enum):
    TERSE = auto()  # titles and numbers
    MIXED = auto()  # and every third move in a sentence
    CHATTY = auto()  # sentences, with talk between them
    CURIOUS = auto()  # and a beginner's question before each round's first card


class Wording:
    def __init__(self, language: Language, manner: Manner) -> None:
        self._language, self._manner = language, manner
        self._ways = language.templates.ways_to_say
        self._dice = random.Random(0)
        self._moves = 0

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
        return self._dice.choice(ways).format(it=self._language.phrase(move))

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
        """Something about the cards: after every trick, and now and then during one."""
        cards = view.trick.plays if view.trick else ()
        if self._manner is Manner.CURIOUS and view.phase is Phase.READING:
            return next(iter(self._ways.get("question", [])[view.round - 1 :]), None)
        if self._manner not in (Manner.CHATTY, Manner.CURIOUS) or not (
            cards and self._ways.get("chat")
        ):
            return None
        if view.winners or (view.turn and self._dice.random() > 0.25):
            return None
        return self._dice.choice(self._ways["chat"]).format(it=self._dice.choice(cards).item)
