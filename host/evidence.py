"""What passes between the language and a recogniser: phrases one way, and hypotheses the other."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

Sketch = tuple[float, ...]  # a short sound in a model's own terms, to which a spotter can be fitted


@dataclass(frozen=True)
class Phrase:
    text: str
    spellings: tuple[str, ...]  # as a recogniser might write it: "Two", "two" and "2"


@dataclass(frozen=True)
class Listening:
    """What to listen for."""

    answers: tuple[Phrase, ...] = ()  # the likely replies, bare: playable items, open ranks, "next"
    unlikely: tuple[Phrase, ...] = ()  # played cards, other hands, shown ranks
    others: tuple[Phrase, ...] = ()  # what may be said at any moment
    question: str = ""  # much as the host asked it, with the titles and the ranks in it
    ranks: tuple[Phrase, ...] = ()  # their words, where a sentence may hold one
    sentences: tuple[str, ...] = ()  # for a grammar: lower-case, unpunctuated, numbers as words
    open_ended: bool = False  # any words may come: names, themes, items or letters
    free_text_after: tuple[str, ...] = ()  # or they may after one of these openings
    listing: bool = False  # several may come, with commas between
    context: tuple[str, ...] = ()  # for open answers: the theme, known spellings, names or letters


class Source(StrEnum):
    TYPED = auto()
    PLAIN = auto()  # heard with no help
    PROMPTED = auto()  # heard as the answer to the host's question
    GUIDED = auto()  # heard with hints or a grammar, which can make their own words of any noise
    LISTED = auto()  # one of the phrases, scored against the sound
    MENDED = auto()  # a transcript with a rank in place of a word that narrowly beat it
    DICTATED = auto()  # by the larger model that takes down free text
    RECALLED = auto()  # a card that sounded like this when it was dictated
    SPOTTED = auto()  # one of the few words that calibration has learnt from their sketches


@dataclass(frozen=True)
class Hypothesis:
    text: str
    source: Source
    score: float = 0.0  # a log-probability, comparable with the plain hypothesis's
    cues: Mapping[str, float] = field(default_factory=dict, compare=False)  # the engine's own
    respelt: str = ""  # a better spelling of a recalled card
    word_scores: tuple[float, ...] = field(default=(), compare=False)  # of a sentence


@dataclass(frozen=True)
class Shape:
    """What an utterance's loudness tells, whatever its words are."""

    seconds: float = 0.0  # without the quiet around it
    contrast: float = 0.0  # decibels from that quiet to its peak


@dataclass(frozen=True)
class Evidence:
    model: str = ""
    hypotheses: tuple[Hypothesis, ...] = ()  # the engine's best transcript first
    shape: Shape = Shape()
    sketch: Sketch = field(default=(), repr=False)
    clear: bool = False  # the engine saw no need of a second pass

    @classmethod
    def typed(cls, text: str) -> "Evidence":
        return cls(hypotheses=(Hypothesis(text, Source.TYPED),))
