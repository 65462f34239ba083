"""Finding the cards and players that a line may name, so that the reader sees them marked."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import fuzz, process

from host.dialogue.expectation import Ask, Expectation
from host.dialogue.meanings import CardRef
from host.language.context import Context
from host.language.text.lexicon import Lexicon
from host.language.text.similarity import SAME_SOUND, SURE, is_telling, similarity
from host.language.text.utterance import Utterance, Words

MARKS = ("asked", "on the table", "elsewhere", "player", "example", "roughly")

_LONGEST, _LONGEST_PART = 12, 4  # words
_ROUGHLY = 70.0  # of 100
_BY_NUMBER = 90.0
_NUMBERED = (Ask.CARD, Ask.NEXT, Ask.ITEMS, Ask.CHECK_HAND)
_PART = 0.9  # of a whole title's score


@dataclass(frozen=True)
class Mention:
    start: int  # its words in the utterance
    end: int
    mark: str
    score: float
    name: str = ""  # what it names, where the words themselves say nothing more

    @property
    def marks(self) -> list[str]:
        return [self.mark] if self.score >= SAME_SOUND else [self.mark, "roughly"]


def mentions_in(context: Context, said: Utterance) -> list[Mention]:
    """Where two overlap, the one that accounts better for more of the words wins."""
    found = [*_named(context, said), *_numbered(context, said)]
    found.sort(key=lambda one: (-one.score - 3 * (one.end - one.start), MARKS.index(one.mark)))
    kept: list[Mention] = []
    for one in found:
        if all(one.end <= other.start or other.end <= one.start for other in kept):
            kept.append(one)
    return sorted(kept, key=lambda one: one.start)


def _named(context: Context, said: Utterance) -> Iterator[Mention]:
    lexicon, asked = context.lexicon, context.expectation
    cards = dict.fromkeys((*asked.cards, *asked.in_play, *asked.other_cards))
    things = [(t, _place_of(card, asked)) for card in cards for t in (card.item, card.said_as) if t]
    things += [(player, "player") for player in asked.players]
    things += [(example, "example") for example in asked.examples]
    names = [(title, mark, *way) for title, mark in things for way in _ways(lexicon, title)]
    runs = [*_runs(len(said), max((len(words) + 1 for _, _, words, _, _ in names), default=0))]
    if not runs:
        return
    heard = [lexicon.sound(said.words[start:end]) for start, end in runs]
    close = process.cdist(heard, [name[-1] for name in names], scorer=fuzz.ratio) >= _ROUGHLY
    for row, column in zip(*close.nonzero(), strict=True):
        (start, end), (title, mark, name, is_whole, _) = runs[row], names[column]
        words = said.words[start:end]
        score, telling = similarity(lexicon, words, name), is_telling(lexicon, words)
        strays = any(lexicon.is_in("small_words", w) for w in {words[0], words[-1]} - {*name})
        enough = SAME_SOUND if strays or not telling else _ROUGHLY if is_whole else SURE
        if score >= enough:
            is_sure = is_whole and telling and score >= SAME_SOUND
            yield Mention(start, end, mark, score * (1 if is_whole else _PART), title * is_sure)


def _place_of(card: CardRef, asked: Expectation) -> str:
    if card in (asked.cards[:1] if asked.ask is Ask.RANK else asked.cards):
        return "asked"
    return "on the table" if card in asked.in_play else "elsewhere"


@lru_cache(maxsize=8192)
def _ways(lexicon: Lexicon, title: str) -> list[tuple[Words, bool, str]]:
    """Each way to say it or a telling part of it, with whether that is whole, and its sound."""
    wholes = [form[:_LONGEST] for form in lexicon.forms(title)]
    wholes += [form[1:] for form in wholes if form[1:] and lexicon.is_in("articles", form[0])]
    parts = (form[start:end] for form in wholes for start, end in _runs(len(form), _LONGEST_PART))
    telling = (p for p in parts if is_telling(lexicon, p[:1]) and is_telling(lexicon, p[-1:]))
    ways = dict.fromkeys(telling, False) | dict.fromkeys(wholes, True)
    return [(words, is_whole, lexicon.sound(words)) for words, is_whole in ways.items()]


def _numbered(context: Context, said: Utterance) -> Iterator[Mention]:
    asked, numbers = context.expectation, context.templates.last_words("number", "ordinal")
    for start, end in _runs(len(said), 3) if asked.ask in _NUMBERED and asked.cards else ():
        words = said.cut(start, end)
        ends_in_one = len(words) > 1 and not numbers.isdisjoint(words.words[-2:])
        if ends_in_one and context.by_number(words, asked.cards):
            yield Mention(start, end, "asked", _BY_NUMBER)


def _runs(count: int, longest: int) -> Iterator[tuple[int, int]]:
    return ((i, j) for i in range(count) for j in range(i + 1, min(count, i + longest) + 1))
