"""Players' names."""

from collections.abc import Iterator
from itertools import pairwise

from jellyfish import metaphone
from rapidfuzz import fuzz

from host.language.free_text.phrases import (
    as_written,
    split_at_and,
    split_at_punctuation,
    without_hesitations,
)
from host.language.lexicon import Lexicon
from host.language.utterance import Utterance

_LONGEST_NAME = 3  # words
_ALIKE = 90  # Catherine and Kathryn are; Tim and Tom, with the same consonants, are not


def names_in(lexicon: Lexicon, said: Utterance) -> list[str]:
    """The names in a list; none if it does not look like one."""
    if not said or said.opening(lexicon.phrases("chatter_openers")):
        return []
    listed = split_at_punctuation(lexicon, said)
    parts = (part for piece in listed for part in split_at_and(lexicon, piece))
    trimmed = (part.cut(part.opening(lexicon.phrases("before_a_name"))) for part in parts)
    pieces = [piece for part in trimmed if (piece := without_hesitations(lexicon, part))]
    if len(listed) == 1 and len(said) > 2:
        pieces = [name for piece in pieces for name in _split_at_spaces(lexicon, piece)]
        if not all(_could_be_name(lexicon, piece) for piece in pieces):
            return []
    found = [as_name(piece) for piece in pieces if _could_be_name(lexicon, piece)]
    return found if len(found) * 2 > len(pieces) else []


def is_one_name(lexicon: Lexicon, said: Utterance) -> bool:
    """Mary Jane and big Sam are; "pizza toppings" is more likely a stray remark."""
    return said.written.istitle() or len([*_split_at_spaces(lexicon, said)]) == 1


def as_name(said: Utterance) -> str:
    text = as_written(said).rstrip("!?")
    return " ".join(word[0].upper() + word[1:] for word in text.split()) if text.islower() else text


def sound_alike(lexicon: Lexicon, one: str, other: str) -> bool:
    first, second = (lexicon.sound(lexicon.split(name).words) for name in (one, other))
    return metaphone(first) == metaphone(second) and fuzz.ratio(first, second) >= _ALIKE


def _split_at_spaces(lexicon: Lexicon, said: Utterance) -> Iterator[Utterance]:
    start = 0
    for place, (word, following) in enumerate(pairwise(said.words)):
        joined = (
            " " not in said.gap_after(place)
            or lexicon.is_in("name_prefixes", word)
            or lexicon.is_in("name_suffixes", following)
            or (len(following) == 1 and following.isascii())
        )
        if not joined:
            yield said.cut(start, place + 1)
            start = place + 1
    yield said.cut(start)


def _could_be_name(lexicon: Lexicon, said: Utterance) -> bool:
    first, *rest = said.words
    words = [first, *(word for word in rest if len(word) > 1)]  # "Sam A" has an initial
    if any(lexicon.is_in(kind, word) for kind in ("pronouns", "not_names") for word in words):
        return False
    return len(said) <= _LONGEST_NAME and not said.opening(lexicon.phrases("chatter_openers"))
