"""Fitting the weights of trust: a conditional logit, in which "none of these" is a candidate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from host.dialogue.meanings import Meaning
from host.dialogue.policy import Verdict, decision_on
from host.fitting.gathering import Gathered
from host.fitting.spotting import strangers
from host.fitting.trials import Trial
from host.language.hearing.candidates import Candidate
from host.language.hearing.trust import Trust
from host.language.language import Language

Column = tuple[str, str]  # a kind of candidate, and one of its cues
Floats = NDArray[np.float64]

_SHRINKAGE = 1.0  # towards zero, for cues scaled to a spread of one
_STEPS = 25
_IDLE = 2.0  # of log-likelihood, over all trials: a cue that adds less is left out
# The trials are full of scraps, and of words that rhyme with an answer. A table that has just been
# asked a question seldom says those. But any stray syllable is like some short card.
_DECOY = 0.25
_FEWEST = 30  # candidates of a kind, for it to get weights


@dataclass(frozen=True)
class Contest:
    candidates: Sequence[Candidate]
    winner: int | None  # None: what was said is none of them
    weight: float = 1.0


def contests(language: Language, gathered: Sequence[Gathered]) -> Iterator[Contest]:
    """The right meaning is that of the true words, so that only the hearing is being judged."""
    spotters = strangers(language, gathered)
    for trial, evidence in gathered:
        meant = meant_by(language, trial)
        if found := language.candidates(evidence, trial.expectation, spotters[trial.voice]):
            winner = next((n for n, one in enumerate(found) if one.meaning in meant), None)
            is_decoy = not meant and len(trial.said.split()) <= 1
            is_trap = trial.ask == "card" and language.lexicon.is_one_syllable(trial.said)
            yield Contest(found, winner, _DECOY if is_decoy and not is_trap else 1.0)


def meant_by(language: Language, trial: Trial) -> tuple[Meaning, ...]:
    """A word that is merely like a card, as "born" is like Barn, is not that card.

    One word of a card's title is.
    """
    decision = decision_on(language.understand(trial.said, trial.expectation), trial.expectation)
    is_a_word = len(trial.said.split()) == 1
    is_part = any(trial.said in title.split() for title in trial.hand)
    is_near_miss = decision.verdict is not Verdict.ACT and is_a_word and not is_part
    return () if is_near_miss else decision.options[:1]


def fit(all_contests: Sequence[Contest]) -> tuple[Trust, list[Column]]:
    """Also gives the cues that were dropped, one by one, for adding next to nothing."""
    everyone = [candidate for contest in all_contests for candidate in contest.candidates]
    kinds = [candidate.kind for candidate in everyone]
    seen = {(c.kind, cue) for c in everyone for cue, value in c.cues.items() if value}
    columns = sorted(column for column in seen if kinds.count(column[0]) >= _FEWEST)
    cues, present, winners = _arrays(all_contests, columns)
    spread = np.sqrt((cues**2).sum(axis=(0, 1)) / (cues != 0).sum(axis=(0, 1)))
    kept, weights = list(range(len(columns))), np.zeros(len(columns))
    counts = np.array([contest.weight for contest in all_contests])
    while True:
        weights, worth = _newton(cues[..., kept] / spread[kept], present, winners, counts, weights)
        worth[[columns[place][1] == "bias" for place in kept]] = np.inf
        if not kept or worth.min() >= _IDLE:
            break
        del kept[int(worth.argmin())]
        weights = np.delete(weights, worth.argmin())
    table: dict[str, dict[str, float]] = {}
    for place, weight in zip(kept, weights, strict=True):
        kind, cue = columns[place]
        table.setdefault(kind, {})[cue] = round(float(weight / spread[place]), 3)
    return Trust(table), [column for place, column in enumerate(columns) if place not in kept]


def _arrays(
    all_contests: Sequence[Contest], columns: Sequence[Column]
) -> tuple[Floats, NDArray[np.bool_], NDArray[np.int_]]:
    """Contests by candidates by cues. The last candidate is "none", whose cues are all zero."""
    width = 1 + max(len(contest.candidates) for contest in all_contests)
    cues = np.zeros((len(all_contests), width, len(columns)))
    present = np.zeros(cues.shape[:2], bool)
    for row, contest in enumerate(all_contests):
        present[row, [*range(len(contest.candidates)), -1]] = True
        for place, one in enumerate(contest.candidates):
            cues[row, place] = [one.cues.get(cue, 0) * (one.kind == kind) for kind, cue in columns]
    return cues, present, np.array([-1 if c.winner is None else c.winner for c in all_contests])


def _newton(
    cues: Floats,
    present: NDArray[np.bool_],
    winners: NDArray[np.int_],
    counts: Floats,
    start: Floats,
) -> tuple[Floats, Floats]:
    """The likeliest weights, and the log-likelihood that leaving out each would cost."""
    weights, chosen = start.copy(), counts @ cues[np.arange(len(cues)), winners]
    for _ in range(_STEPS):
        scores = np.where(present, cues @ weights, -np.inf)
        shares = np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True))
        expected = np.einsum("nc,ncf->nf", shares, cues)
        flat = (cues * np.sqrt(shares * counts[:, None])[..., None]).reshape(
            shares.size, len(weights)
        )
        curvature = (
            flat.T @ flat - expected.T * counts @ expected + _SHRINKAGE * np.eye(len(weights))
        )
        step = np.linalg.solve(curvature, chosen - counts @ expected - _SHRINKAGE * weights)
        weights += step / max(1, np.abs(step).max(initial=0) / 2)
        if np.abs(step).max(initial=0) < 1e-4:
            break
    return weights, weights**2 / np.diag(np.linalg.inv(curvature)) / 2
