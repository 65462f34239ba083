"""Whisper, hinted with what the turn expects, and checked without the hints."""

import time
from pathlib import Path

import numpy as np

from host.audio.samples import SPEECH_RATE, Samples
from host.dialogue.expectation import Expectation
from host.language.language import Language
from host.language.reading import Verdict
from host.speech.recogniser import NOTHING, Guess
from host.speech.whisper.candidates import Candidates
from host.speech.whisper.convert import converted
from host.speech.whisper.features import FITTED
from host.speech.whisper.model import Sound, WhisperModel

_SURE = -1.0


class WhisperRecogniser:
    def __init__(self, language: Language, folder: Path, dictation: Path | None) -> None:
        self._language = language
        self._model = WhisperModel(folder, language.code)
        self._candidates = Candidates(self._model, language)
        self._dictation_folder = dictation
        self._dictation: WhisperModel | None = None
        if dictation:
            converted(dictation, FITTED)
        self._blocks: list[Samples] = []

    def begin(self, expectation: Expectation) -> None:
        self._expectation, self._blocks = expectation, []
        self._listening = self._language.listening(expectation)
        if not self._listening.open_ended:
            self._candidates.prepare(expectation)
        elif self._dictation_folder and not self._dictation:
            self._dictation = WhisperModel(self._dictation_folder, self._language.code)

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def guess(self) -> Guess:
        if not self._blocks:
            return NOTHING
        samples = np.concatenate(self._blocks)
        if self._listening.open_ended:
            model = self._dictation or self._model
            hint = ", ".join(self._listening.context)
            return model.transcribe(model.encode(samples), hint).text, Verdict.ACT
        return self._choose(self._model.encode(samples))

    def pace(self) -> float:
        began = time.thread_time()
        self._model.transcribe(self._model.encode(np.zeros(SPEECH_RATE, np.float32)))
        return time.thread_time() - began

    def _choose(self, sound: Sound) -> Guess:
        free = self._model.transcribe(sound)
        if free.score > _SURE and self._candidates.meaning(free.text):
            return free.text, Verdict.ACT
        hinted = self._model.transcribe(
            sound, " ".join(f"{a[:1].upper()}{a[1:]}." for a in self._listening.answers)
        )
        ranked = self._candidates.rank(sound, free, hinted)
        if not ranked:
            return free.text, Verdict.IGNORE
        best = ranked[0]
        gain = best.score - best.prior
        if gain > 3 and best.score - free.score > -4:
            return best.text, Verdict.ACT
        return (best.text, Verdict.CONFIRM) if gain > 1 else (free.text, Verdict.IGNORE)
