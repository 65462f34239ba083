"""What a sound might say, with the evidence for each reading.

Hints make Whisper spell odd names right, but they also make it hear those names in any noise. So
the hinted transcript is only one candidate. Each candidate is then scored without hints, both on
the sound and on silence: the gain is what the sound itself has to say for it, however common or
rare its words are.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from host.dialogue.expectation import Expectation
from host.dialogue.meanings import Meaning
from host.language.language import Language
from host.speech.whisper.model import Sound, Transcript, WhisperModel

_SHORTLIST = 3
_UNLIKELY = 1.0  # the handicap of a played card, a shown rank or a command, as a log-probability
_PRIOR_WEIGHT = 0.75
_MAX_REMEMBERED = 2000


@dataclass(frozen=True)
class Candidate:
    text: str
    meaning: Meaning
    score: float  # log-probability given the sound
    prior: float  # and given silence
    likely: bool

    @property
    def merit(self) -> float:
        return self.score - _PRIOR_WEIGHT * self.prior - (0 if self.likely else _UNLIKELY)


@dataclass(frozen=True)
class _Phrase:
    """A bare answer, in each way that Whisper might write it: "Two", "two" and "2"."""

    text: str
    spellings: dict[int, str]  # by first token
    likely: bool

    def opening(self, transcript: Transcript) -> float:
        return float(np.logaddexp.reduce(transcript.opening[list(self.spellings)]))

    def spelling(self, transcript: Transcript) -> tuple[str, float]:
        """The likeliest one, and what the others would add to its score."""
        token = max(self.spellings, key=transcript.opening.__getitem__)
        return self.spellings[token], self.opening(transcript) - float(transcript.opening[token])


class Candidates:
    def __init__(self, model: WhisperModel, language: Language) -> None:
        self._model, self._language = model, language
        self._silence = model.encode(np.zeros(1, np.float32))
        self._on_silence = model.transcribe(self._silence)
        self._priors: dict[str, float] = {}
        self._numerals = {language.spoken_form(str(n)): str(n) for n in range(10)}

    def prepare(self, expectation: Expectation) -> None:
        """Do what does not need the sound, while the player is still speaking."""
        self._expectation = expectation
        listening = self._language.listening(expectation)
        texts = dict.fromkeys([*listening.answers, *listening.unlikely, *listening.commands])
        self._phrases = [self._phrase(text, text in listening.answers) for text in texts]
        likely = [phrase for phrase in self._phrases if phrase.likely]
        self._likely = {self.meaning(phrase.text) for phrase in likely}
        self._learn_priors([phrase.spelling(self._on_silence)[0] for phrase in likely])

    def meaning(self, text: str) -> Meaning | None:
        reading = self._language.understand(text, self._expectation)
        return reading.options[0] if reading.verdict else None

    def rank(self, sound: Sound, free: Transcript, hinted: Transcript) -> list[Candidate]:
        """The best candidate for each meaning, best first."""
        phrases = self._shortlist(free)
        # For each: the text to report, its spelling and bonus on the sound, and those on silence.
        entries = [(p.text, p.spelling(free), p.spelling(self._on_silence)) for p in phrases]
        known = {self._language.spoken_form(phrase.text) for phrase in phrases}
        for transcript in (hinted, free):
            words = transcript.text.rstrip(".!?")
            if (form := self._language.spoken_form(words)) not in known:
                known.add(form)
                entries.append((transcript.text, (words, 0.0), (words, 0.0)))
        meant = [(entry, meaning) for entry in entries if (meaning := self.meaning(entry[0]))]
        scores = self._model.score(sound, [heard for (_, (heard, _), _), _ in meant])
        self._learn_priors([unheard for (_, _, (unheard, _)), _ in meant])
        candidates = [
            Candidate(text, meaning, score + a, self._priors[unheard] + b, meaning in self._likely)
            for ((text, (_, a), (unheard, b)), meaning), score in zip(meant, scores, strict=True)
        ]
        best: dict[Meaning, Candidate] = {}
        for candidate in sorted(candidates, key=lambda c: c.merit, reverse=True):
            best.setdefault(candidate.meaning, candidate)
        return list(best.values())

    def _shortlist(self, free: Transcript) -> list[_Phrase]:
        """Scoring takes time, and the first token, which comes free, rules most phrases out."""

        def promise(phrase: _Phrase) -> float:
            gain = phrase.opening(free) - _PRIOR_WEIGHT * phrase.opening(self._on_silence)
            return gain - (0 if phrase.likely else _UNLIKELY)

        return sorted(self._phrases, key=promise, reverse=True)[:_SHORTLIST]

    def _phrase(self, text: str, likely: bool) -> _Phrase:
        spoken = self._language.spoken_form(text)
        forms = [
            self._numerals.get(spoken),
            spoken,
            spoken.capitalize(),
            text[:1].upper() + text[1:],
        ]
        spellings = {self._model.tokens(form)[0]: form.rstrip(".!?") for form in forms if form}
        return _Phrase(text, spellings, likely)

    def _learn_priors(self, texts: Sequence[str]) -> None:
        if len(self._priors) > _MAX_REMEMBERED:
            self._priors.clear()
        new = [text for text in texts if text not in self._priors]
        self._priors.update(zip(new, self._model.score(self._silence, new), strict=True))
