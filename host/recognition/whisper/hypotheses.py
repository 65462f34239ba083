"""What a word or two might say, with the evidence for each reading.

Hints make Whisper spell odd names right, but they also make it hear those names in any noise. So
the hinted transcript is only one hypothesis, beside the plain one and the likeliest phrases. All
are then scored without hints. Rare words score low however clearly they are said, so each phrase is
also scored on silence, to show how much of its score is owed to the sound.
"""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from host.evidence import Hypothesis, Listening, Source
from host.recognition.sounds import resemblance
from host.recognition.whisper.model import Decoding, Sound, WhisperModel
from host.recognition.whisper.phrases import Spelt
from host.text import identity

# These only limit the work: each text scored costs about a tenth of the whole decoding.
_ANSWERS_SCORED = 3
_RIVALS_SCORED = 2
_HOPELESS = 10.0  # this far behind the most promising answer
_RESEMBLES = 45  # of 100: a phrase that is not an answer must be this like the plain transcript
_FEW = 6  # unlikely phrases, all of which can then be hinted
_SPARE_WORDS = 3  # a transcript with more than this beyond a phrase's is not that phrase misheard
SENTENCE_WORDS = 3
_MADE_UP = -14.0  # a transcript that scores worse is Whisper's invention, and no guide
_MAX_REMEMBERED = 2000


class Hypotheses:
    def __init__(self, model: WhisperModel) -> None:
        self._model = model
        self._spelt = lru_cache(maxsize=512)(partial(Spelt.of, model))
        self._silence = model.encode(np.zeros(1, np.float32))
        self._on_silence = model.glance(self._silence)
        self._priors: dict[str, float] = {}

    def prepare(self, listening: Listening) -> None:
        """Do what does not need the sound, while the player is still speaking."""
        groups = (listening.answers, listening.unlikely, listening.others)
        self._answers, self._unlikely, self._others = ([*map(self._spelt, g)] for g in groups)
        if len(self._priors) > _MAX_REMEMBERED:
            self._priors.clear()
        self._learn_priors(self._answers)

    def gather(self, sound: Sound, plain: Decoding, hinted: Decoding | None) -> list[Hypothesis]:
        rivals = self._rivals(plain)
        hinted = hinted or self._model.transcribe(sound, self._hint(rivals))
        is_sentence = len(plain.text.split()) >= SENTENCE_WORDS and plain.score > _MADE_UP
        shortest = len(plain.text.split()) - _SPARE_WORDS if is_sentence else 0
        shortlist = [*self._promising_answers(plain, hinted), *rivals]
        phrases = [phrase for phrase in shortlist if len(phrase.text.split()) >= shortest]
        listed = self._listed(sound, plain, hinted, phrases)
        if not (text := hinted.text.rstrip(".!?").strip()):
            return listed
        known = {identity(h.text): h.score for h in listed} | {identity(plain.text): plain.score}
        score = known.get(identity(text)) or self._model.score(sound, [text])[0]
        return [*listed, Hypothesis(text, Source.GUIDED, score)]

    def _hint(self, rivals: Sequence[Spelt]) -> str:
        """A hint that is too long loses its start, so what matters most goes last."""
        unlikely = self._unlikely if len(self._unlikely) <= _FEW else []
        openings = {rival.text.split()[0] for rival in rivals}  # "card two" may be any number
        siblings = [other for other in self._others if other.text.split()[0] in openings]
        offered = [phrase.text for phrase in (*siblings, *rivals, *unlikely, *self._answers)]
        last_of_each = reversed(dict.fromkeys(reversed(offered)))
        return " ".join(f"{text[:1].upper()}{text[1:]}." for text in last_of_each)

    def _rivals(self, plain: Decoding) -> list[Spelt]:
        """Those phrases other than the bare answers that could be what was said."""
        likeness = {
            phrase: max(resemblance(plain.text, way) for way in phrase.first_tokens)
            for phrase in (*self._unlikely, *self._others)
        }
        ending = identity(plain.text)[-1:]
        for phrase in self._others:  # a crowd can hide all of "card 5" but its number
            likeness[phrase] += _RESEMBLES * (ending.isdigit() and phrase.text.endswith(ending))
        # A shown rank or a played card gets a hearing on its first sound alone, as answers do.
        if self._unlikely:
            likeness[max(self._unlikely, key=partial(self._gain, plain))] += _RESEMBLES
        alike = (phrase for phrase in likeness if likeness[phrase] >= _RESEMBLES)
        return sorted(alike, key=likeness.__getitem__)[-_RIVALS_SCORED:]

    def _gain(self, transcript: Decoding, phrase: Spelt) -> float:
        return phrase.opening(transcript) - phrase.opening(self._on_silence) / 2

    def _promising_answers(self, plain: Decoding, hinted: Decoding) -> list[Spelt]:
        def promise(phrase: Spelt) -> float:
            likeness = resemblance(hinted.text, phrase.spelling(hinted))
            return self._gain(plain, phrase) + phrase.opening(hinted) + likeness / 20

        promises = {phrase: promise(phrase) for phrase in self._answers}
        best = sorted(promises, key=promises.__getitem__)[-_ANSWERS_SCORED:]
        return [phrase for phrase in best if promises[phrase] > promises[best[-1]] - _HOPELESS]

    def _listed(
        self, sound: Sound, plain: Decoding, hinted: Decoding, phrases: Sequence[Spelt]
    ) -> list[Hypothesis]:
        self._learn_priors(phrases)
        return [
            Hypothesis(
                phrase.text,
                Source.LISTED,
                score,
                {"prior": self._priors[phrase.text], "hinted_opening": phrase.opening(hinted)},
            )
            for phrase, score in zip(phrases, self._scores(sound, plain, phrases), strict=True)
        ]

    def _scores(self, sound: Sound, style: Decoding, phrases: Sequence[Spelt]) -> list[float]:
        ways = [phrase.spelling(style) for phrase in phrases]
        scored = zip(phrases, ways, self._model.score(sound, ways), strict=True)
        return [score + phrase.others(way, style) for phrase, way, score in scored]

    def _learn_priors(self, phrases: Sequence[Spelt]) -> None:
        new = [phrase for phrase in phrases if phrase.text not in self._priors]
        scores = self._scores(self._silence, self._on_silence, new)
        self._priors.update(zip((phrase.text for phrase in new), scores, strict=True))
