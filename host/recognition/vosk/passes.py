"""One pass of Vosk's decoder over an utterance."""

import json
from dataclasses import dataclass
from typing import Any

import vosk

from host.audio.samples import SPEECH_RATE

_ALTERNATIVES = 3


@dataclass(frozen=True)
class Words:
    text: str
    score: float  # a log-likelihood: comparable only between passes over the same sound


class Pass:
    """The grammar is fixed for life, since changing it on a used decoder kills the process."""

    def __init__(self, model: Any, *grammar: str) -> None:
        self._decoder = vosk.KaldiRecognizer(model, SPEECH_RATE, *grammar)
        self._decoder.SetMaxAlternatives(_ALTERNATIVES)
        self._earlier = Words("", 0)  # up to the last pause at which Vosk drew a line of its own
        self._blocks_heard = 0
        self.seconds_heard = 0.0

    def hear(self, blocks: list[bytes]) -> None:
        """Take those blocks of the utterance that are new."""
        for block in blocks[self._blocks_heard :]:
            self.seconds_heard += len(block) / 2 / SPEECH_RATE
            if self._decoder.AcceptWaveform(block):
                self._earlier = self._after_earlier(self._decoder.Result())[0]
        self._blocks_heard = len(blocks)

    def finish(self) -> list[Words]:
        """The likeliest readings, best first. The next `hear` starts from the first block."""
        readings = self._after_earlier(self._decoder.FinalResult())
        self._earlier, self._blocks_heard = Words("", 0), 0
        return readings

    def abandon(self) -> None:
        if self._blocks_heard:
            self.finish()

    def _after_earlier(self, result: str) -> list[Words]:
        earlier = self._earlier
        return [
            Words(" ".join(f"{earlier.text} {a['text']}".split()), earlier.score + a["confidence"])
            for a in json.loads(result).get("alternatives", ())
        ] or [earlier]
