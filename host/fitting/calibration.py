"""Fitting the weights of trust: a conditional logit, in which "none of these" is a candidate."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from host.dialogue.meanings import Meaning
from host.dialogue.policy import Verdict, decision_on
from host.fitting.gathering import Gathered
from host.fitting.optimiser import Floats, log_loss, minimise, shares_of
from host.fitting.spotting import strangers
from host.fitting.trials import Trial
from host.language.hearing.candidates import Candidate, likely
from host.language.hearing.key_words import key_words
from host.language.hearing.trust import Trust
from host.language.language import Language

Column = tuple[str, str]  # a kind of candidate, and one of its cues

_SHRINKAGE = 1.0  # towards zero, for cues scaled to a spread of one
_IDLE = 2.0  # of log-likelihood, over all trials: a cue that adds less is left out
# The trials are full of scraps and of words that rhyme with an answer, which a table seldom says.
# But any stray syllable is like some card, and remarks are as common as moves.
_DECOY, _TRAP, _REMARK = 0.3, 0.7, 1.0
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
        meant: Sequence[Meaning] = meant_by(language, trial)
        if len(trial.said.split()) > 1:  # any doubt about a sentence's meaning is counted later
            meant = likely(language.understand(trial.said, trial.expectation).scores)
        if found := language.candidates(evidence, trial.expectation, spotters[trial.voice]):
            winners = [n for n, one in enumerate(found) if one.meaning in meant]
            winners += (n for n, one in enumerate(found) if _was_named(language, trial, one))
            winner = next(iter(winners), None)
            yield Contest(found, winner, 1.0 if meant or winners else _how_usual(language, trial))


def _how_usual(language: Language, trial: Trial) -> float:
    if len(trial.said.split()) > 1:
        return _REMARK
    is_trap = trial.ask == "card" and language.lexicon.is_one_syllable(trial.said)
    return _TRAP if is_trap else _DECOY


def _was_named(language: Language, trial: Trial, one: Candidate) -> bool:
    """Where the reader doubts that the right card or rank is a move, that is not counted twice."""
    is_doubted = "keyed" in one.cues and not one.cues["wording_sure"]
    return is_doubted and bool(
        key_words(trial.said, one.meaning, language.context(trial.expectation))
    )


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
    cues, present, truth = _arrays(all_contests, columns)
    spread = np.sqrt((cues**2).sum(axis=(0, 1)) / (cues != 0).sum(axis=(0, 1)))
    kept, weights = list(range(len(columns))), np.zeros(len(columns))
    while True:
        weights, worth = _likeliest(cues[..., kept] / spread[kept], present, truth, weights)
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
) -> tuple[Floats, NDArray[np.bool_], Floats]:
    """Contests by candidates by cues. The last candidate is "none", whose cues are all zero."""
    width = 1 + max(len(contest.candidates) for contest in all_contests)
    cues = np.zeros((len(all_contests), width, len(columns)))
    present, truth = np.zeros(cues.shape[:2], bool), np.zeros(cues.shape[:2])
    for row, contest in enumerate(all_contests):
        present[row, [*range(len(contest.candidates)), -1]] = True
        truth[row, -1 if contest.winner is None else contest.winner] = contest.weight
        for place, one in enumerate(contest.candidates):
            cues[row, place] = [one.cues.get(cue, 0) * (one.kind == kind) for kind, cue in columns]
    return cues, present, truth


def _likeliest(
    cues: Floats, present: NDArray[np.bool_], truth: Floats, start: Floats
) -> tuple[Floats, Floats]:
    """The likeliest weights, and the log-likelihood that leaving out each would cost."""
    rows, counts = cues[present], truth.sum(axis=1, keepdims=True)

    def scores(weights: Floats) -> Floats:
        table = np.full(present.shape, -np.inf)
        table[present] = rows @ weights
        return table

    def cost(weights: Floats) -> tuple[float, Floats]:
        loss, slope = log_loss(scores(weights), truth)
        pull = _SHRINKAGE * weights
        return loss + float(pull @ weights) / 2, slope[present] @ rows + pull

    weights = minimise(cost, start)
    shares = shares_of(scores(weights))
    expected = np.einsum("nc,ncf->nf", shares, cues)
    curvature = rows.T * (shares * counts)[present] @ rows - expected.T @ (counts * expected)
    doubt = np.diag(np.linalg.inv(curvature + _SHRINKAGE * np.eye(len(weights))))
    return weights, weights**2 / doubt / 2
