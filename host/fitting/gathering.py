"""Collecting a recogniser's evidence on trials, and keeping it as lines of JSON."""

import json
import math
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path

import numpy as np

from host.audio.samples import Clip, Samples
from host.errors import BadFileError
from host.evidence import Evidence, Hypothesis, Listening, Shape, Source
from host.fitting.trials import Trial
from host.language.hearing.spotter import packed, unpacked
from host.language.language import Language
from host.recognition.recogniser import Recogniser
from host.recognition.shape import shape_of
from host.session.voice.recordings import hear_clip

Gathered = tuple[Trial, Evidence]


class _Eavesdropper:
    """It only keeps the sound, so that no earlier calibration decides when a turn ends."""

    def __init__(self) -> None:
        self._blocks: list[Samples] = []
        self.sounds: list[Samples] = []

    def begin(self, listening: Listening) -> None:
        self._blocks = []

    def feed(self, samples: Samples) -> None:
        self._blocks.append(samples)

    def decode(self) -> Evidence:
        self.sounds.append(np.concatenate(self._blocks))
        return Evidence()


def gather(
    recogniser: Recogniser, language: Language, trials: Iterable[tuple[Trial, Clip]]
) -> Iterator[Gathered]:
    """By the microphone's path. Of several looks at a clip, the one with most speech is taken."""
    for trial, clip in trials:
        eavesdropper = _Eavesdropper()
        hear_clip(eavesdropper, language, clip, trial.expectation)
        if eavesdropper.sounds:
            recogniser.begin(language.listening(trial.expectation))
            recogniser.feed(max(eavesdropper.sounds, key=lambda sound: shape_of(sound).seconds))
            yield trial, recogniser.decode()


def as_line(gathered: Gathered) -> str:
    trial, evidence = gathered
    sketch = {"sketch": packed(evidence.sketch)}
    return json.dumps(asdict(trial) | asdict(evidence) | sketch, ensure_ascii=False)


def read_gathered(path: Path) -> list[Gathered]:
    number, gathered = 0, []
    try:
        for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):  # noqa: B007
            gathered += [_from_line(line)] if line.strip() else []
    except OSError as error:
        raise BadFileError(path, None, f"cannot be read: {error.strerror}") from None
    except (KeyError, TypeError, ValueError):
        raise BadFileError(path, number, "is not evidence from `favhost calibrate`") from None
    return gathered


def _from_line(line: str) -> Gathered:
    found = json.loads(line)
    hypotheses = tuple(
        Hypothesis(
            str(h["text"]),
            Source(h["source"]),
            _number(h["score"]),
            {cue: _number(value) for cue, value in dict(h["cues"]).items()},
            word_scores=tuple(map(_number, h.get("word_scores", ()))),
        )
        for h in found["hypotheses"]
    )
    gone, voice = tuple(map(int, found.get("gone", ()))), str(found.get("voice", ""))
    trial = Trial(str(found["said"]), found["ask"], tuple(found["hand"]), gone, voice)
    sketch = unpacked(found.get("sketch", ""))
    shape = Shape(**{name: _number(value) for name, value in dict(found["shape"]).items()})
    return trial, Evidence(found["model"], hypotheses, shape, sketch)


def _number(written: str | float) -> float:
    if not math.isfinite(number := float(written)):
        raise ValueError(written)
    return number
