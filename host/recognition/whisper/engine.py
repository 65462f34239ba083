"""Whisper, hinted with what the turn expects, and checked without the hints."""

import time
from pathlib import Path

import numpy as np

from host.audio.samples import SPEECH_RATE, Samples
from host.evidence import Evidence, Hypothesis, Listening, Source
from host.recognition.whisper.dictation import Dictation
from host.recognition.whisper.hypotheses import Hypotheses
from host.recognition.whisper.loudness import sketch
from host.recognition.whisper.mending import doubts
from host.recognition.whisper.model import Decoding, Sound, WhisperModel
from host.recognition.whisper.stems import could_be_set
from host.text import identity

# These save time, and decide nothing. A plain transcript is all the evidence that is gathered if
# it scores this well and is one of the answers,
_CLEAR_ANSWER = -2.0
# or if it is a sentence in which no word is in more doubt than this, without a term and with one.
_CLEAR_WORD, _CLEAR_BESIDE_A_TERM, _SENTENCE_WORDS = 1.0, 2.5, 4
_CLEAR_OF_STEMS = -3.0  # and it must score this well, if it is short enough to be a set phrase
_FAR_BEHIND = 4.0  # the plain transcript: if every phrase is, the larger model listens too
_COMMAS_IN_A_LIST = 4


class WhisperEngine:
    def __init__(self, folder: Path, language: str, dictation: Path | None) -> None:
        self._model = WhisperModel(folder, language)
        self._hypotheses = Hypotheses(self._model)
        self._dictation = Dictation(dictation, language, self._model)
        self._blocks: list[Samples] = []

    def begin(self, listening: Listening) -> None:
        self._listening, self._blocks = listening, []
        self._answers = {identity(way) for phrase in listening.answers for way in phrase.spellings}
        if listening.open_ended:
            self._dictation.load()
        else:
            self._hypotheses.prepare(listening)

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def decode(self) -> Evidence:
        samples = np.concatenate(self._blocks)
        if self._listening.open_ended:
            return Evidence(hypotheses=tuple(self._dictation.take_down(samples, self._listening)))
        sound = self._model.encode(samples)
        found = self._find(samples, sound)
        return Evidence(hypotheses=tuple(found), sketch=sketch(samples, sound.encoded))

    def pace(self) -> float:
        # Processor time would add up the threads, and the clock would count other programs' work.
        clock, processor = time.perf_counter(), time.process_time()
        sound = self._model.encode(np.zeros(SPEECH_RATE, np.float32))
        self._model.score(sound, ["1, 2, 3"] * 6)
        return min(time.perf_counter() - clock, time.process_time() - processor)

    def _find(self, samples: Samples, sound: Sound) -> list[Hypothesis]:
        plain, listening = self._model.transcribe(sound), self._listening
        found = [Hypothesis(plain.text, Source.PLAIN, plain.score)]
        if identity(plain.text) in self._answers and plain.score > _CLEAR_ANSWER:
            return found
        if not self._is_clear_sentence(plain):
            found += self._hypotheses.gather(sound, plain)
        if self._holds_free_text(plain):
            return found + self._dictation.take_down(samples, listening)[:1]
        if len(plain.word_scores) < _SENTENCE_WORDS and not self._fits_an_answer(found):
            return found + self._dictation.recall(samples, listening)
        return found

    def _is_clear_sentence(self, plain: Decoding) -> bool:
        if plain.score < _CLEAR_OF_STEMS and could_be_set(self._listening.stems, plain):
            return False
        doubt = doubts(plain, self._listening.terms)
        most = _CLEAR_BESIDE_A_TERM if None in doubt else _CLEAR_WORD
        return len(doubt) >= _SENTENCE_WORDS and all((each or 0) <= most for each in doubt)

    def _holds_free_text(self, plain: Decoding) -> bool:
        listening = self._listening
        is_list = listening.listing and plain.text.count(",") >= _COMMAS_IN_A_LIST
        return is_list or plain.text.lower().startswith(listening.free_text_after)

    def _fits_an_answer(self, found: list[Hypothesis]) -> bool:
        return any(
            identity(other.text) in self._answers
            if other.source is Source.GUIDED
            else other.score > found[0].score - _FAR_BEHIND
            for other in found[1:]
        )
