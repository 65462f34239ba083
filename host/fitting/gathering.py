"""Collecting a recogniser's evidence on trials, and keeping it as lines of JSON."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path

from host.audio.samples import Clip, Samples
from host.errors import BadFileError
from host.evidence import Evidence, Hypothesis, Listening, Shape, Source
from host.fitting.trials import Trial
from host.language.language import Language
from host.recognition.recogniser import Recogniser
from host.session.voice.recordings import hear_clip

Gathered = tuple[Trial, Evidence]


class _Eavesdropper:
    """It keeps the evidence to itself, so that no earlier calibration decides when a turn ends."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self.evidence: list[Evidence] = []

    def begin(self, listening: Listening) -> None:
        self._recogniser.begin(listening)

    def feed(self, samples: Samples) -> None:
        self._recogniser.feed(samples)

    def decode(self) -> Evidence:
        self.evidence.append(self._recogniser.decode())
        return Evidence()


def gather(
    recogniser: Recogniser, language: Language, trials: Iterable[tuple[Trial, Clip]]
) -> Iterator[Gathered]:
    """By the microphone's path. Of several decodes, the one that heard the most is kept."""
    for trial, clip in trials:
        eavesdropper = _Eavesdropper(recogniser)
        hear_clip(eavesdropper, language, clip, trial.expectation)
        if eavesdropper.evidence:
            yield trial, max(eavesdropper.evidence, key=lambda found: found.shape.seconds)


def as_line(gathered: Gathered) -> str:
    trial, evidence = gathered
    return json.dumps(asdict(trial) | asdict(evidence), ensure_ascii=False)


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
            float(h["score"]),
            {cue: float(value) for cue, value in dict(h["cues"]).items()},
        )
        for h in found["hypotheses"]
    )
    trial = Trial(str(found["said"]), found["ask"], tuple(found["hand"]))
    return trial, Evidence(found["model"], hypotheses, Shape(**found["shape"]))
