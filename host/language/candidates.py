"""Rival readings of one utterance, and how they are ordered."""

from dataclasses import dataclass, replace
from enum import IntEnum, auto

from host.dialogue.meanings import Meaning
from host.language.reading import Reading, Verdict
from host.language.similarity import EXACT, PLAUSIBLE
from host.language.templates import Match


class Tier(IntEnum):
    """A reading of a higher tier wins whatever its score."""

    MISS = auto()
    ANY_WORDS = auto()
    TEMPLATE = auto()
    COMMAND = auto()
    TITLE = auto()  # a playable card said exactly, even if it is called "Next"
    ANSWER = auto()  # yes or no to the host's own question


@dataclass(frozen=True)
class Candidate:
    reading: Reading
    tier: Tier
    score: float


def candidate(
    *options: Meaning,
    verdict: Verdict = Verdict.ACT,
    tier: Tier = Tier.TEMPLATE,
    score: float = EXACT,
) -> Candidate:
    return Candidate(Reading(verdict, options), tier, score)


def open_ended(match: Match, found: Candidate) -> Candidate:
    """Text that is taken as it comes is only as sure as the template's words around it."""
    tier = Tier.TEMPLATE if match.fixed_words else Tier.ANY_WORDS
    return replace(found, tier=tier, score=PLAUSIBLE + match.fixed_words)


NEAR_MISS = Candidate(Reading(near_miss=True), Tier.MISS, 0.0)
NO_READING = Candidate(Reading(), Tier.MISS, 0.0)
