"""Whisper hears a sentence as the answer to the host's question. A lone word needs checking."""

import time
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

_BRIEF, _LONGER_THAN_A_TITLE = 0.7, 1.8  # seconds of speech
# Log-probabilities: of a plain transcript that needs no checking, and of each word of a sentence.
_CLEAR_ANSWER, _CLEAR_WORD = -2.0, -0.6
_FAR_BEHIND = 4.0  # the plain transcript: if the hinted one is, dictated cards are recalled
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
        seconds, listening = shape_of(samples).seconds, self._listening
        prompted = self._model.transcribe(sound, listening.question) if seconds > _BRIEF else None
        if prompted and self._is_a_sentence(prompted, seconds):
            first, found = prompted, readings(self._model, prompted, listening.terms)
        else:
            first = self._model.transcribe(sound)
            found = [Hypothesis(first.text, Source.PLAIN, first.score)]
            if identity(first.text) in self._answers and first.score > _CLEAR_ANSWER:
                return found
            if len(first.word_scores) >= SENTENCE_WORDS:
                prompted = prompted or self._model.transcribe(sound, listening.question)
            found += self._hypotheses.gather(sound, first, prompted)
        if self._holds_free_text(first):
            return found + self._dictation.take_down(samples, listening)[:1]
        if len(first.word_scores) <= SENTENCE_WORDS and not self._fits_an_answer(found):
            return found + self._dictation.recall(samples, listening)
        return found

    def _is_a_sentence(self, prompted: Decoding, seconds: float) -> bool:
        """Whisper also makes a sentence of one word in a crowd, but without conviction."""
        words = len(prompted.word_scores)
        is_convinced = seconds > _LONGER_THAN_A_TITLE or prompted.score > _CLEAR_WORD * words
        is_a_title = identity(prompted.text) in self._answers
        return words >= SENTENCE_WORDS and is_convinced and not is_a_title

    def _holds_free_text(self, plain: Decoding) -> bool:
        listening = self._listening
        is_list = listening.listing and plain.text.count(",") >= _COMMAS_IN_A_LIST
        return is_list or plain.text.lower().startswith(listening.free_text_after)

    def _fits_an_answer(self, found: list[Hypothesis]) -> bool:
        first, *others = found
        if first.source is Source.PROMPTED:
            return bool(first.cues["has_term"])
        return any(
            identity(other.text) in self._answers and other.score > first.score - _FAR_BEHIND
            for other in others
            if other.source is Source.GUIDED
        )
