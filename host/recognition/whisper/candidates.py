"""What a sound might say, with the evidence for each reading.

Hints make Whisper spell odd names right, but they also make it hear those names in any noise. So
the hinted transcript is only one candidate, beside the free one and the likeliest set phrases. All
are then scored without hints. Rare words score low however clearly they are said, so each is also
scored on silence, to show how much of its score is owed to the sound.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
from rapidfuzz import fuzz, process

from host.dialogue.expectation import Expectation
from host.dialogue.meanings import Meaning
from host.language.language import Language
from host.recognition.whisper.model import Decoding, Sound, WhisperModel
from host.recognition.whisper.phrases import Phrase, Phrasebook, sentence_case

# Each phrase scored costs about a tenth of the whole decoding.
_ANSWERS_SCORED = 3
_RIVALS_SCORED = 2
_HOPELESS = 10.0  # this far behind the most promising answer
_RESEMBLES = 45  # of 100: a phrase that is not an answer must be this like the free transcript
_FEW = 6  # unlikely phrases, all of which can then be hinted

_SENTENCE_WORDS = 3
_PATTERNS = 2
_SOUNDS_LIKE = 65  # of 100
_LONGEST_CARRIER = 5  # words, as in "I'll go with the"
_PLAIN_PRIOR = -10.0  # a common word's
_MAX_REMEMBERED = 2000


@dataclass(frozen=True)
class Candidate:
    text: str
    meaning: Meaning
    likely: bool
    set_phrase: bool
    score: float  # log-probability given the sound
    prior: float  # and given silence
    opening_prior: float  # of its first token alone, given silence
    hinted_opening: float  # of that token, given the sound and the hints
    hint_bias: float  # how far its place among the hints favours it, whatever the sound


@dataclass(frozen=True)
class Evidence:
    free: Decoding
    hinted: Decoding
    candidates: list[Candidate]


class Candidates:
    def __init__(self, model: WhisperModel, language: Language) -> None:
        self._model, self._language = model, language
        self._phrasebook = Phrasebook(model, language)
        self._silence = model.encode(np.zeros(1, np.float32))
        self._on_silence = model.glance(self._silence)
        noise = model.encode(np.random.default_rng(0).standard_normal(12_000, np.float32))
        self._on_noise = lru_cache(maxsize=4)(partial(model.glance, noise))
        self._priors: dict[str, float] = {}
        self._sound_key = lru_cache(maxsize=_MAX_REMEMBERED)(language.sound_key)

    def prepare(self, expectation: Expectation) -> None:
        """Do what does not need the sound, while the player is still speaking."""
        self._expectation = expectation
        self._phrases = self._phrasebook.phrases(expectation)
        self._answers = {self.meaning(phrase.text): phrase for phrase in self._phrases.answers}
        sentences = self._language.listening(expectation).sentences
        self._sentences = {s: self._sound_key(s) for s in sentences if " " in s}
        if len(self._priors) > _MAX_REMEMBERED:
            self._priors.clear()
        self._learn_priors(self._phrases.answers)
        self._hint_bias = self._measure_hint_bias()

    def meaning(self, text: str) -> Meaning | None:
        reading = self._language.understand(text, self._expectation)
        return reading.options[0] if reading.verdict else None

    def is_likely(self, meaning: Meaning | None) -> bool:
        return meaning is not None and meaning in self._answers

    def gather(self, sound: Sound, free: Decoding) -> Evidence:
        rivals = self._rivals(free)
        patterns = self._patterns(free)
        hinted = self._model.transcribe(sound, self._hint(patterns, rivals))

        shortlist = [*self._promising_answers(free, hinted), *rivals]
        seen = {self._language.spoken_form(phrase.text) for phrase in shortlist}
        for text in (hinted.text, free.text, *self._carried(hinted.text), *patterns[-1:]):
            if (words := self._language.spoken_form(text)) not in seen:
                seen.add(words)
                shortlist.append(self._phrasebook.phrase(text))
        return Evidence(free, hinted, self._scored(sound, free, hinted, shortlist))

    def _hint(self, patterns: list[str], rivals: list[Phrase]) -> str:
        phrases, expectation = self._phrases, self._expectation
        unlikely = phrases.unlikely if len(phrases.unlikely) <= _FEW else []
        # A rank may come with its card's name: "nachos was a two".
        titles = [card.item for card in (*expectation.in_play, *expectation.cards) if patterns]
        offered = [*titles, *patterns, *(p.text for p in (*rivals, *unlikely, *phrases.answers))]
        last_of_each = reversed(dict.fromkeys(reversed(offered)))
        return " ".join(f"{sentence_case(text)}." for text in last_of_each)

    def _measure_hint_bias(self) -> dict[Phrase, float]:
        answers, unlikely = self._phrases.answers, self._phrases.unlikely
        on_noise = self._on_noise(self._hint([], []))
        usual = sum(phrase.opening(on_noise) for phrase in answers) / max(1, len(answers))
        return {phrase: phrase.opening(on_noise) - usual for phrase in (*answers, *unlikely)}

    def _patterns(self, free: Decoding) -> list[str]:
        """Whole sentences of the turn that sound like a transcript of several words, best last."""
        if len(free.text.split()) < _SENTENCE_WORDS:
            return []
        alike = process.extract(
            self._language.sound_key(free.text),
            self._sentences,
            scorer=fuzz.ratio,
            limit=_PATTERNS,
            score_cutoff=_SOUNDS_LIKE,
        )
        return [sentence for _, _, sentence in reversed(alike)]

    def _rivals(self, free: Decoding) -> list[Phrase]:
        """Those phrases other than the bare answers that could be what was said."""
        phrases = self._phrases
        likeness = {
            phrase: self._language.similarity(free.text, phrase.text)
            for phrase in (*phrases.numbered, *phrases.unlikely, *phrases.commands)
        }
        # A shown rank or a played card gets a hearing on its first sound alone, as answers do.
        if phrases.unlikely:
            likeness[max(phrases.unlikely, key=partial(self._gain, free))] += _RESEMBLES
        alike = (phrase for phrase in likeness if likeness[phrase] >= _RESEMBLES)
        return sorted(alike, key=likeness.__getitem__)[-_RIVALS_SCORED:]

    def _gain(self, transcript: Decoding, phrase: Phrase) -> float:
        return phrase.opening(transcript) - phrase.opening(self._on_silence) / 2

    def _promising_answers(self, free: Decoding, hinted: Decoding) -> list[Phrase]:
        def promise(phrase: Phrase) -> float:
            likeness = self._language.similarity(hinted.text, phrase.text)
            return self._gain(free, phrase) + phrase.opening(hinted) + likeness / 20

        promises = {phrase: promise(phrase) for phrase in self._phrases.answers}
        best = sorted(promises, key=promises.__getitem__)[-_ANSWERS_SCORED:]
        return [phrase for phrase in best if promises[phrase] > promises[best[-1]] - _HOPELESS]

    def _carried(self, text: str) -> Iterator[str]:
        """For a move whose last words came out wrong, "it's a wild": the same with an answer."""
        words, answers = text.rstrip(".!?").split(), [a.text for a in self._phrases.answers]
        if not answers or len(words) > 2 * _LONGEST_CARRIER or self.meaning(text):
            return
        for cut in range(min(len(words) - 1, _LONGEST_CARRIER), 1, -1):
            carrier, rest = " ".join(words[:cut]), " ".join(words[cut:])
            nearest = sorted(answers, key=partial(self._language.similarity, rest))[-2:]
            if self.is_likely(self.meaning(f"{carrier} {nearest[-1]}")):
                yield from (f"{carrier} {answer}" for answer in nearest)
                return

    def _scored(
        self, sound: Sound, free: Decoding, hinted: Decoding, shortlist: Sequence[Phrase]
    ) -> list[Candidate]:
        phrases = self._phrases
        known = {*phrases.answers, *phrases.numbered, *phrases.unlikely, *phrases.commands}
        meant = {phrase: m for phrase in shortlist if (m := self.meaning(phrase.text))}
        # A carrier's words are no evidence for the move inside it, so only the move's prior counts.
        core = {p: p if p in known else self._answers.get(m, p) for p, m in meant.items()}
        self._learn_priors(list(core.values()))

        def prior(phrase: Phrase) -> float:
            # Where the move cannot be told from its carrier, half of the rarity is allowed for.
            whole = self._priors[phrase.text]
            return whole if phrase in known else (whole + _PLAIN_PRIOR) / 2

        spellings = [phrase.spelling(free) for phrase in meant]
        scores = self._model.score(sound, spellings)
        return [
            Candidate(
                text=phrase.text,
                meaning=meaning,
                likely=self.is_likely(meaning),
                set_phrase=phrase in known,
                score=score + phrase.others(spelling, free),
                prior=prior(core[phrase]),
                opening_prior=phrase.opening(self._on_silence),
                hinted_opening=phrase.opening(hinted),
                hint_bias=self._hint_bias.get(phrase, 0),
            )
            for (phrase, meaning), spelling, score in zip(
                meant.items(), spellings, scores, strict=True
            )
        ]

    def _learn_priors(self, phrases: Sequence[Phrase]) -> None:
        new = {p: p.spelling(self._on_silence) for p in phrases if p.text not in self._priors}
        scores = self._model.score(self._silence, list(new.values()))
        for (phrase, spelling), score in zip(new.items(), scores, strict=True):
            self._priors[phrase.text] = score + phrase.others(spelling, self._on_silence)
