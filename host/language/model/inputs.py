"""What the reader is shown. Training and play share this.

Each position is a word piece with some flags. The situation and the host's question are flags on
every piece. The last two turns are each shown as the mean of their pieces, at the first position.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from host.dialogue.expectation import Ask, Expectation
from host.dialogue.requests import PLAYED
from host.language.context import Context
from host.language.model.encoder import POSITIONS
from host.language.model.mentions import MARKS, mentions_in
from host.language.model.pieces import Vocabulary
from host.language.text.utterance import Utterance

_QUESTIONS = ("checking", "offering", "holding", "wanting one")
_HISTORY = ("first line", "after a move", "after a remark", "after two remarks")
_WORDS = ("capital", "shouted", "said before")
FLAGS = (*Ask, *_QUESTIONS, *_HISTORY, *_WORDS, *MARKS, "by ear")

_TOKEN = re.compile(r"\w+|\.{2,}|[^\w\s]")
# In play, a title's own words would only mislead. The first card named is shown as the first of
# these, and so on.
_STAND_INS = ("pizza", "tennis", "paris", "jazz")
_CARD_MARKS = MARKS[:3]


@dataclass(frozen=True)
class Word:
    position: int  # of its first piece
    start: int  # in the text
    end: int


@dataclass
class Input:
    turns: list[list[int]]  # the pieces of each, the last first
    pieces: list[int] = field(default_factory=list)
    flags: list[list[str]] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)  # that may be part of a span

    def add(self, piece: int, flags: list[str]) -> None:
        self.pieces.append(piece)
        self.flags.append(flags)


def input_for(context: Context, said: Utterance, vocabulary: Vocabulary) -> Input:
    asked = context.expectation
    texts = [*(turn.text for turn in reversed(asked.turns)), "", ""][:2]
    turns = ([p for word in _TOKEN.findall(t)[:40] for p in vocabulary.pieces(word)] for t in texts)
    shown = Input([pieces or [vocabulary.end] for pieces in turns])
    everywhere = [*_situation(asked), *["by ear"] * context.by_ear]
    shown.add(vocabulary.start, everywhere)
    for start, end, word, flags in _tokens(context, said):
        pieces = vocabulary.pieces(word)
        if len(shown.pieces) + len(pieces) >= POSITIONS:
            break
        if any(start < to and since < end for since, to in said.spans):
            shown.words.append(Word(len(shown.pieces), start, end))
        for piece in pieces:
            shown.add(piece, everywhere + flags)
    shown.add(vocabulary.end, everywhere)
    return shown


def _situation(asked: Expectation) -> Iterator[str]:
    yield asked.ask
    pending = (asked.choices, asked.offer, asked.held, asked.single)
    yield from (flag for flag, is_so in zip(_QUESTIONS, pending, strict=True) if is_so)
    remarks = [*takewhile(lambda turn: not turn.taken_up, reversed(asked.turns))]
    yield _HISTORY[1 + len(remarks) if asked.turns else 0]


def _tokens(context: Context, said: Utterance) -> Iterator[tuple[int, int, str, list[str]]]:
    """Each word or sign: where it is in the text, what is shown for it, and its flags."""
    lexicon, asked = context.lexicon, context.expectation
    before = {word for turn in asked.turns[-1:] for word in lexicon.split(turn.text).words}
    echoes = [
        span
        for word, span in zip(said.words, said.spans, strict=True)
        if word in before and not lexicon.is_in("small_words", word)
    ]
    mentions = {
        (said.spans[m.start][0], said.spans[m.end - 1][1]): m for m in mentions_in(context, said)
    }
    titles: dict[str, str] = {}
    done = 0
    for token in _TOKEN.finditer(said.source):
        (start, end), word = token.span(), token[0]
        if start < done:
            continue
        flags = ["said before"] * any(since <= start < to for since, to in echoes)
        place = next((place for place in mentions if place[0] <= start < place[1]), None)
        mention = mentions[place] if place else None
        if (
            place
            and mention
            and mention.name
            and mention.mark in _CARD_MARKS
            and asked.ask in PLAYED
        ):
            word = titles.setdefault(mention.name, _STAND_INS[len(titles) % len(_STAND_INS)])
            end = done = place[1]
        elif word[0].isupper():
            flags.append("shouted" if word.isupper() and len(word) > 1 else "capital")
        yield start, end, word, flags + (mention.marks if mention else [])
