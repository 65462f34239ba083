"""Whisper, hinted with what the turn expects, and checked without the hints."""

import time
from pathlib import Path

import numpy as np

from host.audio.samples import SPEECH_RATE, Samples
from host.dialogue.expectation import Ask, Expectation
from host.dialogue.meanings import AddPlayers, ChangeCard, Dictate, OfferTheme, RenamePlayer
from host.language.language import Language
from host.language.reading import Verdict
from host.recognition.engine import NOTHING, Guess
from host.recognition.whisper.candidates import Candidates
from host.recognition.whisper.dictation import Dictation
from host.recognition.whisper.model import Decoding, WhisperModel
from host.recognition.whisper.shape import Shape
from host.recognition.whisper.trust import Judge

# A free transcript needs no second opinion if it scores this well and is a likely answer,
_PLAIN_ANSWER = -2.0
# or this well for each word and is a whole sentence that makes a move,
_PLAIN_SENTENCE, _SENTENCE_WORDS = -0.8, 3
# or this well for each word and is too long to be a move misheard.
_PLAIN_TALK, _TALK_WORDS = -0.5, 8

_WITH_FREE_TEXT = (AddPlayers, ChangeCard, Dictate, OfferTheme, RenamePlayer)


class WhisperEngine:
    def __init__(self, language: Language, folder: Path, dictation: Path | None) -> None:
        self._language = language
        self._model = WhisperModel(folder, language.code)
        self._candidates = Candidates(self._model, language)
        self._judge = Judge(language, self._candidates.meaning)
        self._dictation = Dictation(language, dictation, self._model)
        self._blocks: list[Samples] = []

    def begin(self, expectation: Expectation) -> None:
        self._expectation, self._blocks = expectation, []
        if expectation.ask.open_ended:
            self._dictation.load()
        else:
            self._candidates.prepare(expectation)

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def guess(self) -> Guess:
        if not sum(map(len, self._blocks)):
            return NOTHING
        samples = np.concatenate(self._blocks)
        if self._expectation.ask.open_ended:
            return self._dictation.take_down(samples, self._expectation)
        text, trust = self._pick(samples)
        return self._second_opinion(samples, text, trust) or (text, trust)

    def pace(self) -> float:
        # Processor time would add up the threads, and the clock would count other programs' work.
        clock, processor = time.perf_counter(), time.process_time()
        sound = self._model.encode(np.zeros(SPEECH_RATE, np.float32))
        self._model.score(sound, ["1, 2, 3"] * 6)
        return min(time.perf_counter() - clock, time.process_time() - processor)

    def _pick(self, samples: Samples) -> Guess:
        sound = self._model.encode(samples)
        free = self._model.transcribe(sound)
        if plain := self._on_sight(free):
            return plain
        evidence = self._candidates.gather(sound, free)
        text, trust = self._judge.guess(evidence, Shape.of(samples), self._expectation)
        # Hints would finish "Troll" as one title or the other, where the host has to ask which.
        options = self._language.understand(free.text, self._expectation).options
        torn = len(options) > 1 and self._candidates.meaning(text) in options
        return free.text if torn else text, trust

    def _second_opinion(self, samples: Samples, text: str, trust: Verdict) -> Guess | None:
        """The dictation model's, where it knows better."""
        expectation, meaning = self._expectation, self._candidates.meaning(text)
        if trust and isinstance(meaning, _WITH_FREE_TEXT):  # "change card three to Azul"
            better, _ = self._dictation.take_down(samples, expectation)
            same_kind = type(self._candidates.meaning(better)) is type(meaning)
            return (better, trust) if same_kind else None
        if not trust and expectation.ask is Ask.CARD and len(text.split()) <= _SENTENCE_WORDS:
            title = self._dictation.recall(samples, [card.item for card in expectation.cards])
            return (title, Verdict.CONFIRM) if title else None
        return None

    def _on_sight(self, free: Decoding) -> Guess | None:
        reading = self._language.understand(free.text, self._expectation)
        words = len(free.text.split())
        if reading.verdict is not Verdict.ACT:
            talk = not reading.verdict and words >= _TALK_WORDS and free.score_a_word > _PLAIN_TALK
            return (free.text, Verdict.IGNORE) if talk else None
        answer = self._candidates.is_likely(reading.options[0]) and free.score > _PLAIN_ANSWER
        sentence = words >= _SENTENCE_WORDS and free.score_a_word > _PLAIN_SENTENCE
        return (free.text, Verdict.ACT) if answer or sentence else None
