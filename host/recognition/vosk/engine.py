"""Two passes over an utterance: one held to the turn's grammar, and one free.

A grammar makes its own words out of any speech at all, with full confidence. So its results are
scored by how well they fit the sound beside the free pass's.
"""

import time
from functools import lru_cache
from pathlib import Path

import numpy as np
import vosk

from host.audio.samples import SPEECH_RATE, Samples
from host.evidence import Evidence, Hypothesis, Listening, Source
from host.portability import memory_bytes
from host.recognition.vosk.grammar import UNKNOWN, Grammar, Vocabulary
from host.recognition.vosk.passes import Pass, Words

# The free pass keeps what it has expanded of the model's graph, which makes it five times quicker
# and ever larger. With the Korean model, this much speech costs about 100 MB.
SECONDS_BEFORE_RENEWAL = 45 if memory_bytes() > 0.6e9 else 10


class VoskEngine:
    def __init__(self, folder: Path, language: str, dictation: Path | None) -> None:
        self._model = vosk.Model(str(folder))
        vocabulary = Vocabulary(lambda word: self._model.vosk_model_find_word(word) >= 0)
        self._grammar_for = lru_cache(maxsize=8)(lambda sentences: Grammar(sentences, vocabulary))
        self._free = Pass(self._model)
        self._held: Pass | None = None
        self._blocks: list[bytes] = []
        self.pace()

    def begin(self, listening: Listening) -> None:
        self._blocks = []
        self._grammar = self._grammar_for(listening.sentences)
        self._held = Pass(self._model, self._grammar.json) if self._grammar.json else None
        self._free.abandon()
        if self._free.seconds_heard > SECONDS_BEFORE_RENEWAL:
            self._free = Pass(self._model)

    def feed(self, samples: Samples) -> None:
        self._blocks.append(_pcm(samples))
        for one in filter(None, (self._held, self._free)):
            one.hear(self._blocks)

    def decode(self) -> Evidence:
        held = self._finish(self._held) if self._held else []
        free = self._finish(self._free)[0]
        return Evidence(hypotheses=tuple(hypotheses(free, held, self._grammar)))

    def pace(self) -> float:
        began = time.process_time()
        self._free.abandon()
        self._free.hear([_pcm(np.random.default_rng(0).random(SPEECH_RATE // 2, np.float32) - 0.5)])
        self._free.finish()
        return time.process_time() - began

    def _finish(self, one: Pass) -> list[Words]:
        # If the speaker goes on, the pass starts again: the pause may have been inside a word.
        one.hear(self._blocks)
        return one.finish()


def hypotheses(free: Words, held: list[Words], grammar: Grammar) -> list[Hypothesis]:
    """A result with the grammar's word for "something else" in it is no reading at all."""
    plain = Hypothesis(" ".join(free.text.replace(UNKNOWN, "").split()), Source.PLAIN)
    sources = (Source.LISTED if place else Source.GUIDED for place in range(len(held)))
    return [plain] + [
        Hypothesis(grammar.restore(words.text), source, words.score - free.score)
        for words, source in zip(held, sources, strict=True)
        if words.text and UNKNOWN not in words.text
    ]


def _pcm(samples: Samples) -> bytes:
    return bytes((samples.clip(-1, 1) * 32767).astype("<i2"))
