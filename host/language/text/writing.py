"""Writing down free text: a name, a theme or an item, as its speaker would spell it."""

import re
from collections.abc import Sequence

from jellyfish import metaphone
from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from host.language.text.lexicon import Lexicon
from host.language.text.similarity import similarity
from host.language.text.utterance import Words

_ALIKE = 90  # Catherine and Kathryn are; Tim and Tom, with the same consonants, are not
_NEAR_MISS = 79.0  # similarity at which an item takes a known spelling
_SOUNDS_KEPT = 0.7


def as_written(text: str) -> str:
    """Without the full stop that a recogniser adds, or the quotes that a typist does."""
    text = text.strip(" ,;:\u2013\u2014\u2026").removesuffix("--")
    if not re.search(r"\w\.\w\.$|, [A-Z][a-z]{1,2}\.$", text):
        text = text.rstrip(".")
    quoted = len(text) > 2 and text[0] + text[-1] in ('""', "\u201c\u201d")
    return text[1:-1].rstrip(",") if quoted else text


def as_name(text: str) -> str:
    text = as_written(text).rstrip("!?")
    return " ".join(word[0].upper() + word[1:] for word in text.split()) if text.islower() else text


def sound_alike(lexicon: Lexicon, one: str, other: str) -> bool:
    first, second = (lexicon.sound(lexicon.split(name).words) for name in (one, other))
    return metaphone(first) == metaphone(second) and fuzz.ratio(first, second) >= _ALIKE


def snapped(lexicon: Lexicon, text: str, known: Sequence[str], exact: Sequence[str]) -> str:
    """The item in a known spelling if it is near one. Of `exact`, only the same words count."""
    said = lexicon.split(text).words

    def score(title: str) -> float:
        forms = (form for form in lexicon.forms(title) if _could_be_a_slip(lexicon, said, form))
        return max((similarity(lexicon, said, form) for form in forms), default=0.0)

    same = next((title for title in exact if said in lexicon.forms(title)), None)
    nearest = max(known, key=score, default=None)
    return same or (nearest if nearest and score(nearest) >= _NEAR_MISS else as_written(text))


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
