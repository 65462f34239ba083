"""How a written title is said. The voice, the recogniser and the matcher all start from this."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import Any

from anyascii import anyascii

_ROMAN = re.compile(r"(?<=\w )(X{0,3}(?:IX|IV|V?I{0,3}))(?<=[IVX])\b(?!['.-]\w)")
_ROMAN_DIGITS = {"I": 1, "V": 5, "X": 10}
_NUMBER = re.compile(r"(?<![\w,.:])(?:\d{1,3}(?:,\d{3})+|\d+)(?![\w:]|[.,]\d)")
_DIGIT_IN_A_WORD = re.compile(r"\b([A-Z]?[a-z]+|[A-Z](?=\d[a-z]{2}))(\d)([a-z]+)\b")
_NO_TELLING = ("CJK", "ARABIC", "HEBREW")  # scripts that do not spell their sounds out


class Titles:
    def __init__(self, data: Mapping[str, Any], say_number: Callable[[str, bool], str]) -> None:
        rules = data.get("readings", {})
        self._say_number = say_number
        self._rewrites = [(re.compile(old), new) for old, new in rules.get("rewrites", ())]
        self._monarchs = frozenset(rules.get("monarchs", ()))
        self._regnal: str = rules.get("regnal", "{}")
        self._letters_like: Mapping[str, str] = rules.get("digits_as_letters", {})
        self._latin = rules.get("script") == "latin"

    def reading(self, title: str) -> str | None:
        """With its punctuation, for a voice. None if there is no telling how it is said."""
        text = unicodedata.normalize("NFKC", title)
        for old, new in self._rewrites:
            text = old.sub(new, text)
        text = _ROMAN.sub(self._roman, _DIGIT_IN_A_WORD.sub(self._respelt, text))
        text = _NUMBER.sub(lambda number: self._say_number(number[0].replace(",", ""), False), text)
        if not self._latin:
            return text
        if not any(map(str.isalnum, text)):
            return self.pictured(text) or None
        names = (unicodedata.name(character, "") for character in text if character.isalpha())
        return (
            None if any(name.startswith(_NO_TELLING) for name in names) else self._romanised(text)
        )

    def pictured(self, title: str) -> str:
        """Its emoji, by their names in Unicode, which are English."""
        signs = (c for c in title if self._latin and unicodedata.category(c) == "So")
        return " ".join(dict.fromkeys(unicodedata.name(sign, "").lower() for sign in signs)).strip()

    def _roman(self, numeral: re.Match[str]) -> str:
        values = [_ROMAN_DIGITS[letter] for letter in numeral[0]]
        pairs = zip(values, [*values[1:], 0], strict=True)
        number = str(sum(-value if value < following else value for value, following in pairs))
        before, after = numeral.string[: numeral.start()].split(), numeral.string[numeral.end() :]
        if before[-1] in self._monarchs:
            return self._regnal.format(self._say_number(number, True))
        # "Malcolm X" and "The King and I" end in a letter, and "Rocky V" in a number.
        is_letter = numeral[0] in ("I", "X") or (numeral[0] == "V" and after[:1] == " ")
        return numeral[0] if is_letter else number

    def _respelt(self, word: re.Match[str]) -> str:
        """Se7en is the number that it holds, and Numb3rs has a digit for a letter."""
        start, digit, end = word.groups()
        number = self._say_number(digit, False)
        if number.startswith(start.lower()) and number.endswith(end):
            return number
        return f"{start}{self._letters_like.get(digit, digit)}{end}"

    def _romanised(self, text: str) -> str:
        def is_foreign(character: str) -> bool:
            return character.isalpha() and not unicodedata.name(character, "").startswith("LATIN")

        letters = (anyascii(c).lower() if is_foreign(c) else c for c in text)
        return "".join(
            letter for letter in letters if unicodedata.category(letter[:1] or " ") != "So"
        )
