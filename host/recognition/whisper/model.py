"""Whisper's three operations: encode a sound, transcribe it, and score a given text against it."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from host.audio.samples import SPEECH_RATE, Samples
from host.recognition.whisper.convert import converted
from host.recognition.whisper.features import FITTED, Windows, log_mel
from host.recognition.whisper.loudness import over_a_hiss
from host.text import identity

LogProbabilities = NDArray[np.float32]  # one for each token of the vocabulary

_PEAK = 0.7
_MAX_HINT_TOKENS = 120
_MAX_TOKENS = 200
_TOKENS_A_SECOND = 8
# Each text that is scored takes its own copy of the sound, in every layer. This many values are
# eight copies of a short turn in the smallest model, or about 25 MB.
_MOST_ENCODED_AT_ONCE = 768_000
# Both are log-probabilities.
_REPEAT_DOUBT = 2.0
_NEARLY_A_COMMA = -1.6


@dataclass(frozen=True)
class Sound:
    encoded: NDArray[np.float32]
    seconds: float


@dataclass(frozen=True)
class Decoding:
    text: str
    score: float  # log-probability of the words and of their ending there
    opening: LogProbabilities  # how else it might have begun
    word_scores: Sequence[float] = ()
    word_openings: Sequence[LogProbabilities] = ()  # how else each word might have begun


class WhisperModel:
    def __init__(self, folder: Path, language_code: str, windows: Windows = FITTED) -> None:
        folder, self._windows = converted(folder, windows), windows
        # One core is left for the sound device and the host's voice.
        threads = min(4, max(1, (os.cpu_count() or 1) - 1))
        self._model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=threads
        )
        self._tokenizer = _tokenizer((folder / "tokenizer.json").read_text(encoding="utf-8"))
        task = (language_code, "transcribe") if self._model.is_multilingual else ()
        self._start = [self._special(name) for name in ("startoftranscript", *task, "notimestamps")]
        self._stops = [token for mark in (".", "!", "?") for token in self._encode(mark)]
        self._endings = [*self._stops, self._special("endoftext")]

    def encode(self, samples: Samples) -> Sound:
        seconds = len(samples) / SPEECH_RATE
        level = _PEAK / max(float(np.abs(samples).max(initial=0)), 1e-6)
        heard = over_a_hiss(samples * np.float32(level))
        features = log_mel(heard, self._windows, self._model.n_mels)
        encoded = self._model.encode(ctranslate2.StorageView.from_array(features[np.newaxis]))
        return Sound(np.array(encoded), seconds)

    def transcribe(self, sound: Sound, hint: str = "", listing: bool = False) -> Decoding:
        """The likeliest words. A hint is offered as what was said just before."""
        prompt = self._prompt(hint)
        limit = min(_MAX_TOKENS, 4 + round(sound.seconds * _TOKENS_A_SECOND))
        (result,) = self._generate(sound, [prompt], limit)
        tokens = result.sequences_ids[0]
        text = self._tokenizer.decode(self._with_commas(result) if listing else tokens).strip()
        while tokens and tokens[-1] in self._stops:
            tokens.pop()
        chances = [_log_softmax(logits) for logits in result.logits[0][: len(tokens) + 1]]
        steps = self._steps(chances, tokens)
        score = sum(steps)
        # Whisper is apt to say a lone phrase over again. People do too, as in "Duran Duran".
        if once := repeated_part(text):
            score_once, score_twice = self.score(sound, [once, text.rstrip(".!?")])
            if score_once > score_twice - _REPEAT_DOUBT or len(tokens) >= limit - 1:
                text, score = once, score_once
        words = self._by_word(tokens)[: len(text.split())]
        word_scores = [sum(steps[place] for place in word) for word in words]
        return Decoding(text, score, chances[0], word_scores, [chances[w[0]] for w in words])

    def glance(self, sound: Sound) -> Decoding:
        """Only how a transcript would begin."""
        (result,) = self._generate(sound, [self._prompt("")], limit=1)
        return Decoding("", 0, _log_softmax(result.logits[0][0]))

    def score(self, sound: Sound, texts: Sequence[str]) -> list[float]:
        """The log-probability, with no hint, that each text is all that was said."""
        return [
            sum(self._steps([*map(_log_softmax, result.logits[0][: len(tokens) + 1])], tokens))
            for result, tokens in self._forced(sound, texts)
        ]

    def tokens(self, text: str) -> list[int]:
        # Players' text must not be able to spell one of the model's own control tokens.
        return self._encode(" " + text.replace("<|", " "))[:_MAX_TOKENS]

    def _forced(self, sound: Sound, texts: Sequence[str]) -> list[tuple[Any, list[int]]]:
        if not texts:
            return []
        spelled = [self.tokens(text) for text in texts]
        prompts = [self._start + tokens for tokens in spelled]
        limit = max(map(len, spelled)) + 1
        batches = math.ceil(len(prompts) / max(1, _MOST_ENCODED_AT_ONCE // sound.encoded.size))
        size = math.ceil(len(prompts) / batches)
        results = [
            result
            for first in range(0, len(prompts), size)
            for result in self._generate(sound, prompts[first : first + size], limit)
        ]
        return list(zip(results, spelled, strict=True))

    def _with_commas(self, result: Any) -> list[int]:
        """Whisper drops the odd comma from a list, but only narrowly: put back the near misses."""
        (comma,) = self._encode(",")
        tokens: list[int] = []
        for token, logits in zip(result.sequences_ids[0], result.logits[0], strict=False):
            new_word = self._tokenizer.decode([token]).startswith(" ")
            if tokens and new_word and _log_softmax(logits)[comma] > _NEARLY_A_COMMA:
                tokens.append(comma)
            tokens.append(token)
        return tokens

    def _prompt(self, hint: str) -> list[int]:
        if not hint:
            return self._start
        return [self._special("startofprev"), *self.tokens(hint)[-_MAX_HINT_TOKENS:], *self._start]

    def _generate(self, sound: Sound, prompts: list[list[int]], limit: int) -> list[Any]:
        before = prompts[0].index(self._start[-1])
        results: list[Any] = self._model.generate(
            ctranslate2.StorageView.from_array(np.repeat(sound.encoded, len(prompts), axis=0)),
            prompts,
            beam_size=1,
            # The library writes at most half of this, and counts the prompt against the whole.
            max_length=limit + max(limit, before),
            suppress_tokens=[-1],
            return_logits_vocab=True,
        )
        return results

    def _steps(self, steps: Sequence[LogProbabilities], tokens: Sequence[int]) -> list[float]:
        """The log-probability of each token, and then of the text's ending there."""
        ending = np.logaddexp.reduce(steps[-1][self._endings]) if len(steps) > len(tokens) else 0
        return [*(float(step[t]) for step, t in zip(steps, tokens, strict=False)), float(ending)]

    def _by_word(self, tokens: Sequence[int]) -> list[list[int]]:
        """The places of each word's tokens, without its punctuation."""
        words: list[list[int]] = []
        for place, token in enumerate(tokens):
            piece = self._tokenizer.decode([token])
            if piece.startswith(" ") or not words:
                words.append([place])
            elif any(map(str.isalnum, piece)):
                words[-1].append(place)
        return words

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _special(self, name: str) -> int:
        token = self._tokenizer.token_to_id(f"<|{name}|>")
        if token is None:
            raise ValueError(f"this Whisper model does not know {name!r}")
        return int(token)


@cache
def _tokenizer(definition: str) -> Any:
    """Models of different sizes have the same one, and it is large."""
    return Tokenizer.from_str(definition).compile()


def repeated_part(text: str) -> str | None:
    """The start of a text, if the rest only says that again, once or more."""
    words = text.split()
    plain = [identity(word) for word in words]
    for length in range(1, len(words) // 2 + 1):
        # The length limit may have cut the last word short.
        if " ".join(plain[:length] * len(words)).startswith(" ".join(plain)) and (
            plain[length : 2 * length] == plain[:length]
        ):
            return " ".join(words[:length]).rstrip(".,!?")
    return None


def _log_softmax(logits: Any) -> LogProbabilities:
    values = np.asarray(logits).ravel()
    # Suppressed tokens come as the lowest float there is, which would overflow any sum.
    shifted = np.maximum(values - values.max(), -50)
    normalised: LogProbabilities = shifted - np.log(np.exp(shifted).sum())
    return normalised
