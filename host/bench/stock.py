"""The usual way to put Whisper behind a microphone, to measure ours against.

It has the same weights and voice detector as ours, but the full 30 s window, no hints, no check on
what it hears, and 700 ms of silence to end a turn.
"""

from collections import deque

import numpy as np

from host.audio.samples import SPEECH_RATE, Samples
from host.catalog.store import ModelStore
from host.dialogue.events import Heard
from host.dialogue.expectation import Expectation
from host.language.language import Language
from host.recognition import choice
from host.recognition.endpointer import Framer
from host.recognition.loading import fetch_first
from host.recognition.vad import FRAME, FRAME_SECONDS, best_detector
from host.recognition.whisper.features import FULL
from host.storage.settings import Settings

_SILENCE_FRAMES = round(0.7 / FRAME_SECONDS)
_PRE_ROLL_FRAMES = 10
_VOICE = 0.5
_LONGEST = 29  # seconds


class StockListener:
    """Raises ModelError where Whisper cannot be had."""

    def __init__(self, settings: Settings, language: Language) -> None:
        store = ModelStore.of(settings)
        models = [plan.model for plan in choice.choices(store, "whisper", language.code)]
        from host.recognition.whisper.model import WhisperModel

        folder = store.folder(fetch_first(store, models, lambda _: None))
        self._model = WhisperModel(folder, language.code, FULL)
        self._language = language
        self._detector = best_detector()
        self.position = 0
        self.span = (0, 0)
        self.reset()

    @property
    def speaking(self) -> bool:
        return self._start is not None

    def reset(self) -> None:
        self._framer = Framer()
        self._frames: deque[Samples] = deque()
        self._start: int | None = None
        self._end = 0

    def feed(self, block: Samples, expectation: Expectation) -> Heard | None:
        self.position += len(block)
        self._framer.add(block)
        while (frame := self._framer.take()) is not None:
            self._frames.append(frame)
            now = self.position - len(self._framer)
            if self._detector(frame) > _VOICE:
                self._start, self._end = now - FRAME if self._start is None else self._start, now
            if self._start is None:
                while len(self._frames) > _PRE_ROLL_FRAMES:
                    self._frames.popleft()
            elif now - self._end >= _SILENCE_FRAMES * FRAME or self._is_full():
                self.span, self._start = (self._start, self._end), None
                return self._language.understand(self._transcribe(), expectation)
        return None

    def flush(self, expectation: Expectation) -> Heard | None:
        return self.feed(np.zeros(SPEECH_RATE, np.float32), expectation)

    def _is_full(self) -> bool:
        return len(self._frames) * FRAME_SECONDS >= _LONGEST

    def _transcribe(self) -> str:
        sound = self._model.encode(np.concatenate(self._frames))
        self._frames.clear()
        return self._model.transcribe(sound).text
