"""Two passes over an utterance: one held to the turn's grammar, and one free.

A grammar makes its own words out of any speech at all, with full confidence. So its result counts
only as far as it fits the sound about as well as the free pass's does.
"""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import vosk

from host.audio.samples import SPEECH_RATE, Samples
from host.dialogue.expectation import Expectation
from host.language.language import Language
from host.language.reading import Reading, Verdict
from host.recognition.engine import Guess
from host.recognition.vosk.grammar import Grammar, Vocabulary
from host.recognition.vosk.passes import Pass, Words

# The grammar's score less the free pass's. Having fewer words to choose from, the grammar is
# several points ahead when both hear the same.
_FITS_WELL = 0.0
_FITS = -6.0
_CLEAR_LEAD = 2.0  # over the grammar's next reading

# How alike the two passes' words are, from 0 to 100.
_SAME = 80
_SIMILAR = 50

_SHORT_ANSWER = 2.5  # seconds, with the silence around it


class VoskEngine:
    def __init__(self, language: Language, folder: Path) -> None:
        self._language = language
        self._model = vosk.Model(str(folder))
        vocabulary = Vocabulary(lambda word: self._model.vosk_model_find_word(word) >= 0, language)
        self._grammar_for = lru_cache(maxsize=8)(lambda sentences: Grammar(sentences, vocabulary))
        # Kept for good: a new one is five times slower until it has expanded its graph.
        self._free = Pass(self._model)
        self._held: Pass | None = None
        self._blocks: list[bytes] = []
        self.pace()

    def begin(self, expectation: Expectation) -> None:
        self._expectation, self._blocks = expectation, []
        self._grammar = self._grammar_for(self._language.listening(expectation).sentences)
        self._held = Pass(self._model, self._grammar.json) if self._grammar.json else None
        self._free.abandon()

    def feed(self, samples: Samples) -> None:
        self._blocks.append(_pcm(samples))
        if self._held:
            self._held.hear(self._blocks)
        if self._expectation.ask.open_ended:
            self._free.hear(self._blocks)

    def guess(self) -> Guess:
        readings = self._finish(self._held) if self._held else [Words("", -np.inf)]
        held = [Words(self._grammar.restore(words.text), words.score) for words in readings]
        # The free pass costs several times as much, so plain talk is spared it.
        short = sum(map(len, self._blocks)) <= 2 * SPEECH_RATE * _SHORT_ANSWER
        if not (short or self._expectation.ask.open_ended or self._read(held[0].text).verdict):
            return "", Verdict.IGNORE
        free = self._finish(self._free)[0]
        text, trust = weigh(held, free, self._read, self._language.similarity)
        if trust is not Verdict.ACT and self._expectation.ask.open_ended:
            return free.text, Verdict.ACT
        return text, trust

    def pace(self) -> float:
        began = time.process_time()
        self._free.abandon()
        self._free.hear([_pcm(np.random.default_rng(0).random(SPEECH_RATE // 2, np.float32) - 0.5)])
        self._free.finish()
        return time.process_time() - began

    def _read(self, text: str) -> Reading:
        return self._language.understand(text, self._expectation)

    def _finish(self, one: Pass) -> list[Words]:
        # If the speaker goes on, the pass starts again: the pause may have been inside a word.
        one.hear(self._blocks)
        return one.finish()


def weigh(
    held: Sequence[Words],
    free: Words,
    read: Callable[[str], Reading],
    similarity: Callable[[str, str], float],
) -> Guess:
    """Choose between the grammar's readings, best first, and what was heard without it."""
    best = held[0]
    reading, unaided = read(best.text), read(free.text)
    if reading.verdict and reading.options == unaided.options:
        return best.text, Verdict.ACT
    fit = best.score - free.score
    # "Not the nachos" is very like "the nachos", and the difference is the point.
    said_more = set(free.text.split()) > set(best.text.split())
    if not reading.verdict or said_more or fit < _FITS:
        # A name that the lexicon lacks comes this way, and is matched by its sound.
        return free.text, Verdict.CONFIRM if reading.verdict else Verdict.ACT
    rivals = (w for w in held if read(w.text).verdict and read(w.text).options != reading.options)
    contested = unaided.verdict or any(best.score - w.score < _CLEAR_LEAD for w in rivals)
    alike = similarity(free.text, best.text) >= (_SIMILAR if fit >= _FITS_WELL else _SAME)
    return best.text, Verdict.ACT if alike and not contested else Verdict.CONFIRM


def _pcm(samples: Samples) -> bytes:
    return bytes((samples.clip(-1, 1) * 32767).astype("<i2"))
