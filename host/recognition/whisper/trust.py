"""How far to believe the best candidate.

The candidates compete with each other and with "none of these" in a small logistic model, whose
probabilities decide between acting, asking and ignoring. None of its inputs knows any particular
word or voice. docs/recognition.md tells how the weights were fitted.
"""

import math
from collections import defaultdict
from collections.abc import Callable

from rapidfuzz import fuzz

from host.dialogue.expectation import Expectation
from host.dialogue.meanings import Command, Meaning
from host.language.language import Language
from host.language.reading import Verdict
from host.recognition.engine import Guess
from host.recognition.whisper.candidates import Candidate, Evidence
from host.recognition.whisper.shape import Shape

_ACT = 0.85
_CONFIRM = 0.2
_CONFIRM_AMID_TALK = 0.6  # where the host has asked nothing, a doubt is no reason to butt in

_SECONDS_A_WORD, _SECONDS_A_LETTER = 0.15, 0.06
_FITS = 10.0  # how much worse than the free transcript a title may score
_CLEAN = 25.0  # decibels of contrast
_QUOTED = 80  # of 100
_REALLY_SAID = 3.0  # how much better a longer transcript must score for its other words to count


class Judge:
    def __init__(self, language: Language, meaning: Callable[[str], Meaning | None]) -> None:
        self._language, self._meaning = language, meaning

    def guess(self, evidence: Evidence, shape: Shape, expectation: Expectation) -> Guess:
        odds = {
            candidate: math.exp(self._log_odds(candidate, evidence, shape))
            for candidate in evidence.candidates
            if not self._is_only_mentioned(candidate, evidence)
        }
        probabilities: defaultdict[Meaning, float] = defaultdict(float)
        for candidate in odds:
            probabilities[candidate.meaning] += odds[candidate] / (1 + sum(odds.values()))

        def merit(candidate: Candidate) -> tuple[float, bool, float]:
            # Of two texts that mean the same, the true title says it better than a near miss.
            fits = evidence.free.score - candidate.score < _FITS and odds[candidate] > 1
            exact = self._language.understand(candidate.text, expectation).verdict is Verdict.ACT
            return probabilities[candidate.meaning], exact and fits, odds[candidate]

        best = max(odds, key=merit, default=None)
        worth_asking = _CONFIRM_AMID_TALK if expectation.ask.free_talk else _CONFIRM
        if not best or probabilities[best.meaning] < worth_asking:
            return evidence.free.text, Verdict.IGNORE
        return best.text, Verdict.ACT if probabilities[best.meaning] >= _ACT else Verdict.CONFIRM

    def _log_odds(self, candidate: Candidate, evidence: Evidence, shape: Shape) -> float:
        """Against "none of these"."""
        free, hinted, meaning = evidence.free.text, evidence.hinted.text, candidate.meaning
        letters, heard_letters = (len("".join(self._words(t))) for t in (candidate.text, free))
        too_long = math.log(shape.seconds / (_SECONDS_A_WORD + _SECONDS_A_LETTER * letters))
        return (
            1.51
            + 0.40 * candidate.score
            - 0.23 * candidate.prior
            - 0.16 * candidate.opening_prior
            + 0.30 * candidate.hinted_opening
            - 0.12 * candidate.hint_bias
            + 1.42 * (self._meaning(hinted) == meaning)
            + 1.00 * (self._meaning(free) == meaning)
            # What nobody asked for, and words that were not put forward beforehand, prove less.
            - 2.24 * (isinstance(meaning, Command) and not candidate.likely)
            - 1.91 * (not candidate.set_phrase)
            # More was said than the candidate accounts for.
            - 1.99 * max(0, too_long)
            - 0.95 * max(0, math.log((3 + heard_letters) / (3 + letters)))
            # A laugh is too short for a long title; noise, though, hides syllables.
            - 2.0 * max(0, math.log(0.5) - too_long) * (shape.contrast > _CLEAN)
            # Clean sound is no excuse for a poor score, and a mere swell in the crowd is no player.
            - 0.109 * min(max(0, shape.contrast - 20), 10)
            - 0.328 * max(0, 15 - shape.contrast)
        )

    def _is_only_mentioned(self, candidate: Candidate, evidence: Evidence) -> bool:
        """A long title scores well even inside a remark, so the other words get a veto."""
        free, hinted = evidence.free, evidence.hinted
        if free.score - candidate.score < _REALLY_SAID:
            return False
        if self._meaning(free.text) == candidate.meaning:
            return False
        if self._quotes(free.text, candidate.text):
            return True
        # The hints may only have put the title's spelling right.
        same_remark = fuzz.ratio(*("".join(self._words(t.text)) for t in (free, hinted))) > 70
        unmeant = self._meaning(hinted.text) != candidate.meaning
        return same_remark and unmeant and self._quotes(hinted.text, candidate.text)

    def _quotes(self, text: str, part: str) -> bool:
        words, wanted = self._words(text), "".join(self._words(part))
        count = len(words)
        runs = (words[i:j] for i in range(count) for j in range(i + 1, count + 1) if j - i < count)
        longer = len("".join(words)) > len(wanted) + 1
        return longer and any(fuzz.ratio("".join(run), wanted) >= _QUOTED for run in runs)

    def _words(self, text: str) -> list[str]:
        return self._language.spoken_form(text).split()
