"""Dictated items: cutting a list up, and snapping each to a known spelling."""

from collections.abc import Sequence
from itertools import pairwise

from rapidfuzz.distance import Levenshtein

from host.language.free_text.phrases import (
    as_written,
    split_at_and,
    split_at_punctuation,
    without_hesitations,
)
from host.language.lexicon import Lexicon
from host.language.similarity import SAME_SOUND, similarity
from host.language.utterance import Utterance, Words
from host.rules.cards import HAND_SIZE

_NEAR_MISS = 79.0  # similarity at which an item takes a known spelling
_SOUNDS_KEPT = 0.7
_RUN_ON = 4  # words; few titles are this long without a small word in them


def items_in(lexicon: Lexicon, said: Utterance, room: int, known: Sequence[str]) -> list[Utterance]:
    """A dictated list, item by item. `room` is how many the hand still lacks."""
    if _known_spelling(lexicon, said, known, SAME_SOUND):
        return [said]
    if numbered := numbered_items(lexicon, said, room):
        return numbered
    spoken = (without_hesitations(lexicon, piece) for piece in split_at_punctuation(lexicon, said))
    *others, last = pieces = [piece for piece in spoken if piece] or [said]
    runs_on = max(map(len, pieces)) >= _RUN_ON
    if runs_on and room == HAND_SIZE and (words := _six_plain_words(lexicon, said)):
        return words
    if not others:
        return pieces
    if lexicon.is_in("and", last.words[0]) and len(last) > 1:
        return [*others, last.cut(1)]
    # "Salt and vinegar" is two items only if that is just what it takes to fill the hand.
    one_short = len(pieces) + 1 in (room, HAND_SIZE) and len(pieces) != room
    if one_short and "&" not in last.written and not _known_spelling(lexicon, last, known):
        return [*others, *split_at_and(lexicon, last, limit=1)]
    return pieces


def numbered_items(lexicon: Lexicon, said: Utterance, room: int) -> list[Utterance]:
    """A list like "one, nachos; two, mochi; three, figs", with or without the word "card"."""
    marked = int(lexicon.is_in("list_markers", said.words[0]))
    places: list[int] = []
    for place in range(marked, len(said)):
        wanted = lexicon.split(str(HAND_SIZE - room + 1 + len(places))).words
        announced = not marked or lexicon.is_in("list_markers", said.words[place - 1])
        ends_a_title = said.words[place + 1 : place + 2] == wanted and places  # "Troll 2, 2. Up"
        if said.words[place : place + 1] == wanted and announced and not ends_a_title:
            places.append(place)
    bounds = pairwise([*places, len(said) + marked])
    pieces = [said.cut(start + 1, end - marked) for start, end in bounds]
    # Bare numbers may belong to titles, so it takes three of them to make a list.
    is_list = places[:1] == [marked] and len(pieces) >= (2 if marked else 3)
    return pieces if is_list and all(pieces) else []


def snapped(lexicon: Lexicon, said: Utterance, known: Sequence[str], exact: Sequence[str]) -> str:
    """The item in a known spelling if it is near one. Of `exact`, only the same words count."""
    same = (title for title in exact if said.words in lexicon.forms(title))
    return next(same, None) or _known_spelling(lexicon, said, known) or as_written(said)


def _known_spelling(
    lexicon: Lexicon, said: Utterance, known: Sequence[str], at_least: float = _NEAR_MISS
) -> str | None:
    def score(title: str) -> float:
        forms = (
            form for form in lexicon.forms(title) if _could_be_a_slip(lexicon, said.words, form)
        )
        return max((similarity(lexicon, said.words, form) for form in forms), default=0.0)

    best = max(known, key=score, default=None)
    return best if best and score(best) >= at_least else None


def _could_be_a_slip(lexicon: Lexicon, said: Words, title: Words) -> bool:
    """Rewriting an item takes more than playing one: Alien shares Halloween's consonants."""
    kept = Levenshtein.normalized_similarity(lexicon.sound(said), lexicon.sound(title))
    return kept >= _SOUNDS_KEPT and not _is_sequel(lexicon, said, title)


def _is_sequel(lexicon: Lexicon, *titles: Words) -> bool:
    """Aliens is no slip for Alien, nor Rocky 3 for Rocky 2."""
    shorter, longer = sorted(map("".join, titles), key=len)
    one, other = ({w for w in words if lexicon.is_in("number_words", w)} for words in titles)
    extends = shorter != longer and longer.startswith(shorter)
    return extends or bool(one and other and one != other)


def _six_plain_words(lexicon: Lexicon, said: Utterance) -> list[Utterance]:
    """A whole hand, from a recogniser or a typist who leaves out commas."""
    words = [said.cut(n, n + 1) for n, w in enumerate(said.words) if not lexicon.is_in("and", w)]
    plain = not any(lexicon.is_in("small_words", word.words[0]) for word in words)
    written_apart = len({word.spans for word in words}) == len(words)
    return words if plain and written_apart and len(words) == HAND_SIZE else []
