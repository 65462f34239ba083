"""The set phrases of a turn, in each way that Whisper might write them: "Two", "two" and "2"."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from rapidfuzz import fuzz

from host.dialogue.expectation import Expectation
from host.dialogue.meanings import PlayCard
from host.language.language import Language
from host.recognition.whisper.model import Decoding, WhisperModel

_BY_NUMBER = 2  # of a language's ways to say a move: "card three"


@dataclass(frozen=True, eq=False)
class Phrase:
    text: str
    first_tokens: dict[str, int]  # by spelling

    def opening(self, transcript: Decoding) -> float:
        """The log-probability that the transcript might have begun as this does."""
        tokens = list(set(self.first_tokens.values()))
        return float(np.logaddexp.reduce(transcript.opening[tokens]))

    def spelling(self, transcript: Decoding) -> str:
        """The one most in the transcript's style."""

        def fitness(spelling: str) -> tuple[float, float]:
            opening = float(transcript.opening[self.first_tokens[spelling]])
            return opening, fuzz.ratio(spelling, transcript.text)

        return max(self.first_tokens, key=fitness)

    def others(self, spelling: str, transcript: Decoding) -> float:
        """What the other spellings would add to this one's score."""
        return self.opening(transcript) - float(transcript.opening[self.first_tokens[spelling]])


@dataclass(frozen=True)
class Phrases:
    answers: list[Phrase]
    numbered: list[Phrase]  # the cards again, by number
    unlikely: list[Phrase]
    commands: list[Phrase]


class Phrasebook:
    def __init__(self, model: WhisperModel, language: Language) -> None:
        self._model, self._language = model, language
        self._numerals = {language.spoken_form(str(n)): str(n) for n in range(10)}
        self.phrase = lru_cache(maxsize=512)(self._phrase)

    def phrases(self, expectation: Expectation) -> Phrases:
        listening = self._language.listening(expectation)
        moves = (m for m in expectation.likely_answers if isinstance(m, PlayCard))
        numbered = [self._language.phrase(move, _BY_NUMBER) for move in moves]
        groups = (
            listening.answers,
            [text for text in numbered if text not in listening.answers],
            listening.unlikely,
            listening.commands,
        )
        return Phrases(*([self.phrase(text) for text in texts] for texts in groups))

    def _phrase(self, text: str) -> Phrase:
        spoken = self._language.spoken_form(text)
        in_digits = " ".join(self._numerals.get(word, word) for word in spoken.split())
        forms = (
            sentence_case(text),
            spoken,
            spoken.capitalize(),
            in_digits,
            in_digits.capitalize(),
        )
        spellings = [form.rstrip(".!?") or text for form in forms]
        return Phrase(text, {spelling: self._model.tokens(spelling)[0] for spelling in spellings})


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
