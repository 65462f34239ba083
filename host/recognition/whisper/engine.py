"""Whisper hears a sentence as the answer to the host's question. A lone word needs checking."""

import time
from functools import partial
from pathlib import Path

import numpy as np

from host.audio.samples import SPEECH_RATE, Samples
from host.evidence import Evidence, Hypothesis, Listening, Source
from host.recognition.shape import shape_of
from host.recognition.whisper.dictation import Dictation
from host.recognition.whisper.hypotheses import SENTENCE_WORDS, Hypotheses
from host.recognition.whisper.loudness import sketch
from host.recognition.whisper.model import Decoding, Sound, WhisperModel
from host.recognition.whisper.pitch import lowered_if_a_child
from host.recognition.whisper.sentences import readings
from host.text import identity

_BRIEF, _LONGER_THAN_A_WORD = 0.7, 1.1  # seconds of speech
# Log-probabilities: of a plain transcript that needs no checking, and of each word of a sentence.
_CLEAR_ANSWER, _CLEAR_WORD = -2.0, -0.8
_FAR_BEHIND = 4.0  # the plain transcript: if the hinted one is, dictated cards are recalled
_VARIED = 0.6  # the share of words that differ, unless Whisper has begun to repeat its prompt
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
        samples = lowered_if_a_child(np.concatenate(self._blocks))
        if self._listening.open_ended:
            return Evidence(hypotheses=tuple(self._dictation.take_down(samples, self._listening)))
        sound = self._model.encode(samples)
        found = self._find(samples, sound)
        is_clear = len(found) == 1 or found[0].source is Source.PROMPTED
        drawn = sketch(samples, sound.encoded)
        return Evidence(hypotheses=tuple(found), sketch=drawn, clear=is_clear)

    def pace(self) -> float:
        # Processor time would add up the threads, and the clock would count other programs' work.
        clock, processor = time.perf_counter(), time.process_time()
        sound = self._model.encode(np.zeros(SPEECH_RATE, np.float32))
        self._model.score(sound, ["1, 2, 3"] * 6)
        return min(time.perf_counter() - clock, time.process_time() - processor)

    def _find(self, samples: Samples, sound: Sound) -> list[Hypothesis]:
        listening = self._listening
        found = self._transcribe(sound, shape_of(samples).seconds)
        if self._holds_free_text(found[0].text):
            return found + self._dictation.take_down(samples, listening)[:1]
        if len(found[0].text.split()) <= SENTENCE_WORDS and not self._fits_an_answer(found):
            return found + self._dictation.recall(samples, listening)
        return found

    def _transcribe(self, sound: Sound, seconds: float) -> list[Hypothesis]:
        """The sound's length tells which transcript is likely to be the only one needed."""
        ask = partial(self._model.transcribe, sound, self._listening.question)
        prompted = ask() if seconds > _BRIEF else None
        if not (prompted and self._is_a_sentence(prompted, seconds)):
            plain = self._model.transcribe(sound)
            found = [Hypothesis(plain.text, Source.PLAIN, plain.score)]
            if identity(plain.text) in self._answers and plain.score > _CLEAR_ANSWER:
                return found
            if len(plain.word_scores) >= SENTENCE_WORDS:
                prompted = prompted or ask()
            if not (prompted and self._is_a_sentence(prompted, seconds)):
                return found + self._hypotheses.gather(sound, plain, prompted)
        return readings(self._model, prompted, self._listening.ranks)

    def _is_a_sentence(self, prompted: Decoding, seconds: float) -> bool:
        """Whisper also makes a sentence of one word in a crowd, but without conviction."""
        words = len(prompted.word_scores)
        is_convinced = seconds > _LONGER_THAN_A_WORD or prompted.score > _CLEAR_WORD * words
        is_a_title = identity(prompted.text) in self._answers
        is_a_loop = len({*map(identity, prompted.text.split())}) < _VARIED * words
        return words >= SENTENCE_WORDS and is_convinced and not (is_a_title or is_a_loop)

    def _holds_free_text(self, text: str) -> bool:
        listening = self._listening
        is_list = listening.listing and text.count(",") >= _COMMAS_IN_A_LIST
        return is_list or text.lower().startswith(listening.free_text_after)

    def _fits_an_answer(self, found: list[Hypothesis]) -> bool:
        first, *others = found
        if first.source is Source.PROMPTED or not others:
            return any(answer in identity(first.text) for answer in self._answers)
        return any(
            identity(other.text) in self._answers and other.score > first.score - _FAR_BEHIND
            for other in others
            if other.source is Source.GUIDED
        )
