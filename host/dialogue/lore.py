"""What a stand-in can guess of a writer's ranks, from what anyone at the table could know."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from statistics import fmean

from host.dialogue.characters import Character, called
from host.dialogue.material import Likeness, nothing_alike
from host.rules.cards import FAVORITE, JOKER, RANKS
from host.rules.view import CardView
from host.text import identity, words_of

# How much a rank that a thing had once speaks for each rank now, the joker first.
_SPEAKS_FOR = {
    0: (12, 0, 0, 0, 1, 2),
    1: (0, 6, 4, 3, 1, 1),
    2: (0, 4, 5, 3, 2, 1),
    3: (0, 2, 3, 4, 3, 3),
    4: (1, 1, 2, 3, 4, 4),
    5: (2, 1, 1, 3, 4, 4),
}
_OPEN_MIND = 6  # for every rank, before anything is known
_OWN_WORD = 6  # the writer's own opinion counts as this many other people's
_SAME_THING = 3  # and the very thing as this many that are like it
# A character has strong tastes of its own, so what everybody loves is seldom at either end.
_CROWD_PLEASER = (1, 2, 2, 3, 5, 6)

# A thing's appeal is how much more it is like what its writer loves than what they dislike.
_FONDNESS = (-1.65, 1.0, 0.6, 0.25, 0.0, -0.2)  # that each rank shows. They add up to nothing.
_PER_TASTE, _PER_OPINION, _PER_COMMON_TASTE = 40, 15, 12  # steps of appeal, for a likeness of one
_STEP = (0.70, 1.25, 1.20, 1.14, 1.0, 0.91)  # what a step multiplies each rank's odds by
_MOST_STEPS = 12
_LITTLE_TO_GO_ON = 0.3  # so that one faint likeness settles nothing
_OPINIONS_COMPARED = 144  # the writer's latest


@dataclass(frozen=True)
class Opinion:
    item: str
    rank: int
    person: str = ""  # empty for how a thing is generally liked


@dataclass(frozen=True)
class Lore:
    opinions: tuple[Opinion, ...] = ()
    cast: tuple[Character, ...] = ()  # as they describe themselves, with none of their answers
    likeness: Likeness = nothing_alike

    @classmethod
    def of(
        cls, cast: Iterable[Character], opinions: Iterable[Opinion], likeness: Likeness
    ) -> "Lore":
        return cls(tuple(opinions), tuple(replace(c, rankings=()) for c in cast), likeness)

    def leaning(self, card: CardView, tonight: Sequence[Opinion]) -> tuple[int, ...]:
        """A weight for each rank that the card may have."""
        if not card.item:
            return (1,) * len(RANKS)
        writer = identity(card.author)
        character = called(writer, self.cast) if card.invented else None
        own = [*self._by_person.get(writer, ()), *(o for o in tonight if o.person == card.author)]
        appeal = self._by_opinions(card.item, own[-_OPINIONS_COMPARED:])
        near = {place for word in words_of(card.item) for place in self._by_word.get(word, ())}
        others = [*(self.opinions[place] for place in near), *tonight]
        if character:
            appeal += self._by_tastes(card.item, character)
            weights = _by_words(card, own)
            if any(_pleases_the_crowd(card.item, opinion) for opinion in others):
                weights = [weights[rank] * _CROWD_PLEASER[rank] for rank in RANKS]
        else:
            appeal += _by_common_tastes(card.item, *self._loved_and_disliked, self.likeness)
            weights = _by_words(card, others)
        # In whole steps, so that a machine's last digits hardly ever decide anything.
        steps = max(-_MOST_STEPS, min(round(appeal), _MOST_STEPS))
        return tuple(round(100 * weights[rank] * _STEP[rank] ** steps) for rank in RANKS)

    def _by_tastes(self, item: str, character: Character) -> float:
        liked, disliked = (
            fmean(self.likeness(item, things, True) or [0])
            for things in (character.likes, character.dislikes)
        )
        return _PER_TASTE * (liked - disliked)

    def _by_opinions(self, item: str, own: Sequence[Opinion]) -> float:
        near = _nearness(item, [opinion.item for opinion in own], self.likeness)
        fondness = sum(fit * _FONDNESS[o.rank] for fit, o in zip(near, own, strict=True))
        return _PER_OPINION * fondness / (sum(near) + _LITTLE_TO_GO_ON)

    @cached_property
    def _loved_and_disliked(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        common = self._by_person.get("", ())
        loved = tuple(opinion.item for opinion in common if opinion.rank == FAVORITE)
        return loved, tuple(opinion.item for opinion in common if opinion.rank == JOKER)

    @cached_property
    def _by_word(self) -> Mapping[str, list[int]]:
        places = defaultdict(list)
        for place, opinion in enumerate(self.opinions):
            for word in words_of(opinion.item):
                places[word].append(place)
        return places

    @cached_property
    def _by_person(self) -> Mapping[str, list[Opinion]]:
        theirs = defaultdict(list)
        for opinion in self.opinions:
            theirs[identity(opinion.person)].append(opinion)
        return theirs


@lru_cache(maxsize=128)  # the lists are long, and each card is weighed at every turn
def _by_common_tastes(
    item: str, loved: tuple[str, ...], disliked: tuple[str, ...], likeness: Likeness
) -> float:
    good, bad = (fmean(_nearness(item, things, likeness) or [0]) for things in (loved, disliked))
    return _PER_COMMON_TASTE * (good - bad) / (good + bad or 1)


def _nearness(item: str, things: Sequence[str], likeness: Likeness) -> list[float]:
    """Squared, so that a few close things outweigh many that are faintly alike."""
    return [max(0, fit) ** 2 for fit in likeness(item, things, True)]


def _pleases_the_crowd(item: str, opinion: Opinion) -> bool:
    is_loved_by_all = opinion.rank == FAVORITE and not opinion.person
    return is_loved_by_all and words_of(opinion.item) == words_of(item)


def _by_words(card: CardView, opinions: Iterable[Opinion]) -> list[int]:
    """From opinions of the same thing, or of one with a word in common."""
    weights, words = [_OPEN_MIND] * len(RANKS), words_of(card.item)
    for opinion in opinions:
        theirs = words_of(opinion.item)
        if not theirs & words:
            continue
        if identity(opinion.person) == identity(card.author):
            trust = _OWN_WORD * (_SAME_THING if theirs == words else 1)
        else:
            trust = _SAME_THING if theirs == words else int(theirs < words)
        for rank in RANKS:
            weights[rank] += trust * _SPEAKS_FOR[opinion.rank][rank]
    return weights
