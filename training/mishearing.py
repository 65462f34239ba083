"""What a recogniser does to a line, imitated, since real transcripts are slow to make afresh."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from rapidfuzz import fuzz, process

from host.fitting.examples import Example, Part
from host.language.text.lexicon import Lexicon

_WORD = re.compile(r"[A-Za-z']+")
_NEIGHBOURS = 12
_RATES = (0, 0.1, 0.25)  # of wrong words, in one voice or another
_ONE_WORD_IN = 3  # at most, so that the line still says what its label says
_KEPT = ("rank", "was", "again", "number", "points")  # with another word they are another move
# What is written for a sign, and how often.
_SIGNS = {"!": (".", 0.8), "?": (".", 0.2), ".": ("?", 0.05), ". ": (", ", 0.5), "! ": (", ", 0.5),
          "? ": (", ", 0.4), ", ": (" ", 0.2), "... ": (", ", 0.9)}  # fmt: skip
_SIGN = re.compile(r"\.\.\. |[.!?,] |[.!?]$")


class Mishearing:
    def __init__(self, lexicon: Lexicon, examples: Sequence[Example]) -> None:
        counts = Counter(word for e in examples for word in re.findall("[a-z]+", e.text.lower()))
        words = (w for w, n in counts.items() if n > 1 and not lexicon.is_in("number_words", w))
        self._lexicon, self._sounds = lexicon, {word: lexicon.sound((word,)) for word in words}
        self._neighbours = cache(self._sounding_like)

    def of(self, parts: Sequence[Part], rng: random.Random) -> list[Part]:
        words = [(n, w) for n, part in enumerate(parts) for w in _WORD.finditer(part.text)]
        rate, heard = rng.choice(_RATES), [*parts]
        slips = [(n, w) for n, w in words if parts[n].mark not in _KEPT and rng.random() < rate]
        most = (len(words) + any(part.mark for part in parts)) // _ONE_WORD_IN
        for n, word in [slip for slip in slips[::-1] if most][:most]:
            text, wrong = heard[n].text, rng.choice(self._neighbours(word[0].lower()))
            wrong = wrong.capitalize() if word[0].istitle() else wrong
            heard[n] = replace(heard[n], text=text[: word.start()] + wrong + text[word.end() :])
        is_a_list = sum(part.mark in ("item", "name") for part in parts) > 1

        def repunctuated(sign: re.Match[str]) -> str:
            other, chance = _SIGNS[sign[0]]
            return other if rng.random() < chance and not (is_a_list and other == " ") else sign[0]

        return [p if p.mark else replace(p, text=_SIGN.sub(repunctuated, p.text)) for p in heard]

    def _sounding_like(self, word: str) -> list[str]:
        sound = self._lexicon.sound((word.replace("'", ""),))
        nearest = process.extract(sound, self._sounds, scorer=fuzz.ratio, limit=_NEIGHBOURS)
        return [other for _, _, other in nearest]
