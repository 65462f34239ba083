"""A phrase as Whisper's tokens, in each way that it might be written."""

from dataclasses import dataclass

import numpy as np
from rapidfuzz import fuzz

from host.evidence import Phrase
from host.recognition.whisper.model import Decoding, LogProbabilities, WhisperModel


@dataclass(frozen=True, eq=False)
class Spelt:
    text: str
    first_tokens: dict[str, int]  # by spelling

    @classmethod
    def of(cls, model: WhisperModel, phrase: Phrase) -> "Spelt":
        return cls(phrase.text, {way: model.tokens(way)[0] for way in phrase.spellings})

    def opening(self, transcript: Decoding) -> float:
        """The log-probability that the transcript might have begun as this does."""
        return self.chance(transcript.opening)

    def chance(self, step: LogProbabilities) -> float:
        return float(np.logaddexp.reduce(step[list(set(self.first_tokens.values()))]))

    def spelling(self, transcript: Decoding) -> str:
        """The one most in the transcript's style."""

        def fitness(spelling: str) -> tuple[float, float]:
            opening = float(transcript.opening[self.first_tokens[spelling]])
            return opening, fuzz.ratio(spelling, transcript.text)

        return max(self.first_tokens, key=fitness)

    def others(self, spelling: str, transcript: Decoding) -> float:
        """What the other spellings would add to this one's score."""
        return self.opening(transcript) - float(transcript.opening[self.first_tokens[spelling]])
