"""An expectation put into words, for a recogniser."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Listening:
    language: str  # the language's code, such as "en"
    answers: tuple[str, ...]  # the likely replies, bare: playable items, open ranks, "next"
    unlikely: tuple[str, ...]  # played cards, other hands, shown ranks
    commands: tuple[str, ...]  # the usual phrase for each thing that may be said at any moment
    sentences: tuple[str, ...]  # for a grammar: lower-case, unpunctuated, numbers as words
    open_ended: bool  # names, themes, items or letters: any words may come
    context: tuple[str, ...]  # for open answers: the theme and known spellings, names, or letters
