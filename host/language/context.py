"""Which card, player or pack some words refer to, at this turn."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from host.dialogue.expectation import Expectation
from host.dialogue.meanings import CardRef
from host.language.templates.sentences import Templates
from host.language.text.lexicon import Lexicon
from host.language.text.similarity import (
    PLAUSIBLE,
    SAME_SOUND,
    SURE,
    is_telling,
    pronunciation_score,
    similarity,
    title_score,
)
from host.language.text.utterance import Utterance, Words
from host.rules.teams import members
from host.text import identity, spelling

# The chance that words name a card or a player when they are nearly its name, or only much like it.
_NEARLY, DOUBTFUL = 0.97, 0.55
_NAMED_LOOSELY = 70.0
_TOO_CLOSE = 7.0  # between two cards that can both be played
_CLEARLY_BETTER = 3.0  # for an unlikely card to be preferred to a likely one
_MOST_OFFERED = 3
_LONGEST_NAME, _LONGEST_BY_EAR = 2, 5  # words
_BY_NUMBER = 96.0  # below a title said exactly, above a part of one


@dataclass(frozen=True)
class Choice:
    cards: tuple[CardRef, ...]  # best first; several when they are too close to call
    score: float
    chance: float  # that one of them is meant

    @property
    def card(self) -> CardRef:
        return self.cards[0]


@dataclass(frozen=True)
class Context:
    """A language, and the turn that it is listening to."""

    lexicon: Lexicon
    templates: Templates
    expectation: Expectation
    by_ear: bool = False  # titles are matched by their phonemes too, where Piper is installed

    def cards(
        self, texts: Sequence[str], *pools: Sequence[CardRef], numbers: bool = True
    ) -> dict[CardRef, float]:
        """The chance of each card that the texts may name. Failing a whole text, a word will do."""
        chances: dict[CardRef, float] = {}
        for said in map(self.lexicon.split, texts):
            choice = self.card(said, *pools, numbers=numbers)
            words = (self.card(said.cut(n, n + 1), *pools, numbers=False) for n in range(len(said)))
            choice = choice or next((one for one in words if one and one.score >= SURE), None)
            for card in choice.cards if choice else ():
                chances[card] = max(chances.get(card, 0), choice.chance if choice else 0)
        return {card: chance / len(chances) for card, chance in chances.items()}

    def players(self, texts: Sequence[str]) -> dict[str, float]:
        chances: dict[str, float] = {}
        for said in filter(None, map(self.lexicon.split, texts)):
            surely = self.player(said) or self.speaker(said)
            if player := surely or self.player(said, _NAMED_LOOSELY):
                chances[player] = 1.0 if surely else DOUBTFUL
        return {player: chance / len(chances) for player, chance in chances.items()}

    def card(
        self, said: Utterance, *pools: Sequence[CardRef], numbers: bool = True
    ) -> Choice | None:
        """The card named, from the first pool unless a later one has a clearly better fit."""
        best = None
        for place, pool in enumerate(pools):
            found = self._by_title(said, pool)
            if found is None or (place and found.score < SURE):
                continue
            if best is None or found.score >= best.score + _CLEARLY_BETTER:
                best = found
        best = best or self._by_holder(said, [card for pool in pools for card in pool])
        numbered = self.by_number(said, pools[0]) if numbers else None
        if numbered is None or best is None:
            return numbered or best
        # "Card one" yields only to a likely card of that very name; a bare "one", to any.
        may_compete = best.card in pools[0] or numbered.chance < 1
        return best if may_compete and best.score >= numbered.score else numbered

    def by_number(self, said: Utterance, pool: Sequence[CardRef]) -> Choice | None:
        """Numbers count through a whole hand, so a card keeps its number all round."""
        match = next(self.templates.match(said, "card_number", "bare_number"), None)
        if match is None or len({(card.round, card.holder) for card in pool}) != 1:
            return None
        number = match.numbers.get("number") or match.numbers["ordinal"]
        hand = (*pool, *self.hand_of(pool[0]))
        card = pool[-1] if number < 0 else next((c for c in hand if c.number == number), None)
        chance = 1.0 if match.intent == "card_number" else DOUBTFUL
        return Choice((card,), _BY_NUMBER, chance) if card else None

    def hand_of(self, card: CardRef) -> list[CardRef]:
        known = (*self.expectation.cards, *self.expectation.other_cards)
        hand = (c for c in known if (c.round, c.holder) == (card.round, card.holder))
        return sorted(hand, key=lambda c: c.number)

    def player(self, said: Utterance, at_least: float = SURE - 4) -> str | None:
        """Possessives count too: "Ben's" is Ben."""
        *others, last = said.words or ("",)
        endings = [ending for (ending,) in self.lexicon.phrases("endings")]
        bare = [(*others, last.removesuffix(e)) for e in endings if last.endswith(e) and last != e]
        scores = {
            player: max(
                similarity(self.lexicon, words, form) - (words != said.words) - shortfall
                for words in (said.words, *bare)
                for form, shortfall in self._names_of(player)
            )
            for player in self.expectation.players
        }
        return _best(scores, at_least if is_telling(self.lexicon, said.words) else SAME_SOUND)

    def speaker(self, said: Utterance) -> str | None:
        """The host cannot tell voices apart, so "my" names somebody only if they are alone."""
        asked = self.expectation
        if not (asked.alone and said.words in self.lexicon.phrases("my")):
            return None
        return next(player for player in asked.players if player not in asked.stand_ins)

    def member(self, texts: Sequence[str], player: str) -> str | None:
        """The one of a team who is named, if the others are not."""
        if not members(player)[1:]:
            return None
        within = replace(self, expectation=replace(self.expectation, players=members(player)))
        words = (
            said.cut(n, n + 1) for said in map(self.lexicon.split, texts) for n in range(len(said))
        )
        named = {*filter(None, map(within.player, words))} or {*within.players(texts)}
        return named.pop() if len(named) == 1 else None

    def pack(self, text: str) -> str | None:
        packs, words = self.expectation.packs, self.lexicon.split(text).words
        return _best({p: title_score(self.lexicon, words, p) for p in packs}, SURE - 4)

    def _by_title(self, said: Utterance, pool: Sequence[CardRef]) -> Choice | None:
        # Of two slips of a hand that say the same thing, either will do.
        pool = [*{(c.round, c.holder, c.item): c for c in reversed(pool)}.values()][::-1]
        scores = self._scores(title_score, said, pool)
        is_in_doubt = max(scores.values(), default=SURE) < SURE and len(said) <= _LONGEST_BY_EAR
        if self.by_ear and is_in_doubt and pool[0] in self.expectation.cards:
            by_ear = self._scores(pronunciation_score, said, pool)
            scores = {card: max(scores[card], by_ear[card]) for card in pool}
        top = max(scores.values(), default=0.0)
        if top < PLAUSIBLE:
            return None
        # A title said in full is in doubt only against another that fits as well.
        floor = top if top >= SAME_SOUND else max(top - _TOO_CLOSE, PLAUSIBLE)
        close = sorted((card for card in scores if scores[card] >= floor), key=lambda c: -scores[c])
        to_the_letter = [card for card in close if identity(card.item) == identity(said.written)]
        to_the_accent = [c for c in to_the_letter if spelling(c.item) == spelling(said.written)]
        is_a_pair = len({(card.round, card.holder) for card in to_the_letter}) == 1
        to_the_letter = (
            to_the_accent if to_the_accent and is_a_pair and not self.by_ear else to_the_letter
        )
        cards = tuple(to_the_letter or close)[:_MOST_OFFERED]
        return Choice(
            cards, top, 1.0 if top >= SAME_SOUND else _NEARLY if top >= SURE else DOUBTFUL
        )

    def _scores(
        self,
        score: Callable[[Lexicon, Words, str], float],
        said: Utterance,
        pool: Sequence[CardRef],
    ) -> dict[CardRef, float]:
        names = ((card, filter(None, (card.item, card.said_as))) for card in pool)
        return {
            c: max((score(self.lexicon, said.words, n) for n in ns), default=0) for c, ns in names
        }

    def _names_of(self, player: str) -> Iterator[tuple[Words, float]]:
        """With what each falls short by. "John 2" is John, and a team is any of its members."""
        yield from ((form, 0) for form in self.lexicon.forms(player) or ((player,),))
        parts = members(re.sub(r" \d$", "", player))
        yield from ((form, 0.5) for part in parts for form in self.lexicon.forms(part))

    def _by_holder(self, said: Utterance, cards: Sequence[CardRef]) -> Choice | None:
        """As in "Ben's pizza", when somebody else holds a pizza too."""
        for length in range(1, min(len(said), _LONGEST_NAME + 1)):
            if holder := self.player(said.cut(0, length), at_least=SAME_SOUND - 1):
                held = [card for card in cards if card.holder == holder]
                if (found := self._by_title(said.cut(length), held)) and found.score >= SURE:
                    return found
        return None


def _best(scores: dict[str, float], at_least: float) -> str | None:
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best is not None and scores[best] >= at_least else None
