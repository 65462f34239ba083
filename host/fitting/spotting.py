"""Fitting a spotter to the sketches of calibration's trials: a logistic regression over words."""

import zlib
from collections import Counter
from collections.abc import Sequence

import numpy as np

from host.dialogue.meanings import Command
from host.fitting.gathering import Gathered
from host.fitting.optimiser import Floats, log_loss, minimise
from host.language.hearing.spotter import Spotter
from host.language.language import Language

_COMMANDS = (Command.YES, Command.NO, Command.NEXT, Command.UNDO)
_FEWEST = 30  # trials of a word, for it to be learnt
_SHRINKAGE = 0.1  # towards zero, for each trial, with sketches scaled to a spread of one


def fit_spotter(language: Language, gathered: Sequence[Gathered]) -> Spotter:
    sketched = [(language.lexicon.spoken(t.said), e.sketch) for t, e in gathered if e.sketch]
    counts = Counter(said for said, _ in sketched)
    words = [word for word in _wanted(language) if counts[word] >= _FEWEST]
    if not words:
        return Spotter()
    sketches = np.array([sketch for _, sketch in sketched])
    truth = np.array([[*(said == w for w in words), said not in words] for said, _ in sketched])
    middle, spread = sketches.mean(axis=0), sketches.std(axis=0) + 1e-6
    weights, biases = _regress((sketches - middle) / spread, truth / len(truth))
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
    """eSpeak's voices are much alike. Recorded speakers are many, so they are dealt into three."""
    if voice.startswith("recorded"):
        return f"recorded {zlib.crc32(voice.encode()) % 3}"
    return "espeak" if voice.startswith("espeak") else voice


def _wanted(language: Language) -> list[str]:
    ranks = (word for words in language.templates.lists["rank"].values() for word in words[:2])
    return [
        *dict.fromkeys(map(language.lexicon.spoken, (*ranks, *map(language.phrase, _COMMANDS))))
    ]


def _regress(sketches: Floats, truth: Floats) -> tuple[Floats, Floats]:
    """Each word's weights, and its bias, which is not shrunk."""

    def cost(table: Floats) -> tuple[float, Floats]:
        loss, slope = log_loss(sketches @ table[:-1] + table[-1], truth)
        pull = _SHRINKAGE * table[:-1]
        shrunk = loss + float(np.vdot(pull, table[:-1])) / 2
        return shrunk, np.vstack([(slope.T @ sketches).T + pull, slope.sum(axis=0)])

    table = minimise(cost, np.zeros((sketches.shape[1] + 1, truth.shape[1])))
    return table[:-1], table[-1]
