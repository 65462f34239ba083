"""Fitting a spotter to the sketches of calibration's trials: a logistic regression over words."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from host.dialogue.meanings import Command
from host.fitting.gathering import Gathered
from host.language.hearing.spotter import Spotter
from host.language.language import Language

_COMMANDS = (Command.YES, Command.NO, Command.NEXT, Command.UNDO)
_FEWEST = 30  # trials of a word, for it to be learnt
_SHRINKAGE = 0.1  # towards zero, for each trial, with sketches scaled to a spread of one
_STEPS, _MOMENTUM = 200, 0.9


def fit_spotter(language: Language, gathered: Sequence[Gathered]) -> Spotter:
    sketched = [(language.lexicon.spoken(t.said), e.sketch) for t, e in gathered if e.sketch]
    counts = Counter(said for said, _ in sketched)
    words = [word for word in _wanted(language) if counts[word] >= _FEWEST]
    if not words:
        return Spotter()
    sketches = np.array([sketch for _, sketch in sketched], np.float32)
    truth = np.array([[*(said == w for w in words), said not in words] for said, _ in sketched])
    middle, spread = sketches.mean(axis=0), sketches.std(axis=0) + 1e-6
    weights, biases = _regress((sketches - middle) / spread, truth.astype(np.float32))
    weights /= spread[:, np.newaxis]
    table = np.vstack([weights, biases - middle @ weights])
    against_the_rest = (table[:, :-1] - table[:, -1:]).T
    return Spotter(dict(zip(words, against_the_rest.tolist(), strict=True)))


def strangers(language: Language, gathered: Sequence[Gathered]) -> dict[str, Spotter]:
    """For each voice, a spotter that has never heard it. It would flatter any voice that it had."""
    families = {trial.voice: _family(trial.voice) for trial, _ in gathered}
    fitted = {
        family: fit_spotter(language, [g for g in gathered if families[g[0].voice] != family])
        for family in {*families.values()}
    }
    return {voice: fitted[family] for voice, family in families.items()}


def _family(voice: str) -> str:
    return "espeak" if voice.startswith("espeak") else voice  # whose voices are much alike


def _wanted(language: Language) -> list[str]:
    ranks = (word for words in language.templates.lists["rank"].values() for word in words[:2])
    return [
        *dict.fromkeys(map(language.lexicon.spoken, (*ranks, *map(language.phrase, _COMMANDS))))
    ]


def _regress(
    sketches: NDArray[np.float32], truth: NDArray[np.float32]
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """By gradient descent, in the longest steps that the steepest direction allows."""
    inputs = np.pad(sketches, ((0, 0), (0, 1)), constant_values=1)
    rate = 2 / float(np.linalg.eigvalsh(inputs.T @ inputs / len(inputs))[-1])
    weights, speed = np.zeros((2, inputs.shape[1], truth.shape[1]), np.float32)
    weights[-1] = np.log(truth.mean(axis=0) + 1e-6)
    for _ in range(_STEPS):
        scores = inputs @ (weights + _MOMENTUM * speed)
        shares = np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))
        slope = inputs.T @ (shares - truth) / len(inputs)
        slope[:-1] += _SHRINKAGE * weights[:-1]
        speed = _MOMENTUM * speed - rate * slope
        weights += speed
    return weights[:-1], weights[-1]
