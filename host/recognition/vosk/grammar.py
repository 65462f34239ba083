"""A turn's sentences, in words that a model's lexicon has."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from host.recognition.sounds import sound_key

UNKNOWN = "[unk]"

_SHORTEST_PART = 3  # letters; most lexicons hold every pair of letters as some abbreviation
_LONGEST_WORD = 24


class Vocabulary:
    def __init__(self, knows: Callable[[str], bool]) -> None:
        self.knows = knows
        self.stand_in = lru_cache(maxsize=4096)(self._stand_in)

    def _stand_in(self, word: str) -> str | None:
        """The word itself, or known words that sound like it: "snow boy" for "snowboy"."""
        if self.knows(word):
            return word
        if len(word) > _LONGEST_WORD:
            return None
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
            if self.knows(word[:cut]) and self.knows(word[cut:]):
                return f"{word[:cut]} {word[cut:]}"
        known = filter(self.knows, _one_letter_away(word))
        return next((other for other in known if sound_key(other) == sound_key(word)), None)


class Grammar:
    """Vosk would drop an unknown word and keep the rest, which turns one card into another.

    So a sentence with a word that has no stand-in is left out. Its card can still be played by
    number, or by the sound of what the pass without a grammar makes of it.
    """

    def __init__(self, sentences: Sequence[str], vocabulary: Vocabulary) -> None:
        self._originals: dict[str, str] = {}
        phrases = {UNKNOWN} if vocabulary.knows(UNKNOWN) else set()
        everything = f" {' '.join(sentences)} "
        for sentence in sentences:
            stand_ins = [(vocabulary.stand_in(word), word) for word in sentence.split()]
            known = [(stand_in, word) for stand_in, word in stand_ins if stand_in]
            if known and len(known) == len(stand_ins):
                phrases.add(" ".join(stand_in for stand_in, _ in known))
                # A stand-in that the turn also uses as itself, "yes" for Yess, stays itself.
                self._originals.update(pair for pair in known if f" {pair[0]} " not in everything)
        # An empty list kills the process, and escaped letters are not read back.
        self.json = json.dumps(sorted(phrases), ensure_ascii=False) if phrases else None

    def restore(self, text: str) -> str:
        """Recognised words, with the stand-ins put back as they were written."""
        padded = f" {text} "
        for stand_in, word in self._originals.items():
            padded = padded.replace(f" {stand_in} ", f" {word} ")
        return padded.strip()


def _one_letter_away(word: str) -> Iterator[str]:
    letters = sorted(set(word) | set("abcdefghijklmnopqrstuvwxyz"))
    for place in range(len(word) + 1):
        before, after = word[:place], word[place:]
        yield before + after[1:]
        for letter in letters:
            yield before + letter + after[1:]
            yield before + letter + after
