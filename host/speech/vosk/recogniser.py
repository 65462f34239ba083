"""Two passes over each utterance: one held to the turn's grammar, and one free.

A grammar makes its own words out of any speech at all, with full confidence. So its result counts
only as far as the free pass heard something like it.
"""

import json
import time
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from host.audio.samples import SPEECH_RATE, Samples
from host.dialogue.expectation import Expectation
from host.language.language import Language
from host.language.reading import Verdict
from host.speech.recogniser import NOTHING, Guess
from host.speech.vosk.grammar import UNKNOWN, Grammar, Lexicon

# How alike the two passes must be, from 0 to 100.
_SAME = 80
_SIMILAR = 55

_CONFIDENT = 0.8


@dataclass(frozen=True)
class Words:
    text: str
    confidence: float  # of the least certain word


class VoskRecogniser:
    def __init__(self, language: Language, folder: Path) -> None:
        self._language = language
        self._model = vosk.Model(str(folder))
        lexicon = Lexicon(lambda word: self._model.vosk_model_find_word(word) >= 0, language)
        self._grammar_for = lru_cache(maxsize=8)(lambda sentences: Grammar(sentences, lexicon))
        self._sound: list[bytes] = []
        self._passes: list[_Pass] = []

    def begin(self, expectation: Expectation) -> None:
        self._expectation = expectation
        self._grammar = self._grammar_for(self._language.listening(expectation).sentences)
        self._sound, self._passes = [], []

    def feed(self, samples: Samples) -> None:
        self._sound.append((samples * 32767).astype("<i2").tobytes())
        self._catch_up()

    def guess(self) -> Guess:
        self._catch_up()
        free, *held = (one.finish() for one in self._passes)
        # If the speaker goes on, both start again: the pause may have been inside a word.
        self._passes = []
        if not held:
            return free.text, Verdict.ACT
        return weigh(self._language, self._expectation, self._grammar, held[0], free)

    def pace(self) -> float:
        began = time.process_time()
        trial = _Pass(self._model)
        trial.hear([np.zeros(SPEECH_RATE, "<i2").tobytes()])
        trial.finish()
        return time.process_time() - began

    def _catch_up(self) -> None:
        if not self._passes:
            # Always new ones: giving a used recogniser another grammar kills the process.
            self._passes = [_Pass(self._model)]
            if self._grammar.json:
                self._passes.append(_Pass(self._model, self._grammar.json))
        for one in self._passes:
            one.hear(self._sound)


def weigh(
    language: Language, expectation: Expectation, grammar: Grammar, held: Words, free: Words
) -> Guess:
    """Choose between what the grammar allowed and what was heard without it."""
    text = grammar.restore(held.text)
    reading = language.understand(text, expectation)
    unaided = language.understand(free.text, expectation)
    if reading.verdict and reading.options == unaided.options:
        return text, Verdict.ACT
    likeness = language.similarity(text, free.text)
    # "Not the nachos" is very like "the nachos", and the difference is the point.
    said_more = set(free.text.split()) > set(text.split()) or UNKNOWN in held.text
    if reading.verdict and not said_more:
        if likeness >= _SAME and held.confidence >= _CONFIDENT and not unaided.verdict:
            return text, Verdict.ACT
        if likeness >= _SIMILAR and not expectation.ask.open_ended:
            return text, Verdict.CONFIRM
    if not free.text:
        return NOTHING
    sure = expectation.ask.open_ended or free.confidence >= _CONFIDENT
    return free.text, Verdict.ACT if sure else Verdict.CONFIRM


class _Pass:
    def __init__(self, model: Any, *grammar: str) -> None:
        self._recogniser = vosk.KaldiRecognizer(model, SPEECH_RATE, *grammar)
        self._recogniser.SetWords(True)
        self._words: list[dict[str, Any]] = []
        self._heard = 0

    def hear(self, sound: list[bytes]) -> None:
        """Take the blocks that are new since the last call."""
        for block in sound[self._heard :]:
            if self._recogniser.AcceptWaveform(block):
                self._words += json.loads(self._recogniser.Result()).get("result", [])
        self._heard = len(sound)

    def finish(self) -> Words:
        words = self._words + json.loads(self._recogniser.FinalResult()).get("result", [])
        confidence = min((word["conf"] for word in words), default=0.0)
        return Words(" ".join(word["word"] for word in words), confidence)
