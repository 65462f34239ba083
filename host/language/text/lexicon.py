"""A language's words: how text splits into them, how numbers are said and how they sound."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Any

from anyascii import anyascii

from host.language.text.titles import Titles
from host.language.text.utterance import Utterance, Words

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

APOSTROPHES = "'\u2019\u02bc`"
_EVERYDAY = ("small_words", "vetoes", "backchannels", "hesitations")
_LONGEST_NUMBER = 7  # digits; anything longer is read out one by one


class Numbers(Enum):
    """Ways to say 1984."""

    AS_YEARS = auto()
    IN_FULL = auto()
    BY_DIGIT = auto()


class Lexicon:
    def __init__(
        self, code: str, data: Mapping[str, Any], taught: Mapping[str, str] | None = None
    ) -> None:
        self.code = code
        self.taught = taught or {}  # how players' names are said
        self._symbols: Mapping[str, str] = data.get("symbols", {})
        self._said_as: Mapping[str, str] = data.get("said_as", {})
        self._ordinal_endings = data.get("ordinal_endings", ())
        self._sounds = [(re.compile(old), new) for old, new in data.get("sounds", ())]
        self._phrases = {
            name: frozenset(self.split(phrase).words for phrase in phrases)
            for name, phrases in data.get("words", {}).items()
        }
        self.letters: Mapping[Words, str] = {
            self.split(name).words: letter
            for letter, names in data.get("letters", {}).items()
            for name in (letter, *names)
        }
        self.spelling_alphabet = tuple(ns[0].title() for ns in data.get("letters", {}).values())
        self.voice: str = data.get("phonemes", "")  # eSpeak's name for the language
        self._letter_names: Mapping[str, str] = data.get("letter_names", {})
        self._titles = Titles(data, self._in_words)
        self.reading = lru_cache(maxsize=1024)(self._reading)
        self.forms = lru_cache(maxsize=1024)(self._forms)
        self._sound_of_word = lru_cache(maxsize=4096)(self._respell)

    def phrases(self, name: str) -> frozenset[Words]:
        """One of the lists under `words`. A language may leave any of them out."""
        return self._phrases.get(name, frozenset())

    def is_in(self, name: str, word: str) -> bool:
        return (word,) in self.phrases(name)

    def is_everyday(self, word: str) -> bool:
        return any(self.is_in(kind, word) for kind in _EVERYDAY)

    def split(self, text: str, numbers: Numbers = Numbers.AS_YEARS) -> Utterance:
        """Lower-case words without accents or apostrophes, numbers and symbols spelled out."""
        found = [
            (word, span)
            for token, span in _tokens(text)
            for word in self._say(_fold(token), numbers)
        ]
        return Utterance(text, tuple(w for w, _ in found), tuple(span for _, span in found))

    def spoken(self, text: str) -> str:
        """As a speech lexicon has it: like `split`, but with apostrophes."""
        text = self.reading(text) or text
        utterance = self.split(text)
        written = (text[start:end].lower() for start, end in utterance.spans)
        pairs = zip(utterance.words, written, strict=True)
        return " ".join(raw if raw.replace("'", "") == word else word for word, raw in pairs)

    def sound(self, words: Words) -> str:
        """A respelling in which words that sound the same mostly look the same."""
        return "".join(letter for letter, _ in groupby("".join(map(self._sound_of_word, words))))

    def syllables(self, words: Words) -> int:
        """Roughly: the runs of vowels, once the silent ones have gone."""
        return sum(len(re.findall("[aeiouy]+", self._sound_of_word(w))) for w in words)

    def is_one_syllable(self, text: str) -> bool:
        return self.syllables(self.split(text).words) == 1

    def _reading(self, text: str) -> str | None:
        return self._titles.reading(self.taught.get(text, text))

    def _respell(self, word: str) -> str:
        word = "".join(filter(str.isalnum, anyascii(word).lower())) or word
        for old, new in self._sounds:
            word = old.sub(new, word)
        return word

    def _forms(self, title: str) -> tuple[Words, ...]:
        """The ways in which a written title may be said."""
        ways = (self.reading(title) or title, title, self._titles.pictured(title))
        forms = [
            self.split(way, numbers).words for way in dict.fromkeys(ways) for numbers in Numbers
        ]
        forms += [tuple(self._letter_names.get(word, word) for word in form) for form in forms[:1]]
        forms += [tuple(self._said_as.get(word, word) for word in form) for form in forms]
        forms += [self._with_doubles(form) for form in forms]
        return tuple(form for form in dict.fromkeys(forms) if form)

    def _with_doubles(self, words: Words) -> Words:
        """Double oh seven."""
        double = min(self.phrases("double"), default=None)
        runs = ((word, len([*run])) for word, run in groupby(words))
        said = ((*double, word) if double and n == 2 else (word,) * n for word, n in runs)
        return tuple(word for part in said for word in part)

    def _say(self, token: str, numbers: Numbers) -> list[str]:
        if token in self._symbols:
            return self._symbols[token].split()
        parts = re.findall(r"[0-9]+|[^0-9]+", token)
        if len(parts) == 2 and parts[0].isdecimal() and parts[1] in self._ordinal_endings:
            return self._number(parts[0], "ORDINAL")
        if len(token) == 1 and unicodedata.category(token)[0] == "P":
            return []
        return [word for part in parts for word in self._say_part(part, numbers)]

    def _say_part(self, part: str, numbers: Numbers) -> list[str]:
        if not (part.isascii() and part.isdecimal()):
            return [part]
        if numbers is Numbers.BY_DIGIT or part.startswith("0") or len(part) > _LONGEST_NUMBER:
            return [word for digit in part for word in self._number(digit, "CARDINAL")]
        as_year = numbers is Numbers.AS_YEARS and len(part) == 4
        return self._number(part, "YEAR" if as_year else "CARDINAL")

    def _in_words(self, digits: str, ordinal: bool) -> str:
        words = (
            self._number(digits, "ORDINAL") if ordinal else self._say_part(digits, Numbers.AS_YEARS)
        )
        return " ".join(words)

    def _number(self, digits: str, purpose: str) -> list[str]:
        from unicode_rbnf import FormatPurpose

        if self._numerals is None or len(digits) > _LONGEST_NUMBER:
            return [digits]
        try:
            text = self._numerals.format_number(int(digits), FormatPurpose[purpose]).text
        except ValueError:
            return [digits]
        return [_fold(token) for token, _ in _tokens(text) if token[0].isalpha()]

    @cached_property
    def _numerals(self) -> "RbnfEngine | None":
        from unicode_rbnf import RbnfEngine

        known = self.code in RbnfEngine.get_supported_languages()
        return RbnfEngine.for_language(self.code) if known else None


def _tokens(text: str) -> Iterator[tuple[str, tuple[int, int]]]:
    """Runs of letters and digits, and single signs such as & or an emoji."""
    shape = "".join(map(_kind, text))
    for found in re.finditer(r"w+(?:'w+)*|s", shape):
        yield text[found.start() : found.end()], found.span()


def _kind(character: str) -> str:
    if character in APOSTROPHES:
        return "'"
    category = unicodedata.category(character)
    if category[0] in "LNM":
        return "w"
    return "s" if category == "So" or character in "&+%@" else " "


def _fold(token: str) -> str:
    """Accents go from Latin letters only: in other scripts a mark makes another letter."""
    kept: list[str] = []
    for character in unicodedata.normalize("NFKD", token.casefold()):
        is_accent = unicodedata.combining(character) and kept and kept[-1].isascii()
        if not is_accent and character not in APOSTROPHES and not character.isspace():
            kept.append(character)
    return unicodedata.normalize("NFC", "".join(kept))
